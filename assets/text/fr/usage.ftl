# L'aide de la ligne de commande.

usage-title = Utilisation :
# Le deux-points qui suit un titre est ajouté à part.
usage-heading-commands = Commandes{ " " }
usage-heading-arguments = Arguments{ " " }
usage-heading-options = Options{ " " }
usage-heading-budget = Budget{ " " }
usage-heading-gomocup = Options de Gomocup{ " " }
usage-default = [par défaut : { $value }]

# Les commandes, par leur nom. Celle qui dépend d'une autre a d'abord le nom de celle-ci.
usage-command-tete-a-tete = Les bâtonnets et le morpion, à deux ou contre l'ordinateur
usage-command-tete-a-tete-engine = Résout et joue les bâtonnets et le morpion. Sans commande, il parle le protocole Gomocup
usage-command-analyse = Donne la valeur de chaque coup (une seconde par défaut)
usage-command-move = Affiche le coup de l'ordinateur (une seconde par défaut)
usage-command-solve = Prouve la valeur de la position (sans limite par défaut)
usage-command-verify = Vérifie un certificat et affiche ce qu'il prouve (code 1 s'il ne prouve rien)
usage-command-book = Crée ou vérifie le livre de l'Expert pour 8×8 à cinq alignés
usage-command-make = Crée le livre à partir de rien (une demi-heure)
usage-command-book-check = Vérifie que le livre répond à tous les coups (code 1 sinon ; une demi-heure)
usage-command-certify = Écrit le certificat du match nul, en suivant le livre (des heures, et des dizaines de Go)
usage-command-check = Vérifie les programmes Python des élèves, confinés, et propose des notes
usage-command-match = Joue un match entre des niveaux, des fichiers Python ou des programmes Gomocup
usage-command-openings = Affiche des ouvertures de 9×9 qui finissent autrement selon celui des deux joueurs qui joue contre lui-même
usage-command-bench = Mesure les chiffres que donne la documentation
usage-command-help = Affiche ce message, ou l'aide des commandes données

# Les arguments, par leur champ. Celui qui a son propre sens dans une commande a d'abord le nom de celle-ci.
usage-argument-help = Affiche l'aide
usage-argument-version = Affiche la version
usage-argument-lang = La langue, à la place de celle du système
usage-argument-licences = Affiche les licences du programme et de tout ce qu'il contient
usage-argument-tete-a-tete-seed = Rend reproductibles la pièce et l'ordinateur
usage-argument-tete-a-tete-file = Une partie (SGF, fichier de bâtonnets, ou code dans un fichier texte), le fichier Python d'un élève, ou le dossier ou le zip d'une classe
usage-argument-tete-a-tete-engine-align = Signes à aligner [par défaut : 5, ou le côté de la grille s'il est plus petit]
usage-argument-level = easy, medium, hard, expert, ou de step1 à step12
usage-argument-seed = Rend reproductible le choix entre des coups égaux
usage-argument-proof = Écrit un certificat de la valeur, que verify peut vérifier (- pour la sortie standard)
usage-argument-verify-file = Un fichier écrit par solve --proof, ou - pour l'entrée standard
usage-argument-make-file = Où l'écrire
usage-argument-check-file = Un livre, à la place de celui du programme
usage-argument-certify-file = Un fichier, ou - pour la sortie standard
usage-argument-json = Répond en JSON
usage-argument-time-ms = Millisecondes
usage-argument-nodes = Nombre de positions ; avec un seul fil et sans durée, la réponse est reproductible
usage-argument-threads = Fils d'exécution [par défaut : tous les cœurs]
usage-argument-memory-mib = La mémoire maximale pour les preuves [par défaut : 256]
usage-argument-function = Le nom de la fonction de l'ordinateur dans un fichier .py [par défaut : ordinateur, sinon computer]
usage-argument-empty = Ce qui marque une case vide dans la grille d'un fichier .py [par défaut : #]
usage-argument-give = Place ce fichier ou ce dossier à côté de chaque programme ; peut être répété
usage-argument-grant-python-folder = Sous Windows, laisse les programmes confinés lire le dossier de Python ; ses droits en restent modifiés
usage-argument-unconfined = Exécute le code des élèves avec vos propres droits, là où le système ne peut pas le confiner
usage-argument-game = Le jeu
usage-argument-files = Des fichiers Python, ou le dossier ou le zip d'une classe
usage-argument-assignment = Dans un téléchargement Teams de plusieurs devoirs, ne teste que celui-ci
usage-argument-sheets = Écrit une fiche par élève, et marks.csv, dans ce dossier
usage-argument-check-seed = Rend reproductible le hasard des programmes
usage-argument-csv = Répond par un tableau pour un tableur
usage-argument-match-player = Un niveau, un fichier .py ou le chemin d'un programme Gomocup. Le score est celui de ce joueur
usage-argument-player = Un niveau, un fichier .py ou le chemin d'un programme Gomocup
usage-argument-opponent = Un niveau, un fichier .py ou le chemin d'un programme Gomocup
usage-argument-openings = Chaque ouverture est jouée deux fois, en échangeant les camps
usage-argument-opening-moves = Coups au hasard dans chaque ouverture, sur la grille
usage-argument-from = Joue les ouvertures de ce fichier, qui a le code d'une partie sur chaque ligne
usage-argument-sequential = S'arrête dès que l'on sait si le joueur gagne autant de paires pour chaque paire perdue, ou une seule
usage-argument-match-seed = Choisit les ouvertures
usage-argument-openings-seed = Choisit les ouvertures
usage-argument-tries = Le nombre d'ouvertures au hasard qui sont essayées
usage-argument-figures = Ce qu'il faut mesurer [par défaut : boards, threads, cancel et levels]
usage-argument-positions = Compare à des valeurs connues : des lignes avec N, K, les coups et une lettre par case (W, D, L, -), séparés par des tabulations
usage-argument-size = Le côté de la grille, de 3 à 9 [par défaut : 3]
usage-argument-align = Signes à aligner, de 3 à N [par défaut : 3 sur 3×3, 4 jusqu'à 6×6, puis 5]
usage-argument-count = Bâtonnets au départ, de 2 à 60 [par défaut : 18]
usage-argument-max-take = Bâtonnets au plus par tour, de 2 à 9 [par défaut : 3]
usage-argument-last-wins = Le dernier bâtonnet gagne
usage-argument-file = Une partie enregistrée, à la place du jeu, de ses règles et de ses coups
usage-argument-moves = Les coups déjà joués : des cases comme B1, ou des nombres de bâtonnets

# Ce que mesure `bench`.
usage-value-boards = Prouve chaque grille vide qui peut l'être
usage-value-threads = Une longue preuve sur un fil, puis sur deux
usage-value-cancel = Le délai d'arrêt d'une recherche annulée
usage-value-levels = Chaque niveau et chaque palier contre le précédent, et l'adversaire à votre mesure contre trois apprenants
usage-value-ground = Si l'Expert prouve chaque coup sur les grilles connues quand il manque de temps, et en combien de positions
usage-value-wins = Combien de 200 positions de 9×9 qui semblent gagnées sont prouvées
usage-value-reviews = Les fautes de 100 parties de 9×9 que l'analyse relève, et si ses affirmations tiennent (une heure)
usage-value-reasons = Si l'analyse dit pourquoi 200 parties de débutants ont été perdues (quelques minutes)
usage-value-puzzles = Le délai de création d'un défi
usage-value-expert = L'Expert sur chaque variante, à une seconde par coup (quelques minutes)

# Ce qui ne va pas dans les arguments.
usage-error = erreur : { $cause }
usage-unexpected = argument inattendu '{ $argument }'
usage-unknown-command = commande inconnue '{ $command }'
usage-no-value = il faut une valeur pour '{ $argument }'
usage-bad-value = valeur incorrecte '{ $value }' pour '{ $argument }' : il faut { $expected }
usage-number = un nombre entier, ni négatif ni trop grand
usage-between = un nombre entier de { $least } à { $most }
usage-level = easy, medium, hard, expert, ou de step1 à step12
usage-ratio = un nombre de 1,01 à 100
usage-missing = il manque ces arguments : { $arguments }
usage-twice = '{ $argument }' ne peut être donné qu'une fois
usage-conflict = '{ $argument }' ne peut pas aller avec '{ $other }'
usage-unreadable = ces arguments sont incompréhensibles
usage-suggestion = Vouliez-vous dire '{ $word }' ?
usage-more = Pour en savoir plus, essayez '--help'.
