ledger-rat: ink box -54,0,100,16 | white box -50,4,96,3 -50,9,96,3 | rodent 0,16 coat=fur | paper 72,36,0.8,30
toll-goblin: small hat=peaked hand=+tag off=out other=hook legs=stand | ink box 66,0,6,40; bar 48,30,4 90,46,4; bar 50,48,4 88,28,4
warehouse-guard: crate -62,0 | crate -60,30,0.8 | man hat=peaked beard=black eye=sleepy arm=raised hand=club off=akimbo | +hourglass 70,9
pepper-beetle: bug | pale -28,56 -25,76 -3,76 0,56 | ink -26,76 ~-14,94 -2,76 | black dot -38,86,2 -46,76,2 6,90,2 14,80,2 -30,96,2 20,92,2 | line -17,60 -17,72 ~-6,70 -17,65
treacle-slime: ink -66,0 ~-74,12 -50,14 ~-40,18 -40,40 ~-42,66 ~-20,84 ~12,84 ~32,66 32,44 ~34,16 48,14 ~76,12 68,0; limb 26,34,16 54,40,12 58,62,14
  | ink limb 62,62,7 72,58,4 72,44,6; limb -6,80,12 -4,96,5 -14,104,7 | white cut -32,52 -30,68 -16,75 4; cut -56,7 -44,6 -34,11 3; cut 36,9 46,5 58,6 3
  | white dot -12,54,9 12,56,7 | black dot -9,53,4 14,55,3.4 | white -20,38 ~0,32 22,40 ~16,16 ~-14,16 | black limb -10,38,7 -10,32,3 -10,27,5; limb 8,38,7 8,30,3 8,26,5
  | +jar -36,104,1.5,-100 | drip 73,26,0.6
skeleton-porter: crate -34,62,1.2,12 | bony hat=peaked hand=hook | +barrel 72,11,1.3
awning-bat: pale -80,100 80,100 84,86 -84,86 | black repeat 6 28,0 box -77,86,14,14 | both bat-wing -6,26,1.1 coat=stripes | both black cut 26,60 30,46 30,34 3; cut 42,66 48,56 50,46 3
  | stripes dot 0,26,12,19 | cat-head -1,50
strongbox-crab: ink box -26,34,52,56 | white box -21,40,42,45 | wheel 0,70,0.8 | crab coat=body
lantern-eel: eel-body coat=body | line 52,72 ~76,106 100,84 | +lantern 100,62,1.1 | +lightning -26,84,0.7
haggling-hag: bag -28,56,1.2,20 | robed head=hag hat=scarf arm=out off=akimbo | +scales 48,52,1.2 | +jar 74,9 | +fish -66,8,1.1
drowned-zombie: man head=corpse torso=bare coat=spots arm=reach off=out other=+tag | waves 0,0,1.1 | +fish -56,76,0.8 | bubbles 40,90,0.7
handbag-crocodile: ink limb -30,36,4 -28,76,4 18,76,4 18,36,4 | crawler | pale box -14,30,16,12 | black dot -6,36,2.4
carousel-horse: pale box -8,0,6,108 | line -8,8 -2,14; -8,20 -2,26; -8,80 -2,86; -8,92 -2,98 | steed 0,6,0.95,10 mane=mane load=saddle hat=plume eye=mad | note -62,84 | note 76,50
topiary-tiger: both ink 34,0 30,18 62,18 58,0 | pouncer 0,18 coat=body head=tiger tail=whip
  | black repeat 5 13,0 -42,72 -33,73 -39,50 | leaves -78,84,0.5 | shears 88,12,1.1,-10
perfume-mushroom: fungus eye=sleepy | +heart 66,76,0.7 | fumes 62,50 | fumes -62,62,1.2 | +potion -74,9
sequin-spider: web -84,92 | web 84,92,-1 | spider coat=scales | spark -80,30 | spark 82,24
gatecrasher-ogre: hulk hat=party other=club arm=raised hand=+chalice | ink 4,49 4,59 22,49 22,59 | bottle 66,4,0.9,-80 | spark -60,30,0.7
heckler-harpy: stilts 0,0,0.6 | fan-tail -14,32 | feather-wing -8,50,1.1,8 | scales -20,28 ~-18,58 0,64 14,62 ~26,34 ~2,14 | down 12,56,0.9,30 hand=bottle
  | lady-head 6,78,1.3 | black dot 14,67,4,3.5 | shout 46,78 | bottle -66,4,0.9,80
probate-ghoul: tomb -64,0 | body limb -14,34,14 12,28,10 -6,4,7; limb -20,34,14 -22,16,9 -40,4,7; bar -8,3,6 10,2,4; bar -42,3,6 -26,2,4
  | cloth -32,26 ~-40,66 ~-4,80 16,62 6,44 -4,26 -12,32 -20,22 | reach 2,52,1.1,-35 | ghoul-head 24,76,1.35 hat=wig | paper 76,30,1.1,-10
miser-wraith: spectre head=hood coat=cloth arm=out hand=+purse | coin 58,34 | coin 64,18 | hoard 58,0,0.6
brocade-mummy: cloth -14,72 14,72 34,0 -50,0 | man head=mummy hat=headdress torso=wrapped arm=reach off=reach | line 36,62 ~44,40 ~60,50 66,30 | +jar -70,9
vault-manticore: pouncer head=maned tail=none eye=sleepy | bat-wing 12,60,0.75,-15 | sting-tail -44,40,1.3 | +coffer -88,9,1.1 | +key 84,10
mourning-statue: pale box -32,0,62,14 | robed 0,14,0.9 head=lady hat=halo coat=pale wing=feather eye=tearful arm=down off=akimbo | drip 36,76,0.8 | drip 48,58,0.8 | tomb 66,0
vampire-landlord: ink -8,70 -70,60 ~-54,46 -62,30 ~-44,28 -46,8 ~-28,14 -10,4 | man head=vampire hat=topper hand=+key arm=raised off=akimbo | +door 72,16,1.8
furnace-imp: fire -60,0,1.3 | small head=devil tail=barb hand=pliers off=akimbo | fire 42,62,0.6 | +anvil 72,9,1.3
slag-hound: fire -22,52,0.8,20 | fire 4,58,0.9,20 | hound head=dog coat=spots tail=barb | drip 70,32 | drip 76,14 | ink dot 78,2,16,3
foreman-troll: hulk head=troll hat=kettle coat=cloth arm=out hand=paper off=high other=+whistle | +cog -72,10,1.3
quicksilver-serpent: snake-body coat=scales | +flask -82,56,1.2,-140 | drip 70,40 | drip 78,18,0.7 | pale dot 68,3,14,3 | spark -10,70
stamping-engine: ink box -46,60,12,26 | puff -52,94 | body box -56,14,72,50; box 10,64,56,12 | ink box 46,34,10,32 34,24,34,12 | wheel -38,14,1.1 | wheel 0,14,1.1
  | glare -30,52,1.5 | glare -6,52,-1.5 | mark repeat 5 8,0 box -36,32,4,9 | coin 52,7,1.2 | coin 76,6
bellows-genie: ink -34,0 -40,7 ~-66,10 -66,24 -28,24 ~-18,16 -4,30 2,29 ~-10,8 -34,7 -30,0 -54,0 -50,7; dot -47,26,10,5 -47,33,3; limb -64,22,4 -86,28,4 -62,11,4
  | body limb 24,72,34 28,48,24 44,26,14 14,16,8 0,30,3 | ink box 12,47,32,8 | pale bar 8,80,11 0,64,10 36,66,8; bar 42,80,11 52,62,10 16,60,8
  | man-head 26,100,1.2 beard=black hat=turban | gust 74,92,1.2 | spark -24,76 | spark -50,58,0.7
counterfeit-mimic: ink box -40,32,80,30 | pale box -44,0,88,32; -44,60 44,60 ~46,92 ~-46,92 | black box -36,0,8,32 28,0,8,32 -36,60,8,24 28,60,8,24
  | white repeat 6 13,0 -38,60 -27,60 -32.5,48; repeat 5 13,0 -31,32 -21,32 -26,41 | both glare -13,73,1.6 | black dot 0,19,5; -2,18 2,18 5,6 -5,6
  | pale limb 8,38,9 44,50,14 56,22,13 | line 24,41 ~46,44 54,26 | coin -58,6 | coin -72,6 | coin -65,17 | coin 66,6
bullion-golem: both body 10,0 40,0 35,14 15,14; 10,14 32,14 28,30 13,30; 32,62 58,62 53,78 35,78; 42,44 64,44 60,61 46,61; 42,24 74,24 68,43 47,43
  | body -28,30 28,30 23,46 -23,46 | both body 0,46 32,46 28,62 3,62 | body -34,62 34,62 28,80 -28,80 | block-head 0,92 | spark 52,92 | spark -72,66 | line -10,71 10,71
compound-horror: octopus -66,0,0.3 | octopus 14,0 coat=body | line 2,58 26,82 | black dot 4,77,4 24,63,4 | coin 90,6
contract-devil: man head=devil wing=bat tail=barb legs=hoofs off=akimbo arm=raised hand=pen | paper 66,48,1.5
lich-treasurer: robed head=skull hat=crown arm=out hand=+book off=raised other=fire | +coffer 68,10,1.4 | hoard -62,0,0.55
reserve-dragon: hoard 0,0,1.2 | drake 0,20 breath=flames coat=cloth | coin 84,6 | coin 98,6 | coin 91,17
