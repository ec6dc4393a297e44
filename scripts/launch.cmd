@echo off
rem Hands over to launch.py, on the first Python that is new enough.
setlocal
set "python="
for %%P in ("py -3" "python" "python3") do if not defined python (
    call %%~P -c "import sys; sys.exit(sys.version_info < (3, 11))" >nul 2>&1 && set "python=%%~P"
)
if not defined python (
    echo Urr Console needs Python 3.11 or later. Install it, and then try again. 1>&2
    exit /b 1
)
%python% "%~dp0launch.py" %*
