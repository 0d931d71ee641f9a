; Installs for one user. run.sh defines VERSION, FOLDER, ICON, OUTPUT and REMOVALS, a file of Delete and RMDir lines.
Target amd64-unicode
Name Brevet
OutFile "${OUTPUT}"
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma
BrandingText "Brevet ${VERSION}"

!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Brevet"
!define CLASSES "Software\Classes"
InstallDir "$LOCALAPPDATA\Programs\Brevet"
InstallDirRegKey HKCU "${ENTRY}" InstallLocation

!include MUI2.nsh
!include Integration.nsh
!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${NSISDIR}/Contrib/Graphics/Wizard/nsis3-grey.bmp"
!define MUI_WELCOMEPAGE_TEXT $(welcome)
!define MUI_UNCONFIRMPAGE_TEXT_TOP $(farewell)
!define MUI_FINISHPAGE_RUN "$INSTDIR\brevet.exe"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE German
!insertmacro MUI_LANGUAGE French

LangString welcome ${LANG_ENGLISH} "Brevet will be installed for you alone, and added to your Start menu.$\r$\n$\r$\nAn earlier Brevet is replaced. Your games, charts and scenarios stay as they are."
LangString welcome ${LANG_GERMAN} "Brevet wird nur für Sie installiert und ins Startmenü aufgenommen.$\r$\n$\r$\nEin früheres Brevet wird ersetzt. Ihre Spiele, Tabellen und Szenarien bleiben, wie sie sind."
LangString welcome ${LANG_FRENCH} "Brevet sera installé pour vous seul et ajouté au menu Démarrer.$\r$\n$\r$\nUne version antérieure est remplacée. Vos parties, tables et scénarios restent tels quels."
LangString farewell ${LANG_ENGLISH} "Brevet will be removed. Your games, charts and scenarios stay as they are."
LangString farewell ${LANG_GERMAN} "Brevet wird entfernt. Ihre Spiele, Tabellen und Szenarien bleiben, wie sie sind."
LangString farewell ${LANG_FRENCH} "Brevet sera supprimé. Vos parties, tables et scénarios restent tels quels."
LangString running ${LANG_ENGLISH} "Brevet is still open. Close it, and then click Retry."
LangString running ${LANG_GERMAN} "Brevet ist noch geöffnet. Schließen Sie es und klicken Sie dann auf „Wiederholen“."
LangString running ${LANG_FRENCH} "Brevet est encore ouvert. Fermez-le, puis cliquez sur « Recommencer »."
LangString game ${LANG_ENGLISH} "Brevet game"
LangString game ${LANG_GERMAN} "Brevet-Spiel"
LangString game ${LANG_FRENCH} "Partie Brevet"

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName Brevet
VIAddVersionKey /LANG=0 FileDescription "Installs Brevet"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "MIT licence"

; Both programs hold this library, so it cannot be written while either runs.
!macro WaitUntilClosed
    ${While} ${FileExists} "$INSTDIR\Qt6Core.dll"
        ClearErrors
        FileOpen $0 "$INSTDIR\Qt6Core.dll" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION $(running) /SD IDCANCEL IDRETRY +2
        Abort
    ${EndWhile}
!macroend

Section
    !insertmacro WaitUntilClosed
    ; The earlier version knows which files it brought.
    ${If} ${FileExists} "$INSTDIR\uninstall.exe"
        ExecWait '"$INSTDIR\uninstall.exe" /S _?=$INSTDIR'
    ${EndIf}
    SetOutPath $INSTDIR
    File /r "${FOLDER}/*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    SetOutPath $DOCUMENTS
    CreateShortcut "$SMPROGRAMS\Brevet.lnk" "$INSTDIR\brevet.exe"

    WriteRegStr HKCU "${CLASSES}\.brevet" "" Brevet.Game
    WriteRegStr HKCU "${CLASSES}\Brevet.Game" "" $(game)
    WriteRegStr HKCU "${CLASSES}\Brevet.Game\DefaultIcon" "" "$INSTDIR\brevet.exe,0"
    WriteRegStr HKCU "${CLASSES}\Brevet.Game\shell\open\command" "" '"$INSTDIR\brevet.exe" "%1"'
    ${NotifyShell_AssocChanged}

    WriteRegStr HKCU "${ENTRY}" DisplayName Brevet
    WriteRegStr HKCU "${ENTRY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${ENTRY}" DisplayIcon "$INSTDIR\brevet.exe"
    WriteRegStr HKCU "${ENTRY}" Publisher "The Brevet maintainers"
    WriteRegStr HKCU "${ENTRY}" InstallLocation $INSTDIR
    WriteRegStr HKCU "${ENTRY}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegDWORD HKCU "${ENTRY}" NoModify 1
    WriteRegDWORD HKCU "${ENTRY}" NoRepair 1
SectionEnd

; File by file, in case the umpire has saved a game in this folder.
Section Uninstall
    !insertmacro WaitUntilClosed
    !include "${REMOVALS}"
    Delete "$INSTDIR\uninstall.exe"
    RMDir $INSTDIR
    Delete "$SMPROGRAMS\Brevet.lnk"
    DeleteRegKey HKCU "${CLASSES}\.brevet"
    DeleteRegKey HKCU "${CLASSES}\Brevet.Game"
    DeleteRegKey HKCU "${ENTRY}"
    ${NotifyShell_AssocChanged}
SectionEnd
