<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-vitrine+zip">
    <comment>Vitrine exhibition</comment>
    <sub-class-of type="application/zip"/>
    <icon name="vitrine"/>
    <glob pattern="*.vitrine"/>
  </mime-type>
</mime-info>
