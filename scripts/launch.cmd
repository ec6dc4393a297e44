@echo off
rem Hands over to launch.py, on the first Python that is new enough.
rem It has no loop and no block in brackets, so that the tests can run it under Wine.
setlocal
set "check=import sys; sys.exit(sys.version_info < (3, 11))"

set "python=py -3"
call %python% -c "%check%" >nul 2>&1
if "%errorlevel%"=="0" goto found

set "python=python"
call %python% -c "%check%" >nul 2>&1
if "%errorlevel%"=="0" goto found

set "python=python3"
call %python% -c "%check%" >nul 2>&1
if "%errorlevel%"=="0" goto found

echo Urr Console needs Python 3.11 or later. Install it, and then try again. 1>&2
exit /b 1

:found
%python% "%~dp0launch.py" %*
