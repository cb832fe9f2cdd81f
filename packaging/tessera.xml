<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-tessera-project">
    <comment>Tessera project</comment>
    <comment xml:lang="de">Tessera-Projekt</comment>
    <comment xml:lang="zh_CN">Tessera 项目</comment>
    <sub-class-of type="application/json"/>
    <icon name="tessera"/>
    <glob pattern="*.tessera"/>
  </mime-type>
</mime-info>
