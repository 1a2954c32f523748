/* Workings with the verdict that each line must get. The numbers come from the closed forms.
 *
 * A line starts with its verdict: "c" correct, "f" follows, "u" unreadable, "w" wrong, or "w:slip"; "w!word"
 * names no slip, and its title ends in that word. A working that must finish the problem ends in "done", and
 * one that must not in "open". */
#include <locale.h>

#include "physics/error.h"
#include "support/tutoring.h"

typedef struct
{
  const char *name, *problem, *asked, *lines;
} Case;

#define SLOPE "incline m=5.9 angle=33 mu_k=0.16 dx=2.4 positive=down"
#define CLIFF "free-fall y0=44 y=0 v0=15.7"
#define SHOT "projectile v0=15.7 angle=33"
#define TABLE "pulley m=5.9 m2=6.8 angle=0 mu_k=0.16"
#define BRAKING "kinematics v0=80km/h v=0 a=-6.8"
#define SPRING "spring k=440 m=5.9 amplitude=0.1"
#define MILES "d = 23 mi\nlength = d -> km"
#define STOPPING                                                                                             \
  "u = 72 km/h\nT = 0.8 s\nb = 5 m/s^2\nreact: kinematics v0 = u; a = 0; t = T\nbrake: kinematics v0 = "     \
  "react.v; v = 0; a = -b\nd = react.dx + brake.dx"

static const Case cases[] = {
  { "spellings", SLOPE, "v",
    "c W = mg = 5.9 x 9.8 = 57.8 N\nc Wx = W sin33 = 31.5 N\nc F_N = 57.8 cos(33°) = 48.5N\nc Ff = 0.16 N\nc "
    "Ff = μ F_N = 0.16(48.5) = 7.76 N\n"
    "c ΣF = 31.5 - 7.76 = 23.7 N\nc F = ma\nc a = F/m = 23.7/5.9 = 4.02 m/s^2\nc v^2 = u^2 + 2as\nc so v = "
    "√(2×4.02×2.4)\nc = 4.39 m/s down the slope\ndone" },
  { "energy", SLOPE, "v",
    "c mgh = 1/2mv^2 + f d\nc h = 2.4 sin 33 = 1.31 m\nc KE = 0.5*5.9*4.39^2 = 56.9 J\nopen" },
  { "normal-is-weight", SLOPE, "v",
    "w:normal-is-weight N = m g = 57.8 N\nf f = μk N = 9.25 N\nf a = (31.5 - 9.25)/5.9 = 3.77\nc v² = 2 a "
    "Δx\nf v = 4.25 m/s\nopen" },
  { "follows-unwritten", SLOPE, "v", "w N = m g\nf v = 4.25 m/s\nw v = 3.6 m/s" },
  { "put-right", SLOPE, "v", "w N = 57.8\nc N = 48.5\nw f = 9.25" },
  { "sin-cos", SLOPE, NULL, "w:sin-cos-swapped N = mg sin(theta)" },
  { "friction-omitted", SLOPE, NULL, "w:friction-omitted m a = m g sin θ\nf a = 5.34 m/s^2" },
  { "friction-reversed", SLOPE, NULL, "w:friction-reversed m a = m g sin θ + μk N" },
  { "friction-size-kept", SLOPE, NULL, "c f = μk N = 7.76 N\nw:friction-reversed m a = m g sin θ + f" },
  { "missing-root", SLOPE, NULL, "w:missing-square-root v = 2*a*dx = 19.3" },
  { "free-mass", "incline angle=33 mu_k=0.16 motion=down", "a",
    "c N = mg cos θ\nw N = 48.5\nc m = 1\nc N = m g cos θ = 8.22\nc f = 1.32 N\nc a = 4.02\ndone" },
  { "sliding-up", "incline angle=33 mu_k=0.16 v0=6 v=0", "dx",
    "w:friction-reversed a = g sin θ - μ g cos θ = 4.02\nf d = v0^2/(2a) = 4.48 m" },
  { "slanted-pull", "incline m=12 F=60 F_angle=25 mu_k=0.2", "a",
    "c N = 92.2\nc f = 18.4\nw:force-angle-ignored F - f = m a\nf a = 3.47" },
  { "lift", "incline m=70 angle=90 a=2", "F", "c N - mg = ma\nw N = m(g - a) = 546 N\nc T = 826 N\ndone" },
  { "inequalities", "incline m=4 angle=12 mu_s=0.6", "f",
    "c f_max = μs N = 23.0 N\nc tan θ < μs\nw m g sin θ > μs N\nc f = 8.15 N\ndone" },
  { "cancellation", "incline m=5.9 angle=33 mu_k=0.597 motion=down positive=down", "a",
    "c f = 28.9 N\nc m a = m g sin θ - f\nc a = 0.441\ndone" },
  { "symbols", "incline angle mu_k motion=down positive=down", "a",
    "w:normal-is-weight N = m g\nc f = μk N\nf a = g sin θ - μk g\nw a = 7\nc g(sin θ - μk cos θ)\ndone" },
  { "quadratic", CLIFF, "t",
    "c u = 15.7, a = -9.8, s = -44, t = ?\nc s = ut + 1/2 at^2\nc 4.9t² − 15.7t − 44 = 0\nc a = 4.9, b = "
    "-15.7, c = -44\n"
    "c t = (15.7 ± sqrt(15.7^2 + 4*4.9*44))/(2*4.9)\nc t = 5.00 or t = -1.80\nopen" },
  { "rejected-root", CLIFF, "t",
    "c 4.9 t^2 - 15.7 t - 44 = 0\nw:rejected-root t = -1.80 s\nc t ≈ 5.00 s (3 s.f.)\ndone" },
  { "start-velocity", CLIFF, NULL, "w:start-velocity-ignored y0 = ½ g t²\nf t = 3.00 s" },
  { "missing-half", CLIFF, NULL, "w:missing-half 0 = y0 + v0*t - g*t^2" },
  { "landing", CLIFF, NULL, "w:stops-on-landing v = 0" },
  { "own-axis", CLIFF, "v", "c v0 = -15.7\nc dy = 44\nc v^2 = v0^2 + 2 g dy\nc v = 33.3 m/s\ndone" },
  { "axis-not-kept", CLIFF, "v", "c 0 = y0 + v0 t - 1/2 g t^2\nw:sign v = v0 + g t\nf v = 64.7" },
  { "direction-words", CLIFF, "v", "w:sign v = 33.3 m/s up\nc v = 33.3 m/s downward\ndone" },
  { "remarks", CLIFF, "v",
    "c t = 1.60 + 3.40 = 5.00 s total\nc H = 44 + 12.6 = 56.6 m above the street\nc t = 5.00 s to land\nw t "
    "= 4.2 s to land\nc t = 5 seconds in total\nc t = 5 s (in the air)\nw:sign v = 33.3 m/s in the upward "
    "direction\n"
    "w:sign v = 33.3 m/s up toward the street\nu v = -33.3 m/s plus whatever\nc v = 33.3 m/s in the downward "
    "direction\nu v = 33.3 wibbles a fortnight\n"
    "c v = -33.3 m/s (the 2 kg ball goes down)\nc v = 33.3 m/s down toward the street\ndone" },
  /* vy = √(2 · 9.8 · 45) = 29.7 m/s, beside 20 m/s. */
  { "bearing", "projectile v0=20 angle=0 y0=45 y=0", "v",
    "c vx = 20 m/s horizontally\nw v = 35.8 m/s at 0°\nw v = 35.8 m/s at 34° below the horizontal\nw v = "
    "35.8 m/s at 56° above the "
    "horizontal\n"
    "c v = 35.8 m/s at 34° from the vertical\nc v = 35.8 m/s, at an angle of 56 degrees to the horizontal\n"
    "c v = 35.8 m/s at 56° below the horizontal\ndone" },
  /* 28 (t + 2) = 2 t² at 7 + √77. */
  { "own-time", "chase v1=28 a1=0 v2=0 a2=4 delay=2", "t2",
    "c 28(t+2) = 2t^2\nw t = 14 s\nc t = 15.8 s\ndone" },
  { "whole-time", "chase v1=28 a1=0 v2=0 a2=4 delay=2", "t2", "c t = 17.8 s\nopen" },
  { "wrong-bearing", "projectile v0=20 angle=0 y0=45 y=0", "v",
    "w v = 35.8 m/s (at 40° below the horizontal)\nw v = 35.8 m/s, 56° above horizontal\nopen" },
  { "bare-bearing", "projectile v0=20 angle=0 y0=45 y=0", "v", "c v = 35.8 m/s, 56° below horizontal\ndone" },
  { "other-bearing", SLOPE, "v", "c N = 48.5 N at 90°\nopen" },
  { "named-body", "pulley m=3 m2=5 angle=90", "a", "w a_heavy = 2.45 m/s^2 up\nc a_heavy = 2.45 m/s^2 down" },
  { "unit-left-open", "kinematics dx=9km t=20min a=0", "v_avg", "c v = 9/20 = 0.45\nopen" },
  { "gravity-sign", CLIFF, "t", "w:sign 0 = y0 + v0 t + 1/2 g t^2" },
  { "negative-g", CLIFF, "t", "c g = -9.8\nc 0 = y0 + v0 t + 1/2 g t^2\nc t = 5\ndone" },
  { "rounded-g", "free-fall y0=20 y=0 v0=0", "t",
    "w:rounded-g g = 10\nc h = 1/2 g t^2\nf t = sqrt(2*20/10) = 2.00 s" },
  { "at-the-top", "free-fall v0=20", "y_max",
    "c v = 0\nc v^2 = u^2 - 2gh\nc t = 20/9.8 = 2.04 s\nc h = 20.4 m\ndone" },
  { "half-flight", SHOT, "x", "w:half-flight t = vy0/g = 0.873 s\nf x = vx t = 11.5 m" },
  { "doubled-later", SHOT, "x",
    "c t = vy0/g = 0.873 s\nc T = 2t = 1.75 s\nc R = 15.7² sin 66/9.8 = 23.0 m\ndone" },
  { "radian-mode", SHOT, NULL, "w:radian-mode vy0 = v0 sin θ = 15.7 m/s" },
  { "degree-mode", SPRING " t=0.3", "position",
    "w:radian-mode x = 0.1 cos(8.64*0.3) = 0.0999 m\nc x = 0.1 cos(8.64*0.3) = -0.0853 m\ndone" },
  { "component", SHOT, NULL, "w:component-not-taken x = v0 t" },
  { "arithmetic", SHOT, NULL, "w:arithmetic x = vx t = 28.3 m" },
  { "two-angles", "projectile v0=15.7 x=20", "angle",
    "c sin 2θ = g x/v0^2 = 0.795\nc 2θ = 52.7\nc θ = 26.3°\nc θ = 90 - 26.3 = 63.7\ndone" },
  { "wall", "projectile v0=20 angle=44 wall_x=16 wall_height=2.5", "clearance",
    "c t = 16/(20 cos 44) = 1.11 s\nc y = 9.39 m\nc c = 9.39 - 2.5 = 6.89 m\ndone" },
  { "tension-is-weight", TABLE, NULL, "w:tension-is-weight T = m2 g = 66.6 N\nf a = (T - μk m g)/m = 9.73" },
  { "together", TABLE, "a", "c m2 g − T = m2 a\nw:friction-omitted T = m a\nf a = 5.25 m/s²\nf T = 31.0 N" },
  { "one-mass", TABLE, NULL, "w:one-mass-only m2 g - μk m g = m a" },
  { "bodies-disagree", "pulley m=3 m2=5 angle=90 mu_k=0", "a", "c T - m1 g = m1 a\nw:sign T - m2 g = m2 a" },
  { "conversion-inverted", BRAKING, NULL,
    "w:conversion-inverted v0 = 80*3.6 = 288 m/s\nf dx = -v0^2/(2a) = 6100 m" },
  { "not-converted", BRAKING, "dx", "w:unit-not-converted dx = -v0^2/(2a) = 471 m" },
  { "square", BRAKING, NULL, "w:square-forgotten 0 = v0 + 2 a dx" },
  { "steady", BRAKING, NULL, "w:acceleration-ignored dx = v0 t" },
  { "sizes", BRAKING, "dx", "c u = 80 km/h = 22.2 m/s\nc a = 6.8\nc s = u²/2a = 36.2 m\ndone" },
  { "results", BRAKING, "dx",
    "w:sign dx = 22.2^2/(2*(-6.8)) = -36.2 m\nw s = 40\nw:wrong-dimension dx = 36.3 m/s\nw:power-of-ten 363 "
    "m\nc 119 ft\ndone" },
  { "size-is-no-answer", "kinematics v0=12 v=5 t=4", "a", "w:sign a = 1.75\nc a = (12 - 5)/4 = 1.75\nopen" },
  { "omega", SPRING, NULL, "c ω = √(k/m) = 8.64 rad/s\nw:omega-for-frequency frequency = 8.64 Hz" },
  { "own-names", SPRING, "v_max", "c q = k/m = 74.6\nc root = sqrt(q)\nc v = root*0.1 = 0.864\nu v = 2 z" },
  { "stages", "trip v0=0 a1=2 t1=5 a2=0 t2=10 a3=-4 v3=0", "dx",
    "c v = u + at = 10 m/s\nc s = 1/2 a t^2 = 25 m\nc s = v t = 100 m\nc d3 = 10^2/(2*4) = 12.5 "
    "m\nw:part-omitted dx = 125 m\nopen" },
  { "run-together", "two-ropes m=20 angle1=30 angle2=50", "T1",
    "c T1cos30 = T2cos50\nc T₁sin30° + T₂sin50° = 20g\nw tanθ = 500" },
  { "launch-in-symbols", "spring-launch k x m angle", "dx", "c ½kx² = mgh\nc d = kx²/(2mg sinθ)\ndone" },
  { "top-first", "projectile v0=24 angle=35", "x",
    "c 0 = 13.8 - 9.8t\nc t = 1.41 s\nc T = 2t = 2.82 s\nc horizontal distance = 19.7*2.82 = 55.6 m\ndone" },
  { "blamed-later", "trip v0=22 a1=0 t1=0.7 a2=-6 v2=0", "dx",
    "c d_r = 15.4\nw:missing-half d_b = 22^2/6 = 80.7\nf d = d_r + d_b = 96.1 m" },
  { "pounds", "incline weight=50lb angle=30 mu_k=0.2", "a",
    "c m = 50/32.2 = 1.55 slug\nc N = 50 cos30 = 43.3 lb\nc 25 - 8.66 = 1.55a\nc a = 10.5 ft/s²\ndone" },
  { "own-units", "chase v1=60km/h v2=90km/h delay=0.5h", "t",
    "c 60t = 90(t - 0.5)\nw 30t = 15\nc t = 1.5 h\ndone" },
  { "stopping-speed", "incline angle=30 v0=6 v=0", "dx",
    "c ½mv² = mgh\nc ½mu² = mgh\nc h = 1.84 m at the top" },
  { "two-pi", "spring k=50 m=0.2", "frequency", "c f = (1/2π)√(k/m) = 2.52 Hz\ndone" },
  { "turning", "kinematics v0=20 a=-4 t=8", "distance",
    "c 0 = 20 - 4t\nc t = 5 s\nc x(5) = 50\nw x(2) = 40\nw:turn-ignored distance = 32 m\nc total distance = "
    "50 + 18 = 68 m\ndone" },
  { "two-figures", "incline m=5 angle=30 mu_k=0.2", "a",
    "c N = 42\nc f = 8.4\nc 24.5 - 8.4 = 16.1\nw a = 24.5 - 8.49 = 16.0/5 = 3.2" },
  { "hidden-by-rounding", "incline m=5 angle=16 mu_k=0.2", "a",
    "w f = 0.2*49 = 9.8\nc Wx = 14\nf a = (14-9.8)/5 = 0.84\nopen" },
  { "rounded-arithmetic", "projectile v0=24 angle=35", "x",
    "c v0x = 20\nc t = 2.8\nw:arithmetic x = 20*2.8 = 57.9 m\nc x = 20*2.8 = 56 m" },
  { "negative-time", "free-fall v0 y=0", "t", "w:sign t = -2v0/g" },
  { "both-signs", "spring k=200 m=2 amplitude=0.1 position=0.06", "velocity", "c v = ±0.8 m/s\ndone" },
  { "unreadable", "kinematics v0=0 a=2 t=3", NULL, "u v = (a t\nu v = = 6\nu hello\nu 6\nc v = 6" },
  { "sheet", STOPPING, "d",
    "c u = 72/3.6 = 20 m/s\nc d = 20*0.8 = 16 m\nc d2 = 20^2/(2*5) = 40 m\nc 16 + 40 = 56 m\ndone" },
  { "sheet-slip", STOPPING, "d",
    "w:unit-not-converted d1 = 72*0.8 = 57.6 m\nc d2 = 40 m\nf d = 57.6 + 40 = 97.6 m\nopen" },
  { "conversion", MILES, "length", "c 23 mi * 1.609 km/mi = 37.0 km\ndone" },
  { "conversion-bare", MILES, "length", "c length = 23*1.609 = 37\ndone" },
  { "conversion-not-made", MILES, "length", "c length = 23 mi\nopen" },
  { "conversion-upside-down", MILES, "length", "w:conversion-inverted 23/1.609 = 14.3 km" },
  { "conversion-loose", MILES, "length", "w 23 mi * 1.609 = 39 km\nc 23 mi * 1.609 = 37 km\ndone" },
  { "counted", "n = 2 kg/(125 mg)", "n", "c 2000000/125 = 16,000 tablets\ndone" },
  { "hidden-name", "u = 60 mph\nt = 9.5 s\nv = u -> m/s\na = v/t", "a",
    "c u = 0\nc v = 26.8 m/s\nc a = (v - u)/t = 2.82\ndone" },
  { "phase-in-cm", "A = 8 cm\ns: spring k = 12; m = 0.7; amplitude = A; t = 0.2", "s.position -> cm",
    "c x = 8 cos(0.828) = 5.41 cm\nw:radian-mode x = 8cos(4.14*0.2) = 8.0 cm\nopen" },
  { "component-name", "s: projectile v0 = 10; angle = 60", "s.y_max",
    "w:sin-cos-swapped uy = 10cos60 = 5\nf H = uy^2/2g = 1.28 m" },
  { "euler", "x0 = 5 m\nv0 = 4 m/s\ndt = 0.5 s\nx1 = x0 + v0*dt", "x1",
    "w x = 5 + 7*0.5 = 8.5\nc x = 5 + 4*0.5 = 7\ndone" },
  { "wrong-stage", "trip v0=0 a1=0.8 v1=14 a2=0 t2=40 a3=-1.6 v3=0", "dx",
    "c s1 = 122.5\nc s2 = 560\nw s3 = 14*8.75 = 122.5\nf s = s1+s2+s3 = 805" },
  { "wrong-given", "wire F=500 L=2 area=2mm^2 dL=2.5mm", "Y",
    "w A = 2e-3 m^2\nf stress = 500/2e-3 = 250,000 Pa\nc strain = 0.125%\nf E = 250000/0.00125 = 2e8 Pa" },
  { "centimetres", "spring k=250 x=5cm", "U", "w:unit-not-converted U = 0.5*250*5^2 = 3125\nopen" },
  { "asked-unit", "jump: projectile angle = 0; y0 = 4.9 m; x = 15 m", "jump.v0 -> km/h",
    "c t = 1 s\nc 54\ndone" },
  { "newtons-in-a-lift", "incline m=70 angle=90 a=1.5", "F",
    "w T = 12345 N\nw F = 686 N - 105 N\nc F = 791 N\ndone" },
  { "named-weights", "pulley m=3 m2=5 angle=90", "a",
    "c P1 = 29,4 N\nc P2 = 49 N\nc P2 − P1 = (m1 + m2)·a\nw:sign T = 5(9.8 + 2.45)" },
  { "spanish", "incline m=10 angle=30 mu_k=0.2 positive=down", "a",
    "c Px = m·g·sen 30 = 49 N\nc Py = m·g·cos 30 = 84,9 N\nc a = (Px − 0,2·Py)/m = 3,2 m/s²\ndone" },
  { "german", "pulley m=4 m2=2 mu_k=0.25", "a",
    "c F_R = 0,25·4·9,81 = 9,81 N\nc a = 9,81 N : 6 kg = 1,635 m/s²\ndone" },
  { "raised-dot", "kinematics v0=0 a=2.5 t=10", "v",
    "c a = 2·5\nu v = 2·10\nw v = 2,5·20\nc v = 5·10/2 = 25 m/s\ndone" },
  { "discriminant", "kinematics v0=5.5 a=1.8 dx=42", "t",
    "c D = 5.5² + 4×0.9×42 = 181.45\nc t = (−5.5 + √D)/1.8 = 4.43 s\ndone" },
  { "result-like-a-given", "projectile v0=27.3 angle=24.8", "x",
    "c ux = v0 cos 24.8 = 24.8\nc t = 11.5/4.9 = 2.35 s\nc R = 24.8 × 2.35 = 58.3 m\ndone" },
  { "bare-term", "incline m=64 angle=90 a=1.7", "F", "w!missing N = 64*9.8 + 1.7 = 629 N" },
  { "doubled", "pulley m=4.3 m2=2.6 angle=0 mu_k=0.21", "tension", "w!many m2 g - 2T = m2 a" },
  { "stray-square", "chase v1=27 v2=0 a2=3.4", "t", "w!power t^2 = 27/1.7" },
  { "exchanged", "free-fall v0=0 y0=62 y=0", "t", "w!way t = sqrt(2*9.8/62) = 0.562" },
  { "no-flight", "projectile v0=23 angle=38", "x",
    "w vx = 23/cos38 = 29.2\nw vy = 23 tan 38 = 18.0\nw!many x = vx t - 1/2 g t^2" },
  { "no-tension", "two-ropes m=23 angle1=32 angle2=51", "T1",
    "w T1 = T2\nw:sin-cos-swapped T1 sin32 = T2 sin51" },
  { "wrong-factor", "kinematics v0=95km/h v=0 dx=62", "a", "w!conversion u = 95/60 = 1.58 m/s" },
  { "driven-wheels", "grip mu_s=0.8 share=0.6 m=1200", "a_max",
    "c N = 0.6×1200×9.8 = 7056 N\nc F = 0.8N = 5645 N\nc a = 4.70\ndone" },
  { "follows-at-the-top", "free-fall v0=20", "y_max",
    "c t = u/g = 2.04\nw:sign H = u t + ½ g t²\nf H = 61.2 m" },
};

static KlTutor *
new_tutor (const Case *tried)
{
  const char *asked[] = { tried->asked, NULL };

  return strstr (tried->problem, " = ") != NULL
             ? kl_tutor_new_for_sheet (tried->problem, asked, (KlWording){ KL_NOTATION_DEFAULT }, NULL)
             : kl_test_new_tutor (tried->problem, tried->asked);
}

static gboolean
names_slip (const KlMarkedLine *line, const char *name)
{
  for (KlSlip slip = 0; slip < KL_N_SLIPS; slip++)
    if ((line->mistakes & KL_SLIP_BIT (slip)) != 0 && g_str_equal (kl_slip_get_name (slip), name))
      return TRUE;
  return FALSE;
}

static void
test_case (gconstpointer data)
{
  const Case *tried = data;
  g_autoptr (KlTutor) tutor = new_tutor (tried);
  g_auto (GStrv) rows = g_strsplit (tried->lines, "\n", -1);
  g_autoptr (GPtrArray) lines = g_ptr_array_new_null_terminated (8, NULL, TRUE);

  for (char **row = rows; *row != NULL && strchr (*row, ' ') != NULL; row++)
    {
      g_ptr_array_add (lines, strchr (*row, ' ') + 1);
      *strchr (*row, ' ') = '\0';
    }

  g_autoptr (KlMarkedWorking) working = kl_tutor_mark (tutor, (const char *const *) lines->pdata, NULL);
  for (guint i = 0; i < lines->len && rows[i] != NULL; i++)
    {
      const KlMarkedLine *line = kl_marked_working_get_line (working, i);

      if (kl_line_verdict_get_name (line->verdict)[0] != rows[i][0]
          || (rows[i][1] == ':' && !names_slip (line, rows[i] + 2))
          || (rows[i][1] == '!'
              && (line->mistakes != 0 || line->title == NULL
                  || !g_str_has_suffix (line->title, rows[i] + 2))))
        g_test_fail_printf ("“%s” should be %s, but is %s: %s", (char *) lines->pdata[i], rows[i],
                            kl_line_verdict_get_name (line->verdict), line->message);
      g_assert_true ((line->title != NULL) == (line->verdict == KL_LINE_WRONG));
    }
  if (rows[lines->len] != NULL)
    g_assert_cmpstr (working->is_done ? "done" : "open", ==, rows[lines->len]);
}

static void
append_faulty (const KlMath *math, GString *text)
{
  g_autofree char *own = (math->flags & KL_MATH_FAULTY) != 0 ? kl_math_to_text (math) : NULL;

  g_string_append (text, own ?: "");
  for (guint i = 0; own == NULL && math->parts != NULL && i < math->parts->len; i++)
    append_faulty (kl_math_get_part (math, i), text);
}

static void
test_faulty_part (void)
{
  static const char *const rows[][4] = {
    { SLOPE, "f = μk m g = 9.25 N", "f = μk m g = 9.25 N", "mg" },
    { SLOPE, "N = mg sin(theta)", "N = m g sin θ", "sin θ" },
    { SLOPE, "a = 0.50*(v*v)/dx = 5.00", "a = (0.50 v v)/Δx = 5.00", "5.00" },
    { BRAKING, "0 = v0 + 2 a dx", "0 = v0 + 2 a Δx", "v0" },
    { BRAKING, "t = 80/6.8", "t = 80/6.8", "80" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      g_autoptr (KlTutor) tutor = kl_test_new_tutor (rows[i][0], NULL);
      g_autoptr (KlMarkedWorking) working = kl_test_mark (tutor, rows[i][1]);
      g_autofree char *shown = kl_math_to_text (kl_marked_working_get_line (working, 0)->math);
      g_autoptr (GString) faulty = g_string_new (NULL);

      append_faulty (kl_marked_working_get_line (working, 0)->math, faulty);
      g_assert_cmpstr (shown, ==, rows[i][2]);
      g_assert_cmpstr (faulty->str, ==, rows[i][3]);
    }
}

static void
test_place (void)
{
  g_autoptr (KlTutor) tutor = kl_test_new_tutor (BRAKING, NULL);
  g_autoptr (KlMarkedWorking) working = kl_test_mark (tutor, "t = 3 +* 2\nt = v0/zz\n# a note");

  g_assert_cmpint (kl_marked_working_get_line (working, 0)->place, ==, 7);
  g_assert_nonnull (strstr (kl_marked_working_get_line (working, 0)->message, "character 8"));
  g_assert_cmpint (kl_marked_working_get_line (working, 1)->place, ==, 7);
  g_assert_cmpint (kl_marked_working_get_line (working, 2)->verdict, ==, KL_LINE_BLANK);
}

/* An edit above changes the verdicts below, as if the lines were marked afresh. */
static void
test_editing (void)
{
  g_autoptr (KlTutor) tutor = kl_test_new_tutor (SLOPE, "f");
  g_autoptr (KlMarkedWorking) before = kl_test_mark (tutor, "N = 57.8\nf = 9.25"),
                              after = kl_test_mark (tutor, "N = 48.5\nf = 9.25");

  g_assert_cmpuint (kl_marked_working_get_line (before, 1)->follows, ==, 1);
  g_assert_cmpfloat_with_epsilon (kl_marked_working_get_result (before, 0)->value, -9.25, 1e-9);
  g_assert_cmpuint (after->first_wrong, ==, 2);
}

/* A line that was cleared by a later one is wrong again without it. */
static void
test_rereading (void)
{
  g_autoptr (KlTutor) tutor = kl_test_new_tutor (SHOT, "x");
  g_autoptr (KlMarkedWorking) cleared = kl_test_mark (tutor, "t = 0.873\nT = 2t"),
                              alone = kl_test_mark (tutor, "t = 0.873");

  g_assert_cmpuint (cleared->first_wrong, ==, 0);
  g_assert_cmpuint (alone->first_wrong, ==, 1);
}

static void
test_own_pair (void)
{
  g_autoptr (KlTutor) tutor = kl_test_new_tutor ("pulley m=4 m2=2 angle=0 mu_k=0.2", "tension");
  g_autoptr (KlMarkedWorking) working = kl_test_mark (tutor, "2g - T = 2a\nT - 7.84 = 4a");
  g_autoptr (KlHint) hint = kl_tutor_new_hint (tutor, working, KL_HINT_STEP);

  g_assert_true (g_str_has_prefix (hint->text, "You have two equations"));
  g_assert_true (g_str_has_suffix (hint->line, "= 15.7 N"));
}

static void
test_limit (void)
{
  g_autoptr (KlTutor) tutor = kl_test_new_tutor (SLOPE, "v");
  g_autoptr (GString) text = g_string_new ("q0 = 1.5");
  g_autoptr (GError) error = NULL;

  for (int i = 1; i < KL_WORKING_MAX_LINES; i++)
    g_string_append_printf (text, "\nq%d = q%d*q%d/q%d", i, i - 1, i - 1, i - 1);

  g_autoptr (KlMarkedWorking) working = kl_test_mark (tutor, text->str);
  g_auto (GStrv) more = g_strsplit (g_string_append (text, "\nv = 4.39")->str, "\n", -1);
  g_assert_cmpint (kl_marked_working_get_line (working, KL_WORKING_MAX_LINES - 1)->verdict, ==,
                   KL_LINE_CORRECT);
  g_assert_null (kl_tutor_mark (tutor, (const char *const *) more, &error));
  g_assert_error (error, KL_ERROR, KL_ERROR_LIMIT);
}

static void
test_hint_levels (void)
{
  g_autoptr (KlTutor) tutor = kl_test_new_tutor (SLOPE, "v");
  g_autoptr (KlMarkedWorking) working = kl_test_mark (tutor, "N = 48.5 N");
  g_autoptr (KlHint) equation = kl_tutor_new_hint (tutor, working, KL_HINT_EQUATION),
                     step = kl_tutor_new_hint (tutor, working, KL_HINT_STEP);
  g_autofree char *shown = kl_math_to_text (equation->math);

  g_assert_cmpstr (shown, ==, "f = μk N");
  g_assert_true (g_str_has_suffix (step->line, "= 7.76 N"));

  g_autoptr (KlMarkedWorking) further = kl_test_mark (tutor, "h = 1.31 m\nm g h = ½ m v² + μk m g cos θ * d");
  g_autoptr (KlHint) own = kl_tutor_new_hint (tutor, further, KL_HINT_PRINCIPLE);
  g_assert_cmpstr (own->text, ==, "Line 2 has all that you need. Solve it for v.");

  g_autoptr (KlMarkedWorking) wrong = kl_test_mark (tutor, "N = m g");
  g_autoptr (KlHint) mend = kl_tutor_new_hint (tutor, wrong, KL_HINT_PRINCIPLE);
  g_assert_true (g_str_has_prefix (mend->text, "Mend line 1 first. Find N"));
}

int
main (int argc, char **argv)
{
  setlocale (LC_ALL, "");
  g_test_init (&argc, &argv, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *path = g_strconcat ("/tutor/lines/", cases[i].name, NULL);

      g_test_add_data_func (path, &cases[i], test_case);
    }
  g_test_add_func ("/tutor/faulty-part", test_faulty_part);
  g_test_add_func ("/tutor/place", test_place);
  g_test_add_func ("/tutor/editing", test_editing);
  g_test_add_func ("/tutor/rereading", test_rereading);
  g_test_add_func ("/tutor/own-pair", test_own_pair);
  g_test_add_func ("/tutor/limit", test_limit);
  g_test_add_func ("/tutor/hint-levels", test_hint_levels);
  return g_test_run ();
}
