"""The small things in the picture."""

PUMPKIN = """
.....Fg....
..eeeFeee..
.eAyaeAaRe.
eAyaAAaRaRe
eAAaAaaRaRe
eaaRaaaRRre
.eRrRRRrre.
..eeeeeee..
"""
TULIP = "R.a.R RRaRR RRRRr .Rrr. ..m.. .mm.."
SUNFLOWER = "..yyy.. .yyyyA. yyOooAA yyoeoAA yAoooAa .AAAaa. ..aaa.. ...G... .mmG... ..GGmm. ...GG.."
PALM = """
.....ggg....ggg.....
...gggGGg..gGGggg...
..gg...gGggGg...gg..
......gggGGggg......
...ggGGGgggGGGGgg...
..gGGgg.gFFg.ggGGg..
.gGg...gGooGg...gGg.
.gg...gGgoo.Gg...gg.
.g....gg.oO.gg....g.
......g..oo..g......
.........oO.........
.........oo.........
.........oO.........
.........oo.........
.........oO.........
.........oo.........
...gg....oO....gg...
.ggGGg...oo...gGGgg.
gg..gGg..oO..gGg..gg
..gggGg..oo..gGggg..
.gGGggg..oO..gggGGg.
gGg..gFg.oo.gFg..gGg
gg..gGFg.oO.gFGg..gg
...gGgF..oo..FgGg...
...gg.F..oO..F.gg...
......F..oo..F......
......F..oO..F......
......F......F......
"""
FERN = """
.....g.....
.gg.gG..gg.
g.GggG.gG.g
...GgggG...
.ggGgRgggg.
gG.ggFgG.Gg
g.gGgFggg.g
..gRFFFgR..
.ggFFFFFgg.
.gFFFFFFFg.
"""
ROSE_ARCH = """
.....FFFFFFF.....
...FFmMPpmmGFF...
..FmMmmppGmPpGF..
.FPpmGFFFFFppGgF.
.FppGF.....FGGgF.
FmmGF.......FPpgF
FMmgF.......FppgF
FmPpF.......FGggF
FGppF.......FmGgF
FmGgF..w.w..FGPpF
FGGgFw.w.w.wFgppF
.FwFwwwwwwwwwFwF.
.FwF.w.w.w.w.FwF.
.FwFwwwwwwwwwFwF.
.FLF.L.L.L.L.FLF.
.FFF.........FFF.
"""
HIVE = "...eee... ..eyyAe.. .eyAAate. .etttttOe eyyAAAate etttttOOe eyAAeAate eAAeeeate .eeeeeee. .eo...oe."
SNOWMAN = """
...nnnn...
...nddn...
..nnrrnn..
..YwwwXY..
.YwkwkwZY.
.aaawwXZY.
..rRRRRr..
o.YwwwRrYo
.YwwkwrrZY
.YwwwwwXZY
.YXwkwXZZY
..YZZZZZY.
"""
