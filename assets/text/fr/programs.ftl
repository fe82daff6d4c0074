## Les programmes des élèves

programs = Programmes
programs-welcome = Les programmes Python de vos élèves
programs-step-starter = 1. Choisissez un jeu, et distribuez son fichier de départ.
programs-step-open = 2. Ouvrez le zip de la classe, tel que votre plateforme le donne. Un dossier ou un seul fichier convient aussi.
programs-step-run = 3. Lancez les tests. Chaque programme est joué comme vous le feriez, et chaque élève reçoit une note et une fiche.
programs-step-decide = 4. Tranchez ce que nous n'avons pas pu dire, puis rendez les fiches. La classe est gardée dans un dossier de votre choix : ouvrez-le pour reprendre un autre jour.
programs-open-file = Ouvrir un fichier ou un zip…
programs-consent = Les lancer avec mes propres droits
programs-consent-risk = Les programmes peuvent aussi être lancés sans isolement. Ils pourraient alors lire, modifier ou envoyer vos fichiers. N'acceptez que si vous les avez lus ou s'ils sont de confiance.
programs-grant = Modifier les droits du dossier et lancer les tests
programs-python-elsewhere = S'il y a un autre Python sur cette machine, indiquez son programme : python3, ou python.exe sous Windows.
programs-python-choose = Choisir un Python…
programs-python-last = Le dernier Python choisi est { $path }
programs-python-again = Reprendre ce Python
programs-python-found = Les tests utiliseront { $path }
programs-give = Fournir des fichiers à tous…
programs-given = Chaque programme reçoit : { $names }
programs-take-back = Les retirer
programs-unconfined = Ces fichiers s'exécutent avec vos propres droits
programs-open-folder = Ouvrir un dossier…
programs-run = Lancer les tests
programs-stop = Arrêter
programs-waiting =
    { $count ->
        [0] Aucun fichier ouvert
        [one] 1 élève, pas encore testé
       *[other] { $count } élèves, pas encore testés
    }
programs-checked =
    { $count ->
        [one] { $count } élève testé
       *[other] { $count } élèves testés
    }
programs-old = Ces résultats sont anciens : les réglages ont changé depuis. Relancez les tests
programs-computer-settings = Réglages des joueurs ordinateurs
programs-function = Fonction de l'ordinateur
programs-empty = Une case vide
programs-starter = Fichier de départ…
programs-starter-name =
    { $game ->
        [grid] morpion
       *[sticks] batonnets
    }
programs-none = Il n'y a pas de programme Python à cet endroit
programs-too-many = C'est trop d'un coup : les limites sont de { $scripts } programmes et { $files } fichiers. Ouvrez une classe à la fois
programs-no-assignment =
    { $count ->
        [0] Ces fichiers ne sont pas classés par devoir
       *[other] Aucun devoir ne porte ce nom. Ces fichiers contiennent : { $names }
    }
sheets-written = Les fiches et marks.csv sont dans { $folder }
sheets-displaced =
    { $count ->
        [one] 1 fichier déjà présent est resté intact, et le nouveau porte un numéro après son nom
       *[other] { $count } fichiers déjà présents sont restés intacts, et les nouveaux portent un numéro après leur nom
    }
halt-no-python = Python 3.8 ou plus récent est introuvable. Installez Thonny (thonny.org) ou Python (python.org)
halt-not-python = { $path } n'est pas Python lui-même, dont le programme s'appelle python3, python ou python.exe
halt-no-scratch = Les tests se sont arrêtés, car le dossier des fichiers temporaires est inutilisable : { $cause }
halt-no-start = Aucun Python 3.8 ou plus récent ne démarre. Thonny (thonny.org) en contient un
halt-slow = Python est trop lent à répondre. Réessayez quand la machine sera moins occupée
halt-cancelled = Les tests ont été arrêtés
halt-unconfined = Les tests ne peuvent pas être lancés, car aucun Python de cette machine ne peut être isolé
python-stopped = { $path } s'est arrêté sur : { $words }
python-slow = { $path } n'avait pas répondu après { $seconds } s
python-too-old = { $path } est un Python { $version }, trop ancien
grant-question = Windows ne laisse un programme isolé lire Python que si le dossier de Python l'autorise. Tête-à-tête peut-il ajouter ce droit à { $folders } ? Il ne permet que la lecture, et reste ensuite en place.
breach-reads = Un programme d'essai a pu lire un fichier hors de son dossier
breach-writes = Un programme d'essai a pu écrire hors de son dossier
breach-no-writing = Un programme d'essai n'a pas pu écrire, même dans son propre dossier
breach-connects = Un programme d'essai a pu utiliser le réseau
cli-unconfined = Si ces fichiers sont de confiance, --unconfined les lance avec vos propres droits
cli-grant = Pour accepter, ajoutez --grant-python-folder
cli-other-python = Pour utiliser un Python qui se trouve ailleurs, indiquez-le dans TETE_A_TETE_PYTHON
cli-give = Pour fournir un fichier ou un dossier à tous les programmes, ajoutez --give CHEMIN
cli-assignments = Ce téléchargement contient plusieurs devoirs : { $names }. Un élève a une ligne par devoir ; --assignment NOM n'en teste qu'un
cli-unwritten = La sortie ne peut pas être écrite : { $cause }
left-not-python = ce n'est pas un programme Python
left-empty = il est vide
left-too-many-lines = il a plus de { $lines } lignes
left-too-many-files = il contient trop de fichiers
left-too-large = il est trop volumineux
left-too-deep = il est dans trop de dossiers ou d'archives imbriqués
left-link = c'est un lien vers un autre fichier
left-escapes = son nom mène hors de l'archive
left-damaged = il est abîmé, verrouillé, ou compressé d'une façon illisible
left-draft = c'est une copie de travail, qui n'a pas été rendue
left-refused-name = son nom est trop long, ou refusé par ce système
left-unknown-archive = c'est une archive d'un type qui ne peut pas être ouvert ici. Décompressez-la, ou demandez un zip
left-superseded = une version plus récente a été rendue
left-nobodys = il est à la racine de la classe : il n'est à personne, et aucun programme ne le reçoit
note-borrows = Il utilise { $file }, qui est un autre rendu et ne lui a pas été fourni. Si les deux forment un seul travail, mettez-les dans un dossier à part, dans celui de la classe
note-lacks = Il a demandé { $names }, sans l'obtenir. Pour lui fournir un fichier, mettez le fichier et le programme dans un dossier à part, puis ouvrez ce dossier ou la classe qui le contient
note-module = le module { $name }
note-other-games = Il contient plusieurs jeux. La note est celle de { $file }, et non de { $others }. S'ils sont d'élèves différents, donnez à chacun un dossier dans celui de la classe
note-no-code = Il ne contient aucun code
note-open = À trancher : { $criteria }
note-new-version = C'est une nouvelle version du travail. Vos décisions portaient sur la précédente
note-python-2 = Il est écrit pour Python 2, avec le print, le raw_input ou le xrange d'alors. Les tests utilisent Python 3
note-is-grid = Il semble s'agir d'un autre exercice : le morpion, et non les bâtonnets
note-is-sticks = Il semble s'agir d'un autre exercice : les bâtonnets, et non le morpion
note-other-exercise = Il s'agit peut-être d'un autre exercice : rien de ce jeu n'y a été trouvé
program-waits = Il attend que vous le lanciez, depuis Programmes, dans Apprendre
program-stuck = { $name } ne peut pas continuer
program-rival = Adversaire
progress-starting = Démarrage de Python…
progress-files = Tests : { $done } sur { $total }
progress-games = Tournoi : partie { $done } sur { $total }
class-file = Fichier
class-pupil = Élève
class-mark = Note sur 20
class-marks = Notes proposées
class-to-look-at = À regarder
class-lowest = Note la plus basse
class-highest = Note la plus haute
flag-no-attempt = aucun jeu trouvé
flag-open =
    { $count ->
        [one] 1 critère à trancher
       *[other] { $count } critères à trancher
    }
flag-unchecked = pas encore testé
flag-new-version = nouvelle version
flag-left-out = hors de la classe
flag-several-games = plusieurs jeux
flag-borrows = fichier d'un autre
flag-python-2 = Python 2
class-tab = La classe
class-back = Toute la classe
class-hand-back = Rendre
class-next-decision = Décision suivante (F6)
class-all-decided = Plus personne n'attend de décision
class-keep = Garder dans un dossier…
class-folder = Le dossier de la classe et de ses fiches
class-kept-in = Cette classe est gardée dans { $folder }
class-saved = Tout est enregistré
class-old-sheets = Rendez à nouveau pour refaire les fiches
class-saving = Enregistrement…
class-not-saved = Vos derniers changements dans la classe ne peuvent pas être enregistrés : { $cause }
class-no-folder-warning = Vos décisions sur la classe n'ont pas encore de dossier, et seraient perdues. Pour les garder, revenez et choisissez « Garder dans un dossier… ».
unsaved-back = Revenir à la classe
class-in-data-folder = C'est le dossier de données du jeu. Choisissez-en un autre pour la classe
class-unopened = { $folder } ne peut pas servir pour la classe : { $cause }
class-newer = une version plus récente y a enregistré
class-of-sticks = il contient une classe de bâtonnets. Choisissez un autre dossier
class-of-grid = il contient une classe de morpion. Choisissez un autre dossier
class-damaged =
    { $count ->
        [one] { $count } changement du dossier de la classe est abîmé ou inachevé, et il est ignoré
       *[other] { $count } changements du dossier de la classe sont abîmés ou inachevés, et ils sont ignorés
    }
class-benefit = Accorder à toute la classe le bénéfice de chaque doute
class-late-file = Ajouter un fichier ou un zip en retard…
class-late-folder = Ajouter un dossier…
class-another = Une autre classe
class-offered = Une classe est ouverte. Que sont ces fichiers ?
class-offered-late = Des rendus en retard : les ajouter à cette classe
class-offered-new = Une autre classe : l'ouvrir à la place
class-offered-lose = Une autre classe : l'ouvrir, et perdre les décisions non enregistrées
class-offered-no = Ne pas les ouvrir
class-joined = Ajout à la classe : { $names }
class-replaced = Une nouvelle version remplace le travail de : { $names }
class-nothing-new = La classe a déjà tout cela
class-still-open = En attente de votre décision : { $names }
class-unmarked = Sans note : { $names }
class-comment = Commentaire
tab-findings = Constats
tab-code = Code
tab-play = Essayer
field-mark = Note
field-mark-proposal = D'après les critères : { $mark }. Une note tapée ici la remplace
field-mark-no-proposal = Aucune note proposée. Tapez la vôtre ici
field-mark-refused = Ce n'est pas une note de 0 à 20 : elle n'est pas prise
field-comment = Commentaire
field-comment-hint = Un commentaire pour sa fiche
field-seen = J'ai vu : laisser la note telle quelle
field-left-out = Écarter de la classe : ce n'est pas un de mes élèves
findings-open = À trancher
findings-wrong = Ce qui ne va pas
findings-works =
    { $count ->
        [one] { $count } critère est rempli
       *[other] { $count } critères sont remplis
    }
findings-charged-in-play = { $title } (compté une fois, dans le jeu)
proposal-met = Proposé : acquis
proposal-not-met = Proposé : non acquis
proposal-open = Dans le doute
proposal-benefit = Bénéfice du doute
met = Acquis
not-met = Non acquis
code-finding = Ligne { $line } : { $title }
code-marked = { $file } (noté)
code-mark-this = Noter plutôt ce fichier
console-start = Lancer { $file }
console-again = Relancer
console-replay = Rejouer ces réponses
console-answer = Votre réponse, puis Entrée
console-ended = Le programme s'est terminé
console-returned = La fonction a renvoyé { $value }
console-no-file = Il n'y a ici aucun programme de cet élève
points-about = Chaque critère compte pour son poids, et le total est ramené sur 20. Un changement s'applique aussitôt à toute la classe.
points-play = Jeu
points-form = Forme
points-guide = Les fonctions du guide, qui ne comptent que si aucune partie ne se finit
points-reset = Revenir aux points par défaut
hand-back-sheets = La fiche de chaque élève est une page à son nom.
hand-back-print = print/all.html les imprime toutes, chacune sur une nouvelle page.
hand-back-table = marks.csv donne les notes et les critères, pour un tableur.
hand-back-moodle = moodle/feedback.zip se dépose dans Moodle, comme fichiers de feedback dans un zip.
hand-back-order = Ordre des noms
hand-back-first = Par le premier mot
hand-back-last = Par le dernier mot
hand-back-copy = Copier la colonne des notes
class-tournament = Tournoi
class-assignment = Devoir
class-assignments = Ce téléchargement contient plusieurs devoirs. Lequel faut-il tester ?
class-all-assignments = Tous, avec une ligne par devoir
class-give = Si tous vos élèves devaient disposer d'un fichier, cliquez sur « Fournir des fichiers à tous… », puis relancez les tests.
class-go-over = À revoir avec la classe
class-failed =
    { $count ->
        [one] Manqué par 1 élève : { $criterion }
       *[other] Manqué par { $count } élèves : { $criterion }
    }
class-function = La fonction { $name }
class-same = Même code, aux noms et aux commentaires près
mark-out-of = { $mark } / 20
mark-range = { $low } à { $high }
mark-none = Pas de note
verdict-passed = oui
verdict-failed = à corriger
verdict-blocked = attend une autre correction
verdict-unclear = à vérifier
verdict-unwritten = pas écrite
criterion-finishes = Une partie peut être jouée jusqu'au bout
criterion-runs = Le programme arrive au premier coup
criterion-turns = Les joueurs jouent à tour de rôle
criterion-display = La position affichée est la bonne
criterion-illegal-move = Après un coup interdit, la question est reposée
criterion-typo = Après une faute de frappe, la question est reposée
criterion-win = Une victoire termine la partie, avec le bon résultat
criterion-draw = Une grille pleine donne un match nul
criterion-toss = Le gagnant du tirage commence
criterion-starts = Chaque joueur peut commencer
criterion-sizes = Grilles plus grandes
criterion-players = Les noms des deux joueurs sont demandés
criterion-labels = Les lignes et les colonnes sont repérées
criterion-computer = Un joueur ordinateur
criterion-file-name = Le nom du fichier
criterion-zones = Cinq zones, marquées par des commentaires
criterion-names = Les noms des fonctions et des paramètres
criterion-docstrings = Une docstring dans chaque fonction
criterion-no-pass = Il ne reste aucun pass
criterion-reuse = jouer utilise les autres fonctions
criterion-rules = Les règles du sujet
criterion-main-length = Un programme principal de { $lines } lignes au plus
criterion-functions = Le programme est découpé en fonctions
fault-finishes = Aucune partie ne va jusqu'au bout
fault-runs = Le programme n'arrive pas au premier coup
fault-turns = Les joueurs ne jouent pas à tour de rôle
fault-display = La bonne position n'est pas affichée
fault-illegal-move = Après un coup interdit, la question n'est pas reposée
fault-typo = Après une faute de frappe, la question n'est pas reposée
fault-win = Une partie finit au mauvais coup, ou sans le bon résultat
fault-draw = Une grille pleine ne donne pas un match nul
fault-toss = Le tirage manque, ou son gagnant ne commence pas
fault-starts = Le même joueur commence toujours
fault-sizes = Une grille plus grande ne marche pas
fault-players = Les noms des joueurs ne sont pas demandés
fault-labels = Les lignes et les colonnes ne sont pas repérées
fault-computer = Le joueur ordinateur ne joue pas toute une partie dans les règles
fault-file-name = Le fichier n'a pas le nom demandé
fault-zones = Une zone n'a pas de commentaire
fault-names = Une fonction ou un paramètre n'a pas le nom demandé
fault-docstrings = Il manque une docstring
fault-no-pass = Il reste un pass
fault-reuse = jouer n'utilise pas toutes les fonctions
fault-rules = Les règles ne sont pas celles du sujet
fault-main-length = Le programme principal est trop long
fault-functions = Le programme a trop peu de fonctions
sheet-proposal = Cette note est une proposition, faite par un programme. C'est l'enseignant qui décide
sheet-no-mark = Aucun essai de ce jeu n'a été trouvé : aucune note n'est proposée
sheet-range = Certains points n'ont pas pu être vérifiés par un programme. La note viendra quand l'enseignant les aura tranchés
sheet-new-version = C'est une nouvelle version du travail. La note viendra quand l'enseignant l'aura lue
sheet-comment = Commentaire de l'enseignant
sheet-decided = Constaté par l'enseignant en lisant ou en essayant le programme
sheet-unattempted = Pour aller plus loin : { $what }
sheet-warnings = À propos de ce rendu
sheet-works = Ce qui marche
sheet-all-functions = Les { $count } fonctions
sheet-all-form = Toute la forme demandée
sheet-drawn = Le programme tire au sort : les noms peuvent être inversés à une autre exécution
sheet-next = À corriger en premier
sheet-then = Ensuite
sheet-blocked = Ce qui ne peut être testé qu'après ces corrections
sheet-unclear = Ce qui reste à vérifier
sheet-remarks = Remarques sans effet sur la note
sheet-extensions = Prolongements
sheet-left-out = Fichiers laissés de côté
sheet-other-file = Également rendu : { $file }
sheet-costs-nothing = { $title } (sans effet sur la note)
sheet-unwritten = Pas encore écrite
evidence-line = Dans le code
evidence-more = Ce qui a été tapé, et ce qui en est sorti
evidence-call = À essayer dans la console de Thonny
evidence-keys = Réponses à taper
evidence-console = Ce que la console affiche
evidence-board = La vraie position
evidence-grid = La vraie position (X = 1er joueur)
evidence-copy = Copier
evidence-copied = Copié
key-empty = une ligne vide
key-enter = [Entrée]
report-play-checks = Tests réussis en jouant : { $passed } sur { $count }
class-rank = Rang
class-functions = Fonctions
class-computer = Ordinateur
class-points = Points
class-weights = Barème
points-and-a-half = { $whole },5
verdict-error = erreur
verdict-missing = absent
verdict-too-slow = trop lent
verdict-illegal = coup interdit
verdict-flawed = battable
verdict-flawless = sans faute
verdict-unbeaten = invaincu
report-functions = Fonctions réussies : { $passed } sur { $count }
report-skipped = Ignoré en dehors des fonctions
report-game = Voir la partie qui le montre
report-play = Jouer contre lui
report-watch = Le regarder jouer contre
report-watch-file = Regarder
report-tournament = Points au tournoi : { $points }
report-fixture =
    { $side ->
        [first] En premier :
       *[second] En second :
    } { $points ->
        [2] gagnée
        [1] nulle
       *[other] perdue
    }
finding-missing = La fonction de l'ordinateur manque, ou est encore vide. Voici un point de départ, qui joue un coup permis :
finding-take =
    { $count ->
        [one] Avec 1 bâtonnet, il en prend { $take } ; en prendre { $better } gagne
       *[other] Avec { $count } bâtonnets, il en prend { $take } ; en prendre { $better } gagne
    }
finding-cell = Au coup { $number }, il joue { $cell } et perd ; { $better } ne perd pas
finding-cell-names = Ici, les lignes sont A, B et C en partant du haut, et les colonnes 0, 1 et 2
finding-unbeaten = Aucune faute dans { $count } positions, mais toutes les parties ou tous les tirages n'ont pas pu être essayés
finding-illegal-inside = Dans cette partie, il passe son tour ou joue un coup interdit
finding-guessed = La fonction { $name } a été prise pour l'ordinateur. C'est une supposition
problem-program = Le programme
finding-no-mark = S'il suppose qu'il a toujours O, il lui faut un second paramètre : il recevra son pion
finding-flawless = Chacune des { $count } positions qu'il peut rencontrer a été essayée
finding-sparred = Cette grille est trop grande pour tout essayer. Ses points en { $games } parties contre chaque niveau : { $points }
problem-it = Le code
problem-typed = { $call }, en tapant { $typed },
problem-occasional = Cela n'arrive qu'à certaines exécutions
problem-at = { $what } ({ $place })
problem-line = ligne { $line }
problem-cell = cellule { $cell }, ligne { $line }
problem-place-of = { $place } de { $file }
problem-gave = { $call } a renvoyé { $got } au lieu de { $expected }
problem-nothing = { $call } ne renvoie rien. Il faut renvoyer { $expected }
problem-printed = { $call } a affiché { $got }. On doit y lire { $expected }
problem-silent = { $call } n'a rien affiché. On doit lire { $expected }
problem-excess = { $call } a affiché { $got }. On ne doit y lire que { $expected }
problem-asks = { $call } demande une saisie qui n'est pas prévue
problem-unasked = { $call } se termine avant d'avoir tout demandé
problem-biased = { $call } a choisi { $name } dans { $got } % des cas, et non une fois sur deux
problem-prints-none = { $call } a affiché { $got }. None apparaît quand on affiche le résultat d'une fonction qui ne renvoie rien
problem-no-message = { $call } n'a affiché que { $got }. Il faut une phrase qui dise de quoi il s'agit
problem-coin-not-shown = { $call } affiche la même chose quel que soit le tirage. Il faut montrer le résultat
problem-changes-argument = { $call } a modifié son argument, qui vaut ensuite { $after }
problem-redefined = La fonction est écrite à la { $place }, mais une seconde définition, vide, la remplace
problem-same-side = Le même joueur joue deux fois de suite
problem-same-name = Les signes alternent, mais le programme demande chaque coup à { $name }
problem-refuses-legal = Le programme refuse { $key }, que les règles permettent
problem-wrong-display = Après la dernière réponse, ce qui est affiché n'est pas la vraie position
problem-heap-not-shown = Le programme demande un coup sans montrer combien il reste vraiment de bâtonnets
problem-grid-not-shown = Le programme demande le coup suivant sans montrer la grille telle qu'elle est
problem-spare-cells = La grille affichée a une ligne ou une colonne de trop
problem-not-asked-again = Taper { $key } change la partie : il faudrait seulement redemander
problem-loses-turn = Taper { $key } fait perdre son tour au joueur : il faudrait lui redemander
problem-ends-on = Taper { $key } termine la partie : il faudrait redemander
flaw-taken = Cette case est déjà prise
flaw-off-grid = Cette case est hors de la grille
flaw-take =
    { $most ->
        [1] Ici, on ne peut prendre que 1 bâtonnet
       *[other] Ici, on peut prendre de 1 à { $most } bâtonnets
    }
flaw-second = Cela arrive à la deuxième mauvaise réponse de suite
problem-ends-early = Le programme termine la partie alors qu'elle n'est pas finie
problem-goes-on = La partie est finie, mais le programme continue
problem-wrong-result = La partie finit par { $line }, qui désigne le mauvais joueur
problem-no-result = La partie se termine sans dire qui a gagné ou perdu
problem-draw-not-said = Cette partie est nulle, mais le programme la termine sans le dire
problem-win-called-draw = Cette partie est gagnée, mais le programme annonce un match nul
problem-draw-called-win = Cette partie est nulle, mais le programme annonce une victoire
problem-toss-ignored = Le même joueur commence, quel que soit le résultat du tirage
problem-wrong-starter = Le joueur qui commence n'est pas celui qui a gagné le tirage
problem-no-toss = C'est toujours le même joueur qui commence : il faut le tirer au sort
problem-no-names = Le programme ne demande pas le nom des deux joueurs
problem-no-labels = La grille est affichée sans repère pour chaque ligne et chaque colonne
problem-unfinished = On ne peut pas encore jouer une partie entière
problem-other-rules =
    { $last ->
        [wins] On y joue avec { $count } bâtonnets, jusqu'à { $most } par tour, et le dernier gagne. Le sujet en prévoit 18, jusqu'à 3, et le dernier perd
       *[loses] On y joue avec { $count } bâtonnets, jusqu'à { $most } par tour. Le sujet en prévoit 18, jusqu'à 3
    }
problem-file-name = Le fichier doit s'appeler boyard_nom1_nom2.py
problem-zones = Cinq commentaires doivent marquer les zones : imports, affichage, joueurs, coups et fonction principale
problem-other-names = Le sujet demande { $names }
problem-no-docstring = Il n'y a pas de docstring dans { $names }
problem-pass-left = Il reste un pass du squelette
problem-unused = jouer n'utilise pas { $names }
problem-long-main = Le programme principal a { $lines } lignes en dehors des fonctions, pour { $most } permises
problem-no-functions = Le programme doit être découpé en deux fonctions au moins
problem-hasty = { $call } fait le décompte sans time.sleep
problem-illegal = { $call } a renvoyé { $got }, qui ne peut pas être joué
problem-raised = { $call } s'est arrêté sur { $got }
problem-syntax = Python ne peut pas lire cette ligne, donc le fichier ne démarre pas : { $got }
problem-fills-folder = { $call } a trop écrit dans son dossier
problem-blocked = { $call } a fait une chose qui est bloquée ici : { $got }
problem-needs-file = { $call } a demandé le fichier { $name }, qui ne lui a pas été fourni
problem-needs-module = { $call } a besoin de { $name }, qui n'est pas installé et ne lui a pas été fourni
problem-window = { $call } ouvre une fenêtre, et seuls les jeux en console peuvent être joués ici : il s'essaie dans Thonny
problem-busy = Cette machine était trop occupée pour dire si le code est lent
problem-out-of-step = L'ordinateur du programme ne peut pas jouer depuis cette position
remark-none-for-false = Elle marche, mais renvoie None là où False serait plus clair
reason-needs-name = Elle utilise { $name }, que seul le reste du programme définit : on ne peut pas l'essayer seule
reason-premise = Cela dépend de { $name }, à corriger d'abord
reason-premise-check = Cela dépend d'un point à corriger d'abord : { $name }
reason-not-repeated = Cela a échoué une fois, mais pas en recommençant depuis le début
reason-wording = { $call } a affiché { $got }. Un test automatique ne peut pas dire si c'est juste
reason-own-parameters = Elle a le nom du guide mais d'autres paramètres : elle n'a pas été essayée seule
reason-own-question = { $call } pose une question que le sujet ne prévoit pas
reason-own-notation = Les cases s'y tapent autrement que "B1" : seule une partie entière permet d'en juger
reason-other-chance = Le tirage se fait par l'horloge ou autrement que par random : il ne peut pas être dirigé
reason-no-game = Le programme n'a pas pu être suivi : impossible de trouver comment y jouer
reason-lost-track = Ce que le programme affiche ou demande n'a pas pu être suivi
reason-not-said = Rien de ce que le programme affiche ne permet de le dire
reason-unstated-rule = Celui qui prend le dernier bâtonnet gagne, et le programme ne dit pas si c'est sa règle
reason-not-reached = Aucune des parties jouées n'y est arrivée
reason-gave-up = Les tests ont été abandonnés avant d'avoir tout essayé, sans faute trouvée jusque-là
tip-print-for-return = Afficher une valeur la montre à une personne. Qu'est-ce qui la transmet au reste du programme ?
tip-quoted-boolean = Entre guillemets, False est un texte comme un autre. Un tel texte est-il vrai ou faux dans un if ?
tip-decimal-comma = Comment Python écrit-il un demi ? Essaie 0,5 dans la console.
tip-module-called = Regarde ton import : ce nom désigne-t-il le module, ou une de ses fonctions ?
tip-text-for-number = Cette valeur est-elle un texte ou un nombre ? Rappelle-toi ce que renvoie input.
tip-always-true = Cherche une valeur qui rend cette condition fausse.
tip-recursion = La fonction s'appelle elle-même pour redemander. Que devient la seconde réponse ?
tip-return-in-loop = Combien de tours cette boucle peut-elle faire avant que la fonction s'arrête ?
tip-result-dropped = Cette ligne calcule une valeur. Quelle variable la reçoit ?
tip-one-row = Combien de listes différentes cette grille contient-elle ? Change une case dans la console, puis affiche la grille.
tip-text-as-index = L'indice d'une liste doit être un nombre. De quel type est un caractère de ce que renvoie input ?
tip-near-name = Tu as une fonction nommée { $name }. Compare-la au nom demandé, lettre par lettre.
tip-letter-for-number = Que fait int d'un texte qui n'est pas un nombre ? Peux-tu le savoir avant de l'appeler ?
tip-negative-index = Quel élément d'une liste a l'indice -1 ?
tip-draw-before-win = Le dernier coup peut à la fois remplir la grille et faire un alignement. Que testes-tu en premier ?
tip-missed-line = Trouve l'alignement dans cette grille, puis cherche-le parmi ceux que tu testes.
tip-no-draw = Qu'est-ce qui arrête ta boucle quand la grille est pleine et que personne n'a gagné ?
problem-too-slow = { $call } tournait encore après { $seconds } s
problem-flood = { $call } a affiché plus d'un million de caractères
problem-memory = { $call } a utilisé trop de mémoire
problem-exit = { $call } a appelé exit()
problem-crash = { $call } a fait planter Python
problem-no-computer = Le fichier n'a pas de fonction pour l'ordinateur
