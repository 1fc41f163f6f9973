; Takes the installed program out of the way, all of it or none. The installer and the uninstaller both begin so.
!define ASIDE "$INSTDIR\_replaced"
!define ERROR_SHARING_VIOLATION 32
; A game's helpers outlive its window by a moment, and a virus scanner soon lets go of a file.
!define TRIES 12
!define PAUSE_MS 250

; Sets $0 to 1 if the program runs, for then Windows lets nobody write to it.
!macro NoteIfRunning FILE
  System::Call 'kernel32::CreateFile(t "$INSTDIR\${FILE}", i 0x40000000, i 7, p 0, i 3, i 0, p 0) p .r1 ?e'
  Pop $2
  ${If} $1 P<> -1
    System::Call 'kernel32::CloseHandle(p r1)'
  ${ElseIf} $2 = ${ERROR_SHARING_VIOLATION}
    StrCpy $0 1
  ${EndIf}
!macroend

!macro MovePart PART FROM TO
  ${If} ${FileExists} "${FROM}\${PART}"
    Rename "${FROM}\${PART}" "${TO}\${PART}"
  ${EndIf}
!macroend

; Anything else in the folder is the player's.
!macro MoveProgram FROM TO
  !insertmacro MovePart "${WINDOWED}" "${FROM}" "${TO}"
  !insertmacro MovePart "${CONSOLE}" "${FROM}" "${TO}"
  !insertmacro MovePart "_internal" "${FROM}" "${TO}"
!macroend

!macro DeleteProgram
  Delete "$INSTDIR\${WINDOWED}"
  Delete "$INSTDIR\${CONSOLE}"
  RMDir /r "$INSTDIR\_internal"
!macroend

!macro PutProgramBack
  !insertmacro MoveProgram "${ASIDE}" "$INSTDIR"
  RMDir "${ASIDE}"
!macroend

; UN is "un." in the uninstaller, which has its own copy of each function.
!macro ReplaceFunctions UN
  ; Leaves $0 empty, or with what to tell the player.
  Function ${UN}TryToSetAside
    StrCpy $0 ""
    !insertmacro NoteIfRunning "${WINDOWED}"
    !insertmacro NoteIfRunning "${CONSOLE}"
    ${If} $0 != ""
      StrCpy $0 "$(CloseIt)"
      Return
    ${EndIf}
    RMDir /r "${ASIDE}"
    CreateDirectory "${ASIDE}"
    ClearErrors
    !insertmacro MoveProgram "$INSTDIR" "${ASIDE}"
    ${If} ${Errors}
      !insertmacro PutProgramBack
      StrCpy $0 "$(InUse)"
    ${EndIf}
  FunctionEnd

  ; With nobody to ask, or on Cancel, it ends with status 2.
  Function ${UN}SetProgramAside
    ${Do}
      ${For} $3 1 ${TRIES}
        Call ${UN}TryToSetAside
        ${IfThen} $0 == "" ${|} Return ${|}
        Sleep ${PAUSE_MS}
      ${Next}
    ${LoopWhile} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONINFORMATION $0 /SD IDCANCEL IDRETRY`
    SetErrorLevel 2
    Quit
  FunctionEnd
!macroend
