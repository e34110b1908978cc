beastling: small head=wolf hat=horns legs=hoofs coat=fur tail=brush arm=down off=reach | shout 62,62
beastman: man head=goat legs=hoofs torso=bare coat=fur off=high other=axe arm=reach tail=stub
beasthulk: reach 20,48,1.2,-20 | reach -20,48,-1.2,-20 | hulk head=bear hat=horns coat=fur arm=raised off=reach
pantry-rat: +jar -84,9,1.2 | rodent coat=fur eye=sleepy | +cheese 78,10,1.4
gatepost-crow: fence -44,0,1.1 | pale box -16,0,26,30 | fowl -4,30,0.85 wing=feather | shout 56,88
young-person: man hat=cap legs=run arm=thrust hand=none off=high | sword 36,52,1.4,-70 | puff -56,10 | puff -74,18,0.6
bailiff: man hat=topper beard=black hand=paper off=out other=staff | +stool -68,9,1.3 | +kettle -68,36,0.8
expectant-heir: man hat=bowler eye=sleepy hand=+chalice off=down other=dagger | +skull 46,84,0.55 | fumes 62,78,0.7 | tomb -70,0
grey-wolf: +moon -34,84,1 | pouncer head=wolf tail=brush coat=fur hat=nightcap | +glasses 86,6,0.8
orchard-boar: boar eye=mad | apple 72,0 | apple 90,0 | apple -68,0 | apple -4,84 | bubbles 80,66,0.8
rattlebones: web -72,98 | ink box -76,0,4,100 | bony hat=kettle hand=spear other=shield
late-husband: tomb -58,0,1.2 | man head=corpse hat=bowler arm=out hand=+key off=down | +door 74,15,1.7
draught: +door -76,20,2.2 | spectre eye=sleepy | gust 70,46,0.9 | pale box 86,0,8,26 | fire 91,27,0.4,-70
wake-ghoul: pale 36,0 30,16 44,24 98,18 98,0 | +cross 68,7,0.5 | small head=corpse hat=topper hand=fork other=dagger coat=stripes | +bread 70,28,0.9
old-flame: fire 0,0,2.8 core=none | ink -18,0 ~-2,22 -10,42 12,42 ~4,22 20,0 | reach 10,38,1,6 | lady-head 2,56,1.15 eye=sleepy | +heart 72,62,0.8 | +heart -62,66,0.6
barrow-dowager: fur -96,0 ~-84,44 ~-44,44 -30,0 | pale box -74,0,22,22 -78,22,30,6 | black box -69,0,12,21 | pale dot -8,92,9 -12,82,8
  | robed head=skull hat=crown hand=mace off=akimbo | pale dot -7,68,3 -2,63,3 5,61,3 12,64,3 | +kettle 62,9
name-moth: moth | query -78,24,1.2 | query 78,24,1.2
tooth-broker: small head=goblin hat=topper wing=fly hand=pliers off=down other=+purse | +tooth 42,70,0.9 | coin 62,6 | coin 76,6
rising-damp: pale box -78,0,36,70 | line -78,24 -42,24; -78,47 -42,47 | black dot -60,58,2 -60,36,2 | blob eye=sleepy | drip 44,80 | drip -22,84,0.7
stair-lurker: body -84,0 -84,16 -60,16 -60,32 -36,32 -36,48 -12,48 -12,64 12,64 12,80 56,80 56,0 | white box -82,10,40,3 -58,26,40,3 -34,42,30,3 -10,58,18,3 14,74,40,3
  | line -74,16 -74,44 2,96 2,64; -48,32 -48,61; -24,48 -24,78 | glare 20,60,1.6 | glare 42,60,-1.6 | maw 26,30,1.8 | reach 54,30,0.8 | +kettle 78,70,0.8,-40
mill-pike: wheel -62,54,2.4 | swimmer 8,0 coat=spots
scarecrow: ink box -2,0,5,40 | both pale 34,66 48,72 42,64 50,60 40,60 44,52 32,58 | cloth -36,68 36,68 36,56 15,54 20,22 10,28 4,20 -4,28 -18,20 -14,54 -36,56
  | scythe 44,54 | pale dot 0,82,13 | black -9,87 -1,83 -7,80; 9,87 1,83 7,80 | line -8,76 8,76; -4,79 -4,73; 0,79 0,73; 4,79 4,73 | brim 0,90,1,10 | fowl -40,68,-0.35
bridge-troll: pale -100,0 -100,44 ~-64,60 -28,44 -28,0 -42,0 ~-44,38 ~-84,38 -86,0 | hulk head=troll coat=fur off=akimbo arm=out | pale bar 40,52,7 96,78,7 | black bar 66,64,7 73,67,7; bar 82,71,7 89,75,7
fen-matron: reeds -62,0,1.4 | robed head=hag hat=scarf arm=out hand=ladle off=akimbo | ink dot 66,14,19,14; box 46,24,40,5 | fumes 70,44
pollard-oak: leaves -22,96,0.6 | leaves 24,96,0.6 | leaves 0,100,0.6 | trunk | both body dot 58,70,9 52,78,4 59,80,4 66,77,4 | +heart 0,14,0.45 | +axe 58,8,0.9,40
small-print-devil: small head=devil tail=barb hand=paper off=raised other=pen legs=hoofs | pale 32,10 52,10 ~60,2 92,6 90,0 36,0 | +hourglass -66,10,1.2
pensioned-wyrm: drake eye=sleepy hat=nightcap | long-beard 54,66,0.8 | puff 96,64 | hoard 68,0,0.7
the-reapers-clerk: scythe -48,46,-1 | robed head=skull hat=peaked off=akimbo hand=pen | ink box 56,0,5,38 46,0,26,3 | +book 60,44,1.2 | +hourglass 88,9
follower: man head=face hat=pot eye=eye load=bag hand=+lantern arm=raised off=out other=staff legs=run | crate -24,72,0.6
horse: steed mane=mane load=saddle eye=sleepy
mule: kine head=mule load=panniers | line 72,42 ~84,26 100,40
cow: pale dot -18,22,10,7; box -24,10,3,8 -16,10,3,8 | kine coat=pale | black dot -24,50,11,8 10,42,9,10 -6,56,6,3 | +bell 48,26,0.5
sheep: ink bar -24,24,6 -26,0,4; bar -12,24,6 -10,0,4; bar 14,24,6 12,0,4; bar 24,24,6 30,0,4 | $wing 0,56
  | pale dot 0,40,32,20 -30,46,11 -18,58,11 0,61,11 18,58,11 -30,30,11 -14,23,11 4,22,11 22,27,11 -43,44,6 | line -20,44 ~-14,34 -8,44; 2,50 ~8,40 14,50; -2,32 ~4,24 10,32
  | ink 30,60 ~50,66 60,40 ~52,30 ~34,42; dot 28,52,10,4 | pale dot 38,63,9,6 | $eye=eye 46,51 | $hat 40,66
