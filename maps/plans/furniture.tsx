<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="furniture" tilewidth="40" tileheight="28" tilecount="2" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0" type="desk">
  <properties>
   <property name="name" value="desk" />
  </properties>
  <image source="furniture/desk.png" width="40" height="28" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="40" height="12" />
  </objectgroup>
 </tile>
 <tile id="1">
  <properties>
   <property name="name" value="chair" />
  </properties>
  <image source="furniture/chair.png" width="14" height="16" />
 </tile>
</tileset>
