# What a word changes: a slot of the figure, the signs in the `air`, or a `prop` beside it. The seed settles an "or".
winged: wing=bat or wing=feather
horned: hat=horns or hat=antlers
crowned: hat=crown
furious: eye=glare air=shout
mad: eye=mad air=+moon
sleepy: eye=sleepy hat=nightcap
weeping: eye=tearful air=drip
venomous: air=drip prop=+skull
wet: air=drip prop=+fish
fiery: air=fire
frozen: air=+snowflake
stormy: air=+lightning
stinking: air=fumes
mangy: coat=spots air=fly
swarming: air=fly
spotted: coat=spots
striped: coat=stripes
scaly: coat=scales
shaggy: coat=fur
black: coat=ink
white: coat=pale
ghostly: coat=pale air=puff
dusty: air=puff
shining: air=spark
rich: hat=topper air=coin
holy: hat=halo
preaching: hat=mitre
musical: air=note
loud: air=shout
talking: air=+speech
puzzling: air=query
loving: air=+heart
drunk: eye=sleepy air=bubbles prop=+tankard
thieving: eye=glare prop=bag
lawyerly: hat=wig prop=+scroll
hatted: hat=bowler or hat=cap
helmed: hat=kettle
veiled: hat=veil
magical: hat=pointed air=spark
candlelit: hat=candle
chained: prop=fetter
scarred: load=arrows prop=+arrows
leafy: air=+leaf
swift: legs=run air=gust
frightened: eye=mad air=drip
headless: head=stump
dead: head=skull prop=tomb
armed: hand=sword or hand=axe
