export * from "@cosmic/browser-testing";
