<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-tete-a-tete-sticks">
    <comment>Game of sticks</comment>
    <comment xml:lang="fr">Partie de bâtonnets</comment>
    <sub-class-of type="application/json"/>
    <icon name="tete-a-tete"/>
    <glob pattern="*.sticks"/>
  </mime-type>
  <!-- Go owns *.sgf, with a greater weight. Ours are told by how they all start. As a kind of text
       or of SGF, this type would be preferred for every Go file too. -->
  <mime-type type="application/x-tete-a-tete-grid">
    <comment>Game of tic-tac-toe</comment>
    <comment xml:lang="fr">Partie de morpion</comment>
    <sub-class-of type="application/octet-stream"/>
    <icon name="tete-a-tete"/>
    <glob pattern="*.sgf" weight="40"/>
    <magic priority="80">
      <match type="string" offset="0" value="(;FF[4]GM[4]CA[UTF-8]AP[tete-a-tete:"/>
    </magic>
  </mime-type>
</mime-info>
