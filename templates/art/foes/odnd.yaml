reiver: steed mane=mane | small -6,44,0.75 head=man hat=kettle legs=none off=akimbo | ink bar -4,64,7 6,48,6 2,34,5 10,32,3 | spear 34,66,1.3,-86
wolf: hound
armed-hare: man head=hare legs=hoofs torso=bare coat=fur tail=stub off=high other=club hand=+rope
bonnacon: fire -42,44,1.4,95 | kine horn=curls coat=fur tail=stub eye=sleepy | puff -84,14 | puff -70,78,0.8
recreant-knight: man head=helm torso=armour legs=run arm=raised off=out other=shield | sword 37,74,1.2,-60 | +purse -66,8
jousting-snail: body -66,0 ~-30,16 20,14 ~24,52 ~48,58 ~50,20 40,0; bar 34,50,3 28,72,2; bar 42,50,3 52,70,2 | eye 28,74,1.2 | eye 53,72,1.2 | body dot -12,40,32
  | etch -12,40 ~-4,46 ~-4,30 ~-26,30 ~-24,58 ~8,58 ~12,22 -14,14 | ink bar 14,28,6 100,44,1; 76,40 80,56 94,52 88,43 | shield 34,24,0.7
vintage-hedgehog: ink bar -20,10,5 -24,0,4; bar 16,10,5 22,0,4 | fur -44,8 -58,18 -46,22 -56,36 -42,36 -46,52 -32,47 -30,64 -18,53 -10,68 -2,54 10,65 12,50 26,55 24,42 36,40 28,8
  | pale 24,36 ~40,34 60,14 ~40,4 22,8 | black dot 60,15,3 | beady 38,23,1.2 | ink dot -48,56,6 -31,69,6 -10,73,6 12,70,6 29,60,6 -61,39,6
mandrake: ink cut 0,66 -14,84 -34,86 8; cut 0,66 -6,88 -12,104 8; cut 0,66 8,88 14,104 8; cut 0,66 16,82 36,86 8
  | both body limb 8,44,8 30,38,6 40,60,0; limb 6,26,13 20,14,8 14,4,4 32,0,0 | body dot 0,46,17,26 | both eye -7,58 | black dot 0,41,6,9 | shout 56,46 | shout -56,46,-1
woodwose: man head=wild torso=bare coat=fur arm=reach off=high other=bough legs=run | etch -12,26 -14,22; 16,32 18,28; -24,18 -26,15 | leaves 62,10,0.7
yale: pale limb 42,92,6 62,108,5 90,100,0; limb 38,92,6 20,110,5 -10,102,0 | steed head=goat horn=none coat=spots tail=stub | pale 54,74 64,88 58,74
unicorn: steed 0,0,1,6 mane=mane tail=whip | spike 38,96,1,-40 | long-beard 50,72,0.4
manticore: pouncer head=maned tail=barb coat=fur hat=cap | arrows -86,56,1,40
corpse-candle: waves | reeds -56,2 | reeds 58,2,-1 | pale -10,14 -10,48 -4,44 0,50 10,46 10,14 | line -5,44 -5,32; 5,46 5,26 | fire 0,50,1.4 | skull-head 0,66,0.7
warring-crane: ink bar 0,44,3 0,1,3; bar -8,1,2 12,1,2; bar 4,44,3 24,32,3 14,22,2 | pale dot 14,17,6 | plume-tail -22,52,0.8
  | body dot -2,52,26,13; limb 16,56,10 36,62,7 16,84,6 32,94,7; dot 33,94,7 | feather-wing 4,56,0.8 | ink 38,98 72,88 38,90 | beady 34,94 | kettle 31,99,0.5 | small 70,0,-0.36 head=man hand=spear
tithe-eel: eel-body | line 76,50 80,42 | +purse 82,28,0.9
sea-bishop: man head=fish hat=mitre legs=coils coat=scales hand=crozier off=raised | waves
cockatrice: scales limb -16,36,18 -54,8,12 -76,34,8 -52,52,5 -58,66,0 | fowl head=cock wing=bat tail=none coat=scales
knucker: snake-body head=dragon wing=bat | waves | spots 66,14 ~66,42 ~94,42 94,14 | pale box 60,10,40,4
wafer-rat: rodent hat=halo | pale dot 78,22,13 | black box 76.5,13,3,18 70,22,16,3 | +chalice -84,9
apostate: robed head=hood arm=raised hand=candle off=out | +cross -42,56,1,180 | +book 62,8,1,160
titivil: bag -34,48,1.5,20 | small head=goblin hat=horns legs=stilts tail=barb off=none hand=pen | +letter -68,70,0.5,30 | note 62,68,0.8 | query 68,34,0.8
babewyn: stilts | plume-tail -16,42 | fur dot 0,54,20,20 | face 4,50,0.9 | reach 14,68,0.9,10 | high -14,68,-0.9 | ape-head 4,86
waterspout: pale box -76,0,28,92 | line -76,23 -48,23; -76,46 -48,46; -76,69 -48,69; -62,0 -62,23; -62,46 -62,69 | spots limb -48,44,30 -10,48,28 20,60,18 | body bar -6,46,10 -14,26,7 -46,20,6
  | bat-wing 2,58,0.75 | ogre-head 30,62,1.3 hat=horns | pale limb 36,49,5 68,48,8 76,4,13 | line 52,47 ~70,40 74,12 | drip 92,14,0.7
noonday-demon: +sun 66,76,1.3 | bat-wing -22,30,0.9,20 | body bar 0,14,16 30,34,12 44,4,8 58,2,5 | fur dot -8,26,26,25 | barb-tail -30,8,0.9 | devil-head 8,60,1.3,-18 eye=sleepy | body bar 0,36,10 26,30,8 22,44,7
dancing-bones: bony -38,4,0.9,8 hat=mitre | bony 38,4,-0.9,8 hat=brim | note 0,84
shroud-eater: tomb -62,20 | pale -8,96 -16,112 0,106 14,112 8,96 | pale -30,20 ~-34,60 -22,80 ~-18,100 ~18,100 22,80 ~34,60 30,20 | ink dot 0,74,18,21
  | skull-head -1,77,1.2 | line -28,50 ~-14,38 -6,24; -29,36 ~-22,30 -18,23 | stripes -4,64 10,64 ~26,50 50,62 64,44 56,46 56,36 48,42 44,32 ~12,34
  | black repeat 3 5,0 -3,64 2,64 -0.5,59 | bone-arm 14,34,1.2,10 | ink -76,0 -82,22 70,22 64,0 | white box -20,9,34,3 2,3,3,15
unshriven: spectre head=hood coat=stripes off=high | chain 12,30,1,-30 | +cross 74,12,1.4
cadaver-effigy: pale box -70,0,140,26 | black repeat 6 22,0 -61,3 -61,15 -55,22 -49,15 -49,3
  | pale bar -22,31,6 18,42,5 52,30,4 58,44,4; dot 18,42,4.5 -22,32,10,6; bar -24,32,4 -32,64,4 | ink -46,68 -20,72 ~-12,50 -26,42 ~-44,44
  | white cut -43,63 -32,67 -20,66 2.6; cut -42,56 -31,60 -19,59 2.6; cut -39,50 -30,53 -20,52 2.4 | bone-arm -19,66,1.3,14 | skull-head -34,86,1.15
dead-king: cloth -12,72 10,72 26,4 -54,0 ~-24,36 | bony hat=crown hand=mace other=+orb | skull-head -66,14,0.9 hat=crown | skull-head 62,14,-0.9 hat=crown
hellmouth: fire 44,16,1.5,-25 | fire 14,16,1.2,-10 | pale limb -36,78,12 -56,96,8 -76,88,0 | scales -66,0 ~-78,70 ~-30,98 30,90 ~58,104 60,76 ~0,62 -26,36 ~-10,12 62,16 56,0
  | pale -8,54 2,44 6,62 18,50 22,68 34,54 38,72 52,56 56,76 ~10,68; -6,18 2,32 8,16 50,14 58,32 61,15 | glare -20,76,2.4 | black dot 46,86,3 | small 82,0,0.4 head=man
sciapod: body limb 14,12,22 34,30,17 30,74,11 | body 22,66 ~4,80 -34,84 -36,100 ~-14,104 ~8,94 ~28,104 ~46,98 ~42,78 36,66
  | pale dot -43,99,11,6 | pale dot -45,90,8,3.6 | pale dot -42,84,7,3.2 | pale dot -36,79,6,3 | pale dot -28,77,5,2.6 | line 27,84 ~31,78 35,84; 24,42 ~30,38 36,43
  | cloth -42,26 ~-10,32 22,26 ~32,8 16,0 -42,0 | man-head -54,24,1.25,50 eye=sleepy beard=black | pale limb -30,18,9 -4,14,8 16,40,6; dot 19,43,5 | +sun 76,92,1.4
dog-head: man head=dog hand=spear off=out other=+book
blemmye: high -22,64,-1.1 hand=club | out 22,64,1.1 hand=shield | stand | body -26,80 ~0,86 26,80 ~30,46 16,32 -16,32 ~-30,46 | both eye -11,68,1.5 | etch 0,66 -4,55 3,54 | maw 0,46,0.8
griffin: pouncer 0,0,1,10 head=eagle wing=feather coat=fur | hoard 66,0,0.5
gogmagog: hulk head=man beard=black coat=scales other=bough arm=raised | spots dot 66,94,14,12 | +tower 74,8
dragon: drake breath=flames
sumpter-mule: steed head=mule load=panniers tail=whip | +kettle -26,84,0.6
destrier: steed mane=mane hat=plume eye=glare | cloth -40,64 ~-8,58 18,68 38,56 38,24 26,30 14,22 2,30 -10,22 -22,30 -34,22 -46,28 | shield -4,46,0.8
