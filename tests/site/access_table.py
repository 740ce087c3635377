"""What every route and socket answers to each kind of visitor.

A row is a method, a route's pattern, and one outcome for each of: owner, friend, stranger,
blocked player and cookieless visitor. The owner lets friends and those with the link watch, and has
founded a club that the friend is in. A form that names a player names the friend. The puzzle is
one of the owner's mistakes, and the call for help is about the open game.
Routes about a game have one row for each of four games:

    open       on a casual deal, under way        finished   on a casual deal, reviewed
    sealed     ranked, under way                  done       ranked, over, still sealed

An outcome is a status; `c` means that the reply shows cards, and `a` that it reveals the address
of the owner's game in hand to a request that did not name it.
A socket is accepted (101) or refused (403).
"""

GAME = "game/<game:public_id>"
RACE = "race/<game:public_id>"
CLUB = "club/<code:public_id>"
PUZZLE = "puzzles/<code:public_id>"
PLAYER = "player/<code:public_id>"

ROUTES = f"""
GET  {GAME}          open      200c  200c  200c  403   200c
GET  {GAME}          finished  200c  200c  200c  403   200c
GET  {GAME}          sealed    200c  200   200   403   200
GET  {GAME}          done      200c  200   200   403   200
POST {GAME}/move     open      409c  403   403   403   403
POST {GAME}/move     finished  409c  403   403   403   403
POST {GAME}/move     sealed    409c  403   403   403   403
POST {GAME}/move     done      409c  403   403   403   403
POST {GAME}/open     *         204   403   403   403   403
POST {GAME}/clock    *         200c  403   403   403   403
POST {GAME}/restart  open      302   403   403   403   403
POST {GAME}/restart  finished  302   403   403   403   403
POST {GAME}/restart  sealed    403   403   403   403   403
POST {GAME}/restart  done      302   403   403   403   403
GET  {GAME}/result   open      404   404   404   403   404
GET  {GAME}/result   finished  200   200   200   403   200
GET  {GAME}/result   sealed    404   404   404   403   404
GET  {GAME}/result   done      200   200   200   403   200
GET  {GAME}/record   finished  200   200   200   403   200
GET  {GAME}/record   others    403   403   403   403   403
POST {GAME}/hint     open      200   403   403   403   403
POST {GAME}/hint     others    403   403   403   403   403
POST {GAME}/outlook  open      200   403   403   403   403
POST {GAME}/outlook  others    403   403   403   403   403
POST {GAME}/coach    open      200   403   403   403   403
POST {GAME}/coach    others    403   403   403   403   403
POST {GAME}/chance   open      204   403   403   403   403
POST {GAME}/chance   others    403   403   403   403   403
POST {GAME}/review   finished  200   200   200   403   403
POST {GAME}/review   done      200   403   403   403   403
POST {GAME}/review   others    403   403   403   403   403
GET  {GAME}/review   finished  200   200   200   403   200
GET  {GAME}/review   done      200   403   403   403   403
GET  {GAME}/review   others    403   403   403   403   403
POST {GAME}/retry    done      404   403   403   403   403
POST {GAME}/retry    finished  302   302   302   403   403
POST {GAME}/retry    others    403   403   403   403   403
GET  {GAME}/win      done      404   403   403   403   403
GET  {GAME}/win      finished  200c  200c  200c  403   200c
GET  {GAME}/win      others    403   403   403   403   403
GET  {GAME}/rating   *         404   404   404   403   404
POST {GAME}/cheer    *         204   204   204   403   403
POST {GAME}/suggest  open      403   409c  403   403   403
POST {GAME}/suggest  finished  403   409c  403   403   403
POST {GAME}/suggest  others    403   403   403   403   403
GET  {GAME}/suggestions  open      200   200   403   403   403
GET  {GAME}/suggestions  finished  200   200   403   403   403
GET  {GAME}/suggestions  others    403   403   403   403   403
POST {GAME}/suggestions  open      200   403   403   403   403
POST {GAME}/suggestions  others    403   403   403   403   403
GET  {GAME}/ask      open      200   403   403   403   403
GET  {GAME}/ask      others    403   403   403   403   403
POST {GAME}/ask      open      302   403   403   403   403
POST {GAME}/ask      others    403   403   403   403   403
GET  {GAME}/beat     finished  200   200   200   403   200
GET  {GAME}/beat     others    403   403   403   403   403
POST {GAME}/beat     finished  302   302   302   403   403
POST {GAME}/beat     others    403   403   403   403   403
WS   ws/{GAME}       open      101c  101c  101c  403   101c
WS   ws/{GAME}       finished  101ca 101ca 101c  403   101c
WS   ws/{GAME}       others    101ca 403   403   403   403
WS   ws/{GAME}/progress  open    101   101   101   403   101
WS   ws/{GAME}/progress  others  101a  101a  101   403   101
WS   ws/{GAME}/next  open      101   101   101   403   101
WS   ws/{GAME}/next  others    101a  101a  101   403   101
WS   ws/{GAME}/crowd *         101   403   403   403   403
WS   ws/{GAME}/suggestions  open      101   101   403   403   403
WS   ws/{GAME}/suggestions  finished  101   101   403   403   403
WS   ws/{GAME}/suggestions  others    403   403   403   403   403
GET  help/<code:code>        -  302a  302a  200   403   200
POST help/<code:code>        -  302a  302a  302a  403   403

GET  {PLAYER}                -  200a  200a  200   403   200
GET  {PLAYER}/part           -  200   200   200   403   200
GET  {PLAYER}/block          -  200   200   200   403   200
POST {PLAYER}/part           -  400   302   302   302   403
POST {PLAYER}/block          -  400   302   302   302   403
POST {PLAYER}/unblock        -  400   302   302   302   403
GET  invite/<code:code>      -  200   200   200   404   200
POST invite/<code:code>      -  403   302   302   404   403
GET  friends                 -  200   200a  200   200   200
GET  friends/link            -  200   200   200   200   200
POST friends/link            -  302   302   302   302   403
WS   ws/friends              -  101   101a  101   101   403
GET  games                   -  200a  200   200   200   200
GET  live                    -  200c  200ca 200c  200c  200c
GET  live/computer           -  200c  200c  200c  200c  200c
WS   ws/playing              -  101   101a  101   101   403
WS   ws/live                 -  101c  101ca 101c  101c  101c

GET  rated                   -  200   200   200   200   200
POST rated                   -  302   302   302   302   403

GET  race                    -  200   200a  200   200   200
POST race                    -  302   302   302   302   403
GET  {RACE}                  -  200   200   200   200   200
GET  {RACE}/screen           -  200   200   200   200   200
GET  {RACE}/screen/replay    -  404   404   404   404   404
POST {RACE}/join             -  302   302   302   403   403
POST {RACE}/leave            -  302   302   302   302   403
POST {RACE}/cards            -  302   403   403   403   403
POST {RACE}/rematch          -  403   403   403   403   403
POST {RACE}/start            -  302   403   403   403   403
GET  {RACE}/end              -  302   403   403   403   403
POST {RACE}/end              -  302   403   403   403   403
GET  {RACE}/players          -  200   403   403   403   403
GET  {RACE}/remove           -  302   403   403   403   403
POST {RACE}/remove           -  302   403   403   403   403
GET  {RACE}/hand-over        -  302   403   403   403   403
POST {RACE}/hand-over        -  302   403   403   403   403
POST {RACE}/take-over        -  302   403   403   403   403
GET  {RACE}/hour             -  200   403   403   403   403
POST {RACE}/hour             -  302   403   403   403   403
GET  {RACE}/calendar.ics     -  404   404   404   404   404
GET  race/night              -  200   200   200   200   200
POST {RACE}/computer         -  302   403   403   403   403
POST {RACE}/wait             -  204   204   204   204   403
POST {RACE}/invite           -  302   403   403   403   403
POST race/invite             -  302   403   403   403   403
POST race/now                -  302   302   302   302   403
POST race/computer           -  302   302   302   302   403
WS   ws/races                -  101   101   101   101   403
WS   ws/{RACE}               -  101   101   101   101   101
WS   ws/{RACE}/all           -  101   101   101   101   101
WS   ws/{RACE}/screen        -  101   101   101   101   101
WS   ws/{RACE}/rivals        -  101   101   101   101   101

GET  club                    -  200   200   200   200   200
POST club                    -  302   302   302   302   403
GET  club/join/<code:code>   -  302   302   200   404   200
POST club/join/<code:code>   -  302   302   302   404   403
GET  {CLUB}                  -  200   200a  404   404   404
GET  {CLUB}/members          -  200   200   404   404   404
POST {CLUB}/members          -  302   403   404   404   403
GET  {CLUB}/link             -  200   403   404   404   404
GET  {CLUB}/remove           -  404   403   404   404   404
GET  {CLUB}/hand-over        -  404   403   404   404   404
POST {CLUB}/link             -  302   403   404   404   403
POST {CLUB}/remove           -  302   403   404   404   403
POST {CLUB}/hand-over        -  302   403   404   404   403
GET  {CLUB}/place            -  200   403   404   404   404
POST {CLUB}/place            -  400   403   404   404   403
GET  {CLUB}/night            -  200   403   404   404   404
POST {CLUB}/night            -  400   403   404   404   403
POST {CLUB}/race             -  302   302   404   404   403
POST {CLUB}/leave            -  302   302   302   302   403
WS   ws/{CLUB}               -  101   101a  403   403   403
WS   ws/{CLUB}/all           -  101   101a  403   403   403
POST notices/close           -  400   400   400   400   403
GET  notifications           -  200   200   200   200   200
POST notifications           -  400   400   400   400   403
GET  notifications/key       -  200   200   200   200   200
WS   ws/notices              -  101   101   101   101   403

GET  daily                            -  200   200a  200   200   200
GET  daily/<variant:variant>          -  200   200a  200   200   200
GET  daily/<variant:variant>/<day>    -  200   200a  200   200   200
POST daily/<variant:variant>/start    -  302   302   302   302   403
POST daily/<variant:variant>/give-up  -  403   302   302   302   403
POST daily/<variant:variant>/<day>/practise  -  403  403  403  403  403
GET  daily/<variant:variant>/<day>/par       -  403  403  403  403  403
WS   ws/daily                         -  101   101   101   101   101

GET  account                          -  200   200   200   200   200
GET  account/register                 -  200   200   200   200   200
POST account/register                 -  400   400   400   400   403
GET  account/sign-in                  -  200   200   200   200   200
POST account/sign-in                  -  400   400   400   400   403
POST account/sign-out                 -  403   403   403   403   403
GET  account/password                 -  403   403   403   403   403
GET  account/email                    -  403   403   403   403   403
GET  account/reset                    -  404   404   404   404   404
GET  account/reset/<uidb64>/<token>   -  200   200   200   200   200
GET  account/transfer                 -  302   302   302   302   302
POST account/transfer                 -  302   302   302   302   403
GET  account/key                      -  302   302   302   302   302
POST account/key                      -  302   302   302   302   403
GET  account/transfer/<token>         -  404   404   404   404   404
POST account/devices                  -  400   400   400   400   403
GET  account/export                   -  200a  200   200   200   403
POST account/delete                   -  400   400   400   400   403
POST me/audience                      -  400   400   400   400   403
POST me/language                      -  302   302   302   302   403
POST me/name                          -  200   200   200   200   403
POST me/preferences                   -  204   204   204   204   403
GET  feedback                         -  200   200   200   200   200
POST feedback                         -  400   400   400   400   403
GET  admin                            -  302   302   302   302   302
GET  admin/                           -  302   302   302   302   302

GET  (root)                                  -  200ca 200ca 200c  200c  200c
GET  new                                     -  302   302   302   302   302
GET  deal                                    -  400   400   400   400   400
GET  <variant:variant>                       -  302   302   302   302   302
GET  <variant:variant>/<number>              -  200c  200ca 200c  200c  200c
GET  <variant:variant>/<number>/preview.jpg  -  200   200   200   200   200
GET  <path:path>/qr.svg                      -  200   200   200   200   200
GET  solve                                   -  200   200   200   200   200
POST solve                                   -  400   400   400   400   403
POST solve/play                              -  400   400   400   400   403
GET  accuracy                                -  400   400   400   400   400
POST accuracy                                -  400   400   400   400   403
POST milestones/review                       -  204   204   204   204   403
GET  puzzles                                 -  200   200   200   200   200
POST puzzles/next                            -  400   400   400   400   403
GET  {PUZZLE}                                -  200c  404   404   404   404
POST {PUZZLE}/move                           -  409c  404   404   404   403
POST {PUZZLE}/verdict                        -  200   404   404   404   403
POST {PUZZLE}/again                          -  302   404   404   404   403
GET  learn                                   -  200c  200c  200c  200c  200c
POST learn/move                              -  422c  422c  422c  422c  403
GET  rules                                   -  200c  200c  200c  200c  200c
GET  rules/<variant:variant>                 -  200c  200c  200c  200c  200c
GET  manifest.webmanifest                    -  200   200   200   200   200
GET  words/<slug:release>/<slug:language>.js -  404   404   404   404   404
GET  offline                                 -  200   200   200   200   200
GET  offline/deals                           -  200   200   200   200   200
GET  offline/no-connection                   -  200   200   200   200   200
GET  worker.js                               -  200   200   200   200   200
GET  favicon.ico                             -  302   302   302   302   302
GET  sitemap.xml                             -  200   200   200   200   200
GET  about                                   -  200   200   200   200   200
GET  privacy                                 -  200   200   200   200   200
GET  settings                                -  200   200   200   200   200
GET  robots.txt                              -  200   200   200   200   200
GET  healthz                                 -  200   200   200   200   200
WS   (root)                                  -  403   403   403   403   403
"""
