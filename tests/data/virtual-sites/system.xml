<?xml version="1.0" ?>
<System openmmVersion="8.6.1" type="System" version="1">
	<PeriodicBoxVectors>
		<A x="2.200000047683716" y="0" z="0"/>
		<B x="0" y="2.200000047683716" z="0"/>
		<C x="0" y="0" z="2.200000047683716"/>
	</PeriodicBoxVectors>
	<Particles>
		<Particle mass="14.01"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="12.01"/>
		<Particle mass="1.008"/>
		<Particle mass="12.01"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="12.01"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="12.01"/>
		<Particle mass="16"/>
		<Particle mass="16"/>
		<Particle mass="12.01"/>
		<Particle mass="16"/>
		<Particle mass="14.01"/>
		<Particle mass="1.008"/>
		<Particle mass="12.01"/>
		<Particle mass="1.008"/>
		<Particle mass="12.01"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="12.01"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="12.01"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="12.01"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="14.01"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="12.01"/>
		<Particle mass="16"/>
		<Particle mass="14.01"/>
		<Particle mass="1.008"/>
		<Particle mass="12.01"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="12.01"/>
		<Particle mass="16"/>
		<Particle mass="14.01"/>
		<Particle mass="1.008"/>
		<Particle mass="12.01"/>
		<Particle mass="1.008"/>
		<Particle mass="12.01"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="12.01"/>
		<Particle mass="1.008"/>
		<Particle mass="12.01"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="12.01"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="12.01"/>
		<Particle mass="16"/>
		<Particle mass="14.01"/>
		<Particle mass="1.008"/>
		<Particle mass="12.01"/>
		<Particle mass="1.008"/>
		<Particle mass="12.01"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="12.01"/>
		<Particle mass="12.01"/>
		<Particle mass="1.008"/>
		<Particle mass="12.01"/>
		<Particle mass="1.008"/>
		<Particle mass="12.01"/>
		<Particle mass="1.008"/>
		<Particle mass="12.01"/>
		<Particle mass="1.008"/>
		<Particle mass="12.01"/>
		<Particle mass="1.008"/>
		<Particle mass="12.01"/>
		<Particle mass="16"/>
		<Particle mass="16"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="86" p2="87" p3="88" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="90" p2="91" p3="92" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="94" p2="95" p3="96" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="98" p2="99" p3="100" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="102" p2="103" p3="104" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="106" p2="107" p3="108" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="110" p2="111" p3="112" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="114" p2="115" p3="116" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="118" p2="119" p3="120" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="122" p2="123" p3="124" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="126" p2="127" p3="128" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="130" p2="131" p3="132" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="134" p2="135" p3="136" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="138" p2="139" p3="140" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="142" p2="143" p3="144" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="146" p2="147" p3="148" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="150" p2="151" p3="152" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="154" p2="155" p3="156" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="158" p2="159" p3="160" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="162" p2="163" p3="164" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="166" p2="167" p3="168" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="170" p2="171" p3="172" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="174" p2="175" p3="176" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="178" p2="179" p3="180" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="182" p2="183" p3="184" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="186" p2="187" p3="188" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="190" p2="191" p3="192" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="194" p2="195" p3="196" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="198" p2="199" p3="200" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="202" p2="203" p3="204" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="206" p2="207" p3="208" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="210" p2="211" p3="212" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="214" p2="215" p3="216" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="218" p2="219" p3="220" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="222" p2="223" p3="224" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="226" p2="227" p3="228" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="230" p2="231" p3="232" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="234" p2="235" p3="236" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="238" p2="239" p3="240" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="242" p2="243" p3="244" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="246" p2="247" p3="248" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="250" p2="251" p3="252" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="254" p2="255" p3="256" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="258" p2="259" p3="260" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="262" p2="263" p3="264" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="266" p2="267" p3="268" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="270" p2="271" p3="272" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="274" p2="275" p3="276" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="278" p2="279" p3="280" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="282" p2="283" p3="284" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="286" p2="287" p3="288" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="290" p2="291" p3="292" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="294" p2="295" p3="296" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="298" p2="299" p3="300" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="302" p2="303" p3="304" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="306" p2="307" p3="308" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="310" p2="311" p3="312" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="314" p2="315" p3="316" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="318" p2="319" p3="320" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="322" p2="323" p3="324" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="326" p2="327" p3="328" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="330" p2="331" p3="332" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="334" p2="335" p3="336" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="338" p2="339" p3="340" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="342" p2="343" p3="344" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="346" p2="347" p3="348" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="350" p2="351" p3="352" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="354" p2="355" p3="356" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="358" p2="359" p3="360" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="362" p2="363" p3="364" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="366" p2="367" p3="368" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="370" p2="371" p3="372" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="374" p2="375" p3="376" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="378" p2="379" p3="380" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="382" p2="383" p3="384" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="386" p2="387" p3="388" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="390" p2="391" p3="392" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="394" p2="395" p3="396" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="398" p2="399" p3="400" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="402" p2="403" p3="404" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="406" p2="407" p3="408" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="410" p2="411" p3="412" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="414" p2="415" p3="416" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="418" p2="419" p3="420" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="422" p2="423" p3="424" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="426" p2="427" p3="428" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="430" p2="431" p3="432" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="434" p2="435" p3="436" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="438" p2="439" p3="440" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="442" p2="443" p3="444" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="446" p2="447" p3="448" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="450" p2="451" p3="452" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="454" p2="455" p3="456" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="458" p2="459" p3="460" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="462" p2="463" p3="464" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="466" p2="467" p3="468" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="470" p2="471" p3="472" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="474" p2="475" p3="476" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="478" p2="479" p3="480" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="482" p2="483" p3="484" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="486" p2="487" p3="488" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="490" p2="491" p3="492" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="494" p2="495" p3="496" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="498" p2="499" p3="500" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="502" p2="503" p3="504" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="506" p2="507" p3="508" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="510" p2="511" p3="512" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="514" p2="515" p3="516" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="518" p2="519" p3="520" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="522" p2="523" p3="524" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="526" p2="527" p3="528" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="530" p2="531" p3="532" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="534" p2="535" p3="536" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="538" p2="539" p3="540" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="542" p2="543" p3="544" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="546" p2="547" p3="548" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="550" p2="551" p3="552" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="554" p2="555" p3="556" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="558" p2="559" p3="560" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="562" p2="563" p3="564" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="566" p2="567" p3="568" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="570" p2="571" p3="572" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="574" p2="575" p3="576" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="578" p2="579" p3="580" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="582" p2="583" p3="584" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="586" p2="587" p3="588" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="590" p2="591" p3="592" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="594" p2="595" p3="596" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="598" p2="599" p3="600" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="602" p2="603" p3="604" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="606" p2="607" p3="608" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="610" p2="611" p3="612" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="614" p2="615" p3="616" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="618" p2="619" p3="620" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="622" p2="623" p3="624" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="626" p2="627" p3="628" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="630" p2="631" p3="632" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="634" p2="635" p3="636" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="638" p2="639" p3="640" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="642" p2="643" p3="644" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="646" p2="647" p3="648" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="650" p2="651" p3="652" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="654" p2="655" p3="656" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="658" p2="659" p3="660" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="662" p2="663" p3="664" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="666" p2="667" p3="668" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="670" p2="671" p3="672" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="674" p2="675" p3="676" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="678" p2="679" p3="680" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="682" p2="683" p3="684" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="686" p2="687" p3="688" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="690" p2="691" p3="692" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="694" p2="695" p3="696" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="698" p2="699" p3="700" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="702" p2="703" p3="704" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="706" p2="707" p3="708" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="710" p2="711" p3="712" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="714" p2="715" p3="716" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="718" p2="719" p3="720" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="722" p2="723" p3="724" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="726" p2="727" p3="728" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="730" p2="731" p3="732" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="734" p2="735" p3="736" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="738" p2="739" p3="740" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="742" p2="743" p3="744" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="746" p2="747" p3="748" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="750" p2="751" p3="752" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="754" p2="755" p3="756" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="758" p2="759" p3="760" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="762" p2="763" p3="764" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="766" p2="767" p3="768" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="770" p2="771" p3="772" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="774" p2="775" p3="776" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="778" p2="779" p3="780" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="782" p2="783" p3="784" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="786" p2="787" p3="788" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="790" p2="791" p3="792" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="794" p2="795" p3="796" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="798" p2="799" p3="800" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="802" p2="803" p3="804" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="806" p2="807" p3="808" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="810" p2="811" p3="812" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="814" p2="815" p3="816" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="818" p2="819" p3="820" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="822" p2="823" p3="824" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="826" p2="827" p3="828" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="830" p2="831" p3="832" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="834" p2="835" p3="836" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="838" p2="839" p3="840" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="842" p2="843" p3="844" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="846" p2="847" p3="848" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="850" p2="851" p3="852" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="854" p2="855" p3="856" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="858" p2="859" p3="860" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="862" p2="863" p3="864" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="866" p2="867" p3="868" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="870" p2="871" p3="872" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="874" p2="875" p3="876" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="878" p2="879" p3="880" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="882" p2="883" p3="884" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="886" p2="887" p3="888" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="890" p2="891" p3="892" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="894" p2="895" p3="896" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="898" p2="899" p3="900" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="902" p2="903" p3="904" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="906" p2="907" p3="908" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="910" p2="911" p3="912" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="914" p2="915" p3="916" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="918" p2="919" p3="920" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="922" p2="923" p3="924" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="926" p2="927" p3="928" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="930" p2="931" p3="932" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="934" p2="935" p3="936" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="938" p2="939" p3="940" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="942" p2="943" p3="944" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="946" p2="947" p3="948" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="950" p2="951" p3="952" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="954" p2="955" p3="956" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="958" p2="959" p3="960" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="962" p2="963" p3="964" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="966" p2="967" p3="968" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="970" p2="971" p3="972" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="974" p2="975" p3="976" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="978" p2="979" p3="980" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="982" p2="983" p3="984" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="986" p2="987" p3="988" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="990" p2="991" p3="992" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="994" p2="995" p3="996" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="998" p2="999" p3="1000" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="1002" p2="1003" p3="1004" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="1006" p2="1007" p3="1008" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="1010" p2="1011" p3="1012" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="1014" p2="1015" p3="1016" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="1018" p2="1019" p3="1020" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="1022" p2="1023" p3="1024" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="1026" p2="1027" p3="1028" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="1030" p2="1031" p3="1032" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="1034" p2="1035" p3="1036" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="1038" p2="1039" p3="1040" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="1042" p2="1043" p3="1044" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="1046" p2="1047" p3="1048" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="1050" p2="1051" p3="1052" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="1054" p2="1055" p3="1056" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="1058" p2="1059" p3="1060" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="1062" p2="1063" p3="1064" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="1066" p2="1067" p3="1068" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="1070" p2="1071" p3="1072" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="1074" p2="1075" p3="1076" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="1078" p2="1079" p3="1080" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="1082" p2="1083" p3="1084" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="1086" p2="1087" p3="1088" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="1090" p2="1091" p3="1092" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="1094" p2="1095" p3="1096" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="1098" p2="1099" p3="1100" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="1102" p2="1103" p3="1104" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="1106" p2="1107" p3="1108" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="1110" p2="1111" p3="1112" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="1114" p2="1115" p3="1116" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="1118" p2="1119" p3="1120" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="1122" p2="1123" p3="1124" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="1126" p2="1127" p3="1128" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="1130" p2="1131" p3="1132" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="1134" p2="1135" p3="1136" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="0">
			<ThreeParticleAverageSite p1="1138" p2="1139" p3="1140" w1=".786646558" w2=".106676721" w3=".106676721"/>
		</Particle>
		<Particle mass="0">
			<TwoParticleAverageSite p1="15" p2="16" w1=".3" w2=".7"/>
		</Particle>
		<Particle mass="0">
			<OutOfPlaneSite p1="19" p2="17" p3="37" w12=".2" w13=".3" wc="1.5"/>
		</Particle>
		<Particle mass="0">
			<LocalCoordinatesSite p1="41" p2="39" p3="44" pos1=".02" pos2=".03" pos3="-.01" wo1="1" wo2="0" wo3="0" wx1="-1" wx2="1" wx3="0" wy1="-1" wy2="0" wy3="1"/>
		</Particle>
		<Particle mass="0">
			<LocalCoordinatesSite p1="48" p2="46" p3="63" p4="64" pos1=".02" pos2=".03" pos3="-.01" wo1=".4" wo2=".3" wo3=".2" wo4=".1" wx1="-1" wx2=".5" wx3=".5" wx4="0" wy1="-.5" wy2="-.5" wy3="0" wy4="1"/>
		</Particle>
	</Particles>
	<Constraints>
		<Constraint d=".101" p1="0" p2="1"/>
		<Constraint d=".101" p1="0" p2="2"/>
		<Constraint d=".101" p1="0" p2="3"/>
		<Constraint d=".10900000000000001" p1="4" p2="5"/>
		<Constraint d=".10900000000000001" p1="6" p2="7"/>
		<Constraint d=".10900000000000001" p1="6" p2="8"/>
		<Constraint d=".10900000000000001" p1="9" p2="10"/>
		<Constraint d=".10900000000000001" p1="9" p2="11"/>
		<Constraint d=".101" p1="17" p2="18"/>
		<Constraint d=".10900000000000001" p1="19" p2="20"/>
		<Constraint d=".10900000000000001" p1="21" p2="22"/>
		<Constraint d=".10900000000000001" p1="21" p2="23"/>
		<Constraint d=".10900000000000001" p1="24" p2="25"/>
		<Constraint d=".10900000000000001" p1="24" p2="26"/>
		<Constraint d=".10900000000000001" p1="27" p2="28"/>
		<Constraint d=".10900000000000001" p1="27" p2="29"/>
		<Constraint d=".10900000000000001" p1="30" p2="31"/>
		<Constraint d=".10900000000000001" p1="30" p2="32"/>
		<Constraint d=".101" p1="33" p2="34"/>
		<Constraint d=".101" p1="33" p2="35"/>
		<Constraint d=".101" p1="33" p2="36"/>
		<Constraint d=".101" p1="39" p2="40"/>
		<Constraint d=".10900000000000001" p1="41" p2="42"/>
		<Constraint d=".10900000000000001" p1="41" p2="43"/>
		<Constraint d=".101" p1="46" p2="47"/>
		<Constraint d=".10900000000000001" p1="48" p2="49"/>
		<Constraint d=".10900000000000001" p1="50" p2="51"/>
		<Constraint d=".10900000000000001" p1="50" p2="52"/>
		<Constraint d=".10900000000000001" p1="53" p2="54"/>
		<Constraint d=".10900000000000001" p1="55" p2="56"/>
		<Constraint d=".10900000000000001" p1="55" p2="57"/>
		<Constraint d=".10900000000000001" p1="55" p2="58"/>
		<Constraint d=".10900000000000001" p1="59" p2="60"/>
		<Constraint d=".10900000000000001" p1="59" p2="61"/>
		<Constraint d=".10900000000000001" p1="59" p2="62"/>
		<Constraint d=".101" p1="65" p2="66"/>
		<Constraint d=".10900000000000001" p1="67" p2="68"/>
		<Constraint d=".10900000000000001" p1="69" p2="70"/>
		<Constraint d=".10900000000000001" p1="69" p2="71"/>
		<Constraint d=".10800000000000001" p1="73" p2="74"/>
		<Constraint d=".10800000000000001" p1="75" p2="76"/>
		<Constraint d=".10800000000000001" p1="77" p2="78"/>
		<Constraint d=".10800000000000001" p1="79" p2="80"/>
		<Constraint d=".10800000000000001" p1="81" p2="82"/>
		<Constraint d=".09572" p1="86" p2="87"/>
		<Constraint d=".09572" p1="86" p2="88"/>
		<Constraint d=".09572" p1="90" p2="91"/>
		<Constraint d=".09572" p1="90" p2="92"/>
		<Constraint d=".09572" p1="94" p2="95"/>
		<Constraint d=".09572" p1="94" p2="96"/>
		<Constraint d=".09572" p1="98" p2="99"/>
		<Constraint d=".09572" p1="98" p2="100"/>
		<Constraint d=".09572" p1="102" p2="103"/>
		<Constraint d=".09572" p1="102" p2="104"/>
		<Constraint d=".09572" p1="106" p2="107"/>
		<Constraint d=".09572" p1="106" p2="108"/>
		<Constraint d=".09572" p1="110" p2="111"/>
		<Constraint d=".09572" p1="110" p2="112"/>
		<Constraint d=".09572" p1="114" p2="115"/>
		<Constraint d=".09572" p1="114" p2="116"/>
		<Constraint d=".09572" p1="118" p2="119"/>
		<Constraint d=".09572" p1="118" p2="120"/>
		<Constraint d=".09572" p1="122" p2="123"/>
		<Constraint d=".09572" p1="122" p2="124"/>
		<Constraint d=".09572" p1="126" p2="127"/>
		<Constraint d=".09572" p1="126" p2="128"/>
		<Constraint d=".09572" p1="130" p2="131"/>
		<Constraint d=".09572" p1="130" p2="132"/>
		<Constraint d=".09572" p1="134" p2="135"/>
		<Constraint d=".09572" p1="134" p2="136"/>
		<Constraint d=".09572" p1="138" p2="139"/>
		<Constraint d=".09572" p1="138" p2="140"/>
		<Constraint d=".09572" p1="142" p2="143"/>
		<Constraint d=".09572" p1="142" p2="144"/>
		<Constraint d=".09572" p1="146" p2="147"/>
		<Constraint d=".09572" p1="146" p2="148"/>
		<Constraint d=".09572" p1="150" p2="151"/>
		<Constraint d=".09572" p1="150" p2="152"/>
		<Constraint d=".09572" p1="154" p2="155"/>
		<Constraint d=".09572" p1="154" p2="156"/>
		<Constraint d=".09572" p1="158" p2="159"/>
		<Constraint d=".09572" p1="158" p2="160"/>
		<Constraint d=".09572" p1="162" p2="163"/>
		<Constraint d=".09572" p1="162" p2="164"/>
		<Constraint d=".09572" p1="166" p2="167"/>
		<Constraint d=".09572" p1="166" p2="168"/>
		<Constraint d=".09572" p1="170" p2="171"/>
		<Constraint d=".09572" p1="170" p2="172"/>
		<Constraint d=".09572" p1="174" p2="175"/>
		<Constraint d=".09572" p1="174" p2="176"/>
		<Constraint d=".09572" p1="178" p2="179"/>
		<Constraint d=".09572" p1="178" p2="180"/>
		<Constraint d=".09572" p1="182" p2="183"/>
		<Constraint d=".09572" p1="182" p2="184"/>
		<Constraint d=".09572" p1="186" p2="187"/>
		<Constraint d=".09572" p1="186" p2="188"/>
		<Constraint d=".09572" p1="190" p2="191"/>
		<Constraint d=".09572" p1="190" p2="192"/>
		<Constraint d=".09572" p1="194" p2="195"/>
		<Constraint d=".09572" p1="194" p2="196"/>
		<Constraint d=".09572" p1="198" p2="199"/>
		<Constraint d=".09572" p1="198" p2="200"/>
		<Constraint d=".09572" p1="202" p2="203"/>
		<Constraint d=".09572" p1="202" p2="204"/>
		<Constraint d=".09572" p1="206" p2="207"/>
		<Constraint d=".09572" p1="206" p2="208"/>
		<Constraint d=".09572" p1="210" p2="211"/>
		<Constraint d=".09572" p1="210" p2="212"/>
		<Constraint d=".09572" p1="214" p2="215"/>
		<Constraint d=".09572" p1="214" p2="216"/>
		<Constraint d=".09572" p1="218" p2="219"/>
		<Constraint d=".09572" p1="218" p2="220"/>
		<Constraint d=".09572" p1="222" p2="223"/>
		<Constraint d=".09572" p1="222" p2="224"/>
		<Constraint d=".09572" p1="226" p2="227"/>
		<Constraint d=".09572" p1="226" p2="228"/>
		<Constraint d=".09572" p1="230" p2="231"/>
		<Constraint d=".09572" p1="230" p2="232"/>
		<Constraint d=".09572" p1="234" p2="235"/>
		<Constraint d=".09572" p1="234" p2="236"/>
		<Constraint d=".09572" p1="238" p2="239"/>
		<Constraint d=".09572" p1="238" p2="240"/>
		<Constraint d=".09572" p1="242" p2="243"/>
		<Constraint d=".09572" p1="242" p2="244"/>
		<Constraint d=".09572" p1="246" p2="247"/>
		<Constraint d=".09572" p1="246" p2="248"/>
		<Constraint d=".09572" p1="250" p2="251"/>
		<Constraint d=".09572" p1="250" p2="252"/>
		<Constraint d=".09572" p1="254" p2="255"/>
		<Constraint d=".09572" p1="254" p2="256"/>
		<Constraint d=".09572" p1="258" p2="259"/>
		<Constraint d=".09572" p1="258" p2="260"/>
		<Constraint d=".09572" p1="262" p2="263"/>
		<Constraint d=".09572" p1="262" p2="264"/>
		<Constraint d=".09572" p1="266" p2="267"/>
		<Constraint d=".09572" p1="266" p2="268"/>
		<Constraint d=".09572" p1="270" p2="271"/>
		<Constraint d=".09572" p1="270" p2="272"/>
		<Constraint d=".09572" p1="274" p2="275"/>
		<Constraint d=".09572" p1="274" p2="276"/>
		<Constraint d=".09572" p1="278" p2="279"/>
		<Constraint d=".09572" p1="278" p2="280"/>
		<Constraint d=".09572" p1="282" p2="283"/>
		<Constraint d=".09572" p1="282" p2="284"/>
		<Constraint d=".09572" p1="286" p2="287"/>
		<Constraint d=".09572" p1="286" p2="288"/>
		<Constraint d=".09572" p1="290" p2="291"/>
		<Constraint d=".09572" p1="290" p2="292"/>
		<Constraint d=".09572" p1="294" p2="295"/>
		<Constraint d=".09572" p1="294" p2="296"/>
		<Constraint d=".09572" p1="298" p2="299"/>
		<Constraint d=".09572" p1="298" p2="300"/>
		<Constraint d=".09572" p1="302" p2="303"/>
		<Constraint d=".09572" p1="302" p2="304"/>
		<Constraint d=".09572" p1="306" p2="307"/>
		<Constraint d=".09572" p1="306" p2="308"/>
		<Constraint d=".09572" p1="310" p2="311"/>
		<Constraint d=".09572" p1="310" p2="312"/>
		<Constraint d=".09572" p1="314" p2="315"/>
		<Constraint d=".09572" p1="314" p2="316"/>
		<Constraint d=".09572" p1="318" p2="319"/>
		<Constraint d=".09572" p1="318" p2="320"/>
		<Constraint d=".09572" p1="322" p2="323"/>
		<Constraint d=".09572" p1="322" p2="324"/>
		<Constraint d=".09572" p1="326" p2="327"/>
		<Constraint d=".09572" p1="326" p2="328"/>
		<Constraint d=".09572" p1="330" p2="331"/>
		<Constraint d=".09572" p1="330" p2="332"/>
		<Constraint d=".09572" p1="334" p2="335"/>
		<Constraint d=".09572" p1="334" p2="336"/>
		<Constraint d=".09572" p1="338" p2="339"/>
		<Constraint d=".09572" p1="338" p2="340"/>
		<Constraint d=".09572" p1="342" p2="343"/>
		<Constraint d=".09572" p1="342" p2="344"/>
		<Constraint d=".09572" p1="346" p2="347"/>
		<Constraint d=".09572" p1="346" p2="348"/>
		<Constraint d=".09572" p1="350" p2="351"/>
		<Constraint d=".09572" p1="350" p2="352"/>
		<Constraint d=".09572" p1="354" p2="355"/>
		<Constraint d=".09572" p1="354" p2="356"/>
		<Constraint d=".09572" p1="358" p2="359"/>
		<Constraint d=".09572" p1="358" p2="360"/>
		<Constraint d=".09572" p1="362" p2="363"/>
		<Constraint d=".09572" p1="362" p2="364"/>
		<Constraint d=".09572" p1="366" p2="367"/>
		<Constraint d=".09572" p1="366" p2="368"/>
		<Constraint d=".09572" p1="370" p2="371"/>
		<Constraint d=".09572" p1="370" p2="372"/>
		<Constraint d=".09572" p1="374" p2="375"/>
		<Constraint d=".09572" p1="374" p2="376"/>
		<Constraint d=".09572" p1="378" p2="379"/>
		<Constraint d=".09572" p1="378" p2="380"/>
		<Constraint d=".09572" p1="382" p2="383"/>
		<Constraint d=".09572" p1="382" p2="384"/>
		<Constraint d=".09572" p1="386" p2="387"/>
		<Constraint d=".09572" p1="386" p2="388"/>
		<Constraint d=".09572" p1="390" p2="391"/>
		<Constraint d=".09572" p1="390" p2="392"/>
		<Constraint d=".09572" p1="394" p2="395"/>
		<Constraint d=".09572" p1="394" p2="396"/>
		<Constraint d=".09572" p1="398" p2="399"/>
		<Constraint d=".09572" p1="398" p2="400"/>
		<Constraint d=".09572" p1="402" p2="403"/>
		<Constraint d=".09572" p1="402" p2="404"/>
		<Constraint d=".09572" p1="406" p2="407"/>
		<Constraint d=".09572" p1="406" p2="408"/>
		<Constraint d=".09572" p1="410" p2="411"/>
		<Constraint d=".09572" p1="410" p2="412"/>
		<Constraint d=".09572" p1="414" p2="415"/>
		<Constraint d=".09572" p1="414" p2="416"/>
		<Constraint d=".09572" p1="418" p2="419"/>
		<Constraint d=".09572" p1="418" p2="420"/>
		<Constraint d=".09572" p1="422" p2="423"/>
		<Constraint d=".09572" p1="422" p2="424"/>
		<Constraint d=".09572" p1="426" p2="427"/>
		<Constraint d=".09572" p1="426" p2="428"/>
		<Constraint d=".09572" p1="430" p2="431"/>
		<Constraint d=".09572" p1="430" p2="432"/>
		<Constraint d=".09572" p1="434" p2="435"/>
		<Constraint d=".09572" p1="434" p2="436"/>
		<Constraint d=".09572" p1="438" p2="439"/>
		<Constraint d=".09572" p1="438" p2="440"/>
		<Constraint d=".09572" p1="442" p2="443"/>
		<Constraint d=".09572" p1="442" p2="444"/>
		<Constraint d=".09572" p1="446" p2="447"/>
		<Constraint d=".09572" p1="446" p2="448"/>
		<Constraint d=".09572" p1="450" p2="451"/>
		<Constraint d=".09572" p1="450" p2="452"/>
		<Constraint d=".09572" p1="454" p2="455"/>
		<Constraint d=".09572" p1="454" p2="456"/>
		<Constraint d=".09572" p1="458" p2="459"/>
		<Constraint d=".09572" p1="458" p2="460"/>
		<Constraint d=".09572" p1="462" p2="463"/>
		<Constraint d=".09572" p1="462" p2="464"/>
		<Constraint d=".09572" p1="466" p2="467"/>
		<Constraint d=".09572" p1="466" p2="468"/>
		<Constraint d=".09572" p1="470" p2="471"/>
		<Constraint d=".09572" p1="470" p2="472"/>
		<Constraint d=".09572" p1="474" p2="475"/>
		<Constraint d=".09572" p1="474" p2="476"/>
		<Constraint d=".09572" p1="478" p2="479"/>
		<Constraint d=".09572" p1="478" p2="480"/>
		<Constraint d=".09572" p1="482" p2="483"/>
		<Constraint d=".09572" p1="482" p2="484"/>
		<Constraint d=".09572" p1="486" p2="487"/>
		<Constraint d=".09572" p1="486" p2="488"/>
		<Constraint d=".09572" p1="490" p2="491"/>
		<Constraint d=".09572" p1="490" p2="492"/>
		<Constraint d=".09572" p1="494" p2="495"/>
		<Constraint d=".09572" p1="494" p2="496"/>
		<Constraint d=".09572" p1="498" p2="499"/>
		<Constraint d=".09572" p1="498" p2="500"/>
		<Constraint d=".09572" p1="502" p2="503"/>
		<Constraint d=".09572" p1="502" p2="504"/>
		<Constraint d=".09572" p1="506" p2="507"/>
		<Constraint d=".09572" p1="506" p2="508"/>
		<Constraint d=".09572" p1="510" p2="511"/>
		<Constraint d=".09572" p1="510" p2="512"/>
		<Constraint d=".09572" p1="514" p2="515"/>
		<Constraint d=".09572" p1="514" p2="516"/>
		<Constraint d=".09572" p1="518" p2="519"/>
		<Constraint d=".09572" p1="518" p2="520"/>
		<Constraint d=".09572" p1="522" p2="523"/>
		<Constraint d=".09572" p1="522" p2="524"/>
		<Constraint d=".09572" p1="526" p2="527"/>
		<Constraint d=".09572" p1="526" p2="528"/>
		<Constraint d=".09572" p1="530" p2="531"/>
		<Constraint d=".09572" p1="530" p2="532"/>
		<Constraint d=".09572" p1="534" p2="535"/>
		<Constraint d=".09572" p1="534" p2="536"/>
		<Constraint d=".09572" p1="538" p2="539"/>
		<Constraint d=".09572" p1="538" p2="540"/>
		<Constraint d=".09572" p1="542" p2="543"/>
		<Constraint d=".09572" p1="542" p2="544"/>
		<Constraint d=".09572" p1="546" p2="547"/>
		<Constraint d=".09572" p1="546" p2="548"/>
		<Constraint d=".09572" p1="550" p2="551"/>
		<Constraint d=".09572" p1="550" p2="552"/>
		<Constraint d=".09572" p1="554" p2="555"/>
		<Constraint d=".09572" p1="554" p2="556"/>
		<Constraint d=".09572" p1="558" p2="559"/>
		<Constraint d=".09572" p1="558" p2="560"/>
		<Constraint d=".09572" p1="562" p2="563"/>
		<Constraint d=".09572" p1="562" p2="564"/>
		<Constraint d=".09572" p1="566" p2="567"/>
		<Constraint d=".09572" p1="566" p2="568"/>
		<Constraint d=".09572" p1="570" p2="571"/>
		<Constraint d=".09572" p1="570" p2="572"/>
		<Constraint d=".09572" p1="574" p2="575"/>
		<Constraint d=".09572" p1="574" p2="576"/>
		<Constraint d=".09572" p1="578" p2="579"/>
		<Constraint d=".09572" p1="578" p2="580"/>
		<Constraint d=".09572" p1="582" p2="583"/>
		<Constraint d=".09572" p1="582" p2="584"/>
		<Constraint d=".09572" p1="586" p2="587"/>
		<Constraint d=".09572" p1="586" p2="588"/>
		<Constraint d=".09572" p1="590" p2="591"/>
		<Constraint d=".09572" p1="590" p2="592"/>
		<Constraint d=".09572" p1="594" p2="595"/>
		<Constraint d=".09572" p1="594" p2="596"/>
		<Constraint d=".09572" p1="598" p2="599"/>
		<Constraint d=".09572" p1="598" p2="600"/>
		<Constraint d=".09572" p1="602" p2="603"/>
		<Constraint d=".09572" p1="602" p2="604"/>
		<Constraint d=".09572" p1="606" p2="607"/>
		<Constraint d=".09572" p1="606" p2="608"/>
		<Constraint d=".09572" p1="610" p2="611"/>
		<Constraint d=".09572" p1="610" p2="612"/>
		<Constraint d=".09572" p1="614" p2="615"/>
		<Constraint d=".09572" p1="614" p2="616"/>
		<Constraint d=".09572" p1="618" p2="619"/>
		<Constraint d=".09572" p1="618" p2="620"/>
		<Constraint d=".09572" p1="622" p2="623"/>
		<Constraint d=".09572" p1="622" p2="624"/>
		<Constraint d=".09572" p1="626" p2="627"/>
		<Constraint d=".09572" p1="626" p2="628"/>
		<Constraint d=".09572" p1="630" p2="631"/>
		<Constraint d=".09572" p1="630" p2="632"/>
		<Constraint d=".09572" p1="634" p2="635"/>
		<Constraint d=".09572" p1="634" p2="636"/>
		<Constraint d=".09572" p1="638" p2="639"/>
		<Constraint d=".09572" p1="638" p2="640"/>
		<Constraint d=".09572" p1="642" p2="643"/>
		<Constraint d=".09572" p1="642" p2="644"/>
		<Constraint d=".09572" p1="646" p2="647"/>
		<Constraint d=".09572" p1="646" p2="648"/>
		<Constraint d=".09572" p1="650" p2="651"/>
		<Constraint d=".09572" p1="650" p2="652"/>
		<Constraint d=".09572" p1="654" p2="655"/>
		<Constraint d=".09572" p1="654" p2="656"/>
		<Constraint d=".09572" p1="658" p2="659"/>
		<Constraint d=".09572" p1="658" p2="660"/>
		<Constraint d=".09572" p1="662" p2="663"/>
		<Constraint d=".09572" p1="662" p2="664"/>
		<Constraint d=".09572" p1="666" p2="667"/>
		<Constraint d=".09572" p1="666" p2="668"/>
		<Constraint d=".09572" p1="670" p2="671"/>
		<Constraint d=".09572" p1="670" p2="672"/>
		<Constraint d=".09572" p1="674" p2="675"/>
		<Constraint d=".09572" p1="674" p2="676"/>
		<Constraint d=".09572" p1="678" p2="679"/>
		<Constraint d=".09572" p1="678" p2="680"/>
		<Constraint d=".09572" p1="682" p2="683"/>
		<Constraint d=".09572" p1="682" p2="684"/>
		<Constraint d=".09572" p1="686" p2="687"/>
		<Constraint d=".09572" p1="686" p2="688"/>
		<Constraint d=".09572" p1="690" p2="691"/>
		<Constraint d=".09572" p1="690" p2="692"/>
		<Constraint d=".09572" p1="694" p2="695"/>
		<Constraint d=".09572" p1="694" p2="696"/>
		<Constraint d=".09572" p1="698" p2="699"/>
		<Constraint d=".09572" p1="698" p2="700"/>
		<Constraint d=".09572" p1="702" p2="703"/>
		<Constraint d=".09572" p1="702" p2="704"/>
		<Constraint d=".09572" p1="706" p2="707"/>
		<Constraint d=".09572" p1="706" p2="708"/>
		<Constraint d=".09572" p1="710" p2="711"/>
		<Constraint d=".09572" p1="710" p2="712"/>
		<Constraint d=".09572" p1="714" p2="715"/>
		<Constraint d=".09572" p1="714" p2="716"/>
		<Constraint d=".09572" p1="718" p2="719"/>
		<Constraint d=".09572" p1="718" p2="720"/>
		<Constraint d=".09572" p1="722" p2="723"/>
		<Constraint d=".09572" p1="722" p2="724"/>
		<Constraint d=".09572" p1="726" p2="727"/>
		<Constraint d=".09572" p1="726" p2="728"/>
		<Constraint d=".09572" p1="730" p2="731"/>
		<Constraint d=".09572" p1="730" p2="732"/>
		<Constraint d=".09572" p1="734" p2="735"/>
		<Constraint d=".09572" p1="734" p2="736"/>
		<Constraint d=".09572" p1="738" p2="739"/>
		<Constraint d=".09572" p1="738" p2="740"/>
		<Constraint d=".09572" p1="742" p2="743"/>
		<Constraint d=".09572" p1="742" p2="744"/>
		<Constraint d=".09572" p1="746" p2="747"/>
		<Constraint d=".09572" p1="746" p2="748"/>
		<Constraint d=".09572" p1="750" p2="751"/>
		<Constraint d=".09572" p1="750" p2="752"/>
		<Constraint d=".09572" p1="754" p2="755"/>
		<Constraint d=".09572" p1="754" p2="756"/>
		<Constraint d=".09572" p1="758" p2="759"/>
		<Constraint d=".09572" p1="758" p2="760"/>
		<Constraint d=".09572" p1="762" p2="763"/>
		<Constraint d=".09572" p1="762" p2="764"/>
		<Constraint d=".09572" p1="766" p2="767"/>
		<Constraint d=".09572" p1="766" p2="768"/>
		<Constraint d=".09572" p1="770" p2="771"/>
		<Constraint d=".09572" p1="770" p2="772"/>
		<Constraint d=".09572" p1="774" p2="775"/>
		<Constraint d=".09572" p1="774" p2="776"/>
		<Constraint d=".09572" p1="778" p2="779"/>
		<Constraint d=".09572" p1="778" p2="780"/>
		<Constraint d=".09572" p1="782" p2="783"/>
		<Constraint d=".09572" p1="782" p2="784"/>
		<Constraint d=".09572" p1="786" p2="787"/>
		<Constraint d=".09572" p1="786" p2="788"/>
		<Constraint d=".09572" p1="790" p2="791"/>
		<Constraint d=".09572" p1="790" p2="792"/>
		<Constraint d=".09572" p1="794" p2="795"/>
		<Constraint d=".09572" p1="794" p2="796"/>
		<Constraint d=".09572" p1="798" p2="799"/>
		<Constraint d=".09572" p1="798" p2="800"/>
		<Constraint d=".09572" p1="802" p2="803"/>
		<Constraint d=".09572" p1="802" p2="804"/>
		<Constraint d=".09572" p1="806" p2="807"/>
		<Constraint d=".09572" p1="806" p2="808"/>
		<Constraint d=".09572" p1="810" p2="811"/>
		<Constraint d=".09572" p1="810" p2="812"/>
		<Constraint d=".09572" p1="814" p2="815"/>
		<Constraint d=".09572" p1="814" p2="816"/>
		<Constraint d=".09572" p1="818" p2="819"/>
		<Constraint d=".09572" p1="818" p2="820"/>
		<Constraint d=".09572" p1="822" p2="823"/>
		<Constraint d=".09572" p1="822" p2="824"/>
		<Constraint d=".09572" p1="826" p2="827"/>
		<Constraint d=".09572" p1="826" p2="828"/>
		<Constraint d=".09572" p1="830" p2="831"/>
		<Constraint d=".09572" p1="830" p2="832"/>
		<Constraint d=".09572" p1="834" p2="835"/>
		<Constraint d=".09572" p1="834" p2="836"/>
		<Constraint d=".09572" p1="838" p2="839"/>
		<Constraint d=".09572" p1="838" p2="840"/>
		<Constraint d=".09572" p1="842" p2="843"/>
		<Constraint d=".09572" p1="842" p2="844"/>
		<Constraint d=".09572" p1="846" p2="847"/>
		<Constraint d=".09572" p1="846" p2="848"/>
		<Constraint d=".09572" p1="850" p2="851"/>
		<Constraint d=".09572" p1="850" p2="852"/>
		<Constraint d=".09572" p1="854" p2="855"/>
		<Constraint d=".09572" p1="854" p2="856"/>
		<Constraint d=".09572" p1="858" p2="859"/>
		<Constraint d=".09572" p1="858" p2="860"/>
		<Constraint d=".09572" p1="862" p2="863"/>
		<Constraint d=".09572" p1="862" p2="864"/>
		<Constraint d=".09572" p1="866" p2="867"/>
		<Constraint d=".09572" p1="866" p2="868"/>
		<Constraint d=".09572" p1="870" p2="871"/>
		<Constraint d=".09572" p1="870" p2="872"/>
		<Constraint d=".09572" p1="874" p2="875"/>
		<Constraint d=".09572" p1="874" p2="876"/>
		<Constraint d=".09572" p1="878" p2="879"/>
		<Constraint d=".09572" p1="878" p2="880"/>
		<Constraint d=".09572" p1="882" p2="883"/>
		<Constraint d=".09572" p1="882" p2="884"/>
		<Constraint d=".09572" p1="886" p2="887"/>
		<Constraint d=".09572" p1="886" p2="888"/>
		<Constraint d=".09572" p1="890" p2="891"/>
		<Constraint d=".09572" p1="890" p2="892"/>
		<Constraint d=".09572" p1="894" p2="895"/>
		<Constraint d=".09572" p1="894" p2="896"/>
		<Constraint d=".09572" p1="898" p2="899"/>
		<Constraint d=".09572" p1="898" p2="900"/>
		<Constraint d=".09572" p1="902" p2="903"/>
		<Constraint d=".09572" p1="902" p2="904"/>
		<Constraint d=".09572" p1="906" p2="907"/>
		<Constraint d=".09572" p1="906" p2="908"/>
		<Constraint d=".09572" p1="910" p2="911"/>
		<Constraint d=".09572" p1="910" p2="912"/>
		<Constraint d=".09572" p1="914" p2="915"/>
		<Constraint d=".09572" p1="914" p2="916"/>
		<Constraint d=".09572" p1="918" p2="919"/>
		<Constraint d=".09572" p1="918" p2="920"/>
		<Constraint d=".09572" p1="922" p2="923"/>
		<Constraint d=".09572" p1="922" p2="924"/>
		<Constraint d=".09572" p1="926" p2="927"/>
		<Constraint d=".09572" p1="926" p2="928"/>
		<Constraint d=".09572" p1="930" p2="931"/>
		<Constraint d=".09572" p1="930" p2="932"/>
		<Constraint d=".09572" p1="934" p2="935"/>
		<Constraint d=".09572" p1="934" p2="936"/>
		<Constraint d=".09572" p1="938" p2="939"/>
		<Constraint d=".09572" p1="938" p2="940"/>
		<Constraint d=".09572" p1="942" p2="943"/>
		<Constraint d=".09572" p1="942" p2="944"/>
		<Constraint d=".09572" p1="946" p2="947"/>
		<Constraint d=".09572" p1="946" p2="948"/>
		<Constraint d=".09572" p1="950" p2="951"/>
		<Constraint d=".09572" p1="950" p2="952"/>
		<Constraint d=".09572" p1="954" p2="955"/>
		<Constraint d=".09572" p1="954" p2="956"/>
		<Constraint d=".09572" p1="958" p2="959"/>
		<Constraint d=".09572" p1="958" p2="960"/>
		<Constraint d=".09572" p1="962" p2="963"/>
		<Constraint d=".09572" p1="962" p2="964"/>
		<Constraint d=".09572" p1="966" p2="967"/>
		<Constraint d=".09572" p1="966" p2="968"/>
		<Constraint d=".09572" p1="970" p2="971"/>
		<Constraint d=".09572" p1="970" p2="972"/>
		<Constraint d=".09572" p1="974" p2="975"/>
		<Constraint d=".09572" p1="974" p2="976"/>
		<Constraint d=".09572" p1="978" p2="979"/>
		<Constraint d=".09572" p1="978" p2="980"/>
		<Constraint d=".09572" p1="982" p2="983"/>
		<Constraint d=".09572" p1="982" p2="984"/>
		<Constraint d=".09572" p1="986" p2="987"/>
		<Constraint d=".09572" p1="986" p2="988"/>
		<Constraint d=".09572" p1="990" p2="991"/>
		<Constraint d=".09572" p1="990" p2="992"/>
		<Constraint d=".09572" p1="994" p2="995"/>
		<Constraint d=".09572" p1="994" p2="996"/>
		<Constraint d=".09572" p1="998" p2="999"/>
		<Constraint d=".09572" p1="998" p2="1000"/>
		<Constraint d=".09572" p1="1002" p2="1003"/>
		<Constraint d=".09572" p1="1002" p2="1004"/>
		<Constraint d=".09572" p1="1006" p2="1007"/>
		<Constraint d=".09572" p1="1006" p2="1008"/>
		<Constraint d=".09572" p1="1010" p2="1011"/>
		<Constraint d=".09572" p1="1010" p2="1012"/>
		<Constraint d=".09572" p1="1014" p2="1015"/>
		<Constraint d=".09572" p1="1014" p2="1016"/>
		<Constraint d=".09572" p1="1018" p2="1019"/>
		<Constraint d=".09572" p1="1018" p2="1020"/>
		<Constraint d=".09572" p1="1022" p2="1023"/>
		<Constraint d=".09572" p1="1022" p2="1024"/>
		<Constraint d=".09572" p1="1026" p2="1027"/>
		<Constraint d=".09572" p1="1026" p2="1028"/>
		<Constraint d=".09572" p1="1030" p2="1031"/>
		<Constraint d=".09572" p1="1030" p2="1032"/>
		<Constraint d=".09572" p1="1034" p2="1035"/>
		<Constraint d=".09572" p1="1034" p2="1036"/>
		<Constraint d=".09572" p1="1038" p2="1039"/>
		<Constraint d=".09572" p1="1038" p2="1040"/>
		<Constraint d=".09572" p1="1042" p2="1043"/>
		<Constraint d=".09572" p1="1042" p2="1044"/>
		<Constraint d=".09572" p1="1046" p2="1047"/>
		<Constraint d=".09572" p1="1046" p2="1048"/>
		<Constraint d=".09572" p1="1050" p2="1051"/>
		<Constraint d=".09572" p1="1050" p2="1052"/>
		<Constraint d=".09572" p1="1054" p2="1055"/>
		<Constraint d=".09572" p1="1054" p2="1056"/>
		<Constraint d=".09572" p1="1058" p2="1059"/>
		<Constraint d=".09572" p1="1058" p2="1060"/>
		<Constraint d=".09572" p1="1062" p2="1063"/>
		<Constraint d=".09572" p1="1062" p2="1064"/>
		<Constraint d=".09572" p1="1066" p2="1067"/>
		<Constraint d=".09572" p1="1066" p2="1068"/>
		<Constraint d=".09572" p1="1070" p2="1071"/>
		<Constraint d=".09572" p1="1070" p2="1072"/>
		<Constraint d=".09572" p1="1074" p2="1075"/>
		<Constraint d=".09572" p1="1074" p2="1076"/>
		<Constraint d=".09572" p1="1078" p2="1079"/>
		<Constraint d=".09572" p1="1078" p2="1080"/>
		<Constraint d=".09572" p1="1082" p2="1083"/>
		<Constraint d=".09572" p1="1082" p2="1084"/>
		<Constraint d=".09572" p1="1086" p2="1087"/>
		<Constraint d=".09572" p1="1086" p2="1088"/>
		<Constraint d=".09572" p1="1090" p2="1091"/>
		<Constraint d=".09572" p1="1090" p2="1092"/>
		<Constraint d=".09572" p1="1094" p2="1095"/>
		<Constraint d=".09572" p1="1094" p2="1096"/>
		<Constraint d=".09572" p1="1098" p2="1099"/>
		<Constraint d=".09572" p1="1098" p2="1100"/>
		<Constraint d=".09572" p1="1102" p2="1103"/>
		<Constraint d=".09572" p1="1102" p2="1104"/>
		<Constraint d=".09572" p1="1106" p2="1107"/>
		<Constraint d=".09572" p1="1106" p2="1108"/>
		<Constraint d=".09572" p1="1110" p2="1111"/>
		<Constraint d=".09572" p1="1110" p2="1112"/>
		<Constraint d=".09572" p1="1114" p2="1115"/>
		<Constraint d=".09572" p1="1114" p2="1116"/>
		<Constraint d=".09572" p1="1118" p2="1119"/>
		<Constraint d=".09572" p1="1118" p2="1120"/>
		<Constraint d=".09572" p1="1122" p2="1123"/>
		<Constraint d=".09572" p1="1122" p2="1124"/>
		<Constraint d=".09572" p1="1126" p2="1127"/>
		<Constraint d=".09572" p1="1126" p2="1128"/>
		<Constraint d=".09572" p1="1130" p2="1131"/>
		<Constraint d=".09572" p1="1130" p2="1132"/>
		<Constraint d=".09572" p1="1134" p2="1135"/>
		<Constraint d=".09572" p1="1134" p2="1136"/>
		<Constraint d=".09572" p1="1138" p2="1139"/>
		<Constraint d=".09572" p1="1138" p2="1140"/>
		<Constraint d=".15139006545247014" p1="87" p2="88"/>
		<Constraint d=".15139006545247014" p1="91" p2="92"/>
		<Constraint d=".15139006545247014" p1="95" p2="96"/>
		<Constraint d=".15139006545247014" p1="99" p2="100"/>
		<Constraint d=".15139006545247014" p1="103" p2="104"/>
		<Constraint d=".15139006545247014" p1="107" p2="108"/>
		<Constraint d=".15139006545247014" p1="111" p2="112"/>
		<Constraint d=".15139006545247014" p1="115" p2="116"/>
		<Constraint d=".15139006545247014" p1="119" p2="120"/>
		<Constraint d=".15139006545247014" p1="123" p2="124"/>
		<Constraint d=".15139006545247014" p1="127" p2="128"/>
		<Constraint d=".15139006545247014" p1="131" p2="132"/>
		<Constraint d=".15139006545247014" p1="135" p2="136"/>
		<Constraint d=".15139006545247014" p1="139" p2="140"/>
		<Constraint d=".15139006545247014" p1="143" p2="144"/>
		<Constraint d=".15139006545247014" p1="147" p2="148"/>
		<Constraint d=".15139006545247014" p1="151" p2="152"/>
		<Constraint d=".15139006545247014" p1="155" p2="156"/>
		<Constraint d=".15139006545247014" p1="159" p2="160"/>
		<Constraint d=".15139006545247014" p1="163" p2="164"/>
		<Constraint d=".15139006545247014" p1="167" p2="168"/>
		<Constraint d=".15139006545247014" p1="171" p2="172"/>
		<Constraint d=".15139006545247014" p1="175" p2="176"/>
		<Constraint d=".15139006545247014" p1="179" p2="180"/>
		<Constraint d=".15139006545247014" p1="183" p2="184"/>
		<Constraint d=".15139006545247014" p1="187" p2="188"/>
		<Constraint d=".15139006545247014" p1="191" p2="192"/>
		<Constraint d=".15139006545247014" p1="195" p2="196"/>
		<Constraint d=".15139006545247014" p1="199" p2="200"/>
		<Constraint d=".15139006545247014" p1="203" p2="204"/>
		<Constraint d=".15139006545247014" p1="207" p2="208"/>
		<Constraint d=".15139006545247014" p1="211" p2="212"/>
		<Constraint d=".15139006545247014" p1="215" p2="216"/>
		<Constraint d=".15139006545247014" p1="219" p2="220"/>
		<Constraint d=".15139006545247014" p1="223" p2="224"/>
		<Constraint d=".15139006545247014" p1="227" p2="228"/>
		<Constraint d=".15139006545247014" p1="231" p2="232"/>
		<Constraint d=".15139006545247014" p1="235" p2="236"/>
		<Constraint d=".15139006545247014" p1="239" p2="240"/>
		<Constraint d=".15139006545247014" p1="243" p2="244"/>
		<Constraint d=".15139006545247014" p1="247" p2="248"/>
		<Constraint d=".15139006545247014" p1="251" p2="252"/>
		<Constraint d=".15139006545247014" p1="255" p2="256"/>
		<Constraint d=".15139006545247014" p1="259" p2="260"/>
		<Constraint d=".15139006545247014" p1="263" p2="264"/>
		<Constraint d=".15139006545247014" p1="267" p2="268"/>
		<Constraint d=".15139006545247014" p1="271" p2="272"/>
		<Constraint d=".15139006545247014" p1="275" p2="276"/>
		<Constraint d=".15139006545247014" p1="279" p2="280"/>
		<Constraint d=".15139006545247014" p1="283" p2="284"/>
		<Constraint d=".15139006545247014" p1="287" p2="288"/>
		<Constraint d=".15139006545247014" p1="291" p2="292"/>
		<Constraint d=".15139006545247014" p1="295" p2="296"/>
		<Constraint d=".15139006545247014" p1="299" p2="300"/>
		<Constraint d=".15139006545247014" p1="303" p2="304"/>
		<Constraint d=".15139006545247014" p1="307" p2="308"/>
		<Constraint d=".15139006545247014" p1="311" p2="312"/>
		<Constraint d=".15139006545247014" p1="315" p2="316"/>
		<Constraint d=".15139006545247014" p1="319" p2="320"/>
		<Constraint d=".15139006545247014" p1="323" p2="324"/>
		<Constraint d=".15139006545247014" p1="327" p2="328"/>
		<Constraint d=".15139006545247014" p1="331" p2="332"/>
		<Constraint d=".15139006545247014" p1="335" p2="336"/>
		<Constraint d=".15139006545247014" p1="339" p2="340"/>
		<Constraint d=".15139006545247014" p1="343" p2="344"/>
		<Constraint d=".15139006545247014" p1="347" p2="348"/>
		<Constraint d=".15139006545247014" p1="351" p2="352"/>
		<Constraint d=".15139006545247014" p1="355" p2="356"/>
		<Constraint d=".15139006545247014" p1="359" p2="360"/>
		<Constraint d=".15139006545247014" p1="363" p2="364"/>
		<Constraint d=".15139006545247014" p1="367" p2="368"/>
		<Constraint d=".15139006545247014" p1="371" p2="372"/>
		<Constraint d=".15139006545247014" p1="375" p2="376"/>
		<Constraint d=".15139006545247014" p1="379" p2="380"/>
		<Constraint d=".15139006545247014" p1="383" p2="384"/>
		<Constraint d=".15139006545247014" p1="387" p2="388"/>
		<Constraint d=".15139006545247014" p1="391" p2="392"/>
		<Constraint d=".15139006545247014" p1="395" p2="396"/>
		<Constraint d=".15139006545247014" p1="399" p2="400"/>
		<Constraint d=".15139006545247014" p1="403" p2="404"/>
		<Constraint d=".15139006545247014" p1="407" p2="408"/>
		<Constraint d=".15139006545247014" p1="411" p2="412"/>
		<Constraint d=".15139006545247014" p1="415" p2="416"/>
		<Constraint d=".15139006545247014" p1="419" p2="420"/>
		<Constraint d=".15139006545247014" p1="423" p2="424"/>
		<Constraint d=".15139006545247014" p1="427" p2="428"/>
		<Constraint d=".15139006545247014" p1="431" p2="432"/>
		<Constraint d=".15139006545247014" p1="435" p2="436"/>
		<Constraint d=".15139006545247014" p1="439" p2="440"/>
		<Constraint d=".15139006545247014" p1="443" p2="444"/>
		<Constraint d=".15139006545247014" p1="447" p2="448"/>
		<Constraint d=".15139006545247014" p1="451" p2="452"/>
		<Constraint d=".15139006545247014" p1="455" p2="456"/>
		<Constraint d=".15139006545247014" p1="459" p2="460"/>
		<Constraint d=".15139006545247014" p1="463" p2="464"/>
		<Constraint d=".15139006545247014" p1="467" p2="468"/>
		<Constraint d=".15139006545247014" p1="471" p2="472"/>
		<Constraint d=".15139006545247014" p1="475" p2="476"/>
		<Constraint d=".15139006545247014" p1="479" p2="480"/>
		<Constraint d=".15139006545247014" p1="483" p2="484"/>
		<Constraint d=".15139006545247014" p1="487" p2="488"/>
		<Constraint d=".15139006545247014" p1="491" p2="492"/>
		<Constraint d=".15139006545247014" p1="495" p2="496"/>
		<Constraint d=".15139006545247014" p1="499" p2="500"/>
		<Constraint d=".15139006545247014" p1="503" p2="504"/>
		<Constraint d=".15139006545247014" p1="507" p2="508"/>
		<Constraint d=".15139006545247014" p1="511" p2="512"/>
		<Constraint d=".15139006545247014" p1="515" p2="516"/>
		<Constraint d=".15139006545247014" p1="519" p2="520"/>
		<Constraint d=".15139006545247014" p1="523" p2="524"/>
		<Constraint d=".15139006545247014" p1="527" p2="528"/>
		<Constraint d=".15139006545247014" p1="531" p2="532"/>
		<Constraint d=".15139006545247014" p1="535" p2="536"/>
		<Constraint d=".15139006545247014" p1="539" p2="540"/>
		<Constraint d=".15139006545247014" p1="543" p2="544"/>
		<Constraint d=".15139006545247014" p1="547" p2="548"/>
		<Constraint d=".15139006545247014" p1="551" p2="552"/>
		<Constraint d=".15139006545247014" p1="555" p2="556"/>
		<Constraint d=".15139006545247014" p1="559" p2="560"/>
		<Constraint d=".15139006545247014" p1="563" p2="564"/>
		<Constraint d=".15139006545247014" p1="567" p2="568"/>
		<Constraint d=".15139006545247014" p1="571" p2="572"/>
		<Constraint d=".15139006545247014" p1="575" p2="576"/>
		<Constraint d=".15139006545247014" p1="579" p2="580"/>
		<Constraint d=".15139006545247014" p1="583" p2="584"/>
		<Constraint d=".15139006545247014" p1="587" p2="588"/>
		<Constraint d=".15139006545247014" p1="591" p2="592"/>
		<Constraint d=".15139006545247014" p1="595" p2="596"/>
		<Constraint d=".15139006545247014" p1="599" p2="600"/>
		<Constraint d=".15139006545247014" p1="603" p2="604"/>
		<Constraint d=".15139006545247014" p1="607" p2="608"/>
		<Constraint d=".15139006545247014" p1="611" p2="612"/>
		<Constraint d=".15139006545247014" p1="615" p2="616"/>
		<Constraint d=".15139006545247014" p1="619" p2="620"/>
		<Constraint d=".15139006545247014" p1="623" p2="624"/>
		<Constraint d=".15139006545247014" p1="627" p2="628"/>
		<Constraint d=".15139006545247014" p1="631" p2="632"/>
		<Constraint d=".15139006545247014" p1="635" p2="636"/>
		<Constraint d=".15139006545247014" p1="639" p2="640"/>
		<Constraint d=".15139006545247014" p1="643" p2="644"/>
		<Constraint d=".15139006545247014" p1="647" p2="648"/>
		<Constraint d=".15139006545247014" p1="651" p2="652"/>
		<Constraint d=".15139006545247014" p1="655" p2="656"/>
		<Constraint d=".15139006545247014" p1="659" p2="660"/>
		<Constraint d=".15139006545247014" p1="663" p2="664"/>
		<Constraint d=".15139006545247014" p1="667" p2="668"/>
		<Constraint d=".15139006545247014" p1="671" p2="672"/>
		<Constraint d=".15139006545247014" p1="675" p2="676"/>
		<Constraint d=".15139006545247014" p1="679" p2="680"/>
		<Constraint d=".15139006545247014" p1="683" p2="684"/>
		<Constraint d=".15139006545247014" p1="687" p2="688"/>
		<Constraint d=".15139006545247014" p1="691" p2="692"/>
		<Constraint d=".15139006545247014" p1="695" p2="696"/>
		<Constraint d=".15139006545247014" p1="699" p2="700"/>
		<Constraint d=".15139006545247014" p1="703" p2="704"/>
		<Constraint d=".15139006545247014" p1="707" p2="708"/>
		<Constraint d=".15139006545247014" p1="711" p2="712"/>
		<Constraint d=".15139006545247014" p1="715" p2="716"/>
		<Constraint d=".15139006545247014" p1="719" p2="720"/>
		<Constraint d=".15139006545247014" p1="723" p2="724"/>
		<Constraint d=".15139006545247014" p1="727" p2="728"/>
		<Constraint d=".15139006545247014" p1="731" p2="732"/>
		<Constraint d=".15139006545247014" p1="735" p2="736"/>
		<Constraint d=".15139006545247014" p1="739" p2="740"/>
		<Constraint d=".15139006545247014" p1="743" p2="744"/>
		<Constraint d=".15139006545247014" p1="747" p2="748"/>
		<Constraint d=".15139006545247014" p1="751" p2="752"/>
		<Constraint d=".15139006545247014" p1="755" p2="756"/>
		<Constraint d=".15139006545247014" p1="759" p2="760"/>
		<Constraint d=".15139006545247014" p1="763" p2="764"/>
		<Constraint d=".15139006545247014" p1="767" p2="768"/>
		<Constraint d=".15139006545247014" p1="771" p2="772"/>
		<Constraint d=".15139006545247014" p1="775" p2="776"/>
		<Constraint d=".15139006545247014" p1="779" p2="780"/>
		<Constraint d=".15139006545247014" p1="783" p2="784"/>
		<Constraint d=".15139006545247014" p1="787" p2="788"/>
		<Constraint d=".15139006545247014" p1="791" p2="792"/>
		<Constraint d=".15139006545247014" p1="795" p2="796"/>
		<Constraint d=".15139006545247014" p1="799" p2="800"/>
		<Constraint d=".15139006545247014" p1="803" p2="804"/>
		<Constraint d=".15139006545247014" p1="807" p2="808"/>
		<Constraint d=".15139006545247014" p1="811" p2="812"/>
		<Constraint d=".15139006545247014" p1="815" p2="816"/>
		<Constraint d=".15139006545247014" p1="819" p2="820"/>
		<Constraint d=".15139006545247014" p1="823" p2="824"/>
		<Constraint d=".15139006545247014" p1="827" p2="828"/>
		<Constraint d=".15139006545247014" p1="831" p2="832"/>
		<Constraint d=".15139006545247014" p1="835" p2="836"/>
		<Constraint d=".15139006545247014" p1="839" p2="840"/>
		<Constraint d=".15139006545247014" p1="843" p2="844"/>
		<Constraint d=".15139006545247014" p1="847" p2="848"/>
		<Constraint d=".15139006545247014" p1="851" p2="852"/>
		<Constraint d=".15139006545247014" p1="855" p2="856"/>
		<Constraint d=".15139006545247014" p1="859" p2="860"/>
		<Constraint d=".15139006545247014" p1="863" p2="864"/>
		<Constraint d=".15139006545247014" p1="867" p2="868"/>
		<Constraint d=".15139006545247014" p1="871" p2="872"/>
		<Constraint d=".15139006545247014" p1="875" p2="876"/>
		<Constraint d=".15139006545247014" p1="879" p2="880"/>
		<Constraint d=".15139006545247014" p1="883" p2="884"/>
		<Constraint d=".15139006545247014" p1="887" p2="888"/>
		<Constraint d=".15139006545247014" p1="891" p2="892"/>
		<Constraint d=".15139006545247014" p1="895" p2="896"/>
		<Constraint d=".15139006545247014" p1="899" p2="900"/>
		<Constraint d=".15139006545247014" p1="903" p2="904"/>
		<Constraint d=".15139006545247014" p1="907" p2="908"/>
		<Constraint d=".15139006545247014" p1="911" p2="912"/>
		<Constraint d=".15139006545247014" p1="915" p2="916"/>
		<Constraint d=".15139006545247014" p1="919" p2="920"/>
		<Constraint d=".15139006545247014" p1="923" p2="924"/>
		<Constraint d=".15139006545247014" p1="927" p2="928"/>
		<Constraint d=".15139006545247014" p1="931" p2="932"/>
		<Constraint d=".15139006545247014" p1="935" p2="936"/>
		<Constraint d=".15139006545247014" p1="939" p2="940"/>
		<Constraint d=".15139006545247014" p1="943" p2="944"/>
		<Constraint d=".15139006545247014" p1="947" p2="948"/>
		<Constraint d=".15139006545247014" p1="951" p2="952"/>
		<Constraint d=".15139006545247014" p1="955" p2="956"/>
		<Constraint d=".15139006545247014" p1="959" p2="960"/>
		<Constraint d=".15139006545247014" p1="963" p2="964"/>
		<Constraint d=".15139006545247014" p1="967" p2="968"/>
		<Constraint d=".15139006545247014" p1="971" p2="972"/>
		<Constraint d=".15139006545247014" p1="975" p2="976"/>
		<Constraint d=".15139006545247014" p1="979" p2="980"/>
		<Constraint d=".15139006545247014" p1="983" p2="984"/>
		<Constraint d=".15139006545247014" p1="987" p2="988"/>
		<Constraint d=".15139006545247014" p1="991" p2="992"/>
		<Constraint d=".15139006545247014" p1="995" p2="996"/>
		<Constraint d=".15139006545247014" p1="999" p2="1000"/>
		<Constraint d=".15139006545247014" p1="1003" p2="1004"/>
		<Constraint d=".15139006545247014" p1="1007" p2="1008"/>
		<Constraint d=".15139006545247014" p1="1011" p2="1012"/>
		<Constraint d=".15139006545247014" p1="1015" p2="1016"/>
		<Constraint d=".15139006545247014" p1="1019" p2="1020"/>
		<Constraint d=".15139006545247014" p1="1023" p2="1024"/>
		<Constraint d=".15139006545247014" p1="1027" p2="1028"/>
		<Constraint d=".15139006545247014" p1="1031" p2="1032"/>
		<Constraint d=".15139006545247014" p1="1035" p2="1036"/>
		<Constraint d=".15139006545247014" p1="1039" p2="1040"/>
		<Constraint d=".15139006545247014" p1="1043" p2="1044"/>
		<Constraint d=".15139006545247014" p1="1047" p2="1048"/>
		<Constraint d=".15139006545247014" p1="1051" p2="1052"/>
		<Constraint d=".15139006545247014" p1="1055" p2="1056"/>
		<Constraint d=".15139006545247014" p1="1059" p2="1060"/>
		<Constraint d=".15139006545247014" p1="1063" p2="1064"/>
		<Constraint d=".15139006545247014" p1="1067" p2="1068"/>
		<Constraint d=".15139006545247014" p1="1071" p2="1072"/>
		<Constraint d=".15139006545247014" p1="1075" p2="1076"/>
		<Constraint d=".15139006545247014" p1="1079" p2="1080"/>
		<Constraint d=".15139006545247014" p1="1083" p2="1084"/>
		<Constraint d=".15139006545247014" p1="1087" p2="1088"/>
		<Constraint d=".15139006545247014" p1="1091" p2="1092"/>
		<Constraint d=".15139006545247014" p1="1095" p2="1096"/>
		<Constraint d=".15139006545247014" p1="1099" p2="1100"/>
		<Constraint d=".15139006545247014" p1="1103" p2="1104"/>
		<Constraint d=".15139006545247014" p1="1107" p2="1108"/>
		<Constraint d=".15139006545247014" p1="1111" p2="1112"/>
		<Constraint d=".15139006545247014" p1="1115" p2="1116"/>
		<Constraint d=".15139006545247014" p1="1119" p2="1120"/>
		<Constraint d=".15139006545247014" p1="1123" p2="1124"/>
		<Constraint d=".15139006545247014" p1="1127" p2="1128"/>
		<Constraint d=".15139006545247014" p1="1131" p2="1132"/>
		<Constraint d=".15139006545247014" p1="1135" p2="1136"/>
		<Constraint d=".15139006545247014" p1="1139" p2="1140"/>
	</Constraints>
	<Forces>
		<Force forceGroup="0" name="HarmonicBondForce" type="HarmonicBondForce" usesPeriodic="0" version="2">
			<Bonds>
				<Bond d=".1522" k="265265.6" p1="15" p2="4"/>
				<Bond d=".12290000000000001" k="476975.9999999999" p1="15" p2="16"/>
				<Bond d=".1526" k="259407.99999999994" p1="4" p2="6"/>
				<Bond d=".1471" k="307105.5999999999" p1="4" p2="0"/>
				<Bond d=".1526" k="259407.99999999994" p1="6" p2="9"/>
				<Bond d=".1522" k="265265.6" p1="12" p2="9"/>
				<Bond d=".125" k="548940.7999999999" p1="12" p2="13"/>
				<Bond d=".125" k="548940.7999999999" p1="12" p2="14"/>
				<Bond d=".1335" k="410031.99999999994" p1="15" p2="17"/>
				<Bond d=".1522" k="265265.6" p1="37" p2="19"/>
				<Bond d=".12290000000000001" k="476975.9999999999" p1="37" p2="38"/>
				<Bond d=".1526" k="259407.99999999994" p1="19" p2="21"/>
				<Bond d=".1449" k="282001.5999999999" p1="19" p2="17"/>
				<Bond d=".1526" k="259407.99999999994" p1="21" p2="24"/>
				<Bond d=".1526" k="259407.99999999994" p1="27" p2="30"/>
				<Bond d=".1526" k="259407.99999999994" p1="27" p2="24"/>
				<Bond d=".1471" k="307105.5999999999" p1="30" p2="33"/>
				<Bond d=".1335" k="410031.99999999994" p1="37" p2="39"/>
				<Bond d=".1522" k="265265.6" p1="44" p2="41"/>
				<Bond d=".12290000000000001" k="476975.9999999999" p1="44" p2="45"/>
				<Bond d=".1449" k="282001.5999999999" p1="41" p2="39"/>
				<Bond d=".1335" k="410031.99999999994" p1="44" p2="46"/>
				<Bond d=".1522" k="265265.6" p1="63" p2="48"/>
				<Bond d=".12290000000000001" k="476975.9999999999" p1="63" p2="64"/>
				<Bond d=".1526" k="259407.99999999994" p1="48" p2="50"/>
				<Bond d=".1449" k="282001.5999999999" p1="48" p2="46"/>
				<Bond d=".1526" k="259407.99999999994" p1="50" p2="53"/>
				<Bond d=".1526" k="259407.99999999994" p1="55" p2="53"/>
				<Bond d=".1526" k="259407.99999999994" p1="59" p2="53"/>
				<Bond d=".1335" k="410031.99999999994" p1="63" p2="65"/>
				<Bond d=".1522" k="265265.6" p1="83" p2="67"/>
				<Bond d=".125" k="548940.7999999999" p1="83" p2="84"/>
				<Bond d=".125" k="548940.7999999999" p1="83" p2="85"/>
				<Bond d=".1526" k="259407.99999999994" p1="67" p2="69"/>
				<Bond d=".1449" k="282001.5999999999" p1="67" p2="65"/>
				<Bond d=".15100000000000002" k="265265.6" p1="69" p2="72"/>
				<Bond d=".13999999999999999" k="392459.19999999995" p1="73" p2="75"/>
				<Bond d=".13999999999999999" k="392459.19999999995" p1="73" p2="72"/>
				<Bond d=".13999999999999999" k="392459.19999999995" p1="81" p2="79"/>
				<Bond d=".13999999999999999" k="392459.19999999995" p1="81" p2="72"/>
				<Bond d=".13999999999999999" k="392459.19999999995" p1="75" p2="77"/>
				<Bond d=".13999999999999999" k="392459.19999999995" p1="79" p2="77"/>
			</Bonds>
		</Force>
		<Force alpha="3.2" cutoff=".9" dispersionCorrection="1" ewaldTolerance=".0005" exceptionsUsePeriodic="0" forceGroup="0" includeDirectSpace="1" ljAlpha="0" ljnx="0" ljny="0" ljnz="0" method="4" name="NonbondedForce" nx="25" ny="25" nz="25" recipForceGroup="-1" rfDielectric="78.3" switchingDistance="-1" type="NonbondedForce" useSwitchingFunction="0" version="4">
			<GlobalParameters/>
			<ParticleOffsets/>
			<ExceptionOffsets/>
			<Particles>
				<Particle eps=".7112800000000001" q=".0017" sig=".3249998523775958"/>
				<Particle eps=".06568879999999999" q=".2391" sig=".10690784617684071"/>
				<Particle eps=".06568879999999999" q=".2391" sig=".10690784617684071"/>
				<Particle eps=".06568879999999999" q=".2391" sig=".10690784617684071"/>
				<Particle eps=".4577296" q=".0588" sig=".3399669508423535"/>
				<Particle eps=".06568879999999999" q=".1202" sig=".19599771799087468"/>
				<Particle eps=".4577296" q=".0909" sig=".3399669508423535"/>
				<Particle eps=".06568879999999999" q="-.0232" sig=".2649532787749369"/>
				<Particle eps=".06568879999999999" q="-.0232" sig=".2649532787749369"/>
				<Particle eps=".4577296" q="-.0236" sig=".3399669508423535"/>
				<Particle eps=".06568879999999999" q="-.0315" sig=".2649532787749369"/>
				<Particle eps=".06568879999999999" q="-.0315" sig=".2649532787749369"/>
				<Particle eps=".359824" q=".8087" sig=".3399669508423535"/>
				<Particle eps=".87864" q="-.8189" sig=".2959921901149463"/>
				<Particle eps=".87864" q="-.8189" sig=".2959921901149463"/>
				<Particle eps=".359824" q=".5621" sig=".3399669508423535"/>
				<Particle eps=".87864" q="-.5889" sig=".2959921901149463"/>
				<Particle eps=".7112800000000001" q="-.3479" sig=".3249998523775958"/>
				<Particle eps=".06568879999999999" q=".2747" sig=".10690784617684071"/>
				<Particle eps=".4577296" q="-.24" sig=".3399669508423535"/>
				<Particle eps=".06568879999999999" q=".1426" sig=".2471353044121301"/>
				<Particle eps=".4577296" q="-.0094" sig=".3399669508423535"/>
				<Particle eps=".06568879999999999" q=".0362" sig=".2649532787749369"/>
				<Particle eps=".06568879999999999" q=".0362" sig=".2649532787749369"/>
				<Particle eps=".4577296" q=".0187" sig=".3399669508423535"/>
				<Particle eps=".06568879999999999" q=".0103" sig=".2649532787749369"/>
				<Particle eps=".06568879999999999" q=".0103" sig=".2649532787749369"/>
				<Particle eps=".4577296" q="-.0479" sig=".3399669508423535"/>
				<Particle eps=".06568879999999999" q=".0621" sig=".2649532787749369"/>
				<Particle eps=".06568879999999999" q=".0621" sig=".2649532787749369"/>
				<Particle eps=".4577296" q="-.0143" sig=".3399669508423535"/>
				<Particle eps=".06568879999999999" q=".1135" sig=".19599771799087468"/>
				<Particle eps=".06568879999999999" q=".1135" sig=".19599771799087468"/>
				<Particle eps=".7112800000000001" q="-.3854" sig=".3249998523775958"/>
				<Particle eps=".06568879999999999" q=".34" sig=".10690784617684071"/>
				<Particle eps=".06568879999999999" q=".34" sig=".10690784617684071"/>
				<Particle eps=".06568879999999999" q=".34" sig=".10690784617684071"/>
				<Particle eps=".359824" q=".7341" sig=".3399669508423535"/>
				<Particle eps=".87864" q="-.5894" sig=".2959921901149463"/>
				<Particle eps=".7112800000000001" q="-.4157" sig=".3249998523775958"/>
				<Particle eps=".06568879999999999" q=".2719" sig=".10690784617684071"/>
				<Particle eps=".4577296" q="-.0252" sig=".3399669508423535"/>
				<Particle eps=".06568879999999999" q=".0698" sig=".2471353044121301"/>
				<Particle eps=".06568879999999999" q=".0698" sig=".2471353044121301"/>
				<Particle eps=".359824" q=".5973" sig=".3399669508423535"/>
				<Particle eps=".87864" q="-.5679" sig=".2959921901149463"/>
				<Particle eps=".7112800000000001" q="-.4157" sig=".3249998523775958"/>
				<Particle eps=".06568879999999999" q=".2719" sig=".10690784617684071"/>
				<Particle eps=".4577296" q="-.0518" sig=".3399669508423535"/>
				<Particle eps=".06568879999999999" q=".0922" sig=".2471353044121301"/>
				<Particle eps=".4577296" q="-.1102" sig=".3399669508423535"/>
				<Particle eps=".06568879999999999" q=".0457" sig=".2649532787749369"/>
				<Particle eps=".06568879999999999" q=".0457" sig=".2649532787749369"/>
				<Particle eps=".4577296" q=".3531" sig=".3399669508423535"/>
				<Particle eps=".06568879999999999" q="-.0361" sig=".2649532787749369"/>
				<Particle eps=".4577296" q="-.4121" sig=".3399669508423535"/>
				<Particle eps=".06568879999999999" q=".1" sig=".2649532787749369"/>
				<Particle eps=".06568879999999999" q=".1" sig=".2649532787749369"/>
				<Particle eps=".06568879999999999" q=".1" sig=".2649532787749369"/>
				<Particle eps=".4577296" q="-.4121" sig=".3399669508423535"/>
				<Particle eps=".06568879999999999" q=".1" sig=".2649532787749369"/>
				<Particle eps=".06568879999999999" q=".1" sig=".2649532787749369"/>
				<Particle eps=".06568879999999999" q=".1" sig=".2649532787749369"/>
				<Particle eps=".359824" q=".5973" sig=".3399669508423535"/>
				<Particle eps=".87864" q="-.5679" sig=".2959921901149463"/>
				<Particle eps=".7112800000000001" q="-.3821" sig=".3249998523775958"/>
				<Particle eps=".06568879999999999" q=".2681" sig=".10690784617684071"/>
				<Particle eps=".4577296" q="-.1825" sig=".3399669508423535"/>
				<Particle eps=".06568879999999999" q=".1098" sig=".2471353044121301"/>
				<Particle eps=".4577296" q="-.0959" sig=".3399669508423535"/>
				<Particle eps=".06568879999999999" q=".0443" sig=".2649532787749369"/>
				<Particle eps=".06568879999999999" q=".0443" sig=".2649532787749369"/>
				<Particle eps=".359824" q=".0552" sig=".3399669508423535"/>
				<Particle eps=".359824" q="-.13" sig=".3399669508423535"/>
				<Particle eps=".06276" q=".1408" sig=".25996424595335105"/>
				<Particle eps=".359824" q="-.1847" sig=".3399669508423535"/>
				<Particle eps=".06276" q=".1461" sig=".25996424595335105"/>
				<Particle eps=".359824" q="-.0944" sig=".3399669508423535"/>
				<Particle eps=".06276" q=".128" sig=".25996424595335105"/>
				<Particle eps=".359824" q="-.1847" sig=".3399669508423535"/>
				<Particle eps=".06276" q=".1461" sig=".25996424595335105"/>
				<Particle eps=".359824" q="-.13" sig=".3399669508423535"/>
				<Particle eps=".06276" q=".1408" sig=".25996424595335105"/>
				<Particle eps=".359824" q=".766" sig=".3399669508423535"/>
				<Particle eps=".87864" q="-.8026" sig=".2959921901149463"/>
				<Particle eps=".87864" q="-.8026" sig=".2959921901149463"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps=".680946" q="0" sig=".316435"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q=".52422" sig="1"/>
				<Particle eps="0" q="-1.04844" sig="1"/>
				<Particle eps="0" q=".1" sig=".1"/>
				<Particle eps="0" q="-.1" sig=".1"/>
				<Particle eps="0" q=".1" sig=".1"/>
				<Particle eps="0" q="-.1" sig=".1"/>
			</Particles>
			<Exceptions>
				<Exception eps="0" p1="0" p2="1" q="0" sig="1"/>
				<Exception eps="0" p1="0" p2="2" q="0" sig="1"/>
				<Exception eps="0" p1="1" p2="2" q="0" sig="1"/>
				<Exception eps="0" p1="0" p2="3" q="0" sig="1"/>
				<Exception eps="0" p1="1" p2="3" q="0" sig="1"/>
				<Exception eps="0" p1="2" p2="3" q="0" sig="1"/>
				<Exception eps="0" p1="0" p2="4" q="0" sig="1"/>
				<Exception eps="0" p1="1" p2="4" q="0" sig="1"/>
				<Exception eps="0" p1="2" p2="4" q="0" sig="1"/>
				<Exception eps="0" p1="3" p2="4" q="0" sig="1"/>
				<Exception eps="0" p1="0" p2="5" q="0" sig="1"/>
				<Exception eps=".032844399999999996" p1="1" p2="5" q=".02394985" sig=".1514527820838577"/>
				<Exception eps=".032844399999999996" p1="2" p2="5" q=".02394985" sig=".1514527820838577"/>
				<Exception eps=".032844399999999996" p1="3" p2="5" q=".02394985" sig=".1514527820838577"/>
				<Exception eps="0" p1="4" p2="5" q="0" sig="1"/>
				<Exception eps="0" p1="0" p2="6" q="0" sig="1"/>
				<Exception eps=".08670021359327784" p1="1" p2="6" q=".018111825" sig=".2234373985095971"/>
				<Exception eps=".08670021359327784" p1="2" p2="6" q=".018111825" sig=".2234373985095971"/>
				<Exception eps=".08670021359327784" p1="3" p2="6" q=".018111825" sig=".2234373985095971"/>
				<Exception eps="0" p1="4" p2="6" q="0" sig="1"/>
				<Exception eps="0" p1="5" p2="6" q="0" sig="1"/>
				<Exception eps=".10807766844265286" p1="0" p2="7" q="-3.286666666666666e-05" sig=".2949765655762664"/>
				<Exception eps="0" p1="4" p2="7" q="0" sig="1"/>
				<Exception eps=".032844399999999996" p1="5" p2="7" q="-.0023238666666666667" sig=".2304754983829058"/>
				<Exception eps="0" p1="6" p2="7" q="0" sig="1"/>
				<Exception eps=".10807766844265286" p1="0" p2="8" q="-3.286666666666666e-05" sig=".2949765655762664"/>
				<Exception eps="0" p1="4" p2="8" q="0" sig="1"/>
				<Exception eps=".032844399999999996" p1="5" p2="8" q="-.0023238666666666667" sig=".2304754983829058"/>
				<Exception eps="0" p1="6" p2="8" q="0" sig="1"/>
				<Exception eps="0" p1="7" p2="8" q="0" sig="1"/>
				<Exception eps=".28529542140034425" p1="0" p2="9" q="-3.343333333333333e-05" sig=".3324834016099747"/>
				<Exception eps="0" p1="4" p2="9" q="0" sig="1"/>
				<Exception eps=".08670021359327784" p1="5" p2="9" q="-.0023639333333333335" sig=".2679823344166141"/>
				<Exception eps="0" p1="6" p2="9" q="0" sig="1"/>
				<Exception eps="0" p1="7" p2="9" q="0" sig="1"/>
				<Exception eps="0" p1="8" p2="9" q="0" sig="1"/>
				<Exception eps=".08670021359327784" p1="4" p2="10" q="-.0015435000000000002" sig=".3024601148086452"/>
				<Exception eps="0" p1="6" p2="10" q="0" sig="1"/>
				<Exception eps=".032844399999999996" p1="7" p2="10" q=".0006090000000000001" sig=".2649532787749369"/>
				<Exception eps=".032844399999999996" p1="8" p2="10" q=".0006090000000000001" sig=".2649532787749369"/>
				<Exception eps="0" p1="9" p2="10" q="0" sig="1"/>
				<Exception eps=".08670021359327784" p1="4" p2="11" q="-.0015435000000000002" sig=".3024601148086452"/>
				<Exception eps="0" p1="6" p2="11" q="0" sig="1"/>
				<Exception eps=".032844399999999996" p1="7" p2="11" q=".0006090000000000001" sig=".2649532787749369"/>
				<Exception eps=".032844399999999996" p1="8" p2="11" q=".0006090000000000001" sig=".2649532787749369"/>
				<Exception eps="0" p1="9" p2="11" q="0" sig="1"/>
				<Exception eps="0" p1="10" p2="11" q="0" sig="1"/>
				<Exception eps=".20291752979375635" p1="4" p2="12" q=".0396263" sig=".3399669508423535"/>
				<Exception eps="0" p1="6" p2="12" q="0" sig="1"/>
				<Exception eps=".07687068162049819" p1="7" p2="12" q="-.015634866666666667" sig=".3024601148086452"/>
				<Exception eps=".07687068162049819" p1="8" p2="12" q="-.015634866666666667" sig=".3024601148086452"/>
				<Exception eps="0" p1="9" p2="12" q="0" sig="1"/>
				<Exception eps="0" p1="10" p2="12" q="0" sig="1"/>
				<Exception eps="0" p1="11" p2="12" q="0" sig="1"/>
				<Exception eps=".3170881327580709" p1="6" p2="13" q="-.062031674999999994" sig=".3179795704786499"/>
				<Exception eps="0" p1="9" p2="13" q="0" sig="1"/>
				<Exception eps=".12012161257658839" p1="10" p2="13" q=".021496125" sig=".2804727344449416"/>
				<Exception eps=".12012161257658839" p1="11" p2="13" q=".021496125" sig=".2804727344449416"/>
				<Exception eps="0" p1="12" p2="13" q="0" sig="1"/>
				<Exception eps=".3170881327580709" p1="6" p2="14" q="-.062031674999999994" sig=".3179795704786499"/>
				<Exception eps="0" p1="9" p2="14" q="0" sig="1"/>
				<Exception eps=".12012161257658839" p1="10" p2="14" q=".021496125" sig=".2804727344449416"/>
				<Exception eps=".12012161257658839" p1="11" p2="14" q=".021496125" sig=".2804727344449416"/>
				<Exception eps="0" p1="12" p2="14" q="0" sig="1"/>
				<Exception eps="0" p1="13" p2="14" q="0" sig="1"/>
				<Exception eps="0" p1="0" p2="15" q="0" sig="1"/>
				<Exception eps=".07687068162049819" p1="1" p2="15" q=".11199842500000001" sig=".2234373985095971"/>
				<Exception eps=".07687068162049819" p1="2" p2="15" q=".11199842500000001" sig=".2234373985095971"/>
				<Exception eps=".07687068162049819" p1="3" p2="15" q=".11199842500000001" sig=".2234373985095971"/>
				<Exception eps="0" p1="4" p2="15" q="0" sig="1"/>
				<Exception eps="0" p1="5" p2="15" q="0" sig="1"/>
				<Exception eps="0" p1="6" p2="15" q="0" sig="1"/>
				<Exception eps=".07687068162049819" p1="7" p2="15" q="-.010867266666666668" sig=".3024601148086452"/>
				<Exception eps=".07687068162049819" p1="8" p2="15" q="-.010867266666666668" sig=".3024601148086452"/>
				<Exception eps=".20291752979375635" p1="9" p2="15" q="-.011054633333333334" sig=".3399669508423535"/>
				<Exception eps=".3952717606912996" p1="0" p2="16" q="-.0008342749999999999" sig=".31049602124627107"/>
				<Exception eps="0" p1="4" p2="16" q="0" sig="1"/>
				<Exception eps=".12012161257658839" p1="5" p2="16" q="-.058988149999999996" sig=".2459949540529105"/>
				<Exception eps=".3170881327580709" p1="6" p2="16" q="-.044609174999999994" sig=".3179795704786499"/>
				<Exception eps="0" p1="15" p2="16" q="0" sig="1"/>
				<Exception eps=".35564000000000007" p1="0" p2="17" q="-.0004928583333333333" sig=".3249998523775958"/>
				<Exception eps="0" p1="4" p2="17" q="0" sig="1"/>
				<Exception eps=".10807766844265286" p1="5" p2="17" q="-.03484798333333333" sig=".26049878518423525"/>
				<Exception eps=".28529542140034425" p1="6" p2="17" q="-.026353425" sig=".3324834016099747"/>
				<Exception eps="0" p1="15" p2="17" q="0" sig="1"/>
				<Exception eps="0" p1="16" p2="17" q="0" sig="1"/>
				<Exception eps=".08670021359327784" p1="4" p2="18" q=".0134603" sig=".2234373985095971"/>
				<Exception eps="0" p1="15" p2="18" q="0" sig="1"/>
				<Exception eps=".12012161257658839" p1="16" p2="18" q="-.134809025" sig=".20145001814589353"/>
				<Exception eps="0" p1="17" p2="18" q="0" sig="1"/>
				<Exception eps=".2288648" p1="4" p2="19" q="-.01176" sig=".3399669508423535"/>
				<Exception eps="0" p1="15" p2="19" q="0" sig="1"/>
				<Exception eps=".3170881327580709" p1="16" p2="19" q=".11778" sig=".3179795704786499"/>
				<Exception eps="0" p1="17" p2="19" q="0" sig="1"/>
				<Exception eps="0" p1="18" p2="19" q="0" sig="1"/>
				<Exception eps=".07687068162049819" p1="15" p2="20" q=".06679621666666667" sig=".2935511276272418"/>
				<Exception eps="0" p1="17" p2="20" q="0" sig="1"/>
				<Exception eps=".032844399999999996" p1="18" p2="20" q=".03264351666666667" sig=".17702157529448542"/>
				<Exception eps="0" p1="19" p2="20" q="0" sig="1"/>
				<Exception eps=".20291752979375635" p1="15" p2="21" q="-.0044031166666666675" sig=".3399669508423535"/>
				<Exception eps="0" p1="17" p2="21" q="0" sig="1"/>
				<Exception eps=".08670021359327784" p1="18" p2="21" q="-.0021518166666666667" sig=".2234373985095971"/>
				<Exception eps="0" p1="19" p2="21" q="0" sig="1"/>
				<Exception eps="0" p1="20" p2="21" q="0" sig="1"/>
				<Exception eps=".10807766844265286" p1="17" p2="22" q="-.010494983333333334" sig=".2949765655762664"/>
				<Exception eps="0" p1="19" p2="22" q="0" sig="1"/>
				<Exception eps=".032844399999999996" p1="20" p2="22" q=".0043017666666666675" sig=".2560442915935335"/>
				<Exception eps="0" p1="21" p2="22" q="0" sig="1"/>
				<Exception eps=".10807766844265286" p1="17" p2="23" q="-.010494983333333334" sig=".2949765655762664"/>
				<Exception eps="0" p1="19" p2="23" q="0" sig="1"/>
				<Exception eps=".032844399999999996" p1="20" p2="23" q=".0043017666666666675" sig=".2560442915935335"/>
				<Exception eps="0" p1="21" p2="23" q="0" sig="1"/>
				<Exception eps="0" p1="22" p2="23" q="0" sig="1"/>
				<Exception eps=".28529542140034425" p1="17" p2="24" q="-.005421441666666667" sig=".3324834016099747"/>
				<Exception eps="0" p1="19" p2="24" q="0" sig="1"/>
				<Exception eps=".08670021359327784" p1="20" p2="24" q=".0022221833333333336" sig=".2935511276272418"/>
				<Exception eps="0" p1="21" p2="24" q="0" sig="1"/>
				<Exception eps="0" p1="22" p2="24" q="0" sig="1"/>
				<Exception eps="0" p1="23" p2="24" q="0" sig="1"/>
				<Exception eps=".08670021359327784" p1="19" p2="25" q="-.00206" sig=".3024601148086452"/>
				<Exception eps="0" p1="21" p2="25" q="0" sig="1"/>
				<Exception eps=".032844399999999996" p1="22" p2="25" q=".0003107166666666667" sig=".2649532787749369"/>
				<Exception eps=".032844399999999996" p1="23" p2="25" q=".0003107166666666667" sig=".2649532787749369"/>
				<Exception eps="0" p1="24" p2="25" q="0" sig="1"/>
				<Exception eps=".08670021359327784" p1="19" p2="26" q="-.00206" sig=".3024601148086452"/>
				<Exception eps="0" p1="21" p2="26" q="0" sig="1"/>
				<Exception eps=".032844399999999996" p1="22" p2="26" q=".0003107166666666667" sig=".2649532787749369"/>
				<Exception eps=".032844399999999996" p1="23" p2="26" q=".0003107166666666667" sig=".2649532787749369"/>
				<Exception eps="0" p1="24" p2="26" q="0" sig="1"/>
				<Exception eps="0" p1="25" p2="26" q="0" sig="1"/>
				<Exception eps=".2288648" p1="19" p2="27" q=".00958" sig=".3399669508423535"/>
				<Exception eps="0" p1="21" p2="27" q="0" sig="1"/>
				<Exception eps=".08670021359327784" p1="22" p2="27" q="-.0014449833333333335" sig=".3024601148086452"/>
				<Exception eps=".08670021359327784" p1="23" p2="27" q="-.0014449833333333335" sig=".3024601148086452"/>
				<Exception eps="0" p1="24" p2="27" q="0" sig="1"/>
				<Exception eps="0" p1="25" p2="27" q="0" sig="1"/>
				<Exception eps="0" p1="26" p2="27" q="0" sig="1"/>
				<Exception eps=".08670021359327784" p1="21" p2="28" q="-.0004864500000000001" sig=".3024601148086452"/>
				<Exception eps="0" p1="24" p2="28" q="0" sig="1"/>
				<Exception eps=".032844399999999996" p1="25" p2="28" q=".000533025" sig=".2649532787749369"/>
				<Exception eps=".032844399999999996" p1="26" p2="28" q=".000533025" sig=".2649532787749369"/>
				<Exception eps="0" p1="27" p2="28" q="0" sig="1"/>
				<Exception eps=".08670021359327784" p1="21" p2="29" q="-.0004864500000000001" sig=".3024601148086452"/>
				<Exception eps="0" p1="24" p2="29" q="0" sig="1"/>
				<Exception eps=".032844399999999996" p1="25" p2="29" q=".000533025" sig=".2649532787749369"/>
				<Exception eps=".032844399999999996" p1="26" p2="29" q=".000533025" sig=".2649532787749369"/>
				<Exception eps="0" p1="27" p2="29" q="0" sig="1"/>
				<Exception eps="0" p1="28" p2="29" q="0" sig="1"/>
				<Exception eps=".2288648" p1="21" p2="30" q=".00011201666666666669" sig=".3399669508423535"/>
				<Exception eps="0" p1="24" p2="30" q="0" sig="1"/>
				<Exception eps=".08670021359327784" p1="25" p2="30" q="-.00012274166666666666" sig=".3024601148086452"/>
				<Exception eps=".08670021359327784" p1="26" p2="30" q="-.00012274166666666666" sig=".3024601148086452"/>
				<Exception eps="0" p1="27" p2="30" q="0" sig="1"/>
				<Exception eps="0" p1="28" p2="30" q="0" sig="1"/>
				<Exception eps="0" p1="29" p2="30" q="0" sig="1"/>
				<Exception eps=".08670021359327784" p1="24" p2="31" q=".0017687083333333335" sig=".2679823344166141"/>
				<Exception eps="0" p1="27" p2="31" q="0" sig="1"/>
				<Exception eps=".032844399999999996" p1="28" p2="31" q=".005873625" sig=".2304754983829058"/>
				<Exception eps=".032844399999999996" p1="29" p2="31" q=".005873625" sig=".2304754983829058"/>
				<Exception eps="0" p1="30" p2="31" q="0" sig="1"/>
				<Exception eps=".08670021359327784" p1="24" p2="32" q=".0017687083333333335" sig=".2679823344166141"/>
				<Exception eps="0" p1="27" p2="32" q="0" sig="1"/>
				<Exception eps=".032844399999999996" p1="28" p2="32" q=".005873625" sig=".2304754983829058"/>
				<Exception eps=".032844399999999996" p1="29" p2="32" q=".005873625" sig=".2304754983829058"/>
				<Exception eps="0" p1="30" p2="32" q="0" sig="1"/>
				<Exception eps="0" p1="31" p2="32" q="0" sig="1"/>
				<Exception eps=".28529542140034425" p1="24" p2="33" q="-.006005816666666668" sig=".3324834016099747"/>
				<Exception eps="0" p1="27" p2="33" q="0" sig="1"/>
				<Exception eps=".10807766844265286" p1="28" p2="33" q="-.019944450000000002" sig=".2949765655762664"/>
				<Exception eps=".10807766844265286" p1="29" p2="33" q="-.019944450000000002" sig=".2949765655762664"/>
				<Exception eps="0" p1="30" p2="33" q="0" sig="1"/>
				<Exception eps="0" p1="31" p2="33" q="0" sig="1"/>
				<Exception eps="0" p1="32" p2="33" q="0" sig="1"/>
				<Exception eps=".08670021359327784" p1="27" p2="34" q="-.01357166666666667" sig=".2234373985095971"/>
				<Exception eps="0" p1="30" p2="34" q="0" sig="1"/>
				<Exception eps=".032844399999999996" p1="31" p2="34" q=".03215833333333334" sig=".1514527820838577"/>
				<Exception eps=".032844399999999996" p1="32" p2="34" q=".03215833333333334" sig=".1514527820838577"/>
				<Exception eps="0" p1="33" p2="34" q="0" sig="1"/>
				<Exception eps=".08670021359327784" p1="27" p2="35" q="-.01357166666666667" sig=".2234373985095971"/>
				<Exception eps="0" p1="30" p2="35" q="0" sig="1"/>
				<Exception eps=".032844399999999996" p1="31" p2="35" q=".03215833333333334" sig=".1514527820838577"/>
				<Exception eps=".032844399999999996" p1="32" p2="35" q=".03215833333333334" sig=".1514527820838577"/>
				<Exception eps="0" p1="33" p2="35" q="0" sig="1"/>
				<Exception eps="0" p1="34" p2="35" q="0" sig="1"/>
				<Exception eps=".08670021359327784" p1="27" p2="36" q="-.01357166666666667" sig=".2234373985095971"/>
				<Exception eps="0" p1="30" p2="36" q="0" sig="1"/>
				<Exception eps=".032844399999999996" p1="31" p2="36" q=".03215833333333334" sig=".1514527820838577"/>
				<Exception eps=".032844399999999996" p1="32" p2="36" q=".03215833333333334" sig=".1514527820838577"/>
				<Exception eps="0" p1="33" p2="36" q="0" sig="1"/>
				<Exception eps="0" p1="34" p2="36" q="0" sig="1"/>
				<Exception eps="0" p1="35" p2="36" q="0" sig="1"/>
				<Exception eps=".179912" p1="15" p2="37" q=".343864675" sig=".3399669508423535"/>
				<Exception eps="0" p1="17" p2="37" q="0" sig="1"/>
				<Exception eps=".07687068162049819" p1="18" p2="37" q=".168047725" sig=".2234373985095971"/>
				<Exception eps="0" p1="19" p2="37" q="0" sig="1"/>
				<Exception eps="0" p1="20" p2="37" q="0" sig="1"/>
				<Exception eps="0" p1="21" p2="37" q="0" sig="1"/>
				<Exception eps=".07687068162049819" p1="22" p2="37" q=".02214535" sig=".3024601148086452"/>
				<Exception eps=".07687068162049819" p1="23" p2="37" q=".02214535" sig=".3024601148086452"/>
				<Exception eps=".20291752979375635" p1="24" p2="37" q=".011439725000000001" sig=".3399669508423535"/>
				<Exception eps=".3952717606912996" p1="17" p2="38" q=".17087688333333334" sig=".31049602124627107"/>
				<Exception eps="0" p1="19" p2="38" q="0" sig="1"/>
				<Exception eps=".12012161257658839" p1="20" p2="38" q="-.07004036666666667" sig=".2715637472635382"/>
				<Exception eps=".3170881327580709" p1="21" p2="38" q=".004616966666666667" sig=".3179795704786499"/>
				<Exception eps="0" p1="37" p2="38" q="0" sig="1"/>
				<Exception eps=".35564000000000007" p1="17" p2="39" q=".12051835833333334" sig=".3249998523775958"/>
				<Exception eps="0" p1="19" p2="39" q="0" sig="1"/>
				<Exception eps=".10807766844265286" p1="20" p2="39" q="-.04939901666666668" sig=".28606757839486296"/>
				<Exception eps=".28529542140034425" p1="21" p2="39" q=".003256316666666667" sig=".3324834016099747"/>
				<Exception eps="0" p1="37" p2="39" q="0" sig="1"/>
				<Exception eps="0" p1="38" p2="39" q="0" sig="1"/>
				<Exception eps=".08670021359327784" p1="19" p2="40" q="-.05438" sig=".2234373985095971"/>
				<Exception eps="0" p1="37" p2="40" q="0" sig="1"/>
				<Exception eps=".12012161257658839" p1="38" p2="40" q="-.13354821666666666" sig=".20145001814589353"/>
				<Exception eps="0" p1="39" p2="40" q="0" sig="1"/>
				<Exception eps=".2288648" p1="19" p2="41" q=".00504" sig=".3399669508423535"/>
				<Exception eps="0" p1="37" p2="41" q="0" sig="1"/>
				<Exception eps=".3170881327580709" p1="38" p2="41" q=".0123774" sig=".3179795704786499"/>
				<Exception eps="0" p1="39" p2="41" q="0" sig="1"/>
				<Exception eps="0" p1="40" p2="41" q="0" sig="1"/>
				<Exception eps=".07687068162049819" p1="37" p2="42" q=".04270015" sig=".2935511276272418"/>
				<Exception eps="0" p1="39" p2="42" q="0" sig="1"/>
				<Exception eps=".032844399999999996" p1="40" p2="42" q=".015815516666666668" sig=".17702157529448542"/>
				<Exception eps="0" p1="41" p2="42" q="0" sig="1"/>
				<Exception eps=".07687068162049819" p1="37" p2="43" q=".04270015" sig=".2935511276272418"/>
				<Exception eps="0" p1="39" p2="43" q="0" sig="1"/>
				<Exception eps=".032844399999999996" p1="40" p2="43" q=".015815516666666668" sig=".17702157529448542"/>
				<Exception eps="0" p1="41" p2="43" q="0" sig="1"/>
				<Exception eps="0" p1="42" p2="43" q="0" sig="1"/>
				<Exception eps=".179912" p1="37" p2="44" q=".36539827500000005" sig=".3399669508423535"/>
				<Exception eps="0" p1="39" p2="44" q="0" sig="1"/>
				<Exception eps=".07687068162049819" p1="40" p2="44" q=".135338225" sig=".2234373985095971"/>
				<Exception eps="0" p1="41" p2="44" q="0" sig="1"/>
				<Exception eps="0" p1="42" p2="44" q="0" sig="1"/>
				<Exception eps="0" p1="43" p2="44" q="0" sig="1"/>
				<Exception eps=".3952717606912996" p1="39" p2="45" q=".196730025" sig=".31049602124627107"/>
				<Exception eps="0" p1="41" p2="45" q="0" sig="1"/>
				<Exception eps=".12012161257658839" p1="42" p2="45" q="-.03303285" sig=".2715637472635382"/>
				<Exception eps=".12012161257658839" p1="43" p2="45" q="-.03303285" sig=".2715637472635382"/>
				<Exception eps="0" p1="44" p2="45" q="0" sig="1"/>
				<Exception eps=".35564000000000007" p1="39" p2="46" q=".14400540833333336" sig=".3249998523775958"/>
				<Exception eps="0" p1="41" p2="46" q="0" sig="1"/>
				<Exception eps=".10807766844265286" p1="42" p2="46" q="-.024179883333333336" sig=".28606757839486296"/>
				<Exception eps=".10807766844265286" p1="43" p2="46" q="-.024179883333333336" sig=".28606757839486296"/>
				<Exception eps="0" p1="44" p2="46" q="0" sig="1"/>
				<Exception eps="0" p1="45" p2="46" q="0" sig="1"/>
				<Exception eps=".08670021359327784" p1="41" p2="47" q="-.0057098999999999995" sig=".2234373985095971"/>
				<Exception eps="0" p1="44" p2="47" q="0" sig="1"/>
				<Exception eps=".12012161257658839" p1="45" p2="47" q="-.128676675" sig=".20145001814589353"/>
				<Exception eps="0" p1="46" p2="47" q="0" sig="1"/>
				<Exception eps=".2288648" p1="41" p2="48" q=".0010878" sig=".3399669508423535"/>
				<Exception eps="0" p1="44" p2="48" q="0" sig="1"/>
				<Exception eps=".3170881327580709" p1="45" p2="48" q=".02451435" sig=".3179795704786499"/>
				<Exception eps="0" p1="46" p2="48" q="0" sig="1"/>
				<Exception eps="0" p1="47" p2="48" q="0" sig="1"/>
				<Exception eps=".07687068162049819" p1="44" p2="49" q=".04589255000000001" sig=".2935511276272418"/>
				<Exception eps="0" p1="46" p2="49" q="0" sig="1"/>
				<Exception eps=".032844399999999996" p1="47" p2="49" q=".020890983333333335" sig=".17702157529448542"/>
				<Exception eps="0" p1="48" p2="49" q="0" sig="1"/>
				<Exception eps=".20291752979375635" p1="44" p2="50" q="-.05485205000000001" sig=".3399669508423535"/>
				<Exception eps="0" p1="46" p2="50" q="0" sig="1"/>
				<Exception eps=".08670021359327784" p1="47" p2="50" q="-.024969483333333334" sig=".2234373985095971"/>
				<Exception eps="0" p1="48" p2="50" q="0" sig="1"/>
				<Exception eps="0" p1="49" p2="50" q="0" sig="1"/>
				<Exception eps=".10807766844265286" p1="46" p2="51" q="-.01583124166666667" sig=".2949765655762664"/>
				<Exception eps="0" p1="48" p2="51" q="0" sig="1"/>
				<Exception eps=".032844399999999996" p1="49" p2="51" q=".003511283333333333" sig=".2560442915935335"/>
				<Exception eps="0" p1="50" p2="51" q="0" sig="1"/>
				<Exception eps=".10807766844265286" p1="46" p2="52" q="-.01583124166666667" sig=".2949765655762664"/>
				<Exception eps="0" p1="48" p2="52" q="0" sig="1"/>
				<Exception eps=".032844399999999996" p1="49" p2="52" q=".003511283333333333" sig=".2560442915935335"/>
				<Exception eps="0" p1="50" p2="52" q="0" sig="1"/>
				<Exception eps="0" p1="51" p2="52" q="0" sig="1"/>
				<Exception eps=".28529542140034425" p1="46" p2="53" q="-.12231972500000002" sig=".3324834016099747"/>
				<Exception eps="0" p1="48" p2="53" q="0" sig="1"/>
				<Exception eps=".08670021359327784" p1="49" p2="53" q=".027129850000000004" sig=".2935511276272418"/>
				<Exception eps="0" p1="50" p2="53" q="0" sig="1"/>
				<Exception eps="0" p1="51" p2="53" q="0" sig="1"/>
				<Exception eps="0" p1="52" p2="53" q="0" sig="1"/>
				<Exception eps=".08670021359327784" p1="48" p2="54" q=".0015583166666666667" sig=".3024601148086452"/>
				<Exception eps="0" p1="50" p2="54" q="0" sig="1"/>
				<Exception eps=".032844399999999996" p1="51" p2="54" q="-.0013748083333333333" sig=".2649532787749369"/>
				<Exception eps=".032844399999999996" p1="52" p2="54" q="-.0013748083333333333" sig=".2649532787749369"/>
				<Exception eps="0" p1="53" p2="54" q="0" sig="1"/>
				<Exception eps=".2288648" p1="48" p2="55" q=".017788983333333334" sig=".3399669508423535"/>
				<Exception eps="0" p1="50" p2="55" q="0" sig="1"/>
				<Exception eps=".08670021359327784" p1="51" p2="55" q="-.015694141666666665" sig=".3024601148086452"/>
				<Exception eps=".08670021359327784" p1="52" p2="55" q="-.015694141666666665" sig=".3024601148086452"/>
				<Exception eps="0" p1="53" p2="55" q="0" sig="1"/>
				<Exception eps="0" p1="54" p2="55" q="0" sig="1"/>
				<Exception eps=".08670021359327784" p1="50" p2="56" q="-.009183333333333333" sig=".3024601148086452"/>
				<Exception eps="0" p1="53" p2="56" q="0" sig="1"/>
				<Exception eps=".032844399999999996" p1="54" p2="56" q="-.0030083333333333333" sig=".2649532787749369"/>
				<Exception eps="0" p1="55" p2="56" q="0" sig="1"/>
				<Exception eps=".08670021359327784" p1="50" p2="57" q="-.009183333333333333" sig=".3024601148086452"/>
				<Exception eps="0" p1="53" p2="57" q="0" sig="1"/>
				<Exception eps=".032844399999999996" p1="54" p2="57" q="-.0030083333333333333" sig=".2649532787749369"/>
				<Exception eps="0" p1="55" p2="57" q="0" sig="1"/>
				<Exception eps="0" p1="56" p2="57" q="0" sig="1"/>
				<Exception eps=".08670021359327784" p1="50" p2="58" q="-.009183333333333333" sig=".3024601148086452"/>
				<Exception eps="0" p1="53" p2="58" q="0" sig="1"/>
				<Exception eps=".032844399999999996" p1="54" p2="58" q="-.0030083333333333333" sig=".2649532787749369"/>
				<Exception eps="0" p1="55" p2="58" q="0" sig="1"/>
				<Exception eps="0" p1="56" p2="58" q="0" sig="1"/>
				<Exception eps="0" p1="57" p2="58" q="0" sig="1"/>
				<Exception eps=".2288648" p1="48" p2="59" q=".017788983333333334" sig=".3399669508423535"/>
				<Exception eps="0" p1="50" p2="59" q="0" sig="1"/>
				<Exception eps=".08670021359327784" p1="51" p2="59" q="-.015694141666666665" sig=".3024601148086452"/>
				<Exception eps=".08670021359327784" p1="52" p2="59" q="-.015694141666666665" sig=".3024601148086452"/>
				<Exception eps="0" p1="53" p2="59" q="0" sig="1"/>
				<Exception eps="0" p1="54" p2="59" q="0" sig="1"/>
				<Exception eps="0" p1="55" p2="59" q="0" sig="1"/>
				<Exception eps=".08670021359327784" p1="56" p2="59" q="-.03434166666666667" sig=".3024601148086452"/>
				<Exception eps=".08670021359327784" p1="57" p2="59" q="-.03434166666666667" sig=".3024601148086452"/>
				<Exception eps=".08670021359327784" p1="58" p2="59" q="-.03434166666666667" sig=".3024601148086452"/>
				<Exception eps=".08670021359327784" p1="50" p2="60" q="-.009183333333333333" sig=".3024601148086452"/>
				<Exception eps="0" p1="53" p2="60" q="0" sig="1"/>
				<Exception eps=".032844399999999996" p1="54" p2="60" q="-.0030083333333333333" sig=".2649532787749369"/>
				<Exception eps=".08670021359327784" p1="55" p2="60" q="-.03434166666666667" sig=".3024601148086452"/>
				<Exception eps="0" p1="59" p2="60" q="0" sig="1"/>
				<Exception eps=".08670021359327784" p1="50" p2="61" q="-.009183333333333333" sig=".3024601148086452"/>
				<Exception eps="0" p1="53" p2="61" q="0" sig="1"/>
				<Exception eps=".032844399999999996" p1="54" p2="61" q="-.0030083333333333333" sig=".2649532787749369"/>
				<Exception eps=".08670021359327784" p1="55" p2="61" q="-.03434166666666667" sig=".3024601148086452"/>
				<Exception eps="0" p1="59" p2="61" q="0" sig="1"/>
				<Exception eps="0" p1="60" p2="61" q="0" sig="1"/>
				<Exception eps=".08670021359327784" p1="50" p2="62" q="-.009183333333333333" sig=".3024601148086452"/>
				<Exception eps="0" p1="53" p2="62" q="0" sig="1"/>
				<Exception eps=".032844399999999996" p1="54" p2="62" q="-.0030083333333333333" sig=".2649532787749369"/>
				<Exception eps=".08670021359327784" p1="55" p2="62" q="-.03434166666666667" sig=".3024601148086452"/>
				<Exception eps="0" p1="59" p2="62" q="0" sig="1"/>
				<Exception eps="0" p1="60" p2="62" q="0" sig="1"/>
				<Exception eps="0" p1="61" p2="62" q="0" sig="1"/>
				<Exception eps=".179912" p1="44" p2="63" q=".29730607500000006" sig=".3399669508423535"/>
				<Exception eps="0" p1="46" p2="63" q="0" sig="1"/>
				<Exception eps=".07687068162049819" p1="47" p2="63" q=".135338225" sig=".2234373985095971"/>
				<Exception eps="0" p1="48" p2="63" q="0" sig="1"/>
				<Exception eps="0" p1="49" p2="63" q="0" sig="1"/>
				<Exception eps="0" p1="50" p2="63" q="0" sig="1"/>
				<Exception eps=".07687068162049819" p1="51" p2="63" q=".022747175" sig=".3024601148086452"/>
				<Exception eps=".07687068162049819" p1="52" p2="63" q=".022747175" sig=".3024601148086452"/>
				<Exception eps=".20291752979375635" p1="53" p2="63" q=".17575552500000002" sig=".3399669508423535"/>
				<Exception eps=".3952717606912996" p1="46" p2="64" q=".196730025" sig=".31049602124627107"/>
				<Exception eps="0" p1="48" p2="64" q="0" sig="1"/>
				<Exception eps=".12012161257658839" p1="49" p2="64" q="-.043633649999999996" sig=".2715637472635382"/>
				<Exception eps=".3170881327580709" p1="50" p2="64" q=".05215215" sig=".3179795704786499"/>
				<Exception eps="0" p1="63" p2="64" q="0" sig="1"/>
				<Exception eps=".35564000000000007" p1="46" p2="65" q=".13236580833333333" sig=".3249998523775958"/>
				<Exception eps="0" p1="48" p2="65" q="0" sig="1"/>
				<Exception eps=".10807766844265286" p1="49" p2="65" q="-.029358016666666667" sig=".28606757839486296"/>
				<Exception eps=".28529542140034425" p1="50" p2="65" q=".03508951666666667" sig=".3324834016099747"/>
				<Exception eps="0" p1="63" p2="65" q="0" sig="1"/>
				<Exception eps="0" p1="64" p2="65" q="0" sig="1"/>
				<Exception eps=".08670021359327784" p1="48" p2="66" q="-.011572983333333333" sig=".2234373985095971"/>
				<Exception eps="0" p1="63" p2="66" q="0" sig="1"/>
				<Exception eps=".12012161257658839" p1="64" p2="66" q="-.12687832500000001" sig=".20145001814589353"/>
				<Exception eps="0" p1="65" p2="66" q="0" sig="1"/>
				<Exception eps=".2288648" p1="48" p2="67" q=".007877916666666667" sig=".3399669508423535"/>
				<Exception eps="0" p1="63" p2="67" q="0" sig="1"/>
				<Exception eps=".3170881327580709" p1="64" p2="67" q=".086368125" sig=".3179795704786499"/>
				<Exception eps="0" p1="65" p2="67" q="0" sig="1"/>
				<Exception eps="0" p1="66" p2="67" q="0" sig="1"/>
				<Exception eps=".07687068162049819" p1="63" p2="68" q=".054652950000000006" sig=".2935511276272418"/>
				<Exception eps="0" p1="65" p2="68" q="0" sig="1"/>
				<Exception eps=".032844399999999996" p1="66" p2="68" q=".02453115" sig=".17702157529448542"/>
				<Exception eps="0" p1="67" p2="68" q="0" sig="1"/>
				<Exception eps=".20291752979375635" p1="63" p2="69" q="-.047734225000000005" sig=".3399669508423535"/>
				<Exception eps="0" p1="65" p2="69" q="0" sig="1"/>
				<Exception eps=".08670021359327784" p1="66" p2="69" q="-.021425658333333333" sig=".2234373985095971"/>
				<Exception eps="0" p1="67" p2="69" q="0" sig="1"/>
				<Exception eps="0" p1="68" p2="69" q="0" sig="1"/>
				<Exception eps=".10807766844265286" p1="65" p2="70" q="-.014105858333333334" sig=".2949765655762664"/>
				<Exception eps="0" p1="67" p2="70" q="0" sig="1"/>
				<Exception eps=".032844399999999996" p1="68" p2="70" q=".00405345" sig=".2560442915935335"/>
				<Exception eps="0" p1="69" p2="70" q="0" sig="1"/>
				<Exception eps=".10807766844265286" p1="65" p2="71" q="-.014105858333333334" sig=".2949765655762664"/>
				<Exception eps="0" p1="67" p2="71" q="0" sig="1"/>
				<Exception eps=".032844399999999996" p1="68" p2="71" q=".00405345" sig=".2560442915935335"/>
				<Exception eps="0" p1="69" p2="71" q="0" sig="1"/>
				<Exception eps="0" p1="70" p2="71" q="0" sig="1"/>
				<Exception eps=".25295039766721067" p1="65" p2="72" q="-.0175766" sig=".3324834016099747"/>
				<Exception eps="0" p1="67" p2="72" q="0" sig="1"/>
				<Exception eps=".07687068162049819" p1="68" p2="72" q=".005050799999999999" sig=".2935511276272418"/>
				<Exception eps="0" p1="69" p2="72" q="0" sig="1"/>
				<Exception eps="0" p1="70" p2="72" q="0" sig="1"/>
				<Exception eps="0" p1="71" p2="72" q="0" sig="1"/>
				<Exception eps=".20291752979375635" p1="67" p2="73" q=".019770833333333335" sig=".3399669508423535"/>
				<Exception eps="0" p1="69" p2="73" q="0" sig="1"/>
				<Exception eps=".07687068162049819" p1="70" p2="73" q="-.004799166666666667" sig=".3024601148086452"/>
				<Exception eps=".07687068162049819" p1="71" p2="73" q="-.004799166666666667" sig=".3024601148086452"/>
				<Exception eps="0" p1="72" p2="73" q="0" sig="1"/>
				<Exception eps=".08474536815661372" p1="69" p2="74" q="-.011252266666666667" sig=".2999655983978523"/>
				<Exception eps="0" p1="72" p2="74" q="0" sig="1"/>
				<Exception eps="0" p1="73" p2="74" q="0" sig="1"/>
				<Exception eps=".20291752979375635" p1="69" p2="75" q=".014760608333333333" sig=".3399669508423535"/>
				<Exception eps="0" p1="72" p2="75" q="0" sig="1"/>
				<Exception eps="0" p1="73" p2="75" q="0" sig="1"/>
				<Exception eps="0" p1="74" p2="75" q="0" sig="1"/>
				<Exception eps=".07513746442354838" p1="72" p2="76" q=".0067206" sig=".2999655983978523"/>
				<Exception eps="0" p1="73" p2="76" q="0" sig="1"/>
				<Exception eps=".03138" p1="74" p2="76" q=".017142400000000002" sig=".25996424595335105"/>
				<Exception eps="0" p1="75" p2="76" q="0" sig="1"/>
				<Exception eps=".179912" p1="72" p2="77" q="-.0043424" sig=".3399669508423535"/>
				<Exception eps="0" p1="73" p2="77" q="0" sig="1"/>
				<Exception eps=".07513746442354838" p1="74" p2="77" q="-.011076266666666668" sig=".2999655983978523"/>
				<Exception eps="0" p1="75" p2="77" q="0" sig="1"/>
				<Exception eps="0" p1="76" p2="77" q="0" sig="1"/>
				<Exception eps=".07513746442354838" p1="73" p2="78" q="-.013866666666666668" sig=".2999655983978523"/>
				<Exception eps="0" p1="75" p2="78" q="0" sig="1"/>
				<Exception eps=".03138" p1="76" p2="78" q=".015584000000000002" sig=".25996424595335105"/>
				<Exception eps="0" p1="77" p2="78" q="0" sig="1"/>
				<Exception eps=".20291752979375635" p1="69" p2="79" q=".014760608333333333" sig=".3399669508423535"/>
				<Exception eps="0" p1="72" p2="79" q="0" sig="1"/>
				<Exception eps=".179912" p1="73" p2="79" q=".020009166666666668" sig=".3399669508423535"/>
				<Exception eps="0" p1="75" p2="79" q="0" sig="1"/>
				<Exception eps=".07513746442354838" p1="76" p2="79" q="-.022487225000000003" sig=".2999655983978523"/>
				<Exception eps="0" p1="77" p2="79" q="0" sig="1"/>
				<Exception eps="0" p1="78" p2="79" q="0" sig="1"/>
				<Exception eps=".07513746442354838" p1="72" p2="80" q=".0067206" sig=".2999655983978523"/>
				<Exception eps=".07513746442354838" p1="75" p2="80" q="-.022487225000000003" sig=".2999655983978523"/>
				<Exception eps="0" p1="77" p2="80" q="0" sig="1"/>
				<Exception eps=".03138" p1="78" p2="80" q=".015584000000000002" sig=".25996424595335105"/>
				<Exception eps="0" p1="79" p2="80" q="0" sig="1"/>
				<Exception eps=".20291752979375635" p1="67" p2="81" q=".019770833333333335" sig=".3399669508423535"/>
				<Exception eps="0" p1="69" p2="81" q="0" sig="1"/>
				<Exception eps=".07687068162049819" p1="70" p2="81" q="-.004799166666666667" sig=".3024601148086452"/>
				<Exception eps=".07687068162049819" p1="71" p2="81" q="-.004799166666666667" sig=".3024601148086452"/>
				<Exception eps="0" p1="72" p2="81" q="0" sig="1"/>
				<Exception eps="0" p1="73" p2="81" q="0" sig="1"/>
				<Exception eps=".07513746442354838" p1="74" p2="81" q="-.015253333333333336" sig=".2999655983978523"/>
				<Exception eps=".179912" p1="75" p2="81" q=".020009166666666668" sig=".3399669508423535"/>
				<Exception eps="0" p1="77" p2="81" q="0" sig="1"/>
				<Exception eps=".07513746442354838" p1="78" p2="81" q="-.013866666666666668" sig=".2999655983978523"/>
				<Exception eps="0" p1="79" p2="81" q="0" sig="1"/>
				<Exception eps="0" p1="80" p2="81" q="0" sig="1"/>
				<Exception eps=".08474536815661372" p1="69" p2="82" q="-.011252266666666667" sig=".2999655983978523"/>
				<Exception eps="0" p1="72" p2="82" q="0" sig="1"/>
				<Exception eps=".07513746442354838" p1="73" p2="82" q="-.015253333333333334" sig=".2999655983978523"/>
				<Exception eps=".07513746442354838" p1="77" p2="82" q="-.011076266666666668" sig=".2999655983978523"/>
				<Exception eps="0" p1="79" p2="82" q="0" sig="1"/>
				<Exception eps=".03138" p1="80" p2="82" q=".017142400000000002" sig=".25996424595335105"/>
				<Exception eps="0" p1="81" p2="82" q="0" sig="1"/>
				<Exception eps=".179912" p1="63" p2="83" q=".3812765000000001" sig=".3399669508423535"/>
				<Exception eps="0" p1="65" p2="83" q="0" sig="1"/>
				<Exception eps=".07687068162049819" p1="66" p2="83" q=".17113716666666667" sig=".2234373985095971"/>
				<Exception eps="0" p1="67" p2="83" q="0" sig="1"/>
				<Exception eps="0" p1="68" p2="83" q="0" sig="1"/>
				<Exception eps="0" p1="69" p2="83" q="0" sig="1"/>
				<Exception eps=".07687068162049819" p1="70" p2="83" q=".028278166666666667" sig=".3024601148086452"/>
				<Exception eps=".07687068162049819" p1="71" p2="83" q=".028278166666666667" sig=".3024601148086452"/>
				<Exception eps=".179912" p1="72" p2="83" q=".035236" sig=".3399669508423535"/>
				<Exception eps=".3952717606912996" p1="65" p2="84" q=".25556121666666665" sig=".31049602124627107"/>
				<Exception eps="0" p1="67" p2="84" q="0" sig="1"/>
				<Exception eps=".12012161257658839" p1="68" p2="84" q="-.0734379" sig=".2715637472635382"/>
				<Exception eps=".3170881327580709" p1="69" p2="84" q=".06414111666666666" sig=".3179795704786499"/>
				<Exception eps="0" p1="83" p2="84" q="0" sig="1"/>
				<Exception eps=".3952717606912996" p1="65" p2="85" q=".25556121666666665" sig=".31049602124627107"/>
				<Exception eps="0" p1="67" p2="85" q="0" sig="1"/>
				<Exception eps=".12012161257658839" p1="68" p2="85" q="-.0734379" sig=".2715637472635382"/>
				<Exception eps=".3170881327580709" p1="69" p2="85" q=".06414111666666666" sig=".3179795704786499"/>
				<Exception eps="0" p1="83" p2="85" q="0" sig="1"/>
				<Exception eps="0" p1="84" p2="85" q="0" sig="1"/>
				<Exception eps="0" p1="86" p2="87" q="0" sig="1"/>
				<Exception eps="0" p1="86" p2="88" q="0" sig="1"/>
				<Exception eps="0" p1="87" p2="88" q="0" sig="1"/>
				<Exception eps="0" p1="86" p2="89" q="0" sig="1"/>
				<Exception eps="0" p1="87" p2="89" q="0" sig="1"/>
				<Exception eps="0" p1="88" p2="89" q="0" sig="1"/>
				<Exception eps="0" p1="90" p2="91" q="0" sig="1"/>
				<Exception eps="0" p1="90" p2="92" q="0" sig="1"/>
				<Exception eps="0" p1="91" p2="92" q="0" sig="1"/>
				<Exception eps="0" p1="90" p2="93" q="0" sig="1"/>
				<Exception eps="0" p1="91" p2="93" q="0" sig="1"/>
				<Exception eps="0" p1="92" p2="93" q="0" sig="1"/>
				<Exception eps="0" p1="94" p2="95" q="0" sig="1"/>
				<Exception eps="0" p1="94" p2="96" q="0" sig="1"/>
				<Exception eps="0" p1="95" p2="96" q="0" sig="1"/>
				<Exception eps="0" p1="94" p2="97" q="0" sig="1"/>
				<Exception eps="0" p1="95" p2="97" q="0" sig="1"/>
				<Exception eps="0" p1="96" p2="97" q="0" sig="1"/>
				<Exception eps="0" p1="98" p2="99" q="0" sig="1"/>
				<Exception eps="0" p1="98" p2="100" q="0" sig="1"/>
				<Exception eps="0" p1="99" p2="100" q="0" sig="1"/>
				<Exception eps="0" p1="98" p2="101" q="0" sig="1"/>
				<Exception eps="0" p1="99" p2="101" q="0" sig="1"/>
				<Exception eps="0" p1="100" p2="101" q="0" sig="1"/>
				<Exception eps="0" p1="102" p2="103" q="0" sig="1"/>
				<Exception eps="0" p1="102" p2="104" q="0" sig="1"/>
				<Exception eps="0" p1="103" p2="104" q="0" sig="1"/>
				<Exception eps="0" p1="102" p2="105" q="0" sig="1"/>
				<Exception eps="0" p1="103" p2="105" q="0" sig="1"/>
				<Exception eps="0" p1="104" p2="105" q="0" sig="1"/>
				<Exception eps="0" p1="106" p2="107" q="0" sig="1"/>
				<Exception eps="0" p1="106" p2="108" q="0" sig="1"/>
				<Exception eps="0" p1="107" p2="108" q="0" sig="1"/>
				<Exception eps="0" p1="106" p2="109" q="0" sig="1"/>
				<Exception eps="0" p1="107" p2="109" q="0" sig="1"/>
				<Exception eps="0" p1="108" p2="109" q="0" sig="1"/>
				<Exception eps="0" p1="110" p2="111" q="0" sig="1"/>
				<Exception eps="0" p1="110" p2="112" q="0" sig="1"/>
				<Exception eps="0" p1="111" p2="112" q="0" sig="1"/>
				<Exception eps="0" p1="110" p2="113" q="0" sig="1"/>
				<Exception eps="0" p1="111" p2="113" q="0" sig="1"/>
				<Exception eps="0" p1="112" p2="113" q="0" sig="1"/>
				<Exception eps="0" p1="114" p2="115" q="0" sig="1"/>
				<Exception eps="0" p1="114" p2="116" q="0" sig="1"/>
				<Exception eps="0" p1="115" p2="116" q="0" sig="1"/>
				<Exception eps="0" p1="114" p2="117" q="0" sig="1"/>
				<Exception eps="0" p1="115" p2="117" q="0" sig="1"/>
				<Exception eps="0" p1="116" p2="117" q="0" sig="1"/>
				<Exception eps="0" p1="118" p2="119" q="0" sig="1"/>
				<Exception eps="0" p1="118" p2="120" q="0" sig="1"/>
				<Exception eps="0" p1="119" p2="120" q="0" sig="1"/>
				<Exception eps="0" p1="118" p2="121" q="0" sig="1"/>
				<Exception eps="0" p1="119" p2="121" q="0" sig="1"/>
				<Exception eps="0" p1="120" p2="121" q="0" sig="1"/>
				<Exception eps="0" p1="122" p2="123" q="0" sig="1"/>
				<Exception eps="0" p1="122" p2="124" q="0" sig="1"/>
				<Exception eps="0" p1="123" p2="124" q="0" sig="1"/>
				<Exception eps="0" p1="122" p2="125" q="0" sig="1"/>
				<Exception eps="0" p1="123" p2="125" q="0" sig="1"/>
				<Exception eps="0" p1="124" p2="125" q="0" sig="1"/>
				<Exception eps="0" p1="126" p2="127" q="0" sig="1"/>
				<Exception eps="0" p1="126" p2="128" q="0" sig="1"/>
				<Exception eps="0" p1="127" p2="128" q="0" sig="1"/>
				<Exception eps="0" p1="126" p2="129" q="0" sig="1"/>
				<Exception eps="0" p1="127" p2="129" q="0" sig="1"/>
				<Exception eps="0" p1="128" p2="129" q="0" sig="1"/>
				<Exception eps="0" p1="130" p2="131" q="0" sig="1"/>
				<Exception eps="0" p1="130" p2="132" q="0" sig="1"/>
				<Exception eps="0" p1="131" p2="132" q="0" sig="1"/>
				<Exception eps="0" p1="130" p2="133" q="0" sig="1"/>
				<Exception eps="0" p1="131" p2="133" q="0" sig="1"/>
				<Exception eps="0" p1="132" p2="133" q="0" sig="1"/>
				<Exception eps="0" p1="134" p2="135" q="0" sig="1"/>
				<Exception eps="0" p1="134" p2="136" q="0" sig="1"/>
				<Exception eps="0" p1="135" p2="136" q="0" sig="1"/>
				<Exception eps="0" p1="134" p2="137" q="0" sig="1"/>
				<Exception eps="0" p1="135" p2="137" q="0" sig="1"/>
				<Exception eps="0" p1="136" p2="137" q="0" sig="1"/>
				<Exception eps="0" p1="138" p2="139" q="0" sig="1"/>
				<Exception eps="0" p1="138" p2="140" q="0" sig="1"/>
				<Exception eps="0" p1="139" p2="140" q="0" sig="1"/>
				<Exception eps="0" p1="138" p2="141" q="0" sig="1"/>
				<Exception eps="0" p1="139" p2="141" q="0" sig="1"/>
				<Exception eps="0" p1="140" p2="141" q="0" sig="1"/>
				<Exception eps="0" p1="142" p2="143" q="0" sig="1"/>
				<Exception eps="0" p1="142" p2="144" q="0" sig="1"/>
				<Exception eps="0" p1="143" p2="144" q="0" sig="1"/>
				<Exception eps="0" p1="142" p2="145" q="0" sig="1"/>
				<Exception eps="0" p1="143" p2="145" q="0" sig="1"/>
				<Exception eps="0" p1="144" p2="145" q="0" sig="1"/>
				<Exception eps="0" p1="146" p2="147" q="0" sig="1"/>
				<Exception eps="0" p1="146" p2="148" q="0" sig="1"/>
				<Exception eps="0" p1="147" p2="148" q="0" sig="1"/>
				<Exception eps="0" p1="146" p2="149" q="0" sig="1"/>
				<Exception eps="0" p1="147" p2="149" q="0" sig="1"/>
				<Exception eps="0" p1="148" p2="149" q="0" sig="1"/>
				<Exception eps="0" p1="150" p2="151" q="0" sig="1"/>
				<Exception eps="0" p1="150" p2="152" q="0" sig="1"/>
				<Exception eps="0" p1="151" p2="152" q="0" sig="1"/>
				<Exception eps="0" p1="150" p2="153" q="0" sig="1"/>
				<Exception eps="0" p1="151" p2="153" q="0" sig="1"/>
				<Exception eps="0" p1="152" p2="153" q="0" sig="1"/>
				<Exception eps="0" p1="154" p2="155" q="0" sig="1"/>
				<Exception eps="0" p1="154" p2="156" q="0" sig="1"/>
				<Exception eps="0" p1="155" p2="156" q="0" sig="1"/>
				<Exception eps="0" p1="154" p2="157" q="0" sig="1"/>
				<Exception eps="0" p1="155" p2="157" q="0" sig="1"/>
				<Exception eps="0" p1="156" p2="157" q="0" sig="1"/>
				<Exception eps="0" p1="158" p2="159" q="0" sig="1"/>
				<Exception eps="0" p1="158" p2="160" q="0" sig="1"/>
				<Exception eps="0" p1="159" p2="160" q="0" sig="1"/>
				<Exception eps="0" p1="158" p2="161" q="0" sig="1"/>
				<Exception eps="0" p1="159" p2="161" q="0" sig="1"/>
				<Exception eps="0" p1="160" p2="161" q="0" sig="1"/>
				<Exception eps="0" p1="162" p2="163" q="0" sig="1"/>
				<Exception eps="0" p1="162" p2="164" q="0" sig="1"/>
				<Exception eps="0" p1="163" p2="164" q="0" sig="1"/>
				<Exception eps="0" p1="162" p2="165" q="0" sig="1"/>
				<Exception eps="0" p1="163" p2="165" q="0" sig="1"/>
				<Exception eps="0" p1="164" p2="165" q="0" sig="1"/>
				<Exception eps="0" p1="166" p2="167" q="0" sig="1"/>
				<Exception eps="0" p1="166" p2="168" q="0" sig="1"/>
				<Exception eps="0" p1="167" p2="168" q="0" sig="1"/>
				<Exception eps="0" p1="166" p2="169" q="0" sig="1"/>
				<Exception eps="0" p1="167" p2="169" q="0" sig="1"/>
				<Exception eps="0" p1="168" p2="169" q="0" sig="1"/>
				<Exception eps="0" p1="170" p2="171" q="0" sig="1"/>
				<Exception eps="0" p1="170" p2="172" q="0" sig="1"/>
				<Exception eps="0" p1="171" p2="172" q="0" sig="1"/>
				<Exception eps="0" p1="170" p2="173" q="0" sig="1"/>
				<Exception eps="0" p1="171" p2="173" q="0" sig="1"/>
				<Exception eps="0" p1="172" p2="173" q="0" sig="1"/>
				<Exception eps="0" p1="174" p2="175" q="0" sig="1"/>
				<Exception eps="0" p1="174" p2="176" q="0" sig="1"/>
				<Exception eps="0" p1="175" p2="176" q="0" sig="1"/>
				<Exception eps="0" p1="174" p2="177" q="0" sig="1"/>
				<Exception eps="0" p1="175" p2="177" q="0" sig="1"/>
				<Exception eps="0" p1="176" p2="177" q="0" sig="1"/>
				<Exception eps="0" p1="178" p2="179" q="0" sig="1"/>
				<Exception eps="0" p1="178" p2="180" q="0" sig="1"/>
				<Exception eps="0" p1="179" p2="180" q="0" sig="1"/>
				<Exception eps="0" p1="178" p2="181" q="0" sig="1"/>
				<Exception eps="0" p1="179" p2="181" q="0" sig="1"/>
				<Exception eps="0" p1="180" p2="181" q="0" sig="1"/>
				<Exception eps="0" p1="182" p2="183" q="0" sig="1"/>
				<Exception eps="0" p1="182" p2="184" q="0" sig="1"/>
				<Exception eps="0" p1="183" p2="184" q="0" sig="1"/>
				<Exception eps="0" p1="182" p2="185" q="0" sig="1"/>
				<Exception eps="0" p1="183" p2="185" q="0" sig="1"/>
				<Exception eps="0" p1="184" p2="185" q="0" sig="1"/>
				<Exception eps="0" p1="186" p2="187" q="0" sig="1"/>
				<Exception eps="0" p1="186" p2="188" q="0" sig="1"/>
				<Exception eps="0" p1="187" p2="188" q="0" sig="1"/>
				<Exception eps="0" p1="186" p2="189" q="0" sig="1"/>
				<Exception eps="0" p1="187" p2="189" q="0" sig="1"/>
				<Exception eps="0" p1="188" p2="189" q="0" sig="1"/>
				<Exception eps="0" p1="190" p2="191" q="0" sig="1"/>
				<Exception eps="0" p1="190" p2="192" q="0" sig="1"/>
				<Exception eps="0" p1="191" p2="192" q="0" sig="1"/>
				<Exception eps="0" p1="190" p2="193" q="0" sig="1"/>
				<Exception eps="0" p1="191" p2="193" q="0" sig="1"/>
				<Exception eps="0" p1="192" p2="193" q="0" sig="1"/>
				<Exception eps="0" p1="194" p2="195" q="0" sig="1"/>
				<Exception eps="0" p1="194" p2="196" q="0" sig="1"/>
				<Exception eps="0" p1="195" p2="196" q="0" sig="1"/>
				<Exception eps="0" p1="194" p2="197" q="0" sig="1"/>
				<Exception eps="0" p1="195" p2="197" q="0" sig="1"/>
				<Exception eps="0" p1="196" p2="197" q="0" sig="1"/>
				<Exception eps="0" p1="198" p2="199" q="0" sig="1"/>
				<Exception eps="0" p1="198" p2="200" q="0" sig="1"/>
				<Exception eps="0" p1="199" p2="200" q="0" sig="1"/>
				<Exception eps="0" p1="198" p2="201" q="0" sig="1"/>
				<Exception eps="0" p1="199" p2="201" q="0" sig="1"/>
				<Exception eps="0" p1="200" p2="201" q="0" sig="1"/>
				<Exception eps="0" p1="202" p2="203" q="0" sig="1"/>
				<Exception eps="0" p1="202" p2="204" q="0" sig="1"/>
				<Exception eps="0" p1="203" p2="204" q="0" sig="1"/>
				<Exception eps="0" p1="202" p2="205" q="0" sig="1"/>
				<Exception eps="0" p1="203" p2="205" q="0" sig="1"/>
				<Exception eps="0" p1="204" p2="205" q="0" sig="1"/>
				<Exception eps="0" p1="206" p2="207" q="0" sig="1"/>
				<Exception eps="0" p1="206" p2="208" q="0" sig="1"/>
				<Exception eps="0" p1="207" p2="208" q="0" sig="1"/>
				<Exception eps="0" p1="206" p2="209" q="0" sig="1"/>
				<Exception eps="0" p1="207" p2="209" q="0" sig="1"/>
				<Exception eps="0" p1="208" p2="209" q="0" sig="1"/>
				<Exception eps="0" p1="210" p2="211" q="0" sig="1"/>
				<Exception eps="0" p1="210" p2="212" q="0" sig="1"/>
				<Exception eps="0" p1="211" p2="212" q="0" sig="1"/>
				<Exception eps="0" p1="210" p2="213" q="0" sig="1"/>
				<Exception eps="0" p1="211" p2="213" q="0" sig="1"/>
				<Exception eps="0" p1="212" p2="213" q="0" sig="1"/>
				<Exception eps="0" p1="214" p2="215" q="0" sig="1"/>
				<Exception eps="0" p1="214" p2="216" q="0" sig="1"/>
				<Exception eps="0" p1="215" p2="216" q="0" sig="1"/>
				<Exception eps="0" p1="214" p2="217" q="0" sig="1"/>
				<Exception eps="0" p1="215" p2="217" q="0" sig="1"/>
				<Exception eps="0" p1="216" p2="217" q="0" sig="1"/>
				<Exception eps="0" p1="218" p2="219" q="0" sig="1"/>
				<Exception eps="0" p1="218" p2="220" q="0" sig="1"/>
				<Exception eps="0" p1="219" p2="220" q="0" sig="1"/>
				<Exception eps="0" p1="218" p2="221" q="0" sig="1"/>
				<Exception eps="0" p1="219" p2="221" q="0" sig="1"/>
				<Exception eps="0" p1="220" p2="221" q="0" sig="1"/>
				<Exception eps="0" p1="222" p2="223" q="0" sig="1"/>
				<Exception eps="0" p1="222" p2="224" q="0" sig="1"/>
				<Exception eps="0" p1="223" p2="224" q="0" sig="1"/>
				<Exception eps="0" p1="222" p2="225" q="0" sig="1"/>
				<Exception eps="0" p1="223" p2="225" q="0" sig="1"/>
				<Exception eps="0" p1="224" p2="225" q="0" sig="1"/>
				<Exception eps="0" p1="226" p2="227" q="0" sig="1"/>
				<Exception eps="0" p1="226" p2="228" q="0" sig="1"/>
				<Exception eps="0" p1="227" p2="228" q="0" sig="1"/>
				<Exception eps="0" p1="226" p2="229" q="0" sig="1"/>
				<Exception eps="0" p1="227" p2="229" q="0" sig="1"/>
				<Exception eps="0" p1="228" p2="229" q="0" sig="1"/>
				<Exception eps="0" p1="230" p2="231" q="0" sig="1"/>
				<Exception eps="0" p1="230" p2="232" q="0" sig="1"/>
				<Exception eps="0" p1="231" p2="232" q="0" sig="1"/>
				<Exception eps="0" p1="230" p2="233" q="0" sig="1"/>
				<Exception eps="0" p1="231" p2="233" q="0" sig="1"/>
				<Exception eps="0" p1="232" p2="233" q="0" sig="1"/>
				<Exception eps="0" p1="234" p2="235" q="0" sig="1"/>
				<Exception eps="0" p1="234" p2="236" q="0" sig="1"/>
				<Exception eps="0" p1="235" p2="236" q="0" sig="1"/>
				<Exception eps="0" p1="234" p2="237" q="0" sig="1"/>
				<Exception eps="0" p1="235" p2="237" q="0" sig="1"/>
				<Exception eps="0" p1="236" p2="237" q="0" sig="1"/>
				<Exception eps="0" p1="238" p2="239" q="0" sig="1"/>
				<Exception eps="0" p1="238" p2="240" q="0" sig="1"/>
				<Exception eps="0" p1="239" p2="240" q="0" sig="1"/>
				<Exception eps="0" p1="238" p2="241" q="0" sig="1"/>
				<Exception eps="0" p1="239" p2="241" q="0" sig="1"/>
				<Exception eps="0" p1="240" p2="241" q="0" sig="1"/>
				<Exception eps="0" p1="242" p2="243" q="0" sig="1"/>
				<Exception eps="0" p1="242" p2="244" q="0" sig="1"/>
				<Exception eps="0" p1="243" p2="244" q="0" sig="1"/>
				<Exception eps="0" p1="242" p2="245" q="0" sig="1"/>
				<Exception eps="0" p1="243" p2="245" q="0" sig="1"/>
				<Exception eps="0" p1="244" p2="245" q="0" sig="1"/>
				<Exception eps="0" p1="246" p2="247" q="0" sig="1"/>
				<Exception eps="0" p1="246" p2="248" q="0" sig="1"/>
				<Exception eps="0" p1="247" p2="248" q="0" sig="1"/>
				<Exception eps="0" p1="246" p2="249" q="0" sig="1"/>
				<Exception eps="0" p1="247" p2="249" q="0" sig="1"/>
				<Exception eps="0" p1="248" p2="249" q="0" sig="1"/>
				<Exception eps="0" p1="250" p2="251" q="0" sig="1"/>
				<Exception eps="0" p1="250" p2="252" q="0" sig="1"/>
				<Exception eps="0" p1="251" p2="252" q="0" sig="1"/>
				<Exception eps="0" p1="250" p2="253" q="0" sig="1"/>
				<Exception eps="0" p1="251" p2="253" q="0" sig="1"/>
				<Exception eps="0" p1="252" p2="253" q="0" sig="1"/>
				<Exception eps="0" p1="254" p2="255" q="0" sig="1"/>
				<Exception eps="0" p1="254" p2="256" q="0" sig="1"/>
				<Exception eps="0" p1="255" p2="256" q="0" sig="1"/>
				<Exception eps="0" p1="254" p2="257" q="0" sig="1"/>
				<Exception eps="0" p1="255" p2="257" q="0" sig="1"/>
				<Exception eps="0" p1="256" p2="257" q="0" sig="1"/>
				<Exception eps="0" p1="258" p2="259" q="0" sig="1"/>
				<Exception eps="0" p1="258" p2="260" q="0" sig="1"/>
				<Exception eps="0" p1="259" p2="260" q="0" sig="1"/>
				<Exception eps="0" p1="258" p2="261" q="0" sig="1"/>
				<Exception eps="0" p1="259" p2="261" q="0" sig="1"/>
				<Exception eps="0" p1="260" p2="261" q="0" sig="1"/>
				<Exception eps="0" p1="262" p2="263" q="0" sig="1"/>
				<Exception eps="0" p1="262" p2="264" q="0" sig="1"/>
				<Exception eps="0" p1="263" p2="264" q="0" sig="1"/>
				<Exception eps="0" p1="262" p2="265" q="0" sig="1"/>
				<Exception eps="0" p1="263" p2="265" q="0" sig="1"/>
				<Exception eps="0" p1="264" p2="265" q="0" sig="1"/>
				<Exception eps="0" p1="266" p2="267" q="0" sig="1"/>
				<Exception eps="0" p1="266" p2="268" q="0" sig="1"/>
				<Exception eps="0" p1="267" p2="268" q="0" sig="1"/>
				<Exception eps="0" p1="266" p2="269" q="0" sig="1"/>
				<Exception eps="0" p1="267" p2="269" q="0" sig="1"/>
				<Exception eps="0" p1="268" p2="269" q="0" sig="1"/>
				<Exception eps="0" p1="270" p2="271" q="0" sig="1"/>
				<Exception eps="0" p1="270" p2="272" q="0" sig="1"/>
				<Exception eps="0" p1="271" p2="272" q="0" sig="1"/>
				<Exception eps="0" p1="270" p2="273" q="0" sig="1"/>
				<Exception eps="0" p1="271" p2="273" q="0" sig="1"/>
				<Exception eps="0" p1="272" p2="273" q="0" sig="1"/>
				<Exception eps="0" p1="274" p2="275" q="0" sig="1"/>
				<Exception eps="0" p1="274" p2="276" q="0" sig="1"/>
				<Exception eps="0" p1="275" p2="276" q="0" sig="1"/>
				<Exception eps="0" p1="274" p2="277" q="0" sig="1"/>
				<Exception eps="0" p1="275" p2="277" q="0" sig="1"/>
				<Exception eps="0" p1="276" p2="277" q="0" sig="1"/>
				<Exception eps="0" p1="278" p2="279" q="0" sig="1"/>
				<Exception eps="0" p1="278" p2="280" q="0" sig="1"/>
				<Exception eps="0" p1="279" p2="280" q="0" sig="1"/>
				<Exception eps="0" p1="278" p2="281" q="0" sig="1"/>
				<Exception eps="0" p1="279" p2="281" q="0" sig="1"/>
				<Exception eps="0" p1="280" p2="281" q="0" sig="1"/>
				<Exception eps="0" p1="282" p2="283" q="0" sig="1"/>
				<Exception eps="0" p1="282" p2="284" q="0" sig="1"/>
				<Exception eps="0" p1="283" p2="284" q="0" sig="1"/>
				<Exception eps="0" p1="282" p2="285" q="0" sig="1"/>
				<Exception eps="0" p1="283" p2="285" q="0" sig="1"/>
				<Exception eps="0" p1="284" p2="285" q="0" sig="1"/>
				<Exception eps="0" p1="286" p2="287" q="0" sig="1"/>
				<Exception eps="0" p1="286" p2="288" q="0" sig="1"/>
				<Exception eps="0" p1="287" p2="288" q="0" sig="1"/>
				<Exception eps="0" p1="286" p2="289" q="0" sig="1"/>
				<Exception eps="0" p1="287" p2="289" q="0" sig="1"/>
				<Exception eps="0" p1="288" p2="289" q="0" sig="1"/>
				<Exception eps="0" p1="290" p2="291" q="0" sig="1"/>
				<Exception eps="0" p1="290" p2="292" q="0" sig="1"/>
				<Exception eps="0" p1="291" p2="292" q="0" sig="1"/>
				<Exception eps="0" p1="290" p2="293" q="0" sig="1"/>
				<Exception eps="0" p1="291" p2="293" q="0" sig="1"/>
				<Exception eps="0" p1="292" p2="293" q="0" sig="1"/>
				<Exception eps="0" p1="294" p2="295" q="0" sig="1"/>
				<Exception eps="0" p1="294" p2="296" q="0" sig="1"/>
				<Exception eps="0" p1="295" p2="296" q="0" sig="1"/>
				<Exception eps="0" p1="294" p2="297" q="0" sig="1"/>
				<Exception eps="0" p1="295" p2="297" q="0" sig="1"/>
				<Exception eps="0" p1="296" p2="297" q="0" sig="1"/>
				<Exception eps="0" p1="298" p2="299" q="0" sig="1"/>
				<Exception eps="0" p1="298" p2="300" q="0" sig="1"/>
				<Exception eps="0" p1="299" p2="300" q="0" sig="1"/>
				<Exception eps="0" p1="298" p2="301" q="0" sig="1"/>
				<Exception eps="0" p1="299" p2="301" q="0" sig="1"/>
				<Exception eps="0" p1="300" p2="301" q="0" sig="1"/>
				<Exception eps="0" p1="302" p2="303" q="0" sig="1"/>
				<Exception eps="0" p1="302" p2="304" q="0" sig="1"/>
				<Exception eps="0" p1="303" p2="304" q="0" sig="1"/>
				<Exception eps="0" p1="302" p2="305" q="0" sig="1"/>
				<Exception eps="0" p1="303" p2="305" q="0" sig="1"/>
				<Exception eps="0" p1="304" p2="305" q="0" sig="1"/>
				<Exception eps="0" p1="306" p2="307" q="0" sig="1"/>
				<Exception eps="0" p1="306" p2="308" q="0" sig="1"/>
				<Exception eps="0" p1="307" p2="308" q="0" sig="1"/>
				<Exception eps="0" p1="306" p2="309" q="0" sig="1"/>
				<Exception eps="0" p1="307" p2="309" q="0" sig="1"/>
				<Exception eps="0" p1="308" p2="309" q="0" sig="1"/>
				<Exception eps="0" p1="310" p2="311" q="0" sig="1"/>
				<Exception eps="0" p1="310" p2="312" q="0" sig="1"/>
				<Exception eps="0" p1="311" p2="312" q="0" sig="1"/>
				<Exception eps="0" p1="310" p2="313" q="0" sig="1"/>
				<Exception eps="0" p1="311" p2="313" q="0" sig="1"/>
				<Exception eps="0" p1="312" p2="313" q="0" sig="1"/>
				<Exception eps="0" p1="314" p2="315" q="0" sig="1"/>
				<Exception eps="0" p1="314" p2="316" q="0" sig="1"/>
				<Exception eps="0" p1="315" p2="316" q="0" sig="1"/>
				<Exception eps="0" p1="314" p2="317" q="0" sig="1"/>
				<Exception eps="0" p1="315" p2="317" q="0" sig="1"/>
				<Exception eps="0" p1="316" p2="317" q="0" sig="1"/>
				<Exception eps="0" p1="318" p2="319" q="0" sig="1"/>
				<Exception eps="0" p1="318" p2="320" q="0" sig="1"/>
				<Exception eps="0" p1="319" p2="320" q="0" sig="1"/>
				<Exception eps="0" p1="318" p2="321" q="0" sig="1"/>
				<Exception eps="0" p1="319" p2="321" q="0" sig="1"/>
				<Exception eps="0" p1="320" p2="321" q="0" sig="1"/>
				<Exception eps="0" p1="322" p2="323" q="0" sig="1"/>
				<Exception eps="0" p1="322" p2="324" q="0" sig="1"/>
				<Exception eps="0" p1="323" p2="324" q="0" sig="1"/>
				<Exception eps="0" p1="322" p2="325" q="0" sig="1"/>
				<Exception eps="0" p1="323" p2="325" q="0" sig="1"/>
				<Exception eps="0" p1="324" p2="325" q="0" sig="1"/>
				<Exception eps="0" p1="326" p2="327" q="0" sig="1"/>
				<Exception eps="0" p1="326" p2="328" q="0" sig="1"/>
				<Exception eps="0" p1="327" p2="328" q="0" sig="1"/>
				<Exception eps="0" p1="326" p2="329" q="0" sig="1"/>
				<Exception eps="0" p1="327" p2="329" q="0" sig="1"/>
				<Exception eps="0" p1="328" p2="329" q="0" sig="1"/>
				<Exception eps="0" p1="330" p2="331" q="0" sig="1"/>
				<Exception eps="0" p1="330" p2="332" q="0" sig="1"/>
				<Exception eps="0" p1="331" p2="332" q="0" sig="1"/>
				<Exception eps="0" p1="330" p2="333" q="0" sig="1"/>
				<Exception eps="0" p1="331" p2="333" q="0" sig="1"/>
				<Exception eps="0" p1="332" p2="333" q="0" sig="1"/>
				<Exception eps="0" p1="334" p2="335" q="0" sig="1"/>
				<Exception eps="0" p1="334" p2="336" q="0" sig="1"/>
				<Exception eps="0" p1="335" p2="336" q="0" sig="1"/>
				<Exception eps="0" p1="334" p2="337" q="0" sig="1"/>
				<Exception eps="0" p1="335" p2="337" q="0" sig="1"/>
				<Exception eps="0" p1="336" p2="337" q="0" sig="1"/>
				<Exception eps="0" p1="338" p2="339" q="0" sig="1"/>
				<Exception eps="0" p1="338" p2="340" q="0" sig="1"/>
				<Exception eps="0" p1="339" p2="340" q="0" sig="1"/>
				<Exception eps="0" p1="338" p2="341" q="0" sig="1"/>
				<Exception eps="0" p1="339" p2="341" q="0" sig="1"/>
				<Exception eps="0" p1="340" p2="341" q="0" sig="1"/>
				<Exception eps="0" p1="342" p2="343" q="0" sig="1"/>
				<Exception eps="0" p1="342" p2="344" q="0" sig="1"/>
				<Exception eps="0" p1="343" p2="344" q="0" sig="1"/>
				<Exception eps="0" p1="342" p2="345" q="0" sig="1"/>
				<Exception eps="0" p1="343" p2="345" q="0" sig="1"/>
				<Exception eps="0" p1="344" p2="345" q="0" sig="1"/>
				<Exception eps="0" p1="346" p2="347" q="0" sig="1"/>
				<Exception eps="0" p1="346" p2="348" q="0" sig="1"/>
				<Exception eps="0" p1="347" p2="348" q="0" sig="1"/>
				<Exception eps="0" p1="346" p2="349" q="0" sig="1"/>
				<Exception eps="0" p1="347" p2="349" q="0" sig="1"/>
				<Exception eps="0" p1="348" p2="349" q="0" sig="1"/>
				<Exception eps="0" p1="350" p2="351" q="0" sig="1"/>
				<Exception eps="0" p1="350" p2="352" q="0" sig="1"/>
				<Exception eps="0" p1="351" p2="352" q="0" sig="1"/>
				<Exception eps="0" p1="350" p2="353" q="0" sig="1"/>
				<Exception eps="0" p1="351" p2="353" q="0" sig="1"/>
				<Exception eps="0" p1="352" p2="353" q="0" sig="1"/>
				<Exception eps="0" p1="354" p2="355" q="0" sig="1"/>
				<Exception eps="0" p1="354" p2="356" q="0" sig="1"/>
				<Exception eps="0" p1="355" p2="356" q="0" sig="1"/>
				<Exception eps="0" p1="354" p2="357" q="0" sig="1"/>
				<Exception eps="0" p1="355" p2="357" q="0" sig="1"/>
				<Exception eps="0" p1="356" p2="357" q="0" sig="1"/>
				<Exception eps="0" p1="358" p2="359" q="0" sig="1"/>
				<Exception eps="0" p1="358" p2="360" q="0" sig="1"/>
				<Exception eps="0" p1="359" p2="360" q="0" sig="1"/>
				<Exception eps="0" p1="358" p2="361" q="0" sig="1"/>
				<Exception eps="0" p1="359" p2="361" q="0" sig="1"/>
				<Exception eps="0" p1="360" p2="361" q="0" sig="1"/>
				<Exception eps="0" p1="362" p2="363" q="0" sig="1"/>
				<Exception eps="0" p1="362" p2="364" q="0" sig="1"/>
				<Exception eps="0" p1="363" p2="364" q="0" sig="1"/>
				<Exception eps="0" p1="362" p2="365" q="0" sig="1"/>
				<Exception eps="0" p1="363" p2="365" q="0" sig="1"/>
				<Exception eps="0" p1="364" p2="365" q="0" sig="1"/>
				<Exception eps="0" p1="366" p2="367" q="0" sig="1"/>
				<Exception eps="0" p1="366" p2="368" q="0" sig="1"/>
				<Exception eps="0" p1="367" p2="368" q="0" sig="1"/>
				<Exception eps="0" p1="366" p2="369" q="0" sig="1"/>
				<Exception eps="0" p1="367" p2="369" q="0" sig="1"/>
				<Exception eps="0" p1="368" p2="369" q="0" sig="1"/>
				<Exception eps="0" p1="370" p2="371" q="0" sig="1"/>
				<Exception eps="0" p1="370" p2="372" q="0" sig="1"/>
				<Exception eps="0" p1="371" p2="372" q="0" sig="1"/>
				<Exception eps="0" p1="370" p2="373" q="0" sig="1"/>
				<Exception eps="0" p1="371" p2="373" q="0" sig="1"/>
				<Exception eps="0" p1="372" p2="373" q="0" sig="1"/>
				<Exception eps="0" p1="374" p2="375" q="0" sig="1"/>
				<Exception eps="0" p1="374" p2="376" q="0" sig="1"/>
				<Exception eps="0" p1="375" p2="376" q="0" sig="1"/>
				<Exception eps="0" p1="374" p2="377" q="0" sig="1"/>
				<Exception eps="0" p1="375" p2="377" q="0" sig="1"/>
				<Exception eps="0" p1="376" p2="377" q="0" sig="1"/>
				<Exception eps="0" p1="378" p2="379" q="0" sig="1"/>
				<Exception eps="0" p1="378" p2="380" q="0" sig="1"/>
				<Exception eps="0" p1="379" p2="380" q="0" sig="1"/>
				<Exception eps="0" p1="378" p2="381" q="0" sig="1"/>
				<Exception eps="0" p1="379" p2="381" q="0" sig="1"/>
				<Exception eps="0" p1="380" p2="381" q="0" sig="1"/>
				<Exception eps="0" p1="382" p2="383" q="0" sig="1"/>
				<Exception eps="0" p1="382" p2="384" q="0" sig="1"/>
				<Exception eps="0" p1="383" p2="384" q="0" sig="1"/>
				<Exception eps="0" p1="382" p2="385" q="0" sig="1"/>
				<Exception eps="0" p1="383" p2="385" q="0" sig="1"/>
				<Exception eps="0" p1="384" p2="385" q="0" sig="1"/>
				<Exception eps="0" p1="386" p2="387" q="0" sig="1"/>
				<Exception eps="0" p1="386" p2="388" q="0" sig="1"/>
				<Exception eps="0" p1="387" p2="388" q="0" sig="1"/>
				<Exception eps="0" p1="386" p2="389" q="0" sig="1"/>
				<Exception eps="0" p1="387" p2="389" q="0" sig="1"/>
				<Exception eps="0" p1="388" p2="389" q="0" sig="1"/>
				<Exception eps="0" p1="390" p2="391" q="0" sig="1"/>
				<Exception eps="0" p1="390" p2="392" q="0" sig="1"/>
				<Exception eps="0" p1="391" p2="392" q="0" sig="1"/>
				<Exception eps="0" p1="390" p2="393" q="0" sig="1"/>
				<Exception eps="0" p1="391" p2="393" q="0" sig="1"/>
				<Exception eps="0" p1="392" p2="393" q="0" sig="1"/>
				<Exception eps="0" p1="394" p2="395" q="0" sig="1"/>
				<Exception eps="0" p1="394" p2="396" q="0" sig="1"/>
				<Exception eps="0" p1="395" p2="396" q="0" sig="1"/>
				<Exception eps="0" p1="394" p2="397" q="0" sig="1"/>
				<Exception eps="0" p1="395" p2="397" q="0" sig="1"/>
				<Exception eps="0" p1="396" p2="397" q="0" sig="1"/>
				<Exception eps="0" p1="398" p2="399" q="0" sig="1"/>
				<Exception eps="0" p1="398" p2="400" q="0" sig="1"/>
				<Exception eps="0" p1="399" p2="400" q="0" sig="1"/>
				<Exception eps="0" p1="398" p2="401" q="0" sig="1"/>
				<Exception eps="0" p1="399" p2="401" q="0" sig="1"/>
				<Exception eps="0" p1="400" p2="401" q="0" sig="1"/>
				<Exception eps="0" p1="402" p2="403" q="0" sig="1"/>
				<Exception eps="0" p1="402" p2="404" q="0" sig="1"/>
				<Exception eps="0" p1="403" p2="404" q="0" sig="1"/>
				<Exception eps="0" p1="402" p2="405" q="0" sig="1"/>
				<Exception eps="0" p1="403" p2="405" q="0" sig="1"/>
				<Exception eps="0" p1="404" p2="405" q="0" sig="1"/>
				<Exception eps="0" p1="406" p2="407" q="0" sig="1"/>
				<Exception eps="0" p1="406" p2="408" q="0" sig="1"/>
				<Exception eps="0" p1="407" p2="408" q="0" sig="1"/>
				<Exception eps="0" p1="406" p2="409" q="0" sig="1"/>
				<Exception eps="0" p1="407" p2="409" q="0" sig="1"/>
				<Exception eps="0" p1="408" p2="409" q="0" sig="1"/>
				<Exception eps="0" p1="410" p2="411" q="0" sig="1"/>
				<Exception eps="0" p1="410" p2="412" q="0" sig="1"/>
				<Exception eps="0" p1="411" p2="412" q="0" sig="1"/>
				<Exception eps="0" p1="410" p2="413" q="0" sig="1"/>
				<Exception eps="0" p1="411" p2="413" q="0" sig="1"/>
				<Exception eps="0" p1="412" p2="413" q="0" sig="1"/>
				<Exception eps="0" p1="414" p2="415" q="0" sig="1"/>
				<Exception eps="0" p1="414" p2="416" q="0" sig="1"/>
				<Exception eps="0" p1="415" p2="416" q="0" sig="1"/>
				<Exception eps="0" p1="414" p2="417" q="0" sig="1"/>
				<Exception eps="0" p1="415" p2="417" q="0" sig="1"/>
				<Exception eps="0" p1="416" p2="417" q="0" sig="1"/>
				<Exception eps="0" p1="418" p2="419" q="0" sig="1"/>
				<Exception eps="0" p1="418" p2="420" q="0" sig="1"/>
				<Exception eps="0" p1="419" p2="420" q="0" sig="1"/>
				<Exception eps="0" p1="418" p2="421" q="0" sig="1"/>
				<Exception eps="0" p1="419" p2="421" q="0" sig="1"/>
				<Exception eps="0" p1="420" p2="421" q="0" sig="1"/>
				<Exception eps="0" p1="422" p2="423" q="0" sig="1"/>
				<Exception eps="0" p1="422" p2="424" q="0" sig="1"/>
				<Exception eps="0" p1="423" p2="424" q="0" sig="1"/>
				<Exception eps="0" p1="422" p2="425" q="0" sig="1"/>
				<Exception eps="0" p1="423" p2="425" q="0" sig="1"/>
				<Exception eps="0" p1="424" p2="425" q="0" sig="1"/>
				<Exception eps="0" p1="426" p2="427" q="0" sig="1"/>
				<Exception eps="0" p1="426" p2="428" q="0" sig="1"/>
				<Exception eps="0" p1="427" p2="428" q="0" sig="1"/>
				<Exception eps="0" p1="426" p2="429" q="0" sig="1"/>
				<Exception eps="0" p1="427" p2="429" q="0" sig="1"/>
				<Exception eps="0" p1="428" p2="429" q="0" sig="1"/>
				<Exception eps="0" p1="430" p2="431" q="0" sig="1"/>
				<Exception eps="0" p1="430" p2="432" q="0" sig="1"/>
				<Exception eps="0" p1="431" p2="432" q="0" sig="1"/>
				<Exception eps="0" p1="430" p2="433" q="0" sig="1"/>
				<Exception eps="0" p1="431" p2="433" q="0" sig="1"/>
				<Exception eps="0" p1="432" p2="433" q="0" sig="1"/>
				<Exception eps="0" p1="434" p2="435" q="0" sig="1"/>
				<Exception eps="0" p1="434" p2="436" q="0" sig="1"/>
				<Exception eps="0" p1="435" p2="436" q="0" sig="1"/>
				<Exception eps="0" p1="434" p2="437" q="0" sig="1"/>
				<Exception eps="0" p1="435" p2="437" q="0" sig="1"/>
				<Exception eps="0" p1="436" p2="437" q="0" sig="1"/>
				<Exception eps="0" p1="438" p2="439" q="0" sig="1"/>
				<Exception eps="0" p1="438" p2="440" q="0" sig="1"/>
				<Exception eps="0" p1="439" p2="440" q="0" sig="1"/>
				<Exception eps="0" p1="438" p2="441" q="0" sig="1"/>
				<Exception eps="0" p1="439" p2="441" q="0" sig="1"/>
				<Exception eps="0" p1="440" p2="441" q="0" sig="1"/>
				<Exception eps="0" p1="442" p2="443" q="0" sig="1"/>
				<Exception eps="0" p1="442" p2="444" q="0" sig="1"/>
				<Exception eps="0" p1="443" p2="444" q="0" sig="1"/>
				<Exception eps="0" p1="442" p2="445" q="0" sig="1"/>
				<Exception eps="0" p1="443" p2="445" q="0" sig="1"/>
				<Exception eps="0" p1="444" p2="445" q="0" sig="1"/>
				<Exception eps="0" p1="446" p2="447" q="0" sig="1"/>
				<Exception eps="0" p1="446" p2="448" q="0" sig="1"/>
				<Exception eps="0" p1="447" p2="448" q="0" sig="1"/>
				<Exception eps="0" p1="446" p2="449" q="0" sig="1"/>
				<Exception eps="0" p1="447" p2="449" q="0" sig="1"/>
				<Exception eps="0" p1="448" p2="449" q="0" sig="1"/>
				<Exception eps="0" p1="450" p2="451" q="0" sig="1"/>
				<Exception eps="0" p1="450" p2="452" q="0" sig="1"/>
				<Exception eps="0" p1="451" p2="452" q="0" sig="1"/>
				<Exception eps="0" p1="450" p2="453" q="0" sig="1"/>
				<Exception eps="0" p1="451" p2="453" q="0" sig="1"/>
				<Exception eps="0" p1="452" p2="453" q="0" sig="1"/>
				<Exception eps="0" p1="454" p2="455" q="0" sig="1"/>
				<Exception eps="0" p1="454" p2="456" q="0" sig="1"/>
				<Exception eps="0" p1="455" p2="456" q="0" sig="1"/>
				<Exception eps="0" p1="454" p2="457" q="0" sig="1"/>
				<Exception eps="0" p1="455" p2="457" q="0" sig="1"/>
				<Exception eps="0" p1="456" p2="457" q="0" sig="1"/>
				<Exception eps="0" p1="458" p2="459" q="0" sig="1"/>
				<Exception eps="0" p1="458" p2="460" q="0" sig="1"/>
				<Exception eps="0" p1="459" p2="460" q="0" sig="1"/>
				<Exception eps="0" p1="458" p2="461" q="0" sig="1"/>
				<Exception eps="0" p1="459" p2="461" q="0" sig="1"/>
				<Exception eps="0" p1="460" p2="461" q="0" sig="1"/>
				<Exception eps="0" p1="462" p2="463" q="0" sig="1"/>
				<Exception eps="0" p1="462" p2="464" q="0" sig="1"/>
				<Exception eps="0" p1="463" p2="464" q="0" sig="1"/>
				<Exception eps="0" p1="462" p2="465" q="0" sig="1"/>
				<Exception eps="0" p1="463" p2="465" q="0" sig="1"/>
				<Exception eps="0" p1="464" p2="465" q="0" sig="1"/>
				<Exception eps="0" p1="466" p2="467" q="0" sig="1"/>
				<Exception eps="0" p1="466" p2="468" q="0" sig="1"/>
				<Exception eps="0" p1="467" p2="468" q="0" sig="1"/>
				<Exception eps="0" p1="466" p2="469" q="0" sig="1"/>
				<Exception eps="0" p1="467" p2="469" q="0" sig="1"/>
				<Exception eps="0" p1="468" p2="469" q="0" sig="1"/>
				<Exception eps="0" p1="470" p2="471" q="0" sig="1"/>
				<Exception eps="0" p1="470" p2="472" q="0" sig="1"/>
				<Exception eps="0" p1="471" p2="472" q="0" sig="1"/>
				<Exception eps="0" p1="470" p2="473" q="0" sig="1"/>
				<Exception eps="0" p1="471" p2="473" q="0" sig="1"/>
				<Exception eps="0" p1="472" p2="473" q="0" sig="1"/>
				<Exception eps="0" p1="474" p2="475" q="0" sig="1"/>
				<Exception eps="0" p1="474" p2="476" q="0" sig="1"/>
				<Exception eps="0" p1="475" p2="476" q="0" sig="1"/>
				<Exception eps="0" p1="474" p2="477" q="0" sig="1"/>
				<Exception eps="0" p1="475" p2="477" q="0" sig="1"/>
				<Exception eps="0" p1="476" p2="477" q="0" sig="1"/>
				<Exception eps="0" p1="478" p2="479" q="0" sig="1"/>
				<Exception eps="0" p1="478" p2="480" q="0" sig="1"/>
				<Exception eps="0" p1="479" p2="480" q="0" sig="1"/>
				<Exception eps="0" p1="478" p2="481" q="0" sig="1"/>
				<Exception eps="0" p1="479" p2="481" q="0" sig="1"/>
				<Exception eps="0" p1="480" p2="481" q="0" sig="1"/>
				<Exception eps="0" p1="482" p2="483" q="0" sig="1"/>
				<Exception eps="0" p1="482" p2="484" q="0" sig="1"/>
				<Exception eps="0" p1="483" p2="484" q="0" sig="1"/>
				<Exception eps="0" p1="482" p2="485" q="0" sig="1"/>
				<Exception eps="0" p1="483" p2="485" q="0" sig="1"/>
				<Exception eps="0" p1="484" p2="485" q="0" sig="1"/>
				<Exception eps="0" p1="486" p2="487" q="0" sig="1"/>
				<Exception eps="0" p1="486" p2="488" q="0" sig="1"/>
				<Exception eps="0" p1="487" p2="488" q="0" sig="1"/>
				<Exception eps="0" p1="486" p2="489" q="0" sig="1"/>
				<Exception eps="0" p1="487" p2="489" q="0" sig="1"/>
				<Exception eps="0" p1="488" p2="489" q="0" sig="1"/>
				<Exception eps="0" p1="490" p2="491" q="0" sig="1"/>
				<Exception eps="0" p1="490" p2="492" q="0" sig="1"/>
				<Exception eps="0" p1="491" p2="492" q="0" sig="1"/>
				<Exception eps="0" p1="490" p2="493" q="0" sig="1"/>
				<Exception eps="0" p1="491" p2="493" q="0" sig="1"/>
				<Exception eps="0" p1="492" p2="493" q="0" sig="1"/>
				<Exception eps="0" p1="494" p2="495" q="0" sig="1"/>
				<Exception eps="0" p1="494" p2="496" q="0" sig="1"/>
				<Exception eps="0" p1="495" p2="496" q="0" sig="1"/>
				<Exception eps="0" p1="494" p2="497" q="0" sig="1"/>
				<Exception eps="0" p1="495" p2="497" q="0" sig="1"/>
				<Exception eps="0" p1="496" p2="497" q="0" sig="1"/>
				<Exception eps="0" p1="498" p2="499" q="0" sig="1"/>
				<Exception eps="0" p1="498" p2="500" q="0" sig="1"/>
				<Exception eps="0" p1="499" p2="500" q="0" sig="1"/>
				<Exception eps="0" p1="498" p2="501" q="0" sig="1"/>
				<Exception eps="0" p1="499" p2="501" q="0" sig="1"/>
				<Exception eps="0" p1="500" p2="501" q="0" sig="1"/>
				<Exception eps="0" p1="502" p2="503" q="0" sig="1"/>
				<Exception eps="0" p1="502" p2="504" q="0" sig="1"/>
				<Exception eps="0" p1="503" p2="504" q="0" sig="1"/>
				<Exception eps="0" p1="502" p2="505" q="0" sig="1"/>
				<Exception eps="0" p1="503" p2="505" q="0" sig="1"/>
				<Exception eps="0" p1="504" p2="505" q="0" sig="1"/>
				<Exception eps="0" p1="506" p2="507" q="0" sig="1"/>
				<Exception eps="0" p1="506" p2="508" q="0" sig="1"/>
				<Exception eps="0" p1="507" p2="508" q="0" sig="1"/>
				<Exception eps="0" p1="506" p2="509" q="0" sig="1"/>
				<Exception eps="0" p1="507" p2="509" q="0" sig="1"/>
				<Exception eps="0" p1="508" p2="509" q="0" sig="1"/>
				<Exception eps="0" p1="510" p2="511" q="0" sig="1"/>
				<Exception eps="0" p1="510" p2="512" q="0" sig="1"/>
				<Exception eps="0" p1="511" p2="512" q="0" sig="1"/>
				<Exception eps="0" p1="510" p2="513" q="0" sig="1"/>
				<Exception eps="0" p1="511" p2="513" q="0" sig="1"/>
				<Exception eps="0" p1="512" p2="513" q="0" sig="1"/>
				<Exception eps="0" p1="514" p2="515" q="0" sig="1"/>
				<Exception eps="0" p1="514" p2="516" q="0" sig="1"/>
				<Exception eps="0" p1="515" p2="516" q="0" sig="1"/>
				<Exception eps="0" p1="514" p2="517" q="0" sig="1"/>
				<Exception eps="0" p1="515" p2="517" q="0" sig="1"/>
				<Exception eps="0" p1="516" p2="517" q="0" sig="1"/>
				<Exception eps="0" p1="518" p2="519" q="0" sig="1"/>
				<Exception eps="0" p1="518" p2="520" q="0" sig="1"/>
				<Exception eps="0" p1="519" p2="520" q="0" sig="1"/>
				<Exception eps="0" p1="518" p2="521" q="0" sig="1"/>
				<Exception eps="0" p1="519" p2="521" q="0" sig="1"/>
				<Exception eps="0" p1="520" p2="521" q="0" sig="1"/>
				<Exception eps="0" p1="522" p2="523" q="0" sig="1"/>
				<Exception eps="0" p1="522" p2="524" q="0" sig="1"/>
				<Exception eps="0" p1="523" p2="524" q="0" sig="1"/>
				<Exception eps="0" p1="522" p2="525" q="0" sig="1"/>
				<Exception eps="0" p1="523" p2="525" q="0" sig="1"/>
				<Exception eps="0" p1="524" p2="525" q="0" sig="1"/>
				<Exception eps="0" p1="526" p2="527" q="0" sig="1"/>
				<Exception eps="0" p1="526" p2="528" q="0" sig="1"/>
				<Exception eps="0" p1="527" p2="528" q="0" sig="1"/>
				<Exception eps="0" p1="526" p2="529" q="0" sig="1"/>
				<Exception eps="0" p1="527" p2="529" q="0" sig="1"/>
				<Exception eps="0" p1="528" p2="529" q="0" sig="1"/>
				<Exception eps="0" p1="530" p2="531" q="0" sig="1"/>
				<Exception eps="0" p1="530" p2="532" q="0" sig="1"/>
				<Exception eps="0" p1="531" p2="532" q="0" sig="1"/>
				<Exception eps="0" p1="530" p2="533" q="0" sig="1"/>
				<Exception eps="0" p1="531" p2="533" q="0" sig="1"/>
				<Exception eps="0" p1="532" p2="533" q="0" sig="1"/>
				<Exception eps="0" p1="534" p2="535" q="0" sig="1"/>
				<Exception eps="0" p1="534" p2="536" q="0" sig="1"/>
				<Exception eps="0" p1="535" p2="536" q="0" sig="1"/>
				<Exception eps="0" p1="534" p2="537" q="0" sig="1"/>
				<Exception eps="0" p1="535" p2="537" q="0" sig="1"/>
				<Exception eps="0" p1="536" p2="537" q="0" sig="1"/>
				<Exception eps="0" p1="538" p2="539" q="0" sig="1"/>
				<Exception eps="0" p1="538" p2="540" q="0" sig="1"/>
				<Exception eps="0" p1="539" p2="540" q="0" sig="1"/>
				<Exception eps="0" p1="538" p2="541" q="0" sig="1"/>
				<Exception eps="0" p1="539" p2="541" q="0" sig="1"/>
				<Exception eps="0" p1="540" p2="541" q="0" sig="1"/>
				<Exception eps="0" p1="542" p2="543" q="0" sig="1"/>
				<Exception eps="0" p1="542" p2="544" q="0" sig="1"/>
				<Exception eps="0" p1="543" p2="544" q="0" sig="1"/>
				<Exception eps="0" p1="542" p2="545" q="0" sig="1"/>
				<Exception eps="0" p1="543" p2="545" q="0" sig="1"/>
				<Exception eps="0" p1="544" p2="545" q="0" sig="1"/>
				<Exception eps="0" p1="546" p2="547" q="0" sig="1"/>
				<Exception eps="0" p1="546" p2="548" q="0" sig="1"/>
				<Exception eps="0" p1="547" p2="548" q="0" sig="1"/>
				<Exception eps="0" p1="546" p2="549" q="0" sig="1"/>
				<Exception eps="0" p1="547" p2="549" q="0" sig="1"/>
				<Exception eps="0" p1="548" p2="549" q="0" sig="1"/>
				<Exception eps="0" p1="550" p2="551" q="0" sig="1"/>
				<Exception eps="0" p1="550" p2="552" q="0" sig="1"/>
				<Exception eps="0" p1="551" p2="552" q="0" sig="1"/>
				<Exception eps="0" p1="550" p2="553" q="0" sig="1"/>
				<Exception eps="0" p1="551" p2="553" q="0" sig="1"/>
				<Exception eps="0" p1="552" p2="553" q="0" sig="1"/>
				<Exception eps="0" p1="554" p2="555" q="0" sig="1"/>
				<Exception eps="0" p1="554" p2="556" q="0" sig="1"/>
				<Exception eps="0" p1="555" p2="556" q="0" sig="1"/>
				<Exception eps="0" p1="554" p2="557" q="0" sig="1"/>
				<Exception eps="0" p1="555" p2="557" q="0" sig="1"/>
				<Exception eps="0" p1="556" p2="557" q="0" sig="1"/>
				<Exception eps="0" p1="558" p2="559" q="0" sig="1"/>
				<Exception eps="0" p1="558" p2="560" q="0" sig="1"/>
				<Exception eps="0" p1="559" p2="560" q="0" sig="1"/>
				<Exception eps="0" p1="558" p2="561" q="0" sig="1"/>
				<Exception eps="0" p1="559" p2="561" q="0" sig="1"/>
				<Exception eps="0" p1="560" p2="561" q="0" sig="1"/>
				<Exception eps="0" p1="562" p2="563" q="0" sig="1"/>
				<Exception eps="0" p1="562" p2="564" q="0" sig="1"/>
				<Exception eps="0" p1="563" p2="564" q="0" sig="1"/>
				<Exception eps="0" p1="562" p2="565" q="0" sig="1"/>
				<Exception eps="0" p1="563" p2="565" q="0" sig="1"/>
				<Exception eps="0" p1="564" p2="565" q="0" sig="1"/>
				<Exception eps="0" p1="566" p2="567" q="0" sig="1"/>
				<Exception eps="0" p1="566" p2="568" q="0" sig="1"/>
				<Exception eps="0" p1="567" p2="568" q="0" sig="1"/>
				<Exception eps="0" p1="566" p2="569" q="0" sig="1"/>
				<Exception eps="0" p1="567" p2="569" q="0" sig="1"/>
				<Exception eps="0" p1="568" p2="569" q="0" sig="1"/>
				<Exception eps="0" p1="570" p2="571" q="0" sig="1"/>
				<Exception eps="0" p1="570" p2="572" q="0" sig="1"/>
				<Exception eps="0" p1="571" p2="572" q="0" sig="1"/>
				<Exception eps="0" p1="570" p2="573" q="0" sig="1"/>
				<Exception eps="0" p1="571" p2="573" q="0" sig="1"/>
				<Exception eps="0" p1="572" p2="573" q="0" sig="1"/>
				<Exception eps="0" p1="574" p2="575" q="0" sig="1"/>
				<Exception eps="0" p1="574" p2="576" q="0" sig="1"/>
				<Exception eps="0" p1="575" p2="576" q="0" sig="1"/>
				<Exception eps="0" p1="574" p2="577" q="0" sig="1"/>
				<Exception eps="0" p1="575" p2="577" q="0" sig="1"/>
				<Exception eps="0" p1="576" p2="577" q="0" sig="1"/>
				<Exception eps="0" p1="578" p2="579" q="0" sig="1"/>
				<Exception eps="0" p1="578" p2="580" q="0" sig="1"/>
				<Exception eps="0" p1="579" p2="580" q="0" sig="1"/>
				<Exception eps="0" p1="578" p2="581" q="0" sig="1"/>
				<Exception eps="0" p1="579" p2="581" q="0" sig="1"/>
				<Exception eps="0" p1="580" p2="581" q="0" sig="1"/>
				<Exception eps="0" p1="582" p2="583" q="0" sig="1"/>
				<Exception eps="0" p1="582" p2="584" q="0" sig="1"/>
				<Exception eps="0" p1="583" p2="584" q="0" sig="1"/>
				<Exception eps="0" p1="582" p2="585" q="0" sig="1"/>
				<Exception eps="0" p1="583" p2="585" q="0" sig="1"/>
				<Exception eps="0" p1="584" p2="585" q="0" sig="1"/>
				<Exception eps="0" p1="586" p2="587" q="0" sig="1"/>
				<Exception eps="0" p1="586" p2="588" q="0" sig="1"/>
				<Exception eps="0" p1="587" p2="588" q="0" sig="1"/>
				<Exception eps="0" p1="586" p2="589" q="0" sig="1"/>
				<Exception eps="0" p1="587" p2="589" q="0" sig="1"/>
				<Exception eps="0" p1="588" p2="589" q="0" sig="1"/>
				<Exception eps="0" p1="590" p2="591" q="0" sig="1"/>
				<Exception eps="0" p1="590" p2="592" q="0" sig="1"/>
				<Exception eps="0" p1="591" p2="592" q="0" sig="1"/>
				<Exception eps="0" p1="590" p2="593" q="0" sig="1"/>
				<Exception eps="0" p1="591" p2="593" q="0" sig="1"/>
				<Exception eps="0" p1="592" p2="593" q="0" sig="1"/>
				<Exception eps="0" p1="594" p2="595" q="0" sig="1"/>
				<Exception eps="0" p1="594" p2="596" q="0" sig="1"/>
				<Exception eps="0" p1="595" p2="596" q="0" sig="1"/>
				<Exception eps="0" p1="594" p2="597" q="0" sig="1"/>
				<Exception eps="0" p1="595" p2="597" q="0" sig="1"/>
				<Exception eps="0" p1="596" p2="597" q="0" sig="1"/>
				<Exception eps="0" p1="598" p2="599" q="0" sig="1"/>
				<Exception eps="0" p1="598" p2="600" q="0" sig="1"/>
				<Exception eps="0" p1="599" p2="600" q="0" sig="1"/>
				<Exception eps="0" p1="598" p2="601" q="0" sig="1"/>
				<Exception eps="0" p1="599" p2="601" q="0" sig="1"/>
				<Exception eps="0" p1="600" p2="601" q="0" sig="1"/>
				<Exception eps="0" p1="602" p2="603" q="0" sig="1"/>
				<Exception eps="0" p1="602" p2="604" q="0" sig="1"/>
				<Exception eps="0" p1="603" p2="604" q="0" sig="1"/>
				<Exception eps="0" p1="602" p2="605" q="0" sig="1"/>
				<Exception eps="0" p1="603" p2="605" q="0" sig="1"/>
				<Exception eps="0" p1="604" p2="605" q="0" sig="1"/>
				<Exception eps="0" p1="606" p2="607" q="0" sig="1"/>
				<Exception eps="0" p1="606" p2="608" q="0" sig="1"/>
				<Exception eps="0" p1="607" p2="608" q="0" sig="1"/>
				<Exception eps="0" p1="606" p2="609" q="0" sig="1"/>
				<Exception eps="0" p1="607" p2="609" q="0" sig="1"/>
				<Exception eps="0" p1="608" p2="609" q="0" sig="1"/>
				<Exception eps="0" p1="610" p2="611" q="0" sig="1"/>
				<Exception eps="0" p1="610" p2="612" q="0" sig="1"/>
				<Exception eps="0" p1="611" p2="612" q="0" sig="1"/>
				<Exception eps="0" p1="610" p2="613" q="0" sig="1"/>
				<Exception eps="0" p1="611" p2="613" q="0" sig="1"/>
				<Exception eps="0" p1="612" p2="613" q="0" sig="1"/>
				<Exception eps="0" p1="614" p2="615" q="0" sig="1"/>
				<Exception eps="0" p1="614" p2="616" q="0" sig="1"/>
				<Exception eps="0" p1="615" p2="616" q="0" sig="1"/>
				<Exception eps="0" p1="614" p2="617" q="0" sig="1"/>
				<Exception eps="0" p1="615" p2="617" q="0" sig="1"/>
				<Exception eps="0" p1="616" p2="617" q="0" sig="1"/>
				<Exception eps="0" p1="618" p2="619" q="0" sig="1"/>
				<Exception eps="0" p1="618" p2="620" q="0" sig="1"/>
				<Exception eps="0" p1="619" p2="620" q="0" sig="1"/>
				<Exception eps="0" p1="618" p2="621" q="0" sig="1"/>
				<Exception eps="0" p1="619" p2="621" q="0" sig="1"/>
				<Exception eps="0" p1="620" p2="621" q="0" sig="1"/>
				<Exception eps="0" p1="622" p2="623" q="0" sig="1"/>
				<Exception eps="0" p1="622" p2="624" q="0" sig="1"/>
				<Exception eps="0" p1="623" p2="624" q="0" sig="1"/>
				<Exception eps="0" p1="622" p2="625" q="0" sig="1"/>
				<Exception eps="0" p1="623" p2="625" q="0" sig="1"/>
				<Exception eps="0" p1="624" p2="625" q="0" sig="1"/>
				<Exception eps="0" p1="626" p2="627" q="0" sig="1"/>
				<Exception eps="0" p1="626" p2="628" q="0" sig="1"/>
				<Exception eps="0" p1="627" p2="628" q="0" sig="1"/>
				<Exception eps="0" p1="626" p2="629" q="0" sig="1"/>
				<Exception eps="0" p1="627" p2="629" q="0" sig="1"/>
				<Exception eps="0" p1="628" p2="629" q="0" sig="1"/>
				<Exception eps="0" p1="630" p2="631" q="0" sig="1"/>
				<Exception eps="0" p1="630" p2="632" q="0" sig="1"/>
				<Exception eps="0" p1="631" p2="632" q="0" sig="1"/>
				<Exception eps="0" p1="630" p2="633" q="0" sig="1"/>
				<Exception eps="0" p1="631" p2="633" q="0" sig="1"/>
				<Exception eps="0" p1="632" p2="633" q="0" sig="1"/>
				<Exception eps="0" p1="634" p2="635" q="0" sig="1"/>
				<Exception eps="0" p1="634" p2="636" q="0" sig="1"/>
				<Exception eps="0" p1="635" p2="636" q="0" sig="1"/>
				<Exception eps="0" p1="634" p2="637" q="0" sig="1"/>
				<Exception eps="0" p1="635" p2="637" q="0" sig="1"/>
				<Exception eps="0" p1="636" p2="637" q="0" sig="1"/>
				<Exception eps="0" p1="638" p2="639" q="0" sig="1"/>
				<Exception eps="0" p1="638" p2="640" q="0" sig="1"/>
				<Exception eps="0" p1="639" p2="640" q="0" sig="1"/>
				<Exception eps="0" p1="638" p2="641" q="0" sig="1"/>
				<Exception eps="0" p1="639" p2="641" q="0" sig="1"/>
				<Exception eps="0" p1="640" p2="641" q="0" sig="1"/>
				<Exception eps="0" p1="642" p2="643" q="0" sig="1"/>
				<Exception eps="0" p1="642" p2="644" q="0" sig="1"/>
				<Exception eps="0" p1="643" p2="644" q="0" sig="1"/>
				<Exception eps="0" p1="642" p2="645" q="0" sig="1"/>
				<Exception eps="0" p1="643" p2="645" q="0" sig="1"/>
				<Exception eps="0" p1="644" p2="645" q="0" sig="1"/>
				<Exception eps="0" p1="646" p2="647" q="0" sig="1"/>
				<Exception eps="0" p1="646" p2="648" q="0" sig="1"/>
				<Exception eps="0" p1="647" p2="648" q="0" sig="1"/>
				<Exception eps="0" p1="646" p2="649" q="0" sig="1"/>
				<Exception eps="0" p1="647" p2="649" q="0" sig="1"/>
				<Exception eps="0" p1="648" p2="649" q="0" sig="1"/>
				<Exception eps="0" p1="650" p2="651" q="0" sig="1"/>
				<Exception eps="0" p1="650" p2="652" q="0" sig="1"/>
				<Exception eps="0" p1="651" p2="652" q="0" sig="1"/>
				<Exception eps="0" p1="650" p2="653" q="0" sig="1"/>
				<Exception eps="0" p1="651" p2="653" q="0" sig="1"/>
				<Exception eps="0" p1="652" p2="653" q="0" sig="1"/>
				<Exception eps="0" p1="654" p2="655" q="0" sig="1"/>
				<Exception eps="0" p1="654" p2="656" q="0" sig="1"/>
				<Exception eps="0" p1="655" p2="656" q="0" sig="1"/>
				<Exception eps="0" p1="654" p2="657" q="0" sig="1"/>
				<Exception eps="0" p1="655" p2="657" q="0" sig="1"/>
				<Exception eps="0" p1="656" p2="657" q="0" sig="1"/>
				<Exception eps="0" p1="658" p2="659" q="0" sig="1"/>
				<Exception eps="0" p1="658" p2="660" q="0" sig="1"/>
				<Exception eps="0" p1="659" p2="660" q="0" sig="1"/>
				<Exception eps="0" p1="658" p2="661" q="0" sig="1"/>
				<Exception eps="0" p1="659" p2="661" q="0" sig="1"/>
				<Exception eps="0" p1="660" p2="661" q="0" sig="1"/>
				<Exception eps="0" p1="662" p2="663" q="0" sig="1"/>
				<Exception eps="0" p1="662" p2="664" q="0" sig="1"/>
				<Exception eps="0" p1="663" p2="664" q="0" sig="1"/>
				<Exception eps="0" p1="662" p2="665" q="0" sig="1"/>
				<Exception eps="0" p1="663" p2="665" q="0" sig="1"/>
				<Exception eps="0" p1="664" p2="665" q="0" sig="1"/>
				<Exception eps="0" p1="666" p2="667" q="0" sig="1"/>
				<Exception eps="0" p1="666" p2="668" q="0" sig="1"/>
				<Exception eps="0" p1="667" p2="668" q="0" sig="1"/>
				<Exception eps="0" p1="666" p2="669" q="0" sig="1"/>
				<Exception eps="0" p1="667" p2="669" q="0" sig="1"/>
				<Exception eps="0" p1="668" p2="669" q="0" sig="1"/>
				<Exception eps="0" p1="670" p2="671" q="0" sig="1"/>
				<Exception eps="0" p1="670" p2="672" q="0" sig="1"/>
				<Exception eps="0" p1="671" p2="672" q="0" sig="1"/>
				<Exception eps="0" p1="670" p2="673" q="0" sig="1"/>
				<Exception eps="0" p1="671" p2="673" q="0" sig="1"/>
				<Exception eps="0" p1="672" p2="673" q="0" sig="1"/>
				<Exception eps="0" p1="674" p2="675" q="0" sig="1"/>
				<Exception eps="0" p1="674" p2="676" q="0" sig="1"/>
				<Exception eps="0" p1="675" p2="676" q="0" sig="1"/>
				<Exception eps="0" p1="674" p2="677" q="0" sig="1"/>
				<Exception eps="0" p1="675" p2="677" q="0" sig="1"/>
				<Exception eps="0" p1="676" p2="677" q="0" sig="1"/>
				<Exception eps="0" p1="678" p2="679" q="0" sig="1"/>
				<Exception eps="0" p1="678" p2="680" q="0" sig="1"/>
				<Exception eps="0" p1="679" p2="680" q="0" sig="1"/>
				<Exception eps="0" p1="678" p2="681" q="0" sig="1"/>
				<Exception eps="0" p1="679" p2="681" q="0" sig="1"/>
				<Exception eps="0" p1="680" p2="681" q="0" sig="1"/>
				<Exception eps="0" p1="682" p2="683" q="0" sig="1"/>
				<Exception eps="0" p1="682" p2="684" q="0" sig="1"/>
				<Exception eps="0" p1="683" p2="684" q="0" sig="1"/>
				<Exception eps="0" p1="682" p2="685" q="0" sig="1"/>
				<Exception eps="0" p1="683" p2="685" q="0" sig="1"/>
				<Exception eps="0" p1="684" p2="685" q="0" sig="1"/>
				<Exception eps="0" p1="686" p2="687" q="0" sig="1"/>
				<Exception eps="0" p1="686" p2="688" q="0" sig="1"/>
				<Exception eps="0" p1="687" p2="688" q="0" sig="1"/>
				<Exception eps="0" p1="686" p2="689" q="0" sig="1"/>
				<Exception eps="0" p1="687" p2="689" q="0" sig="1"/>
				<Exception eps="0" p1="688" p2="689" q="0" sig="1"/>
				<Exception eps="0" p1="690" p2="691" q="0" sig="1"/>
				<Exception eps="0" p1="690" p2="692" q="0" sig="1"/>
				<Exception eps="0" p1="691" p2="692" q="0" sig="1"/>
				<Exception eps="0" p1="690" p2="693" q="0" sig="1"/>
				<Exception eps="0" p1="691" p2="693" q="0" sig="1"/>
				<Exception eps="0" p1="692" p2="693" q="0" sig="1"/>
				<Exception eps="0" p1="694" p2="695" q="0" sig="1"/>
				<Exception eps="0" p1="694" p2="696" q="0" sig="1"/>
				<Exception eps="0" p1="695" p2="696" q="0" sig="1"/>
				<Exception eps="0" p1="694" p2="697" q="0" sig="1"/>
				<Exception eps="0" p1="695" p2="697" q="0" sig="1"/>
				<Exception eps="0" p1="696" p2="697" q="0" sig="1"/>
				<Exception eps="0" p1="698" p2="699" q="0" sig="1"/>
				<Exception eps="0" p1="698" p2="700" q="0" sig="1"/>
				<Exception eps="0" p1="699" p2="700" q="0" sig="1"/>
				<Exception eps="0" p1="698" p2="701" q="0" sig="1"/>
				<Exception eps="0" p1="699" p2="701" q="0" sig="1"/>
				<Exception eps="0" p1="700" p2="701" q="0" sig="1"/>
				<Exception eps="0" p1="702" p2="703" q="0" sig="1"/>
				<Exception eps="0" p1="702" p2="704" q="0" sig="1"/>
				<Exception eps="0" p1="703" p2="704" q="0" sig="1"/>
				<Exception eps="0" p1="702" p2="705" q="0" sig="1"/>
				<Exception eps="0" p1="703" p2="705" q="0" sig="1"/>
				<Exception eps="0" p1="704" p2="705" q="0" sig="1"/>
				<Exception eps="0" p1="706" p2="707" q="0" sig="1"/>
				<Exception eps="0" p1="706" p2="708" q="0" sig="1"/>
				<Exception eps="0" p1="707" p2="708" q="0" sig="1"/>
				<Exception eps="0" p1="706" p2="709" q="0" sig="1"/>
				<Exception eps="0" p1="707" p2="709" q="0" sig="1"/>
				<Exception eps="0" p1="708" p2="709" q="0" sig="1"/>
				<Exception eps="0" p1="710" p2="711" q="0" sig="1"/>
				<Exception eps="0" p1="710" p2="712" q="0" sig="1"/>
				<Exception eps="0" p1="711" p2="712" q="0" sig="1"/>
				<Exception eps="0" p1="710" p2="713" q="0" sig="1"/>
				<Exception eps="0" p1="711" p2="713" q="0" sig="1"/>
				<Exception eps="0" p1="712" p2="713" q="0" sig="1"/>
				<Exception eps="0" p1="714" p2="715" q="0" sig="1"/>
				<Exception eps="0" p1="714" p2="716" q="0" sig="1"/>
				<Exception eps="0" p1="715" p2="716" q="0" sig="1"/>
				<Exception eps="0" p1="714" p2="717" q="0" sig="1"/>
				<Exception eps="0" p1="715" p2="717" q="0" sig="1"/>
				<Exception eps="0" p1="716" p2="717" q="0" sig="1"/>
				<Exception eps="0" p1="718" p2="719" q="0" sig="1"/>
				<Exception eps="0" p1="718" p2="720" q="0" sig="1"/>
				<Exception eps="0" p1="719" p2="720" q="0" sig="1"/>
				<Exception eps="0" p1="718" p2="721" q="0" sig="1"/>
				<Exception eps="0" p1="719" p2="721" q="0" sig="1"/>
				<Exception eps="0" p1="720" p2="721" q="0" sig="1"/>
				<Exception eps="0" p1="722" p2="723" q="0" sig="1"/>
				<Exception eps="0" p1="722" p2="724" q="0" sig="1"/>
				<Exception eps="0" p1="723" p2="724" q="0" sig="1"/>
				<Exception eps="0" p1="722" p2="725" q="0" sig="1"/>
				<Exception eps="0" p1="723" p2="725" q="0" sig="1"/>
				<Exception eps="0" p1="724" p2="725" q="0" sig="1"/>
				<Exception eps="0" p1="726" p2="727" q="0" sig="1"/>
				<Exception eps="0" p1="726" p2="728" q="0" sig="1"/>
				<Exception eps="0" p1="727" p2="728" q="0" sig="1"/>
				<Exception eps="0" p1="726" p2="729" q="0" sig="1"/>
				<Exception eps="0" p1="727" p2="729" q="0" sig="1"/>
				<Exception eps="0" p1="728" p2="729" q="0" sig="1"/>
				<Exception eps="0" p1="730" p2="731" q="0" sig="1"/>
				<Exception eps="0" p1="730" p2="732" q="0" sig="1"/>
				<Exception eps="0" p1="731" p2="732" q="0" sig="1"/>
				<Exception eps="0" p1="730" p2="733" q="0" sig="1"/>
				<Exception eps="0" p1="731" p2="733" q="0" sig="1"/>
				<Exception eps="0" p1="732" p2="733" q="0" sig="1"/>
				<Exception eps="0" p1="734" p2="735" q="0" sig="1"/>
				<Exception eps="0" p1="734" p2="736" q="0" sig="1"/>
				<Exception eps="0" p1="735" p2="736" q="0" sig="1"/>
				<Exception eps="0" p1="734" p2="737" q="0" sig="1"/>
				<Exception eps="0" p1="735" p2="737" q="0" sig="1"/>
				<Exception eps="0" p1="736" p2="737" q="0" sig="1"/>
				<Exception eps="0" p1="738" p2="739" q="0" sig="1"/>
				<Exception eps="0" p1="738" p2="740" q="0" sig="1"/>
				<Exception eps="0" p1="739" p2="740" q="0" sig="1"/>
				<Exception eps="0" p1="738" p2="741" q="0" sig="1"/>
				<Exception eps="0" p1="739" p2="741" q="0" sig="1"/>
				<Exception eps="0" p1="740" p2="741" q="0" sig="1"/>
				<Exception eps="0" p1="742" p2="743" q="0" sig="1"/>
				<Exception eps="0" p1="742" p2="744" q="0" sig="1"/>
				<Exception eps="0" p1="743" p2="744" q="0" sig="1"/>
				<Exception eps="0" p1="742" p2="745" q="0" sig="1"/>
				<Exception eps="0" p1="743" p2="745" q="0" sig="1"/>
				<Exception eps="0" p1="744" p2="745" q="0" sig="1"/>
				<Exception eps="0" p1="746" p2="747" q="0" sig="1"/>
				<Exception eps="0" p1="746" p2="748" q="0" sig="1"/>
				<Exception eps="0" p1="747" p2="748" q="0" sig="1"/>
				<Exception eps="0" p1="746" p2="749" q="0" sig="1"/>
				<Exception eps="0" p1="747" p2="749" q="0" sig="1"/>
				<Exception eps="0" p1="748" p2="749" q="0" sig="1"/>
				<Exception eps="0" p1="750" p2="751" q="0" sig="1"/>
				<Exception eps="0" p1="750" p2="752" q="0" sig="1"/>
				<Exception eps="0" p1="751" p2="752" q="0" sig="1"/>
				<Exception eps="0" p1="750" p2="753" q="0" sig="1"/>
				<Exception eps="0" p1="751" p2="753" q="0" sig="1"/>
				<Exception eps="0" p1="752" p2="753" q="0" sig="1"/>
				<Exception eps="0" p1="754" p2="755" q="0" sig="1"/>
				<Exception eps="0" p1="754" p2="756" q="0" sig="1"/>
				<Exception eps="0" p1="755" p2="756" q="0" sig="1"/>
				<Exception eps="0" p1="754" p2="757" q="0" sig="1"/>
				<Exception eps="0" p1="755" p2="757" q="0" sig="1"/>
				<Exception eps="0" p1="756" p2="757" q="0" sig="1"/>
				<Exception eps="0" p1="758" p2="759" q="0" sig="1"/>
				<Exception eps="0" p1="758" p2="760" q="0" sig="1"/>
				<Exception eps="0" p1="759" p2="760" q="0" sig="1"/>
				<Exception eps="0" p1="758" p2="761" q="0" sig="1"/>
				<Exception eps="0" p1="759" p2="761" q="0" sig="1"/>
				<Exception eps="0" p1="760" p2="761" q="0" sig="1"/>
				<Exception eps="0" p1="762" p2="763" q="0" sig="1"/>
				<Exception eps="0" p1="762" p2="764" q="0" sig="1"/>
				<Exception eps="0" p1="763" p2="764" q="0" sig="1"/>
				<Exception eps="0" p1="762" p2="765" q="0" sig="1"/>
				<Exception eps="0" p1="763" p2="765" q="0" sig="1"/>
				<Exception eps="0" p1="764" p2="765" q="0" sig="1"/>
				<Exception eps="0" p1="766" p2="767" q="0" sig="1"/>
				<Exception eps="0" p1="766" p2="768" q="0" sig="1"/>
				<Exception eps="0" p1="767" p2="768" q="0" sig="1"/>
				<Exception eps="0" p1="766" p2="769" q="0" sig="1"/>
				<Exception eps="0" p1="767" p2="769" q="0" sig="1"/>
				<Exception eps="0" p1="768" p2="769" q="0" sig="1"/>
				<Exception eps="0" p1="770" p2="771" q="0" sig="1"/>
				<Exception eps="0" p1="770" p2="772" q="0" sig="1"/>
				<Exception eps="0" p1="771" p2="772" q="0" sig="1"/>
				<Exception eps="0" p1="770" p2="773" q="0" sig="1"/>
				<Exception eps="0" p1="771" p2="773" q="0" sig="1"/>
				<Exception eps="0" p1="772" p2="773" q="0" sig="1"/>
				<Exception eps="0" p1="774" p2="775" q="0" sig="1"/>
				<Exception eps="0" p1="774" p2="776" q="0" sig="1"/>
				<Exception eps="0" p1="775" p2="776" q="0" sig="1"/>
				<Exception eps="0" p1="774" p2="777" q="0" sig="1"/>
				<Exception eps="0" p1="775" p2="777" q="0" sig="1"/>
				<Exception eps="0" p1="776" p2="777" q="0" sig="1"/>
				<Exception eps="0" p1="778" p2="779" q="0" sig="1"/>
				<Exception eps="0" p1="778" p2="780" q="0" sig="1"/>
				<Exception eps="0" p1="779" p2="780" q="0" sig="1"/>
				<Exception eps="0" p1="778" p2="781" q="0" sig="1"/>
				<Exception eps="0" p1="779" p2="781" q="0" sig="1"/>
				<Exception eps="0" p1="780" p2="781" q="0" sig="1"/>
				<Exception eps="0" p1="782" p2="783" q="0" sig="1"/>
				<Exception eps="0" p1="782" p2="784" q="0" sig="1"/>
				<Exception eps="0" p1="783" p2="784" q="0" sig="1"/>
				<Exception eps="0" p1="782" p2="785" q="0" sig="1"/>
				<Exception eps="0" p1="783" p2="785" q="0" sig="1"/>
				<Exception eps="0" p1="784" p2="785" q="0" sig="1"/>
				<Exception eps="0" p1="786" p2="787" q="0" sig="1"/>
				<Exception eps="0" p1="786" p2="788" q="0" sig="1"/>
				<Exception eps="0" p1="787" p2="788" q="0" sig="1"/>
				<Exception eps="0" p1="786" p2="789" q="0" sig="1"/>
				<Exception eps="0" p1="787" p2="789" q="0" sig="1"/>
				<Exception eps="0" p1="788" p2="789" q="0" sig="1"/>
				<Exception eps="0" p1="790" p2="791" q="0" sig="1"/>
				<Exception eps="0" p1="790" p2="792" q="0" sig="1"/>
				<Exception eps="0" p1="791" p2="792" q="0" sig="1"/>
				<Exception eps="0" p1="790" p2="793" q="0" sig="1"/>
				<Exception eps="0" p1="791" p2="793" q="0" sig="1"/>
				<Exception eps="0" p1="792" p2="793" q="0" sig="1"/>
				<Exception eps="0" p1="794" p2="795" q="0" sig="1"/>
				<Exception eps="0" p1="794" p2="796" q="0" sig="1"/>
				<Exception eps="0" p1="795" p2="796" q="0" sig="1"/>
				<Exception eps="0" p1="794" p2="797" q="0" sig="1"/>
				<Exception eps="0" p1="795" p2="797" q="0" sig="1"/>
				<Exception eps="0" p1="796" p2="797" q="0" sig="1"/>
				<Exception eps="0" p1="798" p2="799" q="0" sig="1"/>
				<Exception eps="0" p1="798" p2="800" q="0" sig="1"/>
				<Exception eps="0" p1="799" p2="800" q="0" sig="1"/>
				<Exception eps="0" p1="798" p2="801" q="0" sig="1"/>
				<Exception eps="0" p1="799" p2="801" q="0" sig="1"/>
				<Exception eps="0" p1="800" p2="801" q="0" sig="1"/>
				<Exception eps="0" p1="802" p2="803" q="0" sig="1"/>
				<Exception eps="0" p1="802" p2="804" q="0" sig="1"/>
				<Exception eps="0" p1="803" p2="804" q="0" sig="1"/>
				<Exception eps="0" p1="802" p2="805" q="0" sig="1"/>
				<Exception eps="0" p1="803" p2="805" q="0" sig="1"/>
				<Exception eps="0" p1="804" p2="805" q="0" sig="1"/>
				<Exception eps="0" p1="806" p2="807" q="0" sig="1"/>
				<Exception eps="0" p1="806" p2="808" q="0" sig="1"/>
				<Exception eps="0" p1="807" p2="808" q="0" sig="1"/>
				<Exception eps="0" p1="806" p2="809" q="0" sig="1"/>
				<Exception eps="0" p1="807" p2="809" q="0" sig="1"/>
				<Exception eps="0" p1="808" p2="809" q="0" sig="1"/>
				<Exception eps="0" p1="810" p2="811" q="0" sig="1"/>
				<Exception eps="0" p1="810" p2="812" q="0" sig="1"/>
				<Exception eps="0" p1="811" p2="812" q="0" sig="1"/>
				<Exception eps="0" p1="810" p2="813" q="0" sig="1"/>
				<Exception eps="0" p1="811" p2="813" q="0" sig="1"/>
				<Exception eps="0" p1="812" p2="813" q="0" sig="1"/>
				<Exception eps="0" p1="814" p2="815" q="0" sig="1"/>
				<Exception eps="0" p1="814" p2="816" q="0" sig="1"/>
				<Exception eps="0" p1="815" p2="816" q="0" sig="1"/>
				<Exception eps="0" p1="814" p2="817" q="0" sig="1"/>
				<Exception eps="0" p1="815" p2="817" q="0" sig="1"/>
				<Exception eps="0" p1="816" p2="817" q="0" sig="1"/>
				<Exception eps="0" p1="818" p2="819" q="0" sig="1"/>
				<Exception eps="0" p1="818" p2="820" q="0" sig="1"/>
				<Exception eps="0" p1="819" p2="820" q="0" sig="1"/>
				<Exception eps="0" p1="818" p2="821" q="0" sig="1"/>
				<Exception eps="0" p1="819" p2="821" q="0" sig="1"/>
				<Exception eps="0" p1="820" p2="821" q="0" sig="1"/>
				<Exception eps="0" p1="822" p2="823" q="0" sig="1"/>
				<Exception eps="0" p1="822" p2="824" q="0" sig="1"/>
				<Exception eps="0" p1="823" p2="824" q="0" sig="1"/>
				<Exception eps="0" p1="822" p2="825" q="0" sig="1"/>
				<Exception eps="0" p1="823" p2="825" q="0" sig="1"/>
				<Exception eps="0" p1="824" p2="825" q="0" sig="1"/>
				<Exception eps="0" p1="826" p2="827" q="0" sig="1"/>
				<Exception eps="0" p1="826" p2="828" q="0" sig="1"/>
				<Exception eps="0" p1="827" p2="828" q="0" sig="1"/>
				<Exception eps="0" p1="826" p2="829" q="0" sig="1"/>
				<Exception eps="0" p1="827" p2="829" q="0" sig="1"/>
				<Exception eps="0" p1="828" p2="829" q="0" sig="1"/>
				<Exception eps="0" p1="830" p2="831" q="0" sig="1"/>
				<Exception eps="0" p1="830" p2="832" q="0" sig="1"/>
				<Exception eps="0" p1="831" p2="832" q="0" sig="1"/>
				<Exception eps="0" p1="830" p2="833" q="0" sig="1"/>
				<Exception eps="0" p1="831" p2="833" q="0" sig="1"/>
				<Exception eps="0" p1="832" p2="833" q="0" sig="1"/>
				<Exception eps="0" p1="834" p2="835" q="0" sig="1"/>
				<Exception eps="0" p1="834" p2="836" q="0" sig="1"/>
				<Exception eps="0" p1="835" p2="836" q="0" sig="1"/>
				<Exception eps="0" p1="834" p2="837" q="0" sig="1"/>
				<Exception eps="0" p1="835" p2="837" q="0" sig="1"/>
				<Exception eps="0" p1="836" p2="837" q="0" sig="1"/>
				<Exception eps="0" p1="838" p2="839" q="0" sig="1"/>
				<Exception eps="0" p1="838" p2="840" q="0" sig="1"/>
				<Exception eps="0" p1="839" p2="840" q="0" sig="1"/>
				<Exception eps="0" p1="838" p2="841" q="0" sig="1"/>
				<Exception eps="0" p1="839" p2="841" q="0" sig="1"/>
				<Exception eps="0" p1="840" p2="841" q="0" sig="1"/>
				<Exception eps="0" p1="842" p2="843" q="0" sig="1"/>
				<Exception eps="0" p1="842" p2="844" q="0" sig="1"/>
				<Exception eps="0" p1="843" p2="844" q="0" sig="1"/>
				<Exception eps="0" p1="842" p2="845" q="0" sig="1"/>
				<Exception eps="0" p1="843" p2="845" q="0" sig="1"/>
				<Exception eps="0" p1="844" p2="845" q="0" sig="1"/>
				<Exception eps="0" p1="846" p2="847" q="0" sig="1"/>
				<Exception eps="0" p1="846" p2="848" q="0" sig="1"/>
				<Exception eps="0" p1="847" p2="848" q="0" sig="1"/>
				<Exception eps="0" p1="846" p2="849" q="0" sig="1"/>
				<Exception eps="0" p1="847" p2="849" q="0" sig="1"/>
				<Exception eps="0" p1="848" p2="849" q="0" sig="1"/>
				<Exception eps="0" p1="850" p2="851" q="0" sig="1"/>
				<Exception eps="0" p1="850" p2="852" q="0" sig="1"/>
				<Exception eps="0" p1="851" p2="852" q="0" sig="1"/>
				<Exception eps="0" p1="850" p2="853" q="0" sig="1"/>
				<Exception eps="0" p1="851" p2="853" q="0" sig="1"/>
				<Exception eps="0" p1="852" p2="853" q="0" sig="1"/>
				<Exception eps="0" p1="854" p2="855" q="0" sig="1"/>
				<Exception eps="0" p1="854" p2="856" q="0" sig="1"/>
				<Exception eps="0" p1="855" p2="856" q="0" sig="1"/>
				<Exception eps="0" p1="854" p2="857" q="0" sig="1"/>
				<Exception eps="0" p1="855" p2="857" q="0" sig="1"/>
				<Exception eps="0" p1="856" p2="857" q="0" sig="1"/>
				<Exception eps="0" p1="858" p2="859" q="0" sig="1"/>
				<Exception eps="0" p1="858" p2="860" q="0" sig="1"/>
				<Exception eps="0" p1="859" p2="860" q="0" sig="1"/>
				<Exception eps="0" p1="858" p2="861" q="0" sig="1"/>
				<Exception eps="0" p1="859" p2="861" q="0" sig="1"/>
				<Exception eps="0" p1="860" p2="861" q="0" sig="1"/>
				<Exception eps="0" p1="862" p2="863" q="0" sig="1"/>
				<Exception eps="0" p1="862" p2="864" q="0" sig="1"/>
				<Exception eps="0" p1="863" p2="864" q="0" sig="1"/>
				<Exception eps="0" p1="862" p2="865" q="0" sig="1"/>
				<Exception eps="0" p1="863" p2="865" q="0" sig="1"/>
				<Exception eps="0" p1="864" p2="865" q="0" sig="1"/>
				<Exception eps="0" p1="866" p2="867" q="0" sig="1"/>
				<Exception eps="0" p1="866" p2="868" q="0" sig="1"/>
				<Exception eps="0" p1="867" p2="868" q="0" sig="1"/>
				<Exception eps="0" p1="866" p2="869" q="0" sig="1"/>
				<Exception eps="0" p1="867" p2="869" q="0" sig="1"/>
				<Exception eps="0" p1="868" p2="869" q="0" sig="1"/>
				<Exception eps="0" p1="870" p2="871" q="0" sig="1"/>
				<Exception eps="0" p1="870" p2="872" q="0" sig="1"/>
				<Exception eps="0" p1="871" p2="872" q="0" sig="1"/>
				<Exception eps="0" p1="870" p2="873" q="0" sig="1"/>
				<Exception eps="0" p1="871" p2="873" q="0" sig="1"/>
				<Exception eps="0" p1="872" p2="873" q="0" sig="1"/>
				<Exception eps="0" p1="874" p2="875" q="0" sig="1"/>
				<Exception eps="0" p1="874" p2="876" q="0" sig="1"/>
				<Exception eps="0" p1="875" p2="876" q="0" sig="1"/>
				<Exception eps="0" p1="874" p2="877" q="0" sig="1"/>
				<Exception eps="0" p1="875" p2="877" q="0" sig="1"/>
				<Exception eps="0" p1="876" p2="877" q="0" sig="1"/>
				<Exception eps="0" p1="878" p2="879" q="0" sig="1"/>
				<Exception eps="0" p1="878" p2="880" q="0" sig="1"/>
				<Exception eps="0" p1="879" p2="880" q="0" sig="1"/>
				<Exception eps="0" p1="878" p2="881" q="0" sig="1"/>
				<Exception eps="0" p1="879" p2="881" q="0" sig="1"/>
				<Exception eps="0" p1="880" p2="881" q="0" sig="1"/>
				<Exception eps="0" p1="882" p2="883" q="0" sig="1"/>
				<Exception eps="0" p1="882" p2="884" q="0" sig="1"/>
				<Exception eps="0" p1="883" p2="884" q="0" sig="1"/>
				<Exception eps="0" p1="882" p2="885" q="0" sig="1"/>
				<Exception eps="0" p1="883" p2="885" q="0" sig="1"/>
				<Exception eps="0" p1="884" p2="885" q="0" sig="1"/>
				<Exception eps="0" p1="886" p2="887" q="0" sig="1"/>
				<Exception eps="0" p1="886" p2="888" q="0" sig="1"/>
				<Exception eps="0" p1="887" p2="888" q="0" sig="1"/>
				<Exception eps="0" p1="886" p2="889" q="0" sig="1"/>
				<Exception eps="0" p1="887" p2="889" q="0" sig="1"/>
				<Exception eps="0" p1="888" p2="889" q="0" sig="1"/>
				<Exception eps="0" p1="890" p2="891" q="0" sig="1"/>
				<Exception eps="0" p1="890" p2="892" q="0" sig="1"/>
				<Exception eps="0" p1="891" p2="892" q="0" sig="1"/>
				<Exception eps="0" p1="890" p2="893" q="0" sig="1"/>
				<Exception eps="0" p1="891" p2="893" q="0" sig="1"/>
				<Exception eps="0" p1="892" p2="893" q="0" sig="1"/>
				<Exception eps="0" p1="894" p2="895" q="0" sig="1"/>
				<Exception eps="0" p1="894" p2="896" q="0" sig="1"/>
				<Exception eps="0" p1="895" p2="896" q="0" sig="1"/>
				<Exception eps="0" p1="894" p2="897" q="0" sig="1"/>
				<Exception eps="0" p1="895" p2="897" q="0" sig="1"/>
				<Exception eps="0" p1="896" p2="897" q="0" sig="1"/>
				<Exception eps="0" p1="898" p2="899" q="0" sig="1"/>
				<Exception eps="0" p1="898" p2="900" q="0" sig="1"/>
				<Exception eps="0" p1="899" p2="900" q="0" sig="1"/>
				<Exception eps="0" p1="898" p2="901" q="0" sig="1"/>
				<Exception eps="0" p1="899" p2="901" q="0" sig="1"/>
				<Exception eps="0" p1="900" p2="901" q="0" sig="1"/>
				<Exception eps="0" p1="902" p2="903" q="0" sig="1"/>
				<Exception eps="0" p1="902" p2="904" q="0" sig="1"/>
				<Exception eps="0" p1="903" p2="904" q="0" sig="1"/>
				<Exception eps="0" p1="902" p2="905" q="0" sig="1"/>
				<Exception eps="0" p1="903" p2="905" q="0" sig="1"/>
				<Exception eps="0" p1="904" p2="905" q="0" sig="1"/>
				<Exception eps="0" p1="906" p2="907" q="0" sig="1"/>
				<Exception eps="0" p1="906" p2="908" q="0" sig="1"/>
				<Exception eps="0" p1="907" p2="908" q="0" sig="1"/>
				<Exception eps="0" p1="906" p2="909" q="0" sig="1"/>
				<Exception eps="0" p1="907" p2="909" q="0" sig="1"/>
				<Exception eps="0" p1="908" p2="909" q="0" sig="1"/>
				<Exception eps="0" p1="910" p2="911" q="0" sig="1"/>
				<Exception eps="0" p1="910" p2="912" q="0" sig="1"/>
				<Exception eps="0" p1="911" p2="912" q="0" sig="1"/>
				<Exception eps="0" p1="910" p2="913" q="0" sig="1"/>
				<Exception eps="0" p1="911" p2="913" q="0" sig="1"/>
				<Exception eps="0" p1="912" p2="913" q="0" sig="1"/>
				<Exception eps="0" p1="914" p2="915" q="0" sig="1"/>
				<Exception eps="0" p1="914" p2="916" q="0" sig="1"/>
				<Exception eps="0" p1="915" p2="916" q="0" sig="1"/>
				<Exception eps="0" p1="914" p2="917" q="0" sig="1"/>
				<Exception eps="0" p1="915" p2="917" q="0" sig="1"/>
				<Exception eps="0" p1="916" p2="917" q="0" sig="1"/>
				<Exception eps="0" p1="918" p2="919" q="0" sig="1"/>
				<Exception eps="0" p1="918" p2="920" q="0" sig="1"/>
				<Exception eps="0" p1="919" p2="920" q="0" sig="1"/>
				<Exception eps="0" p1="918" p2="921" q="0" sig="1"/>
				<Exception eps="0" p1="919" p2="921" q="0" sig="1"/>
				<Exception eps="0" p1="920" p2="921" q="0" sig="1"/>
				<Exception eps="0" p1="922" p2="923" q="0" sig="1"/>
				<Exception eps="0" p1="922" p2="924" q="0" sig="1"/>
				<Exception eps="0" p1="923" p2="924" q="0" sig="1"/>
				<Exception eps="0" p1="922" p2="925" q="0" sig="1"/>
				<Exception eps="0" p1="923" p2="925" q="0" sig="1"/>
				<Exception eps="0" p1="924" p2="925" q="0" sig="1"/>
				<Exception eps="0" p1="926" p2="927" q="0" sig="1"/>
				<Exception eps="0" p1="926" p2="928" q="0" sig="1"/>
				<Exception eps="0" p1="927" p2="928" q="0" sig="1"/>
				<Exception eps="0" p1="926" p2="929" q="0" sig="1"/>
				<Exception eps="0" p1="927" p2="929" q="0" sig="1"/>
				<Exception eps="0" p1="928" p2="929" q="0" sig="1"/>
				<Exception eps="0" p1="930" p2="931" q="0" sig="1"/>
				<Exception eps="0" p1="930" p2="932" q="0" sig="1"/>
				<Exception eps="0" p1="931" p2="932" q="0" sig="1"/>
				<Exception eps="0" p1="930" p2="933" q="0" sig="1"/>
				<Exception eps="0" p1="931" p2="933" q="0" sig="1"/>
				<Exception eps="0" p1="932" p2="933" q="0" sig="1"/>
				<Exception eps="0" p1="934" p2="935" q="0" sig="1"/>
				<Exception eps="0" p1="934" p2="936" q="0" sig="1"/>
				<Exception eps="0" p1="935" p2="936" q="0" sig="1"/>
				<Exception eps="0" p1="934" p2="937" q="0" sig="1"/>
				<Exception eps="0" p1="935" p2="937" q="0" sig="1"/>
				<Exception eps="0" p1="936" p2="937" q="0" sig="1"/>
				<Exception eps="0" p1="938" p2="939" q="0" sig="1"/>
				<Exception eps="0" p1="938" p2="940" q="0" sig="1"/>
				<Exception eps="0" p1="939" p2="940" q="0" sig="1"/>
				<Exception eps="0" p1="938" p2="941" q="0" sig="1"/>
				<Exception eps="0" p1="939" p2="941" q="0" sig="1"/>
				<Exception eps="0" p1="940" p2="941" q="0" sig="1"/>
				<Exception eps="0" p1="942" p2="943" q="0" sig="1"/>
				<Exception eps="0" p1="942" p2="944" q="0" sig="1"/>
				<Exception eps="0" p1="943" p2="944" q="0" sig="1"/>
				<Exception eps="0" p1="942" p2="945" q="0" sig="1"/>
				<Exception eps="0" p1="943" p2="945" q="0" sig="1"/>
				<Exception eps="0" p1="944" p2="945" q="0" sig="1"/>
				<Exception eps="0" p1="946" p2="947" q="0" sig="1"/>
				<Exception eps="0" p1="946" p2="948" q="0" sig="1"/>
				<Exception eps="0" p1="947" p2="948" q="0" sig="1"/>
				<Exception eps="0" p1="946" p2="949" q="0" sig="1"/>
				<Exception eps="0" p1="947" p2="949" q="0" sig="1"/>
				<Exception eps="0" p1="948" p2="949" q="0" sig="1"/>
				<Exception eps="0" p1="950" p2="951" q="0" sig="1"/>
				<Exception eps="0" p1="950" p2="952" q="0" sig="1"/>
				<Exception eps="0" p1="951" p2="952" q="0" sig="1"/>
				<Exception eps="0" p1="950" p2="953" q="0" sig="1"/>
				<Exception eps="0" p1="951" p2="953" q="0" sig="1"/>
				<Exception eps="0" p1="952" p2="953" q="0" sig="1"/>
				<Exception eps="0" p1="954" p2="955" q="0" sig="1"/>
				<Exception eps="0" p1="954" p2="956" q="0" sig="1"/>
				<Exception eps="0" p1="955" p2="956" q="0" sig="1"/>
				<Exception eps="0" p1="954" p2="957" q="0" sig="1"/>
				<Exception eps="0" p1="955" p2="957" q="0" sig="1"/>
				<Exception eps="0" p1="956" p2="957" q="0" sig="1"/>
				<Exception eps="0" p1="958" p2="959" q="0" sig="1"/>
				<Exception eps="0" p1="958" p2="960" q="0" sig="1"/>
				<Exception eps="0" p1="959" p2="960" q="0" sig="1"/>
				<Exception eps="0" p1="958" p2="961" q="0" sig="1"/>
				<Exception eps="0" p1="959" p2="961" q="0" sig="1"/>
				<Exception eps="0" p1="960" p2="961" q="0" sig="1"/>
				<Exception eps="0" p1="962" p2="963" q="0" sig="1"/>
				<Exception eps="0" p1="962" p2="964" q="0" sig="1"/>
				<Exception eps="0" p1="963" p2="964" q="0" sig="1"/>
				<Exception eps="0" p1="962" p2="965" q="0" sig="1"/>
				<Exception eps="0" p1="963" p2="965" q="0" sig="1"/>
				<Exception eps="0" p1="964" p2="965" q="0" sig="1"/>
				<Exception eps="0" p1="966" p2="967" q="0" sig="1"/>
				<Exception eps="0" p1="966" p2="968" q="0" sig="1"/>
				<Exception eps="0" p1="967" p2="968" q="0" sig="1"/>
				<Exception eps="0" p1="966" p2="969" q="0" sig="1"/>
				<Exception eps="0" p1="967" p2="969" q="0" sig="1"/>
				<Exception eps="0" p1="968" p2="969" q="0" sig="1"/>
				<Exception eps="0" p1="970" p2="971" q="0" sig="1"/>
				<Exception eps="0" p1="970" p2="972" q="0" sig="1"/>
				<Exception eps="0" p1="971" p2="972" q="0" sig="1"/>
				<Exception eps="0" p1="970" p2="973" q="0" sig="1"/>
				<Exception eps="0" p1="971" p2="973" q="0" sig="1"/>
				<Exception eps="0" p1="972" p2="973" q="0" sig="1"/>
				<Exception eps="0" p1="974" p2="975" q="0" sig="1"/>
				<Exception eps="0" p1="974" p2="976" q="0" sig="1"/>
				<Exception eps="0" p1="975" p2="976" q="0" sig="1"/>
				<Exception eps="0" p1="974" p2="977" q="0" sig="1"/>
				<Exception eps="0" p1="975" p2="977" q="0" sig="1"/>
				<Exception eps="0" p1="976" p2="977" q="0" sig="1"/>
				<Exception eps="0" p1="978" p2="979" q="0" sig="1"/>
				<Exception eps="0" p1="978" p2="980" q="0" sig="1"/>
				<Exception eps="0" p1="979" p2="980" q="0" sig="1"/>
				<Exception eps="0" p1="978" p2="981" q="0" sig="1"/>
				<Exception eps="0" p1="979" p2="981" q="0" sig="1"/>
				<Exception eps="0" p1="980" p2="981" q="0" sig="1"/>
				<Exception eps="0" p1="982" p2="983" q="0" sig="1"/>
				<Exception eps="0" p1="982" p2="984" q="0" sig="1"/>
				<Exception eps="0" p1="983" p2="984" q="0" sig="1"/>
				<Exception eps="0" p1="982" p2="985" q="0" sig="1"/>
				<Exception eps="0" p1="983" p2="985" q="0" sig="1"/>
				<Exception eps="0" p1="984" p2="985" q="0" sig="1"/>
				<Exception eps="0" p1="986" p2="987" q="0" sig="1"/>
				<Exception eps="0" p1="986" p2="988" q="0" sig="1"/>
				<Exception eps="0" p1="987" p2="988" q="0" sig="1"/>
				<Exception eps="0" p1="986" p2="989" q="0" sig="1"/>
				<Exception eps="0" p1="987" p2="989" q="0" sig="1"/>
				<Exception eps="0" p1="988" p2="989" q="0" sig="1"/>
				<Exception eps="0" p1="990" p2="991" q="0" sig="1"/>
				<Exception eps="0" p1="990" p2="992" q="0" sig="1"/>
				<Exception eps="0" p1="991" p2="992" q="0" sig="1"/>
				<Exception eps="0" p1="990" p2="993" q="0" sig="1"/>
				<Exception eps="0" p1="991" p2="993" q="0" sig="1"/>
				<Exception eps="0" p1="992" p2="993" q="0" sig="1"/>
				<Exception eps="0" p1="994" p2="995" q="0" sig="1"/>
				<Exception eps="0" p1="994" p2="996" q="0" sig="1"/>
				<Exception eps="0" p1="995" p2="996" q="0" sig="1"/>
				<Exception eps="0" p1="994" p2="997" q="0" sig="1"/>
				<Exception eps="0" p1="995" p2="997" q="0" sig="1"/>
				<Exception eps="0" p1="996" p2="997" q="0" sig="1"/>
				<Exception eps="0" p1="998" p2="999" q="0" sig="1"/>
				<Exception eps="0" p1="998" p2="1000" q="0" sig="1"/>
				<Exception eps="0" p1="999" p2="1000" q="0" sig="1"/>
				<Exception eps="0" p1="998" p2="1001" q="0" sig="1"/>
				<Exception eps="0" p1="999" p2="1001" q="0" sig="1"/>
				<Exception eps="0" p1="1000" p2="1001" q="0" sig="1"/>
				<Exception eps="0" p1="1002" p2="1003" q="0" sig="1"/>
				<Exception eps="0" p1="1002" p2="1004" q="0" sig="1"/>
				<Exception eps="0" p1="1003" p2="1004" q="0" sig="1"/>
				<Exception eps="0" p1="1002" p2="1005" q="0" sig="1"/>
				<Exception eps="0" p1="1003" p2="1005" q="0" sig="1"/>
				<Exception eps="0" p1="1004" p2="1005" q="0" sig="1"/>
				<Exception eps="0" p1="1006" p2="1007" q="0" sig="1"/>
				<Exception eps="0" p1="1006" p2="1008" q="0" sig="1"/>
				<Exception eps="0" p1="1007" p2="1008" q="0" sig="1"/>
				<Exception eps="0" p1="1006" p2="1009" q="0" sig="1"/>
				<Exception eps="0" p1="1007" p2="1009" q="0" sig="1"/>
				<Exception eps="0" p1="1008" p2="1009" q="0" sig="1"/>
				<Exception eps="0" p1="1010" p2="1011" q="0" sig="1"/>
				<Exception eps="0" p1="1010" p2="1012" q="0" sig="1"/>
				<Exception eps="0" p1="1011" p2="1012" q="0" sig="1"/>
				<Exception eps="0" p1="1010" p2="1013" q="0" sig="1"/>
				<Exception eps="0" p1="1011" p2="1013" q="0" sig="1"/>
				<Exception eps="0" p1="1012" p2="1013" q="0" sig="1"/>
				<Exception eps="0" p1="1014" p2="1015" q="0" sig="1"/>
				<Exception eps="0" p1="1014" p2="1016" q="0" sig="1"/>
				<Exception eps="0" p1="1015" p2="1016" q="0" sig="1"/>
				<Exception eps="0" p1="1014" p2="1017" q="0" sig="1"/>
				<Exception eps="0" p1="1015" p2="1017" q="0" sig="1"/>
				<Exception eps="0" p1="1016" p2="1017" q="0" sig="1"/>
				<Exception eps="0" p1="1018" p2="1019" q="0" sig="1"/>
				<Exception eps="0" p1="1018" p2="1020" q="0" sig="1"/>
				<Exception eps="0" p1="1019" p2="1020" q="0" sig="1"/>
				<Exception eps="0" p1="1018" p2="1021" q="0" sig="1"/>
				<Exception eps="0" p1="1019" p2="1021" q="0" sig="1"/>
				<Exception eps="0" p1="1020" p2="1021" q="0" sig="1"/>
				<Exception eps="0" p1="1022" p2="1023" q="0" sig="1"/>
				<Exception eps="0" p1="1022" p2="1024" q="0" sig="1"/>
				<Exception eps="0" p1="1023" p2="1024" q="0" sig="1"/>
				<Exception eps="0" p1="1022" p2="1025" q="0" sig="1"/>
				<Exception eps="0" p1="1023" p2="1025" q="0" sig="1"/>
				<Exception eps="0" p1="1024" p2="1025" q="0" sig="1"/>
				<Exception eps="0" p1="1026" p2="1027" q="0" sig="1"/>
				<Exception eps="0" p1="1026" p2="1028" q="0" sig="1"/>
				<Exception eps="0" p1="1027" p2="1028" q="0" sig="1"/>
				<Exception eps="0" p1="1026" p2="1029" q="0" sig="1"/>
				<Exception eps="0" p1="1027" p2="1029" q="0" sig="1"/>
				<Exception eps="0" p1="1028" p2="1029" q="0" sig="1"/>
				<Exception eps="0" p1="1030" p2="1031" q="0" sig="1"/>
				<Exception eps="0" p1="1030" p2="1032" q="0" sig="1"/>
				<Exception eps="0" p1="1031" p2="1032" q="0" sig="1"/>
				<Exception eps="0" p1="1030" p2="1033" q="0" sig="1"/>
				<Exception eps="0" p1="1031" p2="1033" q="0" sig="1"/>
				<Exception eps="0" p1="1032" p2="1033" q="0" sig="1"/>
				<Exception eps="0" p1="1034" p2="1035" q="0" sig="1"/>
				<Exception eps="0" p1="1034" p2="1036" q="0" sig="1"/>
				<Exception eps="0" p1="1035" p2="1036" q="0" sig="1"/>
				<Exception eps="0" p1="1034" p2="1037" q="0" sig="1"/>
				<Exception eps="0" p1="1035" p2="1037" q="0" sig="1"/>
				<Exception eps="0" p1="1036" p2="1037" q="0" sig="1"/>
				<Exception eps="0" p1="1038" p2="1039" q="0" sig="1"/>
				<Exception eps="0" p1="1038" p2="1040" q="0" sig="1"/>
				<Exception eps="0" p1="1039" p2="1040" q="0" sig="1"/>
				<Exception eps="0" p1="1038" p2="1041" q="0" sig="1"/>
				<Exception eps="0" p1="1039" p2="1041" q="0" sig="1"/>
				<Exception eps="0" p1="1040" p2="1041" q="0" sig="1"/>
				<Exception eps="0" p1="1042" p2="1043" q="0" sig="1"/>
				<Exception eps="0" p1="1042" p2="1044" q="0" sig="1"/>
				<Exception eps="0" p1="1043" p2="1044" q="0" sig="1"/>
				<Exception eps="0" p1="1042" p2="1045" q="0" sig="1"/>
				<Exception eps="0" p1="1043" p2="1045" q="0" sig="1"/>
				<Exception eps="0" p1="1044" p2="1045" q="0" sig="1"/>
				<Exception eps="0" p1="1046" p2="1047" q="0" sig="1"/>
				<Exception eps="0" p1="1046" p2="1048" q="0" sig="1"/>
				<Exception eps="0" p1="1047" p2="1048" q="0" sig="1"/>
				<Exception eps="0" p1="1046" p2="1049" q="0" sig="1"/>
				<Exception eps="0" p1="1047" p2="1049" q="0" sig="1"/>
				<Exception eps="0" p1="1048" p2="1049" q="0" sig="1"/>
				<Exception eps="0" p1="1050" p2="1051" q="0" sig="1"/>
				<Exception eps="0" p1="1050" p2="1052" q="0" sig="1"/>
				<Exception eps="0" p1="1051" p2="1052" q="0" sig="1"/>
				<Exception eps="0" p1="1050" p2="1053" q="0" sig="1"/>
				<Exception eps="0" p1="1051" p2="1053" q="0" sig="1"/>
				<Exception eps="0" p1="1052" p2="1053" q="0" sig="1"/>
				<Exception eps="0" p1="1054" p2="1055" q="0" sig="1"/>
				<Exception eps="0" p1="1054" p2="1056" q="0" sig="1"/>
				<Exception eps="0" p1="1055" p2="1056" q="0" sig="1"/>
				<Exception eps="0" p1="1054" p2="1057" q="0" sig="1"/>
				<Exception eps="0" p1="1055" p2="1057" q="0" sig="1"/>
				<Exception eps="0" p1="1056" p2="1057" q="0" sig="1"/>
				<Exception eps="0" p1="1058" p2="1059" q="0" sig="1"/>
				<Exception eps="0" p1="1058" p2="1060" q="0" sig="1"/>
				<Exception eps="0" p1="1059" p2="1060" q="0" sig="1"/>
				<Exception eps="0" p1="1058" p2="1061" q="0" sig="1"/>
				<Exception eps="0" p1="1059" p2="1061" q="0" sig="1"/>
				<Exception eps="0" p1="1060" p2="1061" q="0" sig="1"/>
				<Exception eps="0" p1="1062" p2="1063" q="0" sig="1"/>
				<Exception eps="0" p1="1062" p2="1064" q="0" sig="1"/>
				<Exception eps="0" p1="1063" p2="1064" q="0" sig="1"/>
				<Exception eps="0" p1="1062" p2="1065" q="0" sig="1"/>
				<Exception eps="0" p1="1063" p2="1065" q="0" sig="1"/>
				<Exception eps="0" p1="1064" p2="1065" q="0" sig="1"/>
				<Exception eps="0" p1="1066" p2="1067" q="0" sig="1"/>
				<Exception eps="0" p1="1066" p2="1068" q="0" sig="1"/>
				<Exception eps="0" p1="1067" p2="1068" q="0" sig="1"/>
				<Exception eps="0" p1="1066" p2="1069" q="0" sig="1"/>
				<Exception eps="0" p1="1067" p2="1069" q="0" sig="1"/>
				<Exception eps="0" p1="1068" p2="1069" q="0" sig="1"/>
				<Exception eps="0" p1="1070" p2="1071" q="0" sig="1"/>
				<Exception eps="0" p1="1070" p2="1072" q="0" sig="1"/>
				<Exception eps="0" p1="1071" p2="1072" q="0" sig="1"/>
				<Exception eps="0" p1="1070" p2="1073" q="0" sig="1"/>
				<Exception eps="0" p1="1071" p2="1073" q="0" sig="1"/>
				<Exception eps="0" p1="1072" p2="1073" q="0" sig="1"/>
				<Exception eps="0" p1="1074" p2="1075" q="0" sig="1"/>
				<Exception eps="0" p1="1074" p2="1076" q="0" sig="1"/>
				<Exception eps="0" p1="1075" p2="1076" q="0" sig="1"/>
				<Exception eps="0" p1="1074" p2="1077" q="0" sig="1"/>
				<Exception eps="0" p1="1075" p2="1077" q="0" sig="1"/>
				<Exception eps="0" p1="1076" p2="1077" q="0" sig="1"/>
				<Exception eps="0" p1="1078" p2="1079" q="0" sig="1"/>
				<Exception eps="0" p1="1078" p2="1080" q="0" sig="1"/>
				<Exception eps="0" p1="1079" p2="1080" q="0" sig="1"/>
				<Exception eps="0" p1="1078" p2="1081" q="0" sig="1"/>
				<Exception eps="0" p1="1079" p2="1081" q="0" sig="1"/>
				<Exception eps="0" p1="1080" p2="1081" q="0" sig="1"/>
				<Exception eps="0" p1="1082" p2="1083" q="0" sig="1"/>
				<Exception eps="0" p1="1082" p2="1084" q="0" sig="1"/>
				<Exception eps="0" p1="1083" p2="1084" q="0" sig="1"/>
				<Exception eps="0" p1="1082" p2="1085" q="0" sig="1"/>
				<Exception eps="0" p1="1083" p2="1085" q="0" sig="1"/>
				<Exception eps="0" p1="1084" p2="1085" q="0" sig="1"/>
				<Exception eps="0" p1="1086" p2="1087" q="0" sig="1"/>
				<Exception eps="0" p1="1086" p2="1088" q="0" sig="1"/>
				<Exception eps="0" p1="1087" p2="1088" q="0" sig="1"/>
				<Exception eps="0" p1="1086" p2="1089" q="0" sig="1"/>
				<Exception eps="0" p1="1087" p2="1089" q="0" sig="1"/>
				<Exception eps="0" p1="1088" p2="1089" q="0" sig="1"/>
				<Exception eps="0" p1="1090" p2="1091" q="0" sig="1"/>
				<Exception eps="0" p1="1090" p2="1092" q="0" sig="1"/>
				<Exception eps="0" p1="1091" p2="1092" q="0" sig="1"/>
				<Exception eps="0" p1="1090" p2="1093" q="0" sig="1"/>
				<Exception eps="0" p1="1091" p2="1093" q="0" sig="1"/>
				<Exception eps="0" p1="1092" p2="1093" q="0" sig="1"/>
				<Exception eps="0" p1="1094" p2="1095" q="0" sig="1"/>
				<Exception eps="0" p1="1094" p2="1096" q="0" sig="1"/>
				<Exception eps="0" p1="1095" p2="1096" q="0" sig="1"/>
				<Exception eps="0" p1="1094" p2="1097" q="0" sig="1"/>
				<Exception eps="0" p1="1095" p2="1097" q="0" sig="1"/>
				<Exception eps="0" p1="1096" p2="1097" q="0" sig="1"/>
				<Exception eps="0" p1="1098" p2="1099" q="0" sig="1"/>
				<Exception eps="0" p1="1098" p2="1100" q="0" sig="1"/>
				<Exception eps="0" p1="1099" p2="1100" q="0" sig="1"/>
				<Exception eps="0" p1="1098" p2="1101" q="0" sig="1"/>
				<Exception eps="0" p1="1099" p2="1101" q="0" sig="1"/>
				<Exception eps="0" p1="1100" p2="1101" q="0" sig="1"/>
				<Exception eps="0" p1="1102" p2="1103" q="0" sig="1"/>
				<Exception eps="0" p1="1102" p2="1104" q="0" sig="1"/>
				<Exception eps="0" p1="1103" p2="1104" q="0" sig="1"/>
				<Exception eps="0" p1="1102" p2="1105" q="0" sig="1"/>
				<Exception eps="0" p1="1103" p2="1105" q="0" sig="1"/>
				<Exception eps="0" p1="1104" p2="1105" q="0" sig="1"/>
				<Exception eps="0" p1="1106" p2="1107" q="0" sig="1"/>
				<Exception eps="0" p1="1106" p2="1108" q="0" sig="1"/>
				<Exception eps="0" p1="1107" p2="1108" q="0" sig="1"/>
				<Exception eps="0" p1="1106" p2="1109" q="0" sig="1"/>
				<Exception eps="0" p1="1107" p2="1109" q="0" sig="1"/>
				<Exception eps="0" p1="1108" p2="1109" q="0" sig="1"/>
				<Exception eps="0" p1="1110" p2="1111" q="0" sig="1"/>
				<Exception eps="0" p1="1110" p2="1112" q="0" sig="1"/>
				<Exception eps="0" p1="1111" p2="1112" q="0" sig="1"/>
				<Exception eps="0" p1="1110" p2="1113" q="0" sig="1"/>
				<Exception eps="0" p1="1111" p2="1113" q="0" sig="1"/>
				<Exception eps="0" p1="1112" p2="1113" q="0" sig="1"/>
				<Exception eps="0" p1="1114" p2="1115" q="0" sig="1"/>
				<Exception eps="0" p1="1114" p2="1116" q="0" sig="1"/>
				<Exception eps="0" p1="1115" p2="1116" q="0" sig="1"/>
				<Exception eps="0" p1="1114" p2="1117" q="0" sig="1"/>
				<Exception eps="0" p1="1115" p2="1117" q="0" sig="1"/>
				<Exception eps="0" p1="1116" p2="1117" q="0" sig="1"/>
				<Exception eps="0" p1="1118" p2="1119" q="0" sig="1"/>
				<Exception eps="0" p1="1118" p2="1120" q="0" sig="1"/>
				<Exception eps="0" p1="1119" p2="1120" q="0" sig="1"/>
				<Exception eps="0" p1="1118" p2="1121" q="0" sig="1"/>
				<Exception eps="0" p1="1119" p2="1121" q="0" sig="1"/>
				<Exception eps="0" p1="1120" p2="1121" q="0" sig="1"/>
				<Exception eps="0" p1="1122" p2="1123" q="0" sig="1"/>
				<Exception eps="0" p1="1122" p2="1124" q="0" sig="1"/>
				<Exception eps="0" p1="1123" p2="1124" q="0" sig="1"/>
				<Exception eps="0" p1="1122" p2="1125" q="0" sig="1"/>
				<Exception eps="0" p1="1123" p2="1125" q="0" sig="1"/>
				<Exception eps="0" p1="1124" p2="1125" q="0" sig="1"/>
				<Exception eps="0" p1="1126" p2="1127" q="0" sig="1"/>
				<Exception eps="0" p1="1126" p2="1128" q="0" sig="1"/>
				<Exception eps="0" p1="1127" p2="1128" q="0" sig="1"/>
				<Exception eps="0" p1="1126" p2="1129" q="0" sig="1"/>
				<Exception eps="0" p1="1127" p2="1129" q="0" sig="1"/>
				<Exception eps="0" p1="1128" p2="1129" q="0" sig="1"/>
				<Exception eps="0" p1="1130" p2="1131" q="0" sig="1"/>
				<Exception eps="0" p1="1130" p2="1132" q="0" sig="1"/>
				<Exception eps="0" p1="1131" p2="1132" q="0" sig="1"/>
				<Exception eps="0" p1="1130" p2="1133" q="0" sig="1"/>
				<Exception eps="0" p1="1131" p2="1133" q="0" sig="1"/>
				<Exception eps="0" p1="1132" p2="1133" q="0" sig="1"/>
				<Exception eps="0" p1="1134" p2="1135" q="0" sig="1"/>
				<Exception eps="0" p1="1134" p2="1136" q="0" sig="1"/>
				<Exception eps="0" p1="1135" p2="1136" q="0" sig="1"/>
				<Exception eps="0" p1="1134" p2="1137" q="0" sig="1"/>
				<Exception eps="0" p1="1135" p2="1137" q="0" sig="1"/>
				<Exception eps="0" p1="1136" p2="1137" q="0" sig="1"/>
				<Exception eps="0" p1="1138" p2="1139" q="0" sig="1"/>
				<Exception eps="0" p1="1138" p2="1140" q="0" sig="1"/>
				<Exception eps="0" p1="1139" p2="1140" q="0" sig="1"/>
				<Exception eps="0" p1="1138" p2="1141" q="0" sig="1"/>
				<Exception eps="0" p1="1139" p2="1141" q="0" sig="1"/>
				<Exception eps="0" p1="1140" p2="1141" q="0" sig="1"/>
				<Exception eps="0" p1="0" p2="1142" q="0" sig="1"/>
				<Exception eps="0" p1="1" p2="1142" q="0" sig="1"/>
				<Exception eps="0" p1="2" p2="1142" q="0" sig="1"/>
				<Exception eps="0" p1="3" p2="1142" q="0" sig="1"/>
				<Exception eps="0" p1="4" p2="1142" q="0" sig="1"/>
				<Exception eps="0" p1="5" p2="1142" q="0" sig="1"/>
				<Exception eps="0" p1="6" p2="1142" q="0" sig="1"/>
				<Exception eps="0" p1="7" p2="1142" q="0" sig="1"/>
				<Exception eps="0" p1="8" p2="1142" q="0" sig="1"/>
				<Exception eps="0" p1="9" p2="1142" q="0" sig="1"/>
				<Exception eps="0" p1="10" p2="1142" q="0" sig="1"/>
				<Exception eps="0" p1="11" p2="1142" q="0" sig="1"/>
				<Exception eps="0" p1="12" p2="1142" q="0" sig="1"/>
				<Exception eps="0" p1="13" p2="1142" q="0" sig="1"/>
				<Exception eps="0" p1="14" p2="1142" q="0" sig="1"/>
				<Exception eps="0" p1="15" p2="1142" q="0" sig="1"/>
				<Exception eps="0" p1="16" p2="1142" q="0" sig="1"/>
				<Exception eps="0" p1="17" p2="1142" q="0" sig="1"/>
				<Exception eps="0" p1="18" p2="1142" q="0" sig="1"/>
				<Exception eps="0" p1="19" p2="1142" q="0" sig="1"/>
				<Exception eps="0" p1="20" p2="1142" q="0" sig="1"/>
				<Exception eps="0" p1="21" p2="1142" q="0" sig="1"/>
				<Exception eps="0" p1="22" p2="1142" q="0" sig="1"/>
				<Exception eps="0" p1="23" p2="1142" q="0" sig="1"/>
				<Exception eps="0" p1="24" p2="1142" q="0" sig="1"/>
				<Exception eps="0" p1="25" p2="1142" q="0" sig="1"/>
				<Exception eps="0" p1="26" p2="1142" q="0" sig="1"/>
				<Exception eps="0" p1="27" p2="1142" q="0" sig="1"/>
				<Exception eps="0" p1="28" p2="1142" q="0" sig="1"/>
				<Exception eps="0" p1="29" p2="1142" q="0" sig="1"/>
				<Exception eps="0" p1="30" p2="1142" q="0" sig="1"/>
				<Exception eps="0" p1="31" p2="1142" q="0" sig="1"/>
				<Exception eps="0" p1="32" p2="1142" q="0" sig="1"/>
				<Exception eps="0" p1="33" p2="1142" q="0" sig="1"/>
				<Exception eps="0" p1="34" p2="1142" q="0" sig="1"/>
				<Exception eps="0" p1="35" p2="1142" q="0" sig="1"/>
				<Exception eps="0" p1="36" p2="1142" q="0" sig="1"/>
				<Exception eps="0" p1="37" p2="1142" q="0" sig="1"/>
				<Exception eps="0" p1="38" p2="1142" q="0" sig="1"/>
				<Exception eps="0" p1="39" p2="1142" q="0" sig="1"/>
				<Exception eps="0" p1="40" p2="1142" q="0" sig="1"/>
				<Exception eps="0" p1="41" p2="1142" q="0" sig="1"/>
				<Exception eps="0" p1="42" p2="1142" q="0" sig="1"/>
				<Exception eps="0" p1="43" p2="1142" q="0" sig="1"/>
				<Exception eps="0" p1="44" p2="1142" q="0" sig="1"/>
				<Exception eps="0" p1="45" p2="1142" q="0" sig="1"/>
				<Exception eps="0" p1="46" p2="1142" q="0" sig="1"/>
				<Exception eps="0" p1="47" p2="1142" q="0" sig="1"/>
				<Exception eps="0" p1="48" p2="1142" q="0" sig="1"/>
				<Exception eps="0" p1="49" p2="1142" q="0" sig="1"/>
				<Exception eps="0" p1="50" p2="1142" q="0" sig="1"/>
				<Exception eps="0" p1="51" p2="1142" q="0" sig="1"/>
				<Exception eps="0" p1="52" p2="1142" q="0" sig="1"/>
				<Exception eps="0" p1="53" p2="1142" q="0" sig="1"/>
				<Exception eps="0" p1="54" p2="1142" q="0" sig="1"/>
				<Exception eps="0" p1="55" p2="1142" q="0" sig="1"/>
				<Exception eps="0" p1="56" p2="1142" q="0" sig="1"/>
				<Exception eps="0" p1="57" p2="1142" q="0" sig="1"/>
				<Exception eps="0" p1="58" p2="1142" q="0" sig="1"/>
				<Exception eps="0" p1="59" p2="1142" q="0" sig="1"/>
				<Exception eps="0" p1="60" p2="1142" q="0" sig="1"/>
				<Exception eps="0" p1="61" p2="1142" q="0" sig="1"/>
				<Exception eps="0" p1="62" p2="1142" q="0" sig="1"/>
				<Exception eps="0" p1="63" p2="1142" q="0" sig="1"/>
				<Exception eps="0" p1="64" p2="1142" q="0" sig="1"/>
				<Exception eps="0" p1="65" p2="1142" q="0" sig="1"/>
				<Exception eps="0" p1="66" p2="1142" q="0" sig="1"/>
				<Exception eps="0" p1="67" p2="1142" q="0" sig="1"/>
				<Exception eps="0" p1="68" p2="1142" q="0" sig="1"/>
				<Exception eps="0" p1="69" p2="1142" q="0" sig="1"/>
				<Exception eps="0" p1="70" p2="1142" q="0" sig="1"/>
				<Exception eps="0" p1="71" p2="1142" q="0" sig="1"/>
				<Exception eps="0" p1="72" p2="1142" q="0" sig="1"/>
				<Exception eps="0" p1="73" p2="1142" q="0" sig="1"/>
				<Exception eps="0" p1="74" p2="1142" q="0" sig="1"/>
				<Exception eps="0" p1="75" p2="1142" q="0" sig="1"/>
				<Exception eps="0" p1="76" p2="1142" q="0" sig="1"/>
				<Exception eps="0" p1="77" p2="1142" q="0" sig="1"/>
				<Exception eps="0" p1="78" p2="1142" q="0" sig="1"/>
				<Exception eps="0" p1="79" p2="1142" q="0" sig="1"/>
				<Exception eps="0" p1="80" p2="1142" q="0" sig="1"/>
				<Exception eps="0" p1="81" p2="1142" q="0" sig="1"/>
				<Exception eps="0" p1="82" p2="1142" q="0" sig="1"/>
				<Exception eps="0" p1="83" p2="1142" q="0" sig="1"/>
				<Exception eps="0" p1="84" p2="1142" q="0" sig="1"/>
				<Exception eps="0" p1="85" p2="1142" q="0" sig="1"/>
				<Exception eps="0" p1="0" p2="1143" q="0" sig="1"/>
				<Exception eps="0" p1="1" p2="1143" q="0" sig="1"/>
				<Exception eps="0" p1="2" p2="1143" q="0" sig="1"/>
				<Exception eps="0" p1="3" p2="1143" q="0" sig="1"/>
				<Exception eps="0" p1="4" p2="1143" q="0" sig="1"/>
				<Exception eps="0" p1="5" p2="1143" q="0" sig="1"/>
				<Exception eps="0" p1="6" p2="1143" q="0" sig="1"/>
				<Exception eps="0" p1="7" p2="1143" q="0" sig="1"/>
				<Exception eps="0" p1="8" p2="1143" q="0" sig="1"/>
				<Exception eps="0" p1="9" p2="1143" q="0" sig="1"/>
				<Exception eps="0" p1="10" p2="1143" q="0" sig="1"/>
				<Exception eps="0" p1="11" p2="1143" q="0" sig="1"/>
				<Exception eps="0" p1="12" p2="1143" q="0" sig="1"/>
				<Exception eps="0" p1="13" p2="1143" q="0" sig="1"/>
				<Exception eps="0" p1="14" p2="1143" q="0" sig="1"/>
				<Exception eps="0" p1="15" p2="1143" q="0" sig="1"/>
				<Exception eps="0" p1="16" p2="1143" q="0" sig="1"/>
				<Exception eps="0" p1="17" p2="1143" q="0" sig="1"/>
				<Exception eps="0" p1="18" p2="1143" q="0" sig="1"/>
				<Exception eps="0" p1="19" p2="1143" q="0" sig="1"/>
				<Exception eps="0" p1="20" p2="1143" q="0" sig="1"/>
				<Exception eps="0" p1="21" p2="1143" q="0" sig="1"/>
				<Exception eps="0" p1="22" p2="1143" q="0" sig="1"/>
				<Exception eps="0" p1="23" p2="1143" q="0" sig="1"/>
				<Exception eps="0" p1="24" p2="1143" q="0" sig="1"/>
				<Exception eps="0" p1="25" p2="1143" q="0" sig="1"/>
				<Exception eps="0" p1="26" p2="1143" q="0" sig="1"/>
				<Exception eps="0" p1="27" p2="1143" q="0" sig="1"/>
				<Exception eps="0" p1="28" p2="1143" q="0" sig="1"/>
				<Exception eps="0" p1="29" p2="1143" q="0" sig="1"/>
				<Exception eps="0" p1="30" p2="1143" q="0" sig="1"/>
				<Exception eps="0" p1="31" p2="1143" q="0" sig="1"/>
				<Exception eps="0" p1="32" p2="1143" q="0" sig="1"/>
				<Exception eps="0" p1="33" p2="1143" q="0" sig="1"/>
				<Exception eps="0" p1="34" p2="1143" q="0" sig="1"/>
				<Exception eps="0" p1="35" p2="1143" q="0" sig="1"/>
				<Exception eps="0" p1="36" p2="1143" q="0" sig="1"/>
				<Exception eps="0" p1="37" p2="1143" q="0" sig="1"/>
				<Exception eps="0" p1="38" p2="1143" q="0" sig="1"/>
				<Exception eps="0" p1="39" p2="1143" q="0" sig="1"/>
				<Exception eps="0" p1="40" p2="1143" q="0" sig="1"/>
				<Exception eps="0" p1="41" p2="1143" q="0" sig="1"/>
				<Exception eps="0" p1="42" p2="1143" q="0" sig="1"/>
				<Exception eps="0" p1="43" p2="1143" q="0" sig="1"/>
				<Exception eps="0" p1="44" p2="1143" q="0" sig="1"/>
				<Exception eps="0" p1="45" p2="1143" q="0" sig="1"/>
				<Exception eps="0" p1="46" p2="1143" q="0" sig="1"/>
				<Exception eps="0" p1="47" p2="1143" q="0" sig="1"/>
				<Exception eps="0" p1="48" p2="1143" q="0" sig="1"/>
				<Exception eps="0" p1="49" p2="1143" q="0" sig="1"/>
				<Exception eps="0" p1="50" p2="1143" q="0" sig="1"/>
				<Exception eps="0" p1="51" p2="1143" q="0" sig="1"/>
				<Exception eps="0" p1="52" p2="1143" q="0" sig="1"/>
				<Exception eps="0" p1="53" p2="1143" q="0" sig="1"/>
				<Exception eps="0" p1="54" p2="1143" q="0" sig="1"/>
				<Exception eps="0" p1="55" p2="1143" q="0" sig="1"/>
				<Exception eps="0" p1="56" p2="1143" q="0" sig="1"/>
				<Exception eps="0" p1="57" p2="1143" q="0" sig="1"/>
				<Exception eps="0" p1="58" p2="1143" q="0" sig="1"/>
				<Exception eps="0" p1="59" p2="1143" q="0" sig="1"/>
				<Exception eps="0" p1="60" p2="1143" q="0" sig="1"/>
				<Exception eps="0" p1="61" p2="1143" q="0" sig="1"/>
				<Exception eps="0" p1="62" p2="1143" q="0" sig="1"/>
				<Exception eps="0" p1="63" p2="1143" q="0" sig="1"/>
				<Exception eps="0" p1="64" p2="1143" q="0" sig="1"/>
				<Exception eps="0" p1="65" p2="1143" q="0" sig="1"/>
				<Exception eps="0" p1="66" p2="1143" q="0" sig="1"/>
				<Exception eps="0" p1="67" p2="1143" q="0" sig="1"/>
				<Exception eps="0" p1="68" p2="1143" q="0" sig="1"/>
				<Exception eps="0" p1="69" p2="1143" q="0" sig="1"/>
				<Exception eps="0" p1="70" p2="1143" q="0" sig="1"/>
				<Exception eps="0" p1="71" p2="1143" q="0" sig="1"/>
				<Exception eps="0" p1="72" p2="1143" q="0" sig="1"/>
				<Exception eps="0" p1="73" p2="1143" q="0" sig="1"/>
				<Exception eps="0" p1="74" p2="1143" q="0" sig="1"/>
				<Exception eps="0" p1="75" p2="1143" q="0" sig="1"/>
				<Exception eps="0" p1="76" p2="1143" q="0" sig="1"/>
				<Exception eps="0" p1="77" p2="1143" q="0" sig="1"/>
				<Exception eps="0" p1="78" p2="1143" q="0" sig="1"/>
				<Exception eps="0" p1="79" p2="1143" q="0" sig="1"/>
				<Exception eps="0" p1="80" p2="1143" q="0" sig="1"/>
				<Exception eps="0" p1="81" p2="1143" q="0" sig="1"/>
				<Exception eps="0" p1="82" p2="1143" q="0" sig="1"/>
				<Exception eps="0" p1="83" p2="1143" q="0" sig="1"/>
				<Exception eps="0" p1="84" p2="1143" q="0" sig="1"/>
				<Exception eps="0" p1="85" p2="1143" q="0" sig="1"/>
				<Exception eps="0" p1="0" p2="1144" q="0" sig="1"/>
				<Exception eps="0" p1="1" p2="1144" q="0" sig="1"/>
				<Exception eps="0" p1="2" p2="1144" q="0" sig="1"/>
				<Exception eps="0" p1="3" p2="1144" q="0" sig="1"/>
				<Exception eps="0" p1="4" p2="1144" q="0" sig="1"/>
				<Exception eps="0" p1="5" p2="1144" q="0" sig="1"/>
				<Exception eps="0" p1="6" p2="1144" q="0" sig="1"/>
				<Exception eps="0" p1="7" p2="1144" q="0" sig="1"/>
				<Exception eps="0" p1="8" p2="1144" q="0" sig="1"/>
				<Exception eps="0" p1="9" p2="1144" q="0" sig="1"/>
				<Exception eps="0" p1="10" p2="1144" q="0" sig="1"/>
				<Exception eps="0" p1="11" p2="1144" q="0" sig="1"/>
				<Exception eps="0" p1="12" p2="1144" q="0" sig="1"/>
				<Exception eps="0" p1="13" p2="1144" q="0" sig="1"/>
				<Exception eps="0" p1="14" p2="1144" q="0" sig="1"/>
				<Exception eps="0" p1="15" p2="1144" q="0" sig="1"/>
				<Exception eps="0" p1="16" p2="1144" q="0" sig="1"/>
				<Exception eps="0" p1="17" p2="1144" q="0" sig="1"/>
				<Exception eps="0" p1="18" p2="1144" q="0" sig="1"/>
				<Exception eps="0" p1="19" p2="1144" q="0" sig="1"/>
				<Exception eps="0" p1="20" p2="1144" q="0" sig="1"/>
				<Exception eps="0" p1="21" p2="1144" q="0" sig="1"/>
				<Exception eps="0" p1="22" p2="1144" q="0" sig="1"/>
				<Exception eps="0" p1="23" p2="1144" q="0" sig="1"/>
				<Exception eps="0" p1="24" p2="1144" q="0" sig="1"/>
				<Exception eps="0" p1="25" p2="1144" q="0" sig="1"/>
				<Exception eps="0" p1="26" p2="1144" q="0" sig="1"/>
				<Exception eps="0" p1="27" p2="1144" q="0" sig="1"/>
				<Exception eps="0" p1="28" p2="1144" q="0" sig="1"/>
				<Exception eps="0" p1="29" p2="1144" q="0" sig="1"/>
				<Exception eps="0" p1="30" p2="1144" q="0" sig="1"/>
				<Exception eps="0" p1="31" p2="1144" q="0" sig="1"/>
				<Exception eps="0" p1="32" p2="1144" q="0" sig="1"/>
				<Exception eps="0" p1="33" p2="1144" q="0" sig="1"/>
				<Exception eps="0" p1="34" p2="1144" q="0" sig="1"/>
				<Exception eps="0" p1="35" p2="1144" q="0" sig="1"/>
				<Exception eps="0" p1="36" p2="1144" q="0" sig="1"/>
				<Exception eps="0" p1="37" p2="1144" q="0" sig="1"/>
				<Exception eps="0" p1="38" p2="1144" q="0" sig="1"/>
				<Exception eps="0" p1="39" p2="1144" q="0" sig="1"/>
				<Exception eps="0" p1="40" p2="1144" q="0" sig="1"/>
				<Exception eps="0" p1="41" p2="1144" q="0" sig="1"/>
				<Exception eps="0" p1="42" p2="1144" q="0" sig="1"/>
				<Exception eps="0" p1="43" p2="1144" q="0" sig="1"/>
				<Exception eps="0" p1="44" p2="1144" q="0" sig="1"/>
				<Exception eps="0" p1="45" p2="1144" q="0" sig="1"/>
				<Exception eps="0" p1="46" p2="1144" q="0" sig="1"/>
				<Exception eps="0" p1="47" p2="1144" q="0" sig="1"/>
				<Exception eps="0" p1="48" p2="1144" q="0" sig="1"/>
				<Exception eps="0" p1="49" p2="1144" q="0" sig="1"/>
				<Exception eps="0" p1="50" p2="1144" q="0" sig="1"/>
				<Exception eps="0" p1="51" p2="1144" q="0" sig="1"/>
				<Exception eps="0" p1="52" p2="1144" q="0" sig="1"/>
				<Exception eps="0" p1="53" p2="1144" q="0" sig="1"/>
				<Exception eps="0" p1="54" p2="1144" q="0" sig="1"/>
				<Exception eps="0" p1="55" p2="1144" q="0" sig="1"/>
				<Exception eps="0" p1="56" p2="1144" q="0" sig="1"/>
				<Exception eps="0" p1="57" p2="1144" q="0" sig="1"/>
				<Exception eps="0" p1="58" p2="1144" q="0" sig="1"/>
				<Exception eps="0" p1="59" p2="1144" q="0" sig="1"/>
				<Exception eps="0" p1="60" p2="1144" q="0" sig="1"/>
				<Exception eps="0" p1="61" p2="1144" q="0" sig="1"/>
				<Exception eps="0" p1="62" p2="1144" q="0" sig="1"/>
				<Exception eps="0" p1="63" p2="1144" q="0" sig="1"/>
				<Exception eps="0" p1="64" p2="1144" q="0" sig="1"/>
				<Exception eps="0" p1="65" p2="1144" q="0" sig="1"/>
				<Exception eps="0" p1="66" p2="1144" q="0" sig="1"/>
				<Exception eps="0" p1="67" p2="1144" q="0" sig="1"/>
				<Exception eps="0" p1="68" p2="1144" q="0" sig="1"/>
				<Exception eps="0" p1="69" p2="1144" q="0" sig="1"/>
				<Exception eps="0" p1="70" p2="1144" q="0" sig="1"/>
				<Exception eps="0" p1="71" p2="1144" q="0" sig="1"/>
				<Exception eps="0" p1="72" p2="1144" q="0" sig="1"/>
				<Exception eps="0" p1="73" p2="1144" q="0" sig="1"/>
				<Exception eps="0" p1="74" p2="1144" q="0" sig="1"/>
				<Exception eps="0" p1="75" p2="1144" q="0" sig="1"/>
				<Exception eps="0" p1="76" p2="1144" q="0" sig="1"/>
				<Exception eps="0" p1="77" p2="1144" q="0" sig="1"/>
				<Exception eps="0" p1="78" p2="1144" q="0" sig="1"/>
				<Exception eps="0" p1="79" p2="1144" q="0" sig="1"/>
				<Exception eps="0" p1="80" p2="1144" q="0" sig="1"/>
				<Exception eps="0" p1="81" p2="1144" q="0" sig="1"/>
				<Exception eps="0" p1="82" p2="1144" q="0" sig="1"/>
				<Exception eps="0" p1="83" p2="1144" q="0" sig="1"/>
				<Exception eps="0" p1="84" p2="1144" q="0" sig="1"/>
				<Exception eps="0" p1="85" p2="1144" q="0" sig="1"/>
				<Exception eps="0" p1="0" p2="1145" q="0" sig="1"/>
				<Exception eps="0" p1="1" p2="1145" q="0" sig="1"/>
				<Exception eps="0" p1="2" p2="1145" q="0" sig="1"/>
				<Exception eps="0" p1="3" p2="1145" q="0" sig="1"/>
				<Exception eps="0" p1="4" p2="1145" q="0" sig="1"/>
				<Exception eps="0" p1="5" p2="1145" q="0" sig="1"/>
				<Exception eps="0" p1="6" p2="1145" q="0" sig="1"/>
				<Exception eps="0" p1="7" p2="1145" q="0" sig="1"/>
				<Exception eps="0" p1="8" p2="1145" q="0" sig="1"/>
				<Exception eps="0" p1="9" p2="1145" q="0" sig="1"/>
				<Exception eps="0" p1="10" p2="1145" q="0" sig="1"/>
				<Exception eps="0" p1="11" p2="1145" q="0" sig="1"/>
				<Exception eps="0" p1="12" p2="1145" q="0" sig="1"/>
				<Exception eps="0" p1="13" p2="1145" q="0" sig="1"/>
				<Exception eps="0" p1="14" p2="1145" q="0" sig="1"/>
				<Exception eps="0" p1="15" p2="1145" q="0" sig="1"/>
				<Exception eps="0" p1="16" p2="1145" q="0" sig="1"/>
				<Exception eps="0" p1="17" p2="1145" q="0" sig="1"/>
				<Exception eps="0" p1="18" p2="1145" q="0" sig="1"/>
				<Exception eps="0" p1="19" p2="1145" q="0" sig="1"/>
				<Exception eps="0" p1="20" p2="1145" q="0" sig="1"/>
				<Exception eps="0" p1="21" p2="1145" q="0" sig="1"/>
				<Exception eps="0" p1="22" p2="1145" q="0" sig="1"/>
				<Exception eps="0" p1="23" p2="1145" q="0" sig="1"/>
				<Exception eps="0" p1="24" p2="1145" q="0" sig="1"/>
				<Exception eps="0" p1="25" p2="1145" q="0" sig="1"/>
				<Exception eps="0" p1="26" p2="1145" q="0" sig="1"/>
				<Exception eps="0" p1="27" p2="1145" q="0" sig="1"/>
				<Exception eps="0" p1="28" p2="1145" q="0" sig="1"/>
				<Exception eps="0" p1="29" p2="1145" q="0" sig="1"/>
				<Exception eps="0" p1="30" p2="1145" q="0" sig="1"/>
				<Exception eps="0" p1="31" p2="1145" q="0" sig="1"/>
				<Exception eps="0" p1="32" p2="1145" q="0" sig="1"/>
				<Exception eps="0" p1="33" p2="1145" q="0" sig="1"/>
				<Exception eps="0" p1="34" p2="1145" q="0" sig="1"/>
				<Exception eps="0" p1="35" p2="1145" q="0" sig="1"/>
				<Exception eps="0" p1="36" p2="1145" q="0" sig="1"/>
				<Exception eps="0" p1="37" p2="1145" q="0" sig="1"/>
				<Exception eps="0" p1="38" p2="1145" q="0" sig="1"/>
				<Exception eps="0" p1="39" p2="1145" q="0" sig="1"/>
				<Exception eps="0" p1="40" p2="1145" q="0" sig="1"/>
				<Exception eps="0" p1="41" p2="1145" q="0" sig="1"/>
				<Exception eps="0" p1="42" p2="1145" q="0" sig="1"/>
				<Exception eps="0" p1="43" p2="1145" q="0" sig="1"/>
				<Exception eps="0" p1="44" p2="1145" q="0" sig="1"/>
				<Exception eps="0" p1="45" p2="1145" q="0" sig="1"/>
				<Exception eps="0" p1="46" p2="1145" q="0" sig="1"/>
				<Exception eps="0" p1="47" p2="1145" q="0" sig="1"/>
				<Exception eps="0" p1="48" p2="1145" q="0" sig="1"/>
				<Exception eps="0" p1="49" p2="1145" q="0" sig="1"/>
				<Exception eps="0" p1="50" p2="1145" q="0" sig="1"/>
				<Exception eps="0" p1="51" p2="1145" q="0" sig="1"/>
				<Exception eps="0" p1="52" p2="1145" q="0" sig="1"/>
				<Exception eps="0" p1="53" p2="1145" q="0" sig="1"/>
				<Exception eps="0" p1="54" p2="1145" q="0" sig="1"/>
				<Exception eps="0" p1="55" p2="1145" q="0" sig="1"/>
				<Exception eps="0" p1="56" p2="1145" q="0" sig="1"/>
				<Exception eps="0" p1="57" p2="1145" q="0" sig="1"/>
				<Exception eps="0" p1="58" p2="1145" q="0" sig="1"/>
				<Exception eps="0" p1="59" p2="1145" q="0" sig="1"/>
				<Exception eps="0" p1="60" p2="1145" q="0" sig="1"/>
				<Exception eps="0" p1="61" p2="1145" q="0" sig="1"/>
				<Exception eps="0" p1="62" p2="1145" q="0" sig="1"/>
				<Exception eps="0" p1="63" p2="1145" q="0" sig="1"/>
				<Exception eps="0" p1="64" p2="1145" q="0" sig="1"/>
				<Exception eps="0" p1="65" p2="1145" q="0" sig="1"/>
				<Exception eps="0" p1="66" p2="1145" q="0" sig="1"/>
				<Exception eps="0" p1="67" p2="1145" q="0" sig="1"/>
				<Exception eps="0" p1="68" p2="1145" q="0" sig="1"/>
				<Exception eps="0" p1="69" p2="1145" q="0" sig="1"/>
				<Exception eps="0" p1="70" p2="1145" q="0" sig="1"/>
				<Exception eps="0" p1="71" p2="1145" q="0" sig="1"/>
				<Exception eps="0" p1="72" p2="1145" q="0" sig="1"/>
				<Exception eps="0" p1="73" p2="1145" q="0" sig="1"/>
				<Exception eps="0" p1="74" p2="1145" q="0" sig="1"/>
				<Exception eps="0" p1="75" p2="1145" q="0" sig="1"/>
				<Exception eps="0" p1="76" p2="1145" q="0" sig="1"/>
				<Exception eps="0" p1="77" p2="1145" q="0" sig="1"/>
				<Exception eps="0" p1="78" p2="1145" q="0" sig="1"/>
				<Exception eps="0" p1="79" p2="1145" q="0" sig="1"/>
				<Exception eps="0" p1="80" p2="1145" q="0" sig="1"/>
				<Exception eps="0" p1="81" p2="1145" q="0" sig="1"/>
				<Exception eps="0" p1="82" p2="1145" q="0" sig="1"/>
				<Exception eps="0" p1="83" p2="1145" q="0" sig="1"/>
				<Exception eps="0" p1="84" p2="1145" q="0" sig="1"/>
				<Exception eps="0" p1="85" p2="1145" q="0" sig="1"/>
			</Exceptions>
		</Force>
		<Force forceGroup="0" name="PeriodicTorsionForce" type="PeriodicTorsionForce" usesPeriodic="0" version="2">
			<Torsions>
				<Torsion k=".6508444444444444" p1="0" p2="4" p3="6" p4="7" periodicity="3" phase="0"/>
				<Torsion k=".6508444444444444" p1="0" p2="4" p3="6" p4="8" periodicity="3" phase="0"/>
				<Torsion k=".32635200000000003" p1="0" p2="4" p3="6" p4="9" periodicity="4" phase="0"/>
				<Torsion k=".602496" p1="0" p2="4" p3="6" p4="9" periodicity="3" phase="0"/>
				<Torsion k=".769856" p1="0" p2="4" p3="6" p4="9" periodicity="2" phase="3.141592653589793"/>
				<Torsion k=".41840000000000005" p1="0" p2="4" p3="6" p4="9" periodicity="1" phase="3.141592653589793"/>
				<Torsion k=".6508444444444444" p1="1" p2="0" p3="4" p4="5" periodicity="3" phase="0"/>
				<Torsion k=".6508444444444444" p1="1" p2="0" p3="4" p4="6" periodicity="3" phase="0"/>
				<Torsion k=".6508444444444444" p1="1" p2="0" p3="4" p4="15" periodicity="3" phase="0"/>
				<Torsion k=".6508444444444444" p1="2" p2="0" p3="4" p4="5" periodicity="3" phase="0"/>
				<Torsion k=".6508444444444444" p1="2" p2="0" p3="4" p4="6" periodicity="3" phase="0"/>
				<Torsion k=".6508444444444444" p1="2" p2="0" p3="4" p4="15" periodicity="3" phase="0"/>
				<Torsion k=".6508444444444444" p1="3" p2="0" p3="4" p4="5" periodicity="3" phase="0"/>
				<Torsion k=".6508444444444444" p1="3" p2="0" p3="4" p4="6" periodicity="3" phase="0"/>
				<Torsion k=".6508444444444444" p1="3" p2="0" p3="4" p4="15" periodicity="3" phase="0"/>
				<Torsion k=".66944" p1="4" p2="6" p3="9" p4="10" periodicity="3" phase="0"/>
				<Torsion k=".66944" p1="4" p2="6" p3="9" p4="11" periodicity="3" phase="0"/>
				<Torsion k=".234304" p1="4" p2="6" p3="9" p4="12" periodicity="4" phase="3.141592653589793"/>
				<Torsion k="2.543872" p1="4" p2="6" p3="9" p4="12" periodicity="3" phase="3.141592653589793"/>
				<Torsion k=".928848" p1="4" p2="6" p3="9" p4="12" periodicity="2" phase="3.141592653589793"/>
				<Torsion k="5.719528" p1="4" p2="6" p3="9" p4="12" periodicity="1" phase="3.141592653589793"/>
				<Torsion k="10.46" p1="4" p2="15" p3="17" p4="18" periodicity="2" phase="3.141592653589793"/>
				<Torsion k="10.46" p1="4" p2="15" p3="17" p4="19" periodicity="2" phase="3.141592653589793"/>
				<Torsion k=".6508444444444444" p1="5" p2="4" p3="6" p4="7" periodicity="3" phase="0"/>
				<Torsion k=".6508444444444444" p1="5" p2="4" p3="6" p4="8" periodicity="3" phase="0"/>
				<Torsion k=".6508444444444444" p1="5" p2="4" p3="6" p4="9" periodicity="3" phase="0"/>
				<Torsion k="1.6736000000000002" p1="6" p2="4" p3="15" p4="17" periodicity="3" phase="0"/>
				<Torsion k=".8368000000000001" p1="6" p2="4" p3="15" p4="17" periodicity="2" phase="0"/>
				<Torsion k=".8368000000000001" p1="6" p2="4" p3="15" p4="17" periodicity="1" phase="0"/>
				<Torsion k=".267776" p1="6" p2="9" p3="12" p4="13" periodicity="4" phase="0"/>
				<Torsion k="1.63176" p1="6" p2="9" p3="12" p4="13" periodicity="2" phase="3.141592653589793"/>
				<Torsion k=".267776" p1="6" p2="9" p3="12" p4="14" periodicity="4" phase="0"/>
				<Torsion k="1.63176" p1="6" p2="9" p3="12" p4="14" periodicity="2" phase="3.141592653589793"/>
				<Torsion k=".6508444444444444" p1="7" p2="6" p3="4" p4="15" periodicity="3" phase="0"/>
				<Torsion k=".6276" p1="7" p2="6" p3="9" p4="10" periodicity="3" phase="0"/>
				<Torsion k=".6276" p1="7" p2="6" p3="9" p4="11" periodicity="3" phase="0"/>
				<Torsion k=".6508444444444444" p1="7" p2="6" p3="9" p4="12" periodicity="3" phase="0"/>
				<Torsion k=".6508444444444444" p1="8" p2="6" p3="4" p4="15" periodicity="3" phase="0"/>
				<Torsion k=".6276" p1="8" p2="6" p3="9" p4="10" periodicity="3" phase="0"/>
				<Torsion k=".6276" p1="8" p2="6" p3="9" p4="11" periodicity="3" phase="0"/>
				<Torsion k=".6508444444444444" p1="8" p2="6" p3="9" p4="12" periodicity="3" phase="0"/>
				<Torsion k=".60668" p1="9" p2="6" p3="4" p4="15" periodicity="4" phase="0"/>
				<Torsion k=".602496" p1="9" p2="6" p3="4" p4="15" periodicity="3" phase="0"/>
				<Torsion k="1.6443120000000002" p1="9" p2="6" p3="4" p4="15" periodicity="2" phase="3.141592653589793"/>
				<Torsion k="1.761464" p1="9" p2="6" p3="4" p4="15" periodicity="1" phase="3.141592653589793"/>
				<Torsion k="3.3472000000000004" p1="15" p2="17" p3="19" p4="21" periodicity="3" phase="0"/>
				<Torsion k="7.5312" p1="15" p2="17" p3="19" p4="21" periodicity="2" phase="0"/>
				<Torsion k="8.368" p1="15" p2="17" p3="19" p4="21" periodicity="1" phase="0"/>
				<Torsion k="1.75728" p1="15" p2="17" p3="19" p4="37" periodicity="3" phase="0"/>
				<Torsion k="1.12968" p1="15" p2="17" p3="19" p4="37" periodicity="2" phase="0"/>
				<Torsion k="10.46" p1="16" p2="15" p3="17" p4="18" periodicity="2" phase="3.141592653589793"/>
				<Torsion k="8.368" p1="16" p2="15" p3="17" p4="18" periodicity="1" phase="0"/>
				<Torsion k="10.46" p1="16" p2="15" p3="17" p4="19" periodicity="2" phase="3.141592653589793"/>
				<Torsion k=".6508444444444444" p1="17" p2="19" p3="21" p4="22" periodicity="3" phase="0"/>
				<Torsion k=".6508444444444444" p1="17" p2="19" p3="21" p4="23" periodicity="3" phase="0"/>
				<Torsion k=".6508444444444444" p1="17" p2="19" p3="21" p4="24" periodicity="3" phase="0"/>
				<Torsion k="2.3012" p1="17" p2="19" p3="37" p4="39" periodicity="3" phase="3.141592653589793"/>
				<Torsion k="6.610720000000001" p1="17" p2="19" p3="37" p4="39" periodicity="2" phase="3.141592653589793"/>
				<Torsion k="1.8828" p1="17" p2="19" p3="37" p4="39" periodicity="1" phase="3.141592653589793"/>
				<Torsion k=".66944" p1="19" p2="21" p3="24" p4="25" periodicity="3" phase="0"/>
				<Torsion k=".66944" p1="19" p2="21" p3="24" p4="26" periodicity="3" phase="0"/>
				<Torsion k=".75312" p1="19" p2="21" p3="24" p4="27" periodicity="3" phase="0"/>
				<Torsion k="1.046" p1="19" p2="21" p3="24" p4="27" periodicity="2" phase="3.141592653589793"/>
				<Torsion k=".8368000000000001" p1="19" p2="21" p3="24" p4="27" periodicity="1" phase="3.141592653589793"/>
				<Torsion k="10.46" p1="19" p2="37" p3="39" p4="40" periodicity="2" phase="3.141592653589793"/>
				<Torsion k="10.46" p1="19" p2="37" p3="39" p4="41" periodicity="2" phase="3.141592653589793"/>
				<Torsion k=".6508444444444444" p1="20" p2="19" p3="21" p4="22" periodicity="3" phase="0"/>
				<Torsion k=".6508444444444444" p1="20" p2="19" p3="21" p4="23" periodicity="3" phase="0"/>
				<Torsion k=".6508444444444444" p1="20" p2="19" p3="21" p4="24" periodicity="3" phase="0"/>
				<Torsion k="3.3472000000000004" p1="20" p2="19" p3="37" p4="38" periodicity="1" phase="0"/>
				<Torsion k=".33472" p1="20" p2="19" p3="37" p4="38" periodicity="3" phase="3.141592653589793"/>
				<Torsion k="1.6736000000000002" p1="21" p2="19" p3="37" p4="39" periodicity="3" phase="0"/>
				<Torsion k=".8368000000000001" p1="21" p2="19" p3="37" p4="39" periodicity="2" phase="0"/>
				<Torsion k=".8368000000000001" p1="21" p2="19" p3="37" p4="39" periodicity="1" phase="0"/>
				<Torsion k=".66944" p1="21" p2="24" p3="27" p4="28" periodicity="3" phase="0"/>
				<Torsion k=".66944" p1="21" p2="24" p3="27" p4="29" periodicity="3" phase="0"/>
				<Torsion k=".75312" p1="21" p2="24" p3="27" p4="30" periodicity="3" phase="0"/>
				<Torsion k="1.046" p1="21" p2="24" p3="27" p4="30" periodicity="2" phase="3.141592653589793"/>
				<Torsion k=".8368000000000001" p1="21" p2="24" p3="27" p4="30" periodicity="1" phase="3.141592653589793"/>
				<Torsion k=".6508444444444444" p1="22" p2="21" p3="19" p4="37" periodicity="3" phase="0"/>
				<Torsion k=".6276" p1="22" p2="21" p3="24" p4="25" periodicity="3" phase="0"/>
				<Torsion k=".6276" p1="22" p2="21" p3="24" p4="26" periodicity="3" phase="0"/>
				<Torsion k=".66944" p1="22" p2="21" p3="24" p4="27" periodicity="3" phase="0"/>
				<Torsion k=".6508444444444444" p1="23" p2="21" p3="19" p4="37" periodicity="3" phase="0"/>
				<Torsion k=".6276" p1="23" p2="21" p3="24" p4="25" periodicity="3" phase="0"/>
				<Torsion k=".6276" p1="23" p2="21" p3="24" p4="26" periodicity="3" phase="0"/>
				<Torsion k=".66944" p1="23" p2="21" p3="24" p4="27" periodicity="3" phase="0"/>
				<Torsion k=".6508444444444444" p1="24" p2="21" p3="19" p4="37" periodicity="3" phase="0"/>
				<Torsion k=".6508444444444444" p1="24" p2="27" p3="30" p4="31" periodicity="3" phase="0"/>
				<Torsion k=".6508444444444444" p1="24" p2="27" p3="30" p4="32" periodicity="3" phase="0"/>
				<Torsion k=".6508444444444444" p1="24" p2="27" p3="30" p4="33" periodicity="3" phase="0"/>
				<Torsion k=".6276" p1="25" p2="24" p3="27" p4="28" periodicity="3" phase="0"/>
				<Torsion k=".6276" p1="25" p2="24" p3="27" p4="29" periodicity="3" phase="0"/>
				<Torsion k=".66944" p1="25" p2="24" p3="27" p4="30" periodicity="3" phase="0"/>
				<Torsion k=".6276" p1="26" p2="24" p3="27" p4="28" periodicity="3" phase="0"/>
				<Torsion k=".6276" p1="26" p2="24" p3="27" p4="29" periodicity="3" phase="0"/>
				<Torsion k=".66944" p1="26" p2="24" p3="27" p4="30" periodicity="3" phase="0"/>
				<Torsion k=".6508444444444444" p1="27" p2="30" p3="33" p4="34" periodicity="3" phase="0"/>
				<Torsion k=".6508444444444444" p1="27" p2="30" p3="33" p4="35" periodicity="3" phase="0"/>
				<Torsion k=".6508444444444444" p1="27" p2="30" p3="33" p4="36" periodicity="3" phase="0"/>
				<Torsion k=".6508444444444444" p1="28" p2="27" p3="30" p4="31" periodicity="3" phase="0"/>
				<Torsion k=".6508444444444444" p1="28" p2="27" p3="30" p4="32" periodicity="3" phase="0"/>
				<Torsion k=".6508444444444444" p1="28" p2="27" p3="30" p4="33" periodicity="3" phase="0"/>
				<Torsion k=".6508444444444444" p1="29" p2="27" p3="30" p4="31" periodicity="3" phase="0"/>
				<Torsion k=".6508444444444444" p1="29" p2="27" p3="30" p4="32" periodicity="3" phase="0"/>
				<Torsion k=".6508444444444444" p1="29" p2="27" p3="30" p4="33" periodicity="3" phase="0"/>
				<Torsion k=".6508444444444444" p1="31" p2="30" p3="33" p4="34" periodicity="3" phase="0"/>
				<Torsion k=".6508444444444444" p1="31" p2="30" p3="33" p4="35" periodicity="3" phase="0"/>
				<Torsion k=".6508444444444444" p1="31" p2="30" p3="33" p4="36" periodicity="3" phase="0"/>
				<Torsion k=".6508444444444444" p1="32" p2="30" p3="33" p4="34" periodicity="3" phase="0"/>
				<Torsion k=".6508444444444444" p1="32" p2="30" p3="33" p4="35" periodicity="3" phase="0"/>
				<Torsion k=".6508444444444444" p1="32" p2="30" p3="33" p4="36" periodicity="3" phase="0"/>
				<Torsion k="1.75728" p1="37" p2="39" p3="41" p4="44" periodicity="3" phase="0"/>
				<Torsion k="1.12968" p1="37" p2="39" p3="41" p4="44" periodicity="2" phase="0"/>
				<Torsion k="10.46" p1="38" p2="37" p3="39" p4="40" periodicity="2" phase="3.141592653589793"/>
				<Torsion k="8.368" p1="38" p2="37" p3="39" p4="40" periodicity="1" phase="0"/>
				<Torsion k="10.46" p1="38" p2="37" p3="39" p4="41" periodicity="2" phase="3.141592653589793"/>
				<Torsion k="2.3012" p1="39" p2="41" p3="44" p4="46" periodicity="3" phase="3.141592653589793"/>
				<Torsion k="6.610720000000001" p1="39" p2="41" p3="44" p4="46" periodicity="2" phase="3.141592653589793"/>
				<Torsion k="1.8828" p1="39" p2="41" p3="44" p4="46" periodicity="1" phase="3.141592653589793"/>
				<Torsion k="10.46" p1="41" p2="44" p3="46" p4="47" periodicity="2" phase="3.141592653589793"/>
				<Torsion k="10.46" p1="41" p2="44" p3="46" p4="48" periodicity="2" phase="3.141592653589793"/>
				<Torsion k="3.3472000000000004" p1="42" p2="41" p3="44" p4="45" periodicity="1" phase="0"/>
				<Torsion k=".33472" p1="42" p2="41" p3="44" p4="45" periodicity="3" phase="3.141592653589793"/>
				<Torsion k="3.3472000000000004" p1="43" p2="41" p3="44" p4="45" periodicity="1" phase="0"/>
				<Torsion k=".33472" p1="43" p2="41" p3="44" p4="45" periodicity="3" phase="3.141592653589793"/>
				<Torsion k="3.3472000000000004" p1="44" p2="46" p3="48" p4="50" periodicity="3" phase="0"/>
				<Torsion k="7.5312" p1="44" p2="46" p3="48" p4="50" periodicity="2" phase="0"/>
				<Torsion k="8.368" p1="44" p2="46" p3="48" p4="50" periodicity="1" phase="0"/>
				<Torsion k="1.75728" p1="44" p2="46" p3="48" p4="63" periodicity="3" phase="0"/>
				<Torsion k="1.12968" p1="44" p2="46" p3="48" p4="63" periodicity="2" phase="0"/>
				<Torsion k="10.46" p1="45" p2="44" p3="46" p4="47" periodicity="2" phase="3.141592653589793"/>
				<Torsion k="8.368" p1="45" p2="44" p3="46" p4="47" periodicity="1" phase="0"/>
				<Torsion k="10.46" p1="45" p2="44" p3="46" p4="48" periodicity="2" phase="3.141592653589793"/>
				<Torsion k=".6508444444444444" p1="46" p2="48" p3="50" p4="51" periodicity="3" phase="0"/>
				<Torsion k=".6508444444444444" p1="46" p2="48" p3="50" p4="52" periodicity="3" phase="0"/>
				<Torsion k=".305432" p1="46" p2="48" p3="50" p4="53" periodicity="4" phase="0"/>
				<Torsion k=".602496" p1="46" p2="48" p3="50" p4="53" periodicity="3" phase="0"/>
				<Torsion k="1.0836560000000002" p1="46" p2="48" p3="50" p4="53" periodicity="2" phase="3.141592653589793"/>
				<Torsion k=".410032" p1="46" p2="48" p3="50" p4="53" periodicity="1" phase="0"/>
				<Torsion k="2.3012" p1="46" p2="48" p3="63" p4="65" periodicity="3" phase="3.141592653589793"/>
				<Torsion k="6.610720000000001" p1="46" p2="48" p3="63" p4="65" periodicity="2" phase="3.141592653589793"/>
				<Torsion k="1.8828" p1="46" p2="48" p3="63" p4="65" periodicity="1" phase="3.141592653589793"/>
				<Torsion k=".66944" p1="48" p2="50" p3="53" p4="54" periodicity="3" phase="0"/>
				<Torsion k=".748936" p1="48" p2="50" p3="53" p4="55" periodicity="4" phase="0"/>
				<Torsion k=".594128" p1="48" p2="50" p3="53" p4="55" periodicity="3" phase="0"/>
				<Torsion k=".112968" p1="48" p2="50" p3="53" p4="55" periodicity="2" phase="3.141592653589793"/>
				<Torsion k="1.585736" p1="48" p2="50" p3="53" p4="55" periodicity="1" phase="0"/>
				<Torsion k=".748936" p1="48" p2="50" p3="53" p4="59" periodicity="4" phase="0"/>
				<Torsion k=".594128" p1="48" p2="50" p3="53" p4="59" periodicity="3" phase="0"/>
				<Torsion k=".112968" p1="48" p2="50" p3="53" p4="59" periodicity="2" phase="3.141592653589793"/>
				<Torsion k="1.585736" p1="48" p2="50" p3="53" p4="59" periodicity="1" phase="0"/>
				<Torsion k="10.46" p1="48" p2="63" p3="65" p4="66" periodicity="2" phase="3.141592653589793"/>
				<Torsion k="10.46" p1="48" p2="63" p3="65" p4="67" periodicity="2" phase="3.141592653589793"/>
				<Torsion k=".6508444444444444" p1="49" p2="48" p3="50" p4="51" periodicity="3" phase="0"/>
				<Torsion k=".6508444444444444" p1="49" p2="48" p3="50" p4="52" periodicity="3" phase="0"/>
				<Torsion k=".6508444444444444" p1="49" p2="48" p3="50" p4="53" periodicity="3" phase="0"/>
				<Torsion k="3.3472000000000004" p1="49" p2="48" p3="63" p4="64" periodicity="1" phase="0"/>
				<Torsion k=".33472" p1="49" p2="48" p3="63" p4="64" periodicity="3" phase="3.141592653589793"/>
				<Torsion k="1.6736000000000002" p1="50" p2="48" p3="63" p4="65" periodicity="3" phase="0"/>
				<Torsion k=".8368000000000001" p1="50" p2="48" p3="63" p4="65" periodicity="2" phase="0"/>
				<Torsion k=".8368000000000001" p1="50" p2="48" p3="63" p4="65" periodicity="1" phase="0"/>
				<Torsion k=".66944" p1="50" p2="53" p3="55" p4="56" periodicity="3" phase="0"/>
				<Torsion k=".66944" p1="50" p2="53" p3="55" p4="57" periodicity="3" phase="0"/>
				<Torsion k=".66944" p1="50" p2="53" p3="55" p4="58" periodicity="3" phase="0"/>
				<Torsion k=".66944" p1="50" p2="53" p3="59" p4="60" periodicity="3" phase="0"/>
				<Torsion k=".66944" p1="50" p2="53" p3="59" p4="61" periodicity="3" phase="0"/>
				<Torsion k=".66944" p1="50" p2="53" p3="59" p4="62" periodicity="3" phase="0"/>
				<Torsion k=".6508444444444444" p1="51" p2="50" p3="48" p4="63" periodicity="3" phase="0"/>
				<Torsion k=".6276" p1="51" p2="50" p3="53" p4="54" periodicity="3" phase="0"/>
				<Torsion k=".66944" p1="51" p2="50" p3="53" p4="55" periodicity="3" phase="0"/>
				<Torsion k=".66944" p1="51" p2="50" p3="53" p4="59" periodicity="3" phase="0"/>
				<Torsion k=".6508444444444444" p1="52" p2="50" p3="48" p4="63" periodicity="3" phase="0"/>
				<Torsion k=".6276" p1="52" p2="50" p3="53" p4="54" periodicity="3" phase="0"/>
				<Torsion k=".66944" p1="52" p2="50" p3="53" p4="55" periodicity="3" phase="0"/>
				<Torsion k=".66944" p1="52" p2="50" p3="53" p4="59" periodicity="3" phase="0"/>
				<Torsion k=".79496" p1="53" p2="50" p3="48" p4="63" periodicity="4" phase="0"/>
				<Torsion k=".602496" p1="53" p2="50" p3="48" p4="63" periodicity="3" phase="0"/>
				<Torsion k="2.59408" p1="53" p2="50" p3="48" p4="63" periodicity="2" phase="3.141592653589793"/>
				<Torsion k="2.953904" p1="53" p2="50" p3="48" p4="63" periodicity="1" phase="0"/>
				<Torsion k=".6276" p1="54" p2="53" p3="55" p4="56" periodicity="3" phase="0"/>
				<Torsion k=".6276" p1="54" p2="53" p3="55" p4="57" periodicity="3" phase="0"/>
				<Torsion k=".6276" p1="54" p2="53" p3="55" p4="58" periodicity="3" phase="0"/>
				<Torsion k=".6276" p1="54" p2="53" p3="59" p4="60" periodicity="3" phase="0"/>
				<Torsion k=".6276" p1="54" p2="53" p3="59" p4="61" periodicity="3" phase="0"/>
				<Torsion k=".6276" p1="54" p2="53" p3="59" p4="62" periodicity="3" phase="0"/>
				<Torsion k=".66944" p1="55" p2="53" p3="59" p4="60" periodicity="3" phase="0"/>
				<Torsion k=".66944" p1="55" p2="53" p3="59" p4="61" periodicity="3" phase="0"/>
				<Torsion k=".66944" p1="55" p2="53" p3="59" p4="62" periodicity="3" phase="0"/>
				<Torsion k=".66944" p1="56" p2="55" p3="53" p4="59" periodicity="3" phase="0"/>
				<Torsion k=".66944" p1="57" p2="55" p3="53" p4="59" periodicity="3" phase="0"/>
				<Torsion k=".66944" p1="58" p2="55" p3="53" p4="59" periodicity="3" phase="0"/>
				<Torsion k="3.3472000000000004" p1="63" p2="65" p3="67" p4="69" periodicity="3" phase="0"/>
				<Torsion k="7.5312" p1="63" p2="65" p3="67" p4="69" periodicity="2" phase="0"/>
				<Torsion k="8.368" p1="63" p2="65" p3="67" p4="69" periodicity="1" phase="0"/>
				<Torsion k="1.75728" p1="63" p2="65" p3="67" p4="83" periodicity="3" phase="0"/>
				<Torsion k="1.12968" p1="63" p2="65" p3="67" p4="83" periodicity="2" phase="0"/>
				<Torsion k="10.46" p1="64" p2="63" p3="65" p4="66" periodicity="2" phase="3.141592653589793"/>
				<Torsion k="8.368" p1="64" p2="63" p3="65" p4="66" periodicity="1" phase="0"/>
				<Torsion k="10.46" p1="64" p2="63" p3="65" p4="67" periodicity="2" phase="3.141592653589793"/>
				<Torsion k=".6508444444444444" p1="65" p2="67" p3="69" p4="70" periodicity="3" phase="0"/>
				<Torsion k=".6508444444444444" p1="65" p2="67" p3="69" p4="71" periodicity="3" phase="0"/>
				<Torsion k=".029288" p1="65" p2="67" p3="69" p4="72" periodicity="4" phase="3.141592653589793"/>
				<Torsion k=".803328" p1="65" p2="67" p3="69" p4="72" periodicity="3" phase="0"/>
				<Torsion k="1.21336" p1="65" p2="67" p3="69" p4="72" periodicity="2" phase="3.141592653589793"/>
				<Torsion k=".050208" p1="65" p2="67" p3="69" p4="72" periodicity="1" phase="3.141592653589793"/>
				<Torsion k=".200832" p1="67" p2="69" p3="72" p4="73" periodicity="4" phase="3.141592653589793"/>
				<Torsion k=".288696" p1="67" p2="69" p3="72" p4="73" periodicity="2" phase="3.141592653589793"/>
				<Torsion k=".200832" p1="67" p2="69" p3="72" p4="81" periodicity="4" phase="3.141592653589793"/>
				<Torsion k=".288696" p1="67" p2="69" p3="72" p4="81" periodicity="2" phase="3.141592653589793"/>
				<Torsion k=".6508444444444444" p1="68" p2="67" p3="69" p4="70" periodicity="3" phase="0"/>
				<Torsion k=".6508444444444444" p1="68" p2="67" p3="69" p4="71" periodicity="3" phase="0"/>
				<Torsion k=".6508444444444444" p1="68" p2="67" p3="69" p4="72" periodicity="3" phase="0"/>
				<Torsion k="15.167" p1="69" p2="72" p3="73" p4="74" periodicity="2" phase="3.141592653589793"/>
				<Torsion k="15.167" p1="69" p2="72" p3="73" p4="75" periodicity="2" phase="3.141592653589793"/>
				<Torsion k="15.167" p1="69" p2="72" p3="81" p4="79" periodicity="2" phase="3.141592653589793"/>
				<Torsion k="15.167" p1="69" p2="72" p3="81" p4="82" periodicity="2" phase="3.141592653589793"/>
				<Torsion k=".6508444444444444" p1="70" p2="69" p3="67" p4="83" periodicity="3" phase="0"/>
				<Torsion k=".6508444444444444" p1="71" p2="69" p3="67" p4="83" periodicity="3" phase="0"/>
				<Torsion k=".050208" p1="72" p2="69" p3="67" p4="83" periodicity="4" phase="3.141592653589793"/>
				<Torsion k=".803328" p1="72" p2="69" p3="67" p4="83" periodicity="3" phase="0"/>
				<Torsion k="1.962296" p1="72" p2="69" p3="67" p4="83" periodicity="2" phase="3.141592653589793"/>
				<Torsion k=".23012000000000002" p1="72" p2="69" p3="67" p4="83" periodicity="1" phase="0"/>
				<Torsion k="15.167" p1="72" p2="73" p3="75" p4="76" periodicity="2" phase="3.141592653589793"/>
				<Torsion k="15.167" p1="72" p2="73" p3="75" p4="77" periodicity="2" phase="3.141592653589793"/>
				<Torsion k="15.167" p1="72" p2="81" p3="79" p4="77" periodicity="2" phase="3.141592653589793"/>
				<Torsion k="15.167" p1="72" p2="81" p3="79" p4="80" periodicity="2" phase="3.141592653589793"/>
				<Torsion k="15.167" p1="73" p2="72" p3="81" p4="79" periodicity="2" phase="3.141592653589793"/>
				<Torsion k="15.167" p1="73" p2="72" p3="81" p4="82" periodicity="2" phase="3.141592653589793"/>
				<Torsion k="15.167" p1="73" p2="75" p3="77" p4="78" periodicity="2" phase="3.141592653589793"/>
				<Torsion k="15.167" p1="73" p2="75" p3="77" p4="79" periodicity="2" phase="3.141592653589793"/>
				<Torsion k="15.167" p1="74" p2="73" p3="72" p4="81" periodicity="2" phase="3.141592653589793"/>
				<Torsion k="15.167" p1="74" p2="73" p3="75" p4="76" periodicity="2" phase="3.141592653589793"/>
				<Torsion k="15.167" p1="74" p2="73" p3="75" p4="77" periodicity="2" phase="3.141592653589793"/>
				<Torsion k="15.167" p1="75" p2="73" p3="72" p4="81" periodicity="2" phase="3.141592653589793"/>
				<Torsion k="15.167" p1="75" p2="77" p3="79" p4="80" periodicity="2" phase="3.141592653589793"/>
				<Torsion k="15.167" p1="75" p2="77" p3="79" p4="81" periodicity="2" phase="3.141592653589793"/>
				<Torsion k="15.167" p1="76" p2="75" p3="77" p4="78" periodicity="2" phase="3.141592653589793"/>
				<Torsion k="15.167" p1="76" p2="75" p3="77" p4="79" periodicity="2" phase="3.141592653589793"/>
				<Torsion k="15.167" p1="77" p2="79" p3="81" p4="82" periodicity="2" phase="3.141592653589793"/>
				<Torsion k="15.167" p1="78" p2="77" p3="79" p4="80" periodicity="2" phase="3.141592653589793"/>
				<Torsion k="15.167" p1="78" p2="77" p3="79" p4="81" periodicity="2" phase="3.141592653589793"/>
				<Torsion k="15.167" p1="80" p2="79" p3="81" p4="82" periodicity="2" phase="3.141592653589793"/>
				<Torsion k="43.932" p1="9" p2="13" p3="12" p4="14" periodicity="2" phase="3.141592653589793"/>
				<Torsion k="43.932" p1="4" p2="17" p3="15" p4="16" periodicity="2" phase="3.141592653589793"/>
				<Torsion k="4.6024" p1="15" p2="19" p3="17" p4="18" periodicity="2" phase="3.141592653589793"/>
				<Torsion k="43.932" p1="19" p2="39" p3="37" p4="38" periodicity="2" phase="3.141592653589793"/>
				<Torsion k="4.6024" p1="37" p2="41" p3="39" p4="40" periodicity="2" phase="3.141592653589793"/>
				<Torsion k="43.932" p1="41" p2="46" p3="44" p4="45" periodicity="2" phase="3.141592653589793"/>
				<Torsion k="4.6024" p1="44" p2="48" p3="46" p4="47" periodicity="2" phase="3.141592653589793"/>
				<Torsion k="43.932" p1="48" p2="65" p3="63" p4="64" periodicity="2" phase="3.141592653589793"/>
				<Torsion k="4.6024" p1="63" p2="67" p3="65" p4="66" periodicity="2" phase="3.141592653589793"/>
				<Torsion k="4.6024" p1="73" p2="81" p3="72" p4="69" periodicity="2" phase="3.141592653589793"/>
				<Torsion k="4.6024" p1="72" p2="75" p3="73" p4="74" periodicity="2" phase="3.141592653589793"/>
				<Torsion k="4.6024" p1="73" p2="77" p3="75" p4="76" periodicity="2" phase="3.141592653589793"/>
				<Torsion k="4.6024" p1="75" p2="79" p3="77" p4="78" periodicity="2" phase="3.141592653589793"/>
				<Torsion k="4.6024" p1="77" p2="81" p3="79" p4="80" periodicity="2" phase="3.141592653589793"/>
				<Torsion k="4.6024" p1="72" p2="79" p3="81" p4="82" periodicity="2" phase="3.141592653589793"/>
				<Torsion k="43.932" p1="67" p2="84" p3="83" p4="85" periodicity="2" phase="3.141592653589793"/>
			</Torsions>
		</Force>
		<Force forceGroup="0" frequency="1" name="CMMotionRemover" type="CMMotionRemover" version="1"/>
		<Force forceGroup="0" name="HarmonicAngleForce" type="HarmonicAngleForce" usesPeriodic="0" version="2">
			<Angles>
				<Angle a="1.911135530933791" k="418.40000000000003" p1="0" p2="4" p3="5"/>
				<Angle a="1.9408061282176945" k="669.44" p1="0" p2="4" p3="6"/>
				<Angle a="1.9408061282176945" k="669.44" p1="0" p2="4" p3="15"/>
				<Angle a="1.911135530933791" k="292.88" p1="1" p2="0" p3="2"/>
				<Angle a="1.911135530933791" k="292.88" p1="1" p2="0" p3="3"/>
				<Angle a="1.911135530933791" k="418.40000000000003" p1="1" p2="0" p3="4"/>
				<Angle a="1.911135530933791" k="292.88" p1="2" p2="0" p3="3"/>
				<Angle a="1.911135530933791" k="418.40000000000003" p1="2" p2="0" p3="4"/>
				<Angle a="1.911135530933791" k="418.40000000000003" p1="3" p2="0" p3="4"/>
				<Angle a="1.911135530933791" k="418.40000000000003" p1="4" p2="6" p3="7"/>
				<Angle a="1.911135530933791" k="418.40000000000003" p1="4" p2="6" p3="8"/>
				<Angle a="1.911135530933791" k="334.72" p1="4" p2="6" p3="9"/>
				<Angle a="2.101376419401173" k="669.44" p1="4" p2="15" p3="16"/>
				<Angle a="2.035053907825388" k="585.76" p1="4" p2="15" p3="17"/>
				<Angle a="1.911135530933791" k="418.40000000000003" p1="5" p2="4" p3="6"/>
				<Angle a="1.911135530933791" k="418.40000000000003" p1="5" p2="4" p3="15"/>
				<Angle a="1.9390607989657" k="527.184" p1="6" p2="4" p3="15"/>
				<Angle a="1.911135530933791" k="418.40000000000003" p1="6" p2="9" p3="10"/>
				<Angle a="1.911135530933791" k="418.40000000000003" p1="6" p2="9" p3="11"/>
				<Angle a="1.9390607989657" k="527.184" p1="6" p2="9" p3="12"/>
				<Angle a="1.911135530933791" k="292.88" p1="7" p2="6" p3="8"/>
				<Angle a="1.911135530933791" k="418.40000000000003" p1="7" p2="6" p3="9"/>
				<Angle a="1.911135530933791" k="418.40000000000003" p1="8" p2="6" p3="9"/>
				<Angle a="2.0420352248333655" k="585.76" p1="9" p2="12" p3="13"/>
				<Angle a="2.0420352248333655" k="585.76" p1="9" p2="12" p3="14"/>
				<Angle a="1.911135530933791" k="292.88" p1="10" p2="9" p3="11"/>
				<Angle a="1.911135530933791" k="418.40000000000003" p1="10" p2="9" p3="12"/>
				<Angle a="1.911135530933791" k="418.40000000000003" p1="11" p2="9" p3="12"/>
				<Angle a="2.199114857512855" k="669.44" p1="13" p2="12" p3="14"/>
				<Angle a="2.0943951023931953" k="418.40000000000003" p1="15" p2="17" p3="18"/>
				<Angle a="2.1275563581810877" k="418.40000000000003" p1="15" p2="17" p3="19"/>
				<Angle a="2.1450096507010312" k="669.44" p1="16" p2="15" p3="17"/>
				<Angle a="1.911135530933791" k="418.40000000000003" p1="17" p2="19" p3="20"/>
				<Angle a="1.9146261894377796" k="669.44" p1="17" p2="19" p3="21"/>
				<Angle a="1.9216075064457567" k="527.184" p1="17" p2="19" p3="37"/>
				<Angle a="2.0601866490541068" k="418.40000000000003" p1="18" p2="17" p3="19"/>
				<Angle a="1.911135530933791" k="418.40000000000003" p1="19" p2="21" p3="22"/>
				<Angle a="1.911135530933791" k="418.40000000000003" p1="19" p2="21" p3="23"/>
				<Angle a="1.911135530933791" k="334.72" p1="19" p2="21" p3="24"/>
				<Angle a="2.101376419401173" k="669.44" p1="19" p2="37" p3="38"/>
				<Angle a="2.035053907825388" k="585.76" p1="19" p2="37" p3="39"/>
				<Angle a="1.911135530933791" k="418.40000000000003" p1="20" p2="19" p3="21"/>
				<Angle a="1.911135530933791" k="418.40000000000003" p1="20" p2="19" p3="37"/>
				<Angle a="1.9390607989657" k="527.184" p1="21" p2="19" p3="37"/>
				<Angle a="1.911135530933791" k="418.40000000000003" p1="21" p2="24" p3="25"/>
				<Angle a="1.911135530933791" k="418.40000000000003" p1="21" p2="24" p3="26"/>
				<Angle a="1.911135530933791" k="334.72" p1="21" p2="24" p3="27"/>
				<Angle a="1.911135530933791" k="292.88" p1="22" p2="21" p3="23"/>
				<Angle a="1.911135530933791" k="418.40000000000003" p1="22" p2="21" p3="24"/>
				<Angle a="1.911135530933791" k="418.40000000000003" p1="23" p2="21" p3="24"/>
				<Angle a="1.911135530933791" k="418.40000000000003" p1="24" p2="27" p3="28"/>
				<Angle a="1.911135530933791" k="418.40000000000003" p1="24" p2="27" p3="29"/>
				<Angle a="1.911135530933791" k="334.72" p1="24" p2="27" p3="30"/>
				<Angle a="1.911135530933791" k="292.88" p1="25" p2="24" p3="26"/>
				<Angle a="1.911135530933791" k="418.40000000000003" p1="25" p2="24" p3="27"/>
				<Angle a="1.911135530933791" k="418.40000000000003" p1="26" p2="24" p3="27"/>
				<Angle a="1.911135530933791" k="418.40000000000003" p1="27" p2="30" p3="31"/>
				<Angle a="1.911135530933791" k="418.40000000000003" p1="27" p2="30" p3="32"/>
				<Angle a="1.9408061282176945" k="669.44" p1="27" p2="30" p3="33"/>
				<Angle a="1.911135530933791" k="292.88" p1="28" p2="27" p3="29"/>
				<Angle a="1.911135530933791" k="418.40000000000003" p1="28" p2="27" p3="30"/>
				<Angle a="1.911135530933791" k="418.40000000000003" p1="29" p2="27" p3="30"/>
				<Angle a="1.911135530933791" k="418.40000000000003" p1="30" p2="33" p3="34"/>
				<Angle a="1.911135530933791" k="418.40000000000003" p1="30" p2="33" p3="35"/>
				<Angle a="1.911135530933791" k="418.40000000000003" p1="30" p2="33" p3="36"/>
				<Angle a="1.911135530933791" k="292.88" p1="31" p2="30" p3="32"/>
				<Angle a="1.911135530933791" k="418.40000000000003" p1="31" p2="30" p3="33"/>
				<Angle a="1.911135530933791" k="418.40000000000003" p1="32" p2="30" p3="33"/>
				<Angle a="1.911135530933791" k="292.88" p1="34" p2="33" p3="35"/>
				<Angle a="1.911135530933791" k="292.88" p1="34" p2="33" p3="36"/>
				<Angle a="1.911135530933791" k="292.88" p1="35" p2="33" p3="36"/>
				<Angle a="2.0943951023931953" k="418.40000000000003" p1="37" p2="39" p3="40"/>
				<Angle a="2.1275563581810877" k="418.40000000000003" p1="37" p2="39" p3="41"/>
				<Angle a="2.1450096507010312" k="669.44" p1="38" p2="37" p3="39"/>
				<Angle a="1.911135530933791" k="418.40000000000003" p1="39" p2="41" p3="42"/>
				<Angle a="1.911135530933791" k="418.40000000000003" p1="39" p2="41" p3="43"/>
				<Angle a="1.9216075064457567" k="527.184" p1="39" p2="41" p3="44"/>
				<Angle a="2.0601866490541068" k="418.40000000000003" p1="40" p2="39" p3="41"/>
				<Angle a="2.101376419401173" k="669.44" p1="41" p2="44" p3="45"/>
				<Angle a="2.035053907825388" k="585.76" p1="41" p2="44" p3="46"/>
				<Angle a="1.911135530933791" k="292.88" p1="42" p2="41" p3="43"/>
				<Angle a="1.911135530933791" k="418.40000000000003" p1="42" p2="41" p3="44"/>
				<Angle a="1.911135530933791" k="418.40000000000003" p1="43" p2="41" p3="44"/>
				<Angle a="2.0943951023931953" k="418.40000000000003" p1="44" p2="46" p3="47"/>
				<Angle a="2.1275563581810877" k="418.40000000000003" p1="44" p2="46" p3="48"/>
				<Angle a="2.1450096507010312" k="669.44" p1="45" p2="44" p3="46"/>
				<Angle a="1.911135530933791" k="418.40000000000003" p1="46" p2="48" p3="49"/>
				<Angle a="1.9146261894377796" k="669.44" p1="46" p2="48" p3="50"/>
				<Angle a="1.9216075064457567" k="527.184" p1="46" p2="48" p3="63"/>
				<Angle a="2.0601866490541068" k="418.40000000000003" p1="47" p2="46" p3="48"/>
				<Angle a="1.911135530933791" k="418.40000000000003" p1="48" p2="50" p3="51"/>
				<Angle a="1.911135530933791" k="418.40000000000003" p1="48" p2="50" p3="52"/>
				<Angle a="1.911135530933791" k="334.72" p1="48" p2="50" p3="53"/>
				<Angle a="2.101376419401173" k="669.44" p1="48" p2="63" p3="64"/>
				<Angle a="2.035053907825388" k="585.76" p1="48" p2="63" p3="65"/>
				<Angle a="1.911135530933791" k="418.40000000000003" p1="49" p2="48" p3="50"/>
				<Angle a="1.911135530933791" k="418.40000000000003" p1="49" p2="48" p3="63"/>
				<Angle a="1.9390607989657" k="527.184" p1="50" p2="48" p3="63"/>
				<Angle a="1.911135530933791" k="418.40000000000003" p1="50" p2="53" p3="54"/>
				<Angle a="1.911135530933791" k="334.72" p1="50" p2="53" p3="55"/>
				<Angle a="1.911135530933791" k="334.72" p1="50" p2="53" p3="59"/>
				<Angle a="1.911135530933791" k="292.88" p1="51" p2="50" p3="52"/>
				<Angle a="1.911135530933791" k="418.40000000000003" p1="51" p2="50" p3="53"/>
				<Angle a="1.911135530933791" k="418.40000000000003" p1="52" p2="50" p3="53"/>
				<Angle a="1.911135530933791" k="418.40000000000003" p1="53" p2="55" p3="56"/>
				<Angle a="1.911135530933791" k="418.40000000000003" p1="53" p2="55" p3="57"/>
				<Angle a="1.911135530933791" k="418.40000000000003" p1="53" p2="55" p3="58"/>
				<Angle a="1.911135530933791" k="418.40000000000003" p1="53" p2="59" p3="60"/>
				<Angle a="1.911135530933791" k="418.40000000000003" p1="53" p2="59" p3="61"/>
				<Angle a="1.911135530933791" k="418.40000000000003" p1="53" p2="59" p3="62"/>
				<Angle a="1.911135530933791" k="418.40000000000003" p1="54" p2="53" p3="55"/>
				<Angle a="1.911135530933791" k="418.40000000000003" p1="54" p2="53" p3="59"/>
				<Angle a="1.911135530933791" k="334.72" p1="55" p2="53" p3="59"/>
				<Angle a="1.911135530933791" k="292.88" p1="56" p2="55" p3="57"/>
				<Angle a="1.911135530933791" k="292.88" p1="56" p2="55" p3="58"/>
				<Angle a="1.911135530933791" k="292.88" p1="57" p2="55" p3="58"/>
				<Angle a="1.911135530933791" k="292.88" p1="60" p2="59" p3="61"/>
				<Angle a="1.911135530933791" k="292.88" p1="60" p2="59" p3="62"/>
				<Angle a="1.911135530933791" k="292.88" p1="61" p2="59" p3="62"/>
				<Angle a="2.0943951023931953" k="418.40000000000003" p1="63" p2="65" p3="66"/>
				<Angle a="2.1275563581810877" k="418.40000000000003" p1="63" p2="65" p3="67"/>
				<Angle a="2.1450096507010312" k="669.44" p1="64" p2="63" p3="65"/>
				<Angle a="1.911135530933791" k="418.40000000000003" p1="65" p2="67" p3="68"/>
				<Angle a="1.9146261894377796" k="669.44" p1="65" p2="67" p3="69"/>
				<Angle a="1.9216075064457567" k="527.184" p1="65" p2="67" p3="83"/>
				<Angle a="2.0601866490541068" k="418.40000000000003" p1="66" p2="65" p3="67"/>
				<Angle a="1.911135530933791" k="418.40000000000003" p1="67" p2="69" p3="70"/>
				<Angle a="1.911135530933791" k="418.40000000000003" p1="67" p2="69" p3="71"/>
				<Angle a="1.9896753472735358" k="527.184" p1="67" p2="69" p3="72"/>
				<Angle a="2.0420352248333655" k="585.76" p1="67" p2="83" p3="84"/>
				<Angle a="2.0420352248333655" k="585.76" p1="67" p2="83" p3="85"/>
				<Angle a="1.911135530933791" k="418.40000000000003" p1="68" p2="67" p3="69"/>
				<Angle a="1.911135530933791" k="418.40000000000003" p1="68" p2="67" p3="83"/>
				<Angle a="1.9390607989657" k="527.184" p1="69" p2="67" p3="83"/>
				<Angle a="2.0943951023931953" k="585.76" p1="69" p2="72" p3="73"/>
				<Angle a="2.0943951023931953" k="585.76" p1="69" p2="72" p3="81"/>
				<Angle a="1.911135530933791" k="292.88" p1="70" p2="69" p3="71"/>
				<Angle a="1.911135530933791" k="418.40000000000003" p1="70" p2="69" p3="72"/>
				<Angle a="1.911135530933791" k="418.40000000000003" p1="71" p2="69" p3="72"/>
				<Angle a="2.0943951023931953" k="418.40000000000003" p1="72" p2="73" p3="74"/>
				<Angle a="2.0943951023931953" k="527.184" p1="72" p2="73" p3="75"/>
				<Angle a="2.0943951023931953" k="527.184" p1="72" p2="81" p3="79"/>
				<Angle a="2.0943951023931953" k="418.40000000000003" p1="72" p2="81" p3="82"/>
				<Angle a="2.0943951023931953" k="527.184" p1="73" p2="72" p3="81"/>
				<Angle a="2.0943951023931953" k="418.40000000000003" p1="73" p2="75" p3="76"/>
				<Angle a="2.0943951023931953" k="527.184" p1="73" p2="75" p3="77"/>
				<Angle a="2.0943951023931953" k="418.40000000000003" p1="74" p2="73" p3="75"/>
				<Angle a="2.0943951023931953" k="418.40000000000003" p1="75" p2="77" p3="78"/>
				<Angle a="2.0943951023931953" k="527.184" p1="75" p2="77" p3="79"/>
				<Angle a="2.0943951023931953" k="418.40000000000003" p1="76" p2="75" p3="77"/>
				<Angle a="2.0943951023931953" k="418.40000000000003" p1="77" p2="79" p3="80"/>
				<Angle a="2.0943951023931953" k="527.184" p1="77" p2="79" p3="81"/>
				<Angle a="2.0943951023931953" k="418.40000000000003" p1="78" p2="77" p3="79"/>
				<Angle a="2.0943951023931953" k="418.40000000000003" p1="79" p2="81" p3="82"/>
				<Angle a="2.0943951023931953" k="418.40000000000003" p1="80" p2="79" p3="81"/>
				<Angle a="2.199114857512855" k="669.44" p1="84" p2="83" p3="85"/>
			</Angles>
		</Force>
	</Forces>
</System>
