; Installs for the current user, so it asks for no administrator. installers.py gives the other defines.
Target ${TARGET}
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma
AllowSkipFiles off

!define TITLE "Casino Desktop"
!define WINDOWED "casino-desktop.exe"
!define CONSOLE "casino-desktop-console.exe"
!define PROGRAM "$INSTDIR\${WINDOWED}"
!define FILE_TYPE "CasinoDesktop.Game"
!define CLASSES "Software\Classes"
!define UNINSTALL "Software\Microsoft\Windows\CurrentVersion\Uninstall\CasinoDesktop"
; Windows 10 version 1809, the oldest that Qt runs on.
!define OLDEST_BUILD 17763

Name "${TITLE}"
BrandingText "${TITLE} ${VERSION}"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\${TITLE}"
InstallDirRegKey HKCU "${UNINSTALL}" InstallLocation
ShowInstDetails nevershow
ShowUninstDetails nevershow

!include MUI2.nsh
!include FileFunc.nsh
!include WinVer.nsh
!include x64.nsh
!include replace.nsh

!define MUI_ICON "${ICONS}\casino-desktop.ico"
!define MUI_UNICON "${MUI_ICON}"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${ICONS}\welcome-100.bmp"
!define MUI_CUSTOMFUNCTION_GUIINIT ChoosePicture
!define MUI_WELCOMEPAGE_TITLE "$(Welcome)"
!define MUI_WELCOMEPAGE_TEXT "$(WhatHappens)"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!define MUI_FINISHPAGE_TITLE "$(Ready)"
!define MUI_FINISHPAGE_TEXT "$(HowToStart)"
!define MUI_FINISHPAGE_RUN "${PROGRAM}"
!define MUI_FINISHPAGE_RUN_TEXT "$(PlayNow)"
!insertmacro MUI_PAGE_FINISH
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(WhatGoes)"
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Norwegian
!include /CHARSET=UTF8 words.nsh

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 FileDescription "${TITLE} installer"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "${AUTHORS}"
VIAddVersionKey /LANG=0 ProductName "${TITLE}"

!insertmacro ReplaceFunctions ""
!insertmacro ReplaceFunctions "un."

Function .onInit
  ${IfNot} ${AtLeastBuild} ${OLDEST_BUILD}
  ${OrIfNot} ${RunningX64}
    MessageBox MB_ICONSTOP "$(TooOld)" /SD IDOK
    Abort
  ${EndIf}
FunctionEnd

; Windows stretches a picture coarsely, so there is one for each usual scale of the screen.
Function ChoosePicture
  System::Call 'user32::GetDpiForSystem() i .r0'
  ${If} $0 > 168
    File "/oname=$PLUGINSDIR\modern-wizard.bmp" "${ICONS}\welcome-200.bmp"
  ${ElseIf} $0 > 132
    File "/oname=$PLUGINSDIR\modern-wizard.bmp" "${ICONS}\welcome-150.bmp"
  ${ElseIf} $0 > 108
    File "/oname=$PLUGINSDIR\modern-wizard.bmp" "${ICONS}\welcome-125.bmp"
  ${EndIf}
FunctionEnd

; A full disk, say. The earlier version comes back.
Function .onInstFailed
  !insertmacro DeleteProgram
  !insertmacro PutProgramBack
  SetOutPath "$TEMP"
  RMDir "$INSTDIR"
FunctionEnd

Section
  SetDetailsPrint none
  Call SetProgramAside
  ; The programs come last, so that nobody starts half a game.
  SetOutPath "$INSTDIR"
  File /r "${BUNDLE}\_internal"
  File "${BUNDLE}\${CONSOLE}" "${BUNDLE}\${WINDOWED}"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  RMDir /r "${ASIDE}"
  CreateShortcut "$SMPROGRAMS\${TITLE}.lnk" "${PROGRAM}"
  CreateShortcut "$DESKTOP\${TITLE}.lnk" "${PROGRAM}"

  WriteRegStr HKCU "${CLASSES}\.casino" "" "${FILE_TYPE}"
  WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}" "" "$(SavedGame)"
  WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}\DefaultIcon" "" "${PROGRAM},0"
  WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}\shell\open\command" "" '"${PROGRAM}" "%1"'
  ${RefreshShellIcons}

  WriteRegStr HKCU "${UNINSTALL}" DisplayName "${TITLE}"
  WriteRegStr HKCU "${UNINSTALL}" DisplayIcon "${PROGRAM},0"
  WriteRegStr HKCU "${UNINSTALL}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${UNINSTALL}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${UNINSTALL}" Publisher "${AUTHORS}"
  WriteRegStr HKCU "${UNINSTALL}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKCU "${UNINSTALL}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD HKCU "${UNINSTALL}" EstimatedSize ${KILOBYTES}
  WriteRegDWORD HKCU "${UNINSTALL}" NoModify 1
  WriteRegDWORD HKCU "${UNINSTALL}" NoRepair 1
SectionEnd

; Removes only what was installed. Saved games and settings stay.
Section Uninstall
  SetDetailsPrint none
  Call un.SetProgramAside
  RMDir /r "${ASIDE}"
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\${TITLE}.lnk"
  Delete "$DESKTOP\${TITLE}.lnk"
  Delete "$LOCALAPPDATA\casino-desktop\casino-desktop*.log"
  Delete "$LOCALAPPDATA\casino-desktop\casino-desktop.trace"

  ; Another program may have taken the ending over since.
  ReadRegStr $0 HKCU "${CLASSES}\.casino" ""
  ${If} $0 == "${FILE_TYPE}"
    DeleteRegKey HKCU "${CLASSES}\.casino"
  ${EndIf}
  DeleteRegKey HKCU "${CLASSES}\${FILE_TYPE}"
  DeleteRegKey HKCU "${UNINSTALL}"
  ${RefreshShellIcons}
SectionEnd
