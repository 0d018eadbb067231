<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="furniture" tilewidth="184" tileheight="124" tilecount="154" columns="0">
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
 <tile id="2">
  <properties>
   <property name="name" value="printer" />
  </properties>
  <image source="furniture/printer.png" width="26" height="28" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="20" width="24" height="8" />
  </objectgroup>
 </tile>
 <tile id="3">
  <properties>
   <property name="name" value="filing-cabinet" />
  </properties>
  <image source="furniture/filing-cabinet.png" width="16" height="31" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="23" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="4">
  <properties>
   <property name="name" value="drawers" />
  </properties>
  <image source="furniture/drawers.png" width="11" height="18" />
  <objectgroup draworder="index">
   <object id="1" x="2" y="12" width="7" height="6" />
  </objectgroup>
 </tile>
 <tile id="5">
  <properties>
   <property name="name" value="paper-boxes" />
  </properties>
  <image source="furniture/paper-boxes.png" width="12" height="18" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="12" width="6" height="6" />
  </objectgroup>
 </tile>
 <tile id="6">
  <properties>
   <property name="name" value="sideboard" />
  </properties>
  <image source="furniture/sideboard.png" width="45" height="22" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="14" width="45" height="8" />
  </objectgroup>
 </tile>
 <tile id="7">
  <properties>
   <property name="name" value="server-rack" />
  </properties>
  <image source="furniture/server-rack.png" width="19" height="33" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="25" width="19" height="8" />
  </objectgroup>
 </tile>
 <tile id="8">
  <properties>
   <property name="name" value="recycling" />
  </properties>
  <image source="furniture/recycling.png" width="23" height="16" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="10" width="23" height="6" />
  </objectgroup>
 </tile>
 <tile id="9">
  <properties>
   <property name="name" value="lockers" />
  </properties>
  <image source="furniture/lockers.png" width="43" height="31" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="23" width="43" height="8" />
  </objectgroup>
 </tile>
 <tile id="10">
  <properties>
   <property name="name" value="water-cooler" />
  </properties>
  <image source="furniture/water-cooler.png" width="13" height="24" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="18" width="13" height="6" />
  </objectgroup>
 </tile>
 <tile id="11">
  <properties>
   <property name="name" value="bin" />
  </properties>
  <image source="furniture/bin.png" width="10" height="10" />
  <objectgroup draworder="index">
   <object id="1" x="2" y="6" width="6" height="4" />
  </objectgroup>
 </tile>
 <tile id="12">
  <properties>
   <property name="name" value="backpack" />
  </properties>
  <image source="furniture/backpack.png" width="10" height="11" />
  <objectgroup draworder="index">
   <object id="1" x="2" y="7" width="6" height="4" />
  </objectgroup>
 </tile>
 <tile id="13">
  <properties>
   <property name="name" value="divider-teal" />
  </properties>
  <image source="furniture/divider-teal.png" width="80" height="15" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="9" width="80" height="6" />
  </objectgroup>
 </tile>
 <tile id="14">
  <properties>
   <property name="name" value="pod-rug-teal" />
   <property name="flat" type="bool" value="true" />
  </properties>
  <image source="furniture/pod-rug-teal.png" width="96" height="80" />
 </tile>
 <tile id="15">
  <properties>
   <property name="name" value="divider-lilac" />
  </properties>
  <image source="furniture/divider-lilac.png" width="80" height="15" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="9" width="80" height="6" />
  </objectgroup>
 </tile>
 <tile id="16">
  <properties>
   <property name="name" value="pod-rug-lilac" />
   <property name="flat" type="bool" value="true" />
  </properties>
  <image source="furniture/pod-rug-lilac.png" width="96" height="80" />
 </tile>
 <tile id="17">
  <properties>
   <property name="name" value="divider-sky" />
  </properties>
  <image source="furniture/divider-sky.png" width="80" height="15" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="9" width="80" height="6" />
  </objectgroup>
 </tile>
 <tile id="18">
  <properties>
   <property name="name" value="pod-rug-sky" />
   <property name="flat" type="bool" value="true" />
  </properties>
  <image source="furniture/pod-rug-sky.png" width="96" height="80" />
 </tile>
 <tile id="21">
  <properties>
   <property name="name" value="divider-sage" />
  </properties>
  <image source="furniture/divider-sage.png" width="80" height="15" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="9" width="80" height="6" />
  </objectgroup>
 </tile>
 <tile id="22">
  <properties>
   <property name="name" value="pod-rug-sage" />
   <property name="flat" type="bool" value="true" />
  </properties>
  <image source="furniture/pod-rug-sage.png" width="96" height="80" />
 </tile>
 <tile id="23">
  <properties>
   <property name="name" value="glass-front" />
  </properties>
  <image source="furniture/glass-front.png" width="32" height="26" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="20" width="32" height="6" />
  </objectgroup>
 </tile>
 <tile id="24">
  <properties>
   <property name="name" value="glass-side" />
  </properties>
  <image source="furniture/glass-side.png" width="8" height="32" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="32" />
  </objectgroup>
 </tile>
 <tile id="25">
  <properties>
   <property name="name" value="long-table" />
  </properties>
  <image source="furniture/long-table.png" width="112" height="40" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="10" width="112" height="30" />
  </objectgroup>
 </tile>
 <tile id="26">
  <properties>
   <property name="name" value="meeting-chair" />
  </properties>
  <image source="furniture/meeting-chair.png" width="14" height="16" />
 </tile>
 <tile id="27">
  <properties>
   <property name="name" value="meeting-chair-back" />
  </properties>
  <image source="furniture/meeting-chair-back.png" width="14" height="12" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="6" width="14" height="6" />
  </objectgroup>
 </tile>
 <tile id="28">
  <properties>
   <property name="name" value="big-screen" />
   <property name="flat" type="bool" value="true" />
  </properties>
  <image source="furniture/big-screen.png" width="97" height="36" />
 </tile>
 <tile id="29">
  <properties>
   <property name="name" value="whiteboard" />
   <property name="flat" type="bool" value="true" />
  </properties>
  <image source="furniture/whiteboard.png" width="69" height="35" />
 </tile>
 <tile id="30">
  <properties>
   <property name="name" value="flip-chart" />
  </properties>
  <image source="furniture/flip-chart.png" width="20" height="33" />
  <objectgroup draworder="index">
   <object id="1" x="2" y="28" width="16" height="5" />
  </objectgroup>
 </tile>
 <tile id="31">
  <properties>
   <property name="name" value="rose-sofa" />
  </properties>
  <image source="furniture/rose-sofa.png" width="59" height="26" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="12" width="59" height="14" />
  </objectgroup>
 </tile>
 <tile id="32">
  <properties>
   <property name="name" value="teal-sofa" />
  </properties>
  <image source="furniture/teal-sofa.png" width="43" height="26" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="12" width="43" height="14" />
  </objectgroup>
 </tile>
 <tile id="33">
  <properties>
   <property name="name" value="navy-sofa" />
  </properties>
  <image source="furniture/navy-sofa.png" width="59" height="26" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="12" width="59" height="14" />
  </objectgroup>
 </tile>
 <tile id="34">
  <properties>
   <property name="name" value="clay-armchair" />
  </properties>
  <image source="furniture/clay-armchair.png" width="27" height="26" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="12" width="27" height="14" />
  </objectgroup>
 </tile>
 <tile id="35">
  <properties>
   <property name="name" value="straw-armchair" />
  </properties>
  <image source="furniture/straw-armchair.png" width="27" height="26" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="12" width="27" height="14" />
  </objectgroup>
 </tile>
 <tile id="36">
  <properties>
   <property name="name" value="lilac-armchair" />
  </properties>
  <image source="furniture/lilac-armchair.png" width="27" height="26" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="12" width="27" height="14" />
  </objectgroup>
 </tile>
 <tile id="37">
  <properties>
   <property name="name" value="bookcase-a" />
  </properties>
  <image source="furniture/bookcase-a.png" width="33" height="36" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="28" width="33" height="8" />
  </objectgroup>
 </tile>
 <tile id="38">
  <properties>
   <property name="name" value="bookcase-b" />
  </properties>
  <image source="furniture/bookcase-b.png" width="33" height="36" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="28" width="33" height="8" />
  </objectgroup>
 </tile>
 <tile id="39">
  <properties>
   <property name="name" value="bookcase-c" />
  </properties>
  <image source="furniture/bookcase-c.png" width="33" height="36" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="28" width="33" height="8" />
  </objectgroup>
 </tile>
 <tile id="40">
  <properties>
   <property name="name" value="low-bookcase" />
  </properties>
  <image source="furniture/low-bookcase.png" width="33" height="27" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="19" width="33" height="8" />
  </objectgroup>
 </tile>
 <tile id="41">
  <properties>
   <property name="name" value="coffee-table" />
  </properties>
  <image source="furniture/coffee-table.png" width="38" height="20" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="38" height="12" />
  </objectgroup>
 </tile>
 <tile id="42">
  <properties>
   <property name="name" value="side-table" />
  </properties>
  <image source="furniture/side-table.png" width="15" height="21" />
  <objectgroup draworder="index">
   <object id="1" x="2" y="15" width="11" height="6" />
  </objectgroup>
 </tile>
 <tile id="43">
  <properties>
   <property name="name" value="floor-lamp" />
  </properties>
  <image source="furniture/floor-lamp.png" width="14" height="27" />
  <objectgroup draworder="index">
   <object id="1" x="4" y="23" width="6" height="4" />
  </objectgroup>
 </tile>
 <tile id="44">
  <properties>
   <property name="name" value="record-player" />
  </properties>
  <image source="furniture/record-player.png" width="29" height="23" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="15" width="29" height="8" />
  </objectgroup>
 </tile>
 <tile id="45">
  <properties>
   <property name="name" value="cat" />
  </properties>
  <image source="furniture/cat.png" width="26" height="18" />
  <objectgroup draworder="index">
   <object id="1" x="2" y="8" width="22" height="10" />
  </objectgroup>
  <animation>
   <frame tileid="45" duration="500" />
   <frame tileid="46" duration="500" />
   <frame tileid="47" duration="500" />
   <frame tileid="48" duration="500" />
  </animation>
 </tile>
 <tile id="46">
  <properties>
   <property name="name" value="cat-1" />
  </properties>
  <image source="furniture/cat-1.png" width="26" height="18" />
 </tile>
 <tile id="47">
  <properties>
   <property name="name" value="cat-2" />
  </properties>
  <image source="furniture/cat-2.png" width="26" height="18" />
 </tile>
 <tile id="48">
  <properties>
   <property name="name" value="cat-3" />
  </properties>
  <image source="furniture/cat-3.png" width="26" height="18" />
 </tile>
 <tile id="49">
  <properties>
   <property name="name" value="fish-tank" />
  </properties>
  <image source="furniture/fish-tank.png" width="31" height="32" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="24" width="31" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="49" duration="500" />
   <frame tileid="50" duration="500" />
   <frame tileid="51" duration="500" />
   <frame tileid="52" duration="500" />
  </animation>
 </tile>
 <tile id="50">
  <properties>
   <property name="name" value="fish-tank-1" />
  </properties>
  <image source="furniture/fish-tank-1.png" width="31" height="32" />
 </tile>
 <tile id="51">
  <properties>
   <property name="name" value="fish-tank-2" />
  </properties>
  <image source="furniture/fish-tank-2.png" width="31" height="32" />
 </tile>
 <tile id="52">
  <properties>
   <property name="name" value="fish-tank-3" />
  </properties>
  <image source="furniture/fish-tank-3.png" width="31" height="32" />
 </tile>
 <tile id="53">
  <properties>
   <property name="name" value="counter" />
  </properties>
  <image source="furniture/counter.png" width="105" height="34" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="22" width="105" height="12" />
  </objectgroup>
 </tile>
 <tile id="54">
  <properties>
   <property name="name" value="steam" />
  </properties>
  <image source="furniture/steam.png" width="8" height="9" />
  <animation>
   <frame tileid="54" duration="500" />
   <frame tileid="55" duration="500" />
   <frame tileid="56" duration="500" />
  </animation>
 </tile>
 <tile id="55">
  <properties>
   <property name="name" value="steam-1" />
  </properties>
  <image source="furniture/steam-1.png" width="8" height="9" />
 </tile>
 <tile id="56">
  <properties>
   <property name="name" value="steam-2" />
  </properties>
  <image source="furniture/steam-2.png" width="8" height="9" />
 </tile>
 <tile id="57">
  <properties>
   <property name="name" value="fridge" />
  </properties>
  <image source="furniture/fridge.png" width="21" height="36" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="26" width="21" height="10" />
  </objectgroup>
 </tile>
 <tile id="58">
  <properties>
   <property name="name" value="vending-machine" />
  </properties>
  <image source="furniture/vending-machine.png" width="25" height="37" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="27" width="25" height="10" />
  </objectgroup>
 </tile>
 <tile id="59">
  <properties>
   <property name="name" value="menu-board" />
   <property name="flat" type="bool" value="true" />
  </properties>
  <image source="furniture/menu-board.png" width="43" height="18" />
 </tile>
 <tile id="60">
  <properties>
   <property name="name" value="cafe-table-a" />
  </properties>
  <image source="furniture/cafe-table-a.png" width="26" height="25" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="13" width="20" height="12" />
  </objectgroup>
 </tile>
 <tile id="61">
  <properties>
   <property name="name" value="cafe-table-b" />
  </properties>
  <image source="furniture/cafe-table-b.png" width="26" height="25" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="13" width="20" height="12" />
  </objectgroup>
 </tile>
 <tile id="62">
  <properties>
   <property name="name" value="rose-stool" />
  </properties>
  <image source="furniture/rose-stool.png" width="11" height="11" />
 </tile>
 <tile id="63">
  <properties>
   <property name="name" value="teal-stool" />
  </properties>
  <image source="furniture/teal-stool.png" width="11" height="11" />
 </tile>
 <tile id="64">
  <properties>
   <property name="name" value="table-tennis" />
  </properties>
  <image source="furniture/table-tennis.png" width="60" height="36" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="12" width="60" height="24" />
  </objectgroup>
 </tile>
 <tile id="65">
  <properties>
   <property name="name" value="table-football" />
  </properties>
  <image source="furniture/table-football.png" width="42" height="30" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="10" width="42" height="20" />
  </objectgroup>
 </tile>
 <tile id="66">
  <properties>
   <property name="name" value="invaders-cabinet" />
  </properties>
  <image source="furniture/invaders-cabinet.png" width="21" height="37" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="27" width="21" height="10" />
  </objectgroup>
 </tile>
 <tile id="67">
  <properties>
   <property name="name" value="maze-cabinet" />
  </properties>
  <image source="furniture/maze-cabinet.png" width="21" height="37" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="27" width="21" height="10" />
  </objectgroup>
 </tile>
 <tile id="68">
  <properties>
   <property name="name" value="straw-beanbag" />
  </properties>
  <image source="furniture/straw-beanbag.png" width="23" height="17" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="9" width="17" height="8" />
  </objectgroup>
 </tile>
 <tile id="69">
  <properties>
   <property name="name" value="teal-beanbag" />
  </properties>
  <image source="furniture/teal-beanbag.png" width="23" height="17" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="9" width="17" height="8" />
  </objectgroup>
 </tile>
 <tile id="70">
  <properties>
   <property name="name" value="rose-beanbag" />
  </properties>
  <image source="furniture/rose-beanbag.png" width="23" height="17" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="9" width="17" height="8" />
  </objectgroup>
 </tile>
 <tile id="71">
  <properties>
   <property name="name" value="dartboard" />
   <property name="flat" type="bool" value="true" />
  </properties>
  <image source="furniture/dartboard.png" width="16" height="16" />
 </tile>
 <tile id="72">
  <properties>
   <property name="name" value="neon-sign" />
   <property name="flat" type="bool" value="true" />
  </properties>
  <image source="furniture/neon-sign.png" width="30" height="15" />
 </tile>
 <tile id="73">
  <properties>
   <property name="name" value="front-door" />
   <property name="flat" type="bool" value="true" />
  </properties>
  <image source="furniture/front-door.png" width="40" height="37" />
 </tile>
 <tile id="74">
  <properties>
   <property name="name" value="reception-desk" />
  </properties>
  <image source="furniture/reception-desk.png" width="77" height="32" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="77" height="16" />
  </objectgroup>
 </tile>
 <tile id="75">
  <properties>
   <property name="name" value="notice-board" />
   <property name="flat" type="bool" value="true" />
  </properties>
  <image source="furniture/notice-board.png" width="49" height="27" />
 </tile>
 <tile id="76">
  <properties>
   <property name="name" value="coat-stand" />
  </properties>
  <image source="furniture/coat-stand.png" width="17" height="26" />
  <objectgroup draworder="index">
   <object id="1" x="4" y="21" width="9" height="5" />
  </objectgroup>
 </tile>
 <tile id="77">
  <properties>
   <property name="name" value="umbrellas" />
  </properties>
  <image source="furniture/umbrellas.png" width="10" height="13" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="9" width="8" height="4" />
  </objectgroup>
 </tile>
 <tile id="78">
  <properties>
   <property name="name" value="bench" />
  </properties>
  <image source="furniture/bench.png" width="43" height="22" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="12" width="43" height="10" />
  </objectgroup>
 </tile>
 <tile id="79">
  <properties>
   <property name="name" value="snake-plant" />
  </properties>
  <image source="furniture/snake-plant.png" width="10" height="19" />
  <objectgroup draworder="index">
   <object id="1" x="2" y="14" width="6" height="5" />
  </objectgroup>
 </tile>
 <tile id="80">
  <properties>
   <property name="name" value="small-fern" />
  </properties>
  <image source="furniture/small-fern.png" width="12" height="15" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="10" width="6" height="5" />
  </objectgroup>
 </tile>
 <tile id="81">
  <properties>
   <property name="name" value="cactus" />
  </properties>
  <image source="furniture/cactus.png" width="10" height="17" />
  <objectgroup draworder="index">
   <object id="1" x="2" y="12" width="6" height="5" />
  </objectgroup>
 </tile>
 <tile id="82">
  <properties>
   <property name="name" value="monstera" />
  </properties>
  <image source="furniture/monstera.png" width="22" height="28" />
  <objectgroup draworder="index">
   <object id="1" x="8" y="23" width="6" height="5" />
  </objectgroup>
 </tile>
 <tile id="83">
  <properties>
   <property name="name" value="palm" />
  </properties>
  <image source="furniture/palm.png" width="24" height="27" />
  <objectgroup draworder="index">
   <object id="1" x="9" y="22" width="6" height="5" />
  </objectgroup>
 </tile>
 <tile id="84">
  <properties>
   <property name="name" value="fig-tree" />
  </properties>
  <image source="furniture/fig-tree.png" width="24" height="35" />
  <objectgroup draworder="index">
   <object id="1" x="9" y="30" width="6" height="5" />
  </objectgroup>
 </tile>
 <tile id="85">
  <properties>
   <property name="name" value="blossom-tree" />
  </properties>
  <image source="furniture/blossom-tree.png" width="46" height="52" />
  <objectgroup draworder="index">
   <object id="1" x="20" y="47" width="6" height="5" />
  </objectgroup>
 </tile>
 <tile id="86">
  <properties>
   <property name="name" value="lemon-tree" />
  </properties>
  <image source="furniture/lemon-tree.png" width="30" height="40" />
  <objectgroup draworder="index">
   <object id="1" x="12" y="35" width="6" height="5" />
  </objectgroup>
 </tile>
 <tile id="87">
  <properties>
   <property name="name" value="hedge-planter" />
  </properties>
  <image source="furniture/hedge-planter.png" width="38" height="19" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="12" width="38" height="7" />
  </objectgroup>
 </tile>
 <tile id="88">
  <properties>
   <property name="name" value="flower-planter" />
  </properties>
  <image source="furniture/flower-planter.png" width="38" height="19" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="12" width="38" height="7" />
  </objectgroup>
 </tile>
 <tile id="89">
  <properties>
   <property name="name" value="lavender-planter" />
  </properties>
  <image source="furniture/lavender-planter.png" width="49" height="19" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="12" width="49" height="7" />
  </objectgroup>
 </tile>
 <tile id="90">
  <properties>
   <property name="name" value="hanging-vine" />
   <property name="flat" type="bool" value="true" />
  </properties>
  <image source="furniture/hanging-vine.png" width="15" height="21" />
 </tile>
 <tile id="91">
  <properties>
   <property name="name" value="window" />
   <property name="flat" type="bool" value="true" />
  </properties>
  <image source="furniture/window.png" width="48" height="30" />
 </tile>
 <tile id="92">
  <properties>
   <property name="name" value="clock" />
   <property name="flat" type="bool" value="true" />
  </properties>
  <image source="furniture/clock.png" width="18" height="18" />
 </tile>
 <tile id="93">
  <properties>
   <property name="name" value="mountain-picture" />
   <property name="flat" type="bool" value="true" />
  </properties>
  <image source="furniture/mountain-picture.png" width="29" height="17" />
 </tile>
 <tile id="94">
  <properties>
   <property name="name" value="boat-picture" />
   <property name="flat" type="bool" value="true" />
  </properties>
  <image source="furniture/boat-picture.png" width="17" height="15" />
 </tile>
 <tile id="95">
  <properties>
   <property name="name" value="shapes-picture" />
   <property name="flat" type="bool" value="true" />
  </properties>
  <image source="furniture/shapes-picture.png" width="15" height="17" />
 </tile>
 <tile id="96">
  <properties>
   <property name="name" value="rocket-poster" />
   <property name="flat" type="bool" value="true" />
  </properties>
  <image source="furniture/rocket-poster.png" width="15" height="17" />
 </tile>
 <tile id="97">
  <properties>
   <property name="name" value="book-shelf" />
   <property name="flat" type="bool" value="true" />
  </properties>
  <image source="furniture/book-shelf.png" width="30" height="14" />
 </tile>
 <tile id="98">
  <properties>
   <property name="name" value="mug-shelf" />
   <property name="flat" type="bool" value="true" />
  </properties>
  <image source="furniture/mug-shelf.png" width="35" height="14" />
 </tile>
 <tile id="99">
  <properties>
   <property name="name" value="sconce" />
   <property name="flat" type="bool" value="true" />
  </properties>
  <image source="furniture/sconce.png" width="9" height="11" />
 </tile>
 <tile id="100">
  <properties>
   <property name="name" value="bunting" />
   <property name="flat" type="bool" value="true" />
  </properties>
  <image source="furniture/bunting.png" width="64" height="10" />
 </tile>
 <tile id="101">
  <properties>
   <property name="name" value="door-mat" />
   <property name="flat" type="bool" value="true" />
  </properties>
  <image source="furniture/door-mat.png" width="36" height="15" />
 </tile>
 <tile id="102">
  <properties>
   <property name="name" value="cable" />
   <property name="flat" type="bool" value="true" />
  </properties>
  <image source="furniture/cable.png" width="20" height="8" />
 </tile>
 <tile id="103">
  <properties>
   <property name="name" value="teal-rug" />
   <property name="flat" type="bool" value="true" />
  </properties>
  <image source="furniture/teal-rug.png" width="104" height="56" />
 </tile>
 <tile id="104">
  <properties>
   <property name="name" value="rose-rug" />
   <property name="flat" type="bool" value="true" />
  </properties>
  <image source="furniture/rose-rug.png" width="104" height="56" />
 </tile>
 <tile id="105">
  <properties>
   <property name="name" value="navy-rug" />
   <property name="flat" type="bool" value="true" />
  </properties>
  <image source="furniture/navy-rug.png" width="156" height="76" />
 </tile>
 <tile id="108">
  <properties>
   <property name="name" value="sage-round-rug" />
   <property name="flat" type="bool" value="true" />
  </properties>
  <image source="furniture/sage-round-rug.png" width="76" height="44" />
 </tile>
 <tile id="109">
  <properties>
   <property name="name" value="sky-round-rug" />
   <property name="flat" type="bool" value="true" />
  </properties>
  <image source="furniture/sky-round-rug.png" width="64" height="38" />
 </tile>
 <tile id="110">
  <properties>
   <property name="name" value="lilac-round-rug" />
   <property name="flat" type="bool" value="true" />
  </properties>
  <image source="furniture/lilac-round-rug.png" width="64" height="38" />
 </tile>
 <tile id="112">
  <properties>
   <property name="name" value="teal-chair" />
  </properties>
  <image source="furniture/teal-chair.png" width="14" height="16" />
 </tile>
 <tile id="113">
  <properties>
   <property name="name" value="shelf-divider" />
  </properties>
  <image source="furniture/shelf-divider.png" width="80" height="20" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="14" width="80" height="6" />
  </objectgroup>
 </tile>
 <tile id="114">
  <properties>
   <property name="name" value="green-divider" />
  </properties>
  <image source="furniture/green-divider.png" width="82" height="19" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="13" width="80" height="6" />
  </objectgroup>
 </tile>
 <tile id="115">
  <properties>
   <property name="name" value="divider-clay" />
  </properties>
  <image source="furniture/divider-clay.png" width="80" height="15" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="9" width="80" height="6" />
  </objectgroup>
 </tile>
 <tile id="116">
  <properties>
   <property name="name" value="pod-rug-clay" />
   <property name="flat" type="bool" value="true" />
  </properties>
  <image source="furniture/pod-rug-clay.png" width="96" height="80" />
 </tile>
 <tile id="117">
  <properties>
   <property name="name" value="island" />
  </properties>
  <image source="furniture/island.png" width="69" height="29" />
  <objectgroup draworder="index">
   <object id="1" x="2" y="15" width="65" height="14" />
  </objectgroup>
 </tile>
 <tile id="118">
  <properties>
   <property name="name" value="sage-runner" />
   <property name="flat" type="bool" value="true" />
  </properties>
  <image source="furniture/sage-runner.png" width="144" height="19" />
 </tile>
 <tile id="119">
  <properties>
   <property name="name" value="clay-runner" />
   <property name="flat" type="bool" value="true" />
  </properties>
  <image source="furniture/clay-runner.png" width="144" height="19" />
 </tile>
 <tile id="121">
  <properties>
   <property name="name" value="long-partition" />
   <property name="flat" type="bool" value="true" />
  </properties>
  <image source="furniture/long-partition.png" width="11" height="72" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="0" width="5" height="72" />
  </objectgroup>
 </tile>
 <tile id="122">
  <properties>
   <property name="name" value="corner-partition" />
   <property name="flat" type="bool" value="true" />
  </properties>
  <image source="furniture/corner-partition.png" width="11" height="72" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="0" width="5" height="72" />
  </objectgroup>
 </tile>
 <tile id="123">
  <properties>
   <property name="name" value="fireplace" />
  </properties>
  <image source="furniture/fireplace.png" width="47" height="38" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="30" width="47" height="8" />
  </objectgroup>
 </tile>
 <tile id="124">
  <properties>
   <property name="name" value="reading-table" />
  </properties>
  <image source="furniture/reading-table.png" width="72" height="30" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="10" width="72" height="20" />
  </objectgroup>
 </tile>
 <tile id="125">
  <properties>
   <property name="name" value="wooden-chair" />
  </properties>
  <image source="furniture/wooden-chair.png" width="13" height="13" />
 </tile>
 <tile id="126">
  <properties>
   <property name="name" value="piano" />
  </properties>
  <image source="furniture/piano.png" width="41" height="36" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="26" width="41" height="10" />
  </objectgroup>
 </tile>
 <tile id="127">
  <properties>
   <property name="name" value="chess-table" />
  </properties>
  <image source="furniture/chess-table.png" width="22" height="24" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="10" width="22" height="14" />
  </objectgroup>
 </tile>
 <tile id="128">
  <properties>
   <property name="name" value="ladder" />
  </properties>
  <image source="furniture/ladder.png" width="13" height="38" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="34" width="13" height="4" />
  </objectgroup>
 </tile>
 <tile id="129">
  <properties>
   <property name="name" value="globe" />
  </properties>
  <image source="furniture/globe.png" width="15" height="18" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="14" width="9" height="4" />
  </objectgroup>
 </tile>
 <tile id="130">
  <properties>
   <property name="name" value="book-pile" />
  </properties>
  <image source="furniture/book-pile.png" width="12" height="13" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="9" width="12" height="4" />
  </objectgroup>
 </tile>
 <tile id="131">
  <properties>
   <property name="name" value="lawn" />
   <property name="flat" type="bool" value="true" />
  </properties>
  <image source="furniture/lawn.png" width="184" height="124" />
 </tile>
 <tile id="132">
  <properties>
   <property name="name" value="pond" />
   <property name="flat" type="bool" value="true" />
  </properties>
  <image source="furniture/pond.png" width="72" height="44" />
  <objectgroup draworder="index">
   <object id="1" x="4" y="4" width="64" height="40" />
  </objectgroup>
 </tile>
 <tile id="133">
  <properties>
   <property name="name" value="stepping-stone" />
   <property name="flat" type="bool" value="true" />
  </properties>
  <image source="furniture/stepping-stone.png" width="8" height="5" />
 </tile>
 <tile id="134">
  <properties>
   <property name="name" value="flower-bed" />
  </properties>
  <image source="furniture/flower-bed.png" width="57" height="32" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="57" height="24" />
  </objectgroup>
 </tile>
 <tile id="135">
  <properties>
   <property name="name" value="herb-bed" />
  </properties>
  <image source="furniture/herb-bed.png" width="57" height="32" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="57" height="24" />
  </objectgroup>
 </tile>
 <tile id="136">
  <properties>
   <property name="name" value="potting-bench" />
  </properties>
  <image source="furniture/potting-bench.png" width="49" height="28" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="18" width="49" height="10" />
  </objectgroup>
 </tile>
 <tile id="137">
  <properties>
   <property name="name" value="trellis" />
   <property name="flat" type="bool" value="true" />
  </properties>
  <image source="furniture/trellis.png" width="28" height="36" />
 </tile>
 <tile id="138">
  <properties>
   <property name="name" value="shrub" />
  </properties>
  <image source="furniture/shrub.png" width="23" height="18" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="12" width="17" height="6" />
  </objectgroup>
 </tile>
 <tile id="139">
  <properties>
   <property name="name" value="gnome" />
  </properties>
  <image source="furniture/gnome.png" width="8" height="12" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="9" width="8" height="3" />
  </objectgroup>
 </tile>
 <tile id="140">
  <properties>
   <property name="name" value="pegboard" />
   <property name="flat" type="bool" value="true" />
  </properties>
  <image source="furniture/pegboard.png" width="49" height="19" />
 </tile>
 <tile id="141">
  <properties>
   <property name="name" value="workbench" />
  </properties>
  <image source="furniture/workbench.png" width="61" height="31" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="17" width="61" height="14" />
  </objectgroup>
 </tile>
 <tile id="142">
  <properties>
   <property name="name" value="project-table" />
  </properties>
  <image source="furniture/project-table.png" width="85" height="42" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="14" width="85" height="28" />
  </objectgroup>
 </tile>
 <tile id="143">
  <properties>
   <property name="name" value="3d-printer" />
  </properties>
  <image source="furniture/3d-printer.png" width="25" height="36" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="28" width="25" height="8" />
  </objectgroup>
 </tile>
 <tile id="144">
  <properties>
   <property name="name" value="racking" />
  </properties>
  <image source="furniture/racking.png" width="41" height="37" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="29" width="41" height="8" />
  </objectgroup>
 </tile>
 <tile id="145">
  <properties>
   <property name="name" value="easel" />
  </properties>
  <image source="furniture/easel.png" width="22" height="33" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="28" width="16" height="5" />
  </objectgroup>
 </tile>
 <tile id="146">
  <properties>
   <property name="name" value="robot" />
  </properties>
  <image source="furniture/robot.png" width="19" height="22" />
  <objectgroup draworder="index">
   <object id="1" x="2" y="16" width="15" height="6" />
  </objectgroup>
 </tile>
 <tile id="147">
  <properties>
   <property name="name" value="bicycle" />
  </properties>
  <image source="furniture/bicycle.png" width="29" height="15" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="11" width="29" height="4" />
  </objectgroup>
 </tile>
 <tile id="148">
  <properties>
   <property name="name" value="magazine-table" />
  </properties>
  <image source="furniture/magazine-table.png" width="38" height="20" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="38" height="12" />
  </objectgroup>
 </tile>
 <tile id="149">
  <properties>
   <property name="name" value="cat-bowls" />
   <property name="flat" type="bool" value="true" />
  </properties>
  <image source="furniture/cat-bowls.png" width="16" height="5" />
 </tile>
 <tile id="150">
  <properties>
   <property name="name" value="chalk-board" />
  </properties>
  <image source="furniture/chalk-board.png" width="15" height="17" />
  <objectgroup draworder="index">
   <object id="1" x="2" y="13" width="11" height="4" />
  </objectgroup>
 </tile>
 <tile id="151">
  <properties>
   <property name="name" value="games-shelf" />
  </properties>
  <image source="furniture/games-shelf.png" width="39" height="26" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="18" width="39" height="8" />
  </objectgroup>
 </tile>
 <tile id="152">
  <properties>
   <property name="name" value="speaker" />
  </properties>
  <image source="furniture/speaker.png" width="13" height="22" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="13" height="6" />
  </objectgroup>
 </tile>
 <tile id="153">
  <properties>
   <property name="name" value="guitar" />
  </properties>
  <image source="furniture/guitar.png" width="11" height="20" />
  <objectgroup draworder="index">
   <object id="1" x="2" y="16" width="7" height="4" />
  </objectgroup>
 </tile>
 <tile id="154">
  <properties>
   <property name="name" value="clay-rug" />
   <property name="flat" type="bool" value="true" />
  </properties>
  <image source="furniture/clay-rug.png" width="112" height="60" />
 </tile>
 <tile id="155">
  <properties>
   <property name="name" value="sky-rug" />
   <property name="flat" type="bool" value="true" />
  </properties>
  <image source="furniture/sky-rug.png" width="64" height="44" />
 </tile>
 <tile id="156">
  <properties>
   <property name="name" value="work-mat" />
   <property name="flat" type="bool" value="true" />
  </properties>
  <image source="furniture/work-mat.png" width="132" height="64" />
 </tile>
 <tile id="157">
  <properties>
   <property name="name" value="court-mat" />
   <property name="flat" type="bool" value="true" />
  </properties>
  <image source="furniture/court-mat.png" width="104" height="52" />
 </tile>
 <tile id="158">
  <properties>
   <property name="name" value="steel-chair" />
  </properties>
  <image source="furniture/steel-chair.png" width="14" height="16" />
 </tile>
 <tile id="159">
  <properties>
   <property name="name" value="lift" />
   <property name="flat" type="bool" value="true" />
  </properties>
  <image source="furniture/lift.png" width="34" height="40" />
 </tile>
</tileset>
