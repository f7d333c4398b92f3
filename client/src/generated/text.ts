// Written by the build from locales/en. Do not edit.
type Value = string | number;

export interface Text {
  'boucles': {
    'summary': {
      'title': string;
      'blurb': string;
      'starts': {
        'puzzles': string;
        'duel': string;
        'random': string;
        'own': string;
      };
      'hints': {
        'invite': string;
        'computer': string;
      };
      'rungs': {
        'turn': string;
        'swap': string;
        'par1': string;
        'par2': string;
        'par3': string;
        'par4': string;
        'classic': string;
      };
      'sharedBoard': string;
      'daily': {
        'today': string;
        'score': (values: { score: Value }) => string;
        'column': string;
        'rule': string;
        'unlisted': string;
      };
      'errors': {
        'missing_piece': (values: { subject: Value }) => string;
        'repeated_piece': (values: { subject: Value }) => string;
        'unknown_piece': (values: { subject: Value }) => string;
        'already_solved': string;
      };
    };
    'board': string;
    'howToPlay': string;
    'piece': (values: { piece: Value }) => string;
    'ports': string[];
    'link': (values: { from: Value; to: Value }) => string;
    'ends': (values: { first: Value; second: Value }) => string;
    'solitaire': {
      'tally': {
        'loops': string;
        'thread': string;
        'changed': string;
        'par': string;
        'bestKnown': string;
      };
      'loopName': (values: { number: Value }) => string;
      'loopLength': (values: { length: Value }) => string;
      'changed': string;
      'goal': string;
      'pickOne': string;
      'holding': (values: { cell: Value }) => string;
      'turnOrSwap': string;
      'turnMore': string;
      'putDown': string;
      'thinking': string;
      'hint': string;
      'lookAt': string;
      'loopsMeet': (values: { loops: Value; from: Value; to: Value }) => string;
      'makeRoom': (values: { from: Value; to: Value }) => string;
      'showMove': string;
      'rankedHint': {
        'question': string;
        'warning': string;
        'yes': string;
      };
      'hintSwap': (values: { a: Value; b: Value }) => string;
      'hintTurn': (values: { turns: Value; cell: Value }) => string;
      'watching': (values: { name: Value }) => string;
      'swapped': (values: { a: Value; b: Value }) => string;
      'rotated': (values: { cell: Value }) => string;
      'undone': string;
      'reset': string;
      'standing': (values: { loops: Value; thread: Value }) => string;
      'tools': {
        'undo': {
          'name': string;
          'blockedReason': string;
        };
        'reset': {
          'name': string;
          'blockedReason': string;
        };
        'hint': {
          'name': string;
          'blockedReason': string;
        };
      };
      'share': {
        'button': string;
        'title': string;
        'help': string;
        'link': string;
        'written': string;
      };
      'finish': {
        'solved': string;
        'givenUp': string;
        'result': (values: { changed: Value }) => string;
        'par': (values: { par: Value }) => string;
        'atPar': string;
        'bestKnown': (values: { best: Value }) => string;
        'atBestKnown': string;
        'searching': string;
        'hints': (values: { hints: Value }) => string;
        'sameBoard': string;
        'solution': string;
        'next': string;
      };
      'rules': string[];
    };
    'duel': {
      'name': string;
      'seats': {
        'first': {
          'name': string;
          'description': string;
        };
        'second': {
          'name': string;
          'description': string;
        };
      };
      'yourTurn': string;
      'choose': string;
      'notThisWay': string;
      'closesTooSoon': string;
      'mustClose': string;
      'turnOf': (values: { name: Value }) => string;
      'notYourTurn': string;
      'place': string;
      'queue': string;
      'empty': string;
      'facedBy': (values: { name: Value; port: Value }) => string;
      'placed': (values: { name: Value; cell: Value }) => string;
      'scored': (values: { name: Value; points: Value }) => string;
      'wouldScore': (values: { name: Value; points: Value; cell: Value }) => string;
      'closed': string;
      'opening': string;
      'draw': string;
      'youWin': string;
      'wins': (values: { name: Value }) => string;
      'score': (values: { high: Value; low: Value }) => string;
      'tie': string;
      'rules': string[];
    };
    'reasons': {
      'points': (values: { played: Value; better: Value }) => string;
      'gift': (values: { played: Value; better: Value }) => string;
      'later_points': (values: { points: Value }) => string;
      'decisive': string;
    };
    'ladder': {
      'help': string;
      'solved': string;
      'star': string;
      'next': (values: { rung: Value }) => string;
      'lesson': string;
      'turn': string;
      'swap': string;
      'astray': string;
      'learnt': string;
    };
    'startForm': {
      'tap': string;
      'par': (values: { loops: Value; par: Value }) => string;
      'bestKnown': (values: { loops: Value; best: Value }) => string;
      'label': string;
      'help': string;
      'submit': string;
    };
    'solitaireRulebook': {
      'goal': string;
      'chapters': {
        'pieces': {
          'title': string;
          'text': string;
        };
        'thread': {
          'title': string;
          'text': string;
          'house': string;
        };
        'moves': {
          'title': string;
          'text': string;
          'house': string;
        };
        'par': {
          'title': string;
          'text': string;
          'house': string;
        };
      };
      'credits': string;
    };
    'duelRulebook': {
      'goal': string;
      'chapters': {
        'pieces': {
          'title': string;
          'text': string;
        };
        'ends': {
          'title': string;
          'text': string;
          'house': string;
        };
        'running': {
          'title': string;
          'text': string;
        };
        'closing': {
          'title': string;
          'text': string;
        };
      };
      'credits': string;
    };
  };
  'quantum-cat': {
    'summary': {
      'title': string;
      'blurb': string;
      'more': string;
      'learn': string;
      'learnHint': string;
      'guided': string;
      'learnCat': string;
      'learnCatHint': string;
      'kitten': string;
      'kittenHint': string;
      'houseRules': string;
      'workshopHint': string;
      'errors': {
        'closed_tile': string;
      };
      'keepBoard': {
        'label': string;
        'offered': (values: { name: Value }) => string;
      };
    };
    'sides': {
      'cat': {
        'name': string;
        'description': string;
      };
      'mice': {
        'name': string;
        'description': string;
      };
    };
    'goal': (values: { cheeses: Value }) => string;
    'variantsTitle': string;
    'variants': {
      'schroedinger': {
        'name': string;
        'description': string;
      };
      'tunnelling': {
        'name': string;
        'description': string;
      };
    };
    'byHand': {
      'name': string;
      'description': string;
    };
    'cloudOption': {
      'name': string;
      'description': string;
      'off': string;
    };
    'house': {
      'legend': string;
      'usual': string;
      'kitten': string;
      'kittenHint': string;
      'own': string;
      'ownHint': string;
      'helped': {
        'cat': (values: { steps: Value }) => string;
        'mice': (values: { steps: Value }) => string;
      };
      'cheeses': (values: { count: Value; usual: Value }) => string;
      'mice': (values: { count: Value; usual: Value }) => string;
      'points': (values: { count: Value; usual: Value }) => string;
      'tokens': (values: { tokens: Value; usual: Value }) => string;
      'bonus': (values: { paws: Value }) => string;
      'noBonus': string;
      'price': (values: { price: Value; power: Value }) => string;
      'noPower': (values: { power: Value }) => string;
      'noPowers': string;
      'noRotations': string;
      'seenEvery': (values: { rounds: Value }) => string;
      'quietRounds': (values: { rounds: Value }) => string;
      'ownTiles': string;
    };
    'workshop': {
      'fields': {
        'name': string;
        'paws': string;
        'bonus_paw': string;
        'mice': string;
        'points': string;
        'cheeses': string;
        'dig': string;
        'force': string;
        'reveal': string;
        'rotations': string;
        'seen_every': string;
        'quiet_rounds': string;
      };
      'asUsual': string;
      'invite': string;
      'numbers': string;
      'none': string;
      'never': string;
      'rotationsHint': string;
      'tiles': string;
      'tilesHint': string;
      'tile': (values: { number: Value }) => string;
      'edge': (values: { row: Value; column: Value; face: Value; kind: Value }) => string;
      'kinds': {
        'open': string;
        'wall': string;
        'hole': string;
        'barrier': string;
      };
      'clearTile': string;
      'usualTile': string;
      'balance': string;
      'balanceHint': string;
      'test': string;
      'verdicts': {
        'cat': string;
        'mice': string;
        'even': string;
      };
      'tally': (values: { games: Value; cat: Value; mice: Value; draws: Value }) => string;
      'sureness': (values: { low: Value; high: Value }) => string;
      'length': (values: { rounds: Value }) => string;
      'link': string;
      'reset': string;
      'resetWarning': string;
      'damagedLink': string;
      'closedTile': (values: { number: Value }) => string;
      'damagedTile': (values: { number: Value }) => string;
      'badTokens': (values: { most: Value }) => string;
      'badName': (values: { longest: Value }) => string;
      'badField': (values: { field: Value }) => string;
    };
    'tools': {
      'odds': string;
      'pencil': string;
      'sound': string;
      'coach': string;
      'legend': string;
      'log': string;
    };
    'reasons': {
      'bad_luck': (values: { risk: Value }) => string;
      'cornered': (values: { risk: Value }) => string;
      'risk': (values: { played: Value; better: Value }) => string;
      'missed_cheese': string;
      'long_way': string;
      'missed_meal': string;
      'spent_token': string;
      'open_way': string;
      'poor_ambush': string;
    };
    'mazeField': string;
    'mazePlaceholder': string;
    'badMaze': (values: { last: Value }) => string;
    'maze': (values: { number: Value }) => string;
    'tiles': {
      'nw': string;
      'n': string;
      'ne': string;
      'w': string;
      'centre': string;
      'e': string;
      'sw': string;
      's': string;
      'se': string;
    };
    'faces': {
      'n': string;
      'e': string;
      's': string;
      'w': string;
    };
    'ways': {
      'clockwise': string;
      'anticlockwise': string;
    };
    'points': (values: { count: Value }) => string;
    'drawIn': (values: { rounds: Value }) => string;
    'cheeseScore': (values: { eaten: Value; all: Value }) => string;
    'miceScore': (values: { count: Value; names: Value }) => string;
    'bank': (values: { count: Value }) => string;
    'price': (values: { count: Value }) => string;
    'tokens': {
      'name': (values: { paws: Value }) => string;
      'faceDown': (values: { paws: Value }) => string;
      'forced': (values: { paws: Value }) => string;
    };
    'powers': {
      'dig': {
        'name': string;
        'effect': string;
        'prompt': string;
      };
      'force': {
        'name': string;
        'effect': string;
        'prompt': string;
      };
      'reveal': {
        'name': string;
        'effect': string;
        'prompt': string;
      };
    };
    'obstacles': {
      'not_enough_cheese': string;
      'not_mice_turn': string;
      'no_wall_to_dig': string;
      'already_forced': string;
      'first_round': string;
      'forced_steps_left': string;
    };
    'actions': {
      'rotate': string;
      'thenRotate': string;
      'confirm': string;
      'undo': string;
      'powers': string;
      'pass': string;
      'endTurn': string;
      'unused': (values: { count: Value }) => string;
      'go': string;
      'stay': string;
      'pounce': string;
      'bluff': string;
      'spare': string;
      'eat': string;
      'free': string;
      'join': string;
    };
    'prompts': {
      'yourTurn': string;
      'theirTurn': (values: { name: Value }) => string;
      'hide': string;
      'placeMouse': string;
      'placeCheese': (values: { number: Value; all: Value }) => string;
      'aim': string;
      'confirmToken': string;
      'payToGoOn': string;
      'pounce': string;
      'catWalk': string;
      'forcedWalk': string;
      'micesWalk': string;
      'mouseWalk': (values: { name: Value }) => string;
      'atRisk': (values: { name: Value; risk: Value }) => string;
      'whichMouse': string;
      'end': string;
      'pickTile': string;
      'turnTile': string;
      'confirmRotation': string;
      'payForRotation': string;
      'pickPower': string;
      'pencil': {
        'lead': string;
        'detail': string;
      };
      'watching': {
        'hide': string;
        'place_mice': string;
        'place_cheese': string;
        'cat_turn': string;
        'mice_turn': string;
        'over': string;
      };
    };
    'refusals': {
      'notYourTurn': string;
      'noPoints': string;
      'noPointToSpare': string;
      'forcedSteps': string;
      'nothingToUndo': string;
      'outOfUndos': string;
      'banned': string;
      'bolted': string;
      'noFurther': string;
      'notHere': string;
      'tooFar': string;
      'resting': (values: { name: Value }) => string;
    };
    'board': {
      'label': string;
      'cheese': string;
      'box': string;
      'openBox': string;
      'lastSeen': (values: { round: Value }) => string;
      'cloud': string;
      'thickCloud': string;
      'pencil': string;
      'trail': string;
      'risk': (values: { risk: Value }) => string;
      'withToken': (values: { paws: Value }) => string;
      'dig': (values: { cell: Value; face: Value }) => string;
      'taps': {
        'place': string;
        'move': string;
        'meal': string;
        'eat': string;
        'select': string;
        'reach': string;
      };
      'closestCall': string;
      'edges': {
        'wall': (values: { face: Value }) => string;
        'hole': (values: { face: Value }) => string;
        'barrier': (values: { face: Value }) => string;
        'holedBarrier': (values: { face: Value }) => string;
      };
    };
    'legend': {
      'cloud': {
        'name': string;
        'meaning': string;
      };
      'lastSeen': {
        'name': string;
        'meaning': string;
      };
      'wall': {
        'name': string;
        'meaning': string;
      };
      'hole': {
        'name': string;
        'meaning': string;
      };
      'barrier': {
        'name': string;
        'meaning': string;
      };
      'turned': {
        'name': string;
        'meaning': string;
      };
      'risk1': {
        'name': string;
        'meaning': string;
      };
      'risk2': {
        'name': string;
        'meaning': string;
      };
      'risk3': {
        'name': string;
        'meaning': string;
      };
      'pencil': {
        'name': string;
        'meaning': string;
      };
      'trail': {
        'name': string;
        'meaning': string;
      };
      'closestCall': {
        'name': string;
        'meaning': string;
      };
    };
    'log': {
      'empty': string;
      'setUp': string;
      'round': (values: { round: Value }) => string;
    };
    'news': {
      'token': (values: { tiles: Value; paws: Value }) => string;
      'caught': string;
      'nobodyCaught': string;
      'turned': (values: { count: Value }) => string;
      'ate': (values: { count: Value }) => string;
      'moved': string;
      'dug': string;
      'revealed': string;
    };
    'events': {
      'hid': string;
      'hidOn': (values: { cell: Value }) => string;
      'mousePlaced': (values: { name: Value; cell: Value }) => string;
      'cheesePlaced': (values: { cells: Value }) => string;
      'token': (values: { paws: Value }) => string;
      'forcedToken': (values: { paws: Value }) => string;
      'moved': (values: { name: Value; from: Value; to: Value }) => string;
      'mouseEaten': (values: { name: Value; cell: Value }) => string;
      'cheeseEaten': (values: { name: Value; cell: Value }) => string;
      'pawGained': string;
      'dug': (values: { cell: Value; face: Value }) => string;
      'forced': (values: { paws: Value }) => string;
      'revealed': (values: { cell: Value }) => string;
      'freedAlive': (values: { name: Value }) => string;
      'freedDead': (values: { name: Value }) => string;
      'passed': string;
      'rotated': {
        'clockwise': (values: { tile: Value }) => string;
        'anticlockwise': (values: { tile: Value }) => string;
      };
    };
    'ending': {
      'youWin': string;
      'wins': (values: { name: Value }) => string;
      'draw': string;
      'reasons': {
        'mice_eaten': string;
        'cheese_eaten': string;
      };
      'nothingEaten': (values: { rounds: Value }) => string;
      'catWas': (values: { cell: Value }) => string;
      'closestCall': (values: { steps: Value; name: Value; round: Value }) => string;
    };
    'nextTip': string;
    'tips': {
      'welcome': string;
      'endTurn': string;
      'caught': string;
      'cloud': string;
      'risk': string;
      'eat': string;
      'holes': string;
      'powers': string;
      'rotate': string;
      'catWelcome': string;
      'prowl': string;
      'token': string;
      'pounce': string;
      'forced': string;
      'seen': string;
      'catCloud': string;
      'saveToken': string;
      'ambush': string;
      'catHoles': string;
      'catRotate': string;
    };
    'rulebook': {
      'goal': (values: { cheeses: Value }) => string;
      'tokens': (values: { tokens: Value }) => string;
      'prices': {
        'dig': (values: { price: Value }) => string;
        'force': (values: { price: Value }) => string;
        'reveal': (values: { price: Value }) => string;
      };
      'chapters': {
        'setUp': {
          'title': string;
          'text': (values: { mice: Value; cheeses: Value }) => string;
          'house': string;
        };
        'instantSetUp': {
          'title': string;
          'text': (values: { cheeses: Value; mice: Value }) => string;
          'house': string;
        };
        'walls': {
          'title': string;
          'text': string;
          'house': string;
        };
        'cat': {
          'title': string;
          'text': string;
          'house': string;
        };
        'mice': {
          'title': string;
          'text': (values: { points: Value }) => string;
          'house': string;
        };
        'rotating': {
          'title': string;
          'text': string;
          'house': string;
        };
        'powers': {
          'title': string;
          'text': string;
          'house': string;
        };
        'seen': {
          'title': string;
        };
        'cloud': {
          'title': string;
          'text': string;
          'house': string;
        };
        'pencil': {
          'title': string;
          'text': string;
          'house': string;
        };
        'schroedinger': {
          'title': string;
          'text': string;
          'house': string;
        };
        'tunnelling': {
          'title': string;
          'text': string;
          'house': string;
        };
        'ending': {
          'title': string;
          'text': string;
          'house': (values: { rounds: Value }) => string;
        };
      };
      'credits': string;
    };
  };
  'shell': {
    'languageName': string;
    'errors': {
      'offline': string;
      'sign_in': string;
      'malformed': string;
      'unknown_type': string;
      'too_large': string;
      'too_fast': string;
      'unknown_rules': (values: { subject: Value }) => string;
      'not_found': string;
      'method_not_allowed': string;
      'bad_token': string;
      'bad_name': string;
      'hello_first': string;
      'unknown_room': string;
      'unknown_game': string;
      'unknown_option': (values: { subject: Value }) => string;
      'bad_option': (values: { subject: Value }) => string;
      'unknown_seat': string;
      'seat_taken': string;
      'not_seated': string;
      'not_started': string;
      'already_started': string;
      'not_finished': string;
      'game_over': string;
      'not_your_turn': string;
      'illegal_action': string;
      'stale': string;
      'future_day': string;
      'daily_is_private': string;
      'host_only': string;
      'no_bots': string;
      'not_a_replay': string;
      'newer_replay': string;
      'damaged_replay': string;
      'room_locked': string;
      'removed': string;
      'no_spectators': string;
      'room_full': string;
      'room_worn_out': string;
      'unknown_member': string;
      'not_a_spectator': string;
      'no_draw': string;
      'nothing_to_claim': string;
      'bad_chat': string;
      'chat_full': string;
      'too_many_links': string;
      'too_many_sockets': string;
      'too_many_rooms': string;
      'bad_key': string;
      'bad_origin': string;
      'store_failed': string;
      'unavailable': string;
      'computer_failed': string;
      'opponent_deleted': string;
      'unknown_pairing': string;
      'not_your_seat': string;
      'unknown_link': string;
      'link_used': string;
      'link_lapsed': string;
      'link_revoked': string;
      'too_many_players': string;
      'private_server': string;
      'socket_blocked': string;
      'name_removed': string;
      'no_push': string;
      'unknown_push_service': string;
      'bad_push_keys': string;
      'too_many_subscriptions': string;
      'unknown_opponent': string;
      'challenge_blocked': string;
      'too_many_challenges': string;
      'seat_kept': string;
      'unknown_club': string;
      'not_in_club': string;
      'removed_from_club': string;
      'club_locked': string;
      'club_full': string;
      'bad_club_name': string;
      'organiser_only': string;
      'last_organiser': string;
      'too_many_clubs': string;
      'too_few_members': string;
      'too_many_tables': string;
      'still_playing': string;
      'unknown_projector': string;
      'chat_is_off': string;
      'run_by_club': string;
      'challenge_withdrawn': string;
    };
    'guestTab': string;
    'menu': string;
    'settings': string;
    'rules': string;
    'print': string;
    'save': string;
    'cancel': string;
    'close': string;
    'loading': string;
    'loadFailed': string;
    'retry': string;
    'reload': string;
    'reconnecting': string;
    'reconnectingOnTheClock': string;
    'signIn': string;
    'about': string;
    'server': {
      'privateTitle': string;
      'privateDetail': string;
      'enterKey': string;
      'untrustedProxy': string;
    };
    'yourName': string;
    'nameLimit': string;
    'namePlaceholder': string;
    'home': {
      'headline': string;
      'tagline': string;
      'games': string;
      'players': (values: { count: Value }) => string;
      'playerRange': (values: { least: Value; most: Value }) => string;
      'minutes': (values: { count: Value }) => string;
      'age': (values: { years: Value }) => string;
      'create': string;
      'nothingWaits': string;
      'retry': string;
      'today': {
        'title': string;
        'play': string;
        'resume': string;
        'unlisted': string;
      };
      'invited': string;
      'codeOrLink': string;
      'join': string;
      'notACode': string;
      'myGames': string;
      'waitingForYou': string;
      'showMore': string;
      'rankedDaily': string;
      'dailyPractice': string;
      'listFailed': string;
      'listStale': string;
      'openRooms': string;
      'showAll': (values: { count: Value }) => string;
      'openReplay': string;
      'roomStatus': {
        'challenge': string;
        'rematch': string;
        'rematchAsked': string;
        'chat': string;
        'challengeSent': string;
        'declined': string;
        'theirTurn': string;
        'underWay': string;
        'won': string;
        'lost': string;
        'drawn': string;
        'over': string;
      };
      'against': (values: { names: Value }) => string;
      'solo': string;
      'nobodyYet': string;
    };
    'opponents': {
      'title': string;
      'failed': string;
      'record': (values: { draws: Value; wins: Value; losses: Value }) => string;
      'playAgain': string;
      'block': string;
      'blockQuestion': (values: { name: Value }) => string;
      'blockWarning': string;
      'blocked': string;
      'unblock': string;
    };
    'challenge': {
      'seeRules': string;
      'challengesYou': (values: { name: Value }) => string;
      'yourSide': (values: { seat: Value }) => string;
      'waitingFor': (values: { name: Value }) => string;
      'sent': string;
      'keptFor': (values: { name: Value }) => string;
      'withdraw': string;
      'declined': (values: { name: Value }) => string;
    };
    'preview': {
      'invite': (values: { host: Value; game: Value }) => string;
      'watch': (values: { host: Value; game: Value }) => string;
    };
    'alerts': {
      'turn': {
        'title': string;
        'body': (values: { name: Value; game: Value }) => string;
      };
      'sat': {
        'title': (values: { name: Value }) => string;
        'body': (values: { game: Value }) => string;
      };
      'started': {
        'title': string;
        'body': (values: { game: Value; name: Value }) => string;
      };
      'rematch': {
        'title': string;
        'body': (values: { name: Value }) => string;
      };
      'challenge': {
        'title': (values: { name: Value }) => string;
        'body': (values: { game: Value }) => string;
      };
      'declined': {
        'title': string;
        'body': (values: { name: Value }) => string;
      };
      'low_time': {
        'title': string;
        'body': (values: { game: Value }) => string;
      };
      'won': {
        'title': string;
        'body': (values: { game: Value }) => string;
      };
      'lost': {
        'title': string;
        'body': (values: { game: Value }) => string;
      };
      'drawn': {
        'title': string;
        'body': (values: { game: Value }) => string;
      };
      'abandoned': {
        'title': string;
        'body': (values: { game: Value }) => string;
      };
    };
    'push': {
      'legend': string;
      'name': string;
      'hint': string;
      'hintFor': (values: { name: Value }) => string;
      'privacy': string;
      'offerWaiting': string;
      'offerChallenge': string;
      'offerTurns': string;
      'offerDetail': string;
      'accept': string;
      'decline': string;
      'turningOn': string;
      'failed': string;
      'inSettings': string;
      'turnedOn': string;
      'obstacles': {
        'server': string;
        'insecure': string;
        'install': string;
        'browser': string;
        'denied': string;
        'service': string;
      };
    };
    'workshop': string;
    'handicap': {
      'label': string;
      'mark': string;
      'even': string;
      'me': string;
      'friend': string;
      'robot': string;
      'steps': (values: { steps: Value }) => string;
      'value': (values: { steps: Value; name: Value }) => string;
    };
    'create': {
      'side': string;
      'random': string;
      'randomDescription': string;
      'more': string;
      'submit': string;
    };
    'waiting': {
      'inviteHeadline': string;
      'joinHeadline': string;
      'startsWhenFull': string;
      'awaitedBy': (values: { name: Value; seat: Value }) => string;
      'freeSeat': string;
      'sit': string;
      'sitAs': (values: { seat: Value }) => string;
      'swap': string;
      'stand': string;
      'link': string;
      'share': {
        'label': string;
        'message': string;
      };
      'copy': string;
      'copied': string;
      'copyByHand': string;
      'code': string;
      'qr': string;
      'scan': string;
      'typeCode': string;
      'reach': {
        'computer': string;
        'network': string;
        'anywhere': string;
      };
      'toShare': string;
      'tunnel': {
        'connecting': string;
        'not_installed': string;
        'unreachable': string;
        'stopped': string;
      };
      'alone': string;
    };
    'room': {
      'you': string;
      'away': string;
      'present': string;
      'reconnecting': string;
      'wins': (values: { count: Value }) => string;
      'draws': (values: { count: Value }) => string;
      'turnIn': (values: { game: Value }) => string;
      'watching': string;
      'yourTurn': string;
      'resign': string;
      'resignQuestion': string;
      'resignWarning': string;
      'twoInARow': string;
      'rematchWithStep': (values: { name: Value }) => string;
      'stepOffered': (values: { name: Value; helped: Value }) => string;
      'offerDraw': string;
      'drawOffered': string;
      'drawOfferedBy': string;
      'drawRefused': string;
      'accept': string;
      'decline': string;
      'withdraw': string;
      'opponentAbsent': string;
      'noResult': string;
      'opponentLeft': string;
      'claimIn': (values: { time: Value }) => string;
      'claim': string;
      'keepPlaying': string;
      'rematch': string;
      'acceptRematch': string;
      'rematchOffered': (values: { name: Value }) => string;
      'gameOffered': (values: { name: Value; game: Value }) => string;
      'otherRematch': string;
      'moveTo': (values: { game: Value }) => string;
      'replay': string;
      'replays': string;
      'gameNumber': (values: { number: Value }) => string;
      'rematchAsked': string;
      'notArrived': string;
      'awaited': (values: { name: Value }) => string;
      'clocksWait': string;
      'understood': string;
      'noRematch': string;
      'formerPlayer': string;
      'leftForGood': string;
      'nobodyToRematch': string;
      'spectator': string;
      'hasLeft': string;
      'seatFreed': string;
      'notSentYet': string;
      'clockUnknown': string;
    };
    'endings': {
      'resigned': (values: { name: Value }) => string;
      'agreed': string;
      'out_of_time': (values: { name: Value }) => string;
      'left': (values: { name: Value }) => string;
      'abandoned': string;
      'awarded': string;
      'voided': string;
    };
    'bot': {
      'play': string;
      'level': string;
      'choose': string;
      'chooseHint': string;
      'start': string;
      'add': string;
      'tryLevel': (values: { level: Value }) => string;
      'levels': {
        'easy': string;
        'medium': string;
        'hard': string;
      };
      'names': {
        'easy': string;
        'medium': string;
        'hard': string;
      };
    };
    'solo': {
      'resign': string;
      'resignQuestion': string;
      'resignWarning': string;
      'again': string;
      'practise': string;
    };
    'daily': {
      'leaderboard': string;
      'noPeeking': string;
      'whyPrivate': string;
      'play': (values: { game: Value }) => string;
      'title': (values: { game: Value }) => string;
      'place': (values: { rank: Value; players: Value }) => string;
      'medals': (values: { bronze: Value; silver: Value; gold: Value }) => string;
      'rank': string;
      'player': string;
      'nobodyYet': string;
      'nobody': string;
      'today': string;
      'backToToday': string;
      'dayBefore': string;
      'dayAfter': string;
      'next': (values: { time: Value }) => string;
      'playRanked': string;
      'practise': string;
      'playPast': string;
      'unfinished': string;
      'resume': string;
      'record': string;
      'streak': string;
      'daysPlayed': string;
      'bestDaily': string;
      'best': string;
      'ranked': string;
      'practice': string;
      'isRanked': string;
      'isPractice': string;
      'stoppedByHelp': string;
      'stoppedAtMidnight': string;
      'yourRanked': string;
      'listAs': string;
      'save': string;
      'share': string;
      'shared': string;
      'copyByHand': string;
      'inARow': (values: { days: Value }) => string;
      'watchRobot': string;
      'wasWritten': string;
      'badDate': string;
    };
    'missing': {
      'unknown_club': string;
      'not_in_club': string;
      'removed_from_club': string;
      'challenge_withdrawn': string;
      'socket_blocked': string;
      'unknown_room': string;
      'room_locked': string;
      'removed': string;
      'no_spectators': string;
      'room_full': string;
      'unknown_rules': string;
      'page': string;
      'home': string;
    };
    'oneDevice': {
      'start': string;
      'hint': string;
      'curtainHint': string;
      'player': (values: { number: Value }) => string;
      'pass': (values: { name: Value }) => string;
      'swap': string;
      'saving': string;
      'lookAway': string;
      'lift': (values: { name: Value }) => string;
    };
    'club': {
      'clubs': string;
      'pitch': string;
      'start': string;
      'startHint': string;
      'name': string;
      'create': string;
      'invited': string;
      'join': string;
      'back': string;
      'reconnecting': string;
      'headcount': (values: { members: Value; here: Value }) => string;
      'inviteFirst': string;
      'pairWhenReady': string;
      'waitHere': string;
      'yourGameIsOn': string;
      'yourBye': string;
      'toTable': string;
      'invite': string;
      'code': string;
      'shareMessage': string;
      'isLocked': string;
      'projector': string;
      'tables': string;
      'round': (values: { number: Value }) => string;
      'won': (values: { name: Value }) => string;
      'voided': string;
      'awarded': string;
      'friendly': string;
      'bye': (values: { name: Value }) => string;
      'result': {
        'title': string;
        'of': (values: { pair: Value }) => string;
        'wins': (values: { name: Value }) => string;
        'draw': string;
        'void': string;
        'stops': string;
        'replaces': string;
      };
      'evenings': string;
      'whichEvening': string;
      'noEvenings': string;
      'projectorLink': {
        'about': string;
        'label': string;
        'open': string;
        'revoke': string;
        'revokeQuestion': string;
        'revokeWarning': string;
      };
      'pair': string;
      'pairThem': (values: { count: Value }) => string;
      'whoPlays': (values: { count: Value; members: Value }) => string;
      'stillPlaying': string;
      'busy': (values: { name: Value }) => string;
      'notPlaying': string;
      'leftOut': (values: { count: Value }) => string;
      'oddOneOut': string;
      'aBye': string;
      'seatTwo': string;
      'seatThem': string;
      'places': string[];
      'challenge': (values: { name: Value }) => string;
      'challengeThem': string;
      'sendChallenge': string;
      'standings': string;
      'period': string;
      'evening': string;
      'lastEvening': string;
      'allTime': string;
      'columns': {
        'points': string;
        'wins': string;
        'draws': string;
        'losses': string;
        'byes': string;
        'tieBreak': string;
      };
      'initials': {
        'points': string;
        'wins': string;
        'draws': string;
        'losses': string;
        'byes': string;
        'tieBreak': string;
      };
      'scoring': string;
      'tieBreak': string;
      'download': string;
      'organiser': string;
      'shownName': string;
      'plays': {
        'name': string;
        'hint': string;
      };
      'isOrganiser': {
        'name': string;
        'hint': string;
      };
      'remove': string;
      'removeQuestion': (values: { name: Value }) => string;
      'removeWarning': string;
      'leave': string;
      'leaveQuestion': string;
      'leaveWarning': string;
      'settings': string;
      'locked': {
        'name': string;
        'hint': string;
      };
      'chat': {
        'name': string;
        'hint': string;
      };
      'challengesCount': {
        'name': string;
        'hint': string;
      };
      'voidGames': {
        'name': (values: { count: Value }) => string;
        'hint': string;
      };
      'endEvening': {
        'label': string;
        'question': string;
        'warning': string;
      };
      'deleteClub': {
        'label': string;
        'question': string;
        'warning': string;
      };
      'dailies': string;
      'day': string;
      'week': string;
      'days': string;
      'weekOf': (values: { date: Value }) => string;
      'earlier': string;
      'later': string;
      'nobodyPlayed': string;
    };
    'houseRule': string;
    'chat': {
      'phrases': {
        'hello': string;
        'good_luck': string;
        'well_played': string;
        'oops': string;
        'one_moment': string;
        'thanks': string;
        'good_game': string;
      };
      'chat': string;
      'unread': (values: { count: Value }) => string;
      'message': string;
      'send': string;
      'mute': string;
      'muted': string;
      'empty': string;
    };
    'clock': {
      'clock': string;
      'all': string;
      'none': string;
      'days': (values: { count: Value }) => string;
      'day': string;
      'hour': string;
      'minutes': (values: { minutes: Value; increment: Value }) => string;
      'seconds': (values: { seconds: Value; increment: Value }) => string;
    };
    'host': {
      'configure': string;
      'game': string;
      'freeSeat': string;
      'access': string;
      'locked': {
        'name': string;
        'hint': string;
      };
      'spectators': {
        'name': string;
        'hint': string;
      };
      'listed': {
        'name': string;
        'hint': string;
      };
      'remove': string;
      'removeQuestion': string;
      'removeWarning': (values: { name: Value }) => string;
      'keyTitle': string;
      'key': string;
      'keyHint': string;
      'wrongKey': string;
      'proceed': string;
    };
    'replay': {
      'title': string;
      'replayOf': (values: { game: Value }) => string;
      'unavailable': string;
      'room': string;
      'wrongMove': (values: { move: Value }) => string;
      'tooLarge': string;
      'toRoom': string;
      'choose': string;
      'orDrop': string;
      'dropNow': string;
      'whereFrom': string;
      'share': string;
      'shareTitle': string;
      'link': string;
      'download': string;
      'fileHint': string;
      'position': string;
      'step': (values: { step: Value; last: Value }) => string;
      'speed': string;
      'keys': string;
      'controls': {
        'first': string;
        'previous': string;
        'play': string;
        'pause': string;
        'next': string;
        'last': string;
      };
    };
    'review': {
      'short': string;
      'working': string;
      'side': string;
      'chance': (values: { side: Value; chance: Value }) => string;
      'heading': (values: { round: Value; cost: Value }) => string;
      'faultless': string;
      'marked': string;
      'strongReply': string;
      'next': string;
      'played': string;
      'better': string;
      'tryAgain': string;
    };
    'players': {
      'title': string;
      'why': string;
      'switch': string;
      'add': string;
      'notMe': (values: { name: Value }) => string;
      'newName': string;
      'remove': string;
      'removeNamed': (values: { name: Value }) => string;
      'removeQuestion': string;
      'removeWarning': (values: { name: Value }) => string;
      'dormant': (values: { count: Value }) => string;
      'removeDormant': string;
      'removeDormantWarning': string;
      'unlinked': {
        'title': string;
        'why': string;
        'startingAnew': string;
        'continue': string;
      };
      'nothingKept': {
        'title': string;
        'detail': string;
      };
    };
    'seatQuestion': {
      'question': string;
      'iAm': (values: { name: Value }) => string;
      'justWatching': string;
      'watchAs': string;
      'haveSeat': string;
    };
    'linking': {
      'title': string;
      'give': (values: { name: Value }) => string;
      'whyLink': string;
      'make': string;
      'link': string;
      'code': string;
      'qr': string;
      'keepSecret': string;
      'ended': string;
      'take': string;
      'whereFrom': string;
      'codeOrLink': string;
      'whichBrowser': string;
      'allLost': string;
      'offer': (values: { name: Value }) => string;
      'bothStay': (values: { name: Value }) => string;
      'onlyYours': string;
      'alreadyHere': (values: { name: Value }) => string;
      'playAs': (values: { name: Value }) => string;
      'otherCode': string;
    };
    'settingsPage': {
      'you': string;
      'nameSaved': string;
      'browser': string;
      'language': string;
      'theme': string;
      'themes': {
        'system': string;
        'light': string;
        'dark': string;
      };
      'whenYourTurn': string;
      'sound': {
        'name': string;
        'hint': string;
      };
      'notify': string;
      'notifyHints': {
        'usual': string;
        'blocked': string;
        'impossible': string;
      };
      'devices': string;
      'noAccount': string;
      'someDevice': string;
      'thisDevice': string;
      'seen': (values: { when: Value }) => string;
      'notSeen': string;
      'unusedLink': string;
      'lapsesIn': (values: { hours: Value }) => string;
      'removeQuestion': (values: { name: Value }) => string;
      'removeWarning': string;
      'revokeWarning': string;
      'data': string;
      'whatIsKept': string;
      'inBackups': (values: { days: Value }) => string;
      'inOwnBackups': string;
      'erase': string;
      'eraseQuestion': (values: { name: Value }) => string;
      'eraseWarning': string;
      'othersKeep': string;
      'nothingToErase': string;
      'erased': string;
    };
    'tooOld': string[];
  };
  'shunt': {
    'summary': {
      'title': string;
      'blurb': string;
      'starts': {
        'free': string;
      };
      'daily': {
        'today': string;
        'score': (values: { score: Value }) => string;
        'column': string;
        'rule': string;
        'unlisted': string;
      };
    };
    'colours': {
      'red': string;
      'blue': string;
      'green': string;
      'violet': string;
    };
    'goldColours': {
      'red': string;
      'blue': string;
      'green': string;
      'violet': string;
    };
    'track': string;
    'freePlace': string;
    'readyFlag': string;
    'score': string;
    'line': (values: { line: Value }) => string;
    'toNextLine': (values: { wagons: Value }) => string;
    'dailyScore': (values: { score: Value }) => string;
    'actionsLeft': (values: { count: Value }) => string;
    'arrivals': string;
    'room': (values: { count: Value }) => string;
    'depot': string;
    'howToScore': string;
    'emptyTrack': string;
    'goldFactor': string;
    'chainFactor': string;
    'call': string;
    'uncouple': string;
    'uncouplesLeft': (values: { count: Value }) => string;
    'finish': string;
    'finishQuestion': string;
    'finishWarning': (values: { score: Value }) => string;
    'keys': string;
    'prompt': {
      'shunt': string;
      'uncouple': string;
      'lone': string;
      'first': string;
      'ready': string;
      'lastChance': string;
      'replaying': (values: { name: Value }) => string;
      'watching': string;
      'reverse': (values: { count: Value }) => string;
      'couple': (values: { one: Value; other: Value }) => string;
      'remove': (values: { wagon: Value }) => string;
    };
    'events': {
      'shunted': (values: { count: Value }) => string;
      'uncoupled': (values: { wagon: Value }) => string;
      'shipped': (values: { count: Value }) => string;
      'arrived': (values: { wagon: Value }) => string;
      'train': (values: { wagons: Value }) => string;
    };
    'comparison': {
      'isBest': string;
      'best': (values: { score: Value }) => string;
      'robot': (values: { score: Value; actions: Value }) => string;
      'byThen': (values: { score: Value }) => string;
    };
    'ending': {
      'dailyOver': string;
      'playOn': string;
      'reasons': {
        'track_full': string;
        'finished': string;
        'last_action': string;
      };
      'points': (values: { score: Value }) => string;
      'shipped': string;
      'chain': string;
      'line': string;
      'actions': string;
    };
    'target': {
      'title': string;
      'medals': string[];
      'won': string;
      'next': (values: { medal: Value; score: Value }) => string;
      'you': string;
      'bot': string;
      'ahead': string;
      'stoppedEarly': (values: { played: Value; ranked: Value }) => string;
      'fellBehind': (values: { from: Value; to: Value; own: Value; bot: Value }) => string;
    };
    'rulebook': {
      'goal': string;
      'chapters': {
        'shunt': {
          'title': string;
          'text': string;
          'house': string;
        };
        'ship': {
          'title': string;
          'text': string;
          'house': string;
        };
        'arrive': {
          'title': string;
          'text': string;
          'house': string;
        };
        'uncouple': {
          'title': string;
          'text': string;
          'house': string;
        };
        'score': {
          'title': string;
          'text': string;
          'house': string;
        };
        'coupling': {
          'title': string;
          'text': string;
        };
        'blocks': {
          'title': string;
          'text': string;
        };
      };
      'credits': string;
    };
  };
}
