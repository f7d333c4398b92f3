summary-title = Quantum Cat
summary-blurb = Un gato invisible caza a cuatro ratones hambrientos en un laberinto de losetas que giran.
summary-more = Aprender y más
summary-learn = Aprender a jugar
summary-learnHint = Una primera partida guiada, con los ratones.
summary-guided = Partida guiada
summary-learnCat = Aprender a ser el gato
summary-learnCatHint = Una primera partida guiada, en el otro bando.
summary-kitten = Gatito
summary-kittenHint = Una primera partida corta y sencilla, para los más pequeños.
summary-houseRules = Reglas caseras
summary-workshopHint = Cambia los números y las losetas.
summary-errors-closed_tile = Una loseta deja al gato fuera de una parte del laberinto.
summary-keepBoard-label = Revancha en el mismo laberinto
summary-keepBoard-offered = { $name } quiere la revancha en el mismo laberinto.

sides-cat-name = El gato
sides-cat-description = Acecha sin que te vean y atrapa a todos los ratones.
sides-mice-name = Los ratones
sides-mice-description = Cómete todos los quesos y adivina dónde está el gato.

goal = El gato gana si atrapa a todos los ratones; los ratones, si se comen los { $cheeses } quesos.
variantsTitle = Variantes

variants-schroedinger-name = El ratón de Schrödinger
variants-schroedinger-description = En una caja hay otro ratón. ¿Vivo o no? Ábrela y lo sabrás.
variants-tunnelling-name = Efecto túnel
variants-tunnelling-description = Algunas paredes son barreras que el gato puede cruzar.

byHand-name = Preparar a mano
byHand-description = Los ratones y los quesos se colocan por turnos.

cloudOption-name = La nube
cloudOption-description = Muestra dónde puede estar el gato. Sin ella, los ratones tienen un lápiz.
cloudOption-off = Sin nube

house-legend = Reglas
house-usual = Normales
house-kitten = Gatito
house-kittenHint = Unos cinco minutos, sin poderes ni giros. El gato se deja ver de vez en cuando.
house-own = Caseras
house-ownHint = Hechas en el taller.
house-helped-cat =
    { $steps ->
        [one] El gato tiene { $steps } nivel de ayuda.
       *[other] El gato tiene { $steps } niveles de ayuda.
    }
house-helped-mice =
    { $steps ->
        [one] Los ratones tienen { $steps } nivel de ayuda.
       *[other] Los ratones tienen { $steps } niveles de ayuda.
    }
house-cheeses = Los ratones necesitan { $count } quesos en vez de { $usual }.
house-mice = Hay { $count } ratones en vez de { $usual }.
house-points = Los ratones tienen { $count } puntos por turno en vez de { $usual }.
house-tokens = El gato juega con { $tokens } en vez de { $usual }.
house-bonus = Al atrapar su segundo ratón, el gato gana la ficha { $paws }.
house-noBonus = Atrapar el segundo ratón no da otra ficha.
house-price =
    { $price ->
        [one] «{ $power }» cuesta { $price } queso.
       *[other] «{ $power }» cuesta { $price } quesos.
    }
house-noPower = No existe el poder «{ $power }».
house-noPowers = No se pueden comprar poderes.
house-noRotations = Las losetas no giran.
house-seenEvery = El gato se deja ver cada { $rounds } rondas, tras el turno de los ratones.
house-quietRounds = Tras { $rounds } rondas sin que nadie coma, hay empate.
house-ownTiles = Las losetas son caseras.

workshop-fields-name = Nombre de estas reglas
workshop-fields-paws = Las fichas del gato
workshop-fields-bonus_paw = Ficha que da el segundo ratón
workshop-fields-mice = Ratones
workshop-fields-points = Puntos de los ratones por turno
workshop-fields-cheeses = Quesos
workshop-fields-dig = Precio de Cavar
workshop-fields-force = Precio de Forzar
workshop-fields-reveal = Precio de Revelar
workshop-fields-rotations = Giros
workshop-fields-seen_every = Rondas entre apariciones del gato
workshop-fields-quiet_rounds = Rondas sin comer para el empate
workshop-asUsual = De momento es el juego normal. Cambia un número o una loseta.
workshop-invite = Invitar a alguien
workshop-numbers = Los números
workshop-none = No hay
workshop-never = Nunca
workshop-rotationsHint = Cualquier bando puede girar una loseta por un punto.
workshop-tiles = Las losetas
workshop-tilesHint = Elige una loseta. Toca un puntito para cambiar ese borde: pared, agujero, barrera o nada.
workshop-tile = Loseta { $number }
workshop-edge = Fila { $row }, columna { $column }, { $face }: { $kind }
workshop-kinds-open = abierto
workshop-kinds-wall = pared
workshop-kinds-hole = agujero
workshop-kinds-barrier = barrera
workshop-clearTile = Vaciar esta loseta
workshop-usualTile = Usar la original
workshop-balance = El equilibrio
workshop-balanceHint = Unos robots juegan con estas reglas hasta 400 veces.
workshop-test = Probar el equilibrio
workshop-verdicts-cat = Estas reglas favorecen al gato.
workshop-verdicts-mice = Estas reglas favorecen a los ratones.
workshop-verdicts-even = Ningún bando tiene ventaja clara.
workshop-tally = Partidas jugadas: { $games }. Victorias del gato: { $cat }; de los ratones: { $mice }; empates: { $draws }.
workshop-sureness = Sin contar los empates, es muy probable que el gato gane entre el { $low } y el { $high } de las veces.
workshop-length = Una partida dura unas { $rounds } rondas.
workshop-link = Enlace a estas reglas
workshop-reset = Volver al juego normal
workshop-resetWarning = Se olvidarán tus números y losetas. Copia antes su enlace si quieres conservarlos.
workshop-damagedLink = Ese enlace está dañado o incompleto, así que no se muestran sus reglas. Pídelo otra vez.
workshop-closedTile = La loseta { $number } deja al gato fuera de una parte del laberinto. Abre una de sus paredes.
workshop-damagedTile = No se puede leer la loseta { $number }. Dibújala otra vez.
workshop-badTokens = El gato necesita de 1 a { $most } fichas.
workshop-badName = El nombre debe ser solo texto, de hasta { $longest } caracteres.
workshop-badField = «{ $field }» no admite ese valor. Elige otro.

tools-odds = Riesgo
tools-pencil = Lápiz
tools-sound = Sonido
tools-coach = Guía
tools-legend = Leyenda
tools-log = Historial

reasons-bad_luck = Mala suerte. El turno fue bueno: el riesgo de perder un ratón era solo del { $risk }.
reasons-cornered = Sin salida. El riesgo de perder un ratón era del { $risk }, y ningún otro turno era mejor.
reasons-risk = Demasiado arriesgado: el riesgo de perder un ratón era del { $played }, frente al { $better } de la mejor jugada.
reasons-missed_cheese = Se escapó un queso: con la mejor jugada, los ratones comen uno más.
reasons-long_way = Un rodeo: la mejor jugada deja a los ratones más cerca del queso.
reasons-missed_meal = Había un ratón al alcance, y se escapó.
reasons-spent_token = La mejor jugada guarda una ficha más alta para atacar.
reasons-open_way = La mejor jugada alarga el camino de los ratones hasta el queso.
reasons-poor_ambush = La mejor jugada deja a Milton más cerca de donde tienen que ir los ratones.

mazeField = Número de laberinto (opcional)
mazePlaceholder = Un laberinto nuevo
badMaze = Escribe un número entero de 0 a { $last }, o déjalo vacío.
maze = Laberinto { $number }

tiles-nw = La loseta noroeste
tiles-n = La loseta norte
tiles-ne = La loseta noreste
tiles-w = La loseta oeste
tiles-centre = La loseta central
tiles-e = La loseta este
tiles-sw = La loseta suroeste
tiles-s = La loseta sur
tiles-se = La loseta sureste

faces-n = al norte
faces-e = al este
faces-s = al sur
faces-w = al oeste

ways-clockwise = A la derecha
ways-anticlockwise = A la izquierda

points =
    { $count ->
        [one] { $count } punto
       *[other] { $count } puntos
    }
drawIn =
    { $rounds ->
        [one] Empate en { $rounds } ronda si nadie come
       *[other] Empate en { $rounds } rondas si nadie come
    }
cheeseScore = Quesos comidos: { $eaten } de { $all }.
miceScore =
    { $count ->
        [0] Ratones atrapados: ninguno
       *[other] Ratones atrapados: { $names }
    }
bank = Queso para gastar: { $count }.
price = Precio en quesos: { $count }.

tokens-name = Ficha de pata { $paws }
tokens-faceDown = Ficha de pata { $paws }, boca abajo
tokens-forced = Ficha de pata { $paws }, forzada por los ratones

powers-dig-name = Cavar
powers-dig-effect = Abre un agujero en una pared.
powers-dig-prompt = Elige una pared marcada para cavar.
powers-force-name = Forzar
powers-force-effect = Elige la próxima ficha del gato.
powers-force-prompt = Elige la ficha del gato: tendrá que dar todos sus pasos.
powers-reveal-name = Revelar
powers-reveal-effect = Mira dónde está el gato.
powers-reveal-prompt = ¿Revelar al gato? No se puede deshacer.

obstacles-not_enough_cheese = Aún no hay queso suficiente.
obstacles-not_mice_turn = Solo para los ratones, en su turno.
obstacles-no_wall_to_dig = Ningún ratón está junto a una pared.
obstacles-already_forced = Ya hay una ficha forzada.
obstacles-first_round = Milton no puede comer en la primera ronda.
obstacles-forced_steps_left = Milton debe dar todos sus pasos forzados antes de comer.

actions-rotate = Girar
actions-thenRotate = Ir allí y luego girar una loseta
actions-confirm = Confirmar
actions-undo = Deshacer
actions-powers = Poderes
actions-pass = Pasar
actions-endTurn = Fin del turno
actions-unused =
    { $count ->
        [one] Sobra { $count } punto
       *[other] Sobran { $count } puntos
    }
actions-go = Ir
actions-stay = Quedarse
actions-pounce = ¡Atacar!
actions-bluff = Finta
actions-spare = Perdonar
actions-eat = Comer
actions-free = Abrir la caja
actions-join = Traer también

prompts-yourTurn = Te toca.
prompts-theirTurn = Le toca a { $name }.
prompts-hide = Esconde a Milton en la loseta central. Los ratones no verán dónde.
prompts-placeMouse = Pon un ratón en una loseta libre de las esquinas.
prompts-placeCheese = Pon el queso { $number } de { $all } en una casilla marcada.
prompts-aim = Toca adónde va Milton. Cada pata muestra la ficha que necesita.
prompts-confirmToken = Confirma una ficha. Los ratones solo sabrán su número.
prompts-payToGoOn = Elige una ficha para moverte y girar.
prompts-pounce = Milton tiene un ratón bajo las patas.
prompts-catWalk = Toca adónde va Milton o termina tu turno.
prompts-forcedWalk = Los ratones forzaron esta ficha: da todos los pasos.
prompts-micesWalk = Toca un queso o un puntito para enviar a un ratón.
prompts-mouseWalk = Toca adónde va { $name }.
prompts-atRisk = Si { $name } se queda ahí, el riesgo es del { $risk }.
prompts-whichMouse = ¿Qué ratón?
prompts-end = No quedan pasos.
prompts-pickTile = Toca una loseta para levantarla.
prompts-turnTile = Gírala con las flechas.
prompts-confirmRotation = Las marcas muestran adónde llegarías.
prompts-payForRotation = Las marcas muestran adónde llegarías. Confirma con una ficha.
prompts-pickPower = Gasta queso en un poder. Sigue contando como comido.
prompts-pencil-lead = Lápiz.
prompts-pencil-detail = Marca o borra casillas. Pulsa Lápiz otra vez para seguir.
prompts-watching-hide = Milton busca un escondite.
prompts-watching-place_mice = Los ratones ocupan sus esquinas.
prompts-watching-place_cheese = Se está colocando un queso.
prompts-watching-cat_turn = Milton acecha sin ser visto…
prompts-watching-mice_turn = Los ratones corretean…
prompts-watching-over = La partida ha terminado.

refusals-notYourTurn = No es tu turno.
refusals-noPoints = No te quedan puntos.
refusals-noPointToSpare = Si vas hasta ahí, no te quedan puntos para girar.
refusals-forcedSteps = Una ficha forzada se gasta entera en pasos.
refusals-nothingToUndo = No hay nada que deshacer.
refusals-outOfUndos = Ya no puedes deshacer más en este turno.
refusals-banned = Eso desharía el giro de tu rival.
refusals-bolted = La loseta central está fija.
refusals-noFurther = No se puede girar más de golpe.
refusals-notHere = Ahí no: elige una casilla marcada.
refusals-tooFar = Está fuera de tu alcance.
refusals-resting = { $name } no da más pasos este turno.

board-label = El laberinto. Las flechas te llevan de casilla en casilla.
board-cheese = queso
board-box = caja cerrada
board-openBox = caja abierta
board-lastSeen = Milton fue visto aquí en la ronda { $round }
board-cloud = en la nube
board-thickCloud = en lo más denso de la nube
board-pencil = marca de lápiz
board-trail = en el rastro del gato
board-risk = riesgo { $risk }
board-withToken = con el { $paws }
board-dig = Cavar desde { $cell } { $face }
board-taps-place = colocar aquí
board-taps-move = mover aquí
board-taps-meal = mover aquí y comer
board-taps-eat = comer
board-taps-select = tomar o soltar
board-taps-reach = quedaría al alcance
board-closestCall = por los pelos
board-edges-wall = pared { $face }
board-edges-hole = agujero { $face }
board-edges-barrier = barrera { $face }
board-edges-holedBarrier = barrera con agujero { $face }

legend-cloud-name = Nube
legend-cloud-meaning = Milton está dentro, sobre todo donde más brilla.
legend-lastSeen-name = Visto
legend-lastSeen-meaning = Milton estuvo aquí en esa ronda.
legend-wall-name = Pared
legend-wall-meaning = Nadie la cruza.
legend-hole-name = Agujero
legend-hole-meaning = Los ratones pasan, y Milton no.
legend-barrier-name = Barrera
legend-barrier-meaning = Solo pasa Milton, por 2 puntos.
legend-turned-name = Giro
legend-turned-meaning = Esta loseta acaba de girar.
legend-risk1-name = Riesgo bajo
legend-risk1-meaning = Aquí Milton atrapa al ratón 1 de cada 10 veces.
legend-risk2-name = Riesgo medio
legend-risk2-meaning = Lo atrapa 1 de cada 3 veces.
legend-risk3-name = Riesgo alto
legend-risk3-meaning = Lo atrapa más de la mitad de las veces.
legend-pencil-name = Lápiz
legend-pencil-meaning = Es lo que tú sospechas.
legend-trail-name = Rastro
legend-trail-meaning = Por aquí pasó Milton de verdad.
legend-closestCall-name = Por los pelos
legend-closestCall-meaning = Aquí un ratón tuvo suerte.

log-empty = Aún no ha pasado nada.
log-setUp = Preparación.
log-round = Ronda { $round }.

news-token =
    { $tiles ->
        [0] El gato jugó un { $paws }.
        [one] El gato jugó un { $paws } y giró una loseta.
       *[other] El gato jugó un { $paws } y giró { $tiles } losetas.
    }
news-caught = ¡Atrapó a un ratón!
news-nobodyCaught = No atrapó a nadie.
news-turned =
    { $count ->
        [one] Giró una loseta.
       *[other] Giraron { $count } losetas.
    }
news-ate =
    { $count ->
        [one] Los ratones comieron un queso.
       *[other] Los ratones comieron { $count } quesos.
    }
news-moved = Los ratones se movieron.
news-dug = Los ratones cavaron un agujero.
news-revealed = ¡Milton quedó a la vista!

events-hid = Milton se escondió en la loseta central.
events-hidOn = Milton se escondió en { $cell }.
events-mousePlaced = { $name } empezó en { $cell }.
events-cheesePlaced = Queso en { $cells }.
events-token = Milton jugó el { $paws }.
events-forcedToken = Milton tuvo que jugar el { $paws }.
events-moved = { $name } fue de { $from } a { $to }.
events-mouseEaten = ¡Milton se comió a { $name } en { $cell }!
events-cheeseEaten = { $name } se comió el queso de { $cell }.
events-pawGained = Milton ganó una ficha.
events-dug = Los ratones cavaron un agujero desde { $cell } { $face }.
events-forced = Los ratones forzaron el { $paws }.
events-revealed = ¡Milton quedó a la vista en { $cell }!
events-freedAlive = { $name } abrió la caja: ¡otro ratón, y está vivo!
events-freedDead = { $name } abrió la caja: al ratón de dentro ya se lo habían comido.
events-passed = Los ratones se quedaron quietos.
events-rotated-clockwise = { $tile } giró a la derecha.
events-rotated-anticlockwise = { $tile } giró a la izquierda.

ending-youWin = ¡Has ganado!
ending-wins = Gana { $name }
ending-draw = Empate
ending-reasons-mice_eaten = No queda ningún ratón en el laberinto.
ending-reasons-cheese_eaten = Los ratones se han comido todos los quesos.
ending-nothingEaten = Nadie ha comido en { $rounds } rondas.
ending-catWas = Milton estaba en { $cell }.
ending-closestCall =
    { $steps ->
        [0] ¡Por los pelos! { $name } estuvo justo encima de Milton en la ronda { $round }.
        [one] Por los pelos: { $name } estuvo a { $steps } paso de Milton en la ronda { $round }.
       *[other] Por los pelos: { $name } estuvo a { $steps } pasos de Milton en la ronda { $round }.
    }

nextTip = Entendido

tips-welcome = ¡Juegas con los ratones! Toca un queso o un puntito para ir. Cada paso cuesta 1 punto.
tips-endTurn = No quedan pasos. Pulsa «Fin del turno» y Milton saldrá a acechar.
tips-caught = ¡Ay! Pero ya sabes dónde está Milton. Aún puedes ganar, hasta con un solo ratón.
tips-cloud = Milton está en la nube violeta, sobre todo donde más brilla. ¡No te acerques!
tips-risk = Un ratón con «!» corre peligro. Tócalo para huir: los círculos verdes son seguros.
tips-eat = El queso con aro dorado está a tu alcance. Tócalo para ir y comértelo.
tips-holes = Los ratones pasan por los agujeros de las paredes. Milton tiene que dar un rodeo.
tips-powers = Ya tienes queso para comprar un poder. Pulsa Poderes para verlos.
tips-rotate = Girar una loseta cuesta 1 punto. ¡Abre un atajo o ciérrale el paso a Milton!
tips-catWelcome = Eres Milton y nadie puede verte. Toca un aro verde para esconderte ahí.
tips-prowl = Toca una pata para ir allí. En la ronda 1 no puedes comer: acércate al queso.
tips-token = Confirma una ficha. Los ratones solo ven su número: una más alta los engaña.
tips-pounce = ¡Hay un ratón a tu alcance! Tócalo y pulsa Atacar.
tips-forced = Te han forzado la ficha. Debes dar todos sus pasos y solo puedes comer al final.
tips-seen = Los ratones saben dónde estás. Escabúllete antes de volver a atacar.
tips-catCloud = Los ratones solo saben que estás en algún lugar de la nube violeta.
tips-saveToken = Las fichas solo vuelven cuando se han jugado todas. Guarda la más alta para atacar.
tips-ambush = Los ratones tienen que ir al queso. Espéralos cerca del que vayan a buscar.
tips-catHoles = Los agujeros de las paredes son solo para ratones. Tú tienes que dar un rodeo.
tips-catRotate = Girar una loseta cuesta 1 punto. Puede abrirte camino hasta un ratón.

rulebook-goal = Milton es un gato al que nadie ve. Gana si se come a todos los ratones. Los ratones ganan si se comen los { $cheeses } quesos.
rulebook-tokens = El gato empieza con estas fichas: { $tokens }.
rulebook-prices-dig =
    { $price ->
        [one] Por { $price } queso, cava un agujero en una pared junto a un ratón.
       *[other] Por { $price } quesos, cava un agujero en una pared junto a un ratón.
    }
rulebook-prices-force =
    { $price ->
        [one] Por { $price } queso, elige la ficha del gato, que deberá dar exactamente esos pasos.
       *[other] Por { $price } quesos, elige la ficha del gato, que deberá dar exactamente esos pasos.
    }
rulebook-prices-reveal =
    { $price ->
        [one] Por { $price } queso, revela dónde está el gato.
       *[other] Por { $price } quesos, revela dónde está el gato.
    }
rulebook-chapters-setUp-title = Preparación
rulebook-chapters-setUp-text = Milton se esconde en la loseta central. Los { $mice } ratones ocupan cada uno una loseta de esquina. Luego se colocan por turnos { $cheeses } quesos, nunca uno junto a otro. Los ratones ponen los suyos a dos casillas o más de cualquier ratón.
rulebook-chapters-setUp-house = Un queso no puede ir sobre un ratón, pero sí donde se esconde el gato.
rulebook-chapters-instantSetUp-title = Preparación instantánea
rulebook-chapters-instantSetUp-text = Milton se esconde en la loseta central. Luego se colocan { $cheeses } quesos, cada uno en una loseta distinta, y { $mice } ratones en las losetas de las esquinas. RatBien es el nombre corto de RatBienQuiRiraLeDernier.
rulebook-chapters-instantSetUp-house = Esta preparación es nuestra. En el juego publicado, los jugadores lo colocan todo.
rulebook-chapters-walls-title = Paredes y agujeros
rulebook-chapters-walls-text = Cada paso va hacia arriba, abajo, izquierda o derecha. Una pared detiene a todos. Una pared con un agujero en arco solo detiene al gato.
rulebook-chapters-walls-house = Las paredes son parte de su loseta. Para cruzar de una loseta a otra, los bordes de las dos deben dejarte pasar.
rulebook-chapters-cat-title = El turno del gato
rulebook-chapters-cat-text = Elige una ficha de pata y gasta hasta ese número de puntos, uno por paso. Comerse un ratón es gratis y termina el turno. Los ratones ven la ficha, pero nunca los pasos. Las fichas se recuperan cuando se han jugado todas.
rulebook-chapters-cat-house = Milton no puede comer en la primera ronda. Pasa libremente por encima de ratones y quesos.
rulebook-chapters-mice-title = El turno de los ratones
rulebook-chapters-mice-text = Reparte { $points } puntos entre los ratones, uno por paso. Si envías un ratón a un queso, se lo come gratis y descansa hasta el siguiente turno. Si no quieres que se lo coma, pulsa Deshacer.
rulebook-chapters-mice-house = No hace falta gastar todos los puntos, y los ratones pueden compartir casilla. Cruzarse con el gato no revela nada.
rulebook-chapters-rotating-title = Girar una loseta
rulebook-chapters-rotating-text = Por un punto, da un cuarto de vuelta a una loseta con todo lo que tenga encima. La central nunca gira. No puedes deshacer el giro que acaba de hacer tu rival.
rulebook-chapters-rotating-house = No hace falta estar cerca de la loseta.
rulebook-chapters-powers-title = Poderes con queso
rulebook-chapters-powers-text = El queso gastado sigue contando como comido.
rulebook-chapters-powers-house = Un gato forzado no puede girar losetas, y solo come tras su último paso.
rulebook-chapters-seen-title = Un vistazo al gato
rulebook-chapters-cloud-title = La nube
rulebook-chapters-cloud-text = Milton está en algún lugar de la nube violeta. Con «Riesgo» activado, la nube brilla más donde es más probable que esté. El peligro para un ratón se marca con un rombo (bajo), un triángulo (medio) o un octágono (alto).
rulebook-chapters-cloud-house = La nube es nuestra. Solo usa lo que han visto los dos bandos.
rulebook-chapters-pencil-title = El lápiz
rulebook-chapters-pencil-text = Los ratones pueden marcar las casillas donde creen que está Milton. Las marcas giran con sus losetas y nadie más las ve.
rulebook-chapters-pencil-house = El lápiz es nuestro. En esta sala sustituye a la nube.
rulebook-chapters-schroedinger-title = El ratón de Schrödinger
rulebook-chapters-schroedinger-text = En la caja hay otro ratón, y la mitad de las veces ya se lo han comido. Un ratón que esté sobre la caja puede abrirla, y luego descansa. Si el de dentro está vivo, se une a la partida.
rulebook-chapters-schroedinger-house = Abrirla es gratis. Si el gato se come a todos los demás, gana aunque quede un ratón en la caja.
rulebook-chapters-tunnelling-title = Efecto túnel
rulebook-chapters-tunnelling-text = Las paredes en zigzag son barreras, y el gato puede cruzarlas.
rulebook-chapters-tunnelling-house = Ese paso cuesta dos puntos, y los ratones no se enteran. Para ellos es una pared.
rulebook-chapters-ending-title = Final de la partida
rulebook-chapters-ending-text = La partida termina cuando se come el último ratón o el último queso.
rulebook-chapters-ending-house = Tras { $rounds } rondas seguidas sin que nadie coma, hay empate. En tu turno puedes deshacer hasta 30 veces, salvo las acciones que te hayan revelado un secreto.
rulebook-credits = Nuestras reglas cubren los huecos del reglamento publicado. Quantum Cat es un prototipo, y esta es la página de sus autores:
