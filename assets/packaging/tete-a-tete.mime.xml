<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-tete-a-tete-sticks">
    <comment>Game of sticks</comment>
    <comment xml:lang="fr">Partie de bâtonnets</comment>
    <sub-class-of type="application/json"/>
    <icon name="tete-a-tete"/>
    <glob pattern="*.sticks"/>
  </mime-type>
  <!-- Go owns *.sgf, and the same pattern here leaves the choice to the content: our files all start
       alike. A pattern of lower weight would never be tried. -->
  <mime-type type="application/x-tete-a-tete-grid">
    <comment>Game of tic-tac-toe</comment>
    <comment xml:lang="fr">Partie de morpion</comment>
    <sub-class-of type="application/x-go-sgf"/>
    <icon name="tete-a-tete"/>
    <glob pattern="*.sgf"/>
    <magic priority="80">
      <match type="string" offset="0" value="(;FF[4]GM[4]CA[UTF-8]AP[tete-a-tete:"/>
    </magic>
  </mime-type>
</mime-info>
