<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="nb">
<context>
    <name>AboutDialog</name>
    <message>
        <source>About Casino</source>
        <translation>Om Kasino</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>Lisenser</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Lukk</translation>
    </message>
    <message>
        <source>The app&apos;s icon</source>
        <translation>Programmets ikon</translation>
    </message>
    <message>
        <source>This app uses the network only when you play together. It has no account.</source>
        <translation>Appen bruker nettet bare når dere spiller sammen. Den krever ingen konto.</translation>
    </message>
    <message>
        <source>Version {version}</source>
        <translation>Versjon {version}</translation>
    </message>
    <message>
        <source>The old card game of taking and building, for two to four players.</source>
        <translation>Det gamle kortspillet der man tar inn og bygger, for to til fire spillere.</translation>
    </message>
    <message>
        <source>Licence: {name}</source>
        <translation>Lisens: {name}</translation>
    </message>
</context>
<context>
    <name>AccuracyButton</name>
    <message>
        <source>{name}: accuracy {figure}</source>
        <translation>{name}: treffsikkerhet {figure}</translation>
    </message>
</context>
<context>
    <name>Advice</name>
    <message>
        <source>The coach could not work out a hint. Please try again.</source>
        <translation>Treneren fant ikke noe hint. Prøv en gang til.</translation>
    </message>
    <message>
        <source>Your guests’ phones reach this computer over your own Wi-Fi. Nothing is sent to the internet, and nobody can connect once the table is closed.</source>
        <translation>Gjestenes telefoner når denne maskinen over ditt eget wifi. Ingenting sendes ut på internett, og ingen kan koble seg til når bordet er stengt.</translation>
    </message>
    <message>
        <source>Put every phone on the same Wi-Fi as this computer. Mobile data will not do, and a guest network or a hotel’s keeps devices apart.</source>
        <translation>Koble alle telefonene til samme wifi som denne maskinen. Mobildata holder ikke, og gjestenett og hotellnett holder enhetene fra hverandre.</translation>
    </message>
    <message>
        <source>Turn off any VPN, on the phone and on this computer.</source>
        <translation>Slå av VPN, både på telefonen og på denne maskinen.</translation>
    </message>
    <message>
        <source>If an iPhone says that the page is not secure, choose to continue, or turn off “Not Secure Connection Warning” (HTTPS only) in Safari’s settings.</source>
        <translation>Hvis en iPhone sier at siden ikke er sikker, velger du å fortsette, eller slår av advarselen om usikre tilkoblinger (bare HTTPS) i innstillingene for Safari.</translation>
    </message>
    <message>
        <source>Try this computer’s other addresses, under the code.</source>
        <translation>Prøv maskinens andre adresser, under koden.</translation>
    </message>
    <message>
        <source>On an iPhone, turn off iCloud Private Relay for now, and open the link again.</source>
        <translation>På iPhone slår du av iCloud Privat trafikk så lenge, og åpner lenken på nytt.</translation>
    </message>
    <message>
        <source>On Android, allow Nearby devices in the browser’s app permissions.</source>
        <translation>På Android gir du nettleseren tillatelsen Enheter i nærheten.</translation>
    </message>
    <message>
        <source>If the page does not open</source>
        <translation>Hvis siden ikke åpnes</translation>
    </message>
    <message>
        <source>If the page opens, but does not connect</source>
        <translation>Hvis siden åpnes, men ikke får kontakt</translation>
    </message>
    <message>
        <source>{address} could not prove who it is. Is this computer&apos;s date right?</source>
        <translation>{address} kunne ikke bevise hvem den er. Er datoen på denne maskinen riktig?</translation>
    </message>
    <message>
        <source>Nobody answers at {address}. Ask the host if the table is open, and the address works.</source>
        <translation>Ingen svarer på {address}. Spør verten om bordet er åpent, og om adressen virker.</translation>
    </message>
    <message>
        <source>Nobody answers at {address}. See that the host’s table is open, and that both computers are on the same Wi-Fi, with no VPN.</source>
        <translation>Ingen svarer på {address}. Se etter at vertens bord er åpent, og at begge maskinene er på samme wifi, uten VPN.</translation>
    </message>
    <message>
        <source>Turn Casino on under System Settings ▸ Privacy and Security ▸ Local Network.</source>
        <translation>Slå på Kasino under Systeminnstillinger ▸ Personvern og sikkerhet ▸ Lokalt nettverk.</translation>
    </message>
    <message>
        <source>The libraries that encrypt the phone’s page could not be fetched when Casino was installed. Connect to the internet, and start Casino again. If that does not help, install it again.</source>
        <translation>Bibliotekene som krypterer telefonens side, kunne ikke hentes da Kasino ble installert. Koble til internett, og start Kasino på nytt. Hjelper ikke det, må du installere det på nytt.</translation>
    </message>
    <message>
        <source>Windows may now ask whether Casino can use the network. Choose Allow: after Cancel it blocks your guests, and does not ask again.</source>
        <translation>Nå kan Windows spørre om Kasino får bruke nettverket. Velg Tillat: etter Avbryt stenger den gjestene ute, og spør ikke igjen.</translation>
    </message>
    <message>
        <source>Your Mac may now ask whether Casino can accept connections. Choose Allow.</source>
        <translation>Nå kan Macen spørre om Kasino får ta imot tilkoblinger. Velg Tillat.</translation>
    </message>
    <message>
        <source>Windows calls a new network Public, and shuts guests out. At home, choose Private under Settings ▸ Network and internet ▸ Wi-Fi ▸ your network.</source>
        <translation>Windows kaller et nytt nettverk Offentlig, og stenger gjestene ute. Hjemme velger du Privat under Innstillinger ▸ Nettverk og Internett ▸ Wi-Fi ▸ nettverket ditt.</translation>
    </message>
    <message>
        <source>If Windows’ question was cancelled, Casino stays blocked. Tick it under Windows Security ▸ Firewall and network protection ▸ Allow an app through firewall.</source>
        <translation>Hvis spørsmålet fra Windows ble avbrutt, forblir Kasino sperret. Kryss av for det under Windows Sikkerhet ▸ Brannmur og nettverksbeskyttelse ▸ Tillat en app gjennom brannmuren.</translation>
    </message>
    <message>
        <source>Allow Casino under System Settings ▸ Network ▸ Firewall ▸ Options.</source>
        <translation>Tillat Kasino under Systeminnstillinger ▸ Nettverk ▸ Brannmur ▸ Valg.</translation>
    </message>
    <message>
        <source>If a firewall now asks whether Casino can accept connections, allow it.</source>
        <translation>Hvis en brannmur nå spør om Kasino får ta imot tilkoblinger, svarer du ja.</translation>
    </message>
    <message>
        <source>If this computer has a firewall, open the port after the address’s colon.</source>
        <translation>Hvis denne maskinen har en brannmur, må du åpne porten som står etter kolonet i adressen.</translation>
    </message>
</context>
<context>
    <name>Album</name>
    <message>
        <source>Beat {name}</source>
        <translation>Slå {name}</translation>
    </message>
    <message>
        <source>Builder</source>
        <translation>Byggmester</translation>
    </message>
    <message>
        <source>First steal</source>
        <translation>Første tyveri</translation>
    </message>
    <message>
        <source>A sweep</source>
        <translation>En tabbe</translation>
    </message>
    <message>
        <source>Three of a kind</source>
        <translation>Tre like</translation>
    </message>
    <message>
        <source>An armful</source>
        <translation>Fanget fullt</translation>
    </message>
    <message>
        <source>Both casinos</source>
        <translation>Begge kasinoene</translation>
    </message>
    <message>
        <source>All four aces</source>
        <translation>Alle fire ess</translation>
    </message>
    <message>
        <source>Heaps of spades</source>
        <translation>Massevis av spar</translation>
    </message>
    <message>
        <source>Comeback</source>
        <translation>Snuoperasjon</translation>
    </message>
    <message>
        <source>Good company</source>
        <translation>Godt selskap</translation>
    </message>
    <message>
        <source>A full table</source>
        <translation>Fullt bord</translation>
    </message>
    <message>
        <source>Win a game at the level {level}.</source>
        <translation>Vinn et spill på nivået {level}.</translation>
    </message>
    <message>
        <source>Make a build, and take it.</source>
        <translation>Lag et bygg, og ta det inn.</translation>
    </message>
    <message>
        <source>Take an opponent’s build.</source>
        <translation>Ta bygget til en motspiller.</translation>
    </message>
    <message>
        <source>Take every card on the table.</source>
        <translation>Ta alle kortene på bordet.</translation>
    </message>
    <message>
        <source>Take two cards that match yours.</source>
        <translation>Ta to kort som er like ditt.</translation>
    </message>
    <message>
        <source>Take {cards} cards with one.</source>
        <translation>Ta {cards} kort med ett.</translation>
    </message>
    <message>
        <source>Get 10♦ and 2♠ in one round.</source>
        <translation>Få 10♦ og 2♠ i samme runde.</translation>
    </message>
    <message>
        <source>Get every ace in one round.</source>
        <translation>Få alle essene i samme runde.</translation>
    </message>
    <message>
        <source>Get {spades} spades in one round.</source>
        <translation>Få {spades} spar i samme runde.</translation>
    </message>
    <message>
        <source>Win from {points} points behind.</source>
        <translation>Vinn etter å ha ligget {points} poeng under.</translation>
    </message>
    <message>
        <source>Finish a game with another person.</source>
        <translation>Fullfør et spill med en annen person.</translation>
    </message>
    <message>
        <source>Win a game for four.</source>
        <translation>Vinn et spill for fire.</translation>
    </message>
</context>
<context>
    <name>AlbumNews</name>
    <message>
        <source>New in the album: {feat}.</source>
        <translation>Nytt i albumet: {feat}.</translation>
    </message>
    <message>
        <source>New in the album for {name}: {feat}.</source>
        <translation>Nytt i albumet til {name}: {feat}.</translation>
    </message>
</context>
<context>
    <name>AlbumPage</name>
    <message>
        <source>Album</source>
        <translation>Album</translation>
    </message>
    <message>
        <source>{earned} of {all} pictures</source>
        <translation>{earned} av {all} bilder</translation>
    </message>
    <message>
        <source>Looking through your games…</source>
        <translation>Ser gjennom spillene dine …</translation>
    </message>
    <message>
        <source>{feat}: earned</source>
        <translation>{feat}: klart</translation>
    </message>
    <message>
        <source>{feat}: not yet earned</source>
        <translation>{feat}: ikke klart ennå</translation>
    </message>
</context>
<context>
    <name>Badger</name>
    <message>
        <source>Hmph. Kettle&apos;s on. Let&apos;s play.</source>
        <translation>Hmf. Kaffen er klar. Vi spiller.</translation>
    </message>
    <message>
        <source>Wipe your feet and sit down.</source>
        <translation>Tørk av beina og sett deg.</translation>
    </message>
    <message>
        <source>There you are. About time.</source>
        <translation>Der er du. Det var på tide.</translation>
    </message>
    <message>
        <source>Finders keepers.</source>
        <translation>Den som finner, får beholde.</translation>
    </message>
    <message>
        <source>That build&apos;s coming with me.</source>
        <translation>Det bygget blir med meg.</translation>
    </message>
    <message>
        <source>Oi! I dug that myself.</source>
        <translation>Hei! Det gravde jeg selv.</translation>
    </message>
    <message>
        <source>Hmph. Good build, that was.</source>
        <translation>Hmf. Det var et solid bygg.</translation>
    </message>
    <message>
        <source>Swept. Someone has to tidy up.</source>
        <translation>Tabbe! Noen må jo rydde.</translation>
    </message>
    <message>
        <source>There. A clean table.</source>
        <translation>Sånn. Rent bord.</translation>
    </message>
    <message>
        <source>Take the tablecloth too, do.</source>
        <translation>Ta duken også, du.</translation>
    </message>
    <message>
        <source>A sweep. Not bad, I suppose.</source>
        <translation>Tomt bord. Ikke verst, akkurat.</translation>
    </message>
    <message>
        <source>Big casino. That&apos;ll do.</source>
        <translation>Storekasino. Det får duge.</translation>
    </message>
    <message>
        <source>Down the burrow, big casino.</source>
        <translation>Ned i hiet med storekasino.</translation>
    </message>
    <message>
        <source>Big casino. Don&apos;t go bragging.</source>
        <translation>Storekasino. Ikke skryt, nå.</translation>
    </message>
    <message>
        <source>Hmph. I like that card.</source>
        <translation>Hmf. Det kortet liker jeg.</translation>
    </message>
    <message>
        <source>The mummy. Paws off, now.</source>
        <translation>Mummy. Labbene vekk, nå.</translation>
    </message>
    <message>
        <source>I&apos;ll have that off the top.</source>
        <translation>Det øverste tar jeg.</translation>
    </message>
    <message>
        <source>Oi! Paws off my pile!</source>
        <translation>Hei! Labbene vekk fra bunken!</translation>
    </message>
    <message>
        <source>Shiya. Leave that there.</source>
        <translation>Shiya. La det ligge.</translation>
    </message>
    <message>
        <source>Xeri. Someone has to tidy up.</source>
        <translation>Xeri. Noen må jo rydde.</translation>
    </message>
    <message>
        <source>Solid work, partner.</source>
        <translation>Solid arbeid, makker.</translation>
    </message>
    <message>
        <source>Bah. Points.</source>
        <translation>Æsj. Poeng.</translation>
    </message>
    <message>
        <source>Dug myself a hole there.</source>
        <translation>Der gravde jeg min egen grop.</translation>
    </message>
    <message>
        <source>Close game. Time to dig in.</source>
        <translation>Jevnt. Nå biter jeg meg fast.</translation>
    </message>
    <message>
        <source>So close my tea&apos;s gone cold.</source>
        <translation>Så jevnt at kaffen ble kald.</translation>
    </message>
    <message>
        <source>That&apos;ll do. Stay for a cup of tea, won&apos;t you?</source>
        <translation>Det får duge. Du blir vel til en kopp kaffe?</translation>
    </message>
    <message>
        <source>Hmph. I&apos;m not smiling. It&apos;s just my stripes.</source>
        <translation>Hmf. Jeg smiler ikke. Det er bare stripene.</translation>
    </message>
    <message>
        <source>Had to dig deep for that one. Good game.</source>
        <translation>Der måtte jeg grave dypt. Godt spill.</translation>
    </message>
    <message>
        <source>Beaten fair and square. Have a biscuit.</source>
        <translation>Slått på ærlig vis. Ta en kjeks.</translation>
    </message>
    <message>
        <source>Hmph. Well played. There, I said it.</source>
        <translation>Hmf. Godt spilt. Sånn, nå er det sagt.</translation>
    </message>
    <message>
        <source>A spadeful short. Good game, mind you.</source>
        <translation>Ett spadetak for lite. Men godt spill var det.</translation>
    </message>
    <message>
        <source>Hmph. I rather enjoyed that.</source>
        <translation>Hmf. Det var slett ikke verst.</translation>
    </message>
</context>
<context>
    <name>CalendarPage</name>
    <message>
        <source>Calendar</source>
        <translation>Kalender</translation>
    </message>
    <message>
        <source>This computer&apos;s date seems to be wrong. All your days are kept.</source>
        <translation>Datoen på maskinen ser ut til å være feil. Alle dagene dine er tatt vare på.</translation>
    </message>
    <message>
        <source>Previous month</source>
        <translation>Forrige måned</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>Neste måned</translation>
    </message>
    <message>
        <source>Puzzle solved</source>
        <translation>Oppgaven er løst</translation>
    </message>
    <message>
        <source>No streak yet</source>
        <translation>Ingen rekke ennå</translation>
    </message>
    <message>
        <source>Welcome back</source>
        <translation>Velkommen tilbake</translation>
    </message>
    <message numerus="yes">
        <source>Best: %n day(s)</source>
        <translation>
            <numerusform>Rekord: %n dag</numerusform>
            <numerusform>Rekord: %n dager</numerusform>
        </translation>
    </message>
    <message>
        <source>A day counts once you finish its deal or solve its puzzle, even if you do it later.</source>
        <translation>En dag teller når du har spilt runden eller løst oppgaven, også om du gjør det senere.</translation>
    </message>
    <message>
        <source>The deal</source>
        <translation>Runden</translation>
    </message>
    <message>
        <source>The puzzle</source>
        <translation>Oppgaven</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Spill videre</translation>
    </message>
    <message>
        <source>Play the deal</source>
        <translation>Spill runden</translation>
    </message>
    <message>
        <source>See the result</source>
        <translation>Se resultatet</translation>
    </message>
    <message>
        <source>See the puzzle</source>
        <translation>Se oppgaven</translation>
    </message>
    <message>
        <source>Solve the puzzle</source>
        <translation>Løs oppgaven</translation>
    </message>
</context>
<context>
    <name>Calls</name>
    <message>
        <source>Building {values}</source>
        <translation>Dobler {values}</translation>
    </message>
    <message>
        <source>Building {value}</source>
        <translation>Bygger {value}</translation>
    </message>
    <message>
        <source>Oh dear.</source>
        <translation>Huff da.</translation>
    </message>
    <message>
        <source>{name}!</source>
        <translation>{name}!</translation>
    </message>
    <message>
        <source>Stolen!</source>
        <translation>Stjålet!</translation>
    </message>
</context>
<context>
    <name>CardNotes</name>
    <message>
        <source>{value}/all</source>
        <extracomment>On the five of spades, which takes as a five or takes everything. Keep it very short.</extracomment>
        <translation>{value}/alt</translation>
    </message>
    <message>
        <source>can clear the table</source>
        <translation>kan rydde bordet</translation>
    </message>
</context>
<context>
    <name>CardWidget</name>
    <message>
        <source>face-down card</source>
        <translation>kort med baksiden opp</translation>
    </message>
</context>
<context>
    <name>Cards</name>
    <message>
        <source>selected</source>
        <translation>valgt</translation>
    </message>
    <message>
        <source>in a {build} owned by {name}</source>
        <translation>i et {build} som {name} eier</translation>
    </message>
    <message>
        <source>on the table</source>
        <translation>på bordet</translation>
    </message>
    <message>
        <source>taken by {name}</source>
        <translation>tatt av {name}</translation>
    </message>
    <message>
        <source>on top of the pile taken by {name}</source>
        <translation>øverst i bunken til {name}</translation>
    </message>
    <message>
        <source>next in the pile taken by {name}</source>
        <translation>neste i bunken til {name}</translation>
    </message>
    <message>
        <source>in your hand</source>
        <translation>på hånden din</translation>
    </message>
    <message>
        <source>held by {name}</source>
        <translation>som {name} har på hånden</translation>
    </message>
</context>
<context>
    <name>Causes</name>
    <message>
        <source>The file is empty.</source>
        <translation>Filen er tom.</translation>
    </message>
    <message>
        <source>It is not a saved Casino game.</source>
        <translation>Det er ikke et lagret kasinospill.</translation>
    </message>
    <message>
        <source>The file is too large.</source>
        <translation>Filen er for stor.</translation>
    </message>
    <message>
        <source>It comes from a newer version of Casino Desktop.</source>
        <translation>Filen kommer fra en nyere versjon av Casino Desktop.</translation>
    </message>
    <message>
        <source>The file is cut off before its end.</source>
        <translation>Slutten av filen mangler.</translation>
    </message>
    <message>
        <source>The file is damaged.</source>
        <translation>Filen er skadet.</translation>
    </message>
    <message>
        <source>Line {line} cannot be read: “{text}”.</source>
        <translation>Linje {line} kan ikke leses: «{text}».</translation>
    </message>
    <message>
        <source>Line {line} cannot be read.</source>
        <translation>Linje {line} kan ikke leses.</translation>
    </message>
    <message>
        <source>In round {round}, the move {text} is against the rules.</source>
        <translation>I runde {round} er trekket {text} mot reglene.</translation>
    </message>
    <message>
        <source>Round {round} does not fit with the rest of the game.</source>
        <translation>Runde {round} passer ikke med resten av spillet.</translation>
    </message>
    <message>
        <source>“{text}” is missing, or has a value that is not allowed.</source>
        <translation>«{text}» mangler, eller har en verdi som ikke er tillatt.</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <translation>Disken er full.</translation>
    </message>
    <message>
        <source>You do not have permission for that file or folder.</source>
        <translation>Du har ikke tilgang til filen eller mappen.</translation>
    </message>
    <message>
        <source>A file is in the place of the folder.</source>
        <translation>Det ligger en fil der mappen skulle vært.</translation>
    </message>
    <message>
        <source>The system reported the error {code}.</source>
        <translation>Systemet meldte feilen {code}.</translation>
    </message>
    <message>
        <source>There is no such file or folder.</source>
        <translation>Filen eller mappen finnes ikke.</translation>
    </message>
    <message>
        <source>The folder is read-only.</source>
        <translation>Mappen er skrivebeskyttet.</translation>
    </message>
    <message>
        <source>It is a folder, not a file.</source>
        <translation>Det er en mappe, ikke en fil.</translation>
    </message>
    <message>
        <source>Another program is using the file.</source>
        <translation>Et annet program bruker filen.</translation>
    </message>
    <message>
        <source>The name is too long.</source>
        <translation>Navnet er for langt.</translation>
    </message>
    <message>
        <source>The disk could not be read or written.</source>
        <translation>Disken kunne ikke leses eller skrives til.</translation>
    </message>
</context>
<context>
    <name>ChangeMark</name>
    <message>
        <source>Changed. {preset}: {value}</source>
        <translation>Endret. {preset}: {value}</translation>
    </message>
</context>
<context>
    <name>ChooseGamePage</name>
    <message>
        <source>Choose a game</source>
        <translation>Velg et spill</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Husregler</translation>
    </message>
    <message>
        <source>Around the world</source>
        <translation>Verden rundt</translation>
    </message>
    <message>
        <source>Classic with a twist</source>
        <translation>Klassisk med en vri</translation>
    </message>
    <message>
        <source>House rules…</source>
        <translation>Husregler&#xa0;…</translation>
    </message>
    <message>
        <source>Played where you live</source>
        <translation>Spilles der du bor</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Endre&#xa0;…</translation>
    </message>
    <message>
        <source>Change: {name}</source>
        <translation>Endre: {name}</translation>
    </message>
</context>
<context>
    <name>Chooser</name>
    <message>
        <source>Cancel</source>
        <translation>Avbryt</translation>
    </message>
    <message>
        <source>Stop asking</source>
        <translation>Ikke spør mer</translation>
    </message>
</context>
<context>
    <name>ClothPage</name>
    <message>
        <source>Back</source>
        <translation>Tilbake</translation>
    </message>
</context>
<context>
    <name>CodeCards</name>
    <message>
        <source>The code: {digits}</source>
        <translation>Koden: {digits}</translation>
    </message>
    <message>
        <source>No code</source>
        <translation>Ingen kode</translation>
    </message>
</context>
<context>
    <name>Column</name>
    <message>
        <source>Your turn. To use only some of the table&apos;s cards, click them first.</source>
        <translation>Din tur. Vil du bare bruke noen av kortene på bordet, klikker du på dem først.</translation>
    </message>
    <message>
        <source>Click the table, or press Enter, for the next move.</source>
        <translation>Klikk på bordet eller trykk Enter for å se neste trekk.</translation>
    </message>
    <message>
        <source>The piles, from the top:</source>
        <translation>Bunkene, ovenfra:</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>Vis svaret</translation>
    </message>
    <message>
        <source>Start over</source>
        <translation>Begynn på nytt</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Tilbake</translation>
    </message>
</context>
<context>
    <name>Commentary</name>
    <message>
        <source>Last deal.</source>
        <translation>Siste utdeling.</translation>
    </message>
    <message>
        <source>Last!</source>
        <extracomment>The dealer&apos;s call at the last deal of a round</extracomment>
        <translation>Siste utdeling!</translation>
    </message>
    <message>
        <source>Put {card} on a card to take it or build on it, or on the cloth to lay it down.</source>
        <translation>Legg {card} på et kort for å ta inn eller bygge, eller på duken for å legge ut.</translation>
    </message>
</context>
<context>
    <name>ConsentPage</name>
    <message>
        <source>Before you play far away</source>
        <translation>Før du spiller over nettet</translation>
    </message>
    <message>
        <source>To reach another home, Casino goes through two servers on the internet.</source>
        <translation>For å nå et annet hjem går Kasino gjennom to servere på internett.</translation>
    </message>
    <message>
        <source>Other servers than the usual ones have been chosen on this computer.</source>
        <translation>Det er valgt andre servere enn de vanlige på denne datamaskinen.</translation>
    </message>
    <message>
        <source>Whose they are</source>
        <translation>Hvem som eier dem</translation>
    </message>
    <message>
        <source>What they can see</source>
        <translation>Hva de kan se</translation>
    </message>
    <message>
        <source>What they cannot see</source>
        <translation>Hva de ikke kan se</translation>
    </message>
    <message>
        <source>Use these servers</source>
        <translation>Bruk disse serverne</translation>
    </message>
    <message>
        <source>Servers…</source>
        <translation>Servere …</translation>
    </message>
</context>
<context>
    <name>Count</name>
    <message>
        <source>A tie, so the points are shared.</source>
        <translation>Likt, så poengene deles.</translation>
    </message>
    <message>
        <source>A tie, with too few points to share.</source>
        <translation>Likt, og for få poeng til å dele.</translation>
    </message>
    <message>
        <source>A tie, so the points are carried over.</source>
        <translation>Likt, så poengene overføres.</translation>
    </message>
    <message>
        <source>A tie, so nobody scores.</source>
        <translation>Likt, så ingen får poeng.</translation>
    </message>
</context>
<context>
    <name>CountBoard</name>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n poeng</numerusform>
            <numerusform>%n poeng</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{points}, with %n carried over</source>
        <translation>
            <numerusform>{points}, hvorav %n overført</numerusform>
            <numerusform>{points}, hvorav %n overført</numerusform>
        </translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Sum</translation>
    </message>
</context>
<context>
    <name>Cover</name>
    <message>
        <source>{name}, it is your turn</source>
        <translation>{name}, det er din tur</translation>
    </message>
    <message>
        <source>Everyone else, please look away.</source>
        <translation>Dere andre må se bort.</translation>
    </message>
    <message>
        <source>Show my cards</source>
        <translation>Vis kortene mine</translation>
    </message>
</context>
<context>
    <name>Crashes</name>
    <message>
        <source>The details are in {path}</source>
        <translation>Detaljene står i {path}</translation>
    </message>
    <message>
        <source>The details could not be written to a log. {cause}</source>
        <translation>Detaljene kunne ikke skrives til en logg. {cause}</translation>
    </message>
    <message>
        <source>Casino could not start, because of a fault of its own. Your games are kept.</source>
        <translation>Kasino kunne ikke starte på grunn av en feil i programmet. Spillene dine er tatt vare på.</translation>
    </message>
    <message>
        <source>Casino</source>
        <translation>Kasino</translation>
    </message>
</context>
<context>
    <name>DailyPage</name>
    <message>
        <source>The deal for {date}</source>
        <translation>Runden for {date}</translation>
    </message>
    <message>
        <source>One round, under Classic rules. Can you match {name}?</source>
        <translation>Én runde med klassiske regler. Klarer du deg like godt som {name}?</translation>
    </message>
    <message>
        <source>One Classic round. Match {name} without hints or undo for a star.</source>
        <translation>Én klassisk runde. Gjør det like godt som {name} uten hint eller angring, så får du en stjerne.</translation>
    </message>
    <message>
        <source>Count the points</source>
        <translation>Tell poengene</translation>
    </message>
    <message>
        <source>Review my round</source>
        <translation>Se gjennom runden</translation>
    </message>
    <message>
        <source>See how {name} played</source>
        <translation>Se hvordan {name} spilte</translation>
    </message>
    <message>
        <source>Solve the puzzle</source>
        <translation>Løs oppgaven</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Ferdig</translation>
    </message>
</context>
<context>
    <name>DailyPuzzle</name>
    <message>
        <source>Today&apos;s puzzle</source>
        <translation>Dagens oppgave</translation>
    </message>
    <message>
        <source>Puzzle for {date}</source>
        <translation>Oppgaven for {date}</translation>
    </message>
    <message>
        <source>Play the deal</source>
        <translation>Spill runden</translation>
    </message>
</context>
<context>
    <name>DailyResult</name>
    <message>
        <source>against {name}</source>
        <translation>mot {name}</translation>
    </message>
    <message>
        <source>Move {number}</source>
        <translation>Trekk {number}</translation>
    </message>
    <message>
        <source>A star in the calendar</source>
        <translation>En stjerne i kalenderen</translation>
    </message>
    <message>
        <source>{name} could not finish the deal</source>
        <translation>{name} fikk ikke spilt ferdig</translation>
    </message>
    <message>
        <source>{name} is still playing your cards…</source>
        <translation>{name} spiller fortsatt med kortene dine&#xa0;…</translation>
    </message>
    <message>
        <source>You did better than {name}!</source>
        <translation>Du gjorde det bedre enn {name}!</translation>
    </message>
    <message>
        <source>{name} did better this time</source>
        <translation>{name} var best denne gangen</translation>
    </message>
    <message>
        <source>You did as well as {name}!</source>
        <translation>Du var like god som {name}!</translation>
    </message>
    <message>
        <source>The same cards, the same seat and the same opponent.</source>
        <translation>Samme kort, samme plass og samme motstander.</translation>
    </message>
    <message>
        <source>You had already finished this deal, and the first result stands.</source>
        <translation>Du hadde allerede spilt ferdig denne runden, og det første resultatet gjelder.</translation>
    </message>
    <message>
        <source>You used hints or undo, so there is no star this time.</source>
        <translation>Du brukte hint eller angret, så det blir ingen stjerne denne gangen.</translation>
    </message>
    <message>
        <source>There is a new deal tomorrow.</source>
        <translation>I morgen kommer en ny runde.</translation>
    </message>
    <message>
        <source>You used hints or undo.</source>
        <translation>Du brukte hint eller angret.</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Poeng</translation>
    </message>
</context>
<context>
    <name>DailyRoutes</name>
    <message>
        <source>Played today</source>
        <translation>Spilt i dag</translation>
    </message>
    <message>
        <source>The same for everyone</source>
        <translation>Lik for alle</translation>
    </message>
    <message>
        <source>Solved today</source>
        <translation>Løst i dag</translation>
    </message>
    <message>
        <source>Find the best move</source>
        <translation>Finn det beste trekket</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n dag på rad</numerusform>
            <numerusform>%n dager på rad</numerusform>
        </translation>
    </message>
    <message>
        <source>Any day&apos;s deal and puzzle</source>
        <translation>Runde og oppgave for hver dag</translation>
    </message>
    <message>
        <source>Today&apos;s deal</source>
        <translation>Dagens runde</translation>
    </message>
    <message>
        <source>Today&apos;s puzzle</source>
        <translation>Dagens oppgave</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Kalender</translation>
    </message>
</context>
<context>
    <name>DayWords</name>
    <message>
        <source>The deal is waiting where you left it.</source>
        <translation>Runden venter der du slapp.</translation>
    </message>
    <message>
        <source>One round. Can you match {name}?</source>
        <translation>Én runde. Klarer du deg like godt som {name}?</translation>
    </message>
    <message>
        <source>You won {score}.</source>
        <translation>Du vant {score}.</translation>
    </message>
    <message>
        <source>It ended {score}.</source>
        <translation>Det endte {score}.</translation>
    </message>
    <message>
        <source>{name} got {score}.</source>
        <translation>{name} fikk {score}.</translation>
    </message>
    <message>
        <source>You used hints or undo.</source>
        <translation>Du brukte hint eller angret.</translation>
    </message>
    <message>
        <source>Puzzle solved.</source>
        <translation>Oppgaven er løst.</translation>
    </message>
    <message>
        <source>Find the one best move.</source>
        <translation>Finn det beste trekket.</translation>
    </message>
    <message>
        <source>As good as {name}</source>
        <translation>Like godt som {name}</translation>
    </message>
    <message>
        <source>Today.</source>
        <translation>I dag.</translation>
    </message>
    <message>
        <source>Deal not played.</source>
        <translation>Runden er ikke spilt.</translation>
    </message>
    <message>
        <source>Puzzle not solved.</source>
        <translation>Oppgaven er ikke løst.</translation>
    </message>
    <message>
        <source>Still to come.</source>
        <translation>Kommer senere.</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n dag på rad</numerusform>
            <numerusform>%n dager på rad</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Dialog</name>
    <message>
        <source>Cancel</source>
        <translation>Avbryt</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
</context>
<context>
    <name>Examples</name>
    <message>
        <source>Play</source>
        <translation>Spill</translation>
    </message>
    <message>
        <source>Not allowed</source>
        <translation>Ikke lov</translation>
    </message>
    <message>
        <source>Lay it down</source>
        <translation>Legg ut</translation>
    </message>
    <message>
        <source>Take</source>
        <translation>Ta inn</translation>
    </message>
    <message>
        <source>Stays</source>
        <translation>Blir igjen</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Behold</translation>
    </message>
    <message>
        <source>Partner</source>
        <translation>Makker</translation>
    </message>
    <message numerus="yes">
        <source>Steal the top %n</source>
        <translation>
            <numerusform>Stjel %n øverste</numerusform>
            <numerusform>Stjel %n øverste</numerusform>
        </translation>
    </message>
    <message>
        <source>Steal the top</source>
        <translation>Stjel toppen</translation>
    </message>
    <message>
        <source>Partner takes</source>
        <translation>Makker tar inn</translation>
    </message>
    <message>
        <source>Your build</source>
        <translation>Ditt bygg</translation>
    </message>
    <message>
        <source>At {score}</source>
        <translation>På {score}</translation>
    </message>
    <message>
        <source>{low} or {high}</source>
        <translation>{low} eller {high}</translation>
    </message>
    <message>
        <source>Your pile</source>
        <translation>Bunken din</translation>
    </message>
    <message>
        <source>Dealt</source>
        <translation>Delt ut</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Bordet</translation>
    </message>
</context>
<context>
    <name>Faces</name>
    <message>
        <source>Guest {number}</source>
        <translation>Gjest {number}</translation>
    </message>
</context>
<context>
    <name>FarPage</name>
    <message>
        <source>Family far away</source>
        <translation>Familie langt borte</translation>
    </message>
    <message>
        <source>People you know</source>
        <translation>Folk du kjenner</translation>
    </message>
    <message>
        <source>One of you invites and the other joins, in either order.</source>
        <translation>Den ene inviterer og den andre blir med. Det er det samme hvem som er først.</translation>
    </message>
    <message>
        <source>Someone new</source>
        <translation>Ny person</translation>
    </message>
    <message>
        <source>The first time, one of you reads a short code over the telephone.</source>
        <translation>Første gang leser en av dere opp en kort kode i telefonen.</translation>
    </message>
    <message>
        <source>Servers…</source>
        <translation>Servere …</translation>
    </message>
    <message>
        <source>Known since {day}</source>
        <translation>Kjent siden {day}</translation>
    </message>
    <message>
        <source>d MMMM yyyy</source>
        <translation>d. MMMM yyyy</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Fjern&#xa0;…</translation>
    </message>
    <message>
        <source>Remove {name}</source>
        <translation>Fjern {name}</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Navnet ditt</translation>
    </message>
    <message>
        <source>Read out a code</source>
        <translation>Les opp en kode</translation>
    </message>
    <message>
        <source>You get a code, and the game is at your table.</source>
        <translation>Du får en kode, og dere spiller ved ditt bord.</translation>
    </message>
    <message>
        <source>Type in a code</source>
        <translation>Skriv inn en kode</translation>
    </message>
    <message>
        <source>Someone is reading a code to you.</source>
        <translation>Noen leser opp en kode for deg.</translation>
    </message>
    <message>
        <source>Someone else in the house has that name.</source>
        <translation>En annen i huset har det navnet.</translation>
    </message>
    <message>
        <source>Type your name first, so that they can see who you are.</source>
        <translation>Skriv navnet ditt først, så den andre ser hvem du er.</translation>
    </message>
    <message>
        <source>Remove {name}? To play together again, you will need a new code.</source>
        <translation>Vil du fjerne {name}? Da trenger dere en ny kode for å spille sammen igjen.</translation>
    </message>
    <message>
        <source>Remove a person</source>
        <translation>Fjern en person</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Fjern</translation>
    </message>
</context>
<context>
    <name>Felt</name>
    <message>
        <source>Card table</source>
        <translation>Kortbord</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>Open a game</source>
        <translation>Åpne et spill</translation>
    </message>
    <message>
        <source>Save the game</source>
        <translation>Lagre spillet</translation>
    </message>
    <message>
        <source>Saved as “{name}”.</source>
        <translation>Lagret som «{name}».</translation>
    </message>
    <message>
        <source>Save a copy</source>
        <translation>Lagre en kopi</translation>
    </message>
    <message>
        <source>“{name}” could not be saved. {cause}</source>
        <translation>«{name}» kunne ikke lagres. {cause}</translation>
    </message>
    <message>
        <source>Could not save</source>
        <translation>Kunne ikke lagre</translation>
    </message>
    <message>
        <source>There is already a file called “{name}”.</source>
        <translation>Det finnes allerede en fil som heter «{name}».</translation>
    </message>
    <message>
        <source>Replace it</source>
        <translation>Erstatt den</translation>
    </message>
    <message>
        <source>Casino games (*.casino)</source>
        <translation>Kasinospill (*.casino)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle filer (*)</translation>
    </message>
</context>
<context>
    <name>Finale</name>
    <message>
        <source>All your games together: {standings}</source>
        <translation>Alle spillene deres: {standings}</translation>
    </message>
    <message>
        <source>Won this morning</source>
        <translation>Seire i formiddag</translation>
    </message>
    <message>
        <source>Won this afternoon</source>
        <translation>Seire i ettermiddag</translation>
    </message>
    <message>
        <source>Won this evening</source>
        <translation>Seire i kveld</translation>
    </message>
    <message>
        <source>{name} won the series</source>
        <translation>{name} vant serien</translation>
    </message>
    <message>
        <source>{name} won the game</source>
        <translation>{name} vant spillet</translation>
    </message>
    <message>
        <source>Thank you for the game.</source>
        <translation>Takk for spillet.</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Du</translation>
    </message>
    <message>
        <source>Game {number}, best of {games}: {wins}</source>
        <translation>Spill {number}, best av {games}: {wins}</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Sum</translation>
    </message>
    <message>
        <source>Games won, best of {games}</source>
        <translation>Vunne spill, best av {games}</translation>
    </message>
</context>
<context>
    <name>Fox</name>
    <message>
        <source>Charmed. Shall we?</source>
        <translation>En fornøyelse. Skal vi?</translation>
    </message>
    <message>
        <source>Do sit down. I don&apos;t bite.</source>
        <translation>Sett deg, da. Jeg biter ikke.</translation>
    </message>
    <message>
        <source>Ah, worthy company at last.</source>
        <translation>Ah, endelig verdig selskap.</translation>
    </message>
    <message>
        <source>For me? How kind.</source>
        <translation>Til meg? Så snilt.</translation>
    </message>
    <message>
        <source>Was that yours? Do forgive me.</source>
        <translation>Var det ditt? Beklager så mye.</translation>
    </message>
    <message>
        <source>Robbed! And I a fox.</source>
        <translation>Frastjålet! Jeg, en rev!</translation>
    </message>
    <message>
        <source>My build! I admire the nerve.</source>
        <translation>Mitt bygg! For en frekkhet.</translation>
    </message>
    <message>
        <source>A sweep. With a flick of my tail.</source>
        <translation>Tabbe! Med et lite haleslag.</translation>
    </message>
    <message>
        <source>Allow me to clear the table.</source>
        <translation>Tillat meg å ta av bordet.</translation>
    </message>
    <message>
        <source>A sweep. How very stylish.</source>
        <translation>Hele bordet. Så elegant.</translation>
    </message>
    <message>
        <source>Not a crumb left for me?</source>
        <translation>Ikke en smule igjen til meg?</translation>
    </message>
    <message>
        <source>Big casino suits me, I think.</source>
        <translation>Storekasino kler meg, synes jeg.</translation>
    </message>
    <message>
        <source>I do have a taste for diamonds.</source>
        <translation>Jeg har en svakhet for ruter ti.</translation>
    </message>
    <message>
        <source>Big casino? Sour, I expect.</source>
        <translation>Storekasino? Den er nok sur.</translation>
    </message>
    <message>
        <source>You have expensive taste.</source>
        <translation>Du har dyr smak.</translation>
    </message>
    <message>
        <source>The mummy. How becoming.</source>
        <translation>Mummy. Så kledelig.</translation>
    </message>
    <message>
        <source>You left this lying about.</source>
        <translation>Du lot dette ligge fremme.</translation>
    </message>
    <message>
        <source>My top card! How impudent.</source>
        <translation>Toppkortet mitt! Så freidig.</translation>
    </message>
    <message>
        <source>Shiya, if you would be so kind.</source>
        <translation>Shiya, om du vil være så snill.</translation>
    </message>
    <message>
        <source>Xeri. One does one&apos;s best.</source>
        <translation>Xeri. Man gjør sitt beste.</translation>
    </message>
    <message>
        <source>Partner, you are a natural.</source>
        <translation>Makker, du er et naturtalent.</translation>
    </message>
    <message>
        <source>Let us never speak of this.</source>
        <translation>Dette snakker vi aldri mer om.</translation>
    </message>
    <message>
        <source>Points. How embarrassing.</source>
        <translation>Poeng. Så pinlig.</translation>
    </message>
    <message>
        <source>A close finish. How delicious.</source>
        <translation>Jevnt mot slutten. Så utsøkt.</translation>
    </message>
    <message>
        <source>Nose to nose. I adore suspense.</source>
        <translation>Snute mot snute. Herlig spennende.</translation>
    </message>
    <message>
        <source>A pleasure. Do allow me to offer a rematch.</source>
        <translation>En fornøyelse. Får jeg by på en omkamp?</translation>
    </message>
    <message>
        <source>I shall try to be modest. Thank you for the game.</source>
        <translation>Jeg skal prøve å være beskjeden. Takk for spillet.</translation>
    </message>
    <message>
        <source>By the tip of my tail. Splendidly fought.</source>
        <translation>Med en haletipps margin. Glimrende kjempet.</translation>
    </message>
    <message>
        <source>Outfoxed! I bow to the winner.</source>
        <translation>Reven ble lurt! Jeg bukker for vinneren.</translation>
    </message>
    <message>
        <source>Beautifully played. I shall borrow those tricks.</source>
        <translation>Vakkert spilt. De knepene skal jeg låne.</translation>
    </message>
    <message>
        <source>So near the henhouse! My compliments.</source>
        <translation>Så nær hønsehuset! Jeg gratulerer.</translation>
    </message>
    <message>
        <source>Brief, but delightful.</source>
        <translation>Kort, men fornøyelig.</translation>
    </message>
</context>
<context>
    <name>GamePage</name>
    <message>
        <source>Undo</source>
        <translation>Angre</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Hint</translation>
    </message>
    <message>
        <source>This copy of Casino is not compiled, so {name} thinks less deeply than usual.</source>
        <translation>Denne utgaven av Kasino er ikke kompilert, så {name} tenker ikke like grundig som ellers.</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>Tilbake til spillet</translation>
    </message>
    <message>
        <source>Drag a card from your hand to the table.</source>
        <translation>Dra et kort fra hånden til bordet.</translation>
    </message>
    <message>
        <source>Your turn, {name}.</source>
        <translation>Din tur, {name}.</translation>
    </message>
    <message>
        <source>Your turn.</source>
        <translation>Din tur.</translation>
    </message>
    <message>
        <source>Click the table, or press Enter, to let {name} play.</source>
        <translation>Klikk på bordet eller trykk Enter, så spiller {name}.</translation>
    </message>
    <message>
        <source>Replay from the other seat</source>
        <translation>Bytt plass og spill om</translation>
    </message>
    <message>
        <source>Replay from the next seat</source>
        <translation>Spill om fra neste plass</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Se gjennom</translation>
    </message>
    <message>
        <source>Show the result</source>
        <translation>Vis resultatet</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Ferdig</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>Neste runde</translation>
    </message>
    <message>
        <source>Show the count</source>
        <translation>Vis opptellingen</translation>
    </message>
    <message>
        <source>New game…</source>
        <translation>Nytt spill&#xa0;…</translation>
    </message>
    <message>
        <source>Try {name} ({level})</source>
        <translation>Prøv mot {name} ({level})</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Omkamp</translation>
    </message>
    <message>
        <source>Next game</source>
        <translation>Neste spill</translation>
    </message>
</context>
<context>
    <name>GameRoutes</name>
    <message>
        <source>This game could not be opened. {cause}</source>
        <translation>Dette spillet kunne ikke åpnes. {cause}</translation>
    </message>
    <message>
        <source>Its file is kept in {folder}</source>
        <translation>Filen er tatt vare på i {folder}</translation>
    </message>
    <message>
        <source>Could not open</source>
        <translation>Kunne ikke åpne</translation>
    </message>
</context>
<context>
    <name>GameTile</name>
    <message>
        <source>Chosen.</source>
        <translation>Valgt.</translation>
    </message>
</context>
<context>
    <name>Graph</name>
    <message>
        <source>Points ahead or behind</source>
        <translation>Poeng foran eller bak</translation>
    </message>
    <message>
        <source>How many points ahead or behind the coach thinks this player will end the round.
Red dots are mistakes. Click to go to a move.</source>
        <translation>Hvor mange poeng foran eller bak treneren tror spilleren ligger når runden er slutt.
Røde prikker er feil. Klikk for å gå til et trekk.</translation>
    </message>
</context>
<context>
    <name>GuestBar</name>
    <message>
        <source>Say…</source>
        <translation>Si noe&#xa0;…</translation>
    </message>
    <message>
        <source>Guests</source>
        <translation>Gjester</translation>
    </message>
</context>
<context>
    <name>GuestNews</name>
    <message>
        <source>It is your turn.</source>
        <translation>Det er din tur.</translation>
    </message>
    <message>
        <source>The round is over</source>
        <translation>Runden er over</translation>
    </message>
    <message>
        <source>{name}&apos;s turn</source>
        <translation>{name} sin tur</translation>
    </message>
</context>
<context>
    <name>GuestNotices</name>
    <message>
        <source>Waiting for {names} to let you take the move back…</source>
        <translation>Venter på at {names} lar deg ta tilbake trekket&#xa0;…</translation>
    </message>
    <message>
        <source>{name}&apos;s seat is free.</source>
        <translation>Plassen til {name} er ledig.</translation>
    </message>
    <message>
        <source>{name} has been away for a while.</source>
        <translation>{name} har vært borte en stund.</translation>
    </message>
    <message>
        <source>Let a computer play</source>
        <translation>La maskinen spille</translation>
    </message>
    <message>
        <source>Wait</source>
        <translation>Vent</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>A computer plays for you. Make a move to take your seat back.</source>
        <translation>Maskinen spiller for deg. Gjør et trekk for å ta plassen tilbake.</translation>
    </message>
    <message>
        <source>Playing with {names}</source>
        <translation>Du spiller med {names}</translation>
    </message>
    <message>
        <source>{name} is away.</source>
        <translation>{name} er borte.</translation>
    </message>
    <message>
        <source>{name} is back.</source>
        <translation>{name} er tilbake.</translation>
    </message>
    <message>
        <source>{name} has joined.</source>
        <translation>{name} har blitt med.</translation>
    </message>
    <message>
        <source>A computer plays for {name}.</source>
        <translation>Maskinen spiller for {name}.</translation>
    </message>
    <message>
        <source>Agreed: {name}&apos;s move is taken back.</source>
        <translation>Godtatt: Trekket til {name} er tatt tilbake.</translation>
    </message>
    <message>
        <source>Hints are now allowed at this table.</source>
        <translation>Nå er det lov med hint ved dette bordet.</translation>
    </message>
    <message>
        <source>You are back at the table.</source>
        <translation>Du er tilbake ved bordet.</translation>
    </message>
    <message>
        <source>Your move is sent as soon as the connection is back.</source>
        <translation>Trekket ditt sendes så snart forbindelsen er tilbake.</translation>
    </message>
    <message>
        <source>A computer is playing for {name}…</source>
        <translation>Maskinen spiller for {name}&#xa0;…</translation>
    </message>
    <message>
        <source>Waiting for someone to take {name}&apos;s seat.</source>
        <translation>Venter på at noen tar plassen til {name}.</translation>
    </message>
    <message>
        <source>Ready for another game: {names}</source>
        <translation>Klar for et nytt spill: {names}</translation>
    </message>
    <message>
        <source>Ready for the next round: {names}</source>
        <translation>Klar for neste runde: {names}</translation>
    </message>
    <message>
        <source>Allow it</source>
        <translation>Tillat det</translation>
    </message>
    <message>
        <source>Let it stand</source>
        <translation>La det stå</translation>
    </message>
    <message>
        <source>Someone asks to join.</source>
        <translation>Noen ber om å få bli med.</translation>
    </message>
    <message>
        <source>{name} asks to join.</source>
        <translation>{name} ber om å få bli med.</translation>
    </message>
    <message>
        <source>Let in</source>
        <translation>Slipp inn</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Ikke nå</translation>
    </message>
    <message>
        <source>Go home</source>
        <translation>Gå hjem</translation>
    </message>
    <message>
        <source>The host has closed the table. The game goes on when it opens again.</source>
        <translation>Verten har stengt bordet. Spillet fortsetter når det åpner igjen.</translation>
    </message>
    <message>
        <source>Leave the table</source>
        <translation>Forlat bordet</translation>
    </message>
    <message>
        <source>The connection is lost. The game goes on as soon as it is back.</source>
        <translation>Forbindelsen er brutt. Spillet fortsetter så snart den er tilbake.</translation>
    </message>
</context>
<context>
    <name>GuestTablePage</name>
    <message>
        <source>Seats and rules</source>
        <translation>Plasser og regler</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Ferdig</translation>
    </message>
    <message>
        <source>No seat is left for {names}. Add one, or go back and remove a guest.</source>
        <translation>Det er ingen plass igjen til {names}. Legg til en, eller gå tilbake og fjern en gjest.</translation>
    </message>
    <message>
        <source>Keep at least one seat for a guest.</source>
        <translation>Hold av minst én plass til en gjest.</translation>
    </message>
</context>
<context>
    <name>GuestsSheet</name>
    <message>
        <source>Stop for tonight</source>
        <translation>Stopp for i kveld</translation>
    </message>
    <message>
        <source>Show the invitation</source>
        <translation>Vis invitasjonen</translation>
    </message>
    <message>
        <source>Leave the table</source>
        <translation>Forlat bordet</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>Tilbake til spillet</translation>
    </message>
    <message>
        <source>Guests</source>
        <translation>Gjester</translation>
    </message>
    <message>
        <source>For everyone at the table, the tutor included.</source>
        <translation>Gjelder alle ved bordet, og veilederen også.</translation>
    </message>
    <message>
        <source>Hints are allowed at this table.</source>
        <translation>Det er lov med hint ved dette bordet.</translation>
    </message>
    <message>
        <source>Allow hints</source>
        <translation>Tillat hint</translation>
    </message>
    <message>
        <source>Give the seat back</source>
        <translation>Gi plassen tilbake</translation>
    </message>
    <message>
        <source>Let a computer play</source>
        <translation>La maskinen spille</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Fjern&#xa0;…</translation>
    </message>
    <message>
        <source>Computer ({level})</source>
        <translation>Maskin ({level})</translation>
    </message>
    <message>
        <source>At this screen</source>
        <translation>Ved denne skjermen</translation>
    </message>
    <message>
        <source>Connected, not encrypted</source>
        <translation>Tilkoblet, ikke kryptert</translation>
    </message>
    <message>
        <source>At the host’s screen</source>
        <translation>Ved vertens skjerm</translation>
    </message>
    <message>
        <source>Away</source>
        <translation>Borte</translation>
    </message>
    <message>
        <source>The seat is free</source>
        <translation>Plassen er ledig</translation>
    </message>
    <message>
        <source>A computer is playing this seat</source>
        <translation>Maskinen spiller på denne plassen</translation>
    </message>
    <message>
        <source>Connected</source>
        <translation>Tilkoblet</translation>
    </message>
    <message>
        <source>Remove {name} from the table?</source>
        <translation>Vil du fjerne {name} fra bordet?</translation>
    </message>
    <message>
        <source>The seat becomes free, and the old invitation stops working. The others keep their seats.</source>
        <translation>Plassen blir ledig, og den gamle invitasjonen slutter å virke. De andre beholder plassene sine.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Fjern</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Avbryt</translation>
    </message>
</context>
<context>
    <name>HabitLessonGuide</name>
    <message>
        <source>A short lesson</source>
        <translation>En kort leksjon</translation>
    </message>
    <message>
        <source>On to my puzzles</source>
        <translation>Videre til mine oppgaver</translation>
    </message>
</context>
<context>
    <name>Habits</name>
    <message>
        <source>Sweep the table when you can</source>
        <translation>Ta tabben når du kan</translation>
    </message>
    <message>
        <source>Take the point while it is there</source>
        <translation>Ta poenget mens det ligger der</translation>
    </message>
    <message>
        <source>Bring your aces and casinos home</source>
        <translation>Berg essene og kasinoene dine</translation>
    </message>
    <message>
        <source>Look for the biggest capture</source>
        <translation>Se etter det største stikket</translation>
    </message>
    <message>
        <source>Take first what you could lose</source>
        <translation>Ta først det du kan miste</translation>
    </message>
    <message>
        <source>Take it now, before someone else does</source>
        <translation>Ta det nå, før noen andre gjør det</translation>
    </message>
    <message>
        <source>Steal a build when you can</source>
        <translation>Stjel et bygg når du kan</translation>
    </message>
    <message>
        <source>Take the card that wins a race</source>
        <translation>Ta kortet som avgjør</translation>
    </message>
    <message>
        <source>Build, and bring home more</source>
        <translation>Bygg, og få med deg mer</translation>
    </message>
    <message>
        <source>A double build cannot be raised</source>
        <translation>Et dobbelt bygg kan ikke bli høyere</translation>
    </message>
    <message>
        <source>Build what nobody else can take</source>
        <translation>Bygg det ingen andre kan ta</translation>
    </message>
    <message>
        <source>Keep your aces and casinos back</source>
        <translation>Hold igjen ess og kasinoer</translation>
    </message>
    <message>
        <source>Hold on to your spades</source>
        <translation>Hold på sparene</translation>
    </message>
    <message>
        <source>Leave no sweep</source>
        <translation>Ikke legg opp til tabbe</translation>
    </message>
    <message>
        <source>Make no sum for the others</source>
        <translation>Ikke gi de andre en sum</translation>
    </message>
    <message>
        <source>Give their aces and casinos nothing to take</source>
        <translation>Ikke gi deres ess og kasinoer noe å ta</translation>
    </message>
    <message>
        <source>Leave less to be taken</source>
        <translation>La det ligge mindre å ta</translation>
    </message>
    <message>
        <source>A picture makes no sum</source>
        <translation>Et bildekort lager ingen sum</translation>
    </message>
    <message>
        <source>Lay down what nobody can take</source>
        <translation>Legg ut det ingen kan ta</translation>
    </message>
    <message>
        <source>A build shows what its owner holds</source>
        <translation>Et bygg viser hva eieren har</translation>
    </message>
    <message>
        <source>Work out the other hand</source>
        <translation>Regn ut hva den andre har</translation>
    </message>
    <message>
        <source>Play to your partner</source>
        <translation>Spill til makkeren</translation>
    </message>
    <message>
        <source>Lay down a card to take back</source>
        <translation>Legg ut noe du kan ta igjen</translation>
    </message>
    <message>
        <source>Keep the card with work to do</source>
        <translation>Behold kortet du får bruk for</translation>
    </message>
    <message>
        <source>Keep a pair together</source>
        <translation>Hold paret samlet</translation>
    </message>
    <message>
        <source>Keep your high cards</source>
        <translation>Behold de høye kortene</translation>
    </message>
    <message>
        <source>What nobody else can take can wait</source>
        <translation>Det ingen andre kan ta, kan vente</translation>
    </message>
    <message>
        <source>Count the cards that they have left</source>
        <translation>Tell kortene de andre har igjen</translation>
    </message>
    <message>
        <source>Save a capture for last</source>
        <translation>Spar et stikk til sist</translation>
    </message>
    <message>
        <source>Steal a top card when you can</source>
        <translation>Stjel et toppkort når du kan</translation>
    </message>
    <message>
        <source>Guard your top card</source>
        <translation>Pass på toppkortet ditt</translation>
    </message>
    <message>
        <source>Make a base for a steal</source>
        <translation>Lag et grunnlag å stjele med</translation>
    </message>
    <message>
        <source>Keep your build open, and feed it</source>
        <translation>La bygget ligge, og la det vokse</translation>
    </message>
    <message>
        <source>Get a point card, or score nothing</source>
        <translation>Skaff et poengkort, ellers får du null</translation>
    </message>
    <message>
        <source>Leave the points to the others</source>
        <translation>La de andre få poengene</translation>
    </message>
    <message>
        <source>Take as little as you may</source>
        <translation>Ta så lite du kan</translation>
    </message>
    <message>
        <source>Do not clear the table</source>
        <translation>Ikke tøm bordet</translation>
    </message>
    <message>
        <source>Do your taking early</source>
        <translation>Ta inn tidlig</translation>
    </message>
    <message>
        <source>Get rid of a dangerous card in time</source>
        <translation>Bli kvitt et farlig kort i tide</translation>
    </message>
    <message>
        <source>Keep a way out</source>
        <translation>Ha en utvei</translation>
    </message>
</context>
<context>
    <name>HabitsTab</name>
    <message>
        <source>Learn from your mistakes</source>
        <translation>Lær av feilene dine</translation>
    </message>
    <message>
        <source>Let me have a look</source>
        <translation>La meg ta en titt</translation>
    </message>
    <message>
        <source>I am going through your latest rounds, to see what you could gain most by.</source>
        <translation>Jeg går gjennom de siste rundene dine for å se hvor du har mest å hente.</translation>
    </message>
    <message>
        <source>No costly habits</source>
        <translation>Ingen dyre vaner</translation>
    </message>
    <message>
        <source>Nothing keeps going wrong in your latest rounds. Well played!</source>
        <translation>Ingen feil går igjen i de siste rundene dine. Godt spilt!</translation>
    </message>
    <message>
        <source>Too early to say</source>
        <translation>For tidlig å si</translation>
    </message>
    <message>
        <source>Play a few more rounds. If the same thing keeps costing you points, I will show you here.</source>
        <translation>Spill noen runder til. Hvis det samme stadig koster deg poeng, viser jeg deg det her.</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Leksjon</translation>
    </message>
    <message>
        <source>My puzzles</source>
        <translation>Mine oppgaver</translation>
    </message>
    <message>
        <source>Missed {times} times in one round.</source>
        <translation>Oversett {times} ganger på én runde.</translation>
    </message>
    <message>
        <source>Missed {times} times in your last {rounds} rounds.</source>
        <translation>Oversett {times} ganger på de siste {rounds} rundene dine.</translation>
    </message>
    <message>
        <source>In the game you chose “{move}”.</source>
        <translation>I spillet valgte du «{move}».</translation>
    </message>
    <message>
        <source>It costs you about {points} points a round.</source>
        <translation>Det koster deg omtrent {points} poeng per runde.</translation>
    </message>
    <message>
        <source>It happens less than it did. Keep it up!</source>
        <translation>Det skjer sjeldnere enn før. Fortsett slik!</translation>
    </message>
</context>
<context>
    <name>Hedgehog</name>
    <message>
        <source>Oh, hello. May I join in?</source>
        <translation>Å, hei. Får jeg være med?</translation>
    </message>
    <message>
        <source>Hello. Mind the prickles.</source>
        <translation>Hei. Pass deg for piggene.</translation>
    </message>
    <message>
        <source>How cosy it is here.</source>
        <translation>Så koselig det er her.</translation>
    </message>
    <message>
        <source>So sorry. May I have this?</source>
        <translation>Unnskyld. Kan jeg få dette?</translation>
    </message>
    <message>
        <source>It just stuck to my prickles.</source>
        <translation>Det satte seg fast i piggene.</translation>
    </message>
    <message>
        <source>Oh. That&apos;s quite all right.</source>
        <translation>Å. Det gjør ingenting, altså.</translation>
    </message>
    <message>
        <source>My little build. Never mind.</source>
        <translation>Det lille bygget mitt. Ja ja.</translation>
    </message>
    <message>
        <source>A sweep? Me? Oh my.</source>
        <translation>Fikk jeg tabbe? Du verden.</translation>
    </message>
    <message>
        <source>Sorry, I seem to have them all.</source>
        <translation>Unnskyld, jeg tok visst alle.</translation>
    </message>
    <message>
        <source>Goodness, how tidy.</source>
        <translation>Nei, så ryddig det ble.</translation>
    </message>
    <message>
        <source>All gone! I nearly curled up.</source>
        <translation>Alt borte! Jeg skvatt, jeg.</translation>
    </message>
    <message>
        <source>Big casino. I&apos;m blushing.</source>
        <translation>Storekasino. Nå rødmer jeg.</translation>
    </message>
    <message>
        <source>Such a big card for me.</source>
        <translation>Så stort et kort til meg.</translation>
    </message>
    <message>
        <source>Big casino! How nice for you.</source>
        <translation>Storekasino! Så fint for deg.</translation>
    </message>
    <message>
        <source>That&apos;s such a pretty card.</source>
        <translation>Det er et så pent kort.</translation>
    </message>
    <message>
        <source>The mummy? For me? Oh my.</source>
        <translation>Mummy? Til meg? Å, du.</translation>
    </message>
    <message>
        <source>Sorry. It was right on top.</source>
        <translation>Unnskyld. Det lå jo øverst.</translation>
    </message>
    <message>
        <source>Oh. I was fond of that card.</source>
        <translation>Å. Jeg var glad i det kortet.</translation>
    </message>
    <message>
        <source>Um, shiya, please.</source>
        <translation>Eh, shiya, er du snill.</translation>
    </message>
    <message>
        <source>A xeri? Me? Oh my.</source>
        <translation>Xeri? Jeg? Å, du.</translation>
    </message>
    <message>
        <source>I&apos;m glad you&apos;re my partner.</source>
        <translation>Så fint at du er makkeren min.</translation>
    </message>
    <message>
        <source>Oh dear. Prickly points.</source>
        <translation>Huff da. De poengene stikker.</translation>
    </message>
    <message>
        <source>I&apos;d like to curl up now.</source>
        <translation>Nå vil jeg rulle meg sammen.</translation>
    </message>
    <message>
        <source>It&apos;s so close. I can&apos;t look.</source>
        <translation>Så jevnt. Jeg tør ikke se.</translation>
    </message>
    <message>
        <source>So close, my prickles tingle.</source>
        <translation>Så jevnt at piggene kribler.</translation>
    </message>
    <message>
        <source>Oh my, a win. I do hope nobody minds.</source>
        <translation>Du verden, seier. Håper det er greit for alle.</translation>
    </message>
    <message>
        <source>Thank you. I&apos;ll dream of this all winter.</source>
        <translation>Tusen takk. Dette skal jeg drømme om i hele vinter.</translation>
    </message>
    <message>
        <source>Only just! May I open my eyes now?</source>
        <translation>Bare så vidt! Kan jeg åpne øynene nå?</translation>
    </message>
    <message>
        <source>Well done. I&apos;d hug the winner, but… prickles.</source>
        <translation>Gratulerer. Jeg ville gitt en klem, men … piggene.</translation>
    </message>
    <message>
        <source>It was lovely just to be asked.</source>
        <translation>Det var så hyggelig bare å få være med.</translation>
    </message>
    <message>
        <source>So near! That&apos;s the bravest I&apos;ve felt all day.</source>
        <translation>Så nære på! Så modig har jeg ikke følt meg på lenge.</translation>
    </message>
    <message>
        <source>Thank you. That was cosy.</source>
        <translation>Tusen takk. Det var koselig.</translation>
    </message>
</context>
<context>
    <name>Home</name>
    <message>
        <source>Who is playing</source>
        <translation>Hvem spiller</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regler</translation>
    </message>
</context>
<context>
    <name>HomePage</name>
    <message>
        <source>Home</source>
        <translation>Hjem</translation>
    </message>
    <message>
        <source>Casino</source>
        <translation>Kasino</translation>
    </message>
    <message>
        <source>Capture, build and count to win</source>
        <translation>Ta inn, bygg og tell poeng</translation>
    </message>
    <message>
        <source>Easier to see</source>
        <translation>Lettere å se</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Innstillinger</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spill</translation>
    </message>
    <message>
        <source>Your seat as a guest is kept</source>
        <translation>Gjesteplassen din er holdt av</translation>
    </message>
    <message>
        <source>Rejoin the table</source>
        <translation>Bli med igjen</translation>
    </message>
    <message>
        <source>You have a seat at someone else’s table.</source>
        <translation>Du har plass ved et annet bord.</translation>
    </message>
    <message>
        <source>Someone is knocking at your table.</source>
        <translation>Noen banker på og vil være med.</translation>
    </message>
    <message>
        <source>Your table is open, and waits for guests.</source>
        <translation>Bordet ditt er åpent og venter på gjester.</translation>
    </message>
    <message>
        <source>Your table is open, and the game goes on for your guests.</source>
        <translation>Bordet ditt er åpent, og gjestene spiller videre.</translation>
    </message>
    <message>
        <source>Back to the table</source>
        <translation>Tilbake til bordet</translation>
    </message>
    <message>
        <source>The game is kept</source>
        <translation>Spillet blir tatt vare på</translation>
    </message>
    <message>
        <source>Close the table</source>
        <translation>Steng bordet</translation>
    </message>
    <message>
        <source>Opens the table for your guests again.</source>
        <translation>Åpner bordet for gjestene igjen.</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Fortsett</translation>
    </message>
    <message>
        <source>Continue here</source>
        <translation>Fortsett her</translation>
    </message>
    <message>
        <source>All at this screen</source>
        <translation>Alle ved denne skjermen</translation>
    </message>
    <message>
        <source>People…</source>
        <translation>Personer&#xa0;…</translation>
    </message>
    <message>
        <source>More…</source>
        <translation>Flere&#xa0;…</translation>
    </message>
    <message>
        <source>Quick round</source>
        <translation>Rask runde</translation>
    </message>
    <message>
        <source>A game of just one round</source>
        <translation>Et spill på bare én runde</translation>
    </message>
    <message>
        <source>Partners</source>
        <translation>Makkere</translation>
    </message>
    <message>
        <source>Best of {games}</source>
        <translation>Best av {games}</translation>
    </message>
    <message>
        <source>Head start</source>
        <translation>Forsprang</translation>
    </message>
    <message>
        <source>Round {number}</source>
        <translation>Runde {number}</translation>
    </message>
</context>
<context>
    <name>HouseRulesPage</name>
    <message>
        <source>Cards</source>
        <translation>Kort</translation>
    </message>
    <message>
        <source>Taking</source>
        <translation>Ta inn</translation>
    </message>
    <message>
        <source>Builds</source>
        <translation>Bygg</translation>
    </message>
    <message>
        <source>Sweeps</source>
        <translation>Tabber</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Poeng</translation>
    </message>
    <message>
        <source>Winning</source>
        <translation>Seier</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Husregler</translation>
    </message>
    <message>
        <source>Name these rules to keep them</source>
        <translation>Gi reglene et navn for å lagre dem</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>Bruk</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Slett</translation>
    </message>
    <message>
        <source>Delete these house rules</source>
        <translation>Slett disse husreglene</translation>
    </message>
    <message>
        <source>Throw away</source>
        <translation>Forkast</translation>
    </message>
    <message>
        <source>You have changed the rules. Use the changes, or throw them away?</source>
        <translation>Du har endret reglene. Vil du bruke endringene eller forkaste dem?</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>Endret</translation>
    </message>
    <message>
        <source>New point card…</source>
        <translation>Nytt poengkort&#xa0;…</translation>
    </message>
    <message>
        <source>No more cards can be added. Give one 0 points to take it away.</source>
        <translation>Du kan ikke legge til flere kort. Gi et kort 0 poeng for å fjerne det.</translation>
    </message>
    <message>
        <source>Points add up: a card that scores in two ways gets both.</source>
        <translation>Poengene legges sammen: Et kort som gir poeng på to måter, får begge.</translation>
    </message>
    <message>
        <source>So that the game can end, a card that can take may no longer be laid down.</source>
        <translation>For at spillet skal ta slutt, er det nå ikke lov å legge ut et kort som kan ta noe.</translation>
    </message>
    <message>
        <source>Other rules are already called “{name}”. Choose a new name.</source>
        <translation>Det finnes allerede regler som heter «{name}». Velg et annet navn.</translation>
    </message>
</context>
<context>
    <name>HowToPlayPage</name>
    <message>
        <source>Rules</source>
        <translation>Regler</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>Mus og taster</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Slik spiller du</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>Dra</translation>
    </message>
    <message>
        <source>Drag a card onto what it takes or builds on, or onto the cloth to lay it down.</source>
        <translation>Dra et kort bort på det du vil ta inn eller bygge på, eller til duken for å legge ut.</translation>
    </message>
    <message>
        <source>Drag your card onto the top card of an opponent’s pile, or choose that card first.</source>
        <translation>Dra kortet ditt til det øverste kortet i en motstanders bunke, eller velg det kortet først.</translation>
    </message>
    <message>
        <source>Click</source>
        <translation>Klikk</translation>
    </message>
    <message>
        <source>Or click your card, and then click where it should go.</source>
        <translation>Eller klikk først på kortet ditt, og så der det skal ligge.</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Velg</translation>
    </message>
    <message>
        <source>Click cards on the table first, and your card uses exactly those.</source>
        <translation>Klikk først på kort på bordet, så bruker kortet ditt akkurat dem.</translation>
    </message>
    <message>
        <source>Steal</source>
        <translation>Stjel</translation>
    </message>
    <message>
        <source>Double-click</source>
        <translation>Dobbeltklikk</translation>
    </message>
    <message>
        <source>A double-click plays a card that has one sensible move.</source>
        <translation>Et dobbeltklikk spiller et kort som bare har ett fornuftig trekk.</translation>
    </message>
    <message>
        <source>Mouse or touch</source>
        <translation>Mus eller finger</translation>
    </message>
    <message>
        <source>Move between the cards.</source>
        <translation>Flytt mellom kortene.</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Mellomrom</translation>
    </message>
    <message>
        <source>Pick up, select and play.</source>
        <translation>Løft, velg og spill.</translation>
    </message>
    <message>
        <source>Lay the card down.</source>
        <translation>Legg ut kortet.</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Cancel.</source>
        <translation>Avbryt.</translation>
    </message>
    <message>
        <source>Call shiya.</source>
        <translation>Rop shiya.</translation>
    </message>
    <message>
        <source>Get a hint.</source>
        <translation>Få et hint.</translation>
    </message>
    <message>
        <source>Use the house rule on offer in the next game.</source>
        <translation>Bruk den foreslåtte husregelen i neste spill.</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>Tastatur</translation>
    </message>
</context>
<context>
    <name>IconButton</name>
    <message>
        <source>Home</source>
        <translation>Hjem</translation>
    </message>
</context>
<context>
    <name>Invitation</name>
    <message>
        <source>Family far away</source>
        <translation>Familie langt borte</translation>
    </message>
    <message>
        <source>Let phones here join too</source>
        <translation>Slipp til telefoner her også</translation>
    </message>
    <message>
        <source>Casino had to use port {port}. Point your HTTPS address at that one.</source>
        <translation>Kasino måtte bruke port {port}. La HTTPS-adressen din peke dit.</translation>
    </message>
    <message>
        <source>This computer would not give Casino a port to listen on. A firewall or a security program may be in the way. The system says: {cause}</source>
        <translation>Maskinen ville ikke gi Kasino en port å lytte på. En brannmur eller et sikkerhetsprogram kan stå i veien. Systemet sier: {cause}</translation>
    </message>
    <message>
        <source>Guests cannot connect</source>
        <translation>Gjestene kan ikke koble seg til</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Prøv igjen</translation>
    </message>
    <message>
        <source>Connect it to the same Wi-Fi as your guests’ phones. It needs no internet.</source>
        <translation>Koble den til samme wifi som gjestenes telefoner. Den trenger ikke internett.</translation>
    </message>
    <message>
        <source>This computer is on no network</source>
        <translation>Maskinen er ikke på noe nettverk</translation>
    </message>
    <message>
        <source>Opening the table…</source>
        <translation>Åpner bordet …</translation>
    </message>
    <message>
        <source>Or type this in its browser:</source>
        <translation>Eller skriv dette i nettleseren:</translation>
    </message>
    <message>
        <source>Phones cannot join yet</source>
        <translation>Telefoner kan ikke bli med ennå</translation>
    </message>
    <message>
        <source>Casino on another computer can join at:</source>
        <translation>Kasino på en annen maskin kan bli med på:</translation>
    </message>
    <message>
        <source>Copy the link</source>
        <translation>Kopier lenken</translation>
    </message>
    <message>
        <source>Nobody arriving?</source>
        <translation>Kommer ingen?</translation>
    </message>
    <message>
        <source>Point a phone’s camera at this</source>
        <translation>Rett mobilkameraet mot denne</translation>
    </message>
    <message>
        <source>This computer’s addresses</source>
        <translation>Adressene til denne maskinen</translation>
    </message>
    <message>
        <source>Last time’s address was taken, so your guests need this new one.</source>
        <translation>Adressen fra sist var opptatt, så gjestene trenger denne nye.</translation>
    </message>
    <message>
        <source>Nobody has come yet. Are they on the same Wi-Fi as this computer?</source>
        <translation>Ingen har kommet ennå. Er de på samme wifi som denne maskinen?</translation>
    </message>
</context>
<context>
    <name>JoinPage</name>
    <message>
        <source>Join a table</source>
        <translation>Bli med ved et bord</translation>
    </message>
    <message>
        <source>The table’s address or link</source>
        <translation>Bordets adresse eller lenke</translation>
    </message>
    <message>
        <source>Such as {address}</source>
        <translation>For eksempel {address}</translation>
    </message>
    <message>
        <source>It is on the host’s screen, under the code. From far away, paste the link that they sent.</source>
        <translation>Den står på vertens skjerm, under koden. Er du langt borte, limer du inn lenken du fikk.</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Lim inn</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Bli med</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Navnet ditt</translation>
    </message>
    <message>
        <source>So that the others know who you are</source>
        <translation>Så de andre vet hvem du er</translation>
    </message>
    <message>
        <source>That is not the address of a table. Copy it from the host’s screen.</source>
        <translation>Det er ikke adressen til et bord. Skriv den av fra vertens skjerm.</translation>
    </message>
    <message>
        <source>That is your own table. The link is for your guests.</source>
        <translation>Det er ditt eget bord. Lenken er til gjestene dine.</translation>
    </message>
</context>
<context>
    <name>JudgingFailure</name>
    <message>
        <source>The coach could not finish.</source>
        <translation>Treneren ble ikke ferdig.</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Fortsett</translation>
    </message>
</context>
<context>
    <name>KhasinoSheet</name>
    <message>
        <source>Play Khasino</source>
        <translation>Spill Khasino</translation>
    </message>
    <message>
        <source>Khasino puzzles</source>
        <translation>Khasino-oppgaver</translation>
    </message>
    <message numerus="yes">
        <source>The pack stops at 10. You get %n card(s), and the table begins empty.</source>
        <translation>
            <numerusform>Kortstokken går bare til 10. Du får %n kort, og bordet er tomt fra start.</numerusform>
            <numerusform>Kortstokken går bare til 10. Du får %n kort, og bordet er tomt fra start.</numerusform>
        </translation>
    </message>
    <message>
        <source>When two play, there are two deals. In the second, a build&apos;s owner may lay a card down.</source>
        <translation>Når to spiller, er det to utdelinger. I den andre kan den som eier et bygg, legge ut.</translation>
    </message>
    <message numerus="yes">
        <source>A game is one round, which gives out %n point(s). The most points win.</source>
        <translation>
            <numerusform>Et spill er én runde, der det deles ut %n poeng. Flest poeng vinner.</numerusform>
            <numerusform>Et spill er én runde, der det deles ut %n poeng. Flest poeng vinner.</numerusform>
        </translation>
    </message>
    <message>
        <source>The deal</source>
        <translation>Utdelingen</translation>
    </message>
    <message>
        <source>The second deal</source>
        <translation>Andre utdeling</translation>
    </message>
    <message>
        <source>The game ends</source>
        <translation>Spillet er slutt</translation>
    </message>
    <message>
        <source>During a game, How to Play in the Help menu has all its rules.</source>
        <translation>Under et spill finner du alle reglene i Hjelp-menyen.</translation>
    </message>
</context>
<context>
    <name>Ladder</name>
    <message>
        <source>The ladder: {levels}.</source>
        <translation>Stigen: {levels}.</translation>
    </message>
    <message>
        <source>The rating began at {first} and is {now} now. Its highest was {highest}.</source>
        <translation>Ratingen begynte på {first} og er nå {now}. På det høyeste var den {highest}.</translation>
    </message>
</context>
<context>
    <name>LastMove</name>
    <message>
        <source>Last move: {sentence}</source>
        <translation>Siste trekk: {sentence}</translation>
    </message>
    <message>
        <source>shiya</source>
        <translation>shiya</translation>
    </message>
    <message>
        <source>built {values}</source>
        <translation>doblet {values}</translation>
    </message>
    <message>
        <source>built {value}</source>
        <translation>bygde {value}</translation>
    </message>
    <message>
        <source>laid down</source>
        <translation>la ut</translation>
    </message>
    <message>
        <source>swept</source>
        <translation>fikk tabbe</translation>
    </message>
    <message>
        <source>took</source>
        <translation>tok inn</translation>
    </message>
    <message>
        <source>stole</source>
        <translation>stjal</translation>
    </message>
</context>
<context>
    <name>Leaving</name>
    <message>
        <source>This closes the table for {names}.</source>
        <translation>Dette stenger bordet for {names}.</translation>
    </message>
    <message>
        <source>The game and the seats are kept for another time.</source>
        <translation>Spillet og plassene blir tatt vare på til en annen gang.</translation>
    </message>
    <message>
        <source>You have guests</source>
        <translation>Du har gjester</translation>
    </message>
    <message>
        <source>Close the table</source>
        <translation>Steng bordet</translation>
    </message>
    <message>
        <source>Leave the table</source>
        <translation>Forlat bordet</translation>
    </message>
    <message>
        <source>Keep your seat to come back to it. Give it up, and someone else can take it.</source>
        <translation>Behold plassen hvis du vil komme tilbake. Gir du den fra deg, kan en annen ta den.</translation>
    </message>
    <message>
        <source>Give it up</source>
        <translation>Gi den fra meg</translation>
    </message>
    <message>
        <source>Keep my seat</source>
        <translation>Behold plassen</translation>
    </message>
</context>
<context>
    <name>LessonGuide</name>
    <message>
        <source>Show me</source>
        <translation>Vis meg</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Tilbake</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Hopp over</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Lukk</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Neste</translation>
    </message>
    <message>
        <source>Press Next when you are ready.</source>
        <translation>Trykk på Neste når du er klar.</translation>
    </message>
    <message>
        <source>Drag a card, or click it and then click where it goes. The arrow keys and Enter work too.</source>
        <translation>Dra et kort, eller klikk på det og så der det skal ligge. Piltastene og Enter virker også.</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>Godt gjort!</translation>
    </message>
    <message>
        <source>You are ready!</source>
        <translation>Nå er du klar!</translation>
    </message>
    <message>
        <source>Now you know enough to play. If you get stuck in a game, press the Hint button.</source>
        <translation>Nå kan du nok til å spille. Står du fast underveis, kan du trykke på Hint.</translation>
    </message>
    <message>
        <source>What scores</source>
        <translation>Dette gir poeng</translation>
    </message>
    <message>
        <source>When all the cards are played, these things in your pile give points. Try to avoid them!</source>
        <translation>Når alle kortene er spilt, får du poeng for dette i bunken din. Prøv å unngå det!</translation>
    </message>
    <message>
        <source>When all the cards are played, the round is over. These things in your pile score.</source>
        <translation>Når alle kortene er spilt, er runden slutt. Da får du poeng for dette i bunken din.</translation>
    </message>
    <message>
        <source>It is not your turn to play a card.</source>
        <translation>Det er ikke din tur til å spille et kort.</translation>
    </message>
    <message>
        <source>That is the right card, but not the right place.</source>
        <translation>Riktig kort, men ikke riktig sted.</translation>
    </message>
    <message>
        <source>Try the {card}.</source>
        <translation>Prøv {card}.</translation>
    </message>
    <message>
        <source>Nearly! That only lays the card down.</source>
        <translation>Nesten! Da legger du bare ut kortet.</translation>
    </message>
    <message>
        <source>Good, but you can take even more!</source>
        <translation>Bra, men du kan ta enda mer!</translation>
    </message>
    <message>
        <source>That is a capture, but there is a better one.</source>
        <translation>Det er et stikk, men det finnes et bedre.</translation>
    </message>
    <message>
        <source>That is a fine capture, but let us try something new.</source>
        <translation>Det er et fint stikk, men la oss prøve noe nytt.</translation>
    </message>
    <message>
        <source>Clever, but that only stacks the cards and takes nothing.</source>
        <translation>Lurt, men da bygger du bare, og tar ikke inn noe.</translation>
    </message>
    <message>
        <source>Nearly! That makes a different build.</source>
        <translation>Nesten! Det blir et annet bygg.</translation>
    </message>
</context>
<context>
    <name>LessonStrip</name>
    <message>
        <source>{step} of {length}</source>
        <translation>{step} av {length}</translation>
    </message>
</context>
<context>
    <name>Lobby</name>
    <message>
        <source>They have only a phone…</source>
        <translation>De har bare telefon …</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Kopiert</translation>
    </message>
    <message>
        <source>At the host’s screen</source>
        <translation>Ved vertens skjerm</translation>
    </message>
    <message>
        <source>Has joined</source>
        <translation>Er med</translation>
    </message>
    <message>
        <source>Away just now</source>
        <translation>Borte akkurat nå</translation>
    </message>
    <message>
        <source>Waiting for a guest…</source>
        <translation>Venter på en gjest …</translation>
    </message>
    <message>
        <source>A computer stands in</source>
        <translation>En datamaskin er vikar</translation>
    </message>
    <message>
        <source>The cards are dealt when every seat is taken.</source>
        <translation>Kortene deles ut når alle plassene er tatt.</translation>
    </message>
    <message>
        <source>The deal waits for {names}. A seat that is away for a minute is freed.</source>
        <translation>Vi venter på {names} før kortene deles ut. Etter ett minutt borte blir plassen ledig.</translation>
    </message>
    <message>
        <source>{name} is still connected, but someone asks for that seat.</source>
        <translation>{name} er fortsatt tilkoblet, men noen ber om plassen.</translation>
    </message>
    <message>
        <source>{name} asks for their seat back, on another device.</source>
        <translation>{name} vil ha plassen tilbake, på en annen enhet.</translation>
    </message>
    <message>
        <source>Not encrypted: {names}. Anyone on the network can read those cards, and the link.</source>
        <translation>Ikke kryptert: {names}. Alle på nettverket kan lese de kortene, og lenken.</translation>
    </message>
    <message>
        <source>Far away? Send them this link</source>
        <translation>Langt borte? Send denne lenken</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopier</translation>
    </message>
</context>
<context>
    <name>LobbyPage</name>
    <message>
        <source>Your table</source>
        <translation>Bordet ditt</translation>
    </message>
    <message>
        <source>To the cards</source>
        <translation>Til kortene</translation>
    </message>
    <message>
        <source>Close the table</source>
        <translation>Steng bordet</translation>
    </message>
    <message>
        <source>{name} has joined.</source>
        <translation>{name} har blitt med.</translation>
    </message>
    <message>
        <source>{name} is knocking.</source>
        <translation>{name} banker på.</translation>
    </message>
    <message>
        <source>Someone</source>
        <translation>Noen</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Ikke nå</translation>
    </message>
    <message>
        <source>Let in</source>
        <translation>Slipp inn</translation>
    </message>
    <message>
        <source>Is knocking, and asks for a seat</source>
        <translation>Banker på og ber om en plass</translation>
    </message>
    <message>
        <source>Partners</source>
        <translation>Med makker</translation>
    </message>
    <message>
        <source>Best of {games}</source>
        <translation>Best av {games}</translation>
    </message>
    <message>
        <source>Head start</source>
        <translation>Forsprang</translation>
    </message>
    <message>
        <source>Open hands</source>
        <translation>Åpne kort</translation>
    </message>
    <message>
        <source>Allow hints</source>
        <translation>Tillat hint</translation>
    </message>
    <message>
        <source>Change seats and rules…</source>
        <translation>Endre plasser og regler …</translation>
    </message>
</context>
<context>
    <name>Luck</name>
    <message>
        <source>The luck was about even.</source>
        <translation>Flaksen var omtrent jevnt fordelt.</translation>
    </message>
    <message>
        <source>Luck was on your side.</source>
        <translation>Du hadde flaksen på din side.</translation>
    </message>
    <message>
        <source>Luck was against you.</source>
        <translation>Du hadde flaksen mot deg.</translation>
    </message>
    <message>
        <source>Luck was with {name}.</source>
        <translation>{name} hadde flaks.</translation>
    </message>
    <message>
        <source>Luck was against {name}.</source>
        <translation>{name} hadde uflaks.</translation>
    </message>
    <message>
        <source>So far, the luck of the cards has been about even.</source>
        <translation>Så langt har flaks og uflaks gått omtrent opp i opp.</translation>
    </message>
    <message>
        <source>So far, the cards have been better than usual.</source>
        <translation>Så langt har kortene vært bedre enn vanlig.</translation>
    </message>
    <message>
        <source>So far, the cards have been worse than usual.</source>
        <translation>Så langt har kortene vært dårligere enn vanlig.</translation>
    </message>
</context>
<context>
    <name>MAC_APPLICATION_MENU</name>
    <message>
        <source>About %1</source>
        <translation>Om %1</translation>
    </message>
    <message>
        <source>Preferences...</source>
        <translation>Innstillinger&#xa0;…</translation>
    </message>
    <message>
        <source>Services</source>
        <translation>Tjenester</translation>
    </message>
    <message>
        <source>Hide %1</source>
        <translation>Skjul %1</translation>
    </message>
    <message>
        <source>Hide Others</source>
        <translation>Skjul andre</translation>
    </message>
    <message>
        <source>Show All</source>
        <translation>Vis alle</translation>
    </message>
    <message>
        <source>Quit %1</source>
        <translation>Avslutt %1</translation>
    </message>
</context>
<context>
    <name>MemoryPanel</name>
    <message>
        <source>unseen</source>
        <extracomment>Under the number of cards that the player has not yet seen</extracomment>
        <translation>ikke sett</translation>
    </message>
    <message>
        <source>Card memory is hidden while the hands are covered.</source>
        <translation>Kortminnet er skjult mens kortene er dekket til.</translation>
    </message>
    <message>
        <source>Card memory is off for this player.</source>
        <translation>Kortminnet er slått av for denne spilleren.</translation>
    </message>
    <message>
        <source>When someone builds, you see here how safe the build is.</source>
        <translation>Når noen bygger, ser du her hvor trygt bygget er.</translation>
    </message>
    <message>
        <source>{owner}&apos;s build of {value}: you have a card that takes it.</source>
        <translation>{owner} har bygd {value}: Du har et kort som tar det.</translation>
    </message>
    <message>
        <source>{owner}&apos;s build of {value}: you have no card that takes it.</source>
        <translation>{owner} har bygd {value}: Du har ikke noe kort som tar det.</translation>
    </message>
    <message>
        <source>{owner}&apos;s build of {value}: {chance} chance that someone can steal it.</source>
        <translation>{owner} har bygd {value}: {chance} fare for at noen kan stjele det.</translation>
    </message>
    <message>
        <source>Your build of {value}: {chance} chance that {rival} can steal it.</source>
        <translation>Ditt bygg på {value}: {chance} fare for at {rival} kan stjele det.</translation>
    </message>
    <message>
        <source>Your build of {value}: {chance} chance that someone can steal it.</source>
        <translation>Ditt bygg på {value}: {chance} fare for at noen kan stjele det.</translation>
    </message>
    <message>
        <source>The chance of a steal</source>
        <translation>Faren for at de blir stjålet</translation>
    </message>
    <message numerus="yes">
        <source>Card memory: %n card(s) unseen.</source>
        <translation>
            <numerusform>Kortminne: %n kort er ikke sett.</numerusform>
            <numerusform>Kortminne: %n kort er ikke sett.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MenuTable</name>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Spill</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Rediger</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Vis</translation>
    </message>
    <message>
        <source>&amp;Coach</source>
        <translation>&amp;Trener</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hjelp</translation>
    </message>
    <message>
        <source>&amp;Home</source>
        <translation>&amp;Hjem</translation>
    </message>
    <message>
        <source>&amp;New Game…</source>
        <translation>&amp;Nytt spill&#xa0;…</translation>
    </message>
    <message>
        <source>Play &amp;Together…</source>
        <translation>Spill sa&amp;mmen&#xa0;…</translation>
    </message>
    <message>
        <source>Show the &amp;Invitation</source>
        <translation>Vis in&amp;vitasjonen</translation>
    </message>
    <message>
        <source>&amp;People…</source>
        <translation>&amp;Personer&#xa0;…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Åpne&#xa0;…</translation>
    </message>
    <message>
        <source>&amp;My Games</source>
        <translation>M&amp;ine spill</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Lagre</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Lagre &amp;som&#xa0;…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Avslutt</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Angre</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Gjør om</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>&amp;Innstillinger&#xa0;…</translation>
    </message>
    <message>
        <source>&amp;Move List</source>
        <translation>&amp;Trekkliste</translation>
    </message>
    <message>
        <source>Score &amp;Pad</source>
        <translation>&amp;Poengblokk</translation>
    </message>
    <message>
        <source>&amp;Easier to See</source>
        <translation>Lettere å &amp;se</translation>
    </message>
    <message>
        <source>M&amp;ute Sounds</source>
        <translation>&amp;Lyd av</translation>
    </message>
    <message>
        <source>&amp;Hush the Characters</source>
        <translation>&amp;Hysj på figurene</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>&amp;Fullskjerm</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Hint</translation>
    </message>
    <message>
        <source>&amp;Tutor</source>
        <translation>&amp;Veileder</translation>
    </message>
    <message>
        <source>Card &amp;Memory</source>
        <translation>&amp;Kortminne</translation>
    </message>
    <message>
        <source>&amp;Review the Game</source>
        <translation>Se &amp;gjennom spillet</translation>
    </message>
    <message>
        <source>First &amp;Lessons</source>
        <translation>Første &amp;leksjoner</translation>
    </message>
    <message>
        <source>Play &amp;Better</source>
        <translation>Spill &amp;bedre</translation>
    </message>
    <message>
        <source>&amp;Puzzles</source>
        <translation>&amp;Oppgaver</translation>
    </message>
    <message>
        <source>Learn &amp;from Your Mistakes</source>
        <translation>Lær &amp;av feilene dine</translation>
    </message>
    <message>
        <source>&amp;Daily Deal</source>
        <translation>&amp;Dagens runde</translation>
    </message>
    <message>
        <source>Daily Pu&amp;zzle</source>
        <translation>Dage&amp;ns oppgave</translation>
    </message>
    <message>
        <source>&amp;Calendar</source>
        <translation>Kal&amp;ender</translation>
    </message>
    <message>
        <source>M&amp;y Progress</source>
        <translation>Min &amp;fremgang</translation>
    </message>
    <message>
        <source>&amp;Album</source>
        <translation>Albu&amp;m</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>&amp;Slik spiller du</translation>
    </message>
    <message>
        <source>&amp;About Casino</source>
        <translation>&amp;Om Kasino</translation>
    </message>
</context>
<context>
    <name>MistakeGuide</name>
    <message>
        <source>Learn from your mistakes</source>
        <translation>Lær av feilene dine</translation>
    </message>
    <message>
        <source>From your game</source>
        <translation>Fra spillet ditt</translation>
    </message>
    <message>
        <source>Puzzle {number} of {all}</source>
        <translation>Oppgave {number} av {all}</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Ferdig</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>Neste oppgave</translation>
    </message>
    <message>
        <source>Let me see…</source>
        <translation>La meg se …</translation>
    </message>
    <message>
        <source>Sorry!</source>
        <translation>Beklager!</translation>
    </message>
    <message>
        <source>I could not work that out. Please try again.</source>
        <translation>Det fikk jeg ikke regnet ut. Prøv igjen.</translation>
    </message>
    <message>
        <source>Can you do better?</source>
        <translation>Klarer du det bedre?</translation>
    </message>
    <message>
        <source>Not quite. Try again!</source>
        <translation>Ikke helt. Prøv igjen!</translation>
    </message>
    <message>
        <source>You have been here before, and there was a better move than the one you made.</source>
        <translation>Her har du vært før, og det fantes et bedre trekk enn det du gjorde.</translation>
    </message>
    <message>
        <source>Remember that the fewest points win.</source>
        <translation>Husk at den som får færrest poeng, vinner.</translation>
    </message>
    <message>
        <source>It is the last deal. The other hand is face up, since anyone who counts cards would know it.</source>
        <translation>Det er siste utdeling. Den andre hånden ligger åpen, for den som teller kort, ville kjent den.</translation>
    </message>
    <message>
        <source>You captured last.</source>
        <translation>Du tok inn sist.</translation>
    </message>
    <message>
        <source>{name} captured last.</source>
        <translation>{name} tok inn sist.</translation>
    </message>
    <message>
        <source>“{move}”, just as in the game.</source>
        <translation>«{move}», akkurat som i spillet.</translation>
    </message>
    <message>
        <source>“{move}”.</source>
        <translation>«{move}».</translation>
    </message>
    <message>
        <source>The answer</source>
        <translation>Svaret</translation>
    </message>
    <message>
        <source>Yes, that is the move</source>
        <translation>Ja, det er trekket</translation>
    </message>
    <message>
        <source>Yes, that works too</source>
        <translation>Ja, det går også</translation>
    </message>
    <message>
        <source>It is about as good as my own choice, “{move}”.</source>
        <translation>Det er omtrent like godt som mitt eget valg, «{move}».</translation>
    </message>
    <message>
        <source>In the game you chose “{move}”.</source>
        <translation>I spillet valgte du «{move}».</translation>
    </message>
    <message>
        <source>You have learnt this one.</source>
        <translation>Denne kan du nå.</translation>
    </message>
    <message>
        <source>I will ask you again tomorrow.</source>
        <translation>Jeg spør deg igjen i morgen.</translation>
    </message>
    <message numerus="yes">
        <source>I will ask you again in %n day(s).</source>
        <translation>
            <numerusform>Jeg spør deg igjen om %n dag.</numerusform>
            <numerusform>Jeg spør deg igjen om %n dager.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MistakesPage</name>
    <message>
        <source>Learn from your mistakes</source>
        <translation>Lær av feilene dine</translation>
    </message>
    <message>
        <source>First up</source>
        <translation>Først ut</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Nye</translation>
    </message>
    <message>
        <source>Coming back</source>
        <translation>Kommer igjen</translation>
    </message>
    <message>
        <source>Learnt</source>
        <translation>Lært</translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s) for today</source>
        <translation>
            <numerusform>%n oppgave i dag</numerusform>
            <numerusform>%n oppgaver i dag</numerusform>
        </translation>
    </message>
    <message>
        <source>Each is a moment from your own games where a better move was there to be found. Any that you miss will come back until you know it.</source>
        <translation>Hver av dem er et øyeblikk fra dine egne spill der det fantes et bedre trekk. De du bommer på, kommer igjen til du kan dem.</translation>
    </message>
    <message>
        <source>That will do for today</source>
        <translation>Det holder for i dag</translation>
    </message>
    <message>
        <source>A few each day is the best way to learn. But there are more, if you feel like it.</source>
        <translation>Man lærer best av noen få hver dag. Men det er flere, hvis du har lyst.</translation>
    </message>
    <message>
        <source>Let me have a look</source>
        <translation>La meg ta en titt</translation>
    </message>
    <message>
        <source>I am going through your latest rounds, for moments that are worth another try.</source>
        <translation>Jeg går gjennom de siste rundene dine og ser etter øyeblikk som fortjener et nytt forsøk.</translation>
    </message>
    <message>
        <source>The next puzzle comes back tomorrow.</source>
        <translation>Neste oppgave kommer igjen i morgen.</translation>
    </message>
    <message numerus="yes">
        <source>The next puzzle comes back in %n day(s).</source>
        <translation>
            <numerusform>Neste oppgave kommer igjen om %n dag.</numerusform>
            <numerusform>Neste oppgave kommer igjen om %n dager.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing to put right</source>
        <translation>Ingenting å rette på</translation>
    </message>
    <message>
        <source>No clear mistake is left from your latest rounds. Play on, and I will keep an eye out.</source>
        <translation>Det er ingen klare feil igjen fra de siste rundene dine. Spill videre, så følger jeg med.</translation>
    </message>
    <message>
        <source>No puzzles yet</source>
        <translation>Ingen oppgaver ennå</translation>
    </message>
    <message>
        <source>Everyone makes mistakes, and they are the best teachers. Play a game, and after each round I will turn yours into puzzles.</source>
        <translation>Alle gjør feil, og det er dem vi lærer mest av. Sett i gang et spill, så lager jeg oppgaver av feilene dine etter hver runde.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Play a game</source>
        <translation>Begynn å spille</translation>
    </message>
    <message>
        <source>A few more</source>
        <translation>Noen til</translation>
    </message>
    <message>
        <source>My habits</source>
        <translation>Vanene mine</translation>
    </message>
</context>
<context>
    <name>MomentPicture</name>
    <message>
        <source>Table: {table}. Hand: {hand}.</source>
        <translation>Bordet: {table}. Hånden: {hand}.</translation>
    </message>
</context>
<context>
    <name>MoveList</name>
    <message>
        <source>Moves</source>
        <translation>Trekk</translation>
    </message>
    <message>
        <source>Round {number}</source>
        <translation>Runde {number}</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Poeng</translation>
    </message>
</context>
<context>
    <name>MyGames</name>
    <message>
        <source>Best of {games}</source>
        <translation>Best av {games}</translation>
    </message>
    <message>
        <source>With guests</source>
        <translation>Med gjester</translation>
    </message>
    <message>
        <source>Deleted. Its result still counts.</source>
        <translation>Slettet. Resultatet teller fortsatt.</translation>
    </message>
    <message>
        <source>Deleted.</source>
        <translation>Slettet.</translation>
    </message>
    <message>
        <source>Played with undo.</source>
        <translation>Spilt med angring.</translation>
    </message>
    <message>
        <source>It does not count: the game had already ended.</source>
        <translation>Det teller ikke: spillet var allerede slutt.</translation>
    </message>
    <message>
        <source>This one counts.</source>
        <translation>Dette teller.</translation>
    </message>
    <message>
        <source>It counts if it ends first.</source>
        <translation>Det teller hvis det blir ferdig først.</translation>
    </message>
    <message>
        <source>The result comes when you next meet the host</source>
        <translation>Resultatet kommer neste gang du møter verten</translation>
    </message>
    <message>
        <source>At another table</source>
        <translation>Ved et annet bord</translation>
    </message>
    <message>
        <source>Round {number}</source>
        <translation>Runde {number}</translation>
    </message>
    <message>
        <source>{name} won</source>
        <translation>{name} vant</translation>
    </message>
</context>
<context>
    <name>MyGamesPage</name>
    <message>
        <source>My games</source>
        <translation>Mine spill</translation>
    </message>
    <message>
        <source>No games yet. Every game that you play is kept here.</source>
        <translation>Ingen spill ennå. Alle spill du spiller, blir tatt vare på her.</translation>
    </message>
    <message>
        <source>No game is deleted.</source>
        <translation>Ingen spill er slettet.</translation>
    </message>
    <message>
        <source>The whole house</source>
        <translation>Hele huset</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>Alle spill</translation>
    </message>
    <message>
        <source>Deleted games</source>
        <translation>Slettede spill</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Vis</translation>
    </message>
    <message>
        <source>Your older games are being fetched. They will be here in a moment.</source>
        <translation>De eldre spillene dine hentes. De er her om et øyeblikk.</translation>
    </message>
    <message numerus="yes">
        <source>%n damaged file(s) had to be set aside.</source>
        <translation>
            <numerusform>%n skadet fil måtte legges til side.</numerusform>
            <numerusform>%n skadede filer måtte legges til side.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A newer version of Casino is needed for %n file(s).</source>
        <translation>
            <numerusform>%n fil krever en nyere versjon av Kasino.</numerusform>
            <numerusform>%n filer krever en nyere versjon av Kasino.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) could not be read just now.</source>
        <translation>
            <numerusform>%n fil kunne ikke leses akkurat nå.</numerusform>
            <numerusform>%n filer kunne ikke leses akkurat nå.</numerusform>
        </translation>
    </message>
    <message>
        <source>Bring back</source>
        <translation>Hent tilbake</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Slett</translation>
    </message>
    <message>
        <source>Rejoin</source>
        <translation>Bli med igjen</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Se gjennom</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Fortsett</translation>
    </message>
    <message>
        <source>Continue here</source>
        <translation>Fortsett her</translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation>Lagre kopi&#xa0;…</translation>
    </message>
    <message>
        <source>{first}–{last} of {all}</source>
        <translation>{first}–{last} av {all}</translation>
    </message>
    <message>
        <source>Newer</source>
        <translation>Nyere</translation>
    </message>
    <message>
        <source>Older</source>
        <translation>Eldre</translation>
    </message>
    <message>
        <source>Newest</source>
        <translation>Nyeste</translation>
    </message>
    <message>
        <source>Oldest</source>
        <translation>Eldste</translation>
    </message>
</context>
<context>
    <name>MyGamesRoutes</name>
    <message>
        <source>My games</source>
        <translation>Mine spill</translation>
    </message>
    <message>
        <source>Go on, or look back</source>
        <translation>Fortsett, eller se tilbake</translation>
    </message>
</context>
<context>
    <name>NewGamePage</name>
    <message>
        <source>New game</source>
        <translation>Nytt spill</translation>
    </message>
    <message>
        <source>Deal</source>
        <translation>Del ut</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Se på</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n spiller</numerusform>
            <numerusform>%n spillere</numerusform>
        </translation>
    </message>
    <message>
        <source>Number of players</source>
        <translation>Antall spillere</translation>
    </message>
    <message>
        <source>Partners</source>
        <translation>Med makker</translation>
    </message>
    <message>
        <source>More games…</source>
        <translation>Flere spill&#xa0;…</translation>
    </message>
    <message>
        <source>House rules…</source>
        <translation>Husregler&#xa0;…</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regler</translation>
    </message>
    <message>
        <source>A game is one round.</source>
        <translation>Et spill er én runde.</translation>
    </message>
    <message>
        <source>To {target}</source>
        <translation>Til {target}</translation>
    </message>
    <message>
        <source>One round</source>
        <translation>Én runde</translation>
    </message>
    <message>
        <source>One game</source>
        <translation>Ett spill</translation>
    </message>
    <message>
        <source>Best of {games}</source>
        <translation>Best av {games}</translation>
    </message>
    <message>
        <source>You see each other’s cards.</source>
        <translation>Dere ser hverandres kort.</translation>
    </message>
    <message>
        <source>Games won: {standings}</source>
        <translation>Vunne spill: {standings}</translation>
    </message>
    <message>
        <source>How long?</source>
        <translation>Hvor lenge?</translation>
    </message>
    <message>
        <source>How many games?</source>
        <translation>Hvor mange spill?</translation>
    </message>
    <message>
        <source>Open hands</source>
        <translation>Åpne kort</translation>
    </message>
</context>
<context>
    <name>NewsCard</name>
    <message>
        <source>New in the album</source>
        <translation>Nytt i albumet</translation>
    </message>
</context>
<context>
    <name>Notices</name>
    <message>
        <source>Could not resume</source>
        <translation>Kunne ikke fortsette</translation>
    </message>
    <message>
        <source>“{name}” could not be opened. {cause}

The file has not been changed.</source>
        <translation>«{name}» kunne ikke åpnes. {cause}

Filen er ikke endret.</translation>
    </message>
    <message>
        <source>The file is kept as {path}</source>
        <translation>Filen er tatt vare på som {path}</translation>
    </message>
    <message>
        <source>The file has not been changed: {path}</source>
        <translation>Filen er ikke endret: {path}</translation>
    </message>
    <message>
        <source>Could not open</source>
        <translation>Kunne ikke åpne</translation>
    </message>
    <message>
        <source>“{name}” could not be saved. {cause}

The game goes on. Try Save As with another folder.</source>
        <translation>«{name}» kunne ikke lagres. {cause}

Spillet fortsetter. Prøv «Lagre som» og velg en annen mappe.</translation>
    </message>
    <message>
        <source>Could not save</source>
        <translation>Kunne ikke lagre</translation>
    </message>
    <message>
        <source>The latest changes to the people here could not be saved.</source>
        <translation>De siste endringene av personene her kunne ikke lagres.</translation>
    </message>
    <message>
        <source>Make room on the disk before you quit again, or they are lost.</source>
        <translation>Frigjør plass på disken før du avslutter igjen, ellers går de tapt.</translation>
    </message>
    <message>
        <source>Settings not read</source>
        <translation>Innstillingene ble ikke lest</translation>
    </message>
    <message>
        <source>The settings could not be read.</source>
        <translation>Innstillingene kunne ikke leses.</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Statistikk</translation>
    </message>
    <message>
        <source>A file of the statistics could not be read.</source>
        <translation>En av statistikkfilene kunne ikke leses.</translation>
    </message>
    <message>
        <source>Your latest moves could not be saved.</source>
        <translation>De siste trekkene kunne ikke lagres.</translation>
    </message>
    <message>
        <source>A daily deal or a replay could not be saved.</source>
        <translation>Dagens runde eller et omspill kunne ikke lagres.</translation>
    </message>
    <message>
        <source>Your settings could not be saved.</source>
        <translation>Innstillingene kunne ikke lagres.</translation>
    </message>
    <message>
        <source>The latest results could not be saved.</source>
        <translation>De siste resultatene kunne ikke lagres.</translation>
    </message>
    <message>
        <source>You can play on. Until you quit, Casino keeps trying to write {path}</source>
        <translation>Du kan spille videre. Helt til du avslutter, prøver Kasino å skrive {path}</translation>
    </message>
    <message>
        <source>Games that you leave for another wait under Game ▸ My Games.</source>
        <translation>Spill som du går fra, venter under Spill ▸ Mine spill.</translation>
    </message>
    <message>
        <source>Statistics not saved</source>
        <translation>Statistikken er ikke lagret</translation>
    </message>
    <message>
        <source>Game not saved</source>
        <translation>Spillet er ikke lagret</translation>
    </message>
    <message>
        <source>The computer could not think as deeply as usual, so it made a simpler move. The game goes on.</source>
        <translation>Maskinen fikk ikke tenkt så grundig som vanlig, så den gjorde et enklere trekk. Spillet fortsetter.</translation>
    </message>
    <message>
        <source>Make room on the disk, or use Save As. If you quit again, you leave without them.</source>
        <translation>Frigjør plass på disken, eller bruk Lagre som. Avslutter du én gang til, går de tapt.</translation>
    </message>
    <message>
        <source>Not everything is saved</source>
        <translation>Ikke alt er lagret</translation>
    </message>
    <message>
        <source>A simpler move</source>
        <translation>Et enklere trekk</translation>
    </message>
    <message>
        <source>Casino ran into a fault of its own. Your game is kept, and you can play on.</source>
        <translation>Det oppsto en feil i Kasino. Spillet ditt er tatt vare på, og du kan spille videre.</translation>
    </message>
    <message>
        <source>Something went wrong</source>
        <translation>Noe gikk galt</translation>
    </message>
    <message>
        <source>A game from before cannot be resumed.</source>
        <translation>Et tidligere spill kan ikke tas opp igjen.</translation>
    </message>
    <message>
        <source>This round has to start again.</source>
        <translation>Denne runden må begynne på nytt.</translation>
    </message>
    <message>
        <source>Puzzles and daily deals</source>
        <translation>Oppgaver og dagens runder</translation>
    </message>
    <message>
        <source>The record of puzzles and daily deals could not be read.</source>
        <translation>Oversikten over oppgaver og dagens runder kunne ikke leses.</translation>
    </message>
    <message>
        <source>Settings not saved</source>
        <translation>Innstillingene er ikke lagret</translation>
    </message>
    <message>
        <source>The record of puzzles and daily deals could not be saved.</source>
        <translation>Oversikten over oppgaver og dagens runder kunne ikke lagres.</translation>
    </message>
</context>
<context>
    <name>OfferPage</name>
    <message>
        <source>Read out a code</source>
        <translation>Les opp en kode</translation>
    </message>
    <message>
        <source>Telephone the person you want to play with.</source>
        <translation>Ring den du vil spille med.</translation>
    </message>
    <message>
        <source>Ask them to open Casino and choose Play together ▸ Family far away ▸ Type in a code.</source>
        <translation>Be dem åpne Kasino og velge Spill sammen ▸ Familie langt unna ▸ Skriv inn en kode.</translation>
    </message>
    <message>
        <source>Read them the code. The game starts by itself.</source>
        <translation>Les opp koden. Spillet starter av seg selv.</translation>
    </message>
    <message>
        <source>Getting a code…</source>
        <translation>Henter en kode …</translation>
    </message>
    <message>
        <source>Waiting for them to type it in…</source>
        <translation>Venter på at koden blir skrevet inn …</translation>
    </message>
    <message>
        <source>Someone typed a wrong code, so that one is used up. Make another.</source>
        <translation>Noen skrev feil kode, så den er brukt opp. Lag en ny.</translation>
    </message>
    <message>
        <source>Nobody typed the code in time. Make another.</source>
        <translation>Ingen skrev inn koden i tide. Lag en ny.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Prøv igjen</translation>
    </message>
    <message>
        <source>Make another code</source>
        <translation>Lag en ny kode</translation>
    </message>
</context>
<context>
    <name>Options</name>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nei</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>Vanlig</translation>
    </message>
    <message>
        <source>An ace is 1, a 2 is 2, and so on to 10. Picture cards have no value.</source>
        <translation>Ess er 1, toeren er 2, og så videre til 10. Bildekort har ingen verdi.</translation>
    </message>
    <message>
        <source>Royal</source>
        <translation>Royal</translation>
    </message>
    <message>
        <source>A jack is 11, a queen 12 and a king 13. An ace is 1 or 14, as you like.</source>
        <translation>Knekt er 11, dame 12 og konge 13. Ess er 1 eller 14, som du vil.</translation>
    </message>
    <message>
        <source>Nordic</source>
        <translation>Nordisk</translation>
    </message>
    <message>
        <source>High or low</source>
        <translation>Høyt eller lavt</translation>
    </message>
    <message>
        <source>They stay</source>
        <translation>Blir liggende</translation>
    </message>
    <message>
        <source>An ace or a casino that is dealt to the table stays there.</source>
        <translation>Ess, storekasino og lillekasino som deles ut på bordet, blir liggende.</translation>
    </message>
    <message>
        <source>They are replaced</source>
        <translation>Byttes ut</translation>
    </message>
    <message>
        <source>An ace or a casino that is dealt to the table is swapped for a new card.</source>
        <translation>Ess, storekasino og lillekasino som deles ut på bordet, byttes med nye kort.</translation>
    </message>
    <message>
        <source>What the cards count</source>
        <translation>Hva kortene teller</translation>
    </message>
    <message>
        <source>Draw after every turn</source>
        <translation>Trekk kort etter hver tur</translation>
    </message>
    <message>
        <source>After each turn you draw a new card, as long as the pack lasts.</source>
        <translation>Etter hver tur trekker du et nytt kort, så lenge det er kort i stokken.</translation>
    </message>
    <message>
        <source>Point cards dealt to the table</source>
        <translation>Poengkort som deles ut på bordet</translation>
    </message>
    <message>
        <source>Partners</source>
        <translation>Med makker</translation>
    </message>
    <message>
        <source>Four play, and you share a pile and a score with the player opposite you.</source>
        <translation>Dere er fire, og du deler bunke og poeng med den som sitter rett overfor deg.</translation>
    </message>
    <message>
        <source>Everyone has their own pile and their own score.</source>
        <translation>Alle har sin egen bunke og sine egne poeng.</translation>
    </message>
    <message>
        <source>Any time</source>
        <translation>Når som helst</translation>
    </message>
    <message>
        <source>You may lay down a card even if it could take something.</source>
        <translation>Du kan legge ut et kort selv om det kunne ha tatt noe.</translation>
    </message>
    <message>
        <source>If it cannot take</source>
        <translation>Hvis det ikke kan ta</translation>
    </message>
    <message>
        <source>You may not lay down a card that could take something.</source>
        <translation>Du kan ikke legge ut et kort som kan ta noe.</translation>
    </message>
    <message>
        <source>As a last resort</source>
        <translation>Som siste utvei</translation>
    </message>
    <message>
        <source>You may lay down a card only when your hand has no other move.</source>
        <translation>Du kan bare legge ut når du ikke kan gjøre noe annet.</translation>
    </message>
    <message>
        <source>One</source>
        <translation>Ett</translation>
    </message>
    <message>
        <source>A jack, queen or king takes just one card like itself.</source>
        <translation>En knekt, dame eller konge tar bare ett likt kort.</translation>
    </message>
    <message>
        <source>Any number</source>
        <translation>Så mange du vil</translation>
    </message>
    <message>
        <source>A jack, queen or king takes as many cards like itself as you wish.</source>
        <translation>En knekt, dame eller konge tar så mange like kort du vil.</translation>
    </message>
    <message>
        <source>One or three</source>
        <translation>Ett eller tre</translation>
    </message>
    <message>
        <source>A jack, queen or king takes one card like itself, or three, but never two.</source>
        <translation>En knekt, dame eller konge tar ett eller tre like kort, men aldri to.</translation>
    </message>
    <message>
        <source>You may leave it</source>
        <translation>Kan bli liggende</translation>
    </message>
    <message>
        <source>Your 7 may leave a 7 lying on the table.</source>
        <translation>Sjueren din kan la en sjuer bli liggende på bordet.</translation>
    </message>
    <message>
        <source>You must take it</source>
        <translation>Må tas inn</translation>
    </message>
    <message>
        <source>You may not lay a card down beside its match, and a 7 that takes must take every loose 7. You may still build with it.</source>
        <translation>Du kan ikke legge ut et kort når et likt ligger på bordet, og en sjuer som tar inn, må ta alle løse sjuere. Du kan fortsatt bygge med kortet.</translation>
    </message>
    <message>
        <source>An ordinary 5</source>
        <translation>En vanlig femmer</translation>
    </message>
    <message>
        <source>The five of spades takes like any other 5.</source>
        <translation>Spar fem tar inn som alle andre femmere.</translation>
    </message>
    <message>
        <source>It clears the table</source>
        <translation>Rydder bordet</translation>
    </message>
    <message>
        <source>The five of spades may take everything on the table, builds too.</source>
        <translation>Spar fem kan ta alt på bordet, også bygg.</translation>
    </message>
    <message>
        <source>Laying down a card</source>
        <translation>Når du kan legge ut</translation>
    </message>
    <message>
        <source>Three equal pictures dealt to the table</source>
        <translation>Tre like bildekort på bordet</translation>
    </message>
    <message>
        <source>How many a picture card takes</source>
        <translation>Hvor mange kort et bildekort tar</translation>
    </message>
    <message>
        <source>A matching card</source>
        <translation>Et likt kort</translation>
    </message>
    <message>
        <source>The five of spades</source>
        <translation>Spar fem</translation>
    </message>
    <message>
        <source>A sweep on the first turn counts</source>
        <translation>Tabbe i første tur teller</translation>
    </message>
    <message>
        <source>Stealing a top card for a sum</source>
        <translation>Stjele et toppkort til en sum</translation>
    </message>
    <message>
        <source>How much you must take</source>
        <translation>Hvor mye du må ta inn</translation>
    </message>
    <message>
        <source>What ends on top of your pile</source>
        <translation>Hva som havner øverst i bunken din</translation>
    </message>
    <message>
        <source>Calling shiya</source>
        <translation>Rope shiya</translation>
    </message>
    <message>
        <source>Taking your partner’s build</source>
        <translation>Ta inn makkerens bygg</translation>
    </message>
    <message>
        <source>Starting a build for your partner</source>
        <translation>Starte et bygg for makkeren</translation>
    </message>
    <message>
        <source>How spades score</source>
        <translation>Hvordan spar gir poeng</translation>
    </message>
    <message>
        <source>When cards and spades score</source>
        <translation>Når kort og spar gir poeng</translation>
    </message>
    <message>
        <source>No point card, no points</source>
        <translation>Ingen poengkort, ingen poeng</translation>
    </message>
    <message>
        <source>Deal again</source>
        <translation>Del ut på nytt</translation>
    </message>
    <message>
        <source>Not beside its match</source>
        <translation>Ikke ved et likt kort</translation>
    </message>
    <message>
        <source>Only a picture must</source>
        <translation>Bare bildekort må</translation>
    </message>
    <message>
        <source>When you take</source>
        <translation>Når du tar inn</translation>
    </message>
    <message>
        <source>When you take or build</source>
        <translation>Når du tar inn eller bygger</translation>
    </message>
    <message>
        <source>In the last deal</source>
        <translation>I siste utdeling</translation>
    </message>
    <message>
        <source>In the last deal, for two</source>
        <translation>I siste utdeling, for to</translation>
    </message>
    <message>
        <source>The exact points</source>
        <translation>Nøyaktig poengsum</translation>
    </message>
    <message>
        <source>With your own build</source>
        <translation>Med eget bygg</translation>
    </message>
    <message>
        <source>Whenever you take</source>
        <translation>Alltid når du tar inn</translation>
    </message>
    <message>
        <source>What you like</source>
        <translation>Det du vil</translation>
    </message>
    <message>
        <source>All that you can</source>
        <translation>Alt du kan</translation>
    </message>
    <message>
        <source>The card you played</source>
        <translation>Kortet du spilte</translation>
    </message>
    <message>
        <source>The lowest card</source>
        <translation>Det laveste kortet</translation>
    </message>
    <message>
        <source>Five or more</source>
        <translation>Fem eller flere</translation>
    </message>
    <message>
        <source>With two sides</source>
        <translation>Med to sider</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>Alltid</translation>
    </message>
    <message numerus="yes">
        <source>Taking every card on the table is a sweep, and scores %n point(s).</source>
        <translation>
            <numerusform>Tar du alle kortene på bordet, får du en tabbe. Den gir %n poeng.</numerusform>
            <numerusform>Tar du alle kortene på bordet, får du en tabbe. Den gir %n poeng.</numerusform>
        </translation>
    </message>
    <message>
        <source>Whenever all sides have a sweep, each loses one.</source>
        <translation>Når alle har en tabbe, strykes én hos hver.</translation>
    </message>
    <message numerus="yes">
        <source>When all hands are empty, everyone gets %n new card(s).</source>
        <translation>
            <numerusform>Når ingen har kort igjen på hånden, får alle %n nytt kort.</numerusform>
            <numerusform>Når ingen har kort igjen på hånden, får alle %n nye kort.</numerusform>
        </translation>
    </message>
    <message>
        <source>The first cards on the table stay, whatever they are.</source>
        <translation>De første kortene på bordet blir liggende, uansett hva de er.</translation>
    </message>
    <message>
        <source>If three equal picture cards are dealt to the table, the pack is shuffled and dealt again.</source>
        <translation>Kommer det tre like bildekort på bordet, stokkes kortene og deles ut på nytt.</translation>
    </message>
    <message>
        <source>You may not lay down a 7 while a loose 7 or a build of 7 is on the table.</source>
        <translation>Du kan ikke legge ut en sjuer når det ligger en løs sjuer eller et bygg på 7 på bordet.</translation>
    </message>
    <message>
        <source>A single build counts like one card, so loose cards can help to raise it: your 2, a loose 3 and a build of 5 make 10.</source>
        <translation>Et enkelt bygg teller som ett kort, så løse kort kan være med når du bygger høyere: Toeren din, en løs treer og et bygg på 5 blir 10.</translation>
    </message>
    <message>
        <source>You may have several builds on the table at once.</source>
        <translation>Du kan ha flere bygg på bordet samtidig.</translation>
    </message>
    <message>
        <source>One at a time</source>
        <translation>Ett om gangen</translation>
    </message>
    <message>
        <source>You may have only one build on the table at a time.</source>
        <translation>Du kan bare ha ett bygg på bordet om gangen.</translation>
    </message>
    <message>
        <source>Building</source>
        <translation>Bygging</translation>
    </message>
    <message>
        <source>Put a 5 on a 4 and say “nine”. You must keep a 9 to take it with later.</source>
        <translation>Legg en femmer på en firer og si «ni». Du må ha igjen en nier å ta det inn med.</translation>
    </message>
    <message>
        <source>There is no building. You take, or you lay down a card.</source>
        <translation>Det er ikke lov å bygge. Du tar inn eller legger ut.</translation>
    </message>
    <message>
        <source>Raising your own build</source>
        <translation>Bygge høyere på eget bygg</translation>
    </message>
    <message>
        <source>You may raise your own build too.</source>
        <translation>Du kan bygge høyere på ditt eget bygg også.</translation>
    </message>
    <message>
        <source>You may not raise your own build.</source>
        <translation>Du kan ikke bygge høyere på ditt eget bygg.</translation>
    </message>
    <message>
        <source>A build counts in a sum</source>
        <translation>Bygg teller med i en sum</translation>
    </message>
    <message>
        <source>A single build counts like one card: a 9 takes a build of 6 and a 3.</source>
        <translation>Et enkelt bygg teller som ett kort: En nier tar et bygg på 6 og en treer.</translation>
    </message>
    <message>
        <source>A build never counts in a sum: only a 6 takes a build of 6.</source>
        <translation>Et bygg teller aldri med i en sum: Bare en sekser tar et bygg på 6.</translation>
    </message>
    <message>
        <source>Laying down while you have a build</source>
        <translation>Legge ut når du har et bygg</translation>
    </message>
    <message>
        <source>You may lay a card down while a build of yours is on the table, but you must keep a card to take it with.</source>
        <translation>Du kan legge ut selv om du har et bygg på bordet, men du må ha igjen et kort å ta det inn med.</translation>
    </message>
    <message>
        <source>While a build of yours is on the table, you must take or build.</source>
        <translation>Så lenge du har et bygg på bordet, må du ta inn eller bygge.</translation>
    </message>
    <message>
        <source>How many builds you may have</source>
        <translation>Hvor mange bygg du kan ha</translation>
    </message>
    <message>
        <source>Building for your partner</source>
        <translation>Bygge for makkeren</translation>
    </message>
    <message>
        <source>You may add a 9 to your partner’s build of 9 without keeping another 9.</source>
        <translation>Du kan legge en nier på makkerens bygg på 9 uten å ha en nier til.</translation>
    </message>
    <message>
        <source>To add to your partner’s build of 9, you must keep a 9 yourself.</source>
        <translation>For å doble makkerens bygg på 9 må du selv ha igjen en nier.</translation>
    </message>
    <message>
        <source>Clearing the table scores nothing extra.</source>
        <translation>Det gir ikke noe ekstra å tømme bordet.</translation>
    </message>
    <message>
        <source>Yes, but they cancel</source>
        <translation>Ja, men de strykes</translation>
    </message>
    <message>
        <source>Nobody scores</source>
        <translation>Ingen får poeng</translation>
    </message>
    <message>
        <source>Points carry over</source>
        <translation>Poengene overføres</translation>
    </message>
    <message>
        <source>Points are shared</source>
        <translation>Poengene deles</translation>
    </message>
    <message>
        <source>The totals</source>
        <translation>Poengsummen</translation>
    </message>
    <message>
        <source>If the best total is shared, you play another round.</source>
        <translation>Står det likt på topp, spiller dere en runde til.</translation>
    </message>
    <message>
        <source>Most spades</source>
        <translation>Flest spar</translation>
    </message>
    <message>
        <source>If the best total is shared, most spades in the last round decides.</source>
        <translation>Står det likt på topp, vinner den som fikk flest spar i siste runde.</translation>
    </message>
    <message>
        <source>Counting out</source>
        <translation>Telle seg ut</translation>
    </message>
    <message>
        <source>The last round is counted in order: cards, spades, big casino, little casino, aces, the rest. The first to get there wins.</source>
        <translation>Siste runde telles i rekkefølge: kort, spar, storekasino, lillekasino, ess og resten. Den som først når målet, vinner.</translation>
    </message>
    <message>
        <source>Most points</source>
        <translation>Flest poeng</translation>
    </message>
    <message>
        <source>The highest total wins.</source>
        <translation>Den høyeste summen vinner.</translation>
    </message>
    <message>
        <source>Fewest points</source>
        <translation>Færrest poeng</translation>
    </message>
    <message>
        <source>The lowest total wins, so leave the points to the others!</source>
        <translation>Den laveste summen vinner, så la de andre få poengene!</translation>
    </message>
    <message>
        <source>Sweeps score</source>
        <translation>Tabber gir poeng</translation>
    </message>
    <message>
        <source>Late sweeps count</source>
        <translation>Tabber teller helt til slutt</translation>
    </message>
    <message>
        <source>A sweep counts right up to the last card.</source>
        <translation>En tabbe teller helt til siste kort.</translation>
    </message>
    <message>
        <source>A sweep does not count once the pack is used up.</source>
        <translation>En tabbe teller ikke når stokken er tom.</translation>
    </message>
    <message>
        <source>Ties</source>
        <translation>Når det står likt</translation>
    </message>
    <message>
        <source>What decides a close finish</source>
        <translation>Hva som avgjør et jevnt spill</translation>
    </message>
    <message>
        <source>Who wins</source>
        <translation>Hvem som vinner</translation>
    </message>
    <message>
        <source>most cards or most spades</source>
        <translation>flest kort eller flest spar</translation>
    </message>
    <message>
        <source>most cards</source>
        <translation>flest kort</translation>
    </message>
    <message>
        <source>most spades</source>
        <translation>flest spar</translation>
    </message>
    <message>
        <source>So is an extra point card.</source>
        <translation>Det samme gjelder ekstra poengkort.</translation>
    </message>
    <message>
        <source>A jack is 11, a queen 12 and a king 13. From your hand an ace takes as 14, the two of spades as 15 and the ten of diamonds as 16. On the table they are 1, 2 and 10.</source>
        <translation>Knekt er 11, dame 12 og konge 13. På hånden er ess 14, lillekasino (spar to) 15 og storekasino (ruter ti) 16. På bordet er de 1, 2 og 10.</translation>
    </message>
    <message>
        <source>A jack is 11, a queen 12 and a king 13. From your hand an ace takes as 1 or 14, the two of spades as 2 or 15 and the ten of diamonds as 10 or 16, as you like. On the table they are 1, 2 and 10.</source>
        <translation>Knekt er 11, dame 12 og konge 13. På hånden er ess 1 eller 14, lillekasino (spar to) 2 eller 15 og storekasino (ruter ti) 10 eller 16, som du vil. På bordet er de 1, 2 og 10.</translation>
    </message>
    <message>
        <source>You may not lay a jack, queen or king down beside its match. Number cards have no such rule.</source>
        <translation>Du kan ikke legge ut en knekt, dame eller konge når et likt kort ligger på bordet. Det gjelder ikke tallkort.</translation>
    </message>
    <message>
        <source>While you have a build, you must take or build. Once the whole pack has been dealt, you may lay a card down too.</source>
        <translation>Så lenge du har et bygg, må du ta inn eller bygge. Når hele stokken er delt ut, kan du også legge ut.</translation>
    </message>
    <message>
        <source>While you have a build, you must take or build. When two play, you may lay a card down too, once the whole pack has been dealt.</source>
        <translation>Så lenge du har et bygg, må du ta inn eller bygge. Når to spiller, kan du også legge ut når hele stokken er delt ut.</translation>
    </message>
    <message>
        <source>A sweep counts from the very first card.</source>
        <translation>En tabbe teller helt fra første kort.</translation>
    </message>
    <message>
        <source>A sweep with the first card of a round does not count.</source>
        <translation>En tabbe med det første kortet i runden teller ikke.</translation>
    </message>
    <message>
        <source>In a tie for {races}, nobody gets those points.</source>
        <translation>Står det likt om {races}, får ingen de poengene.</translation>
    </message>
    <message>
        <source>In a tie for {races}, those points wait for the next winner.</source>
        <translation>Står det likt om {races}, går poengene til den som vinner dem neste gang.</translation>
    </message>
    <message>
        <source>In a tie for {races}, those points are shared equally, and any point left over is lost.</source>
        <translation>Står det likt om {races}, deles poengene likt. Poeng som blir til overs, faller bort.</translation>
    </message>
    <message>
        <source>If you begin a round 3 points short, only most cards counts for you; 2 short, only big casino; 1 short, only most spades. Get it, and you win.</source>
        <translation>Mangler du 3 poeng når runden begynner, teller bare flest kort for deg. Mangler du 2, teller bare storekasino, og mangler du 1, bare flest spar. Får du det, vinner du.</translation>
    </message>
    <message>
        <source>When you take, a top card may be part of a sum only if you take your own side’s build. Otherwise it must match the card that you play.</source>
        <translation>Når du tar inn, kan et toppkort bare være med i en sum hvis du tar din egen sides bygg. Ellers må det være likt kortet du spiller.</translation>
    </message>
    <message>
        <source>Whenever you take, a top card may be part of a sum.</source>
        <translation>Når du tar inn, kan et toppkort alltid være med i en sum.</translation>
    </message>
    <message>
        <source>You may leave cards on the table that your card could take.</source>
        <translation>Du kan la kort bli liggende selv om kortet ditt kunne tatt dem.</translation>
    </message>
    <message>
        <source>A 7 that takes must leave no 7, no sum of 7 and no build of 7.</source>
        <translation>En sjuer som tar inn, må ta alle sjuere, summer på 7 og bygg på 7.</translation>
    </message>
    <message>
        <source>The card that you take with goes on top of your pile.</source>
        <translation>Kortet du tar inn med, legges øverst i bunken din.</translation>
    </message>
    <message>
        <source>The lowest of the cards that you take goes on top.</source>
        <translation>Det laveste av kortene du tar inn, legges øverst.</translation>
    </message>
    <message>
        <source>When your partner takes with a 9 and you hold a 9, you may call shiya. The cards then stay on the table as your build.</source>
        <translation>Når makkeren tar inn med en nier og du har en nier, kan du rope shiya. Da blir kortene liggende på bordet som ditt bygg.</translation>
    </message>
    <message>
        <source>Nobody calls shiya: what is taken goes to the pile.</source>
        <translation>Ingen roper shiya: Det som tas inn, går i bunken.</translation>
    </message>
    <message>
        <source>You may take a build that is your partner’s.</source>
        <translation>Du kan ta inn et bygg som er makkerens.</translation>
    </message>
    <message>
        <source>You may not take a build that is your partner’s.</source>
        <translation>Du kan ikke ta inn et bygg som er makkerens.</translation>
    </message>
    <message>
        <source>If your partner has lost a build of 9, and so holds a 9, you may build 9 for them.</source>
        <translation>Har makkeren mistet et bygg på 9, og altså har en nier, kan du bygge 9 for makkeren.</translation>
    </message>
    <message>
        <source>You may start a build only for yourself.</source>
        <translation>Du kan bare begynne på et bygg til deg selv.</translation>
    </message>
    <message>
        <source>The side with the most spades scores for them.</source>
        <translation>Siden med flest spar får poeng for dem.</translation>
    </message>
    <message>
        <source>Each side with five spades or more scores 1 point.</source>
        <translation>Hver side med fem spar eller flere får 1 poeng.</translation>
    </message>
    <message>
        <source>When three or four play without partners, cards and spades score nothing.</source>
        <translation>Når tre eller fire spiller uten makker, gir kort og spar ingen poeng.</translation>
    </message>
    <message>
        <source>Cards and spades score however many play.</source>
        <translation>Kort og spar gir poeng uansett hvor mange som spiller.</translation>
    </message>
    <message>
        <source>Of two sides, one that takes no point card scores 0, and the other gets all the points.</source>
        <translation>Er det to sider og den ene ikke får noe poengkort, får den 0, og den andre får alle poengene.</translation>
    </message>
    <message>
        <source>A side with no point card still scores for cards and spades.</source>
        <translation>En side uten poengkort får likevel poeng for kort og spar.</translation>
    </message>
    <message>
        <source>Four play. You have your own pile, and share a score with the player opposite you.</source>
        <translation>Dere er fire. Du har din egen bunke, og deler poeng med den som sitter rett overfor deg.</translation>
    </message>
    <message>
        <source>Play one of your four cards, and you have four again.</source>
        <translation>Spill ett av de fire kortene dine, så får du fire igjen.</translation>
    </message>
    <message>
        <source>You hold four cards, then three, two and one.</source>
        <translation>Du har fire kort, så tre, to og ett.</translation>
    </message>
    <message>
        <source>You take two aces and your partner one: that is three for you both.</source>
        <translation>Du tar to ess og makkeren ett: Da har dere tre sammen.</translation>
    </message>
    <message>
        <source>Clear the table in the last deal, and you get only the cards.</source>
        <translation>Tømmer du bordet i siste utdeling, får du bare kortene.</translation>
    </message>
    <message>
        <source>In a game to 21, 22 against 22 plays on.</source>
        <translation>I et spill til 21 spiller dere videre på 22 mot 22.</translation>
    </message>
    <message>
        <source>At 22 against 22, seven spades beat six.</source>
        <translation>På 22 mot 22 vinner sju spar over seks.</translation>
    </message>
    <message>
        <source>In a game to 21 with both on 20, most cards wins it.</source>
        <translation>Har begge 20 i et spill til 21, vinner den med flest kort.</translation>
    </message>
    <message>
        <source>In a game to 21, 23 beats 15.</source>
        <translation>I et spill til 21 vinner 23 over 15.</translation>
    </message>
    <message>
        <source>In a game to 21, 15 beats 23.</source>
        <translation>I et spill til 21 vinner 15 over 23.</translation>
    </message>
    <message>
        <source>Points to end the game</source>
        <translation>Poeng det spilles til</translation>
    </message>
    <message>
        <source>Cards in a hand</source>
        <translation>Kort på hånden</translation>
    </message>
    <message>
        <source>Points for a sweep</source>
        <translation>Poeng for en tabbe</translation>
    </message>
    <message>
        <source>Sweeps stop at this score</source>
        <translation>Poenggrense for tabber</translation>
    </message>
    <message>
        <source>Each ace</source>
        <translation>Hvert ess</translation>
    </message>
    <message numerus="yes">
        <source>The game ends after a round in which someone reaches %n point(s).</source>
        <translation>
            <numerusform>Spillet er slutt etter runden der noen når %n poeng.</numerusform>
            <numerusform>Spillet er slutt etter runden der noen når %n poeng.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Everyone is dealt %n card(s) at a time.</source>
        <translation>
            <numerusform>Alle får %n kort om gangen.</numerusform>
            <numerusform>Alle får %n kort om gangen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A sweep scores %n point(s).</source>
        <translation>
            <numerusform>En tabbe gir %n poeng.</numerusform>
            <numerusform>En tabbe gir %n poeng.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No sweep counts in a round that anyone began with %n point(s) or more.</source>
        <translation>
            <numerusform>Ingen tabber teller i en runde der noen begynte med %n poeng eller mer.</numerusform>
            <numerusform>Ingen tabber teller i en runde der noen begynte med %n poeng eller mer.</numerusform>
        </translation>
    </message>
    <message>
        <source>With 0, sweeps count whatever the score is.</source>
        <translation>Med 0 teller tabbene uansett stilling.</translation>
    </message>
    <message>
        <source>Clear the table in the last deal, and the sweep scores.</source>
        <translation>Tømmer du bordet i siste utdeling, gir tabben poeng.</translation>
    </message>
    <message>
        <source>With {half} cards each, the points for most cards are lost.</source>
        <translation>Med {half} kort hver faller poengene for flest kort bort.</translation>
    </message>
    <message>
        <source>With {half} cards each, most cards is worth double next round.</source>
        <translation>Med {half} kort hver teller flest kort dobbelt i neste runde.</translation>
    </message>
    <message>
        <source>With {half} cards each, 2 or 3 points for most cards give you 1 each.</source>
        <translation>Med {half} kort hver blir 2 eller 3 poeng for flest kort til 1 på hver.</translation>
    </message>
    <message>
        <source>There are no extra point cards.</source>
        <translation>Det er ingen ekstra poengkort.</translation>
    </message>
    <message numerus="yes">
        <source>{item}: %n point(s).</source>
        <translation>
            <numerusform>{item}: %n poeng.</numerusform>
            <numerusform>{item}: %n poeng.</numerusform>
        </translation>
    </message>
    <message>
        <source>Sweeps count whatever the score is.</source>
        <translation>Tabbene teller uansett stilling.</translation>
    </message>
</context>
<context>
    <name>Otter</name>
    <message>
        <source>Hello there. No hurry, eh?</source>
        <translation>Hei på deg. Vi har god tid.</translation>
    </message>
    <message>
        <source>Come on in, the water&apos;s fine.</source>
        <translation>Hopp uti, vannet er deilig.</translation>
    </message>
    <message>
        <source>Ah, cards and good company.</source>
        <translation>Ah, kort og godt selskap.</translation>
    </message>
    <message>
        <source>Don&apos;t mind if I do.</source>
        <translation>Ja takk, gjerne det.</translation>
    </message>
    <message>
        <source>Look what floated my way.</source>
        <translation>Se hva som kom rekende.</translation>
    </message>
    <message>
        <source>There it goes, downstream.</source>
        <translation>Der fløt det av gårde.</translation>
    </message>
    <message>
        <source>Ah well. Easy come, easy go.</source>
        <translation>Ja ja. Det er flere fisk i elva.</translation>
    </message>
    <message>
        <source>A sweep! The whole shoal.</source>
        <translation>Tabbe! Hele stimen på én gang.</translation>
    </message>
    <message>
        <source>Washed the table clean.</source>
        <translation>Der skylte jeg bordet rent.</translation>
    </message>
    <message>
        <source>Well, there goes the tide.</source>
        <translation>Jaså, der ble det fjære sjø.</translation>
    </message>
    <message>
        <source>Smooth sweep, my friend.</source>
        <translation>Pent ryddet, min venn.</translation>
    </message>
    <message>
        <source>Big casino. Catch of the day!</source>
        <translation>Storekasino. Dagens fangst!</translation>
    </message>
    <message>
        <source>Now that&apos;s a big fish.</source>
        <translation>Det var litt av en storfisk.</translation>
    </message>
    <message>
        <source>The big one got away.</source>
        <translation>Den store slapp unna.</translation>
    </message>
    <message>
        <source>Big casino! Nicely fished.</source>
        <translation>Storekasino! Godt fisket.</translation>
    </message>
    <message>
        <source>The mummy. A fine catch.</source>
        <translation>Mummy. En fin fangst.</translation>
    </message>
    <message>
        <source>Just skimming off the top.</source>
        <translation>Jeg skummer bare fløten.</translation>
    </message>
    <message>
        <source>Fished right off my pile.</source>
        <translation>Fisket rett fra bunken min.</translation>
    </message>
    <message>
        <source>Shiya. Let it float a while.</source>
        <translation>Shiya. La det flyte litt.</translation>
    </message>
    <message>
        <source>Xeri. The whole shoal.</source>
        <translation>Xeri. Hele stimen.</translation>
    </message>
    <message>
        <source>Lovely catch, partner.</source>
        <translation>Fin fangst, makker.</translation>
    </message>
    <message>
        <source>I&apos;d throw that one back.</source>
        <translation>Den ville jeg helst kastet uti.</translation>
    </message>
    <message>
        <source>Oof. Points in my net.</source>
        <translation>Uff. Poeng i garnet.</translation>
    </message>
    <message>
        <source>A close one. Even I&apos;m awake.</source>
        <translation>Jevnt, dette. Selv jeg er våken.</translation>
    </message>
    <message>
        <source>Hardly a ripple in it.</source>
        <translation>Det er jevnt som blikkstille vann.</translation>
    </message>
    <message>
        <source>The current was kind. Thanks for the game.</source>
        <translation>Det gikk medstrøms i dag. Takk for spillet.</translation>
    </message>
    <message>
        <source>That went swimmingly. Another, if you like?</source>
        <translation>Det fløt jo fint. Skal vi ta ett til?</translation>
    </message>
    <message>
        <source>Only a splash in it. Good game, that.</source>
        <translation>Det var bare et plask om å gjøre. Godt spill.</translation>
    </message>
    <message>
        <source>Well played. I enjoyed the swim all the same.</source>
        <translation>Godt spilt. Det var en fin svømmetur likevel.</translation>
    </message>
    <message>
        <source>Win or lose, it&apos;s the company I come for.</source>
        <translation>Seier eller tap, jeg kommer for selskapets skyld.</translation>
    </message>
    <message>
        <source>Slipped right through my paws. Nicely done.</source>
        <translation>Den glapp rett ut av labbene. Pent gjort.</translation>
    </message>
    <message>
        <source>A pleasant little dip. Thanks.</source>
        <translation>En deilig liten dukkert. Takk for den.</translation>
    </message>
</context>
<context>
    <name>Owl</name>
    <message>
        <source>Welcome. Take your time.</source>
        <translation>Velkommen. Ta den tiden du vil.</translation>
    </message>
    <message>
        <source>Hoo. Let us see what we learn.</source>
        <translation>Hu-hu. La oss se hva vi lærer.</translation>
    </message>
    <message>
        <source>A fine hour for cards.</source>
        <translation>En god stund for kortspill.</translation>
    </message>
    <message>
        <source>A build is only a promise.</source>
        <translation>Et bygg er bare et løfte.</translation>
    </message>
    <message>
        <source>I shall look after that build.</source>
        <translation>Det bygget skal jeg ta vare på.</translation>
    </message>
    <message>
        <source>My build. Well observed.</source>
        <translation>Mitt bygg. Godt observert.</translation>
    </message>
    <message>
        <source>Hm. Even owls miscalculate.</source>
        <translation>Hm. Selv ugler kan regne feil.</translation>
    </message>
    <message>
        <source>A sweep, on silent wings.</source>
        <translation>Tømt bord, på lydløse vinger.</translation>
    </message>
    <message>
        <source>A clear table, a clear mind.</source>
        <translation>Ryddig bord, ryddig sinn.</translation>
    </message>
    <message>
        <source>A textbook sweep.</source>
        <translation>Tømt bord, etter læreboka.</translation>
    </message>
    <message>
        <source>The whole table. Full marks.</source>
        <translation>Hele bordet. Toppkarakter.</translation>
    </message>
    <message>
        <source>Big casino. Patience pays.</source>
        <translation>Storekasino. Tålmod lønner seg.</translation>
    </message>
    <message>
        <source>The ten of diamonds. Hoo!</source>
        <translation>Ruter ti. Hu-hu!</translation>
    </message>
    <message>
        <source>Big casino. Duly noted.</source>
        <translation>Storekasino. Det er notert.</translation>
    </message>
    <message>
        <source>A valuable card. Keep it well.</source>
        <translation>Et verdifullt kort. Pass på det.</translation>
    </message>
    <message>
        <source>The mummy. Now to keep it.</source>
        <translation>Mummy. Nå må den voktes.</translation>
    </message>
    <message>
        <source>A top card is only on loan.</source>
        <translation>Et toppkort er bare til låns.</translation>
    </message>
    <message>
        <source>Hm. I left that unguarded.</source>
        <translation>Hm. Det lot jeg stå ubevoktet.</translation>
    </message>
    <message>
        <source>Shiya. Let it grow a little.</source>
        <translation>Shiya. La det vokse litt.</translation>
    </message>
    <message>
        <source>Xeri, on silent wings.</source>
        <translation>Xeri, på lydløse vinger.</translation>
    </message>
    <message>
        <source>Wisely done, colleague.</source>
        <translation>Klokt gjort, kollega.</translation>
    </message>
    <message>
        <source>Points. A lesson in humility.</source>
        <translation>Poeng. En lekse i ydmykhet.</translation>
    </message>
    <message>
        <source>Hm. That will cost me.</source>
        <translation>Hm. Det vil koste meg.</translation>
    </message>
    <message>
        <source>Finely balanced. Think well.</source>
        <translation>Det står og vipper. Tenk godt.</translation>
    </message>
    <message>
        <source>A feather could tip this game.</source>
        <translation>En fjær kan avgjøre dette.</translation>
    </message>
    <message>
        <source>Thank you. Every game teaches me something.</source>
        <translation>Takk. Hvert spill lærer meg noe.</translation>
    </message>
    <message>
        <source>I have had many long nights to practise.</source>
        <translation>Jeg har hatt mange lange netter å øve på.</translation>
    </message>
    <message>
        <source>By a feather. That ruffled me, I admit.</source>
        <translation>Bare en fjær skilte. Jeg ble rent bustete.</translation>
    </message>
    <message>
        <source>Well earned. This time I am the pupil.</source>
        <translation>Vel fortjent. Denne gangen er det jeg som er eleven.</translation>
    </message>
    <message>
        <source>Hoo! I shall think about that game for a while.</source>
        <translation>Hu-hu! Det spillet skal jeg tenke på en stund.</translation>
    </message>
    <message>
        <source>A narrow margin, and a worthy winner.</source>
        <translation>Knapp margin, og en verdig vinner.</translation>
    </message>
    <message>
        <source>An instructive round. Thank you.</source>
        <translation>En lærerik runde. Takk skal du ha.</translation>
    </message>
</context>
<context>
    <name>PartnerNote</name>
    <message>
        <source>Your partner</source>
        <translation>Makkeren din</translation>
    </message>
</context>
<context>
    <name>PeoplePage</name>
    <message>
        <source>People</source>
        <translation>Personer</translation>
    </message>
    <message>
        <source>Everyone has their own games, progress and settings.</source>
        <translation>Alle har sine egne spill, sin egen fremgang og sine egne innstillinger.</translation>
    </message>
    <message>
        <source>Removed, with their results kept</source>
        <translation>Fjernet, men resultatene er tatt vare på</translation>
    </message>
    <message>
        <source>Bring back</source>
        <translation>Hent tilbake</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>Spiller nå</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Velg</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Endre&#xa0;…</translation>
    </message>
    <message>
        <source>Add your name…</source>
        <translation>Legg til navnet ditt&#xa0;…</translation>
    </message>
    <message>
        <source>Add someone…</source>
        <translation>Legg til noen&#xa0;…</translation>
    </message>
    <message>
        <source>There is room for everyone in the house.</source>
        <translation>Her er det plass til alle i huset.</translation>
    </message>
    <message>
        <source>Someone else here is now called “{name}”. Bring this one back as “{new}”?</source>
        <translation>En annen her heter nå «{name}». Vil du hente denne tilbake som «{new}»?</translation>
    </message>
</context>
<context>
    <name>PersonPage</name>
    <message>
        <source>Someone new</source>
        <translation>Ny person</translation>
    </message>
    <message>
        <source>Name and portrait</source>
        <translation>Navn og portrett</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Ferdig</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Legg til</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Fjern&#xa0;…</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Navn</translation>
    </message>
    <message>
        <source>Portrait</source>
        <translation>Portrett</translation>
    </message>
    <message>
        <source>Help, language and pace…</source>
        <translation>Hjelp, språk og tempo&#xa0;…</translation>
    </message>
    <message>
        <source>Type a name first.</source>
        <translation>Skriv et navn først.</translation>
    </message>
    <message>
        <source>Someone here already has that name.</source>
        <translation>Noen her har allerede det navnet.</translation>
    </message>
    <message>
        <source>“{name}” has played here before. Is this the same person, or someone new?</source>
        <translation>«{name}» har spilt her før. Er dette samme person, eller en ny?</translation>
    </message>
    <message>
        <source>The same person?</source>
        <translation>Samme person?</translation>
    </message>
    <message>
        <source>Bring back</source>
        <translation>Hent tilbake</translation>
    </message>
    <message>
        <source>Remove “{name}” from the house? Their results are kept, and they can be brought back.</source>
        <translation>Vil du fjerne «{name}»? Resultatene blir tatt vare på, og personen kan hentes tilbake.</translation>
    </message>
    <message>
        <source>Remove a person</source>
        <translation>Fjern en person</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Fjern</translation>
    </message>
</context>
<context>
    <name>Phone</name>
    <message>
        <source>Casino</source>
        <translation>Kasino</translation>
    </message>
    <message>
        <source>There is a seat for you at the table.</source>
        <translation>Det er plass til deg ved bordet.</translation>
    </message>
    <message>
        <source>Knock, and someone at the computer can let you in.</source>
        <translation>Bank på, så kan noen ved datamaskinen slippe deg inn.</translation>
    </message>
    <message>
        <source>Every seat is taken. If one is yours, tap your name. If not, ask the host for a seat.</source>
        <translation>Alle plassene er tatt. Er en av dem din, trykker du på navnet ditt. Ellers kan du be verten om en plass.</translation>
    </message>
    <message>
        <source>Every seat is taken. Ask the host for a seat.</source>
        <translation>Alle plassene er tatt. Be verten om en plass.</translation>
    </message>
    <message>
        <source>Every seat is taken. If one is yours, knock with the name that you had.</source>
        <translation>Alle plassene er tatt. Er en av dem din, banker du på med navnet du hadde.</translation>
    </message>
    <message>
        <source>Every seat is taken. If one is yours, open the link in the browser that you played in. If not, this page will show when a seat is free.</source>
        <translation>Alle plassene er tatt. Er en av dem din, åpner du lenken i nettleseren du spilte i. Ellers viser denne siden når en plass blir ledig.</translation>
    </message>
    <message>
        <source>This link does not open the table.</source>
        <translation>Denne lenken åpner ikke bordet.</translation>
    </message>
    <message>
        <source>The seat that you had is gone.</source>
        <translation>Plassen du hadde, er borte.</translation>
    </message>
    <message>
        <source>Ask for your seat back</source>
        <translation>Be om å få plassen tilbake</translation>
    </message>
    <message>
        <source>I am {name}</source>
        <translation>Jeg er {name}</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Navnet ditt</translation>
    </message>
    <message>
        <source>Your portrait</source>
        <translation>Portrettet ditt</translation>
    </message>
    <message>
        <source>{name}, taken</source>
        <translation>{name}, opptatt</translation>
    </message>
    <message>
        <source>Someone else has your portrait. Choose another.</source>
        <translation>Noen andre har portrettet ditt. Velg et annet.</translation>
    </message>
    <message>
        <source>Your portrait is taken. Choose another in the Menu.</source>
        <translation>Portrettet ditt er opptatt. Velg et annet i menyen.</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Språk</translation>
    </message>
    <message>
        <source>Join the game</source>
        <translation>Bli med</translation>
    </message>
    <message>
        <source>Knock</source>
        <translation>Bank på</translation>
    </message>
    <message>
        <source>Looking for the table…</source>
        <translation>Leter etter bordet&#xa0;…</translation>
    </message>
    <message>
        <source>You have a seat in another tab.</source>
        <translation>Du har en plass i en annen fane.</translation>
    </message>
    <message>
        <source>Does the screen lock while you wait? Choose a longer Auto-Lock in Settings.</source>
        <translation>Låses skjermen mens du venter? Velg lengre Autolås i Innstillinger.</translation>
    </message>
    <message>
        <source>Does the screen lock while you wait? Choose a longer screen timeout in Settings.</source>
        <translation>Låses skjermen mens du venter? Velg lengre tidsavbrudd for skjermen i Innstillinger.</translation>
    </message>
    <message>
        <source>Leave the table…</source>
        <translation>Forlat bordet&#xa0;…</translation>
    </message>
    <message>
        <source>Leave the table?</source>
        <translation>Forlate bordet?</translation>
    </message>
    <message>
        <source>Your seat becomes free for someone else.</source>
        <translation>Plassen din blir ledig for andre.</translation>
    </message>
    <message>
        <source>Someone else can then take your seat and your cards. For a break, just put the phone down.</source>
        <translation>Da kan andre ta over plassen og kortene dine. Vil du ha en pause, er det bare å legge fra deg telefonen.</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Forlat</translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>Bli</translation>
    </message>
    <message>
        <source>You have knocked</source>
        <translation>Du har banket på</translation>
    </message>
    <message>
        <source>Ask someone at the computer to let you in.</source>
        <translation>Be noen ved datamaskinen om å slippe deg inn.</translation>
    </message>
    <message>
        <source>Ask the host to give you your seat back.</source>
        <translation>Be verten gi deg plassen tilbake.</translation>
    </message>
    <message>
        <source>The table is closed</source>
        <translation>Bordet er stengt</translation>
    </message>
    <message>
        <source>Ask the host to open it again.</source>
        <translation>Be verten åpne det igjen.</translation>
    </message>
    <message>
        <source>The cards are dealt when everyone is here.</source>
        <translation>Kortene deles ut når alle er her.</translation>
    </message>
    <message>
        <source>The table must be open, and this phone on the same Wi-Fi as the computer.</source>
        <translation>Bordet må være åpent, og telefonen må være på samme wifi som datamaskinen.</translation>
    </message>
    <message>
        <source>The table must be open, and this phone on the internet.</source>
        <translation>Bordet må være åpent, og telefonen må være på internett.</translation>
    </message>
    <message>
        <source>Something is in the way</source>
        <translation>Noe står i veien</translation>
    </message>
    <message>
        <source>The page has loaded, but it cannot reach the game.</source>
        <translation>Siden er lastet, men den når ikke fram til spillet.</translation>
    </message>
    <message>
        <source>Open Settings, tap your name and iCloud, and turn Private Relay off. Or try another browser.</source>
        <translation>Åpne Innstillinger, trykk på navnet ditt og iCloud, og slå av Privat trafikk (Private Relay). Eller prøv en annen nettleser.</translation>
    </message>
    <message>
        <source>Open Settings, find your browser under Apps, and allow it Nearby devices. Or try another browser.</source>
        <translation>Åpne Innstillinger, finn nettleseren under Apper, og gi den tilgang til Enheter i nærheten. Eller prøv en annen nettleser.</translation>
    </message>
    <message>
        <source>Turn off any VPN, or try another browser.</source>
        <translation>Slå av VPN hvis du har det, eller prøv en annen nettleser.</translation>
    </message>
    <message>
        <source>Try another network or browser. If that fails, tell the host: their web address must let WebSockets through.</source>
        <translation>Prøv et annet nett eller en annen nettleser. Hjelper ikke det, si fra til verten: nettadressen må slippe WebSocket gjennom.</translation>
    </message>
    <message>
        <source>That may not have reached the table. Try again when contact is back.</source>
        <translation>Det kom kanskje ikke fram. Prøv igjen når kontakten er tilbake.</translation>
    </message>
    <message>
        <source>You are not at the table</source>
        <translation>Du sitter ikke ved bordet</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Prøv igjen</translation>
    </message>
    <message>
        <source>Play here instead</source>
        <translation>Spill her i stedet</translation>
    </message>
    <message>
        <source>You have a seat</source>
        <translation>Du har fått plass</translation>
    </message>
    <message>
        <source>No contact with the table. Trying again…</source>
        <translation>Ingen kontakt med bordet. Prøver igjen&#xa0;…</translation>
    </message>
    <message>
        <source>The table is closed. Your seat is kept until it opens again.</source>
        <translation>Bordet er stengt. Plassen din holdes av til det åpner igjen.</translation>
    </message>
    <message>
        <source>Ask the host for the link, and open all of it, with the part after #.</source>
        <translation>Be verten om lenken, og åpne hele, også det som står etter #.</translation>
    </message>
    <message>
        <source>If one is yours, try again with the name that you had. If not, ask the host for a seat.</source>
        <translation>Er en av dem din, prøver du igjen med navnet du hadde. Ellers kan du be verten om en plass.</translation>
    </message>
    <message>
        <source>To play again, ask the host for a seat.</source>
        <translation>Vil du spille igjen, kan du be verten om en plass.</translation>
    </message>
    <message>
        <source>You have left the table</source>
        <translation>Du har forlatt bordet</translation>
    </message>
    <message>
        <source>You can close this page.</source>
        <translation>Du kan lukke denne siden.</translation>
    </message>
    <message>
        <source>There was no contact, so the others may be waiting for you. Tell them yourself.</source>
        <translation>Det var ingen kontakt, så de andre venter kanskje på deg. Si fra til dem selv.</translation>
    </message>
    <message>
        <source>Back to the table</source>
        <translation>Tilbake til bordet</translation>
    </message>
    <message>
        <source>A computer is playing for you. Make a move to take over.</source>
        <translation>Maskinen spiller for deg. Gjør et trekk for å ta over.</translation>
    </message>
    <message>
        <source>You are back at the table.</source>
        <translation>Du er tilbake ved bordet.</translation>
    </message>
    <message>
        <source>Your turn!</source>
        <translation>Din tur!</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Spillere</translation>
    </message>
    <message>
        <source>The table</source>
        <translation>Bordet</translation>
    </message>
    <message>
        <source>Your hand</source>
        <translation>Hånden din</translation>
    </message>
    <message>
        <source>Lay down</source>
        <translation>Legg ut</translation>
    </message>
    <message>
        <source>Your move is on its way…</source>
        <translation>Trekket ditt er på vei&#xa0;…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Avbryt</translation>
    </message>
    <message>
        <source>Stop asking</source>
        <translation>Ikke spør mer</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Angre</translation>
    </message>
    <message>
        <source>Allow it</source>
        <translation>Det er greit</translation>
    </message>
    <message>
        <source>Let it stand</source>
        <translation>La det stå</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Hint</translation>
    </message>
    <message>
        <source>Say</source>
        <translation>Si noe</translation>
    </message>
    <message>
        <source>Say something</source>
        <translation>Si noe</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Trekk</translation>
    </message>
    <message>
        <source>Nobody has played yet in this round.</source>
        <translation>Ingen har spilt ennå i denne runden.</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Meny</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Stilling</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Lukk</translation>
    </message>
    <message>
        <source>Ask before I lay down a card that can capture</source>
        <translation>Spør før jeg legger ut et kort som kan ta inn</translation>
    </message>
    <message>
        <source>Large text</source>
        <translation>Stor skrift</translation>
    </message>
    <message>
        <source>Drag a card to the table, or tap it and then tap where it goes.</source>
        <translation>Dra et kort til bordet, eller trykk på det og så der det skal.</translation>
    </message>
    <message>
        <source>To use only certain table cards, tap those first.</source>
        <translation>Vil du bruke bare noen av kortene på bordet, trykker du på dem først.</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Slik spiller du</translation>
    </message>
    <message>
        <source>Asking the table for its rules…</source>
        <translation>Spør bordet om reglene …</translation>
    </message>
    <message>
        <source>Play a card</source>
        <translation>Spill et kort</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Hopp over</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Neste</translation>
    </message>
    <message>
        <source>Got it</source>
        <translation>Skjønner</translation>
    </message>
    <message>
        <source>{number} of {count}</source>
        <translation>{number} av {count}</translation>
    </message>
    <message>
        <source>All the rules are in the Menu, under How to play.</source>
        <translation>Alle reglene står i menyen, under «Slik spiller du».</translation>
    </message>
    <message>
        <source>Partner</source>
        <translation>Makker</translation>
    </message>
    <message>
        <source>Your partner. You share one score.</source>
        <translation>Makkeren din. Dere deler poengene.</translation>
    </message>
    <message>
        <source>On your turn you play one card.</source>
        <translation>Når det er din tur, spiller du ett kort.</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Du</translation>
    </message>
    <message>
        <source>We</source>
        <translation>Vi</translation>
    </message>
    <message>
        <source>They</source>
        <translation>De</translation>
    </message>
    <message>
        <source>Sounds, and a chime on my turn</source>
        <translation>Lyder, og et pling når det er min tur</translation>
    </message>
    <message>
        <source>While you were away</source>
        <translation>Mens du var borte</translation>
    </message>
    <message>
        <source>D</source>
        <translation>G</translation>
    </message>
    <message>
        <source>away</source>
        <translation>borte</translation>
    </message>
    <message>
        <source>Free seat</source>
        <translation>Ledig plass</translation>
    </message>
    <message>
        <source>computer plays</source>
        <translation>maskinen spiller</translation>
    </message>
    <message>
        <source>you</source>
        <translation>deg</translation>
    </message>
    <message>
        <source>your partner</source>
        <translation>makkeren din</translation>
    </message>
    <message>
        <source>dealer</source>
        <translation>giver</translation>
    </message>
    <message>
        <source>to play</source>
        <translation>skal spille</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) in hand</source>
        <translation>
            <numerusform>%n kort på hånden</numerusform>
            <numerusform>%n kort på hånden</numerusform>
        </translation>
    </message>
    <message>
        <source>Waiting for {name}, who is away.</source>
        <translation>Venter på {name}, som er borte.</translation>
    </message>
    <message>
        <source>Waiting for {names}…</source>
        <translation>Venter på {names}&#xa0;…</translation>
    </message>
    <message>
        <source>You have asked to take your move back.</source>
        <translation>Du har bedt om å få angre trekket ditt.</translation>
    </message>
    <message>
        <source>{name} asks to take a move back.</source>
        <translation>{name} ber om å få angre et trekk.</translation>
    </message>
    <message>
        <source>Round {number}</source>
        <translation>Runde {number}</translation>
    </message>
    <message>
        <source>This round</source>
        <translation>Denne runden</translation>
    </message>
    <message>
        <source>Earlier rounds</source>
        <translation>Tidligere runder</translation>
    </message>
    <message>
        <source>This round so far</source>
        <translation>Hittil i runden</translation>
    </message>
    <message>
        <source>In the piles now</source>
        <translation>I bunkene nå</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Sum</translation>
    </message>
    <message>
        <source>Games won</source>
        <translation>Vunne spill</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>Neste runde</translation>
    </message>
    <message>
        <source>Next game</source>
        <translation>Neste spill</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Omkamp</translation>
    </message>
    <message>
        <source>{round}: you lead</source>
        <translation>{round}: Du leder</translation>
    </message>
    <message>
        <source>{round}: {name} in the lead</source>
        <translation>{round}: {name} leder</translation>
    </message>
    <message>
        <source>{name} has left the table.</source>
        <translation>{name} har gått fra bordet.</translation>
    </message>
    <message>
        <source>{name} has gone, so a computer plays.</source>
        <translation>{name} er borte, så maskinen spiller.</translation>
    </message>
    <message>
        <source>{name} is away.</source>
        <translation>{name} er borte.</translation>
    </message>
    <message>
        <source>{name} wants a rematch.</source>
        <translation>{name} vil ha omkamp.</translation>
    </message>
    <message>
        <source>{name} is ready.</source>
        <translation>{name} er klar.</translation>
    </message>
    <message>
        <source>{points}, not yet decided</source>
        <translation>{points}, ikke avgjort</translation>
    </message>
    <message>
        <source>You are the dealer.</source>
        <translation>Du er giver.</translation>
    </message>
    <message>
        <source>{name} is the dealer (D).</source>
        <extracomment>D is the marker on the dealer&apos;s portrait</extracomment>
        <translation>{name} er giver (G).</translation>
    </message>
    <message>
        <source>a xeri</source>
        <translation>xeri</translation>
    </message>
    <message>
        <source>a sweep</source>
        <translation>en tabbe</translation>
    </message>
    <message>
        <source>{name}: +{points} for {causes}.</source>
        <translation>{name}: +{points} for {causes}.</translation>
    </message>
</context>
<context>
    <name>PhraseList</name>
    <message>
        <source>Say something to the others</source>
        <translation>Si noe til de andre</translation>
    </message>
</context>
<context>
    <name>Pile</name>
    <message numerus="yes">
        <source>Pile taken by {name}: %n card(s)</source>
        <translation>
            <numerusform>Bunken som {name} har tatt inn: %n kort</numerusform>
            <numerusform>Bunken som {name} har tatt inn: %n kort</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n sweep(s)</source>
        <translation>
            <numerusform>%n tabbe</numerusform>
            <numerusform>%n tabber</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n taken</source>
        <translation>
            <numerusform>%n tatt</numerusform>
            <numerusform>%n tatt</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PointCardPage</name>
    <message>
        <source>Pick a card that scores</source>
        <translation>Velg et kort som gir poeng</translation>
    </message>
</context>
<context>
    <name>PracticePage</name>
    <message>
        <source>Learn and practise</source>
        <translation>Lær og øv</translation>
    </message>
    <message>
        <source>{done} of {all} passed</source>
        <translation>{done} av {all} klart</translation>
    </message>
    <message>
        <source>First lessons</source>
        <translation>Første leksjoner</translation>
    </message>
    <message>
        <source>How to take, build and score, in five minutes</source>
        <translation>Lær å ta inn, bygge og telle poeng på fem minutter</translation>
    </message>
    <message>
        <source>Learn Khasino</source>
        <translation>Lær Khasino</translation>
    </message>
    <message>
        <source>Stealing top cards, the mummy and shiya</source>
        <translation>Stjel toppkort, ta mummy og rop shiya</translation>
    </message>
    <message>
        <source>Find the one best move in Khasino</source>
        <translation>Finn det beste trekket i Khasino</translation>
    </message>
    <message>
        <source>Play better</source>
        <translation>Spill bedre</translation>
    </message>
    <message>
        <source>What to lay down, safe builds, counting and the last capture</source>
        <translation>Hva du bør legge ut, trygge bygg, korttelling og sisten</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Oppgaver</translation>
    </message>
    <message>
        <source>Learn Khasino, from South Africa</source>
        <translation>Lær Khasino fra Sør-Afrika</translation>
    </message>
    <message>
        <source>Find the one best move, by Classic or Norwegian rules</source>
        <translation>Finn det beste trekket, med klassiske eller norske regler</translation>
    </message>
    <message>
        <source>{done} of {all} solved</source>
        <translation>{done} av {all} løst</translation>
    </message>
    <message>
        <source>Learn from your mistakes</source>
        <translation>Lær av feilene dine</translation>
    </message>
    <message>
        <source>Puzzles made from your own games</source>
        <translation>Oppgaver fra dine egne spill</translation>
    </message>
    <message numerus="yes">
        <source>%n waiting</source>
        <translation>
            <numerusform>%n venter</numerusform>
            <numerusform>%n venter</numerusform>
        </translation>
    </message>
    <message>
        <source>None waiting today</source>
        <translation>Ingen venter i dag</translation>
    </message>
</context>
<context>
    <name>PracticeRoutes</name>
    <message numerus="yes">
        <source>%n mistake(s) to try again</source>
        <translation>
            <numerusform>%n feil å prøve på nytt</numerusform>
            <numerusform>%n feil å prøve på nytt</numerusform>
        </translation>
    </message>
    <message>
        <source>Lessons and puzzles</source>
        <translation>Leksjoner og oppgaver</translation>
    </message>
    <message>
        <source>New to Casino? Start here</source>
        <translation>Ny i kasino? Begynn her</translation>
    </message>
    <message>
        <source>Learn and practise</source>
        <translation>Lær og øv</translation>
    </message>
</context>
<context>
    <name>ProgressPage</name>
    <message>
        <source>My progress</source>
        <translation>Min fremgang</translation>
    </message>
    <message>
        <source>Album</source>
        <translation>Album</translation>
    </message>
    <message>
        <source>Whose progress</source>
        <translation>Hvem sin fremgang</translation>
    </message>
    <message>
        <source>Habits</source>
        <translation>Vaner</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Resultater</translation>
    </message>
    <message numerus="yes">
        <source>%n damaged file(s) set aside, and not counted.</source>
        <translation>
            <numerusform>%n skadet fil er lagt til side og telles ikke med.</numerusform>
            <numerusform>%n skadede filer er lagt til side og telles ikke med.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) from a newer version of Casino left out.</source>
        <translation>
            <numerusform>%n fil fra en nyere versjon av Kasino er utelatt.</numerusform>
            <numerusform>%n filer fra en nyere versjon av Kasino er utelatt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) could not be read.</source>
        <translation>
            <numerusform>%n fil kunne ikke leses.</numerusform>
            <numerusform>%n filer kunne ikke leses.</numerusform>
        </translation>
    </message>
    <message>
        <source>The latest results could not be saved, and are not counted yet.</source>
        <translation>De siste resultatene kunne ikke lagres, og er ikke telt med ennå.</translation>
    </message>
    <message>
        <source>The files are kept in {folder}.</source>
        <translation>Filene ligger i {folder}.</translation>
    </message>
</context>
<context>
    <name>ProgressRoutes</name>
    <message>
        <source>My progress</source>
        <translation>Min fremgang</translation>
    </message>
    <message>
        <source>Rating and results</source>
        <translation>Rating og resultater</translation>
    </message>
</context>
<context>
    <name>Prompts</name>
    <message>
        <source>Put {card} on a lit card, or on the cloth to lay it down.</source>
        <translation>Legg {card} på et kort som lyser, eller på duken for å legge ut.</translation>
    </message>
    <message>
        <source>Put {card} on a lit card.</source>
        <translation>Legg {card} på et kort som lyser.</translation>
    </message>
    <message>
        <source>{card} takes nothing. Put it on the cloth to lay it down.</source>
        <translation>{card} tar ingenting. Legg kortet ut på duken.</translation>
    </message>
    <message>
        <source>{card} cannot be played now. Try another card.</source>
        <translation>{card} kan ikke spilles nå. Prøv et annet kort.</translation>
    </message>
    <message>
        <source>{cards} selected, adding up to {total}. The card you pick from your hand is played at once.</source>
        <translation>Du har valgt {cards}, til sammen {total}. Kortet du velger fra hånden, spilles straks.</translation>
    </message>
    <message>
        <source>{cards} selected. The card you pick from your hand is played at once.</source>
        <translation>Du har valgt {cards}. Kortet du velger fra hånden, spilles straks.</translation>
    </message>
    <message>
        <source>{name} says: {words}</source>
        <translation>{name} sier: {words}</translation>
    </message>
    <message>
        <source>{card} can capture. Lay it down anyway?</source>
        <translation>{card} kan ta inn. Legge ut likevel?</translation>
    </message>
    <message>
        <source>What shall {card} do?</source>
        <translation>Hva vil du gjøre med {card}?</translation>
    </message>
    <message>
        <source>{move}, or…</source>
        <translation>{move}, eller&#xa0;…</translation>
    </message>
    <message>
        <source>can build {value}</source>
        <translation>kan bygges til {value}</translation>
    </message>
    <message>
        <source>can be taken</source>
        <translation>kan tas inn</translation>
    </message>
    <message>
        <source>can be stolen</source>
        <translation>kan stjeles</translation>
    </message>
    <message>
        <source>worth {value}</source>
        <translation>teller {value}</translation>
    </message>
    <message>
        <source>{value}s</source>
        <extracomment>A multiple build&apos;s value on its tag, short for &quot;nines&quot;</extracomment>
        <translation>{value}-ere</translation>
    </message>
    <message>
        <source>{build}, owned by {name}: {cards}</source>
        <translation>{build} som {name} eier: {cards}</translation>
    </message>
    <message>
        <source>Your pile</source>
        <translation>Bunken din</translation>
    </message>
    <message>
        <source>Pile of {name}</source>
        <translation>Bunken til {name}</translation>
    </message>
    <message>
        <source>top card {card}</source>
        <translation>toppkort {card}</translation>
    </message>
    <message>
        <source>Call shiya to keep these cards as your build of {value}.</source>
        <translation>Rop shiya for å beholde disse kortene som ditt bygg på {value}.</translation>
    </message>
    <message>
        <source>Shiya?</source>
        <translation>Shiya?</translation>
    </message>
    <message>
        <source>Round over</source>
        <translation>Runden er slutt</translation>
    </message>
    <message>
        <source>Last deal</source>
        <translation>Siste utdeling</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) left</source>
        <translation>
            <numerusform>%n kort igjen</numerusform>
            <numerusform>%n kort igjen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n deal(s) left</source>
        <translation>
            <numerusform>%n utdeling igjen</numerusform>
            <numerusform>%n utdelinger igjen</numerusform>
        </translation>
    </message>
    <message>
        <source>The last to take gets what is left.</source>
        <translation>Den som tar inn sist, får resten.</translation>
    </message>
    <message>
        <source>{name} captured last, and took what was left.</source>
        <translation>{name} fikk sisten og tok det som lå igjen.</translation>
    </message>
    <message>
        <source>It is a tie, so you play another round.</source>
        <translation>Det står likt, så dere spiller en runde til.</translation>
    </message>
    <message>
        <source>{name} is playing…</source>
        <translation>{name} spiller&#xa0;…</translation>
    </message>
    <message>
        <source>Let me think…</source>
        <translation>La meg tenke&#xa0;…</translation>
    </message>
    <message>
        <source>You won the series!</source>
        <translation>Du vant serien!</translation>
    </message>
    <message>
        <source>You won the game!</source>
        <translation>Du vant spillet!</translation>
    </message>
    <message>
        <source>{name} won the series!</source>
        <translation>{name} vant serien!</translation>
    </message>
    <message>
        <source>{name} won the game!</source>
        <translation>{name} vant spillet!</translation>
    </message>
</context>
<context>
    <name>PublicUrlPage</name>
    <message>
        <source>Far away, on a phone</source>
        <translation>Langt borte, på telefon</translation>
    </message>
    <message>
        <source>They need only a link, if this computer has an HTTPS address on the internet. Install one of these programs, and keep its command running in a terminal while you play.</source>
        <translation>De trenger bare en lenke, hvis denne maskinen har en HTTPS-adresse på internett. Installer ett av disse programmene, og la kommandoen kjøre i en terminal mens dere spiller.</translation>
    </message>
    <message>
        <source>The simplest. Only you need an account.</source>
        <translation>Det enkleste. Bare du trenger en konto.</translation>
    </message>
    <message>
        <source>For a trial. The address changes each time.</source>
        <translation>Til å prøve. Adressen endres hver gang.</translation>
    </message>
    <message>
        <source>If you have a domain, and can open port 443.</source>
        <translation>Hvis du har et domene, og kan åpne port 443.</translation>
    </message>
    <message>
        <source>The address that it gives you</source>
        <translation>Adressen du får</translation>
    </message>
    <message>
        <source>Get an address</source>
        <translation>Skaff en adresse</translation>
    </message>
    <message>
        <source>Show the link</source>
        <translation>Vis lenken</translation>
    </message>
    <message>
        <source>Remove the address</source>
        <translation>Fjern adressen</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopier</translation>
    </message>
</context>
<context>
    <name>PuzzleGridPage</name>
    <message>
        <source>All puzzles</source>
        <translation>Alle oppgaver</translation>
    </message>
    <message>
        <source>Puzzle {number}, {grade}, solved</source>
        <translation>Oppgave {number}, {grade}, løst</translation>
    </message>
    <message>
        <source>Puzzle {number}, {grade}</source>
        <translation>Oppgave {number}, {grade}</translation>
    </message>
</context>
<context>
    <name>PuzzleGuide</name>
    <message>
        <source>Puzzles</source>
        <translation>Oppgaver</translation>
    </message>
    <message>
        <source>Puzzle {number}</source>
        <translation>Oppgave {number}</translation>
    </message>
    <message>
        <source>Norwegian rules</source>
        <translation>Norske regler</translation>
    </message>
    <message>
        <source>Classic rules</source>
        <translation>Klassiske regler</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>Neste oppgave</translation>
    </message>
    <message>
        <source>All puzzles</source>
        <translation>Alle oppgaver</translation>
    </message>
    <message>
        <source>Find the one best move</source>
        <translation>Finn det beste trekket</translation>
    </message>
    <message>
        <source>Not quite. Try again!</source>
        <translation>Ikke helt. Prøv igjen!</translation>
    </message>
    <message>
        <source>The answer</source>
        <translation>Svaret</translation>
    </message>
    <message>
        <source>Yes, that is the move</source>
        <translation>Ja, det er trekket</translation>
    </message>
    <message>
        <source>You have solved every puzzle!</source>
        <translation>Du har løst alle oppgavene!</translation>
    </message>
    <message>
        <source>Solved! Well done!</source>
        <translation>Løst! Godt gjort!</translation>
    </message>
    <message>
        <source>You have seen the answer today. Solve it another day, and it counts.</source>
        <translation>Du har sett svaret i dag. Løser du den en annen dag, teller det.</translation>
    </message>
    <message>
        <source>It is the last deal. {name}&apos;s cards are face up, since anyone who counts cards would know them.</source>
        <translation>Det er siste utdeling. Du ser kortene til {name}. Den som teller kort, vet nemlig hvilke det er.</translation>
    </message>
    <message>
        <source>You captured last.</source>
        <translation>Du tok inn sist.</translation>
    </message>
    <message>
        <source>{name} captured last.</source>
        <translation>{name} tok inn sist.</translation>
    </message>
    <message>
        <source>Whoever captures last gets what is left.</source>
        <translation>Den som tar inn sist, får resten.</translation>
    </message>
    <message numerus="yes">
        <source>You would end %n point(s) worse off than with the best move, counting both scores.</source>
        <translation>
            <numerusform>Du kommer %n poeng dårligere ut enn med det beste trekket, når begges poeng regnes med.</numerusform>
            <numerusform>Du kommer %n poeng dårligere ut enn med det beste trekket, når begges poeng regnes med.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every other move ends at least %n point(s) worse.</source>
        <translation>
            <numerusform>Alle andre trekk ender minst %n poeng dårligere.</numerusform>
            <numerusform>Alle andre trekk ender minst %n poeng dårligere.</numerusform>
        </translation>
    </message>
    <message>
        <source>With best play</source>
        <translation>Med beste spill</translation>
    </message>
</context>
<context>
    <name>Puzzles</name>
    <message>
        <source>Easy</source>
        <translation>Lett</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Middels</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Vanskelig</translation>
    </message>
    <message>
        <source>{solved} of {all} solved</source>
        <translation>{solved} av {all} løst</translation>
    </message>
    <message>
        <source>The puzzles&apos; rules</source>
        <translation>Reglene i oppgavene</translation>
    </message>
</context>
<context>
    <name>QAbstractFileIconProvider</name>
    <message>
        <source>Drive</source>
        <translation>Stasjon</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Mappe</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Fil</translation>
    </message>
</context>
<context>
    <name>QAbstractSpinBox</name>
    <message>
        <source>&amp;Select All</source>
        <translation>&amp;Merk alt</translation>
    </message>
    <message>
        <source>&amp;Step up</source>
        <translation>&amp;Øk</translation>
    </message>
    <message>
        <source>Step &amp;down</source>
        <translation>&amp;Reduser</translation>
    </message>
</context>
<context>
    <name>QDockWidget</name>
    <message>
        <source>Close</source>
        <translation>Lukk</translation>
    </message>
    <message>
        <source>Closes the dock widget</source>
        <translation>Lukker panelet</translation>
    </message>
</context>
<context>
    <name>QFileDialog</name>
    <message>
        <source>&amp;Look in:</source>
        <translation>Se &amp;i:</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Tilbake</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>Gå tilbake</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Frem</translation>
    </message>
    <message>
        <source>Go forward</source>
        <translation>Gå frem</translation>
    </message>
    <message>
        <source>Parent Directory</source>
        <translation>Mappen over</translation>
    </message>
    <message>
        <source>Go to the parent directory</source>
        <translation>Gå til mappen over</translation>
    </message>
    <message>
        <source>Create New Folder</source>
        <translation>Lag ny mappe</translation>
    </message>
    <message>
        <source>Create a New Folder</source>
        <translation>Lag en ny mappe</translation>
    </message>
    <message>
        <source>List View</source>
        <translation>Liste</translation>
    </message>
    <message>
        <source>Change to list view mode</source>
        <translation>Vis som liste</translation>
    </message>
    <message>
        <source>Detail View</source>
        <translation>Detaljer</translation>
    </message>
    <message>
        <source>Change to detail view mode</source>
        <translation>Vis detaljer</translation>
    </message>
    <message>
        <source>Sidebar</source>
        <translation>Sidefelt</translation>
    </message>
    <message>
        <source>List of places and bookmarks</source>
        <translation>Liste over steder og bokmerker</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Filer</translation>
    </message>
    <message>
        <source>Files of &amp;type:</source>
        <translation>Fil&amp;type:</translation>
    </message>
    <message>
        <source>File &amp;name:</source>
        <translation>Fil&amp;navn:</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>&amp;Åpne</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Lagre</translation>
    </message>
    <message>
        <source>Show </source>
        <translation>Vis </translation>
    </message>
    <message>
        <source>&amp;Rename</source>
        <translation>&amp;Gi nytt navn</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Slett</translation>
    </message>
    <message>
        <source>Show &amp;hidden files</source>
        <translation>&amp;Vis skjulte filer</translation>
    </message>
    <message>
        <source>&amp;New Folder</source>
        <translation>Ny &amp;mappe</translation>
    </message>
    <message>
        <source>New Folder</source>
        <translation>Ny mappe</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Fjern</translation>
    </message>
    <message>
        <source>Recent Places</source>
        <translation>Nylig brukte steder</translation>
    </message>
    <message>
        <source>%1 already exists.
Do you want to replace it?</source>
        <translation>%1 finnes allerede.
Vil du erstatte filen?</translation>
    </message>
    <message>
        <source>%1
File not found.
Please verify the correct file name was given.</source>
        <translation>%1
Fant ikke filen.
Sjekk at navnet er riktig.</translation>
    </message>
    <message>
        <source>%1
Directory not found.
Please verify the correct directory name was given.</source>
        <translation>%1
Fant ikke mappen.
Sjekk at navnet er riktig.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Slett</translation>
    </message>
    <message>
        <source>Are you sure you want to delete &apos;%1&apos;?</source>
        <translation>Er du sikker på at du vil slette «%1»?</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is write protected.
Do you want to delete it anyway?</source>
        <translation>«%1» er skrivebeskyttet.
Vil du slette likevel?</translation>
    </message>
    <message>
        <source>Could not delete directory.</source>
        <translation>Kunne ikke slette mappen.</translation>
    </message>
</context>
<context>
    <name>QFileSystemModel</name>
    <message>
        <source>Computer</source>
        <translation>Maskin</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Navn</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Str.</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Type</translation>
    </message>
    <message>
        <source>Date Modified</source>
        <translation>Endret</translation>
    </message>
</context>
<context>
    <name>QLineEdit</name>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Angre</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Gjør om</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>Klipp &amp;ut</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopier</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Lim inn</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Slett</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>Merk alt</translation>
    </message>
</context>
<context>
    <name>QPlatformTheme</name>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Avbryt</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Åpne</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Lagre</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Lukk</translation>
    </message>
    <message>
        <source>&amp;Yes</source>
        <translation>&amp;Ja</translation>
    </message>
    <message>
        <source>&amp;No</source>
        <translation>&amp;Nei</translation>
    </message>
</context>
<context>
    <name>QShortcut</name>
    <message>
        <source>Ctrl</source>
        <translation>Ctrl</translation>
    </message>
    <message>
        <source>Shift</source>
        <translation>Skift</translation>
    </message>
    <message>
        <source>Alt</source>
        <translation>Alt</translation>
    </message>
</context>
<context>
    <name>QWidgetTextControl</name>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Angre</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Gjør om</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>Klipp &amp;ut</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopier</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Lim inn</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Slett</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>Merk alt</translation>
    </message>
    <message>
        <source>Copy &amp;Link Location</source>
        <translation>Kopier l&amp;enken</translation>
    </message>
</context>
<context>
    <name>QrCode</name>
    <message>
        <source>The table’s link as a QR code</source>
        <translation>Bordets lenke som QR-kode</translation>
    </message>
</context>
<context>
    <name>Rabbit</name>
    <message>
        <source>Hello, hello! Can we start?</source>
        <translation>Hei, hei! Kan vi begynne?</translation>
    </message>
    <message>
        <source>Ooh, cards! I love cards!</source>
        <translation>Å, kort! Jeg elsker kort!</translation>
    </message>
    <message>
        <source>Hello! I hopped all the way here!</source>
        <translation>Hei! Jeg hoppet hele veien hit!</translation>
    </message>
    <message>
        <source>Ooh, I can take that!</source>
        <translation>Oi, det kan jeg ta!</translation>
    </message>
    <message>
        <source>I took a build! A whole build!</source>
        <translation>Jeg tok et bygg! Et helt bygg!</translation>
    </message>
    <message>
        <source>Oh! Where did my build go?</source>
        <translation>Oi! Hvor ble det av bygget mitt?</translation>
    </message>
    <message>
        <source>Eek! I was saving that!</source>
        <translation>Iik! Det sparte jeg jo på!</translation>
    </message>
    <message>
        <source>A sweep! Did you see? Did you?</source>
        <translation>Jeg fikk tabbe! Så du det?</translation>
    </message>
    <message>
        <source>All of them! Hop, hop, hooray!</source>
        <translation>Alle sammen! Hopp, hopp, hurra!</translation>
    </message>
    <message>
        <source>Wow! Every single card!</source>
        <translation>Oi! Hvert eneste kort!</translation>
    </message>
    <message>
        <source>A sweep! Can you teach me that?</source>
        <translation>Du fikk tabbe! Kan du lære meg?</translation>
    </message>
    <message>
        <source>Big casino! For little me!</source>
        <translation>Storekasino! Til lille meg!</translation>
    </message>
    <message>
        <source>The big one! I got the big one!</source>
        <translation>Den store! Jeg fikk den store!</translation>
    </message>
    <message>
        <source>Ooh, that was big casino!</source>
        <translation>Oi, det var jo storekasino!</translation>
    </message>
    <message>
        <source>Bye-bye, big casino!</source>
        <translation>Ha det, storekasino!</translation>
    </message>
    <message>
        <source>The mummy! I got the mummy!</source>
        <translation>Mummy! Jeg fikk mummy!</translation>
    </message>
    <message>
        <source>Hop! That one&apos;s mine now!</source>
        <translation>Hopp! Nå er det mitt!</translation>
    </message>
    <message>
        <source>Eek! That was on my pile!</source>
        <translation>Iik! Det lå i bunken min!</translation>
    </message>
    <message>
        <source>Shiya! Me, me, me!</source>
        <translation>Shiya! Meg, meg, meg!</translation>
    </message>
    <message>
        <source>Xeri! Did you see? Did you?</source>
        <translation>Xeri! Så du det? Så du det?</translation>
    </message>
    <message>
        <source>Hooray for my partner!</source>
        <translation>Hurra for makkeren min!</translation>
    </message>
    <message>
        <source>Oops! I don&apos;t want points!</source>
        <translation>Oi! Jeg vil jo ikke ha poeng!</translation>
    </message>
    <message>
        <source>Oh no, my silly paws!</source>
        <translation>Å nei, de dumme labbene mine!</translation>
    </message>
    <message>
        <source>So close! My ears are shaking!</source>
        <translation>Så jevnt! Ørene mine dirrer!</translation>
    </message>
    <message>
        <source>It&apos;s so close I can&apos;t sit still!</source>
        <translation>Så jevnt! Jeg må hoppe litt!</translation>
    </message>
    <message>
        <source>A win? Really? Wait till I tell the burrow!</source>
        <translation>Seier? Er det sant? Dette må jeg fortelle hjemme!</translation>
    </message>
    <message>
        <source>Hooray! Thank you for playing with me!</source>
        <translation>Hurra! Takk for at jeg fikk være med!</translation>
    </message>
    <message>
        <source>Won by a whisker! My heart is thumping!</source>
        <translation>Seier med et værhår! Hjertet mitt hamrer!</translation>
    </message>
    <message>
        <source>That was so much fun! Again, again!</source>
        <translation>Det var kjempegøy! En gang til, en gang til!</translation>
    </message>
    <message>
        <source>Well played! I&apos;ll hop off and practise.</source>
        <translation>Godt spilt! Jeg hopper hjem og øver.</translation>
    </message>
    <message>
        <source>Nearly, nearly! What an exciting game!</source>
        <translation>Nesten, nesten! Så spennende det var!</translation>
    </message>
    <message>
        <source>Over already? That was fun!</source>
        <translation>Ferdig allerede? Det var gøy!</translation>
    </message>
</context>
<context>
    <name>RaceBoard</name>
    <message>
        <source>Score</source>
        <translation>Stilling</translation>
    </message>
    <message>
        <source>Won so far</source>
        <translation>Vunnet så langt</translation>
    </message>
    <message>
        <source>In the piles now</source>
        <translation>I bunkene nå</translation>
    </message>
    <message>
        <source>One round</source>
        <translation>Én runde</translation>
    </message>
    <message>
        <source>Needs {item}</source>
        <translation>Trenger {item}</translation>
    </message>
</context>
<context>
    <name>ReadySheet</name>
    <message>
        <source>Play a game</source>
        <translation>Begynn å spille</translation>
    </message>
    <message>
        <source>Next course: Play better</source>
        <translation>Neste kurs: Spill bedre</translation>
    </message>
    <message>
        <source>Next course: Khasino</source>
        <translation>Neste kurs: Khasino</translation>
    </message>
    <message numerus="yes">
        <source>You start with %n card(s). Each turn you play one, and draw a new one.</source>
        <translation>
            <numerusform>Du begynner med %n kort. Hver tur spiller du ett og trekker et nytt.</numerusform>
            <numerusform>Du begynner med %n kort. Hver tur spiller du ett og trekker et nytt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You get %n card(s), and play one each turn.</source>
        <translation>
            <numerusform>Du får %n kort, og spiller ett hver tur.</numerusform>
            <numerusform>Du får %n kort, og spiller ett hver tur.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You get %n card(s), and play one each turn. When all are played, you get %n more.</source>
        <translation>
            <numerusform>Du får %n kort, og spiller ett hver tur. Når det er spilt, får du %n nytt.</numerusform>
            <numerusform>Du får %n kort, og spiller ett hver tur. Når alle er spilt, får du %n nye.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Rounds go on until someone has %n point(s). The fewest points win.</source>
        <translation>
            <numerusform>Dere spiller til noen har %n poeng. Den med færrest poeng vinner.</numerusform>
            <numerusform>Dere spiller til noen har %n poeng. Den med færrest poeng vinner.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Rounds go on until someone has %n point(s). The most points win.</source>
        <translation>
            <numerusform>Dere spiller til noen har %n poeng. Den med flest poeng vinner.</numerusform>
            <numerusform>Dere spiller til noen har %n poeng. Den med flest poeng vinner.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The first to %n point(s) wins. When you are nearly there, only one thing scores for you.</source>
        <translation>
            <numerusform>Førstemann til %n poeng vinner. Når du nesten er der, er det bare én ting som gir deg poeng.</numerusform>
            <numerusform>Førstemann til %n poeng vinner. Når du nesten er der, er det bare én ting som gir deg poeng.</numerusform>
        </translation>
    </message>
    <message>
        <source>When the cards run out, whoever captured last takes what is left on the table.</source>
        <translation>Når kortene er brukt opp, får den som tok inn sist, det som ligger igjen på bordet.</translation>
    </message>
    <message>
        <source>Take turns</source>
        <translation>Spill etter tur</translation>
    </message>
    <message>
        <source>The round ends</source>
        <translation>Runden er slutt</translation>
    </message>
    <message>
        <source>The game ends</source>
        <translation>Spillet er slutt</translation>
    </message>
    <message>
        <source>These are the Classic rules. The next course shows what Khasino adds to them.</source>
        <translation>Dette er de klassiske reglene. Neste kurs viser hva som kommer i tillegg i Khasino.</translation>
    </message>
    <message>
        <source>These are the Classic rules. How to Play, in the Help menu, has them all.</source>
        <translation>Dette er de klassiske reglene. Alle står under «Slik spiller du» i Hjelp-menyen.</translation>
    </message>
    <message>
        <source>Your rules are {name}, which differ from Classic.</source>
        <translation>Du spiller med reglene «{name}», som er litt annerledes enn de klassiske.</translation>
    </message>
    <message>
        <source>How to Play, in the Help menu, has them all.</source>
        <translation>Alle står under «Slik spiller du» i Hjelp-menyen.</translation>
    </message>
</context>
<context>
    <name>Reasons</name>
    <message>
        <source>{number}%</source>
        <translation>{number}&#xa0;%</translation>
    </message>
    <message numerus="yes">
        <source>%n time(s) in 10</source>
        <translation>
            <numerusform>%n av 10 ganger</numerusform>
            <numerusform>%n av 10 ganger</numerusform>
        </translation>
    </message>
    <message>
        <source>{percent} of the time</source>
        <translation>{percent} av gangene</translation>
    </message>
    <message>
        <source>That is {points}, and {spades}.</source>
        <translation>Det gir {points}, og {spades}.</translation>
    </message>
    <message>
        <source>That makes sure of {points}, before {name} can get there.</source>
        <translation>Da sikrer du deg {points} før {name} slipper til.</translation>
    </message>
    <message>
        <source>That is {points}, and {cards} in all.</source>
        <translation>Det gir {points}, og {cards} i alt.</translation>
    </message>
    <message>
        <source>That makes sure of {points}.</source>
        <translation>Da sikrer du deg {points}.</translation>
    </message>
    <message>
        <source>That brings {card} safely home.</source>
        <translation>Da får du {card} trygt i havn.</translation>
    </message>
    <message>
        <source>That is {cards}. {then} you get only {fewer}.</source>
        <translation>Det gir {cards}. {then} får du bare {fewer}.</translation>
    </message>
    <message>
        <source>That puts {spades} in your pile, and every spade counts.</source>
        <translation>Da får du {spades} i bunken, og hver spar teller.</translation>
    </message>
    <message>
        <source>That is {cards} for you, before {name} can get there.</source>
        <translation>Det gir deg {cards} før {name} slipper til.</translation>
    </message>
    <message>
        <source>That puts {cards} in your pile, and every card counts.</source>
        <translation>Da får du {cards} i bunken, og hvert kort teller.</translation>
    </message>
    <message>
        <source>That is {cards} for you.</source>
        <translation>Det gir deg {cards}.</translation>
    </message>
    <message>
        <source>{card} is still out, and could take it.</source>
        <translation>{card} er fortsatt ute, og kan ta den.</translation>
    </message>
    <message>
        <source>It is safer to take it now.</source>
        <translation>Det er tryggest å ta inn nå.</translation>
    </message>
    <message>
        <source>That takes the build from {name}, and {taker} can take it next.</source>
        <translation>Da tar du bygget fra {name}, og {taker} kan ta det neste gang.</translation>
    </message>
    <message>
        <source>That steals {name}&apos;s build, with {points} in it.</source>
        <translation>Da stjeler du bygget til {name}, med {points} i.</translation>
    </message>
    <message>
        <source>That steals the build before {name} can take it.</source>
        <translation>Da stjeler du bygget før {name} rekker å ta det.</translation>
    </message>
    <message>
        <source>That gives you {cards}, enough for most cards.</source>
        <translation>Da har du {cards}, og det holder til flest kort.</translation>
    </message>
    <message>
        <source>That gives you {spades}, enough for most spades.</source>
        <translation>Da har du {spades}, og det holder til flest spar.</translation>
    </message>
    <message>
        <source>A build is harder to take.</source>
        <translation>Et bygg er vanskeligere å ta.</translation>
    </message>
    <message>
        <source>{taker} can then take them all, and bring {points} home.</source>
        <translation>Da kan {taker} ta alle sammen, og berge {points}.</translation>
    </message>
    <message>
        <source>That gives {taker} something to take, and a way home.</source>
        <translation>Da får {taker} noe å ta, og kan komme i havn.</translation>
    </message>
    <message>
        <source>{taker} can then take them all: {cards} for your pile.</source>
        <translation>Da kan {taker} ta alle sammen: {cards} til bunken din.</translation>
    </message>
    <message>
        <source>Fewer cards can take this one.</source>
        <translation>Færre kort kan ta denne.</translation>
    </message>
    <message>
        <source>Next turn, you can build {value} on {cards} with {taker}.</source>
        <translation>Neste gang kan du bygge {value} på {cards} med {taker}.</translation>
    </message>
    <message>
        <source>That keeps {card}, to build {value} on this one next turn.</source>
        <translation>Da beholder du {card}, og kan bygge {value} på denne neste gang.</translation>
    </message>
    <message>
        <source>This card takes nothing, so it goes first.</source>
        <translation>Dette kortet tar ingenting, så det går først.</translation>
    </message>
    <message>
        <source>That keeps {cards} in your hand, and they add up to {taker}.</source>
        <translation>Da har du {cards} på hånden, og summen passer til {taker}.</translation>
    </message>
    <message>
        <source>Or try for {cards} later.</source>
        <translation>Eller prøv {cards} senere.</translation>
    </message>
    <message>
        <source>That makes sure of {points}, and may be the last capture.</source>
        <translation>Da sikrer du deg {points}, og det kan bli siste stikk.</translation>
    </message>
    <message>
        <source>{then} you may be stuck with the last capture and the leftovers.</source>
        <translation>{then} kan du bli sittende med siste stikk og resten.</translation>
    </message>
    <message>
        <source>{then} you may have to take {cards} with {taker}.</source>
        <translation>{then} må du kanskje ta {cards} med {taker}.</translation>
    </message>
    <message>
        <source>An opponent can take it. If it stays, {taker} gets you {cards}.</source>
        <translation>En motstander kan ta det. Blir det stående, gir {taker} deg {cards}.</translation>
    </message>
    <message>
        <source>It is a real risk, since {name} has a card that can take it.</source>
        <translation>Det er risikabelt, for {name} har et kort som kan ta den.</translation>
    </message>
    <message>
        <source>It is a risk, but {card} has nothing to take, and may have to go anyway.</source>
        <translation>Det er risikabelt, men {card} har ingenting å ta, og må kanskje ut uansett.</translation>
    </message>
    <message>
        <source>That passes up {cards}, to keep {taker} for later.</source>
        <translation>Du lar {cards} ligge, og sparer {taker} til senere.</translation>
    </message>
    <message>
        <source>You have nothing to take, so let your lowest card go.</source>
        <translation>Du kan ikke ta noe, så legg ut det laveste kortet.</translation>
    </message>
    <message>
        <source>You have nothing to take, and only {card} can take this one for now.</source>
        <translation>Du kan ikke ta noe, og foreløpig kan bare {card} ta denne.</translation>
    </message>
    <message>
        <source>A double build cannot be raised.</source>
        <translation>Et dobbelt bygg kan ingen bygge høyere.</translation>
    </message>
    <message>
        <source>{taker} then gets you {cards}, instead of {fewer} now.</source>
        <translation>Da gir {taker} deg {cards}, i stedet for {fewer} nå.</translation>
    </message>
    <message>
        <source>Only {card} can take it, so your build is safe.</source>
        <translation>Bare {card} kan ta det, så bygget ditt er trygt.</translation>
    </message>
    <message>
        <source>Nobody else has {card}, so your build is safe.</source>
        <translation>Ingen andre har {card}, så bygget ditt er trygt.</translation>
    </message>
    <message>
        <source>{rivals} cannot take it or raise it, so your build is safe.</source>
        <translation>{rivals} kan verken ta det eller bygge høyere, så bygget ditt er trygt.</translation>
    </message>
    <message>
        <source>That keeps {card} back. On the table, {name} could take it with {taker}.</source>
        <translation>Da holder du igjen {card}. På bordet kan {name} ta kortet med {taker}.</translation>
    </message>
    <message>
        <source>That keeps {card} safe in your hand for now.</source>
        <translation>Da har du {card} trygt på hånden så lenge.</translation>
    </message>
    <message>
        <source>That keeps {card} back, since every spade counts.</source>
        <translation>Da holder du igjen {card}, for hver spar teller.</translation>
    </message>
    <message>
        <source>{then} {name} could sweep the table with {taker}.</source>
        <translation>{then} kan {name} få tabbe med {taker}.</translation>
    </message>
    <message>
        <source>It makes no sum for {rivals} to take.</source>
        <translation>Den lager ingen sum som {rivals} kan ta.</translation>
    </message>
    <message>
        <source>{card} would make {value} with {cards}, and {name} could take them.</source>
        <translation>{card} ville blitt {value} sammen med {cards}, og {name} kunne tatt dem.</translation>
    </message>
    <message>
        <source>That is the safer card.</source>
        <translation>Det er det tryggeste kortet.</translation>
    </message>
    <message>
        <source>A picture makes no sum.</source>
        <translation>Et bildekort lager ingen sum.</translation>
    </message>
    <message>
        <source>Only one card that is still out can take it.</source>
        <translation>Bare ett av kortene som er ute, kan ta den.</translation>
    </message>
    <message>
        <source>Only two cards that are still out can take it.</source>
        <translation>Bare to av kortene som er ute, kan ta den.</translation>
    </message>
    <message>
        <source>It is the safest card, since {cards} would be easier to take.</source>
        <translation>Det er det tryggeste kortet, for {cards} er lettere å ta.</translation>
    </message>
    <message>
        <source>{name} holds nothing that takes it.</source>
        <translation>{name} har ingenting som tar den.</translation>
    </message>
    <message>
        <source>{name}&apos;s build shows {taker}.</source>
        <translation>Bygget viser at {name} har {taker}.</translation>
    </message>
    <message>
        <source>{name} holds {taker}.</source>
        <translation>{name} har {taker}.</translation>
    </message>
    <message>
        <source>{then} {name} can take {cards}.</source>
        <translation>{then} kan {name} ta {cards}.</translation>
    </message>
    <message>
        <source>{name} has the card for it, and can take them all.</source>
        <translation>{name} har kortet som trengs, og kan ta alle sammen.</translation>
    </message>
    <message>
        <source>{name} has {taker}, and can take it for you.</source>
        <translation>{name} har {taker}, og kan ta den for dere.</translation>
    </message>
    <message>
        <source>You can take it back next turn with {card}.</source>
        <translation>Du kan ta den inn igjen neste gang med {card}.</translation>
    </message>
    <message>
        <source>Next turn, {taker} can take {cards}.</source>
        <translation>Neste gang kan {taker} ta {cards}.</translation>
    </message>
    <message>
        <source>That leaves {cards} for {taker} to take next.</source>
        <translation>Da kan {taker} ta {cards} neste gang.</translation>
    </message>
    <message>
        <source>That keeps {cards} together, so that one can take the other.</source>
        <translation>Da beholder du både {cards}, så det ene kortet kan ta det andre.</translation>
    </message>
    <message>
        <source>That gives you {thing}, which is all that you need to win.</source>
        <translation>Da får du {thing}, og det er alt du trenger for å vinne.</translation>
    </message>
    <message>
        <source>That takes the build from {name}.</source>
        <translation>Da tar du bygget fra {name}.</translation>
    </message>
    <message>
        <source>You get {cards}.</source>
        <translation>Du får {cards}.</translation>
    </message>
    <message>
        <source>You can then get {cards}.</source>
        <translation>Da kan du få {cards}.</translation>
    </message>
    <message>
        <source>That risks {points}, but keeps {card} for a capture.</source>
        <translation>Du risikerer {points}, men sparer {card} til et stikk.</translation>
    </message>
    <message>
        <source>That risks {points}.</source>
        <translation>Du risikerer {points}.</translation>
    </message>
    <message>
        <source>But it risks {points}.</source>
        <translation>Men du risikerer {points}.</translation>
    </message>
    <message>
        <source>That risks {points}, but saves {cards} for later.</source>
        <translation>Du risikerer {points}, men sparer {cards} til senere.</translation>
    </message>
    <message>
        <source>That keeps {card}, since a high card has more sums to take.</source>
        <translation>Da beholder du {card}, for et høyt kort kan ta flere summer.</translation>
    </message>
    <message>
        <source>That takes every card on the table: a {sweep}, worth {number} points.</source>
        <translation>Da tar du alle kortene på bordet: en {sweep}, som gir {number} poeng.</translation>
    </message>
    <message>
        <source>That takes every card on the table: a {sweep}.</source>
        <translation>Da tar du alle kortene på bordet og får en {sweep}.</translation>
    </message>
    <message>
        <source>That takes {points}, before {name} can get there.</source>
        <translation>Da tar du {points} før {name} slipper til.</translation>
    </message>
    <message>
        <source>That puts {points} in your pile.</source>
        <translation>Da får du {points} i bunken.</translation>
    </message>
    <message>
        <source>{taker} can then take that build, and bring {points} home.</source>
        <translation>Da kan {taker} ta det bygget, og berge {points}.</translation>
    </message>
    <message>
        <source>{taker} can then take that build: {cards} for your pile.</source>
        <translation>Da kan {taker} ta det bygget: {cards} til bunken din.</translation>
    </message>
    <message>
        <source>{then} {name} could make a {sweep} with {taker}.</source>
        <translation>{then} kan {name} få {sweep} med {taker}.</translation>
    </message>
    <message>
        <source>Taking {cards} would give {name} the chance of a {sweep}.</source>
        <translation>Å ta {cards} ville gitt {name} sjansen til {sweep}.</translation>
    </message>
    <message>
        <source>That leaves no {sweep}.</source>
        <translation>Det gir ikke bort noen {sweep}.</translation>
    </message>
    <message>
        <source>That makes a {sweep} harder.</source>
        <translation>Det gjør en {sweep} vanskeligere.</translation>
    </message>
    <message>
        <source>There is no hurry to take {cards}, and no opponent can take this card yet.</source>
        <translation>Det haster ikke å ta {cards}, og ingen motstander kan ta dette kortet ennå.</translation>
    </message>
    <message>
        <source>Nobody else has {card} to take it with.</source>
        <translation>Ingen andre har {card} å ta kortet med.</translation>
    </message>
    <message>
        <source>{rivals} cannot take it yet.</source>
        <translation>{rivals} kan ikke ta kortet ennå.</translation>
    </message>
    <message>
        <source>That builds for {name}, who is known to hold {card}.</source>
        <translation>Da bygger du for {name}, som du vet har {card}.</translation>
    </message>
    <message>
        <source>With luck, you can build {value} on {cards} with {taker}.</source>
        <translation>Med litt flaks kan du bygge {value} på {cards} med {taker}.</translation>
    </message>
    <message>
        <source>With luck, {taker} can take {cards} next turn.</source>
        <translation>Med litt flaks kan {taker} ta {cards} neste gang.</translation>
    </message>
    <message>
        <source>There is no hurry with {cards}, which {rivals} cannot take.</source>
        <translation>Det haster ikke med {cards}, som {rivals} ikke kan ta.</translation>
    </message>
    <message>
        <source>You can probably still take {cards} next turn.</source>
        <translation>Du kan trolig ta {cards} neste gang også.</translation>
    </message>
    <message>
        <source>{name} has only one card left, so now is the time to let it go.</source>
        <translation>{name} har bare ett kort igjen, så nå er det best å slippe den.</translation>
    </message>
    <message>
        <source>{name}&apos;s last card has to take the {values}, so your build is safe.</source>
        <translation>{name} må bruke sitt siste kort på bygget med {values}, så ditt er trygt.</translation>
    </message>
    <message>
        <source>{name}&apos;s last card has to take the build of {value}, so yours is safe.</source>
        <translation>{name} må bruke sitt siste kort på bygget på {value}, så ditt er trygt.</translation>
    </message>
    <message>
        <source>That takes {points}, and may be the last capture.</source>
        <translation>Da tar du {points}, og det kan bli siste stikk.</translation>
    </message>
    <message>
        <source>That saves {card} for the last capture, which takes what is left.</source>
        <translation>Da sparer du {card} til siste stikk, som får alt som ligger igjen.</translation>
    </message>
    <message>
        <source>That may be the last capture, which takes what is left.</source>
        <translation>Det kan bli siste stikk, som får alt som ligger igjen.</translation>
    </message>
    <message>
        <source>That is the last capture, so you also get what is left.</source>
        <translation>Det er siste stikk, så du får også alt som ligger igjen.</translation>
    </message>
    <message>
        <source>{then} you are stuck with {cards}.</source>
        <translation>{then} blir du sittende med {cards}.</translation>
    </message>
    <message>
        <source>It is your only card that takes nothing.</source>
        <translation>Det er ditt eneste kort som ikke tar noe.</translation>
    </message>
    <message>
        <source>It is your highest card that takes nothing.</source>
        <translation>Det er ditt høyeste kort som ikke tar noe.</translation>
    </message>
    <message>
        <source>It takes nothing, and keeps {card}, which has fewer sums to take.</source>
        <translation>Det tar ingenting, og du beholder {card}, som tar færre summer.</translation>
    </message>
    <message>
        <source>That takes nothing.</source>
        <translation>Da tar du ingenting.</translation>
    </message>
    <message>
        <source>That costs you {points} now, but leaves less to be stuck with later.</source>
        <translation>Du får {points} nå, men det blir mindre å bli sittende med senere.</translation>
    </message>
    <message>
        <source>That takes {cards}, and leaves less to be stuck with later.</source>
        <translation>Du tar {cards}, og det blir mindre å bli sittende med senere.</translation>
    </message>
    <message>
        <source>That takes {cards}, but none that is worth a point.</source>
        <translation>Du tar {cards}, men ingen av dem gir poeng.</translation>
    </message>
    <message>
        <source>{then} you make a {sweep}, which counts against you.</source>
        <translation>{then} får du en {sweep}, og den teller mot deg.</translation>
    </message>
    <message>
        <source>A build takes nothing yet, and someone else may be stuck with it.</source>
        <translation>Et bygg tar ingenting ennå, og kanskje blir en annen sittende med det.</translation>
    </message>
    <message>
        <source>That gets rid of {card} without taking anything.</source>
        <translation>Da blir du kvitt {card} uten å ta noe.</translation>
    </message>
    <message>
        <source>That gets rid of {card} before it has to take something.</source>
        <translation>Da blir du kvitt {card} før kortet må ta noe.</translation>
    </message>
    <message>
        <source>It takes nothing, which is just what you want here.</source>
        <translation>Den tar ingenting, og det er nettopp det du vil her.</translation>
    </message>
    <message>
        <source>An opponent has a card that can take it, but it is a try for {points}.</source>
        <translation>En motstander kan ta bygget, men det er et forsøk på å få {points}.</translation>
    </message>
    <message>
        <source>It is a risk, since an opponent has a card that can take it.</source>
        <translation>Det er en risiko, for en motstander har et kort som kan ta bygget.</translation>
    </message>
    <message>
        <source>That leaves {cards} on the table.</source>
        <translation>Du lar {cards} ligge på bordet.</translation>
    </message>
    <message>
        <source>That passes up {cards} and risks a point, hoping for more later.</source>
        <translation>Du lar {cards} ligge og risikerer et poeng, i håp om mer senere.</translation>
    </message>
    <message>
        <source>That passes up {cards}, hoping for a bigger capture later.</source>
        <translation>Du lar {cards} ligge, i håp om å ta mer senere.</translation>
    </message>
    <message>
        <source>You have nothing to take, so a card has to go.</source>
        <translation>Du kan ikke ta noe, så et kort må ut.</translation>
    </message>
    <message>
        <source>It is your only move.</source>
        <translation>Det er det eneste trekket du har.</translation>
    </message>
    <message>
        <source>Then</source>
        <extracomment>Begins a sentence: &quot;Then Otter could take…&quot;</extracomment>
        <translation>Da</translation>
    </message>
    <message>
        <source>{move} first</source>
        <extracomment>The first of two captures: &quot;Take 10♠ first&quot;</extracomment>
        <translation>{move} først</translation>
    </message>
    <message>
        <source>Call shiya</source>
        <translation>Si shiya</translation>
    </message>
    <message>
        <source>{move} with {card}</source>
        <extracomment>A move and the card to play it with: &quot;Take 4+5 with 9♥&quot;</extracomment>
        <translation>{move} med {card}</translation>
    </message>
    <message>
        <source>{then} {name} could raise {cards}.</source>
        <translation>{then} kan {name} bygge videre på {cards}.</translation>
    </message>
    <message>
        <source>{then} {name} can take {cards} with {taker}.</source>
        <translation>{then} kan {name} ta {cards} med {taker}.</translation>
    </message>
    <message>
        <source>{then} {name} could take {cards} with {taker}.</source>
        <translation>{then} kan {name} kanskje ta {cards} med {taker}.</translation>
    </message>
    <message>
        <source>If you pass,</source>
        <translation>Hvis du passer,</translation>
    </message>
    <message>
        <source>If you call shiya,</source>
        <translation>Hvis du sier shiya,</translation>
    </message>
    <message>
        <source>If you lay down {card},</source>
        <translation>Hvis du legger ut {card},</translation>
    </message>
    <message>
        <source>If you build {value},</source>
        <translation>Hvis du bygger {value},</translation>
    </message>
    <message>
        <source>If you use {card},</source>
        <translation>Hvis du bruker {card},</translation>
    </message>
    <message>
        <source>If you build on {cards},</source>
        <translation>Hvis du bygger på {cards},</translation>
    </message>
    <message>
        <source>If you also take {cards},</source>
        <translation>Hvis du også tar {cards},</translation>
    </message>
    <message>
        <source>If you take only {cards},</source>
        <translation>Hvis du bare tar {cards},</translation>
    </message>
    <message>
        <source>If you take {cards},</source>
        <translation>Hvis du tar {cards},</translation>
    </message>
    <message>
        <source>it</source>
        <translation>den</translation>
    </message>
    <message>
        <source>an ace</source>
        <translation>et ess</translation>
    </message>
    <message>
        <source>a two</source>
        <translation>en toer</translation>
    </message>
    <message>
        <source>a three</source>
        <translation>en treer</translation>
    </message>
    <message>
        <source>a four</source>
        <translation>en firer</translation>
    </message>
    <message>
        <source>a five</source>
        <translation>en femmer</translation>
    </message>
    <message>
        <source>a six</source>
        <translation>en sekser</translation>
    </message>
    <message>
        <source>a seven</source>
        <translation>en sjuer</translation>
    </message>
    <message>
        <source>an eight</source>
        <translation>en åtter</translation>
    </message>
    <message>
        <source>a nine</source>
        <translation>en nier</translation>
    </message>
    <message>
        <source>a ten</source>
        <translation>en tier</translation>
    </message>
    <message>
        <source>a jack</source>
        <translation>en knekt</translation>
    </message>
    <message>
        <source>a queen</source>
        <translation>en dame</translation>
    </message>
    <message>
        <source>a king</source>
        <translation>en konge</translation>
    </message>
    <message>
        <source>your ace</source>
        <translation>esset ditt</translation>
    </message>
    <message>
        <source>your two</source>
        <translation>toeren din</translation>
    </message>
    <message>
        <source>your three</source>
        <translation>treeren din</translation>
    </message>
    <message>
        <source>your four</source>
        <translation>fireren din</translation>
    </message>
    <message>
        <source>your five</source>
        <translation>femmeren din</translation>
    </message>
    <message>
        <source>your six</source>
        <translation>sekseren din</translation>
    </message>
    <message>
        <source>your seven</source>
        <translation>sjueren din</translation>
    </message>
    <message>
        <source>your eight</source>
        <translation>åtteren din</translation>
    </message>
    <message>
        <source>your nine</source>
        <translation>nieren din</translation>
    </message>
    <message>
        <source>your ten</source>
        <translation>tieren din</translation>
    </message>
    <message>
        <source>your jack</source>
        <translation>knekten din</translation>
    </message>
    <message>
        <source>your queen</source>
        <translation>dama di</translation>
    </message>
    <message>
        <source>your king</source>
        <translation>kongen din</translation>
    </message>
    <message>
        <source>{number} spades or more</source>
        <translation>minst {number} spar</translation>
    </message>
    <message>
        <source>{number} cards</source>
        <translation>{number} kort</translation>
    </message>
    <message>
        <source>a spade</source>
        <translation>en spar</translation>
    </message>
    <message>
        <source>{number} spades</source>
        <translation>{number} spar</translation>
    </message>
    <message>
        <source>{number} aces</source>
        <translation>{number} ess</translation>
    </message>
    <message>
        <source>the ace</source>
        <translation>esset</translation>
    </message>
    <message>
        <source>your build</source>
        <translation>bygget ditt</translation>
    </message>
    <message>
        <source>several cards</source>
        <translation>flere kort</translation>
    </message>
    <message>
        <source>two</source>
        <translation>to</translation>
    </message>
    <message>
        <source>three</source>
        <translation>tre</translation>
    </message>
    <message>
        <source>four</source>
        <translation>fire</translation>
    </message>
    <message>
        <source>five</source>
        <translation>fem</translation>
    </message>
    <message>
        <source>six</source>
        <translation>seks</translation>
    </message>
    <message>
        <source>seven</source>
        <translation>sju</translation>
    </message>
    <message>
        <source>eight</source>
        <translation>åtte</translation>
    </message>
    <message>
        <source>nine</source>
        <translation>ni</translation>
    </message>
    <message>
        <source>That is about as good.</source>
        <translation>Det er omtrent like bra.</translation>
    </message>
    <message>
        <source>Another move does better by the end of the round.</source>
        <translation>Et annet trekk gir mer når runden er over.</translation>
    </message>
    <message>
        <source>That passes up a {sweep}.</source>
        <translation>Da går du glipp av en {sweep}.</translation>
    </message>
    <message>
        <source>That misses a chance to take {points}.</source>
        <translation>Da går du glipp av en sjanse til å ta {points}.</translation>
    </message>
    <message>
        <source>That does not make sure of {points}.</source>
        <translation>Da sikrer du deg ikke {points}.</translation>
    </message>
    <message>
        <source>That misses a chance to bring a point home.</source>
        <translation>Da går du glipp av en sjanse til å berge et poengkort.</translation>
    </message>
    <message>
        <source>You can get more spades than that.</source>
        <translation>Du kan få flere spar enn det.</translation>
    </message>
    <message>
        <source>You can get more cards than that.</source>
        <translation>Du kan få flere kort enn det.</translation>
    </message>
    <message>
        <source>That misses a chance to spoil {name}&apos;s plan.</source>
        <translation>Da går du glipp av en sjanse til å ødelegge planen til {name}.</translation>
    </message>
    <message>
        <source>That misses a chance to make sure of most spades.</source>
        <translation>Da går du glipp av en sjanse til å sikre deg flest spar.</translation>
    </message>
    <message>
        <source>That misses a chance to make sure of most cards.</source>
        <translation>Da går du glipp av en sjanse til å sikre deg flest kort.</translation>
    </message>
    <message>
        <source>That puts a point on the table, where it may be lost.</source>
        <translation>Da havner et poengkort på bordet, der du kan miste det.</translation>
    </message>
    <message>
        <source>That puts a spade on the table, and every spade counts.</source>
        <translation>Da havner en spar på bordet, og hver spar teller.</translation>
    </message>
    <message>
        <source>That leaves more cards on the table for {name} to use.</source>
        <translation>Da ligger det flere kort på bordet som {name} kan bruke.</translation>
    </message>
    <message>
        <source>That card can become part of a sum.</source>
        <translation>Det kortet kan bli en del av en sum.</translation>
    </message>
    <message>
        <source>That misses a chance to help {name}.</source>
        <translation>Da går du glipp av en sjanse til å hjelpe {name}.</translation>
    </message>
    <message>
        <source>That misses a chance to lay a trap for a point.</source>
        <translation>Da går du glipp av en felle for et poengkort.</translation>
    </message>
    <message>
        <source>That uses up a card that could still take its match.</source>
        <translation>Da bruker du opp et kort som fortsatt kan ta maken sin.</translation>
    </message>
    <message>
        <source>That spoils a capture that you could make next turn.</source>
        <translation>Da ødelegger du et stikk du kunne tatt neste gang.</translation>
    </message>
    <message>
        <source>That parts with a card that could help to bring a point home.</source>
        <translation>Da gir du fra deg et kort som kunne hjulpet deg å berge poeng.</translation>
    </message>
    <message>
        <source>That breaks up a pair, where one card could take the other.</source>
        <translation>Da splitter du et par, der det ene kortet kunne tatt det andre.</translation>
    </message>
    <message>
        <source>That gives up a high card, which has more sums to take.</source>
        <translation>Da gir du fra deg et høyt kort, som kan ta flere summer.</translation>
    </message>
    <message>
        <source>Then your last card may have to go down just before a new deal.</source>
        <translation>Da må det siste kortet ditt kanskje ut rett før en ny utdeling.</translation>
    </message>
    <message>
        <source>That puts the last capture at risk, and what is left with it.</source>
        <translation>Da kan du miste siste stikk, og alt som ligger igjen.</translation>
    </message>
    <message>
        <source>That misses a chance to steal from a pile.</source>
        <translation>Da går du glipp av en sjanse til å stjele fra en bunke.</translation>
    </message>
    <message>
        <source>That misses a chance to set up a steal.</source>
        <translation>Da går du glipp av en sjanse til å legge opp til å stjele.</translation>
    </message>
    <message>
        <source>That closes your build, which you could still feed with stolen cards.</source>
        <translation>Da tar du inn bygget ditt, som du ennå kunne fylt på med stjålne kort.</translation>
    </message>
    <message>
        <source>That misses a chance to keep the cards as your build.</source>
        <translation>Da går du glipp av en sjanse til å beholde kortene som ditt bygg.</translation>
    </message>
    <message>
        <source>That misses a chance to leave {name} without a point card.</source>
        <translation>Da går du glipp av en sjanse til å ta det siste poengkortet fra {name}.</translation>
    </message>
    <message>
        <source>You still have no point card, and without one you score nothing.</source>
        <translation>Du har fortsatt ingen poengkort, og uten dem får du ingen poeng.</translation>
    </message>
    <message>
        <source>That keeps a card that may be hard to get rid of later.</source>
        <translation>Da beholder du et kort som kan bli vanskelig å bli kvitt.</translation>
    </message>
    <message>
        <source>Then another of your cards may have to capture.</source>
        <translation>Da må et annet av kortene dine kanskje ta inn.</translation>
    </message>
    <message>
        <source>You can set up something better for your next turn.</source>
        <translation>Du kan legge opp til noe bedre neste gang.</translation>
    </message>
    <message>
        <source>That keeps {card} back.</source>
        <translation>Da holder du igjen {card}.</translation>
    </message>
    <message>
        <source>Save {cards}, since spades count.</source>
        <translation>Behold {cards}, for spar teller.</translation>
    </message>
    <message>
        <source>That keeps {card} for the bigger sums.</source>
        <translation>Da beholder du {card} til større summer.</translation>
    </message>
    <message>
        <source>That saves {card} for the last capture.</source>
        <translation>Da sparer du {card} til siste stikk.</translation>
    </message>
    <message>
        <source>No opponent can take it.</source>
        <translation>Ingen motstander kan ta den.</translation>
    </message>
    <message>
        <source>It is the safest card.</source>
        <translation>Det er det tryggeste kortet.</translation>
    </message>
    <message>
        <source>{cards} can wait.</source>
        <translation>{cards} kan vente.</translation>
    </message>
    <message>
        <source>With luck, you can take {cards} later.</source>
        <translation>Med litt flaks kan du ta {cards} senere.</translation>
    </message>
    <message>
        <source>That way you keep {cards} safe.</source>
        <translation>Slik sparer du {cards}.</translation>
    </message>
    <message>
        <source>{cards} would be easier to take.</source>
        <translation>{cards} hadde vært lettere å ta.</translation>
    </message>
    <message>
        <source>{cards} could end up in a sum later.</source>
        <translation>{cards} kan havne i en sum senere.</translation>
    </message>
    <message>
        <source>Keep {cards} for a capture.</source>
        <translation>Spar {cards} til et stikk.</translation>
    </message>
    <message>
        <source>{cards} would do as well.</source>
        <translation>{cards} går like bra.</translation>
    </message>
    <message>
        <source>{cards} can go down later.</source>
        <translation>{cards} kan legges ut senere.</translation>
    </message>
    <message>
        <source>{cards} would make sums more easily.</source>
        <translation>{cards} lager lettere summer.</translation>
    </message>
    <message>
        <source>That steals {points}.</source>
        <translation>Da stjeler du {points}.</translation>
    </message>
    <message>
        <source>That steals {card} from {name}, and then {points} under it.</source>
        <translation>Da stjeler du {card} fra {name}, og så {points} som ligger under.</translation>
    </message>
    <message>
        <source>That steals {points} from {name}.</source>
        <translation>Da stjeler du {points} fra {name}.</translation>
    </message>
    <message>
        <source>That uncovers {points} in {name}&apos;s pile, where it can be stolen too.</source>
        <translation>Da kommer {points} øverst i bunken til {name}, og kan også stjeles.</translation>
    </message>
    <message>
        <source>A stolen card counts twice: one more for you, and one less for {name}.</source>
        <translation>Et stjålet kort teller dobbelt: ett mer til deg, og ett mindre til {name}.</translation>
    </message>
    <message>
        <source>That steals {spades}, and every spade counts.</source>
        <translation>Da stjeler du {spades}, og hver spar teller.</translation>
    </message>
    <message>
        <source>That covers {points} on top of your pile, so it is harder to steal.</source>
        <translation>Da dekker du {points} øverst i bunken din, så kortet blir vanskeligere å stjele.</translation>
    </message>
    <message>
        <source>That covers your top card.</source>
        <translation>Da dekker du toppkortet ditt.</translation>
    </message>
    <message>
        <source>{then} {name} could steal {cards} from {partner}.</source>
        <translation>{then} kan {name} kanskje stjele {cards} fra {partner}.</translation>
    </message>
    <message>
        <source>{then} {name} could steal {cards} from your pile, into a build.</source>
        <translation>{then} kan {name} stjele {cards} fra bunken din, til et bygg.</translation>
    </message>
    <message>
        <source>{then} {name} could steal {cards} from your pile with {taker}.</source>
        <translation>{then} kan {name} stjele {cards} fra bunken din med {taker}.</translation>
    </message>
    <message>
        <source>{then} {name} could steal {cards}.</source>
        <translation>{then} kan {name} stjele {cards}.</translation>
    </message>
    <message>
        <source>With luck, {taker} can take it next turn, and steal {cards} too.</source>
        <translation>Med litt flaks kan {taker} ta inn neste gang, og stjele {cards} også.</translation>
    </message>
    <message>
        <source>With luck, {taker} can take the build, and steal {cards} too.</source>
        <translation>Med litt flaks kan {taker} ta bygget, og stjele {cards} også.</translation>
    </message>
    <message>
        <source>No opponent can take your build, so keep it open for stolen cards.</source>
        <translation>Ingen motstander kan ta bygget ditt, så hold det åpent for stjålne kort.</translation>
    </message>
    <message>
        <source>With luck, your build stays open, and you can feed it with stolen cards.</source>
        <translation>Med litt flaks blir bygget ditt stående, og du kan fylle på med stjålne kort.</translation>
    </message>
    <message>
        <source>That steals {points}. With no point card left, {name} would score nothing.</source>
        <translation>Da stjeler du {points}. Uten poengkort får {name} ingen poeng.</translation>
    </message>
    <message>
        <source>That takes {points}. Without a point card, you would score nothing.</source>
        <translation>Da tar du {points}. Uten poengkort får du ingen poeng.</translation>
    </message>
    <message>
        <source>The cards go to {name}&apos;s pile.</source>
        <translation>Kortene går til bunken til {name}.</translation>
    </message>
    <message>
        <source>If they stayed as your build, {name} could take them with {taker}.</source>
        <translation>Ble de liggende som ditt bygg, kunne {name} tatt dem med {taker}.</translation>
    </message>
    <message>
        <source>It is a risk, since an opponent has a card that can take the build.</source>
        <translation>Det er en risiko, for en motstander har et kort som kan ta bygget.</translation>
    </message>
    <message>
        <source>With luck, {taker} can then take the build: {cards} for your pile.</source>
        <translation>Med litt flaks kan {taker} ta bygget: {cards} til bunken din.</translation>
    </message>
    <message>
        <source>{taker} can then take the build: {cards} for your pile.</source>
        <translation>Da kan {taker} ta bygget: {cards} til bunken din.</translation>
    </message>
</context>
<context>
    <name>Refusals</name>
    <message>
        <source>The game is over.</source>
        <translation>Spillet er slutt.</translation>
    </message>
    <message>
        <source>The round is over.</source>
        <translation>Runden er slutt.</translation>
    </message>
    <message>
        <source>{card} is not in your hand.</source>
        <translation>Du har ikke {card} på hånden.</translation>
    </message>
    <message>
        <source>You can only use cards that are on the table.</source>
        <translation>Du kan bare bruke kort som ligger på bordet.</translation>
    </message>
    <message>
        <source>The cards of a build stay together.</source>
        <translation>Kortene i et bygg hører sammen.</translation>
    </message>
    <message>
        <source>You own a build, so you cannot lay a card down. Take your build, or take or build elsewhere.</source>
        <translation>Du eier et bygg, så du kan ikke legge ut. Ta inn bygget ditt, eller ta inn eller bygg noe annet.</translation>
    </message>
    <message>
        <source>{card} can capture, so these rules do not let you lay it down.</source>
        <translation>{card} kan ta inn, og da er det ikke lov å legge det ut med disse reglene.</translation>
    </message>
    <message>
        <source>You may not lay a card down while {card} can capture or build.</source>
        <translation>Du kan ikke legge ut så lenge {card} kan ta inn eller bygge.</translation>
    </message>
    <message>
        <source>{card} matches {listed} on the table, so these rules do not let you lay it down.</source>
        <translation>{card} har samme verdi som {listed} på bordet, og da er det ikke lov å legge det ut.</translation>
    </message>
    <message>
        <source>In these rules {card} must take {listed} too.</source>
        <translation>Med disse reglene må {card} også ta inn {listed}.</translation>
    </message>
    <message>
        <source>A picture card takes only a picture of its own kind.</source>
        <translation>Et bildekort tar bare et likt bildekort.</translation>
    </message>
    <message>
        <source>A picture card cannot take {value} pictures at once.</source>
        <translation>Et bildekort kan ikke ta {value} bildekort på én gang.</translation>
    </message>
    <message>
        <source>{card} is a picture card: only its own kind can take it.</source>
        <translation>{card} er et bildekort og kan bare tas av et likt.</translation>
    </message>
    <message>
        <source>Only a card worth {value} can take a build of {value}.</source>
        <translation>Bare et kort som teller {value}, kan ta et bygg på {value}.</translation>
    </message>
    <message>
        <source>Wait a moment: there is still time to call shiya.</source>
        <translation>Vent litt: Det er ennå tid til å rope shiya.</translation>
    </message>
    <message>
        <source>You can call shiya only just after your partner has taken cards.</source>
        <translation>Du kan bare rope shiya rett etter at makkeren din har tatt inn.</translation>
    </message>
    <message>
        <source>To call shiya you need a card worth {value} in your hand.</source>
        <translation>For å rope shiya må du ha et kort på hånden som teller {value}.</translation>
    </message>
    <message>
        <source>You cannot call shiya while you own two builds.</source>
        <translation>Du kan ikke rope shiya så lenge du eier to bygg.</translation>
    </message>
    <message>
        <source>You cannot call shiya: there is a build of {value} on the table already.</source>
        <translation>Du kan ikke rope shiya: Det ligger allerede et bygg på {value} på bordet.</translation>
    </message>
    <message>
        <source>You can steal only from an opponent’s pile.</source>
        <translation>Du kan bare stjele fra bunken til en motstander.</translation>
    </message>
    <message>
        <source>You steal from the top of a pile, so {listed} must go first.</source>
        <translation>Du stjeler fra toppen av bunken, så {listed} må vekk først.</translation>
    </message>
    <message>
        <source>To steal {listed}, you must first make the same number with cards on the table.</source>
        <translation>For å stjele {listed} må du først få det samme tallet med kort på bordet.</translation>
    </message>
    <message>
        <source>Cards leave a pile one at a time, so a sum can use only the card that is on top.</source>
        <translation>Kortene tas fra bunken ett om gangen, så en sum kan bare bruke kortet som ligger øverst.</translation>
    </message>
    <message>
        <source>Here you can steal only a card worth {value}. You may steal for a sum when you build, or take your own build.</source>
        <translation>Her kan du bare stjele et kort som teller {value}. Du kan stjele til en sum når du bygger eller tar inn ditt eget bygg.</translation>
    </message>
    <message>
        <source>An opponent has a build of {value}. You may take it, but you cannot build {value} too.</source>
        <translation>En motstander har et bygg på {value}. Du kan ta det inn, men du kan ikke bygge {value} selv.</translation>
    </message>
    <message>
        <source>There can be only one build of {value}, so add your cards to the one on the table.</source>
        <translation>Det kan bare være ett bygg på {value}, så legg kortene dine på det som ligger der.</translation>
    </message>
    <message>
        <source>You may not raise your partner’s build.</source>
        <translation>Du kan ikke bygge høyere på makkerens bygg.</translation>
    </message>
    <message>
        <source>The build of {value} is your partner’s, and these rules do not let you take it.</source>
        <translation>Bygget på {value} er makkerens, og med disse reglene kan du ikke ta det inn.</translation>
    </message>
    <message>
        <source>You own two builds, so you must take one of them now.</source>
        <translation>Du eier to bygg, så nå må du ta inn ett av dem.</translation>
    </message>
    <message>
        <source>You own a build, so you must take or build. In the last deal you may lay a card down.</source>
        <translation>Du eier et bygg, så du må ta inn eller bygge. I siste utdeling kan du legge ut.</translation>
    </message>
    <message>
        <source>{card} matches a card or a build on the table, so these rules do not let you lay it down.</source>
        <translation>{card} har samme verdi som et kort eller et bygg på bordet, og da er det ikke lov å legge det ut.</translation>
    </message>
    <message>
        <source>In these rules {card} must take everything on the table that makes {value}.</source>
        <translation>Med disse reglene må {card} ta inn alt på bordet som blir {value}.</translation>
    </message>
    <message>
        <source>{card} can take {cards}.</source>
        <translation>{card} kan ta {cards}.</translation>
    </message>
    <message>
        <source>Put {card} on the cloth to lay it down.</source>
        <translation>Legg {card} på duken for å legge ut.</translation>
    </message>
    <message>
        <source>{card} cannot take {cards}: it takes cards that add up to {value}.</source>
        <translation>{card} kan ikke ta {cards}, bare kort som til sammen blir {value}.</translation>
    </message>
    <message>
        <source>{cards} do not add up to {value}, or to several sets of {value}.</source>
        <translation>{cards} blir ikke {value} til sammen, og heller ikke flere grupper på {value}.</translation>
    </message>
    <message>
        <source>{card} cannot take {cards}: it takes sets of {low} or sets of {value}, never both.</source>
        <translation>{card} kan ikke ta {cards}: det tar grupper på {low} eller på {value}, aldri begge deler.</translation>
    </message>
    <message>
        <source>{card} cannot take {cards}: it takes cards that add up to {low} or {value}.</source>
        <translation>{card} kan ikke ta {cards}, bare kort som til sammen blir {low} eller {value}.</translation>
    </message>
    <message>
        <source>{card} takes cards that add up to {value}, or everything on the table at once.</source>
        <translation>{card} tar kort som blir {value} til sammen, eller alt på bordet på én gang.</translation>
    </message>
    <message>
        <source>These rules have no builds.</source>
        <translation>Med disse reglene er det ikke lov å bygge.</translation>
    </message>
    <message>
        <source>A build goes no higher than {value}.</source>
        <translation>Du kan ikke bygge høyere enn {value}.</translation>
    </message>
    <message>
        <source>A multiple build cannot be raised: it stays at {value}.</source>
        <translation>Et dobbelt bygg kan ikke bygges høyere. Det blir stående på {value}.</translation>
    </message>
    <message>
        <source>These rules do not let you raise your own build.</source>
        <translation>Med disse reglene kan du ikke bygge høyere på ditt eget bygg.</translation>
    </message>
    <message>
        <source>You can raise only one build at a time.</source>
        <translation>Du kan bare bygge høyere på ett bygg om gangen.</translation>
    </message>
    <message>
        <source>Only the card you play raises a build, and that makes {value}.</source>
        <translation>Bare kortet du spiller, kan gjøre bygget høyere, og da blir det {value}.</translation>
    </message>
    <message>
        <source>To build {value} you need another card worth {value} in your hand.</source>
        <translation>For å bygge {value} må du ha igjen et kort på hånden som teller {value}.</translation>
    </message>
    <message>
        <source>You must keep {card} to take your build of {value}.</source>
        <translation>Du må beholde {card} for å ta inn bygget ditt på {value}.</translation>
    </message>
    <message>
        <source>These rules allow one build at a time, and you already own a build of {value}.</source>
        <translation>Disse reglene tillater ett bygg om gangen, og du eier allerede et bygg på {value}.</translation>
    </message>
</context>
<context>
    <name>Relay</name>
    <message>
        <source>Guest</source>
        <translation>Gjest</translation>
    </message>
    <message>
        <source>Invite {name}</source>
        <translation>Inviter {name}</translation>
    </message>
    <message>
        <source>Join {name}</source>
        <translation>Bli med {name}</translation>
    </message>
    <message>
        <source>A server&apos;s address cannot be used. Look under Servers.</source>
        <translation>Adressen til en server kan ikke brukes. Se under Servere.</translation>
    </message>
    <message>
        <source>Casino could not start its connection. Go back, and try again.</source>
        <translation>Kasino fikk ikke startet tilkoblingen. Gå tilbake og prøv igjen.</translation>
    </message>
    <message>
        <source>The server cannot be found. Is this computer on the internet?</source>
        <translation>Finner ikke serveren. Er denne datamaskinen på nett?</translation>
    </message>
    <message>
        <source>The server could not prove who it is. Is this computer&apos;s date right?</source>
        <translation>Serveren kunne ikke bevise hvem den er. Er datoen på denne datamaskinen riktig?</translation>
    </message>
    <message>
        <source>The server does not answer on port {ports}. It may be down, or this network may block the port.</source>
        <translation>Serveren svarer ikke på port {ports}. Den kan være nede, eller dette nettet kan sperre porten.</translation>
    </message>
    <message>
        <source>The server is turning people away. Try later, or choose another under Servers.</source>
        <translation>Serveren avviser folk. Prøv senere, eller velg en annen under Servere.</translation>
    </message>
    <message>
        <source>The server says: “{words}”</source>
        <translation>Serveren sier: «{words}»</translation>
    </message>
    <message>
        <source>The server does not answer. It may be down, or the internet may be.</source>
        <translation>Serveren svarer ikke. Enten er den nede, eller så er nettet det.</translation>
    </message>
    <message>
        <source>Casino keeps trying.</source>
        <translation>Kasino fortsetter å prøve.</translation>
    </message>
    <message>
        <source>Waiting for {name} to press “{button}”.</source>
        <translation>Venter på at {name} skal trykke «{button}».</translation>
    </message>
    <message>
        <source>Out of touch with {name}. Play goes on as soon as you are both back.</source>
        <translation>Har mistet kontakten med {name}. Spillet fortsetter så snart dere begge er tilbake.</translation>
    </message>
    <message>
        <source>You have both pressed Invite. Choose “{join}” instead.</source>
        <translation>Dere har begge trykket Inviter. Velg «{join}» i stedet.</translation>
    </message>
    <message>
        <source>You have both pressed Invite. Stay here: {name} is asked to join you.</source>
        <translation>Dere har begge trykket Inviter. Vent her: {name} får beskjed om å bli med deg.</translation>
    </message>
    <message>
        <source>You have both pressed Join. Choose “{invite}” instead.</source>
        <translation>Dere har begge trykket Bli med. Velg «{invite}» i stedet.</translation>
    </message>
    <message>
        <source>You have both pressed Join. Stay here: {name} is asked to invite you.</source>
        <translation>Dere har begge trykket Bli med. Vent her: {name} får beskjed om å invitere deg.</translation>
    </message>
    <message>
        <source>This computer no longer knows that person. You need a new code.</source>
        <translation>Denne datamaskinen kjenner ikke den personen lenger. Dere trenger en ny kode.</translation>
    </message>
    <message>
        <source>The usual servers belong to magic-wormhole, a free software project that lets other programs use them. They are not Casino&apos;s own. They cost nothing and promise nothing, so they may be down.</source>
        <translation>De vanlige serverne tilhører magic-wormhole, et prosjekt for fri programvare som lar andre programmer bruke dem. De er ikke Kasinos egne. De er gratis og uten garanti, så de kan være nede.</translation>
    </message>
    <message>
        <source>The internet addresses of the two homes, that they use Casino, when they play and how much they send. Others on the way can see that too, and can block the game.</source>
        <translation>Internettadressene til de to hjemmene, at de bruker Kasino, når de spiller og hvor mye de sender. Andre underveis kan også se det, og kan sperre spillet.</translation>
    </message>
    <message>
        <source>Names, cards, moves and scores are encrypted from one computer to the other. Nobody on the way can read them or change them.</source>
        <translation>Navn, kort, trekk og poeng er kryptert fra den ene datamaskinen til den andre. Ingen underveis kan lese eller endre dem.</translation>
    </message>
</context>
<context>
    <name>ResultsTab</name>
    <message>
        <source>No rating yet</source>
        <translation>Ingen rating ennå</translation>
    </message>
    <message>
        <source>Rating {rating}</source>
        <translation>Rating {rating}</translation>
    </message>
    <message numerus="yes">
        <source>Rating from %n game(s)</source>
        <translation>
            <numerusform>Rating etter %n spill</numerusform>
            <numerusform>Rating etter %n spill</numerusform>
        </translation>
    </message>
    <message>
        <source>{change} in the last one</source>
        <translation>{change} i det siste</translation>
    </message>
    <message numerus="yes">
        <source>A first guess, from %n game(s)</source>
        <translation>
            <numerusform>Et første anslag, etter %n spill</numerusform>
            <numerusform>Et første anslag, etter %n spill</numerusform>
        </translation>
    </message>
    <message>
        <source>Finish a game against one computer player, without hints or undo.</source>
        <translation>Fullfør et spill mot én dataspiller, uten hint eller angring.</translation>
    </message>
    <message>
        <source>A game that you left while behind counts as a loss until you finish it.</source>
        <translation>Et spill du forlot mens du lå under, teller som tap til du fullfører det.</translation>
    </message>
    <message>
        <source>The last game was not rated, because more than two played.</source>
        <translation>Det siste spillet ga ikke rating, for dere var flere enn to.</translation>
    </message>
    <message>
        <source>The last game was not rated, because it was not against the computer.</source>
        <translation>Det siste spillet ga ikke rating, for det var ikke mot datamaskinen.</translation>
    </message>
    <message>
        <source>The last game was not rated, because it began from a set position.</source>
        <translation>Det siste spillet ga ikke rating, for det begynte fra en oppsatt stilling.</translation>
    </message>
    <message>
        <source>The last game was not rated, because it had a head start.</source>
        <translation>Det siste spillet ga ikke rating, for det hadde forsprang.</translation>
    </message>
    <message>
        <source>The last game was not rated, because it had open hands.</source>
        <translation>Det siste spillet ga ikke rating, for det hadde åpne kort.</translation>
    </message>
    <message>
        <source>The last game was not rated, because it was only one round.</source>
        <translation>Det siste spillet ga ikke rating, for det varte bare én runde.</translation>
    </message>
    <message>
        <source>The last game was not rated, because it was to fewer than {points} points.</source>
        <translation>Det siste spillet ga ikke rating, for det gikk til færre enn {points} poeng.</translation>
    </message>
    <message>
        <source>The last game was not rated, because you had a hint or an undo.</source>
        <translation>Det siste spillet ga ikke rating, for du fikk hint eller angret.</translation>
    </message>
    <message>
        <source>A good start</source>
        <translation>En god start</translation>
    </message>
    <message>
        <source>The gentlest opponent.</source>
        <translation>Den snilleste motstanderen.</translation>
    </message>
    <message>
        <source>Your next opponent</source>
        <translation>Din neste motstander</translation>
    </message>
    <message numerus="yes">
        <source>You would win about %n game(s) in 10.</source>
        <translation>
            <numerusform>Du ville vunnet omtrent %n av 10 spill.</numerusform>
            <numerusform>Du ville vunnet omtrent %n av 10 spill.</numerusform>
        </translation>
    </message>
    <message>
        <source>Play against {name}</source>
        <translation>Spill mot {name}</translation>
    </message>
    <message>
        <source>Finish a round, and your results show here.</source>
        <translation>Fullfør en runde, så vises resultatene dine her.</translation>
    </message>
    <message>
        <source>Rounds played</source>
        <translation>Runder spilt</translation>
    </message>
    <message>
        <source>Points per round lately</source>
        <translation>Poeng per runde i det siste</translation>
    </message>
    <message>
        <source>{won} of {games}</source>
        <translation>{won} av {games}</translation>
    </message>
    <message>
        <source>Games won</source>
        <translation>Seire</translation>
    </message>
    <message>
        <source>Accuracy in your latest games</source>
        <translation>Treffsikkerhet i de siste spillene</translation>
    </message>
    <message>
        <source>Points per round</source>
        <translation>Poeng per runde</translation>
    </message>
    <message>
        <source>Fewer is better in these rules.</source>
        <translation>Med disse reglene er færre bedre.</translation>
    </message>
    <message numerus="yes">
        <source>{title}, over %n game(s) from {first} to {last}.</source>
        <translation>
            <numerusform>{title}, i %n spill fra {first} til {last}.</numerusform>
            <numerusform>{title}, i %n spill fra {first} til {last}.</numerusform>
        </translation>
    </message>
    <message>
        <source>The average was {before} at first and is {now} now.</source>
        <translation>Snittet var først {before} og er nå {now}.</translation>
    </message>
    <message>
        <source>The lowest is {lowest} and the highest {highest}.</source>
        <translation>Det laveste er {lowest} og det høyeste {highest}.</translation>
    </message>
    <message>
        <source>The opponents&apos; average is {others} now.</source>
        <translation>Motstandernes snitt er nå {others}.</translation>
    </message>
    <message>
        <source>A game</source>
        <translation>Ett spill</translation>
    </message>
    <message>
        <source>Recent average</source>
        <translation>Snitt i det siste</translation>
    </message>
    <message>
        <source>Opponents&apos; average</source>
        <translation>Motstandernes snitt</translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message>
        <source>Points</source>
        <translation>Poeng</translation>
    </message>
    <message>
        <source>The round is over</source>
        <translation>Runden er over</translation>
    </message>
    <message>
        <source>The game stands here</source>
        <translation>Så langt har spillet kommet</translation>
    </message>
    <message>
        <source>The rest is yet to be played.</source>
        <translation>Resten er ikke spilt ennå.</translation>
    </message>
    <message>
        <source>Move {number}</source>
        <translation>Trekk {number}</translation>
    </message>
    <message>
        <source>Move {number} had help</source>
        <translation>Trekk {number} ble gjort med hjelp</translation>
    </message>
    <message>
        <source>Move {number} was a mistake</source>
        <translation>Trekk {number} var en feil</translation>
    </message>
    <message>
        <source>This hand stays hidden until its cards have been played.</source>
        <translation>Denne hånden er skjult til kortene er spilt.</translation>
    </message>
    <message>
        <source>A good move</source>
        <translation>Et godt trekk</translation>
    </message>
    <message>
        <source>A missed chance</source>
        <translation>En tapt sjanse</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) with help left out.</source>
        <translation>
            <numerusform>%n trekk med hjelp er holdt utenfor.</numerusform>
            <numerusform>%n trekk med hjelp er holdt utenfor.</numerusform>
        </translation>
    </message>
    <message>
        <source>Chance to win: {chance}</source>
        <translation>Vinnersjanse: {chance}</translation>
    </message>
    <message>
        <source>Chance to win: from {best} to {played}</source>
        <translation>Vinnersjanse: fra {best} til {played}</translation>
    </message>
    <message>
        <source>Better: {advice}</source>
        <extracomment>Before the move that should have been played, and its reason</extracomment>
        <translation>Bedre: {advice}</translation>
    </message>
    <message>
        <source>There was no other move.</source>
        <translation>Det var ikke noe annet å gjøre.</translation>
    </message>
    <message>
        <source>The coach would play the same.</source>
        <translation>Treneren ville gjort det samme.</translation>
    </message>
    <message>
        <source>A good move: none was clearly better.</source>
        <translation>Et godt trekk. Ingen andre var klart bedre.</translation>
    </message>
    <message>
        <source>A small slip.</source>
        <translation>En liten glipp.</translation>
    </message>
</context>
<context>
    <name>ReviewColumn</name>
    <message>
        <source>Round {number} of {all}</source>
        <translation>Runde {number} av {all}</translation>
    </message>
    <message>
        <source>Previous round</source>
        <translation>Forrige runde</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>Neste runde</translation>
    </message>
    <message>
        <source>From the score and the cards, if everyone plays well from here.</source>
        <translation>Ut fra stillingen og kortene, hvis alle spiller godt herfra.</translation>
    </message>
    <message>
        <source>Accuracy in this round</source>
        <translation>Treffsikkerhet i denne runden</translation>
    </message>
    <message>
        <source>You still hold some of these cards, so it counts as a hint.</source>
        <translation>Du har fortsatt noen av disse kortene, så det teller som et hint.</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>Forrige trekk</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Neste trekk</translation>
    </message>
    <message>
        <source>All hands</source>
        <translation>Alle hender</translation>
    </message>
    <message>
        <source>Turn the other players&apos; cards face up</source>
        <translation>Vis kortene til de andre spillerne</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Prøv igjen</translation>
    </message>
    <message>
        <source>Try again from here</source>
        <translation>Prøv igjen herfra</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Tilbake</translation>
    </message>
    <message>
        <source>Not before the round is over, since it would give the last cards away</source>
        <translation>Ikke før runden er over, for det ville røpet de siste kortene</translation>
    </message>
</context>
<context>
    <name>ReviewPage</name>
    <message>
        <source>Review</source>
        <translation>Gjennomgang</translation>
    </message>
</context>
<context>
    <name>RuleChanges</name>
    <message>
        <source>A build’s owner may lay a card down.</source>
        <translation>Den som eier et bygg, kan legge ut.</translation>
    </message>
    <message>
        <source>A build’s owner must take or build.</source>
        <translation>Den som eier et bygg, må ta inn eller bygge.</translation>
    </message>
    <message>
        <source>A build’s owner may lay a card down once all cards are dealt.</source>
        <translation>Den som eier et bygg, kan legge ut når alle kortene er delt ut.</translation>
    </message>
    <message>
        <source>A build’s owner may lay a card down only in the last deal of a game for two.</source>
        <translation>Den som eier et bygg, kan bare legge ut i siste utdeling når to spiller.</translation>
    </message>
    <message>
        <source>You may raise your own build.</source>
        <translation>Du kan bygge høyere på ditt eget bygg.</translation>
    </message>
    <message>
        <source>You may not raise your own build.</source>
        <translation>Du kan ikke bygge høyere på ditt eget bygg.</translation>
    </message>
    <message>
        <source>You may have several builds at once.</source>
        <translation>Du kan ha flere bygg samtidig.</translation>
    </message>
    <message>
        <source>You may have only one build at a time.</source>
        <translation>Du kan bare ha ett bygg om gangen.</translation>
    </message>
    <message>
        <source>You may lay down a card that could take.</source>
        <translation>Du kan legge ut et kort som kunne ha tatt noe.</translation>
    </message>
    <message>
        <source>You may lay down any card that cannot take.</source>
        <translation>Du kan legge ut alle kort som ikke kan ta noe.</translation>
    </message>
    <message>
        <source>You may lay down any card that has no match on the table.</source>
        <translation>Du kan legge ut alle kort som ikke har sin like på bordet.</translation>
    </message>
    <message>
        <source>You may lay a card down only as a last resort.</source>
        <translation>Du kan bare legge ut som siste utvei.</translation>
    </message>
    <message>
        <source>You may leave a matching card on the table.</source>
        <translation>Du kan la et likt kort bli liggende.</translation>
    </message>
    <message>
        <source>Only a picture card has to take its match.</source>
        <translation>Bare bildekort må ta inn et likt kort.</translation>
    </message>
    <message>
        <source>You have to take a matching card.</source>
        <translation>Du må ta inn et likt kort.</translation>
    </message>
    <message>
        <source>A picture card takes just one like itself.</source>
        <translation>Et bildekort tar bare ett likt kort.</translation>
    </message>
    <message>
        <source>A picture card may take three like itself.</source>
        <translation>Et bildekort kan ta tre like kort.</translation>
    </message>
    <message>
        <source>A picture card may take several like itself.</source>
        <translation>Et bildekort kan ta flere like kort.</translation>
    </message>
    <message>
        <source>You may leave cards that you could take.</source>
        <translation>Du kan la det ligge igjen kort som du kunne ha tatt.</translation>
    </message>
    <message>
        <source>A card that takes must take all that it can from the table.</source>
        <translation>Et kort som tar inn, må ta alt det kan fra bordet.</translation>
    </message>
    <message>
        <source>A stolen card may always be part of a sum.</source>
        <translation>Et stjålet kort kan alltid være med i en sum.</translation>
    </message>
    <message>
        <source>You may steal for a sum only when you build, or take your own build.</source>
        <translation>Du kan bare stjele til en sum når du bygger eller tar inn ditt eget bygg.</translation>
    </message>
    <message>
        <source>You may take your partner’s build.</source>
        <translation>Du kan ta inn makkerens bygg.</translation>
    </message>
    <message>
        <source>You may not take your partner’s build.</source>
        <translation>Du kan ikke ta inn makkerens bygg.</translation>
    </message>
    <message>
        <source>You may build a number that your partner is known to hold.</source>
        <translation>Du kan bygge et tall som alle vet at makkeren din har.</translation>
    </message>
    <message>
        <source>You may start a build only for yourself.</source>
        <translation>Du kan bare begynne på et bygg til deg selv.</translation>
    </message>
    <message>
        <source>You may build for your partner.</source>
        <translation>Du kan bygge for makkeren.</translation>
    </message>
    <message>
        <source>You build only for yourself.</source>
        <translation>Du bygger bare for deg selv.</translation>
    </message>
    <message>
        <source>A build never counts in a sum.</source>
        <translation>Et bygg teller aldri med i en sum.</translation>
    </message>
    <message>
        <source>A build can be taken as part of a sum.</source>
        <translation>Et bygg kan tas inn som del av en sum.</translation>
    </message>
    <message>
        <source>Loose cards can help to raise a build.</source>
        <translation>Løse kort kan være med når du bygger høyere.</translation>
    </message>
    <message>
        <source>You may build.</source>
        <translation>Det er lov å bygge.</translation>
    </message>
    <message>
        <source>There is no building.</source>
        <translation>Det er ikke lov å bygge.</translation>
    </message>
    <message>
        <source>The five of spades clears the table.</source>
        <translation>Spar fem rydder bordet.</translation>
    </message>
    <message>
        <source>The five of spades is an ordinary 5.</source>
        <translation>Spar fem er en vanlig femmer.</translation>
    </message>
    <message>
        <source>An ace is 1, and picture cards have no value.</source>
        <translation>Ess er 1, og bildekort har ingen verdi.</translation>
    </message>
    <message>
        <source>Picture cards count 11, 12 and 13, and an ace 1 or 14.</source>
        <translation>Bildekortene teller 11, 12 og 13, og ess 1 eller 14.</translation>
    </message>
    <message>
        <source>Picture cards count 11 to 13, and aces and the casinos take as 14, 15 and 16.</source>
        <translation>Bildekortene teller 11 til 13, og ess og kasinoene er 14, 15 og 16 på hånden.</translation>
    </message>
    <message>
        <source>An ace is 1 or 14, little casino 2 or 15 and big casino 10 or 16.</source>
        <translation>Ess er 1 eller 14, lillekasino 2 eller 15 og storekasino 10 eller 16.</translation>
    </message>
    <message>
        <source>A house rule would allow it: “{rule}”</source>
        <translation>Det er lov med husregelen «{rule}»</translation>
    </message>
    <message>
        <source>The host chooses the rules.</source>
        <translation>Verten velger reglene.</translation>
    </message>
    <message>
        <source>New in this game: {rules}</source>
        <translation>Nytt i dette spillet: {rules}</translation>
    </message>
    <message>
        <source>New in the next game: {rules}</source>
        <translation>Nytt i neste spill: {rules}</translation>
    </message>
</context>
<context>
    <name>RuleOffers</name>
    <message>
        <source>This game has only just begun.</source>
        <translation>Dette spillet har så vidt begynt.</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Spill videre</translation>
    </message>
    <message>
        <source>Deal again with it</source>
        <translation>Del ut på nytt med regelen</translation>
    </message>
    <message>
        <source>This game keeps its rules.</source>
        <translation>Dette spillet fortsetter med samme regler.</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Leave it out after all</source>
        <translation>Dropp den likevel</translation>
    </message>
    <message>
        <source>This deal’s rules are fixed.</source>
        <translation>Denne runden har faste regler.</translation>
    </message>
    <message>
        <source>The house rule that you chose will allow it in the next game.</source>
        <translation>Med husregelen du valgte, blir det lov i neste spill.</translation>
    </message>
    <message>
        <source>But then nobody has to take a card, so a game may never end.</source>
        <translation>Men da er ingen nødt til å ta inn kort, så spillet tar kanskje aldri slutt.</translation>
    </message>
    <message>
        <source>Use it next game (R)</source>
        <translation>Bruk i neste spill (R)</translation>
    </message>
    <message>
        <source>Don’t offer it again</source>
        <translation>Ikke foreslå den igjen</translation>
    </message>
    <message>
        <source>Press R to use it in the next game.</source>
        <translation>Trykk R for å bruke den i neste spill.</translation>
    </message>
    <message>
        <source>The next game will not have that rule.</source>
        <translation>Den regelen blir ikke med i neste spill.</translation>
    </message>
</context>
<context>
    <name>RuleSteps</name>
    <message>
        <source>Take cards from the table to score points.</source>
        <translation>Ta inn kort fra bordet for å få poeng.</translation>
    </message>
    <message>
        <source>Cards that you take score points, and you want as few points as you can.</source>
        <translation>Kortene du tar inn, gir poeng, og du vil ha så få poeng som mulig.</translation>
    </message>
    <message>
        <source>Take a pair</source>
        <translation>Ta et par</translation>
    </message>
    <message>
        <source>A 7 takes a 7. Both cards go to your pile.</source>
        <translation>En sjuer tar en sjuer. Begge kortene går i bunken din.</translation>
    </message>
    <message>
        <source>Take a sum</source>
        <translation>Ta en sum</translation>
    </message>
    <message>
        <source>A card also takes cards that add up to it: 4 and 5 make 9.</source>
        <translation>Et kort tar også kort som til sammen blir like mye: 4 og 5 blir 9.</translation>
    </message>
    <message>
        <source>Take a lot at once</source>
        <translation>Ta mye på én gang</translation>
    </message>
    <message>
        <source>One 9 can take 3 and 6, 4 and 5, and a 9, all in the same turn.</source>
        <translation>Én nier kan ta 3 og 6, 4 og 5 og en nier i samme stikk.</translation>
    </message>
    <message>
        <source>Fewest points win</source>
        <translation>Færrest poeng vinner</translation>
    </message>
    <message>
        <source>Most points win</source>
        <translation>Flest poeng vinner</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n poeng</numerusform>
            <numerusform>%n poeng</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s) each</source>
        <translation>
            <numerusform>%n poeng stykket</numerusform>
            <numerusform>%n poeng stykket</numerusform>
        </translation>
    </message>
    <message>
        <source>What the cards count</source>
        <translation>Hva kortene teller</translation>
    </message>
    <message>
        <source>Count the points</source>
        <translation>Tell poengene</translation>
    </message>
    <message>
        <source>Win the game</source>
        <translation>Vinn spillet</translation>
    </message>
    <message>
        <source>A small number on a card shows what it counts.</source>
        <translation>Et lite tall på et kort viser hva det teller.</translation>
    </message>
    <message>
        <source>Take cards</source>
        <translation>Ta inn kort</translation>
    </message>
    <message>
        <source>Take cards from the table, and steal them from your opponents, to score points.</source>
        <translation>Ta inn kort fra bordet, og stjel dem fra motstanderne, for å få poeng.</translation>
    </message>
    <message>
        <source>When every card has been played, the last player to take gets what is left.</source>
        <translation>Når alle kortene er spilt, får den som tok inn sist, det som ligger igjen.</translation>
    </message>
    <message numerus="yes">
        <source>Everyone gets %n card(s), and on your turn you play one.</source>
        <translation>
            <numerusform>Alle får %n kort, og når det er din tur, spiller du det.</numerusform>
            <numerusform>Alle får %n kort, og når det er din tur, spiller du ett.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The pack has %n card(s): from the ace, which is 1, to the 10.</source>
        <translation>
            <numerusform>Kortstokken har %n kort: fra esset, som er 1, til tieren.</numerusform>
            <numerusform>Kortstokken har %n kort: fra esset, som er 1, til tieren.</numerusform>
        </translation>
    </message>
    <message>
        <source>The table begins empty.</source>
        <translation>Bordet er tomt fra start.</translation>
    </message>
    <message>
        <source>Play goes to the right.</source>
        <translation>Turen går mot høyre.</translation>
    </message>
    <message>
        <source>Laisto is a Finnish kind of Casino.</source>
        <translation>Laisto er en finsk form for kasino.</translation>
    </message>
    <message>
        <source>After a tie, you play another round.</source>
        <translation>Står det likt, spiller dere en runde til.</translation>
    </message>
    <message>
        <source>If the best score is shared, whoever of them has the mummy wins. If none has, you play another round.</source>
        <translation>Står de beste likt, vinner den av dem som har mummy. Har ingen av dem den, spiller dere en runde til.</translation>
    </message>
    <message>
        <source>This game is one round long.</source>
        <translation>Dette spillet varer én runde.</translation>
    </message>
    <message>
        <source>Every pile lies face up, and its top card can be stolen.</source>
        <translation>Alle bunker ligger med bildet opp, og toppkortet kan stjeles.</translation>
    </message>
    <message>
        <source>Your pile</source>
        <translation>Bunken din</translation>
    </message>
    <message>
        <source>When the top card has gone, you may steal the next one too. But two cards from one pile never make a sum.</source>
        <translation>Når toppkortet er borte, kan du stjele det neste også. Men to kort fra samme bunke blir aldri en sum.</translation>
    </message>
    <message>
        <source>One at a time</source>
        <translation>Ett om gangen</translation>
    </message>
    <message>
        <source>Put a 3 on a 7 to build 10, and you may add a 10 from the top of an opponent’s pile.</source>
        <translation>Legg en treer på en sjuer og bygg 10, så kan du legge på en tier fra toppen av en motstanders bunke.</translation>
    </message>
    <message>
        <source>Steal into a build</source>
        <translation>Stjel til et bygg</translation>
    </message>
    <message>
        <source>Your 9 takes a 9, and with it a 5 from the table and a 4 from a pile.</source>
        <translation>Nieren din tar en nier, og samtidig en femmer fra bordet og en firer fra en bunke.</translation>
    </message>
    <message>
        <source>Your 9 takes your build of 9, and with it a 5 from the table and a 4 from a pile. You may steal for a sum only when you build, or take a build of your own side.</source>
        <translation>Nieren din tar bygget ditt på 9, og samtidig en femmer fra bordet og en firer fra en bunke. Du kan bare stjele til en sum når du bygger, eller tar inn et bygg som din egen side eier.</translation>
    </message>
    <message>
        <source>Steal for a sum</source>
        <translation>Stjel til en sum</translation>
    </message>
    <message>
        <source>You may add to your partner’s build of 9 without keeping a 9. You may not raise it, or steal from your partner.</source>
        <translation>Du kan legge på makkerens bygg på 9 uten å ha igjen en nier. Du kan ikke bygge høyere på det, og ikke stjele fra makkeren.</translation>
    </message>
    <message>
        <source>Your partner’s build</source>
        <translation>Makkerens bygg</translation>
    </message>
    <message>
        <source>Picture cards</source>
        <translation>Bildekort</translation>
    </message>
    <message>
        <source>Picture cards take sums too: 6 and 7 make a king.</source>
        <translation>Bildekort tar også summer: 6 og 7 blir en konge.</translation>
    </message>
    <message>
        <source>An ace takes cards that add up to 14, such as 6 and 8.</source>
        <translation>Et ess tar kort som til sammen blir 14, for eksempel 6 og 8.</translation>
    </message>
    <message>
        <source>A high ace</source>
        <translation>Høyt ess</translation>
    </message>
    <message>
        <source>The ten of diamonds takes 4 and 6 as a 10, or 7 and 9 as a 16, but not both in one turn.</source>
        <translation>Ruter ti tar 4 og 6 som 10, eller 7 og 9 som 16, men ikke begge deler i samme stikk.</translation>
    </message>
    <message>
        <source>High or low</source>
        <translation>Høyt eller lavt</translation>
    </message>
    <message>
        <source>Watch out: anyone with a 9 can take it first!</source>
        <translation>Pass på: Alle som har en nier, kan ta det før deg!</translation>
    </message>
    <message>
        <source>Anyone with a 9 can take it.</source>
        <translation>Alle som har en nier, kan ta det.</translation>
    </message>
    <message>
        <source>There can be only one build of each number.</source>
        <translation>Det kan bare være ett bygg på hvert tall.</translation>
    </message>
    <message>
        <source>Put a 2 on someone’s build of 8 and keep a 10: now it is your build of 10.</source>
        <translation>Legg en toer på en annens bygg på 8 når du har en tier. Nå er det ditt bygg på 10.</translation>
    </message>
    <message>
        <source>Put a 4 on a 4, keep a third 4 and say “fours”. Nobody can raise a multiple build.</source>
        <translation>Legg en firer på en firer, ha igjen en tredje og si «firere». Ingen kan bygge høyere på et dobbelt bygg.</translation>
    </message>
    <message>
        <source>When your 7 takes a 7 from the table, it may also steal a 7 from the top of an opponent’s pile. The 7 on the table is your base: without one, you cannot steal.</source>
        <translation>Når sjueren din tar en sjuer fra bordet, kan den også stjele en sjuer fra toppen av en motstanders bunke. Sjueren på bordet er grunnlaget ditt: Uten et slikt kan du ikke stjele.</translation>
    </message>
    <message>
        <source>Steal a top card</source>
        <translation>Stjel et toppkort</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>Bygg</translation>
    </message>
    <message>
        <source>Raise a build</source>
        <translation>Bygg høyere</translation>
    </message>
    <message>
        <source>Make a multiple build</source>
        <translation>Doble et bygg</translation>
    </message>
    <message>
        <source>Raise with loose cards</source>
        <translation>Bygg høyere med løse kort</translation>
    </message>
    <message>
        <source>You may lay down a card that could take a sum, but not beside its match.</source>
        <translation>Du kan legge ut et kort som kunne ha tatt en sum, men ikke når et likt kort ligger på bordet.</translation>
    </message>
    <message>
        <source>You may lay down a number card even if it could take something.</source>
        <translation>Du kan legge ut et tallkort selv om det kunne ha tatt noe.</translation>
    </message>
    <message>
        <source>Nothing to take? Lay a card on the table.</source>
        <translation>Ingenting å ta? Legg ut et kort på bordet.</translation>
    </message>
    <message>
        <source>Lay down a card</source>
        <translation>Legg ut et kort</translation>
    </message>
    <message>
        <source>In Diloti it is called a xeri.</source>
        <translation>I Diloti heter det xeri.</translation>
    </message>
    <message>
        <source>Sweep the table</source>
        <translation>Få tabbe</translation>
    </message>
</context>
<context>
    <name>RuleWords</name>
    <message>
        <source>{preset} with partners</source>
        <translation>{preset} med makker</translation>
    </message>
    <message>
        <source>{preset} with house rules</source>
        <translation>{preset} med husregler</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Klassisk</translation>
    </message>
    <message>
        <source>Royal</source>
        <translation>Royal</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Trekkasino</translation>
    </message>
    <message>
        <source>Spade</source>
        <translation>Sparkasino</translation>
    </message>
    <message>
        <source>Norwegian</source>
        <translation>Norsk</translation>
    </message>
    <message>
        <source>Swedish</source>
        <translation>Svensk</translation>
    </message>
    <message>
        <source>Danish</source>
        <translation>Dansk</translation>
    </message>
    <message>
        <source>Finnish</source>
        <translation>Finsk</translation>
    </message>
    <message>
        <source>Laisto</source>
        <translation>Laisto</translation>
    </message>
    <message>
        <source>Dominican</source>
        <translation>Dominikansk</translation>
    </message>
    <message>
        <source>Diloti</source>
        <translation>Diloti</translation>
    </message>
    <message>
        <source>Khasino</source>
        <translation>Khasino</translation>
    </message>
    <message>
        <source>South African</source>
        <translation>Sørafrikansk</translation>
    </message>
    <message>
        <source>Jacks, queens and kings count 11, 12 and 13, and an ace 1 or 14.</source>
        <translation>Knekt, dame og konge teller 11, 12 og 13, og ess 1 eller 14.</translation>
    </message>
    <message>
        <source>Draw a new card after every turn, so your hand stays full.</source>
        <translation>Trekk et nytt kort etter hver tur, så du alltid har full hånd.</translation>
    </message>
    <message>
        <source>Aces and the casinos take as 14, 15 and 16, and sweeps and the last capture score.</source>
        <translation>Ess er 14, lillekasino 15 og storekasino 16 på hånden. Tabber og sisten gir poeng.</translation>
    </message>
    <message>
        <source>No building: picture cards have values, and every sweep scores.</source>
        <translation>Ingen bygging. Bildekortene har verdi, og hver tabbe gir poeng.</translation>
    </message>
    <message>
        <source>The five of spades clears the table, and aces and the casinos take high or low.</source>
        <translation>Spar fem rydder bordet, og ess og kasinoene teller høyt eller lavt, som du vil.</translation>
    </message>
    <message>
        <source>No building: aces and the casinos take as 14, 15 and 16, and tied points carry over.</source>
        <translation>Ingen bygging. Ess og kasinoene er 14, 15 og 16 på hånden, og poeng står over når det er likt.</translation>
    </message>
    <message>
        <source>The Finnish game upside down: the fewest points win.</source>
        <translation>Det finske spillet snudd på hodet: Færrest poeng vinner.</translation>
    </message>
    <message>
        <source>Picture cards have values, and the last points must be won exactly.</source>
        <translation>Bildekortene har verdi, og de siste poengene må vinnes nøyaktig.</translation>
    </message>
    <message>
        <source>Six cards in a hand, and a sweep, called xeri, scores 10.</source>
        <translation>Seks kort på hånden, og en tabbe, kalt xeri, gir 10 poeng.</translation>
    </message>
    <message>
        <source>Forty cards and a big hand. Steal the top card of an opponent’s pile!</source>
        <translation>Førti kort og stor hånd. Stjel toppkortet i motstanderens bunke!</translation>
    </message>
    <message>
        <source>Khasino with freer stealing, and a point for five spades.</source>
        <translation>Khasino med friere stjeling, og ett poeng for fem spar.</translation>
    </message>
    <message>
        <source>Denmark</source>
        <translation>Danmark</translation>
    </message>
    <message>
        <source>Dominican Republic</source>
        <translation>Den dominikanske republikk</translation>
    </message>
    <message>
        <source>Finland</source>
        <translation>Finland</translation>
    </message>
    <message>
        <source>Greece</source>
        <translation>Hellas</translation>
    </message>
    <message>
        <source>Norway</source>
        <translation>Norge</translation>
    </message>
    <message>
        <source>Sweden</source>
        <translation>Sverige</translation>
    </message>
    <message>
        <source>South Africa</source>
        <translation>Sør-Afrika</translation>
    </message>
    <message numerus="yes">
        <source>With %n card(s) in a hand, the pack does not deal out evenly to {players} players.</source>
        <translation>
            <numerusform>Med %n kort på hånden går ikke stokken opp på {players} spillere.</numerusform>
            <numerusform>Med %n kort på hånden går ikke stokken opp på {players} spillere.</numerusform>
        </translation>
    </message>
    <message>
        <source>These rules are for {0} players.</source>
        <translation>Disse reglene er for {0} spillere.</translation>
    </message>
    <message>
        <source>These rules are for {0} or {1} players.</source>
        <translation>Disse reglene er for {0} eller {1} spillere.</translation>
    </message>
    <message>
        <source>The game may never end: the fewest points win, and nobody has to take a card.</source>
        <translation>Spillet tar kanskje aldri slutt: Færrest poeng vinner, og ingen er nødt til å ta inn kort.</translation>
    </message>
    <message>
        <source>Let a card be laid down only if it cannot take.</source>
        <translation>La det bare være lov å legge ut kort som ikke kan ta noe.</translation>
    </message>
    <message>
        <source>The game cannot end: with this many players, cards and spades score nothing.</source>
        <translation>Spillet kan ikke ta slutt: Med så mange spillere gir kort og spar ingen poeng.</translation>
    </message>
    <message numerus="yes">
        <source>The game may never end: only sweeps score, and they stop counting at %n point(s).</source>
        <translation>
            <numerusform>Spillet tar kanskje aldri slutt: Bare tabber gir poeng, og de slutter å telle ved %n poeng.</numerusform>
            <numerusform>Spillet tar kanskje aldri slutt: Bare tabber gir poeng, og de slutter å telle ved %n poeng.</numerusform>
        </translation>
    </message>
    <message>
        <source>With this many cards in a hand, the pack does not deal out evenly. Choose another number.</source>
        <translation>Med så mange kort på hånden går ikke stokken opp. Velg et annet antall.</translation>
    </message>
    <message>
        <source>A finish on the exact points needs Classic’s points. Put the points back, or let something else decide a close finish.</source>
        <translation>Nøyaktig poengsum krever de klassiske poengene. Sett poengene tilbake, eller la noe annet avgjøre et jevnt spill.</translation>
    </message>
    <message>
        <source>Give points for something else too.</source>
        <translation>Gi poeng for noe annet også.</translation>
    </message>
    <message>
        <source>Like {preset}, except: {changes}</source>
        <translation>Som {preset}, men: {changes}</translation>
    </message>
    <message>
        <source>The game most people know: take, build and catch the cards that score.</source>
        <translation>Spillet de fleste kjenner: Ta inn, bygg og sikre deg kortene som gir poeng.</translation>
    </message>
    <message>
        <source>Every spade scores a point, so the scores run high.</source>
        <translation>Hver spar gir ett poeng, så det blir høye summer.</translation>
    </message>
    <message>
        <source>The game may never end: only sweeps score, and careful players allow hardly any.</source>
        <translation>Spillet tar kanskje aldri slutt: Bare tabber gir poeng, og forsiktige spillere gir nesten ingen bort.</translation>
    </message>
    <message>
        <source>The game may never end: with so few points to win, it can take about {rounds} rounds.</source>
        <translation>Spillet tar kanskje aldri slutt: Med så få poeng å vinne kan det ta rundt {rounds} runder.</translation>
    </message>
    <message>
        <source>Play to fewer points, or give more.</source>
        <translation>Spill til færre poeng, eller gi flere.</translation>
    </message>
    <message>
        <source>Picture cards that have values take like any other card. Choose plain card values, or let a picture card take one.</source>
        <translation>Bildekort med verdi tar inn som alle andre kort. Velg vanlige kortverdier, eller la et bildekort ta ett kort.</translation>
    </message>
    <message>
        <source>If cards count high or low and you must take a matching card, you can be left with no move. Choose other card values, or let a matching card be left.</source>
        <translation>Når kort teller høyt eller lavt og like kort må tas inn, kan du bli sittende uten noe lovlig trekk. Velg andre kortverdier, eller la like kort kunne bli liggende.</translation>
    </message>
    <message>
        <source>You can only build for a partner if you have one. Turn partners on, or that rule off.</source>
        <translation>Du kan bare bygge for makkeren hvis du har en. Spill med makker, eller slå av den regelen.</translation>
    </message>
    <message>
        <source>When the fewest points win, only the totals can decide the game. Choose the totals, or let the most points win.</source>
        <translation>Når færrest poeng vinner, kan bare poengsummen avgjøre. Velg poengsummen, eller la flest poeng vinne.</translation>
    </message>
    <message>
        <source>Nothing scores a point, so the game could never end. Give points for something.</source>
        <translation>Ingenting gir poeng, så spillet ville aldri tatt slutt. Gi poeng for noe.</translation>
    </message>
    <message>
        <source>That rule belongs to another game.</source>
        <translation>Den regelen hører til et annet spill.</translation>
    </message>
    <message>
        <source>It takes four players to play with partners.</source>
        <translation>Dere må være fire for å spille med makker.</translation>
    </message>
</context>
<context>
    <name>Scene</name>
    <message>
        <source>Lay it down here</source>
        <translation>Legg ut her</translation>
    </message>
</context>
<context>
    <name>ScorePad</name>
    <message>
        <source>Show the hands</source>
        <translation>Vis hendene</translation>
    </message>
    <message>
        <source>The round</source>
        <translation>Runden</translation>
    </message>
    <message>
        <source>All rounds</source>
        <translation>Alle runder</translation>
    </message>
    <message>
        <source>Round {number}</source>
        <translation>Runde {number}</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Kort</translation>
    </message>
    <message>
        <source>Spades</source>
        <translation>Spar</translation>
    </message>
    <message>
        <source>Show the count</source>
        <translation>Vis opptellingen</translation>
    </message>
    <message>
        <source>This round</source>
        <translation>Denne runden</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Sum</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n kort</numerusform>
            <numerusform>%n kort</numerusform>
        </translation>
    </message>
    <message>
        <source>All the rest</source>
        <extracomment>Under the points that a side gets because the other took no point card</extracomment>
        <translation>Hele resten</translation>
    </message>
    <message>
        <source>Head start</source>
        <translation>Forsprang</translation>
    </message>
    <message>
        <source>From before</source>
        <translation>Fra før</translation>
    </message>
</context>
<context>
    <name>ScoringSheet</name>
    <message>
        <source>While you play, the board on the right of the table counts these things. Gold marks who would get the points if the round ended now.</source>
        <translation>Mens du spiller, teller tavlen til høyre på bordet alt dette. Gull viser hvem som ville fått poengene om runden sluttet nå.</translation>
    </message>
    <message>
        <source>With no ace, no spy two and no mummy, you score nothing at all. When three or four play alone, cards and spades do not score.</source>
        <translation>Har du verken ess, spy two eller mummy, får du ingen poeng. Når tre eller fire spiller hver for seg, gir ikke kort og spar poeng.</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s) each</source>
        <translation>
            <numerusform>%n poeng stykket</numerusform>
            <numerusform>%n poeng stykket</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n poeng</numerusform>
            <numerusform>%n poeng</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SeatList</name>
    <message>
        <source>Who is at the table</source>
        <translation>Hvem som sitter ved bordet</translation>
    </message>
    <message>
        <source>A guest gets their own seat back. From another phone, they ask you for it.</source>
        <translation>En gjest får sin egen plass tilbake. Fra en annen telefon ber de deg om den.</translation>
    </message>
    <message>
        <source>Invite someone far away…</source>
        <translation>Inviter noen langt borte …</translation>
    </message>
    <message>
        <source>At this screen</source>
        <translation>Ved denne skjermen</translation>
    </message>
    <message>
        <source>Free seat</source>
        <translation>Ledig plass</translation>
    </message>
    <message>
        <source>Team {number}</source>
        <translation>Lag {number}</translation>
    </message>
    <message>
        <source>Free the seat</source>
        <translation>Frigjør plassen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Fjern</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Avbryt</translation>
    </message>
    <message>
        <source>Seat a computer</source>
        <translation>Sett inn datamaskin</translation>
    </message>
    <message>
        <source>Use a phone</source>
        <translation>Bruk telefon</translation>
    </message>
    <message>
        <source>{name} loses the seat, and the table gets a new code. The other guests stay.</source>
        <translation>{name} mister plassen, og bordet får en ny kode. De andre gjestene blir sittende.</translation>
    </message>
</context>
<context>
    <name>SeatPicker</name>
    <message>
        <source>Who sits here?</source>
        <translation>Hvem sitter her?</translation>
    </message>
    <message>
        <source>Someone new…</source>
        <translation>Ny person&#xa0;…</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Gjest</translation>
    </message>
    <message>
        <source>joins in</source>
        <translation>kobler til</translation>
    </message>
    <message>
        <source>has joined</source>
        <translation>er med</translation>
    </message>
    <message>
        <source>plays here</source>
        <translation>spiller her</translation>
    </message>
    <message>
        <source>A name, if you like</source>
        <translation>Et navn, om du vil</translation>
    </message>
    <message>
        <source>The guest’s name</source>
        <translation>Gjestens navn</translation>
    </message>
    <message>
        <source>Head start</source>
        <translation>Forsprang</translation>
    </message>
    <message>
        <source>A head start in points gives a learner a fair chance.</source>
        <translation>Noen poeng i forsprang gir en nybegynner en god sjanse.</translation>
    </message>
    <message>
        <source>Plays on a phone, or on another computer.</source>
        <translation>Spiller på en telefon eller en annen maskin.</translation>
    </message>
    <message>
        <source>Plays at this screen.</source>
        <translation>Spiller ved denne skjermen.</translation>
    </message>
    <message>
        <source>Plays here as a guest.</source>
        <translation>Spiller her som gjest.</translation>
    </message>
    <message>
        <source>Eager and hasty. A child can win.</source>
        <translation>Ivrig og litt for rask. Et barn kan vinne.</translation>
    </message>
    <message>
        <source>Easy-going, and plays a sound game.</source>
        <translation>Tar det med ro og spiller fornuftig.</translation>
    </message>
    <message>
        <source>Counts the cards and plans ahead.</source>
        <translation>Teller kortene og tenker fremover.</translation>
    </message>
    <message>
        <source>As strong as we can make it.</source>
        <translation>Så god som vi kan få den.</translation>
    </message>
    <message>
        <source>Head start in points: {name}</source>
        <translation>Forsprang i poeng: {name}</translation>
    </message>
</context>
<context>
    <name>SeatPlate</name>
    <message>
        <source>your partner</source>
        <translation>makkeren din</translation>
    </message>
    <message>
        <source>partner: {name}</source>
        <translation>makker: {name}</translation>
    </message>
    <message>
        <source>dealer</source>
        <translation>giver</translation>
    </message>
    <message>
        <source>to play</source>
        <translation>skal spille</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) in hand</source>
        <translation>
            <numerusform>%n kort på hånden</numerusform>
            <numerusform>%n kort på hånden</numerusform>
        </translation>
    </message>
    <message>
        <source>D</source>
        <extracomment>The first letter of &quot;dealer&quot;, on a small round marker</extracomment>
        <translation>G</translation>
    </message>
    <message>
        <source>Away</source>
        <extracomment>On the portrait of a guest who has lost their connection</extracomment>
        <translation>Borte</translation>
    </message>
    <message>
        <source>away</source>
        <translation>borte</translation>
    </message>
    <message>
        <source>Free</source>
        <extracomment>On the portrait at a seat that nobody has</extracomment>
        <translation>Ledig</translation>
    </message>
    <message>
        <source>a free seat</source>
        <translation>en ledig plass</translation>
    </message>
    <message>
        <source>Computer</source>
        <extracomment>On the portrait of a guest for whom a computer plays</extracomment>
        <translation>Maskin</translation>
    </message>
    <message>
        <source>played by a computer</source>
        <translation>spilles av maskinen</translation>
    </message>
</context>
<context>
    <name>SecondThought</name>
    <message>
        <source>{move}? Have another look.</source>
        <translation>{move}? Se en gang til.</translation>
    </message>
    <message numerus="yes">
        <source>Costs about %n point(s).</source>
        <translation>
            <numerusform>Koster omtrent %n poeng.</numerusform>
            <numerusform>Koster omtrent %n poeng.</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose again</source>
        <translation>Velg på nytt</translation>
    </message>
    <message>
        <source>Show me better</source>
        <translation>Vis noe bedre</translation>
    </message>
    <message>
        <source>Play it anyway</source>
        <translation>Spill likevel</translation>
    </message>
</context>
<context>
    <name>ServersPage</name>
    <message>
        <source>Servers</source>
        <translation>Servere</translation>
    </message>
    <message>
        <source>Change these only if you run servers of your own. Both homes must use the same ones.</source>
        <translation>Endre disse bare hvis du driver egne servere. Begge hjem må bruke de samme.</translation>
    </message>
    <message>
        <source>For now, {names} decide instead.</source>
        <translation>Akkurat nå er det {names} som bestemmer i stedet.</translation>
    </message>
    <message>
        <source>Used once, for the code. Several addresses are tried in order.</source>
        <translation>Brukes én gang, til koden. Flere adresser prøves etter tur.</translation>
    </message>
    <message>
        <source>Mailbox</source>
        <translation>Postkasse</translation>
    </message>
    <message>
        <source>Carries every game. With several addresses, any one will do.</source>
        <translation>Alle spill går gjennom denne. Med flere adresser er det nok at én virker.</translation>
    </message>
    <message>
        <source>Relay</source>
        <translation>Relé</translation>
    </message>
    <message>
        <source>Give up to four relays, each like example.org:4001 or wss://example.org.</source>
        <translation>Oppgi opptil fire releer, hvert som example.org:4001 eller wss://example.org.</translation>
    </message>
    <message>
        <source>What they can see</source>
        <translation>Hva de kan se</translation>
    </message>
    <message>
        <source>Back to the usual ones</source>
        <translation>Tilbake til de vanlige</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Lagre</translation>
    </message>
    <message>
        <source>Give up to four mailboxes, each like wss://example.org/v1 or ws://example.org:4000/v1.</source>
        <translation>Oppgi opptil fire postkasser, hver som wss://example.org/v1 eller ws://example.org:4000/v1.</translation>
    </message>
</context>
<context>
    <name>SettingsPage</name>
    <message>
        <source>My help</source>
        <translation>Min hjelp</translation>
    </message>
    <message>
        <source>Cards and cloth</source>
        <translation>Kort og duk</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Innstillinger</translation>
    </message>
    <message>
        <source>These are the same for everyone in the house.</source>
        <translation>Dette er likt for alle i huset.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Ferdig</translation>
    </message>
    <message>
        <source>When I pick it up</source>
        <translation>Når jeg løfter det</translation>
    </message>
    <message>
        <source>When I hold it over them</source>
        <translation>Når jeg holder det over</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Aldri</translation>
    </message>
    <message>
        <source>Shows which cards you have not seen yet, and the chance that a build is stolen.</source>
        <translation>Viser kortene du ikke har sett ennå, og faren for at et bygg blir stjålet.</translation>
    </message>
    <message>
        <source>Ask before I lay down a card that could capture</source>
        <translation>Spør før jeg legger ut et kort som kan ta inn</translation>
    </message>
    <message>
        <source>While I play</source>
        <translation>Mens jeg spiller</translation>
    </message>
    <message>
        <source>Light up the cards that my card can take</source>
        <translation>Lys opp kortene jeg kan ta</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>Hint</translation>
    </message>
    <message>
        <source>A button that shows a good move, and says why.</source>
        <translation>En knapp som viser et godt trekk og sier hvorfor.</translation>
    </message>
    <message>
        <source>Tutor</source>
        <translation>Veileder</translation>
    </message>
    <message>
        <source>Offers a second thought before a costly move.</source>
        <translation>Lar deg tenke deg om før et dyrt trekk.</translation>
    </message>
    <message>
        <source>Card memory</source>
        <translation>Kortminne</translation>
    </message>
    <message>
        <source>A gentle question, in case you missed something.</source>
        <translation>Et vennlig spørsmål, i tilfelle du overså noe.</translation>
    </message>
    <message>
        <source>Easier to see</source>
        <translation>Lettere å se</translation>
    </message>
    <message>
        <source>Large cards</source>
        <translation>Store kort</translation>
    </message>
    <message>
        <source>Cards that can be read across a room.</source>
        <translation>Kort du kan lese tvers over stua.</translation>
    </message>
    <message>
        <source>Large text</source>
        <translation>Stor tekst</translation>
    </message>
    <message>
        <source>On the table, in menus and here.</source>
        <translation>På bordet, i menyene og her.</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Grønn</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Blå</translation>
    </message>
    <message>
        <source>Wine red</source>
        <translation>Vinrød</translation>
    </message>
    <message>
        <source>Slate grey</source>
        <translation>Skifergrå</translation>
    </message>
    <message>
        <source>Ruby</source>
        <translation>Rubin</translation>
    </message>
    <message>
        <source>Navy</source>
        <translation>Marine</translation>
    </message>
    <message>
        <source>Forest</source>
        <translation>Skog</translation>
    </message>
    <message>
        <source>Plum</source>
        <translation>Plomme</translation>
    </message>
    <message>
        <source>Each suit has a colour of its own.</source>
        <translation>Spar, hjerter, ruter og kløver får hver sin farge.</translation>
    </message>
    <message>
        <source>A black cloth and strong outlines.</source>
        <translation>Svart duk og tydelige kanter.</translation>
    </message>
    <message>
        <source>Like the cloth</source>
        <translation>Som duken</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Lyse</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Mørke</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Kort</translation>
    </message>
    <message>
        <source>Back of the cards</source>
        <translation>Baksiden av kortene</translation>
    </message>
    <message>
        <source>Four colours</source>
        <translation>Fire farger</translation>
    </message>
    <message>
        <source>The table</source>
        <translation>Bordet</translation>
    </message>
    <message>
        <source>Cloth</source>
        <translation>Duk</translation>
    </message>
    <message>
        <source>Menus and the move list</source>
        <translation>Menyer og trekklisten</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Høy kontrast</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Lydstyrke</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Sakte</translation>
    </message>
    <message>
        <source>My language and pace</source>
        <translation>Mitt språk og tempo</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Lyd</translation>
    </message>
    <message>
        <source>Whose settings</source>
        <translation>Hvem innstillingene gjelder</translation>
    </message>
    <message>
        <source>Each person in the house has their own.</source>
        <translation>Hver person i huset har sine egne.</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Vanlig</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Fort</translation>
    </message>
    <message>
        <source>No animation</source>
        <translation>Uten bevegelse</translation>
    </message>
    <message>
        <source>Take all the time you need to follow its moves.</source>
        <translation>Ta den tiden du trenger til å følge med på trekkene.</translation>
    </message>
    <message>
        <source>When you have only one move, it is made for you.</source>
        <translation>Når du bare har ett mulig trekk, blir det gjort for deg.</translation>
    </message>
    <message>
        <source>Pace</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>How fast the cards move</source>
        <translation>Hvor fort kortene flytter seg</translation>
    </message>
    <message>
        <source>The computer waits for a click</source>
        <translation>Maskinen venter på et klikk</translation>
    </message>
    <message>
        <source>Forced moves play themselves</source>
        <translation>Tvungne trekk går av seg selv</translation>
    </message>
    <message>
        <source>Same as the computer</source>
        <translation>Som på maskinen</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Språk</translation>
    </message>
    <message>
        <source>They make only the calls that the game needs.</source>
        <translation>De sier bare det spillet krever.</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Lyd av</translation>
    </message>
    <message>
        <source>No sounds at all.</source>
        <translation>Ingen lyder.</translation>
    </message>
    <message>
        <source>Talk</source>
        <translation>Prat</translation>
    </message>
    <message>
        <source>Hush the characters</source>
        <translation>Hysj på figurene</translation>
    </message>
</context>
<context>
    <name>SetupRoutes</name>
    <message>
        <source>New game…</source>
        <translation>Nytt spill&#xa0;…</translation>
    </message>
    <message>
        <source>Choose your opponents</source>
        <translation>Velg motstandere</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Slik spiller du</translation>
    </message>
    <message>
        <source>The rules, in pictures</source>
        <translation>Reglene, med bilder</translation>
    </message>
</context>
<context>
    <name>ShiyaButton</name>
    <message>
        <source>Shiya!</source>
        <translation>Shiya!</translation>
    </message>
    <message>
        <source>Press S to call shiya.</source>
        <translation>Trykk S for å rope shiya.</translation>
    </message>
</context>
<context>
    <name>SideGamePage</name>
    <message>
        <source>Start over</source>
        <translation>Begynn på nytt</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Tilbake</translation>
    </message>
    <message>
        <source>The same deal from another seat</source>
        <translation>Samme kort fra en annen plass</translation>
    </message>
    <message>
        <source>Another try from move {number}</source>
        <translation>Nytt forsøk fra trekk {number}</translation>
    </message>
    <message>
        <source>The cards that are still hidden have been shuffled.</source>
        <translation>Kortene som fortsatt er skjult, er stokket.</translation>
    </message>
    <message>
        <source>The first time</source>
        <translation>Første gang</translation>
    </message>
</context>
<context>
    <name>SpecialCards</name>
    <message>
        <source>{card} is {name}.</source>
        <translation>{card} er {name}.</translation>
    </message>
    <message>
        <source>{card} counts as {low}.</source>
        <translation>{card} teller som {low}.</translation>
    </message>
    <message>
        <source>{card} counts as {low} or {high}.</source>
        <translation>{card} teller som {low} eller {high}.</translation>
    </message>
    <message numerus="yes">
        <source>{card} is %n point(s) against whoever wins it.</source>
        <translation>
            <numerusform>{card} gir %n minuspoeng til den som tar det.</numerusform>
            <numerusform>{card} gir %n minuspoeng til den som tar det.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{card} scores %n point(s).</source>
        <translation>
            <numerusform>{card} gir %n poeng.</numerusform>
            <numerusform>{card} gir %n poeng.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Spreads</name>
    <message>
        <source>a card face down</source>
        <translation>et kort med baksiden opp</translation>
    </message>
</context>
<context>
    <name>Squirrel</name>
    <message>
        <source>Hi! Cards? Nuts? Both?</source>
        <translation>Hei! Kort? Nøtter? Begge deler?</translation>
    </message>
    <message>
        <source>Busy, busy! But time for cards.</source>
        <translation>Travelt! Men kort rekker jeg.</translation>
    </message>
    <message>
        <source>Hi! Is this branch taken?</source>
        <translation>Hei! Er denne greina ledig?</translation>
    </message>
    <message>
        <source>Yoink! Into my hoard.</source>
        <translation>Svisj! Rett i lageret.</translation>
    </message>
    <message>
        <source>Ready packed! How handy.</source>
        <translation>Ferdig pakket! Så praktisk.</translation>
    </message>
    <message>
        <source>Hey! That was for winter!</source>
        <translation>Hei! Det var til vinteren!</translation>
    </message>
    <message>
        <source>Nuts! I should have buried it.</source>
        <translation>Søren! Skulle gravd det ned.</translation>
    </message>
    <message>
        <source>Sweep! Mine, mine and mine!</source>
        <translation>Tabbe! Min, min og min!</translation>
    </message>
    <message>
        <source>The lot! My cheeks are full!</source>
        <translation>Alt sammen! Kinnene er fulle!</translation>
    </message>
    <message>
        <source>Not one nut left on the tree!</source>
        <translation>Ikke én nøtt igjen på treet!</translation>
    </message>
    <message>
        <source>Now that&apos;s what I call hoarding!</source>
        <translation>Det kaller jeg hamstring!</translation>
    </message>
    <message>
        <source>Big casino! The golden acorn!</source>
        <translation>Storekasino! Selve gullnøtta!</translation>
    </message>
    <message>
        <source>Big casino! Where to hide it?</source>
        <translation>Storekasino! Hvor gjemmer jeg den?</translation>
    </message>
    <message>
        <source>Big casino! Swap it for a nut?</source>
        <translation>Storekasino! Bytte mot en nøtt?</translation>
    </message>
    <message>
        <source>Ooh, shiny! And not mine!</source>
        <translation>Å, så blank! Og ikke min!</translation>
    </message>
    <message>
        <source>The mummy! Hide it, quick!</source>
        <translation>Mummy! Gjem den, fort!</translation>
    </message>
    <message>
        <source>Your hoard, my hoard!</source>
        <translation>Ditt lager, mitt lager!</translation>
    </message>
    <message>
        <source>Hey! That&apos;s my winter store!</source>
        <translation>Hei! Det er vinterlageret mitt!</translation>
    </message>
    <message>
        <source>Shiya! Wait, wait, there&apos;s more!</source>
        <translation>Shiya! Vent, vent, det er mer!</translation>
    </message>
    <message>
        <source>Xeri! Mine, mine and mine!</source>
        <translation>Xeri! Mitt, mitt og mitt!</translation>
    </message>
    <message>
        <source>More for our hoard, partner!</source>
        <translation>Mer til lageret vårt, makker!</translation>
    </message>
    <message>
        <source>Ugh, a rotten nut!</source>
        <translation>Æsj, en råtten nøtt!</translation>
    </message>
    <message>
        <source>Why must I collect everything?</source>
        <translation>Hvorfor må jeg samle på alt?</translation>
    </message>
    <message>
        <source>Close, close, close! Count again!</source>
        <translation>Jevnt, jevnt, jevnt! Tell igjen!</translation>
    </message>
    <message>
        <source>Hardly a nut in it!</source>
        <translation>Det skiller knapt en nøtt!</translation>
    </message>
    <message>
        <source>A win! I&apos;ll bury it somewhere safe. Thanks!</source>
        <translation>Seier! Den graver jeg ned på et lurt sted. Takk!</translation>
    </message>
    <message>
        <source>What a game! Hazelnuts for everyone!</source>
        <translation>For et spill! Hasselnøtter til alle!</translation>
    </message>
    <message>
        <source>Won by a nutshell! Phew, phew, phew!</source>
        <translation>Seier med et nøtteskall! Puh, puh, puh!</translation>
    </message>
    <message>
        <source>Too tough a nut for me! Well played!</source>
        <translation>Den nøtta ble for hard for meg! Godt spilt!</translation>
    </message>
    <message>
        <source>Well done! Have an acorn. No, have two!</source>
        <translation>Bra jobbet! Ta en eikenøtt. Nei, ta to!</translation>
    </message>
    <message>
        <source>One branch short! What a race!</source>
        <translation>Bare én grein fra toppen! For et kappløp!</translation>
    </message>
    <message>
        <source>Done already? Quick, I like quick!</source>
        <translation>Ferdig alt? Kjapt, jeg liker kjapt!</translation>
    </message>
</context>
<context>
    <name>Statistics</name>
    <message>
        <source>d MMM yyyy</source>
        <translation>d. MMM yyyy</translation>
    </message>
    <message>
        <source>Looking through your games: round {number} of {all}</source>
        <translation>Ser gjennom spillene dine: runde {number} av {all}</translation>
    </message>
    <message>
        <source>Hand</source>
        <translation>Hånd</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Bord</translation>
    </message>
    <message>
        <source>Build: {value}</source>
        <extracomment>Under the cards of a build</extracomment>
        <translation>Bygg: {value}</translation>
    </message>
    <message>
        <source>To steal</source>
        <translation>Kan stjeles</translation>
    </message>
</context>
<context>
    <name>Stepper</name>
    <message>
        <source>Less: {name}</source>
        <translation>Mindre: {name}</translation>
    </message>
    <message>
        <source>More: {name}</source>
        <translation>Mer: {name}</translation>
    </message>
</context>
<context>
    <name>Story</name>
    <message>
        <source>{name} can win with {item}, and can score nothing else.</source>
        <translation>{name} kan vinne med {item}, og får ikke poeng for noe annet.</translation>
    </message>
    <message>
        <source>{name} could score only {item}.</source>
        <translation>{name} kunne bare få poeng for {item}.</translation>
    </message>
    <message numerus="yes">
        <source>{name} came back from %n point(s) behind.</source>
        <translation>
            <numerusform>{name} hentet inn et forsprang på %n poeng.</numerusform>
            <numerusform>{name} hentet inn et forsprang på %n poeng.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} won after a tie.</source>
        <translation>{name} vant etter omspill.</translation>
    </message>
    <message>
        <source>{name} needed only one round.</source>
        <translation>{name} trengte bare én runde.</translation>
    </message>
    <message>
        <source>{name} started ahead, and stayed there.</source>
        <translation>{name} startet foran og holdt på ledelsen.</translation>
    </message>
    <message>
        <source>{name} led all the way.</source>
        <translation>{name} ledet hele veien.</translation>
    </message>
    <message>
        <source>It all came down to the last count.</source>
        <translation>Alt ble avgjort i den siste opptellingen.</translation>
    </message>
    <message>
        <source>{name} pulled ahead in the last round.</source>
        <translation>{name} gikk opp i ledelsen i siste runde.</translation>
    </message>
    <message>
        <source>{name} took the lead in round {number}, and kept it.</source>
        <translation>{name} tok ledelsen i runde {number} og beholdt den.</translation>
    </message>
    <message>
        <source>{name} needed {item} to reach {target}, and got it.</source>
        <translation>{name} trengte {item} for å nå {target}, og fikk det.</translation>
    </message>
    <message>
        <source>{name} reached {target} with {item}, which is counted first.</source>
        <translation>{name} nådde {target} med {item}, som telles først.</translation>
    </message>
    <message>
        <source>{name} took every point card, and so all the points.</source>
        <translation>{name} tok alle poengkortene, og dermed alle poengene.</translation>
    </message>
    <message>
        <source>The points were level, so the mummy decided it.</source>
        <translation>Det sto likt i poeng, så mummy avgjorde.</translation>
    </message>
    <message>
        <source>{name} reached {target} first, as the points were counted.</source>
        <translation>{name} nådde {target} først da poengene ble talt opp.</translation>
    </message>
    <message>
        <source>The points were level, so the spades decided it.</source>
        <translation>Det sto likt i poeng, så sparene avgjorde.</translation>
    </message>
    <message numerus="yes">
        <source>Only %n point(s) in it at the end.</source>
        <translation>
            <numerusform>Bare %n poeng skilte til slutt.</numerusform>
            <numerusform>Bare %n poeng skilte til slutt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The margin was %n point(s).</source>
        <translation>
            <numerusform>Til slutt skilte det %n poeng.</numerusform>
            <numerusform>Til slutt skilte det %n poeng.</numerusform>
        </translation>
    </message>
    <message>
        <source>The last capture made the difference.</source>
        <translation>Sisten gjorde utslaget.</translation>
    </message>
    <message>
        <source>The sweeps made the difference.</source>
        <translation>Tabbene gjorde utslaget.</translation>
    </message>
    <message>
        <source>{name} ended with no point card, and so lost the round {points}–0.</source>
        <translation>{name} endte uten poengkort, og tapte derfor runden {points}–0.</translation>
    </message>
    <message>
        <source>{card} made the difference.</source>
        <translation>{card} gjorde utslaget.</translation>
    </message>
    <message>
        <source>The xeri made the difference.</source>
        <translation>Xeri gjorde utslaget.</translation>
    </message>
    <message>
        <source>The race for most cards made the difference.</source>
        <translation>Kampen om flest kort gjorde utslaget.</translation>
    </message>
    <message>
        <source>The race for most spades made the difference.</source>
        <translation>Kampen om flest spar gjorde utslaget.</translation>
    </message>
    <message>
        <source>The race for five spades made the difference.</source>
        <translation>Kampen om fem spar gjorde utslaget.</translation>
    </message>
    <message>
        <source>The aces made the difference.</source>
        <translation>Essene gjorde utslaget.</translation>
    </message>
</context>
<context>
    <name>StoryPage</name>
    <message>
        <source>How round {number} went</source>
        <translation>Slik gikk runde {number}</translation>
    </message>
    <message numerus="yes">
        <source>The last %n round(s)</source>
        <translation>
            <numerusform>Den siste %n runden</numerusform>
            <numerusform>De siste %n rundene</numerusform>
        </translation>
    </message>
    <message>
        <source>How the game went</source>
        <translation>Slik gikk spillet</translation>
    </message>
    <message>
        <source>All moves</source>
        <translation>Alle trekk</translation>
    </message>
    <message>
        <source>Whose moves</source>
        <translation>Hvem sine trekk</translation>
    </message>
    <message>
        <source>Let me look through the moves…</source>
        <translation>La meg se gjennom trekkene …</translation>
    </message>
    <message>
        <source>Most of these moves had help. Play some on your own, and I will tell you how they went.</source>
        <translation>De fleste av disse trekkene ble gjort med hjelp. Spill noen på egen hånd, så skal jeg si hvordan det gikk.</translation>
    </message>
    <message>
        <source>No one move made much difference this time.</source>
        <translation>Denne gangen var det ingen enkelttrekk som betydde mye.</translation>
    </message>
    <message>
        <source>Round {number}</source>
        <translation>Runde {number}</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Prøv igjen</translation>
    </message>
</context>
<context>
    <name>StrategyGuide</name>
    <message>
        <source>Play better</source>
        <translation>Spill bedre</translation>
    </message>
    <message>
        <source>{step} of {length} · Classic rules</source>
        <translation>{step} av {length} · Klassiske regler</translation>
    </message>
    <message>
        <source>{passed} of {all} passed</source>
        <translation>{passed} av {all} klart</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Neste</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Hopp over</translation>
    </message>
    <message>
        <source>On to the puzzles</source>
        <translation>Videre til oppgavene</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Vis meg</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Prøv igjen</translation>
    </message>
    <message>
        <source>Previous lesson</source>
        <translation>Forrige leksjon</translation>
    </message>
    <message>
        <source>What to lay down</source>
        <translation>Hva du legger ut</translation>
    </message>
    <message>
        <source>Safe builds</source>
        <translation>Trygge bygg</translation>
    </message>
    <message>
        <source>Counting cards</source>
        <translation>Tell kortene</translation>
    </message>
    <message>
        <source>The last capture</source>
        <translation>Sisten</translation>
    </message>
    <message>
        <source>You have passed the whole course!</source>
        <translation>Du har klart hele kurset!</translation>
    </message>
    <message>
        <source>The best move</source>
        <translation>Det beste trekket</translation>
    </message>
    <message>
        <source>Well played!</source>
        <translation>Godt spilt!</translation>
    </message>
    <message>
        <source>Let us see…</source>
        <translation>La oss se …</translation>
    </message>
    <message>
        <source>Watch what comes of that move.</source>
        <translation>Se hva som kommer av det trekket.</translation>
    </message>
    <message>
        <source>There is a better move</source>
        <translation>Det finnes et bedre trekk</translation>
    </message>
    <message>
        <source>The round&apos;s points: {own} for you, {other} for Fox.</source>
        <translation>Poeng i runden: {own} til deg, {other} til Reven.</translation>
    </message>
</context>
<context>
    <name>TableCardMover</name>
    <message>
        <source>To take a card, put one from your hand on it.</source>
        <translation>Du tar et kort ved å legge et fra hånden på det.</translation>
    </message>
</context>
<context>
    <name>TablePlan</name>
    <message>
        <source>Seats</source>
        <translation>Plasser</translation>
    </message>
    <message numerus="yes">
        <source>a head start of %n point(s)</source>
        <translation>
            <numerusform>%n poeng i forsprang</numerusform>
            <numerusform>%n poeng i forsprang</numerusform>
        </translation>
    </message>
    <message>
        <source>Seat {number}</source>
        <translation>Plass {number}</translation>
    </message>
    <message>
        <source>joins in</source>
        <translation>kobler til</translation>
    </message>
    <message>
        <source>has joined</source>
        <translation>er med</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Gjest</translation>
    </message>
    <message>
        <source>Your partner</source>
        <translation>Makkeren din</translation>
    </message>
    <message>
        <source>Partner of {name}</source>
        <translation>Makker med {name}</translation>
    </message>
</context>
<context>
    <name>TableRoutes</name>
    <message>
        <source>This game is played with guests. Open the table for them, and go on where you left off?</source>
        <translation>Dette spillet spilles med gjester. Vil du åpne bordet for dem og fortsette der dere slapp?</translation>
    </message>
    <message>
        <source>Play together</source>
        <translation>Spill sammen</translation>
    </message>
    <message>
        <source>Everyone takes their turn at this screen from now on, so your guests’ cards can be seen here. They will be told.</source>
        <translation>Fra nå av spiller alle etter tur på denne skjermen, så gjestenes kort kan ses her. De får beskjed.</translation>
    </message>
    <message>
        <source>Continue here</source>
        <translation>Fortsett her</translation>
    </message>
    <message>
        <source>This game is being played with guests in another copy of Casino on this computer.</source>
        <translation>Dette spillet spilles med gjester i et annet Casino-vindu på denne maskinen.</translation>
    </message>
    <message>
        <source>Open the table</source>
        <translation>Åpne bordet</translation>
    </message>
    <message>
        <source>Before your guests come</source>
        <translation>Før gjestene kommer</translation>
    </message>
</context>
<context>
    <name>TimedSheet</name>
    <message>
        <source>Skip</source>
        <translation>Hopp over</translation>
    </message>
    <message>
        <source>Waiting…</source>
        <translation>Venter&#xa0;…</translation>
    </message>
</context>
<context>
    <name>Together</name>
    <message>
        <source>Hello!</source>
        <translation>Hei!</translation>
    </message>
    <message>
        <source>Well played!</source>
        <translation>Godt spilt!</translation>
    </message>
    <message>
        <source>Oh no!</source>
        <translation>Å nei!</translation>
    </message>
    <message>
        <source>One moment…</source>
        <translation>Et øyeblikk …</translation>
    </message>
    <message>
        <source>It&apos;s your turn!</source>
        <translation>Det er din tur!</translation>
    </message>
    <message>
        <source>Thanks for the game!</source>
        <translation>Takk for spillet!</translation>
    </message>
    <message>
        <source>Your move is taken back.</source>
        <translation>Trekket ditt er tatt tilbake.</translation>
    </message>
    <message>
        <source>The move is taken back.</source>
        <translation>Trekket er tatt tilbake.</translation>
    </message>
    <message>
        <source>Guest {number}</source>
        <translation>Gjest {number}</translation>
    </message>
    <message>
        <source>The two copies of Casino are too far apart. Update the older one.</source>
        <translation>De to utgavene av Kasino er for ulike. Oppdater den eldste.</translation>
    </message>
    <message>
        <source>The host&apos;s Casino is too old to encrypt the game. Ask them to update it.</source>
        <translation>Vertens Kasino er for gammel til å kryptere spillet. Be verten oppdatere.</translation>
    </message>
    <message>
        <source>This link no longer opens the table. Ask for the new one.</source>
        <translation>Denne lenken åpner ikke bordet lenger. Be om den nye.</translation>
    </message>
    <message>
        <source>This table can only be joined by its whole link.</source>
        <translation>Du trenger hele lenken for å bli med ved dette bordet.</translation>
    </message>
    <message>
        <source>Your seat at this table is gone. You can try joining anew.</source>
        <translation>Plassen din ved dette bordet er borte. Du kan prøve å bli med på nytt.</translation>
    </message>
    <message>
        <source>Nobody let you in. You can knock again.</source>
        <translation>Ingen slapp deg inn. Du kan banke på igjen.</translation>
    </message>
    <message>
        <source>Every seat at the table is taken.</source>
        <translation>Alle plassene ved bordet er opptatt.</translation>
    </message>
    <message>
        <source>Too many are trying to join. Wait a moment, and try again.</source>
        <translation>For mange prøver å bli med. Vent litt, og prøv igjen.</translation>
    </message>
    <message>
        <source>Your seat is now being played from somewhere else.</source>
        <translation>Plassen din brukes nå fra et annet sted.</translation>
    </message>
    <message>
        <source>The host has taken you off the table.</source>
        <translation>Verten har tatt deg av bordet.</translation>
    </message>
    <message>
        <source>You have left the table.</source>
        <translation>Du har gått fra bordet.</translation>
    </message>
    <message>
        <source>Wait a moment before you say more.</source>
        <translation>Vent litt før du sier mer.</translation>
    </message>
    <message>
        <source>The host has gone on with your game at their own screen, where your cards can be seen.</source>
        <translation>Verten har fortsatt spillet deres på sin egen skjerm, der kortene dine kan ses.</translation>
    </message>
    <message>
        <source>The game ended while you were away. You will find it in My Games.</source>
        <translation>Spillet ble ferdig mens du var borte. Du finner det i Mine spill.</translation>
    </message>
    <message>
        <source>You have no seat at this table.</source>
        <translation>Du har ingen plass ved dette bordet.</translation>
    </message>
    <message>
        <source>The game has moved on. Have another look.</source>
        <translation>Spillet har gått videre. Se en gang til.</translation>
    </message>
    <message>
        <source>It is not your turn.</source>
        <translation>Det er ikke din tur.</translation>
    </message>
    <message>
        <source>The host cannot save the game. Play goes on when it can.</source>
        <translation>Verten får ikke lagret spillet. Det fortsetter så snart det går.</translation>
    </message>
    <message>
        <source>This table plays without hints.</source>
        <translation>Ved dette bordet spilles det uten hint.</translation>
    </message>
    <message>
        <source>The move stands: not everyone agreed to take it back.</source>
        <translation>Trekket står: Ikke alle sa ja til å angre det.</translation>
    </message>
    <message>
        <source>That cannot be done now.</source>
        <translation>Det går ikke nå.</translation>
    </message>
    <message>
        <source>The address must begin with https://</source>
        <translation>Adressen må begynne med https://</translation>
    </message>
    <message>
        <source>After https:// comes a name, such as cards.example.org</source>
        <translation>Etter https:// kommer et navn, for eksempel kort.example.org</translation>
    </message>
    <message>
        <source>The port must be a number from 1 to 65535.</source>
        <translation>Porten må være et tall fra 1 til 65535.</translation>
    </message>
    <message>
        <source>The address must end with the name, or with its port.</source>
        <translation>Adressen må slutte med navnet, eller med porten.</translation>
    </message>
</context>
<context>
    <name>TogetherPage</name>
    <message>
        <source>Play together</source>
        <translation>Spill sammen</translation>
    </message>
    <message>
        <source>Everyone holds their cards on a phone, and this screen is the table.</source>
        <translation>Alle har kortene sine på telefonen, og denne skjermen er bordet.</translation>
    </message>
    <message>
        <source>Phones cannot join yet.</source>
        <translation>Telefoner kan ikke bli med ennå.</translation>
    </message>
    <message>
        <source>Your table is open already.</source>
        <translation>Bordet ditt er allerede åpent.</translation>
    </message>
    <message>
        <source>Nothing to install: they only need your Wi-Fi.</source>
        <translation>Ingenting å installere: de trenger bare wifi hos deg.</translation>
    </message>
    <message>
        <source>Phones in this room</source>
        <translation>Telefoner i samme rom</translation>
    </message>
    <message>
        <source>Over the internet, with Casino on their computer, or with a phone</source>
        <translation>Over internett, med Kasino på maskinen sin, eller med telefon</translation>
    </message>
    <message>
        <source>Family far away</source>
        <translation>Familie langt borte</translation>
    </message>
    <message>
        <source>Take turns at this computer</source>
        <translation>Bytt på ved denne maskinen</translation>
    </message>
    <message>
        <source>At this one screen</source>
        <translation>Ved samme skjerm</translation>
    </message>
    <message>
        <source>At another computer in the house</source>
        <translation>Ved en annen maskin i huset</translation>
    </message>
    <message>
        <source>Join a table</source>
        <translation>Bli med ved et bord</translation>
    </message>
</context>
<context>
    <name>TogetherRoutes</name>
    <message>
        <source>Play together</source>
        <translation>Spill sammen</translation>
    </message>
    <message>
        <source>Phones, or far away</source>
        <translation>På telefon eller langt borte</translation>
    </message>
</context>
<context>
    <name>TypingPage</name>
    <message>
        <source>Type in a code</source>
        <translation>Skriv inn en kode</translation>
    </message>
    <message>
        <source>Type the digits that are read to you.</source>
        <translation>Skriv sifrene som blir lest opp for deg.</translation>
    </message>
    <message>
        <source>The code</source>
        <translation>Koden</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Bli med</translation>
    </message>
    <message>
        <source>The other person gets them from Play together ▸ Family far away ▸ Read out a code.</source>
        <translation>Den andre får dem under Spill sammen ▸ Familie langt unna ▸ Les opp en kode.</translation>
    </message>
    <message>
        <source>A code has only digits.</source>
        <translation>En kode har bare sifre.</translation>
    </message>
    <message>
        <source>Some digits are missing. A code has at least eight.</source>
        <translation>Det mangler sifre. En kode har minst åtte.</translation>
    </message>
    <message>
        <source>That is too many digits for a code.</source>
        <translation>Det er for mange sifre til å være en kode.</translation>
    </message>
    <message>
        <source>A digit is wrong or missing, or two have changed places. Ask to hear it again.</source>
        <translation>Et siffer er feil eller mangler, eller to har byttet plass. Be om å få høre koden igjen.</translation>
    </message>
    <message>
        <source>Looking for the code…</source>
        <translation>Leter etter koden …</translation>
    </message>
    <message>
        <source>That was not the right code, and it has only one try. Ask for another.</source>
        <translation>Det var ikke riktig kode, og den kan bare prøves én gang. Be om en ny.</translation>
    </message>
    <message>
        <source>Nobody is waiting with that code. Check it, or ask for another.</source>
        <translation>Ingen venter med den koden. Sjekk den, eller be om en ny.</translation>
    </message>
    <message>
        <source>The other computer does not answer. Ask for another code.</source>
        <translation>Den andre datamaskinen svarer ikke. Be om en ny kode.</translation>
    </message>
</context>
<context>
    <name>UnfinishedGameDialog</name>
    <message>
        <source>Family far away</source>
        <translation>Familie langt borte</translation>
    </message>
    <message>
        <source>You have an unfinished game with {name}.</source>
        <translation>Du har et uferdig spill med {name}.</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nytt spill</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Fortsett</translation>
    </message>
</context>
<context>
    <name>UnseenBand</name>
    <message numerus="yes">
        <source>%n card(s) unseen:</source>
        <translation>
            <numerusform>%n kort er ikke sett:</numerusform>
            <numerusform>%n kort er ikke sett:</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>WaitingPage</name>
    <message>
        <source>Join a table</source>
        <translation>Bli med ved et bord</translation>
    </message>
    <message>
        <source>About your last game</source>
        <translation>Om det forrige spillet ditt</translation>
    </message>
    <message>
        <source>Your seat is no longer kept</source>
        <translation>Plassen din er ikke lenger holdt av</translation>
    </message>
    <message>
        <source>You can ask to have it back.</source>
        <translation>Du kan be om å få den tilbake.</translation>
    </message>
    <message>
        <source>If one of them is yours, join under the name that it has.</source>
        <translation>Hvis en av dem er din, blir du med under navnet som står på den.</translation>
    </message>
    <message>
        <source>You could not join</source>
        <translation>Du kom ikke med</translation>
    </message>
    <message>
        <source>You have a seat</source>
        <translation>Du har fått plass</translation>
    </message>
    <message>
        <source>Knocking…</source>
        <translation>Banker på …</translation>
    </message>
    <message>
        <source>Ask the host to press “Let in”.</source>
        <translation>Be verten trykke «Slipp inn».</translation>
    </message>
    <message>
        <source>The host has closed the table</source>
        <translation>Verten har stengt bordet</translation>
    </message>
    <message>
        <source>You get in when it opens again.</source>
        <translation>Du kommer inn når det åpner igjen.</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Kobler til …</translation>
    </message>
    <message>
        <source>No answer yet</source>
        <translation>Ikke noe svar ennå</translation>
    </message>
    <message>
        <source>Free seat</source>
        <translation>Ledig plass</translation>
    </message>
    <message>
        <source>Your seat</source>
        <translation>Din plass</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Lukk</translation>
    </message>
    <message>
        <source>Leave the table</source>
        <translation>Forlat bordet</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Avbryt</translation>
    </message>
    <message>
        <source>Ask for my seat</source>
        <translation>Be om plassen min</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Prøv igjen</translation>
    </message>
    <message>
        <source>Forget this table</source>
        <translation>Glem dette bordet</translation>
    </message>
</context>
<context>
    <name>WaitingTag</name>
    <message>
        <source>taken</source>
        <extracomment>On a small tag under captured cards that have not yet gone to the pile</extracomment>
        <translation>tatt</translation>
    </message>
    <message>
        <source>Taken by {name}: {cards}</source>
        <translation>Tatt av {name}: {cards}</translation>
    </message>
</context>
<context>
    <name>Why</name>
    <message>
        <source>Why?</source>
        <translation>Hvorfor?</translation>
    </message>
    <message>
        <source>“Why?” shows what it gains.</source>
        <translation>«Hvorfor?» viser hva du vinner på det.</translation>
    </message>
    <message>
        <source>imagined</source>
        <extracomment>Read aloud after a card&apos;s name</extracomment>
        <translation>tenkt</translation>
    </message>
    <message>
        <source>The coach could not work that out. Please try again.</source>
        <translation>Treneren klarte ikke å regne det ut. Prøv igjen.</translation>
    </message>
    <message>
        <source>{name} could take {cards} with {card}.</source>
        <translation>{name} kan ta {cards} med {card}.</translation>
    </message>
    <message>
        <source>{name} could build on {cards} with {card}.</source>
        <translation>{name} kan bygge på {cards} med {card}.</translation>
    </message>
    <message>
        <source>These cards can all be seen or counted out.</source>
        <translation>Alle disse kortene kan du se eller telle deg fram til.</translation>
    </message>
    <message>
        <source>The only move.</source>
        <translation>Det eneste trekket.</translation>
    </message>
    <message>
        <source>About as good.</source>
        <translation>Omtrent like bra.</translation>
    </message>
    <message>
        <source>A close call.</source>
        <translation>Svært jevnt.</translation>
    </message>
    <message>
        <source>Better.</source>
        <translation>Bedre.</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s) worse.</source>
        <translation>
            <numerusform>%n poeng dårligere.</numerusform>
            <numerusform>%n poeng dårligere.</numerusform>
        </translation>
    </message>
    <message>
        <source>A little worse.</source>
        <translation>Litt dårligere.</translation>
    </message>
    <message numerus="yes">
        <source>About %n point(s) worse.</source>
        <translation>
            <numerusform>Omtrent %n poeng dårligere.</numerusform>
            <numerusform>Omtrent %n poeng dårligere.</numerusform>
        </translation>
    </message>
    <message>
        <source>{thing}: shared.</source>
        <translation>{thing}: delt.</translation>
    </message>
    <message>
        <source>Nobody gets {thing}.</source>
        <translation>Ingen får {thing}.</translation>
    </message>
    <message>
        <source>Another player gets {what}.</source>
        <translation>En annen spiller får {what}.</translation>
    </message>
    <message>
        <source>Another player is stuck with {what}.</source>
        <translation>En annen spiller blir sittende med {what}.</translation>
    </message>
    <message>
        <source>You get {what}.</source>
        <translation>Du får {what}.</translation>
    </message>
    <message>
        <source>You keep {what}.</source>
        <translation>Du beholder {what}.</translation>
    </message>
    <message>
        <source>You are stuck with {what}.</source>
        <translation>Du blir sittende med {what}.</translation>
    </message>
    <message>
        <source>{names} get {what}.</source>
        <translation>{names} får {what}.</translation>
    </message>
    <message>
        <source>{names} keep {what}.</source>
        <translation>{names} beholder {what}.</translation>
    </message>
    <message>
        <source>{names} are stuck with {what}.</source>
        <translation>{names} blir sittende med {what}.</translation>
    </message>
    <message>
        <source>{names} keeps {what}.</source>
        <translation>{names} beholder {what}.</translation>
    </message>
    <message>
        <source>{names} gets {what}.</source>
        <translation>{names} får {what}.</translation>
    </message>
    <message>
        <source>{names} is stuck with {what}.</source>
        <translation>{names} blir sittende med {what}.</translation>
    </message>
    <message>
        <source>{card} has not been taken yet.</source>
        <translation>{card} er ikke tatt ennå.</translation>
    </message>
    <message>
        <source>Spades taken this time</source>
        <translation>Spar tatt denne gangen</translation>
    </message>
    <message numerus="yes">
        <source>%n xeri(s)</source>
        <translation>
            <numerusform>%n xeri</numerusform>
            <numerusform>%n xerier</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n sweep(s)</source>
        <translation>
            <numerusform>%n tabbe</numerusform>
            <numerusform>%n tabber</numerusform>
        </translation>
    </message>
    <message>
        <source>an extra {sweep}</source>
        <translation>en ekstra {sweep}</translation>
    </message>
    <message>
        <source>This time: {sentences}</source>
        <translation>Denne gangen: {sentences}</translation>
    </message>
    <message>
        <source>Another guess</source>
        <translation>Gjett på nytt</translation>
    </message>
    <message>
        <source>could play</source>
        <translation>kan spille</translation>
    </message>
    <message>
        <source>One way it could go. The blue cards are only guesses.</source>
        <translation>Slik kan det gå. De blå kortene er bare gjetning.</translation>
    </message>
    <message>
        <source>The round&apos;s points this time</source>
        <translation>Rundens poeng denne gangen</translation>
    </message>
    <message>
        <source>Cards taken this time</source>
        <translation>Kort tatt denne gangen</translation>
    </message>
    <message>
        <source>each hidden ace</source>
        <translation>hvert skjulte ess</translation>
    </message>
    <message>
        <source>most cards</source>
        <translation>flest kort</translation>
    </message>
    <message>
        <source>most spades</source>
        <translation>flest spar</translation>
    </message>
    <message>
        <source>the last capture</source>
        <translation>sisten</translation>
    </message>
</context>
<context>
    <name>WhySheet</name>
    <message>
        <source>Next</source>
        <translation>Neste</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Tilbake</translation>
    </message>
    <message>
        <source>Show me better</source>
        <translation>Vis noe bedre</translation>
    </message>
</context>
<context>
    <name>Window</name>
    <message>
        <source>Casino</source>
        <translation>Kasino</translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>{others} and {last}</source>
        <translation>{others} og {last}</translation>
    </message>
    <message>
        <source>ace</source>
        <translation>ess</translation>
    </message>
    <message>
        <source>jack</source>
        <translation>knekt</translation>
    </message>
    <message>
        <source>queen</source>
        <translation>dame</translation>
    </message>
    <message>
        <source>king</source>
        <translation>konge</translation>
    </message>
    <message>
        <source>xeri</source>
        <translation>xeri</translation>
    </message>
    <message>
        <source>sweep</source>
        <translation>tabbe</translation>
    </message>
    <message>
        <source>mummy</source>
        <translation>mummy</translation>
    </message>
    <message>
        <source>spy two</source>
        <translation>spy two</translation>
    </message>
    <message>
        <source>big casino</source>
        <translation>storekasino</translation>
    </message>
    <message>
        <source>little casino</source>
        <translation>lillekasino</translation>
    </message>
    <message>
        <source>the mummy</source>
        <translation>mummy</translation>
    </message>
    <message>
        <source>{rank} of clubs</source>
        <translation>kløver {rank}</translation>
    </message>
    <message>
        <source>{rank} of diamonds</source>
        <translation>ruter {rank}</translation>
    </message>
    <message>
        <source>{rank} of hearts</source>
        <translation>hjerter {rank}</translation>
    </message>
    <message>
        <source>{rank} of spades</source>
        <translation>spar {rank}</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>Kaninen</translation>
    </message>
    <message>
        <source>Otter</source>
        <translation>Oteren</translation>
    </message>
    <message>
        <source>Fox</source>
        <translation>Reven</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>Ugla</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>Nybegynner</translation>
    </message>
    <message>
        <source>Casual</source>
        <translation>Middels</translation>
    </message>
    <message>
        <source>Strong</source>
        <translation>Sterk</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Mester</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Du</translation>
    </message>
    <message>
        <source>Player {number}</source>
        <translation>Spiller {number}</translation>
    </message>
    <message>
        <source>Badger</source>
        <translation>Grevlingen</translation>
    </message>
    <message>
        <source>Hedgehog</source>
        <translation>Pinnsvinet</translation>
    </message>
    <message>
        <source>Squirrel</source>
        <translation>Ekornet</translation>
    </message>
    <message>
        <source>Girl with red plaits</source>
        <translation>Jente med røde fletter</translation>
    </message>
    <message>
        <source>Boy in a cap</source>
        <translation>Gutt med caps</translation>
    </message>
    <message>
        <source>Girl with hair in two puffs</source>
        <translation>Jente med to hårdotter</translation>
    </message>
    <message>
        <source>Boy with glasses</source>
        <translation>Gutt med briller</translation>
    </message>
    <message>
        <source>Woman with a black bob</source>
        <translation>Kvinne med svart pasjeklipp</translation>
    </message>
    <message>
        <source>Man with a beard</source>
        <translation>Mann med skjegg</translation>
    </message>
    <message>
        <source>Woman in a headscarf</source>
        <translation>Kvinne med hodesjal</translation>
    </message>
    <message>
        <source>Man with curly hair</source>
        <translation>Mann med krøller</translation>
    </message>
    <message>
        <source>Grandmother with a bun</source>
        <translation>Bestemor med hårknute</translation>
    </message>
    <message>
        <source>Grandfather with a moustache</source>
        <translation>Bestefar med bart</translation>
    </message>
    <message>
        <source>Grandmother with silver curls</source>
        <translation>Bestemor med sølvgrå krøller</translation>
    </message>
    <message>
        <source>Grandfather in a flat cap</source>
        <translation>Bestefar med sikspens</translation>
    </message>
    <message>
        <source>Heart emblem</source>
        <translation>Hjertermerke</translation>
    </message>
    <message>
        <source>Spade emblem</source>
        <translation>Sparmerke</translation>
    </message>
    <message>
        <source>Diamond emblem</source>
        <translation>Rutermerke</translation>
    </message>
    <message>
        <source>The four suits</source>
        <translation>De fire kortfargene</translation>
    </message>
    <message>
        <source>Tie-break</source>
        <translation>Omspill</translation>
    </message>
    <message>
        <source>One round</source>
        <translation>Én runde</translation>
    </message>
    <message>
        <source>Avoid {target}</source>
        <translation>Unngå {target}</translation>
    </message>
    <message>
        <source>Play to {target}</source>
        <translation>Til {target}</translation>
    </message>
    <message>
        <source>Most cards</source>
        <translation>Flest kort</translation>
    </message>
    <message>
        <source>Most spades</source>
        <translation>Flest spar</translation>
    </message>
    <message>
        <source>Five spades</source>
        <translation>Fem spar</translation>
    </message>
    <message>
        <source>Aces</source>
        <translation>Ess</translation>
    </message>
    <message>
        <source>Each spade</source>
        <translation>Hver spar</translation>
    </message>
    <message>
        <source>Last capture</source>
        <translation>Sisten</translation>
    </message>
    <message>
        <source>Sweeps</source>
        <translation>Tabber</translation>
    </message>
    <message>
        <source>Xeri</source>
        <translation>Xeri</translation>
    </message>
    <message>
        <source>No point card</source>
        <extracomment>The line of the score that gives everything to one side, since the other took no card that scores</extracomment>
        <translation>Ingen poengkort</translation>
    </message>
    <message>
        <source>ones</source>
        <translation>enere</translation>
    </message>
    <message>
        <source>twos</source>
        <translation>toere</translation>
    </message>
    <message>
        <source>threes</source>
        <translation>treere</translation>
    </message>
    <message>
        <source>fours</source>
        <translation>firere</translation>
    </message>
    <message>
        <source>fives</source>
        <translation>femmere</translation>
    </message>
    <message>
        <source>sixes</source>
        <translation>seksere</translation>
    </message>
    <message>
        <source>sevens</source>
        <translation>sjuere</translation>
    </message>
    <message>
        <source>eights</source>
        <translation>åttere</translation>
    </message>
    <message>
        <source>nines</source>
        <translation>niere</translation>
    </message>
    <message>
        <source>tens</source>
        <translation>tiere</translation>
    </message>
    <message>
        <source>elevens</source>
        <translation>ellevere</translation>
    </message>
    <message>
        <source>twelves</source>
        <translation>tolvere</translation>
    </message>
    <message>
        <source>thirteens</source>
        <translation>trettenere</translation>
    </message>
    <message>
        <source>fourteens</source>
        <translation>fjortenere</translation>
    </message>
    <message>
        <source>fifteens</source>
        <translation>femtenere</translation>
    </message>
    <message>
        <source>sixteens</source>
        <translation>sekstenere</translation>
    </message>
    <message>
        <source>multiple build of {value}</source>
        <translation>dobbelt bygg på {value}</translation>
    </message>
    <message>
        <source>build of {value}</source>
        <translation>bygg på {value}</translation>
    </message>
    <message>
        <source>Shiya!</source>
        <translation>Shiya!</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Pass</translation>
    </message>
    <message>
        <source>Lay down {card}</source>
        <translation>Legg ut {card}</translation>
    </message>
    <message>
        <source>Clear the table</source>
        <translation>Rydd bordet</translation>
    </message>
    <message>
        <source>{move}, and steal {cards}</source>
        <translation>{move}, og stjel {cards}</translation>
    </message>
    <message numerus="yes">
        <source>Take %n card(s)</source>
        <translation>
            <numerusform>Ta inn %n kort</numerusform>
            <numerusform>Ta inn %n kort</numerusform>
        </translation>
    </message>
    <message>
        <source>the builds of {value}</source>
        <translation>byggene på {value}</translation>
    </message>
    <message>
        <source>{name} did not call shiya.</source>
        <translation>{name} ropte ikke shiya.</translation>
    </message>
    <message>
        <source>{name} called shiya, and kept the cards as a build of {values}.</source>
        <translation>{name} ropte shiya og beholdt kortene som et bygg av {values}.</translation>
    </message>
    <message>
        <source>{cards} from you</source>
        <translation>{cards} fra deg</translation>
    </message>
    <message>
        <source>{cards} from {name}</source>
        <translation>{cards} fra {name}</translation>
    </message>
    <message>
        <source>the build of {value}</source>
        <translation>bygget på {value}</translation>
    </message>
    <message>
        <source>Take {sets}</source>
        <translation>Ta inn {sets}</translation>
    </message>
    <message numerus="yes">
        <source>Add %n set(s) to the build</source>
        <translation>
            <numerusform>Legg %n gruppe på bygget</numerusform>
            <numerusform>Legg %n grupper på bygget</numerusform>
        </translation>
    </message>
    <message>
        <source>Add {sets} to the build</source>
        <translation>Legg {sets} på bygget</translation>
    </message>
    <message>
        <source>Build two {values}</source>
        <translation>Bygg to {values}</translation>
    </message>
    <message>
        <source>Build three {values}</source>
        <translation>Bygg tre {values}</translation>
    </message>
    <message>
        <source>Build {number} {values}</source>
        <translation>Bygg {number} {values}</translation>
    </message>
    <message>
        <source>Raise to {value}</source>
        <translation>Bygg opp til {value}</translation>
    </message>
    <message>
        <source>Start a new build of {value}</source>
        <translation>Lag et nytt bygg på {value}</translation>
    </message>
    <message>
        <source>Build {value}</source>
        <translation>Bygg {value}</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n kort</numerusform>
            <numerusform>%n kort</numerusform>
        </translation>
    </message>
    <message>
        <source>{card} as {value}</source>
        <translation>{card} som {value}</translation>
    </message>
    <message>
        <source>{played}, and stole {loot}.</source>
        <extracomment>{played} is a whole sentence without its full stop, and {loot} is such as &quot;7♦ from Ann&quot;</extracomment>
        <translation>{played}, og stjal {loot}.</translation>
    </message>
    <message>
        <source>{name} laid down {card}.</source>
        <translation>{name} la ut {card}.</translation>
    </message>
    <message>
        <source>{name} built {values} with {card} on {cards}.</source>
        <translation>{name} doblet {values} med {card} på {cards}.</translation>
    </message>
    <message>
        <source>{name} built {value} with {card} on {cards}.</source>
        <translation>{name} bygde {value} med {card} på {cards}.</translation>
    </message>
    <message>
        <source>{name} made a xeri: {card} took {cards}.</source>
        <translation>{name} fikk xeri: {card} tok {cards}.</translation>
    </message>
    <message>
        <source>{name} swept the table: {card} took {cards}.</source>
        <translation>{name} fikk tabbe: {card} tok {cards}.</translation>
    </message>
    <message>
        <source>{name} cleared the table: {card} took {cards}.</source>
        <translation>{name} ryddet bordet: {card} tok {cards}.</translation>
    </message>
    <message>
        <source>{name} took {cards} with {card}.</source>
        <translation>{name} tok inn {cards} med {card}.</translation>
    </message>
</context>
</TS>
