## Players

list-or = { $others } ou { $last }
player = Joueur { $number }
computer = Ordinateur
player-name = Nom du joueur { $number }
player-choice = Joueur { $number } : { $choice }
person = Personne
level-easy = Facile
level-expert = Expert
has-mark = { $name } a les { $mark }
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

## The coin

heads = Face
tails = Pile
heads-or-tails = Pile ou face ?
call-prompt = { $name } choisit, et la pièce dit qui commence
called = { $name } choisit { $face }
tossing = La pièce est en l'air…
skip = Passer
landed = { $face } ! { $name } commence
starts = { $name } commence

## Playing

sticks = Bâtonnets
tic-tac-toe = Morpion
rule-grid = Chacun son tour, cochez une case. Pour gagner, alignez { $align } marques : en ligne, en colonne ou en diagonale.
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
        [player] Au joueur { $number } de jouer
        [computer] À l'ordinateur de jouer
       *[name] À { $name } de jouer
    }
thinking = Réflexion en cours…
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
moves = Coups
move-number = Coup { $number } : { $played }
no-moves = Aucun pour l'instant

## Refusals

refused-over = La partie est finie
refused-reach = Ce n'est pas permis. { $reach }
refused-not-a-cell = Une case s'écrit avec une lettre puis un chiffre, comme B2
refused-row = Il n'y a pas de ligne { $row } : les lignes vont de A à { $last }
refused-column = Il n'y a pas de colonne { $column } : les colonnes vont de 0 à { $last }
refused-taken = La case { $cell } est déjà prise
refused-call-first = Choisissez d'abord pile ou face
refused-coin-in-the-air = Attendez que la pièce retombe
refused-not-your-turn = Patience : { $name } doit jouer

## The end of a game

wins = { $name } gagne
draw = Match nul
end-full = La grille est pleine, sans alignement
end-line = { $count } marques alignées, de { $from } à { $to }
end-last-loses = { $name } a pris le dernier bâtonnet et a perdu !
end-last-wins = { $name } a pris le dernier bâtonnet et a gagné !

## Actions

new-game = Nouvelle partie
rematch = Revanche
undo = Annuler
redo = Rétablir
earlier-game = Revenir à la partie d'avant
pause = Pause
resume = Reprendre
step = Un coup
close = Fermer
undone = Coup annulé
redone = Coup rétabli
brought-back = Cette partie est de retour sur la table
paused = En pause

## Settings

settings = Réglages
labelled = { $label } : { $value }
less = moins
more = plus
grid-size = Taille de la grille
marks-in-a-row = Marques à aligner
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
reduced-motion = Réduire les animations

## Help

help = Aide
help-rules = Les règles
help-toss = Le joueur 1 choisit pile ou face. S'il a deviné, il commence. Sur la grille, celui qui commence a les X.
help-keys = Les touches
key-tab = Tab
key-tab-does = Aller à la commande suivante
key-arrows = Flèches, Entrée
key-arrows-does = Choisir une case, et la jouer
key-digits = 1 à 9
key-digits-does = Prendre autant de bâtonnets
key-zoom-does = Agrandir, réduire, ou revenir à la taille normale
key-read-does = Faire lire la position
key-repeat-does = Répéter la dernière annonce
key-escape = Échap
help-about = À propos
help-version = Version { $version }. Logiciel libre, sous licence MIT ou Apache-2.0.
help-credits = Réalisé avec Rust et egui. La police est Andika, © SIL International, sous licence SIL Open Font License.

## Starting up

no-window = La fenêtre n'a pas pu s'ouvrir ({ $cause }).
earlier-game-short = Partie d'avant
help-credits-title = Crédits
no-display = Tête-à-tête a besoin d'un bureau graphique, et il n'y a pas d'écran ici.
no-graphics = Tête-à-tête ne peut pas dessiner sur cet écran : il lui faut OpenGL 2.1 ou plus récent. Mettez à jour le pilote graphique (sous Linux, installez Mesa), ou lancez le jeu sur l'ordinateur lui-même et non par le bureau à distance. ({ $cause })
crashed = Désolé, Tête-à-tête a rencontré une erreur et doit se fermer : { $cause }
crash-report = Un rapport se trouve dans { $path }
