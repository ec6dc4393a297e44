@echo off
rem Double-click this to open Home. The download for Windows has this same file, and its own Python.
rem It has no loop and no block in brackets, so that the tests can run it under Wine.
setlocal
title Urr Console
if exist "%~dp0program\python.exe" goto download
if exist "%~dp0scripts\launch.cmd" goto source

echo Urr Console cannot find the files that belong beside this one.
echo.
echo If you opened it inside a zip, close this window. Right-click the zip and choose
echo "Extract All". Then double-click "Urr Console" in the new folder.
goto failed

:download
"%~dp0program\python.exe" -I -m app home %*
goto ended

:source
call "%~dp0scripts\launch.cmd" home %*

:ended
if "%errorlevel%"=="0" exit /b 0

:failed
echo.
pause
exit /b 1
