; The installer's own words. It speaks bokmål on a Norwegian Windows, and English on any other.
!macro Words NAME ENGLISH NORWEGIAN
  LangString ${NAME} ${LANG_ENGLISH} "${ENGLISH}"
  LangString ${NAME} ${LANG_NORWEGIAN} "${NORWEGIAN}"
!macroend

!insertmacro Words Welcome "Welcome to ${TITLE}" "Velkommen til ${TITLE}"
!insertmacro Words WhatHappens \
  "This puts the card game Casino on your computer, with an icon on the desktop and in the Start menu.$\n$\n\
  If you have played here before, your games and settings are kept.$\n$\nChoose Install to begin." \
  "Nå får du kortspillet kasino på datamaskinen, med et ikon på skrivebordet og i Start-menyen.$\n$\n\
  Har du spilt her før, beholder du spillene og innstillingene dine.$\n$\nVelg Installer for å begynne."
!insertmacro Words Ready "The cards are ready" "Kortene ligger klare"
!insertmacro Words HowToStart \
  "Whenever you want to play, double-click ${TITLE} on the desktop." \
  "Når du vil spille, dobbeltklikker du på ${TITLE} på skrivebordet."
!insertmacro Words PlayNow "&Play now" "&Spill nå"
!insertmacro Words WhatGoes \
  "This removes ${TITLE} from your computer. Your games, statistics and settings stay, \
  in case you install it again." \
  "Nå fjernes ${TITLE} fra datamaskinen. Spillene, statistikken og innstillingene dine blir liggende, \
  i tilfelle du installerer det igjen."
!insertmacro Words SavedGame "${TITLE} saved game" "Lagret kasinospill"

!insertmacro Words CloseIt \
  "${TITLE} is open. Close it, and then choose Retry.$\n$\nThe game that you are playing is saved." \
  "${TITLE} er åpent. Lukk det, og velg så Prøv på nytt.$\n$\nSpillet du holder på med, er lagret."
!insertmacro Words InUse \
  "Another program is using the files of ${TITLE}. Wait a little, and then choose Retry." \
  "Et annet program bruker filene til ${TITLE}. Vent litt, og velg så Prøv på nytt."
!insertmacro Words TooOld \
  "${TITLE} needs 64-bit Windows 10 (from 2018 or later) or Windows 11." \
  "${TITLE} trenger 64-biters Windows 10 (fra 2018 eller senere) eller Windows 11."
