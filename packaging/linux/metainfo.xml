<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>$app_id</id>
  <name>Casino Desktop</name>
  <summary>Play the card game Casino</summary>
  <summary xml:lang="nb">Spill kortspillet kasino</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <developer id="org.example">
    <name>The Casino Desktop authors</name>
  </developer>
  <!-- A placeholder, like the ids above: the project has no address of its own. -->
  <url type="homepage">https://example.org/casino-desktop</url>
  <description>
    <p>
      Capture and build your way to 21 in the family card game Casino, for two to four players.
      Play people at the same screen, or computer opponents at four levels who never see your cards.
    </p>
    <p>
      Guests in the same room scan a code and hold their cards on their phones, with nothing to install.
      Family far away join from their own copy, with a short code and encrypted from end to end.
    </p>
    <p>There is no betting and no account, and the game touches the network only when you ask to play together.</p>
  </description>
  <launchable type="desktop-id">casino-desktop.desktop</launchable>
  <provides>
    <binary>casino-desktop</binary>
    <mediatype>application/x-casino-game</mediatype>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
    <control>touch</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="$version" date="$day"/>
  </releases>
</component>
