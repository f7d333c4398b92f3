summary-title = Boucles
summary-blurb = Convierte una maraña de bucles en un solo hilo, o compite con alguien, cada cual desde un extremo.
summary-starts-puzzles = Puzles
summary-starts-duel = Duelo
summary-starts-random = Tablero al azar
summary-starts-own = Tu propio tablero
summary-hints-invite = Un duelo entre amigos, con un enlace.
summary-hints-computer = Un duelo, sin esperar a nadie.
summary-rungs-turn = Lección: girar
summary-rungs-swap = Lección: intercambiar
summary-rungs-par1 = Par 1
summary-rungs-par2 = Par 2
summary-rungs-par3 = Par 3
summary-rungs-par4 = Par 4
summary-rungs-classic = El tablero clásico
summary-sharedBoard = Tablero compartido
summary-daily-today = Tablero del día
summary-daily-score =
    { $score ->
        [one] { $score } casilla cambiada
       *[other] { $score } casillas cambiadas
    }
summary-daily-column = Casillas cambiadas
summary-daily-rule = Todos reciben el mismo tablero, fácil el lunes y difícil el domingo. Tu primera partida del día puntúa si la resuelves sin pistas: gana quien cambie menos casillas.
summary-daily-unlisted = Solo se clasifican los tableros resueltos sin pistas.
summary-errors-missing_piece = A este tablero le faltan una o más piezas. ({ $subject })
summary-errors-repeated_piece = Hay una pieza repetida en este tablero. ({ $subject })
summary-errors-unknown_piece = Eso no es una pieza: las piezas van de 0 a 35, y los giros, de 0 a 3. ({ $subject })
summary-errors-already_solved = Este tablero ya está resuelto.

board = Tablero. Las flechas mueven el cursor y la R gira una pieza.
howToPlay = Cómo se juega
piece = pieza { $piece }

ports-0 = arriba a la izquierda
ports-1 = arriba a la derecha
ports-2 = lado derecho arriba
ports-3 = lado derecho abajo
ports-4 = abajo a la derecha
ports-5 = abajo a la izquierda
ports-6 = lado izquierdo abajo
ports-7 = lado izquierdo arriba

link = { $from } con { $to }
ends = extremos: { $first } y { $second }

solitaire-tally-loops = Bucles
solitaire-tally-thread = Hilo
solitaire-tally-changed = Cambios
solitaire-tally-par = Par
solitaire-tally-bestKnown = Récord
solitaire-loopName =
    { $number ->
        [1] el hilo
       *[other] bucle { $number }
    }
solitaire-loopLength =
    { $length ->
        [one] { $length } tramo
       *[other] { $length } tramos
    }
solitaire-changed = cambiada
solitaire-goal = Une todos los bucles al hilo dorado.
solitaire-pickOne = Toca una pieza o arrástrala sobre otra.
solitaire-holding = Pieza { $cell }.
solitaire-turnOrSwap = Tócala para girarla, o toca otra para intercambiarlas.
solitaire-turnMore = Tócala para girarla más, o elige otra pieza.
solitaire-putDown = Soltar
solitaire-thinking = Buscando una pista…
solitaire-hint = Pista:
solitaire-lookAt = Dónde mirar:
solitaire-loopsMeet = { $loops } bucles pasan por una misma pieza entre { $from } y { $to }. Cambiarla puede unirlos.
solitaire-makeRoom = hay que cambiar una pieza entre { $from } y { $to } para que el hilo siga entero.
solitaire-showMove = La jugada
solitaire-rankedHint-question = ¿Quieres una pista?
solitaire-rankedHint-warning = Esta es tu partida puntuable. Con una pista, no entrará en la clasificación de hoy.
solitaire-rankedHint-yes = Ver la pista
solitaire-hintSwap = intercambia { $a } y { $b }.
solitaire-hintTurn =
    { $turns ->
        [1] gira { $cell } una vez.
        [2] gira { $cell } dos veces.
       *[other] gira { $cell } tres veces.
    }
solitaire-watching = { $name } está desenredando este tablero.
solitaire-swapped = { $a } y { $b } intercambiadas.
solitaire-rotated = { $cell } girada.
solitaire-undone = Jugada deshecha.
solitaire-reset = De vuelta al principio.
solitaire-standing =
    { $loops ->
        [one] { $loops } bucle, y el hilo mide { $thread }.
       *[other] { $loops } bucles, y el hilo mide { $thread }.
    }
solitaire-tools-undo-name = Deshacer
solitaire-tools-undo-blockedReason = No hay nada que deshacer.
solitaire-tools-reset-name = Reiniciar
solitaire-tools-reset-blockedReason = El tablero está como al principio.
solitaire-tools-hint-name = Pista
solitaire-tools-hint-blockedReason = Ya has pedido una pista aquí.
solitaire-share-button = Enviar
solitaire-share-title = Compartir este tablero
solitaire-share-help = Quien abra este enlace tendrá el mismo puzle, desde el principio.
solitaire-share-link = Enlace a este tablero
solitaire-share-written = El mismo tablero, por escrito:
solitaire-finish-solved = ¡Un solo hilo!
solitaire-finish-givenUp = Quedó enredado
solitaire-finish-result =
    { $changed ->
        [one] Resuelto con { $changed } casilla cambiada.
       *[other] Resuelto con { $changed } casillas cambiadas.
    }
solitaire-finish-par = El par es { $par }.
solitaire-finish-atPar = Igualaste el par: no se puede con menos.
solitaire-finish-bestKnown = El mejor resultado conocido es { $best }.
solitaire-finish-atBestKnown = No se conoce una solución mejor.
solitaire-finish-searching = Aún buscando la mejor solución…
solitaire-finish-hints =
    { $hints ->
        [one] { $hints } pista usada.
       *[other] { $hints } pistas usadas.
    }
solitaire-finish-sameBoard = Repetir este tablero
solitaire-finish-solution = Mejor solución
solitaire-finish-next = Un tablero al azar
solitaire-rules-0 = Intercambia y gira piezas hasta que el hilo dorado, con un botón en cada extremo, sea el único bucle.
solitaire-rules-1 = Las casillas cambiadas se ven moradas y con costuras. Cuantas menos, mejor: el par es el mínimo posible.
solitaire-rules-2 = Señala un bucle, o su longitud en la lista, para resaltarlo.
solitaire-rules-3 = Teclado: flechas para moverte, Enter para elegir o intercambiar, R para girar y Esc para soltar.

duel-name = Duelo
duel-seats-first-name = Dorado
duel-seats-first-description = Colocas la primera pieza.
duel-seats-second-name = Rosa
duel-seats-second-description = Juegas en segundo lugar, y ganas si hay empate.
duel-yourTurn = Te toca.
duel-choose = Elige una pieza, tócala para girarla y colócala.
duel-notThisWay = Así no.
duel-closesTooSoon = Los extremos solo se unen si no queda otra jugada.
duel-mustClose = Todas las piezas unen los extremos: coloca una y cierra el hilo.
duel-turnOf = { $name } está eligiendo pieza.
duel-notYourTurn = No es tu turno.
duel-place = Colocar
duel-queue = Luego
duel-empty = vacía
duel-facedBy = el extremo de { $name } entra por aquí: { $port }
duel-placed = { $name } ha jugado en { $cell }.
duel-scored = { $name } suma { $points }.
duel-wouldScore = { $name } sumaría { $points } y llegaría hasta { $cell }.
duel-closed = El hilo está cerrado.
duel-opening = Los dos extremos están listos.
duel-draw = Empate
duel-youWin = ¡Has ganado!
duel-wins = Gana { $name }
duel-score = { $high } a { $low }.
duel-tie = Si hay empate, gana quien no empezó.
duel-rules-0 = Cada cual tiene un extremo del hilo y coloca una pieza en la casilla que hay delante de ese extremo.
duel-rules-1 = Luego avanzan los dos extremos. Ganas un punto por cada tramo que recorre el tuyo, sin importar quién puso la pieza.
duel-rules-2 = Los extremos solo se pueden unir si no queda otra jugada. Eso termina la partida.
duel-rules-3 = Gana quien tenga más puntos. Si hay empate, gana quien no empezó.

reasons-points = Esta pieza sumó { $played }, y la mejor suma { $better }.
reasons-gift = Con esta pieza, el otro extremo suma { $played } de aquí a su próximo turno. Con la mejor, solo { $better }.
reasons-later_points =
    { $points ->
        [one] Tres turnos después, la mejor pieza le saca { $points } punto a esta.
       *[other] Tres turnos después, la mejor pieza le saca { $points } puntos a esta.
    }
reasons-decisive = Esta pieza podía decidir la partida. La mejor lleva a un final mejor, sea cual sea la respuesta.

ladder-help = El par es el mínimo de casillas que hay que cambiar. Iguálalo sin pistas para ganar una estrella.
ladder-solved = resuelto
ladder-star = resuelto en el par
ladder-next = Seguir con «{ $rung }»
ladder-lesson = Lección:
ladder-turn = el bucle azul se cruza con el hilo dorado en la pieza marcada. Tócala dos veces para girarla.
ladder-swap = un intercambio también une bucles. Toca una pieza marcada y luego la otra.
ladder-astray = esa no era la jugada. Pulsa Reiniciar y prueba la marcada.
ladder-learnt = Los caminos se conectan ahora de otra forma, y dos bucles se han unido en uno.

startForm-tap = Toca dos piezas para intercambiarlas, o la misma otra vez para girarla.
startForm-par = { $loops } bucles. El par es { $par }.
startForm-bestKnown = { $loops } bucles. El mejor resultado conocido es { $best }.
startForm-label = O pega un enlace, o las 36 piezas fila por fila
startForm-help = Escribe cada una con su número (0 a 35), un punto y sus cuartos de vuelta (0 a 3). Valen espacios, comas y saltos de línea.
startForm-submit = Jugar este tablero

solitaireRulebook-goal = Convierte todos los bucles en un solo hilo, cambiando el menor número de casillas.
solitaireRulebook-chapters-pieces-title = Las piezas
solitaireRulebook-chapters-pieces-text = Cada pieza tiene dos aberturas por lado, unidas por cuatro tramos. No hay dos piezas iguales. En el borde del tablero, el camino da la vuelta y entra de nuevo.
solitaireRulebook-chapters-thread-title = El hilo
solitaireRulebook-chapters-thread-text = Una pieza lleva los dos extremos del hilo dorado. Cada uno de los otros colores es un bucle que debes unir a él.
solitaireRulebook-chapters-thread-house = Los dos extremos están a ambos lados de una esquina.
solitaireRulebook-chapters-moves-title = Intercambiar y girar
solitaireRulebook-chapters-moves-text = Toca dos piezas para intercambiarlas, o la misma otra vez para girarla. Una casilla que no está como al principio se ve morada y con costuras.
solitaireRulebook-chapters-moves-house = Girar la pieza de los extremos siempre cuenta como un cambio.
solitaireRulebook-chapters-par-title = El par
solitaireRulebook-chapters-par-text = Ganas cuando el hilo es el único bucle. Puedes deshacer, reiniciar o pedir una pista.
solitaireRulebook-chapters-par-house = Tu resultado es el número de casillas cambiadas. El par es el mínimo posible: 6 en el tablero clásico.
solitaireRulebook-credits = Boucles es un juego de Bernard Girette (1979).

duelRulebook-goal = Cada cual tiene un extremo del hilo. Haz que el tuyo recorra más camino.
duelRulebook-chapters-pieces-title = Las piezas
duelRulebook-chapters-pieces-text = Cada pieza tiene dos aberturas por lado, unidas por cuatro tramos. No hay dos piezas iguales. En el borde del tablero, el camino da la vuelta y entra de nuevo.
duelRulebook-chapters-ends-title = Coloca una pieza
duelRulebook-chapters-ends-text = Toma una de las tres piezas disponibles, gírala como quieras y colócala en la casilla vacía que hay delante de tu extremo.
duelRulebook-chapters-ends-house = Todo el duelo es invención nuestra.
duelRulebook-chapters-running-title = Avanza y puntúa
duelRulebook-chapters-running-text = Luego los dos extremos siguen sus caminos hasta dar con una casilla vacía. Cada tramo que recorre el tuyo es un punto, sea de quien sea el turno.
duelRulebook-chapters-closing-title = Cierra el hilo
duelRulebook-chapters-closing-text = Solo puedes unir los dos extremos si no tienes otra jugada. No da puntos y termina la partida. Gana quien tenga más puntos y, si hay empate, quien no empezó.
duelRulebook-credits = Boucles y sus piezas son de Bernard Girette (1979). El duelo es de Tablée.
