<?xml version="1.0" encoding="UTF-8"?>
<counters version="1" title="The armies at Zacatecas" rules="mexico">
  <notes>
    <p>
      The northern attack only. A step is a base of about 200 men, or several batteries. The 5,000 men and 24 guns that came from
      Vetagrande, and the Villa and Cuauhtémoc brigades from Hacienda Nueva, are from anecdotasyhechos.blogspot.com. The
      garrison of about 12,000, with Argumedo's irregulars, is from Calzadíaz Barrera.
    </p>
    <p>
      Recalled without a source: the commands of Urbina, Raúl Madero, Trinidad Rodríguez and Servín, the strength of the
      western brigades, the Federal guns, and Orozco's column. That half of the garrison faced north, the grouping into
      units, every quality, the machine guns and the bombers are our own estimates. Federal units are named for their hills.
    </p>
  </notes>
  <formation name="Villa" symbol="headquarters" colour="#dba56e" box="#ffffff" arm="general">
    <counter id="villa" label="Villa" name="General Francisco Villa"/>
  </formation>
  <formation name="Urbina's brigades" symbol="irregular" colour="#dba56e" box="#e8786a" steps="4" quality="veteran">
    <counter id="urbina-1" label="Urbina" name="Urbina's centre" officer="yes" bombers="1"/>
    <counter id="urbina-2" label="Urbina" name="Urbina's right"/>
    <counter id="urbina-3" label="Urbina" name="Urbina's left" mgs="1"/>
  </formation>
  <formation name="Raúl Madero's brigades" symbol="irregular" colour="#dba56e" box="#9fd0a0" steps="4" quality="veteran">
    <counter id="madero-1" label="Madero" name="Madero's centre" officer="yes"/>
    <counter id="madero-2" label="Madero" name="Madero's right" bombers="1"/>
    <counter id="madero-3" label="Madero" name="Madero's left"/>
  </formation>
  <formation name="Cuauhtémoc Brigade" symbol="irregular" colour="#dba56e" box="#f4e27a" steps="4" quality="veteran">
    <counter id="rodriguez-1" label="Rodríguez" name="Trinidad Rodríguez's centre" officer="yes" bombers="1"/>
    <counter id="rodriguez-2" label="Rodríguez" name="Trinidad Rodríguez's right"/>
    <counter id="rodriguez-3" label="Rodríguez" name="Trinidad Rodríguez's left"/>
  </formation>
  <formation name="Villa Brigade" symbol="irregular" colour="#dba56e" box="#a9cdee" steps="4" quality="veteran">
    <counter id="brigade-1" label="Villa Bde" name="The Villa Brigade's centre" officer="yes"/>
    <counter id="brigade-2" label="Villa Bde" name="The Villa Brigade's right" bombers="1"/>
    <counter id="brigade-3" label="Villa Bde" name="The Villa Brigade's left" mgs="1"/>
  </formation>
  <formation name="Servín's and Almanza's foot" symbol="irregular" colour="#dba56e" box="#d4b4e4">
    <counter id="servin-1" label="Servín" name="Servín's foot" steps="4" officer="yes"/>
    <counter id="servin-2" label="Servín" name="Servín's second line" steps="3"/>
    <counter id="servin-3" label="Servín" name="Almanza's foot" steps="3"/>
  </formation>
  <formation name="Ángeles' artillery" symbol="artillery" colour="#dba56e" box="#d9d4c8" arm="gun">
    <counter id="angeles-1" label="Ángeles" name="Ángeles' right-hand batteries"/>
    <counter id="angeles-2" label="Ángeles" name="Ángeles' centre batteries"/>
    <counter id="angeles-3" label="Ángeles" name="Ángeles' left-hand batteries"/>
  </formation>
  <formation name="Medina Barrón" symbol="headquarters" colour="#a3b6d6" box="#ffffff" arm="general">
    <counter id="medina" label="Medina" name="General Luis Medina Barrón"/>
  </formation>
  <formation name="Loreto's garrison" colour="#a3b6d6" box="#f4e27a" quality="raw">
    <counter id="loreto-1" label="Loreto" name="The garrison of Loreto" steps="4" officer="yes" mgs="1"/>
    <counter id="loreto-2" label="Loreto" name="Loreto's supports" steps="3"/>
    <counter id="loreto-3" label="Loreto" name="The garrison of Tierra Negra" steps="3"/>
  </formation>
  <formation name="El Grillo's garrison" colour="#a3b6d6" box="#9fd0a0" quality="raw">
    <counter id="grillo-1" label="Grillo" name="The garrison of El Grillo" steps="4" officer="yes" mgs="1"/>
    <counter id="grillo-2" label="Grillo" name="El Grillo's supports" steps="3"/>
    <counter id="grillo-3" label="Grillo" name="The garrison of La Sierpe" steps="3"/>
  </formation>
  <formation name="La Bufa's garrison" colour="#a3b6d6" box="#f0a890" quality="raw">
    <counter id="bufa-1" label="Bufa" name="The garrison of La Bufa" steps="4" officer="yes" mgs="1"/>
    <counter id="bufa-2" label="Bufa" name="La Bufa's outworks" steps="3"/>
    <counter id="bufa-3" label="Bufa" name="The guard on the Vetagrande road" steps="3"/>
  </formation>
  <formation name="Federal artillery" symbol="artillery" colour="#a3b6d6" box="#d9d4c8" arm="gun">
    <counter id="grillo-guns" label="Guns" name="The batteries on El Grillo"/>
    <counter id="bufa-guns" label="Guns" name="The batteries on La Bufa"/>
  </formation>
  <formation name="Argumedo's irregulars" symbol="cavalry" colour="#a3b6d6" box="#e8786a" steps="3" arm="mounted" quality="veteran">
    <counter id="argumedo-1" label="Argumedo" name="Argumedo's horse" officer="yes"/>
    <counter id="argumedo-2" label="Argumedo" name="Argumedo's second line"/>
  </formation>
  <!-- For a what-if: this column never reached the city. -->
  <formation name="Orozco's column" symbol="cavalry" colour="#a3b6d6" box="#d4b4e4" steps="4" arm="mounted">
    <counter id="orozco-1" label="Orozco" name="Orozco's horse" officer="yes"/>
    <counter id="orozco-2" label="Orozco" name="Orozco's second line"/>
  </formation>
</counters>
