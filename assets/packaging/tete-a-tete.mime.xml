<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-tete-a-tete-sticks">
    <comment>Game of sticks</comment>
    <comment xml:lang="fr">Partie de bâtonnets</comment>
    <sub-class-of type="application/json"/>
    <icon name="tete-a-tete"/>
    <glob pattern="*.sticks"/>
  </mime-type>
</mime-info>
