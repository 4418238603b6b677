<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>games.glass2048.Glass2048</id>
  <name>glass2048</name>
  <summary>Slide and merge tiles to reach 2048</summary>
  <summary xml:lang="es">Desliza y une fichas hasta llegar a 2048</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      A 2048 for boards from 3×3 to 8×8. Every move is saved as you make it, undo has no limit, and
      past games can be watched again. A coach gives hints and shows where a game was lost.
    </p>
    <p>It works by keyboard, mouse, touch and screen reader, in English and Spanish.</p>
  </description>
  <launchable type="desktop-id">glass2048.desktop</launchable>
  <provides>
    <binary>glass2048</binary>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
    <control>touch</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="1.0.0" date="2026-12-25"/>
  </releases>
</component>
