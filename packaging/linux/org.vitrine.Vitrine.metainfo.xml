<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.vitrine.Vitrine</id>
  <name>Vitrine</name>
  <summary>Make and visit exhibitions of scans, pictures and mathematics</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Vitrine turns a folder of scans, pictures and films into an exhibition that you orbit, walk
      through or enter with an OpenXR headset. It builds the rooms, places the pieces and lights them.
    </p>
    <ul>
      <li>Label the pieces from a museum's catalogue, and hang them by eye</li>
      <li>Teach calculus with figures that students can turn and change</li>
      <li>Lead a class through an exhibition, each student on their own phone</li>
      <li>Publish an exhibition as a static web site</li>
    </ul>
  </description>
  <launchable type="desktop-id">vitrine.desktop</launchable>
  <provides>
    <binary>vitrine</binary>
    <mediatype>application/x-vitrine+zip</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
