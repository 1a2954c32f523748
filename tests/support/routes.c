#include "support/routes.h"

#include <stddef.h>

#define SUVAT "u=u,v0,v_0,vi,v₀ s=s,d,Δx,dx"
#define SLOPE "N=N,F_N,Fn,R f=f,Ff,f_k,F_r o=θ,theta µ=μ,μk,mu_k,mu"

const KlTestRoute kl_test_routes[] = {
  { "kinematics v0={u=5..15} a={a=1.2..3.5} t={t=3..9}", "dx", SUVAT,
    "v = $u <+~-> a t = {v=u+a*t} m/s\n"
    "$s = [($u + v)/2 * t|<½~>($u + v) t|<(v² - $u²)~(v - $u)²>/(2a)]\n"
    "$s = <0.5~2>*({u} + {v})*{t} = {s=(u+v)*t/2}[ m|]" },
  { "kinematics v0={w=50..110}km/h v=0 a=-{b=4..8}", "dx", SUVAT,
    "$u = {w}</~*>3.6 = {u=w/3.6} m/s\n"
    "a = {b}\n"
    "t = [$u/a|{u}/{b}] = {t=u/b} s\n"
    "$s = $u t <-~+> ½ a t²\n"
    "$s = {u}<^2~>/(2*{b}) = {s=u*u/2/b} m" },
  { "free-fall y0={h=15..60} y=0 v0={u=6..14}", "t", "u=u,v0,v_0 g=g,9.8,9.81",
    "t_up = $u/$g = {p=u/9.8} s\n"
    "H = {h} + {u}²/(<2*~>9.8) = {H=h+u*u/19.6} m\n"
    "t_down = <sqrt~>(2H/$g) = {q=sqrt(2*H/9.8)} s\n"
    "t = t_up <+~-> t_down = {t=p+q} s" },
  { "free-fall y0={h=15..60} y=0 v0={u=6..14}", "t", "u=u,v0 s=s,dy,Δy",
    "$u = -{u}, a = 9.8, $s = {h}\n"
    "v^2 = $u^2 <+ 2~+> a $s\n"
    "v = sqrt({u}^2 + 2*9.8*{h}) = {v=sqrt(u*u+19.6*h)}\n"
    "t = ({v} <+~-> {u})/9.8 = {t=(v+u)/9.8}" },
  { "free-fall y0={h=15..60} y=0 v0=0", "v", "h=h,y0,H",
    "m g $h = <½ ~>m v²\n"
    "v = <√~>(2 g $h) = {v=sqrt(19.6*h)} m/s[| down| (downward)]" },
  { "chase v1={u=14..30} v2=0 a2={a=2.2..3.8}", "x", "p=x1,s1,d1 q=x2,s2,d2",
    "$p = {u} t\n"
    "$q = <0.5*~>{a} t<^2~>\n"
    "$p = $q\n"
    "t = <2*~>{u}/{a} = {t=2*u/a} s\n"
    "x = {u}*{t} = {x=u*t} m" },
  { "varying x(t)={p=1.5..3.5}t^3-{q=2..6}t t={t=2.3..4}", "v", "",
    "v[|(t)| = dx/dt] = <3*~>{p}*t^2 - {q}\n"
    "a = <6~3>*{p}*t\n"
    "v = 3*{p}*{t}<^2~> - {q} = {v=3*p*t*t-q} m/s" },
  { "trip v0=0 a1={a=1.2..2.6} t1={p=5..9} a2=0 t2={q=11..20} a3=-{b=3.1..5} v3=0", "dx", "s=s,d,dx",
    "v = a t = {v=a*p} m/s\n"
    "$s1 = <½ × ~>{a} × {p}² = {i=a*p*p/2} m\n"
    "$s2 = v t = {j=v*q} m\n"
    "$s3 = {v}<²~>/(2 × {b}) = {k=v*v/2/b} m\n"
    "$s = $s1 + $s2< + $s3~> = {s=i+j+k} m" },
  { "projectile v0={u=12..30} angle={o=20..38}", "x", "u=v0,u,v x=vx,v0x,u_x y=vy0,v0y,v_y,uy R=R,x,range",
    "$x = $u <cos~sin> [θ|{o}|({o}°)] = {p=u*cos(o*D)} m/s\n"
    "$y = $u <sin~cos> [θ|{o}] = {q=u*sin(o*D)} m/s\n"
    "0 = $y t - <4.9~9.8> t²\n"
    "t = {q}/4.9 = {t=q/4.9} s\n"
    "$R = <{p}~{u}> × {t} = {x=p*t} m" },
  { "projectile v0={u=6..15} angle=0 y0={h=12..40}", "v", "h=h,y,y0,s",
    "$h = <1/2~> g t^2\n"
    "t = sqrt(2*{h}/9.8) = {t=sqrt(h/4.9)} s\n"
    "vy = g t = {w=9.8*t}\n"
    "v = <sqrt(vx^2 + vy^2)~vx + vy> = {v=sqrt(u*u+w*w)} m/s" },
  { "projectile v0 angle", "x", "u=v0,u",
    "t = <2 ~>$u sin θ/g\n"
    "x = $u t< cos θ~>\n"
    "x = [$u² sin(<2~>θ)/g|2 $u² sin θ cos θ</g~ g>]" },
  { "best-angle v0={u=8..14} y0={h=1.8..9}", "x", "h=h,y0",
    "v_end = sqrt(v0^2 + <2 ~>g $h) = {w=sqrt(u*u+19.6*h)} m/s\n"
    "tan θ = <v0/v_end~v_end/v0>\n"
    "R = v0 v_end/g = {x=u*w/9.8} m" },
  { "drag m={m=55..95} cd={c=0.7..1.2} area={A=0.5..0.9} rho=1.2", "v_terminal", "v=v,vt,v_t C=C,Cd,cd",
    "W = m< g~> = {W=m*9.8} N\n"
    "W = <½ ~>ρ $C A $v²\n"
    "$v = <√~>(2*{W}/(1.2*{c}*{A})) = {v=sqrt(2*W/1.2/c/A)} m/s" },
  { "incline m={m=2..9} angle={o=25..38} mu_k={k=0.12..0.3} dx=-{d=1.5..5}", "v", SLOPE " s=s,d,L",
    "$N = m g <cos~sin> $o = {N=m*9.8*cos(o*D)} N\n"
    "$f = $µ <$N~m g> = {f=k*N} N\n"
    "h = $s sin $o = {h=d*sin(o*D)} m\n"
    "m g h <-~+> $f $s = ½ m v²\n"
    "v = sqrt(2*({m}*9.8*{h} - {f}*{d})/{m}) = {v=sqrt(2*(m*9.8*h-f*d)/m)} m/s\n"
    "v = [-{v} m/s|{v} m/s down the slope]" },
  { "incline angle={o=15..35} mu_k={k=0.12..0.3} v0={u=4..9} v=0", "dx", SLOPE " " SUVAT,
    "$N = m g< cos $o~>\n"
    "m a = m g sin $o <+~-> $µ $N\n"
    "a = 9.8(sin {o} + {k} cos {o}) = {a=9.8*(sin(o*D)+k*cos(o*D))} m/s²\n"
    "$s = $u²/(<2~>a) = {s=u*u/2/a} m" },
  { "incline m={m=8..14} F={F=50..70} F_angle={o=22..38} mu_k={k=0.1..0.2}", "a", SLOPE " F=F,P,T",
    "$N <+~-> $F sin $o = m g\n"
    "$N = {N=m*9.8-F*sin(o*D)} N\n"
    "$F< cos $o~> - $µ $N = m a\n"
    "a = {a=(F*cos(o*D)-k*N)/m} m/s^2" },
  { "incline angle mu_k motion=down", "a", SLOPE,
    "$N = m g <cos~sin> $o\n"
    "$f = $µ $N\n"
    "ΣF = m g sin $o <- $f~+ $µ $N>\n"
    "a = [g(sin $o <-~+> $µ cos $o)|g sin $o - $µ g< cos $o~>]" },
  { "pulley m={m=3..6} m2={M=6.5..9} angle=0 mu_k={k=0.15..0.4}", "tension",
    "m=m,m1,m_1 T=T,F_T,tension µ=μ,μk",
    "F = m2 g< - $µ $m g~> = {F=(M-k*m)*9.8} N\n"
    "a = F/<($m + m2)~$m> = {a=F/(m+M)} m/s²\n"
    "$T = m2(g <-~+> a) = {T=M*(9.8-a)} N" },
  { "pulley m={m=2..4} m2={M=5..8} angle=90 mu_k=0", "a", "m=m,m1",
    "T - m2 g = m2 a\n"
    "<$m g - T~T - $m g> = $m a\n"
    "a = ({m} - {M})*9.8/({m} <+~-> {M}) = -{a=(M-m)*9.8/(m+M)}" },
  { "blocks m1={p=2..5} m2={q=5.5..9} F={F=50..80} mu_k={k=0.1..0.25}", "T1", "T=T,T1 µ=μ,μk",
    "M = m1 + m2 = {M=p+q} kg\n"
    "a = (F< - $µ M g~>)/M = {a=F/M-k*9.8} m/s²\n"
    "F - $T - $µ m1 g = <m1~m2> a\n"
    "$T = {q}*({a} + {k}*9.8) = {T=q*(a+k*9.8)} N" },
  { "stack m1={p=2..4} m2={q=5..9} mu_s={k=0.3..0.6}", "F_max", "µ=μ,μs F=F,F_max",
    "f = $µ <m1~m2> g = {f=k*p*9.8} N\n"
    "a = f/m1 = {a=f/p} m/s²\n"
    "$F = <(m1 + m2)~m2> a = {F=(p+q)*a} N" },
  { "grip mu_s={k=0.6..0.9} angle={o=8..15}", "a_max", "µ=μ,μs",
    "$µ m g cos θ <-~+> m g sin θ = m a\n"
    "a = 9.8*({k}*cos {o} - sin {o}) = {a=9.8*(k*cos(o*D)-sin(o*D))}" },
  { "spring-launch k={k=400..900} x={x=0.08..0.15} m={m=0.3..0.7} angle={o=15..35} mu_k={u=0.1..0.25}", "dx",
    "E=E,U,PE d=d,s,dx",
    "$E = <½ ~>k x² = {E=k*x*x/2} J\n"
    "$E = m g $d (sin θ <+~-> μ cos θ)\n"
    "$d = {d=E/(m*9.8*(sin(o*D)+u*cos(o*D)))} m" },
  { "forces m={m=2..6} F1={p=12..20} angle1=0 F2={q=6..11} angle2={o=50..75}", "a",
    "x=Fx,ΣFx,Rx y=Fy,ΣFy,Ry F=F,R,F_net",
    "$x = {p} + {q} <cos~sin> {o} = {x=p+q*cos(o*D)} N\n"
    "$y = {q} sin {o} = {y=q*sin(o*D)} N\n"
    "$F = <√($x² + $y²)~$x + $y> = {F=sqrt(x*x+y*y)} N\n"
    "a = $F</~*>m = {a=F/m} m/s²" },
  { "spring k={k=200..600} m={m=2.5..6} amplitude={A=0.05..0.2}", "v_max", "v=v,v_max A=A,x",
    "T = 2π √(<m/k~k/m>) = {T=2*pi*sqrt(m/k)} s\n"
    "f = <1/T~2π/T> = {f=1/T} Hz\n"
    "½ k $A<²~> = ½ m $v²\n"
    "$v = 2π*{f}*{A} = {v=2*pi*f*A} m/s" },
  { "bungee m={m=55..90} k={k=45..90} drop={h=15..30}", "x_max", "h=L,h x=x,x_max",
    "v = sqrt(2 g $h) = {v=sqrt(19.6*h)} m/s\n"
    "½ m v²< + m g $x~> = ½ k $x²\n"
    "$x = ({W=m*9.8} + sqrt({W}^2 + {k}*{m}*{v}^2))/{k} = {x=(W+sqrt(W*W+k*m*v*v))/k} m" },
  { "pendulum L={L=1.3..3}", "period", "L=L,l w=ω,w,omega",
    "$w = <sqrt~>(g/$L) = {w=sqrt(9.8/L)} rad/s\n"
    "T = <2π~1>/$w = {T=2*pi/w} s" },
  { "wire F={F=80..200} L={L=1.5..4} d={d=1.2..1.9}mm Y=200GPa", "dL", "Y=Y,E x=ΔL,dL,x",
    "A = π d²</4~> = {A=pi*d*d/4} mm²\n"
    "k = $Y A/L = {k=2e5*A/L} N/m\n"
    "$x = <F/k~k/F> = {x=1000*F/k} mm" },
  { "sag m={m=4..9} angle={o=8..25}", "tension", "W=W,Fg,w",
    "$W = {m}<*9.8~> = {W=m*9.8} N\n"
    "T <sin~cos> θ = $W</2~>\n"
    "T = {W}/(2 sin {o}) = {T=W/2/sin(o*D)} N" },
  { "two-ropes m={m=5..15} angle1={p=25..38} angle2={q=52..65}", "T1", "",
    "T1/<sin~cos>(90 + {q}) = m g/sin(180 - {p} - {q})\n"
    "T2 = T1 <cos~sin> {p}/cos {q}\n"
    "T1 = {m}*9.8*cos({q})/sin({p} + {q}) = {T=m*9.8*cos(q*D)/sin((p+q)*D)} N" },
  { NULL },
};
