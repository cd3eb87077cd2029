/** The colours of one sort of cave. Each list runs from dark to light. */
export interface Theme {
  readonly rock: readonly [number, number, number, number];
  /** What lies on top of the rock: dust, moss, frost or embers. */
  readonly crust: readonly [number, number, number];
  readonly air: readonly [number, number, number, number, number];
}

export const THEMES = {
  dust: {
    rock: [0x16142b, 0x37355c, 0x56557f, 0x7b7ba3],
    crust: [0x8e90b5, 0xbfc3dc, 0xeef1fb],
    air: [0x151530, 0x1c1d3d, 0x24274c, 0x2d325b, 0x39406d],
  },
  grotto: {
    rock: [0x0a1420, 0x1d3a4a, 0x2d5a66, 0x467f82],
    crust: [0x23875f, 0x4fcb75, 0xb8f79a],
    air: [0x0b1f2c, 0x0f2b38, 0x133a45, 0x184b52, 0x216262],
  },
  mine: {
    rock: [0x1b1017, 0x47292b, 0x704336, 0x9c6544],
    crust: [0xa86f42, 0xd9a05b, 0xf7d794],
    air: [0x1e151f, 0x291b25, 0x36232b, 0x452d31, 0x583a37],
  },
  well: {
    rock: [0x140d2b, 0x35236b, 0x523a9c, 0x7a5cc9],
    crust: [0x5f8fe0, 0x8fd3f7, 0xe2fbff],
    air: [0x160f33, 0x1e1543, 0x281c55, 0x342568, 0x44327f],
  },
  magma: {
    rock: [0x130a12, 0x33202e, 0x4f3340, 0x734a52],
    crust: [0x8a5a5c, 0xb98578, 0xe8bd9c],
    air: [0x1f0c18, 0x2a0f1b, 0x38131e, 0x4a1920, 0x652322],
  },
} satisfies Record<string, Theme>;
