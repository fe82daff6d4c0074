## The language itself

language-name = Français
thousands-separator = { "\u202F" }
number = { $number }
# As for strftime.
date-format = %d/%m/%Y %H:%M
# A comma or a semicolon, as spreadsheets expect.
csv-separator = ;
# The face that the saying names first: heads or tails, untranslated.
first-face = tails

## Players

list-or = { $others } ou { $last }
player = Joueur { $number }
computer = Ordinateur
the-computer = l'ordinateur
the-player = le joueur { $number }
deleted-person = Anonyme
guest = { $name } (de passage)
player-name = Nom du joueur { $number }
player-choice = Joueur { $number } : { $choice }
person = Humain
program = Programme
level-easy = Facile
level-expert = Expert
even-match = À votre niveau
even-match-at = À votre niveau, palier { $step }
opponent = adversaire
character =
    { $step ->
        [1] Poussin
        [2] Grenouille
        [3] Souris
        [4] Lapin
        [5] Cochon
        [6] Mouton
        [7] Chien
        [8] Chat
        [9] Renard
        [10] Éléphant
        [11] Lion
       *[12] Hibou
    }
character-grid =
    { $step ->
        [1] Joue n'importe où, mais finit une ligne quand c'est possible.
        [2] Saute souvent loin de sa propre ligne.
        [3] Pense à sa ligne, et regarde à peine les vôtres.
        [4] Ne voit jamais vos diagonales.
        [5] Rate souvent vos lignes qui ont un trou.
        [6] Bloque toujours une ligne qui gagnerait au coup suivant.
        [7] Surveille mieux vos lignes droites que vos diagonales.
        [8] Ne rate jamais l'occasion de faire deux menaces à la fois.
        [9] Voit toujours venir vos doubles menaces.
        [10] Calcule parfois plusieurs coups à l'avance.
        [11] Calcule le plus souvent plusieurs coups à l'avance.
       *[12] Joue le meilleur coup qu'il sait prouver.
    }
character-sticks = Ne se trompe plus quand il reste { $count } bâtonnets ou moins.
character-sticks-none = Prend des bâtonnets sans compter.
character-sticks-all = Ne se trompe jamais.
step-number = Palier { $step }
even-match-about = Choisit pour vous : on monte en gagnant, on descend en perdant.
even-match-next = Ensuite : À votre niveau, palier { $step }
forced-win-first = Avec ces règles, qui commence peut toujours gagner. Si { $name } commence, vous perdrez.
forced-win-second = Avec ces règles, qui joue en second peut toujours gagner. Si vous commencez, { $name } gagnera.
step-rises = Vous passez au palier { $step } ! Ensuite : { $name }
step-falls = La prochaine partie sera un peu plus facile : palier { $step }
larger-grid = Encore un nul ! Une grille plus grande réserve plus de surprises
game-waiting = La partie de { $name } attend
game-waiting-two = La partie de { $one } et { $two } attend
person-game-waiting = une partie attend
finished-elsewhere = Cette partie a été finie dans une autre fenêtre
place-lent = L'ordinateur joue pour { $name }. Pour votre propre partie : Nouvelle partie
name-question = Qui est { $name } ?
name-somebody-else = Quelqu'un d'autre
name-somebody-else-does = { $new } commence une partie. Celle-ci attend { $old }.
name-correct = Corriger le nom
name-correct-does = { $old } s'appelle maintenant { $new }. La partie continue.
person-moved = { $name } a changé de place. Deux personnes ne peuvent pas avoir le même nom
preset-classic = Classique
preset-four = 4 alignés
preset-five = 5 alignés
preset-quick = Rapide
preset-last-wins = Inversé
step-helped = Avec de l'aide, on ne monte pas de palier
step-unwinnable = Sa victoire était sûre, et sans faute : votre palier ne bouge pas
first-win = Première victoire contre { $name } !
challenge = Défier { $name }
even-step = palier { $step } sur 12
has-mark = { $name } joue les { $mark }
card-turn = À vous
card-waiting = Attend
card-winner = Victoire
score-wins =
    { $count ->
        [one] { $name } : { $count } victoire
       *[other] { $name } : { $count } victoires
    }
score-draws =
    { $count ->
        [one] { $count } match nul
       *[other] { $count } matchs nuls
    }
score-restarted = Le score repart de zéro. Aucune partie n'est supprimée
score-restart = Remettre le score à zéro

## The coin

heads = Face
tails = Pile
heads-or-tails = Pile ou face ?
call-prompt = { $name } choisit
called = { $name } choisit { $face }
tossing = La pièce est en l'air…
skip = Voir le résultat
coin-decides = La pièce dit qui commence
landed = { $face } ! { $name } commence

## Playing

sticks = Bâtonnets
tic-tac-toe = Morpion
rule-grid = Chacun son tour, jouez dans une case. Pour gagner, alignez-en { $align } : en ligne, en colonne ou en diagonale.
goal-last-wins = Qui prend le dernier gagne
goal-last-loses = Qui prend le dernier perd
goal-grid = { $align } à aligner
rule-last-loses =
    { $most ->
        [2] Chacun son tour, prenez 1 ou 2 bâtonnets. Qui prend le dernier perd.
       *[other] Chacun son tour, prenez de 1 à { $most } bâtonnets. Qui prend le dernier perd.
    }
rule-last-wins =
    { $most ->
        [2] Chacun son tour, prenez 1 ou 2 bâtonnets. Pour gagner, prenez le dernier.
       *[other] Chacun son tour, prenez de 1 à { $most } bâtonnets. Pour gagner, prenez le dernier.
    }
to-play =
    { $kind ->
        [you] À vous de jouer
        [player] Au joueur { $number } de jouer
        [computer] À l'ordinateur de jouer
       *[name] À { $name } de jouer
    }
thinking = Un instant…
reach =
    { $most ->
        [1] Vous ne pouvez prendre qu'un seul bâtonnet
       *[other] Vous pouvez prendre { $takes } bâtonnets
    }
takes =
    { $count ->
        [one] { $name } prend { $count } bâtonnet
       *[other] { $name } prend { $count } bâtonnets
    }
marks = { $name } joue en { $cell }
sticks-left =
    { $count ->
        [0] Le tas est vide
        [one] Il reste { $count } bâtonnet
       *[other] Il reste { $count } bâtonnets
    }
sticks-taken =
    { $count ->
        [one] { $name } a pris { $count } bâtonnet
       *[other] { $name } a pris { $count } bâtonnets
    }
stick = Bâtonnet { $number }
stick-takes = en prendre { $count }
stick-last = le dernier
take = Prendre { $count }
empty = vide
last-move = dernier coup
in-winning-line = dans l'alignement gagnant
grid-name = Grille de { $size } sur { $size }, { $align } à aligner
read-marks =
    { $count ->
        [0] Aucun { $mark }
       *[other] { $mark } en { $cells }
    }
cell-field = Taper une case
cell-field-hint = Case
move-number = Coup { $number } : { $played }

## Refusals

refused-over = La partie est finie
refused-reach = Ce n'est pas permis. { $reach }
refused-too-far = Prenez au bout de la rangée : cliquez sur un bâtonnet numéroté
refused-not-a-cell = Une case s'écrit avec une lettre puis un chiffre, comme B2
refused-row = Il n'y a pas de ligne { $row } : les lignes vont de A à { $last }
refused-column = Il n'y a pas de colonne { $column } : les colonnes vont de 0 à { $last }
refused-taken = La case { $cell } est déjà prise
refused-call-first = Choisissez d'abord pile ou face
refused-coin-in-the-air = Attendez que la pièce retombe
refused-not-your-turn = Patience : { $name } n'a pas encore joué

## The end of a game

wins = { $name } gagne
wins-game =
    { $kind ->
        [you] Vous gagnez !
       *[other] { $name } gagne
    }
draw = Match nul
end-full = La grille est pleine, sans alignement
end-line = { $count } cases alignées, de { $from } à { $to }
end-last-loses = { $name } a pris le dernier bâtonnet et a perdu !
end-last-wins = { $name } a pris le dernier bâtonnet et a gagné !

## Actions

new-game = Nouvelle partie
rematch = Revanche
undo = Annuler
redo = Rétablir
earlier-game = Revenir à la partie précédente
pause = Pause
resume = Reprendre
step = Coup par coup
close = Fermer
undone = Coup annulé
redone = Coup rétabli
brought-back = Vous revoici dans cette partie
paused = En pause

## Settings

settings = Réglages
labelled = { $label } : { $value }
more = Plus
panel-show = Joueurs et règles
rules-title = Les règles
tools = Cette partie
places = Autres pages
grid-size = Taille de la grille
marks-in-a-row = Cases à aligner
stick-count = Nombre de bâtonnets
max-take = Maximum par tour
last-stick = Le dernier
last-loses = Perd
last-wins = Gagne
opening = Qui commence
opening-toss = Pile ou face
opening-drawn = Au hasard
opening-turns = Chacun son tour
language = Langue
theme = Thème
theme-system = Système
theme-light = Clair
theme-dark = Sombre
zoom = Zoom (%)
zoom-limit = Cette fenêtre ne permet pas plus de { $percent } %.
reduced-motion = Réduire les animations

## Help

help = Aide
help-rules = Les règles
help-toss = Un joueur choisit pile ou face. S'il a deviné, il commence. Sur la grille, celui qui commence joue les X.
help-keys = Les touches
key-tab = Tab
key-tab-does = Aller au groupe de commandes suivant
key-arrows = Flèches, Entrée
key-arrows-does = Choisir une commande ou une case, et s'en servir
key-digits = 1 à 9
key-digits-does = Prendre autant de bâtonnets
key-step = Gauche, Droite
key-step-does = Parcourir une analyse ou une leçon. Avec Maj, aller d'erreur en erreur
key-zoom-does = Agrandir, réduire, ou revenir à la taille normale
key-read-does = Faire lire la position
key-repeat-does = Répéter la dernière annonce
key-escape = Échap
help-about = À propos
help-version = Version { $version }. Logiciel libre, sous licence MIT ou Apache-2.0.
help-credits = Réalisé avec Rust et egui. La police est Andika, © SIL International, sous licence SIL Open Font License.
licences = Licences

## Starting up

no-window = La fenêtre n'a pas pu s'ouvrir ({ $cause }).
earlier-game-short = Partie précédente
help-credits-title = Crédits
no-display = Tête-à-tête a besoin d'un bureau graphique, et il n'y a pas d'écran ici.
no-graphics = Tête-à-tête ne peut pas dessiner sur cet écran : il lui faut OpenGL 2.1 ou plus récent. Mettez à jour le pilote graphique (sous Linux, installez Mesa), ou lancez le jeu sur l'ordinateur lui-même et non par le bureau à distance.
crashed = Désolé, Tête-à-tête a rencontré une erreur et doit se fermer : { $cause }
crash-report = Un rapport se trouve dans { $path }

## Levels and values

level-medium = Moyen
level-hard = Difficile
value-win =
    { $count ->
        [one] gagne en { $count } coup
       *[other] gagne en { $count } coups
    }
value-win-at-most = gagne en { $count } coups au plus
value-loss =
    { $count ->
        [one] perd en { $count } coup
       *[other] perd en { $count } coups
    }
value-loss-at-most = perd en { $count } coups au plus
value-draw = fait match nul
value-unknown = semble valoir { $estimate }, de -100 à 100
value-even = semble à peu près égal
legend-win = gagne
legend-draw = fait match nul
legend-estimate = estimation
legend-loss = perd, ou semble pire
legend-lost = perd

## Impossible games

bad-grid-size = La grille va de 3×3 à 9×9
bad-align = Le nombre de cases à aligner va de 3 à la taille de la grille
bad-count = Une partie compte de 2 à 60 bâtonnets
bad-max-take = Le maximum par tour va de 2 à 9
bad-move = Coup { $number }, { $name } : { $reason }
setup-misplaced = La case { $cell } est occupée deux fois
setup-counts = Il y a { $x } X et { $o } O. X commence : il a donc autant de marques que O, ou une de plus
setup-two-winners = X et O ne peuvent pas avoir tous deux un alignement
setup-played-on = La partie se serait arrêtée plus tôt, sur l'alignement des { $mark }
unreadable-file = Impossible de lire { $path } : { $cause }

## The console

cli-verdict = Pour { $name }, qui a le trait : { $value }. Meilleur coup : { $best }
cli-no-win = Ne gagnent pas
cli-no-loss = Ne perdent pas
cli-progress = Recherche : { $seconds } s, { $nodes } positions
cli-sticks-options = --count, --max-take et --last-wins servent aux bâtonnets
cli-grid-options = --size et --align servent à la grille
cli-start-first = Il n'y a pas encore de grille : envoyez d'abord START
cli-bad-point = Une case s'écrit x,y avec chacun de 0 à { $last }
cli-nothing-there = Cette case est vide
cli-bad-board-line = Une ligne de BOARD s'écrit x,y,1 ou x,y,2
cli-other-rule = Seule la règle 0 est jouée : cinq marques alignées ou plus
cli-no-player = { $path } n'est ni un niveau, ni un programme qui démarre : { $cause }
cli-levels-only = Seuls les niveaux et les fichiers .py jouent aux bâtonnets, et { $name } n'est ni l'un ni l'autre
cli-bad-reply = { $path } a donné une réponse inutilisable : { $reply }
cli-silent = { $path } n'a pas répondu
cli-other-align = Attention : le protocole Gomocup ne peut pas dire à { $path } qu'il faut aligner { $align } marques. Il jouera pour { $assumed }, et le score n'aura guère de sens
cli-tally = gagnées { $wins }, nulles { $draws }, perdues { $losses } : { $score } %
cli-pairs = paires de parties gagnées { $won }, égales { $even }, perdues { $lost }
cli-stronger = le test séquentiel le trouve plus fort
cli-not-stronger = le test séquentiel ne le trouve pas plus fort d'autant
cli-undecided = les ouvertures ont manqué avant que le test séquentiel ait tranché
cli-openings-line = ligne { $line } : { $why }
cli-openings-rules = Cette partie ne commence pas comme celles du match. Donnez ses règles au match
cli-openings-none = Il ne contient aucune ouverture
cli-openings-large = Il dépasse { $limit } Mio
proof-none = Aucun certificat n'a été écrit, et un ancien fichier reste tel quel : le budget est épuisé
proof-over = Aucun certificat n'a été écrit, et un ancien fichier reste tel quel : la partie est finie
proof-written = Écrit dans { $path }
proof-pile = { $rules }, quand il en reste { $left },
proof-win = Vérifié : { $position } est gagnant pour le joueur au trait
proof-draw = Vérifié : { $position } est nul
proof-loss = Vérifié : { $position } est perdant pour le joueur au trait
proof-foreign = Il ne prouve rien : ce n'est pas un certificat de la version 1 ou 2
proof-cut = Il ne prouve rien : il est tronqué
proof-long = Il est refusé : il continue après la fin de sa preuve
proof-false = Il ne prouve rien : l'étape qui finit { $offset } octets après ses deux lignes de texte est fausse
book-progress = Assertions jusqu'ici : { $count }
book-closed = Le livre d'ouvertures répond à tous les coups. Assertions : { $claims }. Fins prouvées de nouveau : { $ends }. Positions examinées : { $total }, au plus { $most } pour une fin
book-gap = Le livre d'ouvertures a une lacune : l'assertion { $number } n'a ni réponse ni preuve rapide
book-start = Le livre d'ouvertures a une lacune : sa dernière assertion ne couvre pas la grille vide
book-foreign = { $path } n'est pas un livre d'ouvertures complet de la version 1, de moins de 4 Mio
cli-bad-line = la ligne { $number } n'est pas une position

## What a move does

shape =
    { $idea ->
        [four] { $align ->
                [5] un quatre
               *[other] une ligne presque finie
            }
        [open-three] { $align ->
                [5] un trois ouvert
                [4] un deux ouvert
               *[other] une ligne ouverte
            }
        [fork] deux menaces à la fois
        [two-threes] { $align ->
                [5] un double trois ouvert
                [4] un double deux ouvert
               *[other] deux lignes ouvertes
            }
        [four-three] { $align ->
                [5] un quatre et un trois ouvert
                [4] une menace et un deux ouvert
               *[other] une menace et une ligne ouverte
            }
        [chain] { $align ->
                [5] une suite de quatre
               *[other] une suite de menaces
            }
       *[quiet] un coup calme
    }
shape-mixed = une série de menaces
this-move = Ce coup { $does }
numbered-move = Le coup { $number } { $does }
your-move = votre coup
does-both = { $defends }, et { $attacks }
does-win = aligne { $align } signes, et gagne
does-threaten =
    { $align ->
        [5] menace d'en aligner cinq, par un quatre
       *[other] menace de finir une ligne
    }
does-make = fait { $shape }
does-prepare = prépare { $shape }
does-build =
    { $count ->
        [one] avance une ligne
       *[other] avance des lignes dans { $count } directions
    }
does-spoil =
    { $count ->
        [one] coupe une ligne adverse
       *[other] coupe des lignes adverses dans { $count } directions
    }
does-open =
    { $count ->
        [one] commence une ligne
       *[other] commence des lignes dans { $count } directions
    }
does-nothing = ne commence aucune ligne
does-block-four = est la seule parade
does-block = bloque { $shape }
does-prevent = empêche { $shape }
does-too-late = ne peut pas tout parer
does-ignore = ignore { $shape }
does-fall-short = ne suffit pas à bloquer { $shape }
does-allow = permet { $shape }
does-allow-win = laisse l'adversaire gagner, par { $shape }
does-allow-far = laisse à l'adversaire un gain lointain
does-miss-line = rate une ligne qui gagnait tout de suite
does-miss = rate l'occasion de gagner par { $shape }
does-miss-far = rate un gain lointain
does-seem-weak = semble céder du terrain, sans raison précise
does-still-lose = perd encore
does-leave-win = laisse filer la victoire
does-take-last = prend le dernier bâtonnet
does-leave-last = ne laisse que le dernier bâtonnet
does-leave-few =
    { $count ->
        [one] laisse { $count } bâtonnet : l'adversaire gagne facilement
       *[other] laisse { $count } bâtonnets : l'adversaire gagne facilement
    }
does-leave = laisse { $groups }
does-leave-spare = laisse { $groups }, mais aussi { $count } de trop
groups =
    { $count ->
        [one] { $count } groupe de { $size }
       *[other] { $count } groupes de { $size }
    }
groups-and-last = { $groups } et le dernier bâtonnet

## Hints

hint = Indice
no-hint = Il n'y a pas d'indice ici
show-values = Évaluer chaque coup
line-row = la ligne { $row }
line-column = la colonne { $column }
line-diagonal = la diagonale de { $from } à { $to }
hint-win = Vous pouvez gagner tout de suite
hint-win-with = Vous pouvez gagner par { $shape }
hint-make = Vous pouvez faire { $shape }
hint-prepare = Vous pouvez préparer { $shape }
hint-they-have = { $name } a { $shape }
hint-they-prepare = { $name } prépare { $shape }
hint-too-late = { $name } a trop de menaces pour toutes les parer
hint-build = Cherchez une case alignée avec vos signes
hint-spoil = Cherchez une case qui gêne { $name }
hint-open = Cherchez une case où passent beaucoup de lignes
hint-free = Cherchez une case libre
hint-look = Regardez { $line }
hint-groups = Comptez les bâtonnets par groupes de { $size }
hint-spare = Il y a { $groups }. Regardez ce qui dépasse
hint-no-spare = Il y a { $groups }, et rien ne dépasse : aucun coup ne gagne à coup sûr
hint-look-last = Regardez qui aurait le dernier bâtonnet
hint-only-last = Il ne reste que le dernier bâtonnet, et vous devez le prendre
hint-take = Prenez-en { $take }, ce qui { $does }
worth-chain = Cela gagne, et chaque réponse est forcée : { $cells }
worth-wins = Cela gagne à coup sûr
worth-only-draw = Tous les autres coups perdent
worth-lost = { $name } peut encore gagner à coup sûr
worth-guess = Ce coup semble le meilleur
advised = conseillé

## Ending a game early

step-down = moins
step-up = plus
dead-grid = Plus aucun alignement n'est possible
draw-offered = { $name } propose le match nul
offer-draw = Proposer le nul
draw-declined = { $name } préfère continuer
agree-draw = Déclarer match nul
accept-draw = Accepter le nul
resign = Abandonner
resigns = { $name } abandonne
end-resigned = { $name } a abandonné
end-agreed = Match nul, d'un commun accord

## Review

review = Analyser
back = Retour
review-step =
    { $step ->
        [0] Avant le premier coup
       *[other] Après le coup { $step } sur { $count }
    }
review-graph = Qui gagnait, coup par coup
review-previous = Coup précédent
review-next = Coup suivant
review-previous-mistake = Erreur précédente
review-next-mistake = Erreur suivante
side-line = Variante, à partir du coup { $number } : { $moves }
review-progress = Analysés : { $done } sur { $count }
review-stop = Arrêter
review-go-on = Analyser
review-found =
    { $count ->
        [0] Aucune erreur trouvée
        [one] { $count } erreur trouvée
       *[other] { $count } erreurs trouvées
    }
review-legend = Un point plein est prouvé, un point creux est estimé. ?? perd, ? lâche une victoire ou laisse une menace, ?! semble faible.
showing-why = Voici une suite possible. Avancez coup par coup, ou essayez vos propres coups sur le plateau.
exploring = Une variante : vous jouez les deux camps. La partie reste comme elle était.
review-explore = Cliquez sur le plateau pour essayer d'autres coups.
review-why = Montrer pourquoi
review-lost = { $name } avait déjà perdu avant son premier coup : aucun coup ne sauvait la partie.
review-seems-lost = { $name } semblait avoir déjà perdu avant son premier coup.
mistake-control = Erreur, { $played }, { $what }
mistake = { $number }. { $played }, { $slip }
slip-win = et laisse filer la victoire
slip-win-to-loss = et change une victoire en défaite
slip-win-to-unknown = et semble laisser filer la victoire
slip-draw = et change un nul en défaite
slip-chances = un coup perdant
slip-estimated = un coup qui semble faible
slip-still-won = et tarde à gagner
slip-already-lost = quand tous les coups perdaient
why-lost =
    { $kind ->
        [you] Pourquoi vous avez perdu
       *[other] Pourquoi { $name } a perdu
    }
habit-finish = La prochaine fois, regardez d'abord si vous pouvez finir une ligne
habit-block = La prochaine fois, regardez d'abord si l'adversaire peut finir une ligne
habit-extend = La prochaine fois, prolongez { $shape } : vous gagnez alors par un bout ou par l'autre
habit-block-at-once = La prochaine fois, bloquez vite { $shape } : un signe de plus, et il est trop tard
habit-make = La prochaine fois, cherchez à faire { $shape }
habit-prevent = La prochaine fois, prenez la case où l'adversaire ferait { $shape }
habit-groups =
    { $last ->
        [loses] La prochaine fois, laissez des groupes entiers de { $size }, plus le dernier bâtonnet
       *[wins] La prochaine fois, laissez des groupes entiers de { $size }
    }
practise = S'entraîner : { $what }
mended = C'est corrigé : { $played } { $does }
not-mended = Pas encore : { $played } { $does }
maybe-mended = Impossible de dire si { $played } corrige l'erreur
is-mended = corrigée
reviewing = Analyse de la partie…
better = Mieux : { $advice }
better-take = Mieux : en prendre { $take }, ce qui { $does }
better-wins = { $better }, et gagne
follow-numbers = Les numéros montrent un chemin vers ce gain
is-winning = { $name } peut gagner à coup sûr
is-drawn = Sans erreur, ce sera match nul
is-even = La partie semble à peu près égale
try-again = Réessayer
trying-again = Vous réessayez. La vraie partie et le score ne changent pas.
back-to-review = Retour à l'analyse

## Puzzles

puzzles = Défis
puzzle-next = Défi suivant
puzzle-replay = Rejouer ce défi
puzzle-stage = Difficulté
puzzle-count =
    { $count ->
        [one] { $count } défi réussi en tout
       *[other] { $count } défis réussis en tout
    }
goal-win =
    { $count ->
        [one] Gagnez en { $count } coup
       *[other] Gagnez en { $count } coups
    }
goal-win-detail =
    { $count ->
        [one] Vous avez les { $mark } : alignez-en { $align }
       *[other] Vous avez les { $mark } : alignez-en { $align }, quelles que soient les réponses
    }
goal-defend = Trouvez la défense
goal-defend-detail =
    { $count ->
        [one] Vous avez les { $mark }, et { $align } alignés gagnent : ne perdez pas au prochain coup
       *[other] Vous avez les { $mark }, et { $align } alignés gagnent : ne perdez pas dans les { $count } coups
    }
goal-sticks = À vous : vous pouvez gagner
puzzle-wrong = Pas tout à fait
puzzle-parried = { $mark } répond { $cell }, et vous ne gagnez plus en { $count } coups
puzzle-beaten = { $mark } gagne alors : { $cells }
puzzle-no-line = Ce coup ne finit aucune ligne, et { $mark } répond { $cell }
puzzle-took-last = Vous avez pris le dernier bâtonnet
puzzle-outplayed = L'ordinateur en prendrait { $take }, et vous ne pourriez plus gagner
puzzle-grid = Grille
puzzle-solved = Bravo !
puzzle-own-grid = Choisir la grille
puzzle-own = Celui-ci vient d'une de vos dernières parties. Il reviendra jusqu'à ce que vous le résolviez.
idea-stopped = Vous avez paré { $shape }
idea-used = Vous gagnez par { $shape }
idea-sticks = Les bâtonnets que vous avez laissés à l'ordinateur : { $counts }
course = Cours
course-idea =
    { $idea ->
        [four] Le quatre
        [open-three] Le trois ouvert
        [fork] Deux menaces à la fois
        [two-threes] Le double trois ouvert
        [four-three] Quatre et trois ouvert
        [chain] La suite de quatre
       *[quiet] Le coup calme
    }
drill =
    { $drill ->
        [finish] Finir une ligne
        [block] Bloquer une ligne
        [open-four] Prolonger un trois ouvert
        [open-three] Bloquer un trois ouvert
        [fork] Faire deux menaces à la fois
        [stop-fork] Empêcher deux menaces à la fois
        [two-threes] Faire un double trois ouvert
        [stop-two-threes] Empêcher un double trois ouvert
        [four-three] Faire un quatre et un trois ouvert
        [stop-four-three] Empêcher un quatre et un trois ouvert
        [chain] Gagner par une suite de quatre
        [stop-chain] Empêcher une suite de quatre
        [quiet] Trouver un coup calme
       *[stop-quiet] Empêcher un coup calme
    }
drill-sticks = Laisser des groupes entiers
course-lesson =
    { $drill ->
        [finish] Cinq signes alignés gagnent. À un quatre, il manque une case : jouez-la.
        [block] O a un quatre : il manque une case à sa ligne. Prenez-la d'abord.
        [open-four] Un trois ouvert est libre aux deux bouts. Un signe de plus fait deux menaces à la fois.
        [open-three] O a un trois ouvert, libre aux deux bouts. Bloquez-le maintenant : après, il sera trop tard.
        [fork] Au croisement de deux lignes, un coup fait deux menaces à la fois. O n'en bloquera qu'une.
        [stop-fork] Deux lignes de O se croisent. Jouez là avant qu'il fasse deux menaces à la fois.
        [two-threes] Ouvrez d'un seul coup deux lignes de trois. O n'en bloquera qu'une.
        [stop-two-threes] Deux paires de O visent la même case. Jouez là avant qu'il fasse un double trois ouvert.
        [four-three] Faites à la fois un quatre et un trois ouvert. O doit bloquer le quatre.
        [stop-four-three] Une case donnerait à O un quatre et un trois ouvert. Jouez-y avant lui.
        [chain] O doit bloquer chaque quatre. Enchaînez-les jusqu'à deux menaces à la fois.
        [stop-chain] O pourrait enchaîner les quatre. Prenez une case dont sa suite a besoin.
        [quiet] Un coup qui ne menace encore rien peut préparer deux façons de gagner.
       *[stop-quiet] O ne menace encore rien, mais un coup lui préparerait deux victoires. Prenez cette case.
    }
course-attack =
    { $idea ->
        [four] Vous avez les X : alignez-en cinq
        [open-three] Vous avez les X : prolongez votre trois ouvert
        [chain] Vous avez les X : faites un quatre à chaque coup
        [quiet] Vous avez les X : préparez deux victoires, sans quatre ni trois ouvert
       *[other] Vous avez les X : trouvez le coup qui fait { $shape }
    }
course-block = Vous avez les X. O a { $shape } : bloquez-le
course-prevent = Vous avez les X. O va gagner par { $shape } : empêchez-l'en
course-role-attack = Attaquer
course-role-defence = Défendre
course-stars =
    { $count ->
        [one] { $count } étoile sur { $all }
       *[other] { $count } étoiles sur { $all }
    }
course-finished = Vous avez fini le cours !
course-finished-detail = Vous avez toutes les étoiles. Place à une vraie partie
course-play = Jouer à cinq alignés
course-door = Cours : cinq alignés
learn-alone = Pour soi
course-show-move = Voir le coup suivant
course-your-turn = À vous
course-next = Leçon suivante
course-example = Revoir l'exemple
course-mastered = Vous avez gagné l'étoile
course-not-begun = Réussissez-en { $needed } du premier coup pour l'étoile
course-go-on = C'est ça ! Continuez jusqu'à en aligner cinq
course-progress = { $count } sur { $needed } du premier coup

## Setting up a position

setup = Créer une position
setup-title = Placez les signes
setup-how = Un clic pose un { $mark } sur une case, ou l'enlève
setup-pen = Signe à poser
setup-mover = Qui joue le prochain { $mark }
setup-clear = Vider la grille
setup-play = Jouer à partir d'ici
setup-analyse = Analyser la position
setup-finished = Cette partie est déjà finie
review-title = La partie, coup par coup
puzzle-another = Un autre défi
review-no-moves = La partie est finie. Reculez pour essayer un autre coup

## Files and codes

open-game = Ouvrir une partie…
save-game = Enregistrer la partie…
all-files = Tous les fichiers
game-code = Code de partie
copy-code = Copier le code de la partie
paste-code = Collez un code de partie
load-code = Charger
key-clipboard-does = Copier le code de la partie, ou en coller un
code-copied = Copié : { $code }
game-opened = Partie ouverte
game-opened-people = Pour continuer contre l'ordinateur, choisissez Ordinateur pour un joueur
no-game-in-view = Il n'y a pas de partie à copier ou à enregistrer sur cette page
file-saved = Enregistré sous { $path }
file-not-saved = { $path } n'a pas été enregistré : { $cause }
no-dialog = Pas de sélecteur de fichiers ici : installez xdg-desktop-portal-gtk ou zenity. Les codes de partie fonctionnent.
dialog-open = Un sélecteur de fichiers est déjà ouvert, peut-être derrière cette fenêtre
file-cut-short = Des coups suivaient la fin de la partie ; ils ont été ignorés
file-long-text = ce n'est pas une partie, ou son code est perdu dans plus de { $limit } caractères de texte
file-wrong-turn = il fait jouer { $mark }, mais ici X commence, et d'après le nombre de marques c'est à l'autre de jouer
file-numbering = « { $number } » peut être une prise ou un numéro de coup : donnez les prises seules, comme dans « bâtonnets 18 1 3 »
file-pass = au coup { $number }, un joueur passe son tour, ce que ce jeu ne permet pas
file-psq = c'est un fichier .psq de Gomocup, et seul le SGF est lu
file-several-games = il y a plusieurs codes de partie : collez-en un seul
file-long-name = Un nom a été raccourci à { $limit } caractères
file-text-after = Le texte après les coups a été ignoré : « { $words } »
file-result = Le résultat indiqué, { $result }, n'est pas celui du plateau
file-won-on-time = Il indique que { $mark } a gagné au temps, ce que le plateau ne montre pas
file-won-by-forfeit = Il indique que { $mark } a gagné par forfait, ce que le plateau ne montre pas
file-stray = « { $words } » pourrait faire partie de la partie, ou non : collez le code seul
file-comments = Ses commentaires ont été ignorés
file-variations = Ses variantes ont été ignorées
file-other-games = Il y avait plusieurs parties ; voici la première
file-too-large = il dépasse { $limit } Mio, c'est trop pour une partie
file-too-deep = ses variantes s'imbriquent sur plus de { $limit } niveaux
file-not-a-game = ce n'est pas une partie. Un code de partie ressemble à « 5x5k4 C2 B1 » ou à « bâtonnets 18 1 3 »
file-newer = il vient d'une version plus récente de Tête-à-tête
file-syntax = il est abîmé ou tronqué à la ligne { $line }
file-go = c'est une partie de go
file-other-game = c'est un autre jeu (GM[{ $number }])
file-grid-too-large = sa grille, { $width }×{ $height }, est trop grande : 9×9 est le maximum
file-grid-shape = sa grille fait { $width }×{ $height }, et les nôtres sont des carrés de 3×3 à 9×9
file-late-setup = des marques sont ajoutées ou retirées après le coup { $number }
file-bad-value = { $value } n'a pas de sens ici
file-out-of-turn = le coup { $number } est joué hors de son tour
error-not-found = ce fichier ou ce dossier n'existe pas
error-denied = le système ne le permet pas
error-full = le disque est plein
error-folder = un dossier a pris la place du fichier
error-busy = un autre programme utilise le fichier
error-too-large = le fichier serait trop gros
error-other = le système signale une erreur ({ $cause })
save-damaged =
    { $count ->
        [one] Une sauvegarde était abîmée. Ce qui était lisible est repris, et le fichier est gardé sous le nom { $names }
       *[other] Des sauvegardes étaient abîmées. Ce qui était lisible est repris, et les fichiers sont gardés sous les noms { $names }
    }
save-newer = Une sauvegarde vient d'une version plus récente. Elle reste intacte : tout ne sera pas gardé aujourd'hui
save-impossible = Les parties ne peuvent pas être enregistrées : { $cause }. Un nouvel essai a lieu pendant que vous jouez
saved-again = Tout est enregistré
unsaved-title = Tout n'est pas enregistré
unsaved-warning = Si vous fermez maintenant, ce qui n'a pas pu être enregistré sera perdu. Vous pouvez d'abord enregistrer ailleurs la partie en cours.
unsaved-elsewhere = Enregistrer la partie ailleurs…
unsaved-stay = Continuer à jouer
unsaved-leave = Fermer sans enregistrer

## The library

library = Scores et parties
scores = Scores
games = Parties
filter-find = Chercher un joueur
filter-all = Tous
filter-player = Joueur
filter-game = Jeu
library-empty = Les parties terminées seront gardées ici.
filter-none = Aucune partie ne correspond.
games-kept =
    { $count ->
        [one] { $count } partie gardée
       *[other] { $count } parties gardées
    }
games-deleted =
    { $count ->
        [one] { $count } partie supprimée
       *[other] { $count } parties supprimées
    }
games-restored =
    { $count ->
        [one] { $count } partie rétablie
       *[other] { $count } parties rétablies
    }
column-wins = Gagnées
column-draws = Nulles
column-losses = Perdues
standing = { $name } : gagnées { $wins }, nulles { $draws }, perdues { $losses }
pair-score = { $one } contre { $two } : gagnées { $wins }, nulles { $draws }, perdues { $losses }
game-drawn = Match nul : { $one } et { $two }
game-won = { $winner } a battu { $loser }
helped = avec aide
had-help = { $name } a eu de l'aide
by-resignation = par abandon
short-grid = { $size }×{ $size }, { $align } à aligner
short-sticks = { $count } bâtonnets
short-sticks-most = { $count } bâtonnets, { $most } au plus
short-sticks-last-wins = { $count } bâtonnets, { $most } au plus, le dernier gagne
delete = Supprimer
delete-name = Supprimer { $name }…
delete-title = Supprimer { $name } ?
delete-warning = { $name } perdra sa page, ses paliers et ses parties en cours.
delete-games =
    { $count ->
        [one] { $count } partie finie disparaîtra aussi.
       *[other] { $count } parties finies disparaîtront aussi.
    }
delete-puzzles =
    { $count ->
        [one] { $count } défi réussi sera oublié.
       *[other] { $count } défis réussis seront oubliés.
    }
delete-shared =
    { $count ->
        [one] { $count } partie reste à l'autre joueur, sans le nom { $name }.
       *[other] { $count } parties restent aux autres joueurs, sans le nom { $name }.
    }
delete-undo = On peut annuler tant que la fenêtre reste ouverte.
delete-confirm = Oui, supprimer
delete-cancel = Non, garder { $name }
people = Personnes
people-none = Écrivez votre nom sur une carte et jouez. Votre page sera ici
beaten = { $game } : a battu { $names }
beaten-none = { $game } : personne de battu pour l'instant
person-open = La page de { $name }
person-rules = Règles
person-step = Palier
person-new-name = Nouveau nom
person-rename = Renommer
person-renamed = { $from } s'appelle maintenant { $to }
person-needs-name = { $name } doit garder un nom visible
person-merge-question = { $other } a déjà joué ici. { $name } et { $other } sont-ils la même personne ? Leurs parties et leurs défis seraient réunis pour de bon
person-merge = Réunir
person-keep-apart = Les garder séparés
person-deleted = { $name } n'est plus dans la liste
person-restored = { $name } est de retour
person-recent = Dernières parties
person-curve = Paliers, de la plus ancienne partie à la prochaine : { $steps }
person-steps = Le palier, partie après partie
goal-beat = Prochain but : battre le palier { $step }, { $name } ({ $rules })
goal-hold = Prochain but : ne pas perdre contre le palier { $step }, { $name } ({ $rules })
goal-top = Prochain but : d'autres règles, car vous avez passé le dernier palier ({ $rules })
person-weakness =
    { $count ->
        [one] À travailler, manqué une fois dans vos dernières parties : { $what }
       *[other] À travailler, manqué { $count } fois dans vos dernières parties : { $what }
    }
person-practise = S'y entraîner
restore = Annuler la suppression
erase = Tout effacer…
erase-title = Tout effacer ?
erase-warning = Tous les noms, parties, scores, réglages et progrès de cet ordinateur seront effacés. On ne pourra pas revenir en arrière.
erase-confirm = Oui, tout effacer
erase-cancel = Non, tout garder
erased = Tout a été effacé
not-restored = Les parties n'ont pas pu être rétablies : { $cause }
not-deleted = La suppression a échoué : { $cause }
not-erased = L'effacement a échoué, et il reste des données : { $cause }

## The classroom

learn = Apprendre
learn-class = Pour la classe
card-play = Une première partie
card-play-about = Commencez par quelques bâtonnets ou une petite grille.
card-cups = Une machine apprend les bâtonnets en perdant.
card-numbers = Remontez jusqu'à la règle qui gagne toujours.
card-matchboxes = Des perles dans des boîtes apprennent le morpion.
card-tree = Suivez chaque coup jusqu'à la fin de la partie.
card-programs = Notez les programmes Python d'une classe, ou testez le vôtre.
card-closed = Fermé pendant un concours : on y lit les réponses.
projector = Vidéoprojecteur (F5)
projector-leave = Fin de projection
key-projector-does = Activer ou quitter le mode vidéoprojecteur
key-decision-does = Dans une classe, la décision suivante
contest = Concours : ni indices ni valeurs
presets = Lancer une partie en un clic
perfect-ask = Que donne le jeu parfait ?
perfect-first = Le premier gagne
perfect-second = Le second gagne
not-proven = Non prouvé

## The learning machines

machine = Machine
the-machine = La machine
the-class = La classe
cup-machine = Machine à gobelets
matchbox-machine = Machine à boîtes
cups-rule = Un gobelet par nombre de bâtonnets : le jeton tiré dit combien en prendre
matchboxes-rule = Une boîte d'allumettes par position : la perle tirée dit où jouer
sparring-random = Hasard
sparring-itself = Elle-même
sparring-name =
    { $who ->
        [random] Le hasard
        [expert] L'Expert
       *[itself] Son double
    }
lesson-step = Étape suivante
lesson-by-hand = Jouer soi-même contre elle
lesson-against = L'entraîner contre
lesson-train = Entraîner sur { $count } parties
lesson-first = Elle commence
lesson-second = Elle répond
lesson-seed = Graine du hasard
lesson-more = Récompenses et graine
lesson-reset = Recommencer
lesson-export = Enregistrer la courbe…
lesson-again = Partie suivante
reward-win = Ajout si victoire
reward-draw = Ajout si match nul
reward-loss = Retrait si défaite
drew-token = Dans le gobelet { $cup }, la machine tire le jeton { $take }
drew-nothing = Le gobelet { $cup } est vide : la machine sait qu'elle perd, et en prend { $take } au hasard
drew-bead = La machine tire une perle pour { $cell }
token-of-cup = jeton { $take } du gobelet { $cup }
learned-nothing = Rien n'est ajouté ni retiré
learned-reward = Chaque coup joué par la machine reçoit { $count } de plus
learned-penalty = On retire des perles à chaque coup de la partie perdue
learned-refill = On retire des perles à chaque coup de la partie perdue ; une boîte vide est remplie à nouveau
learned-thrown =
    { $count ->
        [one] Le dernier tirage a fait perdre. On retire : { $tokens }
       *[other] Un gobelet vidé condamne aussi le tirage d'avant. On retire : { $tokens }
    }
games-played =
    { $count ->
        [one] { $count } partie jouée
       *[other] { $count } parties jouées
    }
positions-right = Positions justes : { $right } sur { $count }
curve-axis = partie { $count }
curve-empty = Entraînez-la pour voir sa courbe.
positions-unmet =
    { $count ->
        [one] 1 autre n'arrive jamais dans ses parties
       *[other] { $count } autres n'arrivent jamais dans ses parties
    }
share = { $name } { $percent } %
share-recent =
    { $count ->
        [one] { $share }, sur la dernière partie
       *[other] { $share }, sur les { $count } dernières parties
    }
cup = Gobelet { $cup } : { $tokens }
tokens-held = { $count } pour en prendre { $take }
cup-empty = vide, car toutes les prises y ont perdu
cup-lost = Perdu
matchboxes-count = Les boîtes de cette partie, et les { $count } : plus c'est bleu, plus il y a de perles
matchbox = Boîte : { $beads }

## Why the strategy works

strip = Les nombres gagnants
strip-start = Remontons depuis le dernier bâtonnet
strip-how = Avec ce nombre, celui qui doit jouer gagne-t-il ?
strip-next = Nombre suivant
strip-all = Tout montrer
strip-winning = { $count } est un nombre gagnant
strip-losing = { $count } est un nombre perdant
number-loses = Perdant
number-wins = Gagnant
strip-takes-last = On peut prendre le dernier bâtonnet
strip-can-leave = On en prend { $take }, et l'autre se retrouve devant { $left }, qui perd
strip-all-win = Toute prise laisse à l'autre un nombre gagnant : { $numbers }
tree = L'arbre du jeu
tree-from = Partir de
tree-from-classic = La grille 3×3 vide
tree-from-table = Votre partie
tree-perfect = Avec un jeu parfait : { $value }
tree-turn = À { $mark } de jouer
tree-how = Cliquez sur une position pour déplier ses coups. Sous chacune : qui gagne avec un jeu parfait, et le nombre de parties possibles.
tree-how-values = Les valeurs remontent des parties finies : chaque position prend celle du meilleur coup de son joueur, par les traits épais.
tree-games =
    { $count ->
        [one] { $count } partie
       *[other] { $count } parties
    }
tree-countless = trop de parties pour les compter
sound = Son
machine-to-play = À la machine de jouer
opponent-to-play = À son adversaire de jouer
class-to-play = À la classe de jouer
drawn = Nul
