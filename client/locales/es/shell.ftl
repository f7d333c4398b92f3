languageName = Español

errors-offline = El servidor no responde. Inténtalo de nuevo en un momento.
errors-sign_in = Tu sesión en este sitio ha terminado. Vuelve a iniciar sesión.
errors-malformed = El servidor no ha podido leer eso. Prueba a recargar la página.
errors-unknown_type = El servidor no conoce esa petición. Prueba a recargar la página.
errors-too_large = Es demasiado largo para enviarlo.
errors-too_fast = Vas demasiado rápido. Espera un momento e inténtalo de nuevo.
errors-unknown_rules = Esta partida sigue unas reglas que este servidor no conoce (versión { $subject }).
errors-not_found = No hay ninguna página en esta dirección.
errors-method_not_allowed = El servidor no acepta esa petición. Prueba a recargar la página.
errors-bad_token = Este dispositivo ya no está vinculado a su perfil, así que no se ha hecho nada.
errors-bad_name = Un nombre necesita de 1 a 24 caracteres, y al menos uno debe ser visible.
errors-hello_first = La conexión no estaba lista. Inténtalo de nuevo.
errors-unknown_room = Ninguna sala tiene este código. Revísalo o pide el enlace otra vez.
errors-unknown_game = Este servidor no tiene ese juego.
errors-unknown_option = Este juego no tiene esa opción. ({ $subject })
errors-bad_option = Una opción tiene un valor que el juego no admite. ({ $subject })
errors-unknown_seat = Este juego no tiene ese asiento.
errors-seat_taken = Alguien acaba de ocupar ese asiento.
errors-not_seated = Solo pueden hacerlo quienes juegan.
errors-not_started = La partida aún no ha empezado.
errors-already_started = La partida ya ha empezado.
errors-not_finished = La partida aún no ha terminado.
errors-game_over = La partida ha terminado.
errors-not_your_turn = No es tu turno.
errors-illegal_action = Las reglas no permiten eso ahora.
errors-stale = La partida ya había avanzado. Así está ahora.
errors-future_day = El reto de ese día aún no ha salido.
errors-daily_is_private = Las partidas del reto de hoy son privadas hasta que acabe el día.
errors-host_only = Solo puede hacerlo quien creó la sala.
errors-no_bots = La máquina no juega a este juego.
errors-not_a_replay = Ese archivo no es una repetición de Tablée.
errors-newer_replay = Esa repetición es de otra versión de Tablée.
errors-damaged_replay = Esa repetición está dañada o incompleta. Prueba a guardarla otra vez.
errors-room_locked = Esta sala está cerrada. Pide que la abran e inténtalo de nuevo.
errors-removed = Quien creó la sala ha decidido seguir sin ti.
errors-no_spectators = En esta sala prefieren jugar sin público.
errors-room_full = En esta sala no cabe nadie más.
errors-room_worn_out = En esta sala no caben más partidas. Abre una nueva.
errors-unknown_member = Esa persona ya no está en la sala.
errors-not_a_spectator = Solo se puede echar a quien está mirando.
errors-no_draw = Aquí no hay nadie con quien acordar un empate.
errors-nothing_to_claim = Puedes reclamar la victoria si tu rival lleva un minuto ausente, en una partida con reloj o en la mesa de un club.
errors-bad_chat = Un mensaje necesita de 1 a 300 caracteres visibles.
errors-chat_full = El chat de esta sala está lleno.
errors-too_many_links = Tienes demasiados dispositivos y enlaces. Quita alguno en Ajustes.
errors-too_many_sockets = Hay demasiadas conexiones abiertas. Cierra una pestaña e inténtalo de nuevo.
errors-too_many_rooms = El servidor no admite más salas por ahora.
errors-bad_key = Este servidor pide su clave para crear una sala. Pídesela a quien lo administra.
errors-bad_origin = Esta página no viene de la dirección del servidor.
errors-store_failed = El servidor no ha podido guardarlo, así que nada ha cambiado. Inténtalo de nuevo.
errors-unavailable = El servidor está ocupado. Inténtalo de nuevo en un momento.
errors-computer_failed = La máquina no ha podido calcularlo. Lo está intentando de nuevo.
errors-opponent_deleted = Tu rival ha borrado sus datos y no puede volver a jugar.
errors-unknown_pairing = Ese código es incorrecto o ha caducado. Compruébalo en el otro navegador.
errors-not_your_seat = Ese código pide un asiento que no es el tuyo.
errors-unknown_link = Ese enlace o código es incorrecto o demasiado antiguo. Crea otro en tu otro dispositivo.
errors-link_used = Ese enlace ya se ha usado y solo sirve una vez. Si no fuiste tú, quita el dispositivo en Ajustes.
errors-link_lapsed = Ese enlace ha caducado. Crea otro en tu otro dispositivo.
errors-link_revoked = Ese enlace ha sido anulado. Crea otro en tu otro dispositivo.
errors-too_many_players = En este dispositivo no caben más perfiles. Quita uno primero.
errors-private_server = Este servidor es privado. Abre una invitación o escribe su clave en la página de inicio.
errors-socket_blocked = El servidor responde, pero su conexión en directo no llega. Avisa a quien lo administra: el proxy que tiene delante debe dejar pasar la cabecera Upgrade.
errors-name_removed = Quien administra este servidor ha retirado ese nombre. Elige otro.
errors-no_push = Este servidor no envía avisos.
errors-unknown_push_service = Este servidor no conoce el servicio de avisos de este navegador. Quien lo administra puede permitirlo.
errors-bad_push_keys = Este navegador ha dado claves que el servidor no puede usar para los avisos.
errors-too_many_subscriptions = Tienes avisos en demasiados dispositivos. Desactiva alguno o quita un dispositivo.
errors-unknown_opponent = Esa persona ya no está entre tus rivales.
errors-challenge_blocked = Esa persona no acepta tus desafíos.
errors-too_many_challenges = Esa persona aún no ha respondido a tus otros desafíos.
errors-seat_kept = Ese asiento está reservado para quien recibió el desafío.
errors-unknown_club = Ningún club tiene este código. Puede que lo hayan eliminado.
errors-not_in_club = Esto es de un club. Pide el enlace del club a uno de sus miembros.
errors-removed_from_club = La organización te ha quitado de este club.
errors-club_locked = Este club está cerrado. Pide a la organización que lo abra e inténtalo de nuevo.
errors-club_full = En este club no cabe nadie más.
errors-bad_club_name = El nombre de un club necesita de 1 a 40 caracteres, y al menos uno debe ser visible.
errors-organiser_only = Solo puede hacerlo la organización.
errors-last_organiser = Un club necesita a alguien que lo organice. Nombra antes a otra persona o elimina el club.
errors-too_many_clubs = No puedes estar en más clubes. Sal de uno primero.
errors-too_few_members = Hacen falta al menos dos miembros distintos.
errors-too_many_tables = Este club tiene demasiadas mesas. En sus ajustes, termina la velada y anula las partidas en curso.
errors-still_playing = Una de esas dos personas sigue jugando. Pon antes un resultado a esa partida.
errors-unknown_projector = Este enlace del proyector es incorrecto o ha sido anulado. Pide otro a la organización.
errors-chat_is_off = Este club ha desactivado el chat.
errors-run_by_club = Esta mesa es de un club, así que eso se hace desde la página del club.
errors-challenge_withdrawn = Ese desafío se ha retirado.

guestTab = Segundo perfil
menu = Menú
settings = Ajustes
rules = Reglas
print = Imprimir las reglas
save = Guardar
cancel = Cancelar
close = Cerrar
loading = Preparando la mesa…
loadFailed = No se ha podido cargar el juego.
retry = Reintentar
reload = Recargar la página
reconnecting = Reconectando… Tu partida está a salvo.
reconnectingOnTheClock = Reconectando… Puede que tu reloj esté corriendo.
signIn = Tu sesión ha terminado. Vuelve a iniciar sesión
about = Acerca de este servidor

server-privateTitle = Este servidor es privado.
server-privateDetail = Para jugar aquí, abre una invitación de alguien que ya juegue.
server-enterKey = Tengo la clave
server-untrustedProxy = Para quien administra este servidor: su proxy no es de confianza, así que todos los visitantes comparten los mismos límites. Configura --trusted-proxy.

yourName = Tu nombre
nameLimit = hasta 24 caracteres
namePlaceholder = O nos inventamos uno

home-headline = Toma asiento.
home-tagline = Juegos de mesa con amigos, con un solo enlace. Sin cuenta y sin instalar nada.
home-games = Juegos
home-players =
    { $count ->
        [one] { $count } jugador
       *[other] { $count } jugadores
    }
home-playerRange = { $least }–{ $most } jugadores
home-minutes = { $count } min
home-age = Desde { $years } años
home-create = Crear una sala privada
home-nothingWaits = Nada por ahora.
home-retry = Segundo intento
home-today-title = Hoy
home-today-play = Sin jugar
home-today-resume = En curso
home-today-unlisted = Jugado, sin clasificar
home-invited = ¿Te han invitado?
home-codeOrLink = Código o enlace de la sala
home-join = Entrar
home-notACode = Un código tiene 12 letras y números. También puedes pegar el enlace entero.
home-myGames = Mis partidas
home-waitingForYou = Te esperan
home-showMore = Ver más
home-rankedDaily = Reto del día, puntúa
home-dailyPractice = Reto del día, práctica
home-listFailed = No se han podido cargar tus partidas.
home-listStale = Puede que esta lista no esté al día.
home-openRooms = Mesas abiertas
home-showAll = Ver las { $count }
home-openReplay = Abrir una repetición
home-roomStatus-challenge = Responder
home-roomStatus-rematch = ¿Revancha?
home-roomStatus-rematchAsked = Revancha pedida
home-roomStatus-chat = Mensaje nuevo
home-roomStatus-challengeSent = Desafío enviado
home-roomStatus-declined = Rechazado
home-roomStatus-theirTurn = Turno del rival
home-roomStatus-underWay = En curso
home-roomStatus-won = Ganada
home-roomStatus-lost = Perdida
home-roomStatus-drawn = Empate
home-roomStatus-over = Terminada
home-against = con { $names }
home-solo = en solitario
home-nobodyYet = esperando a alguien

opponents-title = Rivales
opponents-failed = No se han podido cargar tus rivales.
opponents-record =
    { $draws ->
        [0] Victorias: { $wins }, derrotas: { $losses }
       *[other] Victorias: { $wins }, derrotas: { $losses }, empates: { $draws }
    }
opponents-playAgain = Jugar otra vez
opponents-block = Bloquear
opponents-blockQuestion = ¿Bloquear a { $name }?
opponents-blockWarning = Sus desafíos se rechazan y no podrá enviarte más. Las partidas empezadas siguen. Puedes quitar el bloqueo en Rivales.
opponents-blocked = Con bloqueo
opponents-unblock = Desbloquear

challenge-seeRules = Ver sus reglas
challenge-challengesYou = { $name } te desafía
challenge-yourSide = Tu bando: { $seat }. La partida empieza cuando aceptes.
challenge-waitingFor = Esperando a { $name }
challenge-sent = Tu desafío aparece en su página de inicio y sigue ahí aunque te vayas. También puedes enviarle el enlace.
challenge-keptFor = Reservado para { $name }
challenge-withdraw = Retirar el desafío
challenge-declined = { $name } ha dicho que no. Puedes invitar a otra persona.

preview-invite = { $host } te invita a jugar a { $game }
preview-watch = Mira cómo { $host } juega a { $game }

alerts-turn-title = Te toca
alerts-turn-body = { $name } ha jugado en { $game }.
alerts-sat-title = { $name } se ha sentado
alerts-sat-body = Ven a jugar a { $game }.
alerts-started-title = Empieza la partida
alerts-started-body = Juegas a { $game } con { $name }.
alerts-rematch-title = ¿Revancha?
alerts-rematch-body = { $name } quiere volver a jugar contigo.
alerts-challenge-title = { $name } te desafía
alerts-challenge-body = Tienes un asiento reservado en { $game }.
alerts-declined-title = Otra vez será
alerts-declined-body = { $name } ha rechazado tu desafío.
alerts-low_time-title = Se te acaba el tiempo
alerts-low_time-body = Juega tu turno en { $game } antes de que se agote.
alerts-won-title = Has ganado
alerts-won-body = Tu partida de { $game } ha terminado.
alerts-lost-title = Has perdido
alerts-lost-body = Tu partida de { $game } ha terminado.
alerts-drawn-title = Empate
alerts-drawn-body = Tu partida de { $game } ha terminado.
alerts-abandoned-title = Partida abandonada
alerts-abandoned-body = Hace mucho que nadie juega tu partida de { $game }.

push-legend = Avisos
push-name = Avisarme con la página cerrada
push-hint = Cuando te toca, alguien se sienta o te desafía, queda poco tiempo o acaba una partida.
push-hintFor = Para las partidas de { $name }. Cada perfil elige por su cuenta.
push-privacy = Los avisos pasan, cifrados, por el servicio del fabricante de tu navegador.
push-offerWaiting = ¿Te aviso cuando alguien se siente?
push-offerChallenge = ¿Te aviso cuando respondan a tu desafío?
push-offerTurns = ¿Te aviso en tu turno?
push-offerDetail = El aviso llega aunque cierres esta página.
push-accept = Avísame
push-decline = No, gracias
push-turningOn = Activando los avisos…
push-failed = Los avisos están desactivados
push-inSettings = Puedes activarlos más tarde en Ajustes.
push-turnedOn = Los avisos están activados. Puedes cerrar esta página.
push-obstacles-server = Este servidor no envía avisos.
push-obstacles-insecure = Los avisos necesitan HTTPS, y este servidor solo usa HTTP.
push-obstacles-install = En un iPhone o iPad, solo la app instalada recibe avisos. En Safari, toca Compartir y luego «Añadir a pantalla de inicio».
push-obstacles-browser = Este navegador no puede recibir avisos. Abre Tablée en tu navegador habitual.
push-obstacles-denied = El navegador no ha permitido los avisos. Puedes permitirlos en sus ajustes para este sitio.
push-obstacles-service = El navegador no ha podido conectar con su servicio de avisos. Puede que esté desactivado en sus ajustes.

workshop = El taller

handicap-label = Ventaja: ¿quién recibe ayuda?
handicap-mark = Con ventaja
handicap-even = Nadie. Se juega sin ventaja.
handicap-me = Yo
handicap-friend = Mi rival
handicap-robot = El robot
handicap-steps =
    { $steps ->
        [one] { $steps } nivel de ayuda.
       *[other] { $steps } niveles de ayuda.
    }
handicap-value =
    { $steps ->
        [one] { $name }: { $steps } nivel de ayuda
       *[other] { $name }: { $steps } niveles de ayuda
    }

create-side = Tu bando
create-random = Al azar
create-randomDescription = La suerte elige tu bando.
create-more = Más opciones
create-submit = Crear la sala

waiting-inviteHeadline = Invita a alguien
waiting-joinHeadline = Hay un asiento para ti
waiting-startsWhenFull = La partida empieza en cuanto se ocupen los dos asientos.
waiting-awaitedBy = { $name } te espera. Tu bando: { $seat }.
waiting-freeSeat = Asiento libre
waiting-sit = Sentarme y jugar
waiting-sitAs = Sentarme: { $seat }
waiting-swap = Cambiar a este asiento
waiting-stand = Dejar mi asiento
waiting-link = Enlace de invitación
waiting-share-label = Enviar la invitación
waiting-share-message = ¡Ven a jugar conmigo! Tu asiento te espera:
waiting-copy = Copiar
waiting-copied = Copiado
waiting-copyByHand = El enlace está seleccionado: cópialo desde ahí.
waiting-code = Código de la sala
waiting-qr = Código QR del enlace de invitación
waiting-scan = Escanéalo con un teléfono o escribe el código en la página de inicio.
waiting-typeCode = Se puede escribir en la página de inicio.
waiting-reach-computer = Este enlace solo funciona en este dispositivo.
waiting-reach-network = Este enlace solo funciona en esta red, por ejemplo con el mismo wifi.
waiting-reach-anywhere = Este enlace funciona desde cualquier lugar.
waiting-toShare = Para jugar con alguien de otro lugar, inicia el servidor así:
waiting-tunnel-connecting = Se está preparando un enlace que funciona desde cualquier lugar. Aparecerá aquí.
waiting-tunnel-not_installed = Para llegar más lejos, el servidor necesita cloudflared. Instálalo y este enlace cambiará.
waiting-tunnel-unreachable = El túnel no consigue conectarse. Revisa la conexión a internet del servidor. Lo sigue intentando.
waiting-tunnel-stopped = El túnel se ha detenido y se está reiniciando. El registro del servidor dice por qué.
waiting-alone = Pruébalo a solas: abre otra pestaña con otro perfil

room-you = tú
room-away = ausente
room-present = aquí
room-reconnecting = conectando
room-wins = Partidas ganadas: { $count }
room-draws =
    { $count ->
        [one] { $count } empate
       *[other] { $count } empates
    }
room-turnIn = Te toca en { $game }.
room-watching = Público:
room-yourTurn = Te toca
room-resign = Rendirse
room-resignQuestion = ¿Quieres rendirte?
room-resignWarning = Tu rival gana al instante. Después puedes pedir la revancha.
room-twoInARow = Van dos victorias seguidas.
room-rematchWithStep = Revancha con un nivel de ayuda para { $name }
room-stepOffered = { $name } quiere la revancha, con un nivel de ayuda para { $helped }.
room-offerDraw = Ofrecer un empate
room-drawOffered = Has ofrecido un empate.
room-drawOfferedBy = ¿Empate?
room-drawRefused = No hay empate: el juego sigue.
room-accept = Aceptar
room-decline = Rechazar
room-withdraw = Retirar
room-opponentAbsent = Tu rival no está en la mesa.
room-noResult = Sin resultado
room-opponentLeft = Tu rival se ha ido.
room-claimIn = Podrás reclamar la victoria en { $time }.
room-claim = Reclamar la victoria
room-keepPlaying = Seguir jugando
room-rematch = Revancha en el otro bando
room-acceptRematch = Aceptar la revancha
room-rematchOffered = { $name } quiere la revancha.
room-gameOffered = { $name } propone jugar a { $game }.
room-otherRematch = Otras formas de volver a jugar
room-moveTo = Cambiar a { $game }
room-replay = Ver la repetición
room-replays = Repeticiones
room-gameNumber = Partida { $number }
room-rematchAsked = Esperando a tu rival…
room-notArrived = aún no está
room-awaited = { $name } aún no ha visto la partida.
room-clocksWait = Los relojes esperan.
room-understood = Entendido
room-noRematch = Por ahora no hay revancha.
room-formerPlayer = Antiguo jugador
room-leftForGood = La otra persona se ha ido y ha borrado sus datos.
room-nobodyToRematch = Ya no queda nadie para una revancha.
room-spectator = público
room-hasLeft = se ha ido y puede volver
room-seatFreed = Quien creó la sala ha liberado tu asiento antes de empezar. Puedes volver a sentarte.
room-notSentYet = sin enviar
room-clockUnknown = Reloj, tal como estaba al perderse la conexión

endings-resigned = { $name } se ha rendido.
endings-agreed = Se ha acordado un empate.
endings-out_of_time = { $name } se ha quedado sin tiempo.
endings-left = { $name } ha dejado la partida.
endings-abandoned = La partida quedó abandonada.
endings-awarded = La organización ha decidido el resultado.
endings-voided = La organización ha anulado la partida. No cuenta para nadie.

bot-play = Contra la máquina
bot-level = Nivel
bot-choose = Elegir nivel y bando
bot-chooseHint = Para las partidas contra la máquina.
bot-start = Jugar
bot-add = Sentar a un robot
bot-tryLevel = Siguiente: { $level }
bot-levels-easy = Fácil
bot-levels-medium = Medio
bot-levels-hard = Difícil
bot-names-easy = Robot (fácil)
bot-names-medium = Robot (medio)
bot-names-hard = Robot (difícil)

solo-resign = Rendirse
solo-resignQuestion = ¿Quieres rendirte?
solo-resignWarning = La partida termina aquí. Después puedes empezar otra.
solo-again = Jugar otra vez
solo-practise = Otra vez, sin puntuar

daily-leaderboard = Clasificación del día
daily-noPeeking = ¡No vale mirar!
daily-whyPrivate = Es la partida de otra persona en el reto de hoy. Se podrá ver cuando acabe el día. Mientras tanto, ¿por qué no lo intentas tú?
daily-play = Jugar al { $game } de hoy
daily-title = { $game } del día
daily-place = Puesto { $rank } de { $players }
daily-medals = Bronce con { $bronze }, plata con { $silver } y oro con los { $gold } del robot.
daily-rank = Pos.
daily-player = Nombre
daily-nobodyYet = Aún no hay nadie. El primer puesto está libre.
daily-nobody = Ese día no se clasificó nadie.
daily-today = Hoy
daily-backToToday = Volver a hoy
daily-dayBefore = El día anterior
daily-dayAfter = El día siguiente
daily-next = Próximo reto en { $time }
daily-playRanked = Jugar el reto de hoy
daily-practise = Jugarlo otra vez, sin puntuar
daily-playPast = Jugar este día, sin puntuar
daily-unfinished = Tu partida puntuable no ha terminado.
daily-resume = Seguir mi partida puntuable
daily-record = Tus marcas
daily-streak = Racha de días
daily-daysPlayed = Días jugados
daily-bestDaily = Mejor día
daily-best = Mejor partida
daily-ranked = Puntúa
daily-practice = Práctica
daily-isRanked = Esta es tu partida puntuable.
daily-isPractice = Esta partida es de práctica: no puntúa.
daily-stoppedByHelp = Tu partida dejó de puntuar cuando pediste una pista o abriste este reto en otra partida.
daily-stoppedAtMidnight = El día de este reto ya pasó, así que lo que juegues ahora no puntúa.
daily-yourRanked = Tu partida puntuable:
daily-listAs = Mi nombre en la lista
daily-save = Guardar
daily-share = Copiar mi resultado
daily-shared = Tu resultado, sin desvelar nada
daily-copyByHand = El texto está seleccionado: cópialo desde ahí.
daily-inARow =
    { $days ->
        [one] Racha de { $days } día
       *[other] Racha de { $days } días
    }
daily-watchRobot = Ver la partida del robot
daily-wasWritten = Ese tablero es el reto de hoy.
daily-badDate = No se entiende la fecha de ese enlace. Una fecha se escribe así: 2027-03-01.

missing-unknown_club = Ese club no existe
missing-not_in_club = Solo para miembros
missing-removed_from_club = Toca buscar otra mesa
missing-challenge_withdrawn = Otra vez será
missing-socket_blocked = El juego no puede conectarse
missing-unknown_room = No hay nadie en esta mesa
missing-room_locked = La puerta está cerrada
missing-removed = Toca buscar otra mesa
missing-no_spectators = Una partida privada
missing-room_full = Sala llena
missing-unknown_rules = Una partida de otra versión
missing-page = No hay nada en esta mesa
missing-home = Volver a los juegos

oneDevice-start = Dos en un dispositivo
oneDevice-hint = Un duelo, por turnos en esta pantalla.
oneDevice-curtainHint = La pantalla se tapa entre turnos.
oneDevice-player = Jugador { $number }
oneDevice-pass = Pasa el dispositivo a { $name }.
oneDevice-swap = Cambiar de bando
oneDevice-saving = Guardando el turno…
oneDevice-lookAway = Nadie más puede mirar.
oneDevice-lift = Soy { $name }

club-clubs = Clubes
club-pitch = Una velada de juegos para la familia, la clase o el club: un enlace, emparejamientos y clasificación.
club-start = Crear un club
club-startHint = Tú lo organizas, y recibes un enlace para compartir.
club-name = Nombre del club
club-create = Crear el club
club-invited = Te han invitado a este club. Solo hace falta un nombre.
club-join = Unirme al club
club-back = Volver al club
club-reconnecting = Reconectando… Puede que esta página no esté al día.
club-headcount =
    { $members ->
        [one] { $here } aquí · { $members } miembro
       *[other] { $here } aquí · { $members } miembros
    }
club-inviteFirst = Comparte el enlace o muestra el proyector en una pantalla.
club-pairWhenReady = Cuando estén todos, empareja una ronda. Cada cual irá directo a su mesa.
club-waitHere = Quédate aquí: irás a tu mesa cuando empiece la ronda. O toca un nombre para desafiar a alguien.
club-yourGameIsOn = Tu partida está en curso.
club-yourBye = Tienes ronda libre y ganas un punto.
club-toTable = Ir a mi mesa
club-invite = Invitar
club-code = Código del club
club-shareMessage = Únete a nuestro club de juegos:
club-isLocked = El club está cerrado: no puede unirse nadie nuevo.
club-projector = Proyector
club-tables = Mesas
club-round = Ronda { $number }
club-won = Ganó { $name }
club-voided = Anulada
club-awarded = Decidido por la organización
club-friendly = No puntúa
club-bye = { $name } tiene ronda libre.
club-result-title = Poner el resultado
club-result-of = Poner el resultado: { $pair }
club-result-wins = Gana { $name }
club-result-draw = Empate
club-result-void = Anulada: no cuenta para nadie
club-result-stops = La partida se detiene al instante. Podrás cambiar el resultado después.
club-result-replaces = La mesa, su repetición y la clasificación mostrarán este resultado.
club-evenings = Veladas
club-whichEvening = Velada
club-noEvenings = Aún no se ha jugado ninguna velada.
club-projectorLink-about = Abre este enlace en la pantalla grande. Muestra el código del club, los tableros y la clasificación, sin unirse al club.
club-projectorLink-label = Enlace del proyector
club-projectorLink-open = Abrirlo aquí
club-projectorLink-revoke = Anular el enlace
club-projectorLink-revokeQuestion = ¿Anular el enlace del proyector?
club-projectorLink-revokeWarning = Las pantallas que lo usan dejarán de mostrar el club. Después podrás crear otro.
club-pair = Emparejar otra ronda
club-pairThem =
    { $count ->
        [one] Emparejar a { $count } jugador
       *[other] Emparejar a { $count } jugadores
    }
club-whoPlays = Quién juega: { $count } de { $members }
club-stillPlaying = sigue jugando
club-busy = { $name } (sigue jugando)
club-notPlaying = no juega
club-leftOut =
    { $count ->
        [one] { $count } miembro sigue jugando y se queda fuera.
       *[other] { $count } miembros siguen jugando y se quedan fuera.
    }
club-oddOneOut = Para quien quede sin pareja
club-aBye = Ronda libre: vale un punto
club-seatTwo = Formar una mesa
club-seatThem = Sentarlos
club-places-0 = Juega primero
club-places-1 = Juega después
club-challenge = Desafiar a { $name }
club-challengeThem = Desafiar a una partida
club-sendChallenge = Enviar el desafío
club-standings = Clasificación
club-period = Periodo
club-evening = Esta velada
club-lastEvening = Última velada
club-allTime = General
club-columns-points = Puntos
club-columns-wins = Ganadas
club-columns-draws = Empates
club-columns-losses = Perdidas
club-columns-byes = Libres
club-columns-tieBreak = Puntos de los rivales
club-initials-points = Pts
club-initials-wins = G
club-initials-draws = E
club-initials-losses = P
club-initials-byes = L
club-initials-tieBreak = Riv
club-scoring = Ganar (G) o tener ronda libre (L) vale un punto, y empatar (E), medio.
club-tieBreak = A igualdad de puntos, va delante quien tuvo rivales con más puntos (Riv).
club-download = Descargar en CSV
club-organiser = organiza
club-shownName = Nombre en este club
club-plays-name = Juega las rondas
club-plays-hint = Si está presente, se le asigna rival. Sale en la clasificación.
club-isOrganiser-name = Organiza
club-isOrganiser-hint = Puede emparejar rondas y gestionar o eliminar el club.
club-remove = Quitar del club
club-removeQuestion = ¿Quitar a { $name }?
club-removeWarning = Este perfil no podrá volver. Sus resultados se quedan en las veladas que jugó.
club-leave = Salir del club
club-leaveQuestion = ¿Salir de este club?
club-leaveWarning = Te rindes en las partidas que tengas en curso allí. Tus resultados se conservan y vuelven a contar si regresas.
club-settings = Ajustes del club
club-locked-name = Cerrar el club
club-locked-hint = Nadie nuevo puede unirse, ni con el enlace.
club-chat-name = Permitir el chat
club-chat-hint = En las mesas del club.
club-challengesCount-name = Los desafíos puntúan
club-challengesCount-hint = A partir de ahora, también dan puntos las partidas que los miembros empiezan por su cuenta.
club-voidGames-name = Anular las partidas en curso ({ $count })
club-voidGames-hint = No cuentan para nadie, y se retiran los desafíos sin responder.
club-endEvening-label = Terminar la velada
club-endEvening-question = ¿Terminar esta velada?
club-endEvening-warning = La próxima ronda abre una velada nueva. Esta queda en «Veladas».
club-deleteClub-label = Eliminar el club
club-deleteClub-question = ¿Eliminar este club?
club-deleteClub-warning = Su enlace, sus miembros y su clasificación se borran para siempre.
club-dailies = Retos del día
club-day = Día
club-week = Semana
club-days = Días
club-weekOf = Semana del { $date }
club-earlier = Antes
club-later = Después
club-nobodyPlayed = No se clasificó nadie.

houseRule = Nuestra regla:

chat-phrases-hello = ¡Hola!
chat-phrases-good_luck = ¡Buena suerte!
chat-phrases-well_played = ¡Bien jugado!
chat-phrases-oops = ¡Uy!
chat-phrases-one_moment = Un momento…
chat-phrases-thanks = ¡Gracias!
chat-phrases-good_game = ¡Buena partida!
chat-chat = Chat
chat-unread = Chat, { $count } sin leer
chat-message = Mensaje
chat-send = Enviar
chat-mute = Silenciar el chat
chat-muted = El chat está silenciado: no se ven los mensajes de los demás.
chat-empty = Aún no ha hablado nadie.

clock-clock = Reloj
clock-all = Todos los relojes
clock-none = Sin reloj
clock-days =
    { $count ->
        [one] { $count } día por turno
       *[other] { $count } días por turno
    }
clock-day = d
clock-hour = h
clock-minutes = { $minutes } min + { $increment } s por turno
clock-seconds = { $seconds } s + { $increment } s por turno

host-configure = Cambiar el juego o las opciones
host-game = Juego
host-freeSeat = Liberar este asiento
host-access = Quién puede entrar
host-locked-name = Cerrar la sala
host-locked-hint = Nadie nuevo puede entrar, ni con el enlace.
host-spectators-name = Permitir público
host-spectators-hint = Quien no tenga asiento puede ver la partida.
host-listed-name = Mostrar entre las mesas abiertas
host-listed-hint = Cualquiera en este servidor puede ocupar un asiento libre.
host-remove = Echar
host-removeQuestion = ¿Echar a esta persona del público?
host-removeWarning = { $name } no podrá volver, y la sala quedará cerrada.
host-keyTitle = Este servidor tiene una clave
host-key = Clave del servidor
host-keyHint = Solo hace falta para crear una sala. Pídesela a quien administra el servidor: este navegador la recordará.
host-wrongKey = Esa no es la clave.
host-proceed = Continuar

replay-title = Ver una partida guardada
replay-replayOf = Repetición de { $game }
replay-unavailable = No se puede mostrar esta repetición
replay-room = Sala
replay-wrongMove = La jugada { $move } no cumple las reglas.
replay-tooLarge = Ese archivo es demasiado grande para ser una repetición de Tablée.
replay-toRoom = Ir a la sala
replay-choose = Elegir un archivo
replay-orDrop = También puedes soltarlo en esta página.
replay-dropNow = Suelta el archivo para verlo
replay-whereFrom = Para guardar una partida, abre su repetición y pulsa Compartir.
replay-share = Compartir
replay-shareTitle = Compartir esta repetición
replay-link = Enlace a esta repetición
replay-download = Descargar la partida
replay-fileHint = Un pequeño archivo JSON que cualquier servidor de Tablée puede reproducir, aunque la sala ya no exista.
replay-position = Momento de la partida
replay-step = Paso { $step } de { $last }
replay-speed = Velocidad
replay-keys = Las flechas van paso a paso, Espacio reproduce, e Inicio y Fin saltan.
replay-controls-first = Al principio
replay-controls-previous = Paso atrás
replay-controls-play = Reproducir
replay-controls-pause = Pausa
replay-controls-next = Paso adelante
replay-controls-last = Al final

review-short = Análisis
review-working = Repasando la partida…
review-side = Punto de vista
review-chance = { $side }: { $chance } de victoria.
review-heading = Ronda { $round }: −{ $cost } de victoria.
review-faultless = No destaca ningún turno.
review-marked = Los turnos marcados fueron los peores.
review-strongReply = El turno fue bueno, pero la respuesta fue fuerte.
review-next = Siguiente turno clave
review-played = Lo jugado
review-better = Mejor jugada
review-tryAgain = Reintentar desde aquí

players-title = Perfiles de este dispositivo
players-why = Cada perfil tiene su nombre, sus partidas y sus resultados.
players-switch = Cambiar de perfil
players-add = Añadir un perfil
players-notMe = ¿No eres { $name }?
players-newName = Nombre del nuevo perfil
players-remove = Quitar
players-removeNamed = Quitar: { $name }
players-removeQuestion = ¿Quitarlo de este dispositivo?
players-removeWarning = Este dispositivo olvida las lecciones y notas de { $name }. No se borra nada del servidor, pero si ningún otro dispositivo usa ese perfil, sus partidas serán inaccesibles para siempre.
players-dormant =
    { $count ->
        [one] { $count } perfil ya no está vinculado. Este dispositivo lo sigue intentando.
       *[other] { $count } perfiles ya no están vinculados. Este dispositivo lo sigue intentando.
    }
players-removeDormant = Quitar los que ya no están vinculados
players-removeDormantWarning = Si el servidor vuelve a reconocerlos algún día, no reaparecerán aquí.
players-unlinked-title = Este dispositivo ya no está vinculado
players-unlinked-why = Tu perfil se desvinculó o se borró desde otro dispositivo, o el servidor no encuentra sus datos. Si los vuelve a encontrar, tus partidas regresarán solas.
players-unlinked-startingAnew = Si empiezas una partida ahora, se creará un perfil nuevo.
players-unlinked-continue = Continuar con un perfil nuevo
players-nothingKept-title = Este navegador no puede recordarte
players-nothingKept-detail = Si cierras o recargas esta página, perderás tu asiento. Antes de sentarte, permite las cookies de este sitio o abre el enlace en tu navegador habitual.

seatQuestion-question = ¿Es tuyo alguno de estos asientos?
seatQuestion-iAm = Soy { $name }
seatQuestion-justWatching = No, solo estoy mirando
seatQuestion-watchAs = Mirar con mi nombre
seatQuestion-haveSeat = Tengo un asiento en esta partida

linking-title = Vincular un dispositivo
linking-give = Jugar como { $name } en otro dispositivo
linking-whyLink = Un enlace privado lleva allí tu nombre y tus partidas. Sirve una sola vez, durante un día.
linking-make = Crear un enlace privado
linking-link = Enlace privado
linking-code = Su código
linking-qr = Código QR del enlace privado
linking-keepSecret = Ábrelo en tu otro dispositivo. No se lo muestres a nadie: podría jugar en tu nombre.
linking-ended = Ese enlace se ha usado o anulado, y ya no deja entrar a nadie. Tus dispositivos aparecen en Ajustes.
linking-take = Trae aquí tus partidas
linking-whereFrom = Donde ya juegas, elige «Vincular un dispositivo» en el menú y crea un enlace privado.
linking-codeOrLink = Su código, o el enlace
linking-whichBrowser = ¿Llegaste por un enlace de una app de chat? Vuelve a tocarlo: puede que la app tenga su propio navegador.
linking-allLost = ¿No te queda ningún dispositivo o ha cambiado la dirección? Quien administra el servidor puede crearte un enlace con «tablee link».
linking-offer = Con este enlace, este dispositivo jugará como { $name } en todas sus partidas.
linking-bothStay = { $name } también se queda aquí, y puedes cambiar de perfil en el menú.
linking-onlyYours = Sigue solo si eres tú. Los otros dispositivos de ese perfil verán todo lo que tú veas en una partida.
linking-alreadyHere = { $name } ya está en este dispositivo, así que no necesita enlace.
linking-playAs = Jugar como { $name }
linking-otherCode = Usar otro enlace

settingsPage-you = Tú
settingsPage-nameSaved = Tu nombre se ha guardado.
settingsPage-browser = En este navegador
settingsPage-language = Idioma
settingsPage-theme = Aspecto
settingsPage-themes-system = Sistema
settingsPage-themes-light = Claro
settingsPage-themes-dark = Oscuro
settingsPage-whenYourTurn = Cuando te toque
settingsPage-sound-name = Reproducir un sonido
settingsPage-sound-hint = Dos notas suaves y los sonidos de la mesa.
settingsPage-notify = Mostrar una notificación
settingsPage-notifyHints-usual = Mientras la partida esté abierta en una pestaña que no estás mirando.
settingsPage-notifyHints-blocked = El navegador no las ha permitido. Puedes permitirlas en sus ajustes para este sitio.
settingsPage-notifyHints-impossible = Este navegador no puede mostrarlas aquí: necesitan HTTPS y, en un iPhone, la app instalada.
settingsPage-devices = Tus dispositivos
settingsPage-noAccount = No hay cuenta: tus dispositivos son tus llaves. Si tienes dos y pierdes uno, no pierdes nada.
settingsPage-someDevice = Un dispositivo o programa
settingsPage-thisDevice = Este dispositivo
settingsPage-seen = Última vez: { $when }
settingsPage-notSeen = Sin uso reciente
settingsPage-unusedLink = Enlace privado sin usar
settingsPage-lapsesIn = Caduca en { $hours } h como mucho
settingsPage-removeQuestion = ¿Quitar «{ $name }»?
settingsPage-removeWarning = Ya no podrá jugar con tu perfil. Tus partidas siguen en tus otros dispositivos.
settingsPage-revokeWarning = Ya no dejará entrar a nadie.
settingsPage-data = Tus datos
settingsPage-whatIsKept = El servidor guarda tu nombre, tus partidas, tus mensajes y tus resultados diarios.
settingsPage-inBackups =
    { $days ->
        [one] Lo que borres queda un tiempo en sus copias de seguridad, que cubren el último día en que funcionó.
       *[other] Lo que borres queda un tiempo en sus copias de seguridad, que cubren los últimos { $days } días en que funcionó.
    }
settingsPage-inOwnBackups = Quien administra el servidor puede tener copias de seguridad, donde quedan los datos borrados.
settingsPage-erase = Borrar mis datos
settingsPage-eraseQuestion = ¿Borrar los datos de { $name }?
settingsPage-eraseWarning = Tu nombre, tus mensajes y tus resultados se borran para siempre, en todos los dispositivos, y te rindes en las partidas en curso. Tus rivales conservan las jugadas, sin tu nombre.
settingsPage-othersKeep = Los demás perfiles de este dispositivo no pierden nada.
settingsPage-nothingToErase = Este dispositivo no está vinculado a ningún perfil, así que no hay nada que borrar.
settingsPage-erased = Tus datos se han borrado.

tooOld-0 = Este navegador es demasiado antiguo
tooOld-1 = Tablée necesita como mínimo Safari 15.4 (iOS 15.4 en un iPhone o iPad), Chrome 108, Edge 108 o Firefox 121.
tooOld-2 = Actualiza este dispositivo o su navegador, o abre el mismo enlace en otro.
