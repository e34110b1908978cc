# Classic monsters and animals, by their plain names.
goblin: small hand=sabre other=none
kobold: small head=dragon coat=scales tail=barb off=high other=spear arm=down hand=dagger
orc: man head=ogre hat=kettle legs=run torso=bare arm=raised hand=axe other=shield
gnoll: man head=wolf legs=hoofs torso=bare coat=spots tail=brush hand=spear off=high other=mace
lizardman: man head=croc legs=hoofs torso=bare coat=scales tail=barb hand=fork
werewolf: hulk head=wolf coat=fur arm=reach off=reach tail=brush
ogre: hulk other=club
cyclops: hulk eyes=one hat=spike arm=raised hand=club off=akimbo
troll: hulk head=troll coat=spots arm=reach off=down
giant: hulk head=man beard=black off=down arm=out hand=club | +tower -72,9,1.1
ettin: hulk head=troll other=axe | ogre-head -12,88,-1
minotaur: hulk head=cow coat=fur other=axe tail=whip
ape: body limb -24,36,20 -14,16,13 -30,3,10 -14,2,7; limb 24,60,18 46,36,14 44,4,13 | $coat=fur -40,30 ~-40,62 ~0,86 30,74 ~36,44 ~0,26; limb 8,62,22 4,30,15 18,4,15 | $head=ape 34,72,1.3
golem: hulk head=block off=down arm=raised | etch -20,74 -10,66 -14,60; 22,56 14,50 18,42
skeleton: bony hand=sword other=shield
lich: robed head=skull hat=crown hand=staff off=raised other=fire
zombie: tomb -48,0 | man head=corpse arm=reach off=down
ghoul: tomb 66,0 | small head=ghoul coat=stripes arm=reach off=reach
wight: tomb -58,0 | man head=corpse hat=kettle torso=armour hand=axe
mummy: line -12,50 ~-30,60 ~-36,36 -54,46 | man head=mummy torso=wrapped arm=reach
vampire: both bat-wing -6,44,1,14 | robed head=vampire arm=reach off=akimbo
ghost: spectre
wraith: spectre head=hood coat=cloth hand=sword arm=raised
shade: spectre coat=ink head=devil
skull: fire -8,34,2,50 | skull-head 8,40,2.4
wisp: reeds -52,0 | reeds 54,0,-0.8 | fire 0,14,1.9 core=none | both $eye=eye -8,36,1.4 | $hat 0,66
soldier: man hat=kettle torso=armour hand=spear other=shield
knight: man head=helm torso=armour arm=raised hand=sword other=shield
bandit: man head=hood legs=run arm=thrust hand=dagger off=high load=bag
archer: man hat=cap hand=bow off=akimbo
duellist: man hat=brim legs=run arm=thrust hand=sword off=high
brawler: man torso=bare beard=black arm=raised off=high
commoner: man hat=brim hand=fork
cultist: robed head=hood arm=raised hand=dagger off=out other=candle
wizard: robed hat=pointed beard=long hand=staff off=raised other=fire
priest: robed hat=mitre hand=crozier off=out other=+book
monk: robed head=face hand=staff off=out other=+bell
noble: robed hat=crown beard=black hand=mace off=akimbo
hag: robed head=hag hat=pointed arm=reach other=+potion off=out
dwarf: small head=man beard=long hat=horns legs=stand hand=axe other=shield off=out
gnome: small head=man beard=long hat=pointed hand=pick off=akimbo
halfling: small head=man hand=dagger load=bag off=down
elf: man head=lady hand=bow legs=run | pale 0,86 -16,96 -3,80
medusa: man head=lady hat=snakes legs=coils arm=reach
naga: man head=snake legs=coils torso=bare hand=sabre off=high other=sabre
merfolk: man head=lady legs=coils torso=bare hand=fork | waves
harpy: both feather-wing -6,52,1.1,10 | fowl -8,0 head=lady wing=none
satyr: man hat=horns beard=black legs=hoofs torso=bare hand=+trumpet arm=raised
centaur: steed head=none | bare 30,34,0.9 | out 38,92,0.9 hand=bow | man-head 33,110 beard=black
sprite: small head=lady wing=fly hand=+wand | spark 56,66 | spark -56,20,0.7
imp: small head=devil wing=bat tail=barb hand=fork off=down
demon: bat-wing 12,66,-1 | hulk head=devil wing=bat tail=barb off=down arm=reach
devil: man head=devil legs=hoofs torso=bare wing=bat tail=barb hand=fork
gargoyle: pale box -30,0,62,12 | small 0,12 head=devil coat=body wing=bat arm=reach off=down
statue: pale box -30,0,58,12 | man 0,12 head=face torso=robe coat=pale legs=none arm=raised off=akimbo
automaton: +cog -30,56,1.2 | man head=block torso=armour hand=pliers arm=raised
elemental: both reach 24,34,0.9,20 | fire 0,0,2.5 core=none | both $eye=glare -10,42,1.6 | maw 0,22 | $hat 0,70
whirlwind: stripes -44,88 ~0,98 46,88 ~36,50 ~4,30 8,0 ~-20,24 ~-26,54 | both $eye=glare -10,72,1.6 | gust 58,46 | gust -52,34,-1
genie: spectre head=man beard=black hat=turban coat=body arm=raised hand=sabre off=akimbo
bear: bulk
boar: ink -40,66 -38,80 -28,72 -22,86 -12,76 -2,88 4,76 16,84 22,70 | bulk head=boar
elephant: bulk head=elephant coat=body
dog: hound head=dog tail=whip coat=body
fox: pale -72,58 ~-82,60 -94,70 ~-92,48 -76,40 | body -36,52 ~-56,68 -76,60 -72,54 -80,50 -74,46 -78,40 ~-52,28 -38,44 | hound coat=body tail=none
cat: pouncer
lion: pouncer head=lion
tiger: pouncer coat=stripes
leopard: pouncer coat=spots
griffon: pouncer head=eagle wing=feather
chimera: goat-head -4,76,-1 | pouncer head=lion tail=sting
pegasus: steed wing=feather mane=mane
goat: kine head=goat coat=fur tail=stub
bull: kine eye=glare coat=fur
deer: steed hat=antlers tail=stub coat=spots
rat: rodent
bat: both bat-wing -6,36,1.15 | fur dot 0,36,12,19 | both ink bar 4,20,3 8,8,2 | cat-head -1,60
spider: both ink bar 8,34,5 36,72,4 70,40,1; bar 8,32,5 40,54,4 66,0,1; bar 8,28,5 36,38,4 48,0,1; bar 8,24,5 24,22,4 28,0,1 | $wing -8,54
  | $coat=fur dot 0,54,22,23 | body dot 0,28,16,14 | both $eye=eye -6,31,1.1 | both pale 3,19 10,20 5,6 | $hat 0,74
scorpion: sting-tail -34,30,1.3 | ink bar -24,20,4 -42,16,3 -48,0,2; bar -10,20,4 -24,12,3 -26,0,2; bar 0,20,4 -4,10,3 -2,0,2; bar 10,20,4 18,10,3 20,0,2
  | stripes dot -4,26,34,14 | pincer 24,32,0.8,-20 | pincer 22,20,0.9,-65 | $eye=glare 20,30 | $hat 14,38
centipede: ink repeat 9 12,0 bar -66,18,3 -70,8,3 -64,0,1 | body dot -68,22,8 -56,20,9 -43,22,10 -29,25,10 -15,23,10 -1,20,10 13,21,10 26,27,10 33,39,10 36,52,10
  | etch -50,27 -50,15; -36,31 -36,17; -22,31 -22,17; -8,28 -8,15; 6,27 6,14; 17,30 22,17 | beetle-head 42,66,1.2
beetle: bug
ant: ink bar -6,30,4 -28,18,3 -36,0,2; bar 0,30,4 -2,14,3 -8,0,2; bar 6,30,4 24,18,3 30,0,2 | body dot -38,38,23,16 0,34,15,9; bar -20,36,5 26,40,5 | beetle-head 30,44,1.3
bee: ink -44,34 -66,26 -42,24; bar -4,24,3 -10,8,2; bar 10,24,3 14,8,2 | fly-wing 8,48,1.1 | pale dot -14,34,32,18
  | black bar -32,48,7 -32,20,7; bar -17,52,7 -17,16,7; bar -2,50,7 -2,18,7 | body dot 26,38,14 | line 28,50 ~30,68 44,66 | $eye=glare 31,40,1.3 | $hat 24,50
moth: fur 3,44 ~26,80 76,76 ~74,44 | fur -3,44 ~-26,80 -76,76 ~-74,44 | both body 3,42 ~56,46 ~46,10 ~14,16 | both eye 48,62,2 | both mark dot 30,30,4
  | body dot 0,42,10,24 | etch -7,44 7,44; -8,36 8,36; -6,28 6,28 | both ink cut 2,66 8,84 24,90 6 | both eye -5,60 | $hat 0,68
snake: snake-body
worm: snake-body coat=stripes head=none | body dot 42,74,17 | maw 45,76,1 | $hat 40,88
lizard: scales limb 34,26,14 0,22,26 -44,14,16 -76,8,8 -72,40,5 -52,30,0 | body bar 16,20,9 8,9,6 20,3,5 30,1,2; bar -28,16,11 -20,9,7 -34,3,5 -20,1,2 | $wing 0,30 | snake-head 42,30
crocodile: crawler
wyvern: fowl head=dragon wing=bat tail=barb coat=scales
hydra: scales limb 10,40,13 -6,66,11 6,92,9; limb 20,34,13 46,30,11 66,44,9 | snake-head 10,96 | snake-head 70,46 | drake wing=none head=snake
frog: $wing -10,44 | $coat=spots -42,8 ~-40,50 10,58 ~46,62 52,40 ~42,14 ~0,2; dot 22,60,10 | body dot -24,18,22,16; bar -34,3,7 2,2,4; bar 22,22,10 26,4,6 42,1,4
  | etch 12,42 ~30,32 50,41 | $eye=sleepy 23,61,1.7 | $hat 2,58
toad: frog | ink limb 48,39,4 70,34,3 74,56,3 | fly 78,64
crab: both ink bar 20,24,5 46,26,4 58,0,1; bar 20,20,5 38,16,4 44,0,1; bar 16,16,5 28,10,4 30,0,1 | both pincer 24,32 | $shell
  | both line 8,40 10,52 | $coat=spots dot 0,28,32,17 | both $eye=eye -10,54,1.3 | etch -8,20 ~0,25 8,20 | $hat 0,58
fish: swimmer
shark: body -14,56 ~-12,78 -18,90 ~8,80 18,58 | swimmer coat=body
eel: eel-body coat=body
octopus: both body limb 10,34,11 40,26,9 44,60,6 66,64,4 62,48,1; limb 8,30,11 30,6,9 58,8,6 70,28,1; limb 4,30,10 12,8,8 20,0,5 34,4,1
  | $coat=spots -18,28 ~-16,46 ~-34,80 ~0,96 ~34,80 ~16,46 18,28 | both $eye=glare -9,42,1.5 | $hat 0,86
eye: both body limb 14,62,6 34,66,4 42,86,3; limb 20,46,6 48,40,4 58,60,3; limb 10,26,6 22,6,4 42,14,0 | both eye 43,88,1.4 | both eye 59,63,1.4
  | $wing -14,52 | body dot 0,48,28 | pale -21,54 ~0,78 21,54 ~0,34 | black dot 2,55,7 | maw 0,33,0.8 | $hat 0,74
ooze: blob
fungus: $wing -8,36 | pale -18,0 ~-26,14 -14,52 14,52 ~26,14 18,0 | $coat=ink -50,50 ~-46,70 ~-22,88 ~22,88 ~46,70 50,50 ~0,42 | white dot -28,62,6 -6,74,7 20,68,6 36,57,4 2,56,4
  | both $eye=glare -8,34,1.2 | maw 0,17,0.7 | +mushroom -46,7 | +mushroom 44,5,0.7 | $hat 0,82
treant: leaves -34,84,0.8 | leaves 38,84,0.8 | trunk
stump: trunk
vine: snake-body coat=body head=none | +leaf -22,46,0.8 | +leaf 58,24,0.8,-60 | +leaf -66,54,0.7 | leaves 40,70,0.8 | maw 42,74 | $hat 40,86
crow: fowl
owl: fowl head=owl coat=scales
eagle: feather-wing 16,50,-1 | fowl head=eagle wing=feather
mimic: pale box -34,0,68,28 | black -32,28 32,28 30,56 | body -36,28 26,62 ~16,86 ~-46,54 | pale -14,28 -9,37 -3,28 3,39 9,28 15,40 21,28 27,40 32,28;
  -6,44 3,40 4,50 13,44 14,55 24,49 25,61 | black box -24,0,5,28 18,0,5,28; dot 0,15,4 | ink limb 6,32,6 46,44,9 50,14,7 64,12,2 | $eye=glare -4,58,1.5 | $hat -12,64
lurker: $wing -14,50 | both reach 20,30,1,-10 | $coat=fur -36,0 ~-38,50 -24,62 -28,84 -10,70 10,70 28,84 24,62 ~38,50 36,0 | both $eye=glare -11,52,1.8 | maw 0,30,1.3 | $hat 0,70
wheel-of-eyes: both feather-wing -24,40,0.8 | wheel 0,40,3 | eye 0,40,2.2 | both eye 29,56,1.3 | both eye 29,24,1.3 | eye 0,73,1.3 | $hat 0,78
gryllus: run 0,0,0.9 | man-head 0,64,2.1 beard=none
brazen-head: pale box -26,0,52,12 -10,12,18,14 | man-head 0,50,2.2 | line -14,34 -14,36; -8,28 -8,30 | shout 58,36
clock: run 0,0,0.5 | both reach 14,50,0.8,10 | body -14,16 -14,62 -21,62 -21,92 0,104 21,92 21,62 14,62 14,16 | pale dot 0,78,15; box -7,24,14,32
  | line 0,89 0,78 8,73; 0,56 2,34 | black dot 2,32,4 | $hat 0,98
windmill: run 0,0,0.4 | body -24,12 -15,66 0,80 15,66 24,12 | both pale bar 0,66,3 14,76,3 16,77,13 44,96,15; bar 0,66,3 14,58,3 18,56,13 48,40,15
  | both $eye=glare -8,42,1.2 | maw 0,26,0.8
marrow: line -50,36 ~-70,44 ~-56,66 -74,62 | +leaf -62,14 | $coat=stripes dot 0,28,54,27 | both $eye=glare -12,40,1.5 | maw 0,20,1.3 | $hat 0,54
# Kinds, and motifs that name a creature by another word.
monster: lurker
bones: bony arm=reach hand=sabre
grave: zombie
hood: bandit
helm: soldier
swords: duellist
club: giant
horns: devil
cog: automaton
mushroom: fungus
slime: ooze
tentacle: octopus
# The starter game.
farm-dog: fence -74,0 | hound head=dog tail=brush coat=spots | +letter 80,40,0.7,-20
footpad: +lantern 70,8 | man head=hood legs=run arm=raised hand=club off=out other=+letter
marsh-light: waves | reeds -60,4 | reeds 62,4,-1 | fire -36,46,0.6 | fire 38,56,0.5 | fire 0,22,1.7 core=none | both sleepy -8,42,1.4 | line -5,30 ~0,26 5,30
gibbet-crow: ink box -60,0,6,100 -60,94,60,6; bar -56,74,4 -36,96,4 | line -10,94 -10,74 ~-20,58 ~0,58 -10,74 | fowl 30,0 | +letter 88,58,0.7
late-resident: +door -70,18,2 | spectre hat=nightcap hand=candle arm=out
toll-troll: fence 78,0 | hulk head=troll hat=bowler arm=out hand=coin other=club
