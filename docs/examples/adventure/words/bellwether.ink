// The rules set these, and read them.
VAR hero = "Wren"
VAR sheep = 0
VAR errand = "Get up, and see what Gran wants."
VAR ending = ""

EXTERNAL count(item)
EXTERNAL give(item)
EXTERNAL take(item, number)
EXTERNAL putCheesesBack()

=== Gran
{
- sheep == 3 and not knitting: -> knitting
- knitting: Gran: {&Mind how you go, {hero}.|Thistle has eaten my best glove again.|Anyone who shouts that much needs a nap.}
- else: Gran: {sheep: That makes <gold>{sheep} of 3</gold> home. Keep looking, dear.|Three sheep bolted in the night. Three! Bring them home.}
}
- (topics)
* {sheep < 3} [Where would they go?]
  Gran: Clover likes the <gold>meadow</gold>, Puddle the <gold>lake</gold>, and Thistle goes wherever it is most awkward.
  Gran: That will be the <gold>wood</gold>.
  -> topics
* [Who would steal a bell?]
  Gran: Someone who is sick of it, I should think. It rings every hour, all night.
  Gran: My mother said that there is a king under the hill. She said he sleeps badly.
  -> topics
+ {count("pie") == 0} [I'm hungry.]
  ~ give("pie")
  Gran: You always are. Here is a <pie> <gold>pie</gold>. Eat it from your bag when you are hurt.
+ [Bye, Gran.]
- -> END

= knitting
Gran: All three, and hardly chewed! Hold this wool, {hero}.
The needles are a blur.
~ give("earmuffs")
You have a pair of <earmuffs> <gold>earmuffs</gold>. They are much too large.
Gran: They are not for you. You will know whose they are when you meet him.
-> END

=== Odo
Odo: {count("lantern"): You have a light! Then go north, and bring back our bell.|{&Nobody knows when to have lunch. It is chaos.|I have been late for everything all day. Or early.}}
- (topics)
* [Why don't you go yourself?]
  Odo: I am needed here, to worry.
  ** [You do it very well.]
     ~ give("coin")
     ~ give("coin")
     ~ give("coin")
     Odo: At last, someone has noticed! Have <coin> <gold>3 coins</gold>.
  ** [You're afraid of the dark.]
     Odo: Only of what is in it.
  -- -> topics
+ [Where do I go?]
  Odo: East to the <gold>meadow</gold>, then north through the <gold>wood</gold>. The tracks lead into the hill.
  Odo: {count("lantern"): Rest at any campfire on the way.|See <gold>Bram</gold> first, for a lantern.}
+ [Goodbye.]
- -> END

=== Bram
{
- lit: Bram: {&Light every torch that you pass. It is only polite.|Forty years a lamplighter, and I still lose my eyebrows.} -> END
- count("tinderbox"): -> lit
- asked: Bram: The <gold>lake</gold> is south of here. The crabs keep their loot on the island. -> END
}
Bram: A lantern? I have dozens. What I don't have is a way to light one.
- (asked)
~ errand = "Get Bram's tinderbox back from the crabs, at the lake in the south."
* [What happened?]
  Bram: I put my <tinderbox> <gold>tinderbox</gold> down by the lake, and a crab walked off with it. Sideways.
* [Some lamplighter you are.]
  Bram: You try keeping hold of a <tinderbox> <gold>tinderbox</gold> with a crab on each thumb.
- Bram: Fetch it from the <gold>lake</gold>, and my best lantern is yours.
-> END

= lit
~ take("tinderbox", 1)
Bram: My tinderbox! And only slightly damp.
~ give("lantern")
~ errand = "Go east to the meadow, north through the wood, and into the hill."
You have a <lantern> <gold>lantern</gold>. It lights the dark, and any torch.
-> END

=== Tilly
Tilly: {Welcome to Tilly's! Cut the bushes if you need coins. People drop things.|What will it be, {hero}?}
- (wares)
+ [<pie> Apple pie, 4 coins] -> buy("pie", 4) -> wares
+ {not count("boots")} [<boots> Quick boots, 12 coins] -> buy("boots", 12) -> wares
+ {not count("ferrule")} [<ferrule> Iron tip for the crook, 20 coins] -> buy("ferrule", 20) -> wares
+ {count("mushroom")} [<mushroom> Sell a mushroom for 3 coins]
  ~ take("mushroom", 1)
  ~ give("coin")
  ~ give("coin")
  ~ give("coin")
  Tilly: Lovely. Don't ask what goes in the pies.
  -> wares
+ [Nothing, thanks.] -> END

= buy(item, price)
{count("coin") < price:
  Tilly: That is {price} coins, love, and you have {count("coin")}.
- else:
  ~ take("coin", price)
  ~ give(item)
  Tilly: {~A fine choice.|No refunds.|You won't regret it much.} Anything else?
}
->->

=== Pim
{told: Pim: Behind the bushes, top corner of the meadow. You didn't hear it from me. -> END}
Pim: I know a secret. It costs one <shell> <gold>shell</gold>.
+ {count("shell")} [Here is a shell.]
  ~ take("shell", 1)
  -> told
+ [I could tell your mother.]
  Pim: {&She doesn't know it either.|Still one shell.}
+ [Keep it.]
- -> END

= told
Pim: There is a chest in the <gold>meadow</gold>, in the top right corner. Cut through the bushes!
-> END

=== Ness
Ness: {Hush. You will wake the fish.|Still nothing. Best day I've had all year.}
- (topics)
* [Have you seen a sheep?]
  Ness: On the far shore, looking at itself in the water. For three hours.
  -> topics
* [How do I fight crabs?]
  Ness: Let them come to you, and swing early. They are all front and no plan.
  -> topics
* [Ask me a riddle.]
  Ness: I have a mouth and a tongue, and I only speak when I am struck. What am I?
  ** [A river.] Ness: Close, but nobody hits a river.
  ** [The mayor.] Ness: Ha! Wrong, but I shall tell everyone.
  ** [A bell.]
     ~ give("heart")
     Ness: Sharp as a hook. Take this. I fished it out on Tuesday.
     You have another <heart> <gold>heart</gold>!
  -- -> topics
+ [Good luck.] -> END

=== Grub
Grub: {&You rang? No, of course. Nobody can.|Sir or madam?|I am all ears. Figuratively.}
- (topics)
+ [Please put the cheeses back.]
  ~ putCheesesBack()
  Grub: {&As if it had never happened.|Think nothing of it.|They bruise, you know.}
+ [Give me a hint.]
  Grub: {A cheese rolls until it meets a table, a wall or a plate. Stand behind it, and shove.|One cheese will stop another. The left plate is best laid first.|Send the top cheese right, down, left and up. I have said too much.}
  -> topics
* [What is the King like?]
  Grub: Tired. He was a delightful child, until they hung that bell.
  Grub: Keep moving while he digs, and have your say when he comes up for air.
  -> topics
+ [Carry on.]
- -> END

=== King
King: Enough! Enough. I am too tired for this.
King: Three hundred years, I have lived under that bell. BONG, every hour. I have not finished one dream.
* [You could have asked.]
  King: I sent up molehills. Hundreds! In rows! Does nobody read?
* [That sounds awful.]
  King: It is. Thank you. Nobody has ever said so.
- King: So what now, {hero}? If you take it, I shall only come for it again.
* {count("earmuffs")} [<earmuffs> Try these on.]
  ~ take("earmuffs", 1)
  ~ ending = "earmuffs"
  King: What are... oh. Oh, they are SOFT.
  King: SAY SOMETHING. NO? NOTHING? MARVELLOUS. TAKE THE BELL.
* [We won't ring it at night.]
  ~ ending = "promise"
  King: You would do that? Then take it, and good night to you.
* [Then I'll come back, too.]
  ~ ending = "feud"
  King: Hmph. Same time next week, then.
- -> END
