; makensis -DVERSION=... -DFILES=folder -DREMOVALS=file -DICON=file -DOUTPUT=file installer.nsi
; It installs for one user, so it needs no administrator.
Target amd64-unicode
!include MUI2.nsh

Name Vitrine
OutFile "${OUTPUT}"
RequestExecutionLevel user
ManifestDPIAware true
InstallDir "$LOCALAPPDATA\Programs\Vitrine"

!define LISTING "Software\Microsoft\Windows\CurrentVersion\Uninstall\Vitrine"
!define APP_PATH "Software\Microsoft\Windows\CurrentVersion\App Paths\vitrine.exe"
!define CLASSES "Software\Classes"
!define PROGRAM "$INSTDIR\vitrine.exe"
!define TELL_EXPLORER "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
InstallDirRegKey HKCU "${LISTING}" InstallLocation

VIProductVersion "${VERSION}.0"
VIAddVersionKey ProductName Vitrine
VIAddVersionKey FileDescription "Vitrine's installer"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey LegalCopyright "The Vitrine contributors"

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "${PROGRAM}"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

Section
  ; An earlier version's files go first.
  IfFileExists "${PROGRAM}" 0 +2
    ExecWait '"$INSTDIR\uninstall.exe" /S _?=$INSTDIR'

  SetOutPath "$INSTDIR"
  File /r "${FILES}/*"
  WriteUninstaller "$INSTDIR\uninstall.exe"

  SetOutPath "$DOCUMENTS"  ; where screenshots and recordings go
  CreateShortcut "$SMPROGRAMS\Vitrine.lnk" "${PROGRAM}" "--alert"
  CreateShortcut "$SMPROGRAMS\Vitrine in a headset.lnk" "${PROGRAM}" "--alert --mode=vr"

  WriteRegStr HKCU "${CLASSES}\.vitrine" "" Vitrine.Exhibition
  WriteRegStr HKCU "${CLASSES}\Vitrine.Exhibition" "" "Vitrine exhibition"
  WriteRegStr HKCU "${CLASSES}\Vitrine.Exhibition\DefaultIcon" "" "${PROGRAM},0"
  WriteRegStr HKCU "${CLASSES}\Vitrine.Exhibition\shell\open\command" "" '"${PROGRAM}" "%1" --alert'
  WriteRegStr HKCU "${CLASSES}\Directory\shell\Vitrine" "" "Open with Vitrine"
  WriteRegStr HKCU "${CLASSES}\Directory\shell\Vitrine" Icon "${PROGRAM},0"
  WriteRegStr HKCU "${CLASSES}\Directory\shell\Vitrine\command" "" '"${PROGRAM}" "%1" --alert'
  WriteRegStr HKCU "${APP_PATH}" "" "${PROGRAM}"
  System::Call "${TELL_EXPLORER}"

  WriteRegStr HKCU "${LISTING}" DisplayName Vitrine
  WriteRegStr HKCU "${LISTING}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${LISTING}" DisplayIcon "${PROGRAM},0"
  WriteRegStr HKCU "${LISTING}" Publisher "The Vitrine contributors"
  WriteRegStr HKCU "${LISTING}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${LISTING}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegDWORD HKCU "${LISTING}" NoModify 1
  WriteRegDWORD HKCU "${LISTING}" NoRepair 1
SectionEnd

Section Uninstall
  ; File by file, so that whatever else the user keeps in the folder stays, as the settings do.
  !include /CHARSET=UTF8 "${REMOVALS}"
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"

  Delete "$SMPROGRAMS\Vitrine.lnk"
  Delete "$SMPROGRAMS\Vitrine in a headset.lnk"
  ReadRegStr $0 HKCU "${CLASSES}\.vitrine" ""
  StrCmp $0 Vitrine.Exhibition 0 +2
    DeleteRegKey HKCU "${CLASSES}\.vitrine"
  DeleteRegKey HKCU "${CLASSES}\Vitrine.Exhibition"
  DeleteRegKey HKCU "${CLASSES}\Directory\shell\Vitrine"
  DeleteRegKey HKCU "${APP_PATH}"
  DeleteRegKey HKCU "${LISTING}"
  System::Call "${TELL_EXPLORER}"
SectionEnd
