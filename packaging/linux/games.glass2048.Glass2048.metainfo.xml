<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>games.glass2048.Glass2048</id>
  <name>glass2048</name>
  <summary>Slide and merge tiles to reach 2048</summary>
  <summary xml:lang="de">Schiebe Steine zusammen bis zur 2048</summary>
  <summary xml:lang="es">Desliza y une fichas hasta llegar a 2048</summary>
  <summary xml:lang="fr">Glissez et fusionnez les tuiles jusqu’à 2048</summary>
  <summary xml:lang="pt_BR">Deslize e junte peças até chegar a 2048</summary>
  <summary xml:lang="ru">Сдвигайте и объединяйте плитки, чтобы получить 2048</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      A 2048 for boards from 2×2 to 8×8. Every move is saved as you make it, undo has no limit, and
      past games can be watched again. A mentor says why a move is good, shows where a game was lost,
      and turns your mistakes into puzzles. There are lessons, and a daily game.
    </p>
    <p>
      It works by keyboard, mouse, touch and screen reader. It is in English, with machine-made
      translations into German, French, Brazilian Portuguese, Russian and Spanish.
    </p>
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
    <release version="2.0.0" date="2027-01-01">
      <description>
        <ul>
          <li>A mentor that names only sure mistakes, and a review that opens where the game was lost</li>
          <li>Strict games against the clock, and par and medals for the daily game</li>
          <li>Boards of any shape, backups, and replays from other programs</li>
          <li>Stricter records, and a stronger engine</li>
        </ul>
      </description>
    </release>
    <release version="1.1.0" date="2026-12-26">
      <description>
        <ul>
          <li>A new look, called Glass, and sound</li>
          <li>A mentor that explains its hints and reviews</li>
          <li>Lessons, puzzles from your own mistakes, drills and a board editor</li>
          <li>A streak and a calendar for the daily game, and results to share</li>
          <li>Keys that can be changed in the window, and four more languages</li>
          <li>A wheel no longer moves tiles, nor does a trackpad on Windows and X11</li>
        </ul>
      </description>
    </release>
    <release version="1.0.0" date="2026-12-25"/>
  </releases>
</component>
