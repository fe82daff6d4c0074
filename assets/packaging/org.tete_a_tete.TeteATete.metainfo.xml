<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.tete_a_tete.TeteATete</id>
  <metadata_license>MIT</metadata_license>
  <project_license>(MIT OR Apache-2.0) AND OFL-1.1</project_license>
  <name>Tête-à-tête</name>
  <summary>Sticks and tic-tac-toe for two</summary>
  <summary xml:lang="fr">Bâtonnets et morpion, à deux</summary>
  <description>
    <p>Two classroom games for two people, or one against the computer: sticks, and tic-tac-toe on grids from 3×3 to 9×9. Play with the mouse, the keyboard or a screen reader.</p>
    <p xml:lang="fr">Deux jeux de la salle de classe, à deux ou contre l'ordinateur : les bâtonnets, et le morpion sur des grilles de 3×3 à 9×9. Se joue à la souris, au clavier ou avec un lecteur d'écran.</p>
  </description>
  <launchable type="desktop-id">tete-a-tete.desktop</launchable>
  <provides>
    <binary>tete-a-tete</binary>
    <binary>tete-a-tete-engine</binary>
    <mediatype>application/x-tete-a-tete-grid</mediatype>
    <mediatype>application/x-tete-a-tete-sticks</mediatype>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="0.1.0" date="2026-12-25"/>
  </releases>
</component>
