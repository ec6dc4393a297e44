@echo off
rem Hands over to launch.py, on the first Python that is new enough.
rem It has no loop and no block in brackets, so that the tests can run it under Wine.
rem Each is run and not just looked for: Windows has a python.exe that only points to its Store.
setlocal
set "check=import sys; sys.exit(sys.version_info < (3, 11))"

set "python=py -3"
call %python% -c "%check%" <nul >nul 2>&1
if "%errorlevel%"=="0" goto found

set "python=python"
call %python% -c "%check%" <nul >nul 2>&1
if "%errorlevel%"=="0" goto found

set "python=python3"
call %python% -c "%check%" <nul >nul 2>&1
if "%errorlevel%"=="0" goto found

echo Urr Console needs Python 3.11 or later, and did not find it. 1>&2
echo. 1>&2
echo The easiest way on is urr-console-windows.zip, from the Releases page of the site 1>&2
echo where you got this. It brings its own Python. 1>&2
echo. 1>&2
echo Or download Python, which is free, from https://www.python.org/downloads/ and open 1>&2
echo the file to install it. Then start Urr Console again. 1>&2
exit /b 1

:found
%python% "%~dp0launch.py" %*
