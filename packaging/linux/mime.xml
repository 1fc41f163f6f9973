<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-casino-game">
    <comment>Casino Desktop saved game</comment>
    <comment xml:lang="nb">Lagret kasinospill</comment>
    <sub-class-of type="text/plain"/>
    <icon name="casino-desktop"/>
    <glob pattern="*.casino"/>
    <magic>
      <match type="string" offset="0:3" value="Casino Desktop saved game"/>
    </magic>
  </mime-type>
</mime-info>
