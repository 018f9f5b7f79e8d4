<?xml version="1.0" encoding="UTF-8"?>
<counters version="1" title="The armies at Celaya" rules="mexico">
  <notes>
    <p>
      A step is a base of about 250 men, or several batteries. Obregón had 5,000 foot under Hill and 6,000 horse under
      Castro (The General and the Jaguar), and 13 guns (Wikipedia). The names of Villa's commanders and their places in the
      line are from panchovillamx.com.
    </p>
    <p>
      Recalled without a source: Obregón's 86 machine guns, Laveaga's command, and Villa's 11,500 men and 22 guns. The
      grouping of brigades into units, every quality, and the sharing out of machine guns are our own estimates.
    </p>
  </notes>
  <formation name="Villa" symbol="headquarters" colour="#dba56e" box="#ffffff" arm="general">
    <counter id="villa" label="Villa" name="General Francisco Villa"/>
  </formation>
  <formation name="Bracamontes' and Triana's foot" symbol="irregular" colour="#dba56e" box="#f4e27a">
    <counter id="triana-1" label="Triana" name="Triana's foot" steps="4" officer="yes"/>
    <counter id="triana-2" label="Triana" name="Bracamontes' foot" steps="4" bombers="1"/>
    <counter id="triana-3" label="Triana" name="Triana's rear battalions" steps="4"/>
  </formation>
  <formation name="González's and San Román's foot" symbol="irregular" colour="#dba56e" box="#9fd0a0">
    <counter id="gonzalez-1" label="González" name="González's foot" steps="4" officer="yes"/>
    <counter id="gonzalez-2" label="González" name="González's left" steps="4" mgs="1"/>
    <counter id="gonzalez-3" label="González" name="San Román's foot" steps="4" bombers="1"/>
  </formation>
  <formation name="Reyes' and De la Peña's horse" symbol="cavalry" colour="#dba56e" box="#a9cdee" steps="4" arm="mounted">
    <counter id="reyes-1" label="Reyes" name="Reyes' horse" officer="yes"/>
    <counter id="reyes-2" label="Reyes" name="De la Peña's horse"/>
    <counter id="reyes-3" label="Reyes" name="Reyes' second line"/>
  </formation>
  <formation name="Estrada's and Contreras' horse" symbol="cavalry" colour="#dba56e" box="#e8786a" steps="4" arm="mounted" quality="veteran">
    <counter id="estrada-1" label="Estrada" name="Estrada's horse" officer="yes"/>
    <counter id="estrada-2" label="Estrada" name="Estrada's second line"/>
    <counter id="estrada-3" label="Estrada" name="Contreras' horse"/>
  </formation>
  <formation name="Villa's artillery" symbol="artillery" colour="#dba56e" box="#d9d4c8" arm="gun">
    <counter id="villa-guns-1" label="Guns" name="Villa's northern batteries"/>
    <counter id="villa-guns-2" label="Guns" name="Villa's southern batteries"/>
  </formation>
  <formation name="Obregón" symbol="headquarters" colour="#9dbf9a" box="#ffffff" arm="general">
    <counter id="obregon" label="Obregón" name="General Álvaro Obregón"/>
  </formation>
  <formation name="Hill's foot" colour="#9dbf9a" box="#f4e27a" steps="4">
    <counter id="hill-1" label="Hill" name="Hill's centre" officer="yes" mgs="1"/>
    <counter id="hill-2" label="Hill" name="Hill's right" mgs="1"/>
    <counter id="hill-3" label="Hill" name="Hill's left"/>
  </formation>
  <formation name="Laveaga's foot" colour="#9dbf9a" box="#f0a890" steps="4">
    <counter id="laveaga-1" label="Laveaga" name="Laveaga's centre" officer="yes" mgs="1"/>
    <counter id="laveaga-2" label="Laveaga" name="Laveaga's right" mgs="1"/>
    <counter id="laveaga-3" label="Laveaga" name="Laveaga's left"/>
  </formation>
  <formation name="Castro's horse" symbol="cavalry" colour="#9dbf9a" box="#a9cdee" arm="mounted">
    <counter id="castro-1" label="Castro" name="Castro's horse" steps="4" officer="yes"/>
    <counter id="castro-2" label="Castro" name="Castro's right" steps="3"/>
    <counter id="castro-3" label="Castro" name="Castro's left" steps="3"/>
  </formation>
  <formation name="Maycotte's horse" symbol="cavalry" colour="#9dbf9a" box="#d4b4e4" arm="mounted">
    <counter id="maycotte-1" label="Maycotte" name="Maycotte's horse" steps="4" officer="yes"/>
    <counter id="maycotte-2" label="Maycotte" name="Maycotte's right" steps="3"/>
    <counter id="maycotte-3" label="Maycotte" name="Maycotte's left" steps="3"/>
  </formation>
  <formation name="Obregón's artillery" symbol="artillery" colour="#9dbf9a" box="#d9d4c8" arm="gun">
    <counter id="obregon-guns" label="Guns" name="Obregón's batteries"/>
  </formation>
  <!-- For a what-if: no such reserve was at hand. -->
  <formation name="Villa's reserve" symbol="irregular" colour="#dba56e" box="#d4b4e4" steps="4">
    <counter id="reserve-1" label="Reserve" name="Villa's reserve" officer="yes"/>
    <counter id="reserve-2" label="Reserve" name="The reserve's second line" bombers="1"/>
  </formation>
</counters>
