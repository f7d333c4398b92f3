summary-title = Shunt
summary-blurb = Invierte vagones, junta tres de un color y despáchalos antes de que se llene la vía.
summary-starts-free = Partida libre
summary-daily-today = Estación del día
summary-daily-score = { $score } puntos
summary-daily-column = Puntos
summary-daily-rule = Todos reciben los mismos vagones. Tu primera partida del día puntúa, con lo que lleves tras 100 acciones.
summary-daily-unlisted = Esta partida no está en la clasificación.

colours-red = rojo
colours-blue = azul
colours-green = verde
colours-violet = violeta

goldColours-red = rojo dorado
goldColours-blue = azul dorado
goldColours-green = verde dorado
goldColours-violet = violeta dorado

track = El tren, desde la locomotora
freePlace = hueco libre
readyFlag = Listo
score = Puntos
line = Línea { $line }
toNextLine =
    { $wagons ->
        [one] falta { $wagons } vagón
       *[other] faltan { $wagons } vagones
    }
dailyScore = Puntos del día: { $score }
actionsLeft =
    { $count ->
        [0] definitivo
        [one] queda { $count } acción
       *[other] quedan { $count } acciones
    }
arrivals = Próximos
room =
    { $count ->
        [0] Vía llena
        [one] Cabe { $count } más
       *[other] Caben { $count } más
    }
depot = En el depósito
howToScore = Tres seguidos de un color salen y dan puntos. Si no, llega otro vagón.
emptyTrack = Vía vacía
goldFactor = oro
chainFactor = cadena
call = Pedir un vagón
uncouple = Desenganchar
uncouplesLeft =
    { $count ->
        [0] agotado
        [one] queda { $count }
       *[other] quedan { $count }
    }
finish = Terminar
finishQuestion = ¿Terminar esta partida?
finishWarning = La partida acaba aquí y conservas tus { $score } puntos.
keys = Las flechas eligen, Enter juega y la U desengancha.

prompt-shunt = Elige un vagón: el tren se invierte hasta él.
prompt-uncouple = Elige el vagón que quieres quitar del tren.
prompt-lone = Con un solo vagón no hay maniobra. Pide el siguiente.
prompt-first = Un vagón solo no se invierte. Elige uno de más atrás.
prompt-ready = Hay un bloque listo: sale en la próxima jugada si no lo separas.
prompt-lastChance = ¡Última oportunidad! Despacha un bloque o se acaba.
prompt-replaying = Una partida de { $name }.
prompt-watching = Estás mirando esta partida.
prompt-reverse = Invertir { $count } vagones.
prompt-couple = Nuevo enganche: { $one } con { $other }.
prompt-remove = Desenganchar este vagón: { $wagon }.

events-shunted = { $count } vagones invertidos.
events-uncoupled = Desenganchado: { $wagon }.
events-shipped = { $count } vagones despachados
events-arrived = Ha llegado: { $wagon }.
events-train = Tren: { $wagons }.

comparison-isBest = Es tu mejor partida.
comparison-best = Tu récord es { $score }.
comparison-robot = Con estos vagones, el robot hace { $score } puntos en { $actions } acciones.
comparison-byThen = Tú llevabas { $score } en ese momento.

ending-dailyOver = Esa era la última acción que puntúa
ending-playOn = Seguir jugando, sin puntuar
ending-reasons-track_full = La vía está llena
ending-reasons-finished = Fin de trayecto
ending-reasons-last_action = La estación cierra por hoy
ending-points = { $score } puntos
ending-shipped = Vagones
ending-chain = Mejor cadena
ending-line = Línea
ending-actions = Acciones

target-title = El objetivo de hoy
target-medals-0 = Bronce
target-medals-1 = Plata
target-medals-2 = Oro
target-won = conseguida
target-next = { $medal } con { $score }
target-you = Tú
target-bot = Robot
target-ahead = Has igualado al robot, que veía lo mismo que tú.
target-stoppedEarly = Has jugado { $played } de las { $ranked } acciones que puntúan.
target-fellBehind = Donde más terreno perdiste fue en las acciones { $from } a { $to }: { $own } puntos frente a { $bot } del robot.

rulebook-goal = Junta vagones de un mismo color para despacharlos antes de que se llene la vía.
rulebook-chapters-shunt-title = Maniobrar
rulebook-chapters-shunt-text = Elige cualquier vagón menos el primero. Ese vagón y todos los que hay entre él y la locomotora quedan en orden inverso.
rulebook-chapters-shunt-house = No se puede deshacer. Si solo hay un vagón, pide el siguiente.
rulebook-chapters-ship-title = Despachar
rulebook-chapters-ship-text = Tres o más seguidos de un color salen en bloque. El tren se junta, y eso puede formar otro bloque: una cadena.
rulebook-chapters-ship-house = Sale primero el bloque más cercano a la locomotora.
rulebook-chapters-arrive-title = Llegadas
rulebook-chapters-arrive-text = Si una maniobra no despacha nada, llega un vagón por detrás. En la vía caben 14: cuando no queda sitio, se acaba la partida.
rulebook-chapters-arrive-house = Al llegar un vagón nunca se despacha nada. Si con él quedan tres seguidos de un color, salen en tu próxima jugada, salvo que los separes.
rulebook-chapters-uncouple-title = Desenganchar
rulebook-chapters-uncouple-text = Tres veces por partida puedes quitar un vagón.
rulebook-chapters-uncouple-house = También puedes terminar cuando quieras y conservar tus puntos.
rulebook-chapters-score-title = Puntuación
rulebook-chapters-score-text = Tres vagones valen 60 puntos; cuatro, 120; cinco, 200. Cada vagón dorado duplica los puntos, hasta tres veces. Luego se multiplican por el puesto del bloque en la cadena y por la Línea. Vaciar la vía da 1200, más 300 por cada Línea, y cuatro vagones nuevos.
rulebook-chapters-score-house = Subes una Línea por cada 15 vagones despachados.
rulebook-chapters-coupling-title = Truco: una pareja delante
rulebook-chapters-coupling-text = Una maniobra solo crea un enganche nuevo: el primer vagón se une al que va detrás del elegido. Así que mantén una pareja al frente del tren, busca otro vagón de ese color y elige el que tiene justo delante.
rulebook-chapters-blocks-title = Truco: bloques largos y oro
rulebook-chapters-blocks-text = Son lo que más puntos da. Dos parejas unidas valen tanto como dos bloques de tres, y cada vagón dorado duplica los puntos. Para ganar el oro del día, iguala a un robot que ve lo mismo que tú.
rulebook-credits = Sigue las reglas publicadas de Shunt, y el diseño del juego es de su autor.
