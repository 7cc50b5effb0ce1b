<?xml version="1.0" ?>
<System openmmVersion="8.6.1" type="System" version="1">
	<PeriodicBoxVectors>
		<A x="4.916299819946289" y="0" z="0"/>
		<B x="0" y="4.598100185394287" z="0"/>
		<C x="0" y="0" z="3.886899948120117"/>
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
	</Particles>
	<Constraints/>
	<Forces>
		<Force forceGroup="0" name="HarmonicBondForce" type="HarmonicBondForce" usesPeriodic="0" version="2">
			<Bonds>
				<Bond d=".101" k="363171.19999999995" p1="0" p2="1"/>
				<Bond d=".101" k="363171.19999999995" p1="0" p2="2"/>
				<Bond d=".101" k="363171.19999999995" p1="0" p2="3"/>
				<Bond d=".10900000000000001" k="284511.99999999994" p1="4" p2="5"/>
				<Bond d=".10900000000000001" k="284511.99999999994" p1="6" p2="7"/>
				<Bond d=".10900000000000001" k="284511.99999999994" p1="6" p2="8"/>
				<Bond d=".10900000000000001" k="284511.99999999994" p1="9" p2="10"/>
				<Bond d=".10900000000000001" k="284511.99999999994" p1="9" p2="11"/>
				<Bond d=".101" k="363171.19999999995" p1="17" p2="18"/>
				<Bond d=".10900000000000001" k="284511.99999999994" p1="19" p2="20"/>
				<Bond d=".10900000000000001" k="284511.99999999994" p1="21" p2="22"/>
				<Bond d=".10900000000000001" k="284511.99999999994" p1="21" p2="23"/>
				<Bond d=".10900000000000001" k="284511.99999999994" p1="24" p2="25"/>
				<Bond d=".10900000000000001" k="284511.99999999994" p1="24" p2="26"/>
				<Bond d=".10900000000000001" k="284511.99999999994" p1="27" p2="28"/>
				<Bond d=".10900000000000001" k="284511.99999999994" p1="27" p2="29"/>
				<Bond d=".10900000000000001" k="284511.99999999994" p1="30" p2="31"/>
				<Bond d=".10900000000000001" k="284511.99999999994" p1="30" p2="32"/>
				<Bond d=".101" k="363171.19999999995" p1="33" p2="34"/>
				<Bond d=".101" k="363171.19999999995" p1="33" p2="35"/>
				<Bond d=".101" k="363171.19999999995" p1="33" p2="36"/>
				<Bond d=".101" k="363171.19999999995" p1="39" p2="40"/>
				<Bond d=".10900000000000001" k="284511.99999999994" p1="41" p2="42"/>
				<Bond d=".10900000000000001" k="284511.99999999994" p1="41" p2="43"/>
				<Bond d=".101" k="363171.19999999995" p1="46" p2="47"/>
				<Bond d=".10900000000000001" k="284511.99999999994" p1="48" p2="49"/>
				<Bond d=".10900000000000001" k="284511.99999999994" p1="50" p2="51"/>
				<Bond d=".10900000000000001" k="284511.99999999994" p1="50" p2="52"/>
				<Bond d=".10900000000000001" k="284511.99999999994" p1="53" p2="54"/>
				<Bond d=".10900000000000001" k="284511.99999999994" p1="55" p2="56"/>
				<Bond d=".10900000000000001" k="284511.99999999994" p1="55" p2="57"/>
				<Bond d=".10900000000000001" k="284511.99999999994" p1="55" p2="58"/>
				<Bond d=".10900000000000001" k="284511.99999999994" p1="59" p2="60"/>
				<Bond d=".10900000000000001" k="284511.99999999994" p1="59" p2="61"/>
				<Bond d=".10900000000000001" k="284511.99999999994" p1="59" p2="62"/>
				<Bond d=".101" k="363171.19999999995" p1="65" p2="66"/>
				<Bond d=".10900000000000001" k="284511.99999999994" p1="67" p2="68"/>
				<Bond d=".10900000000000001" k="284511.99999999994" p1="69" p2="70"/>
				<Bond d=".10900000000000001" k="284511.99999999994" p1="69" p2="71"/>
				<Bond d=".10800000000000001" k="307105.5999999999" p1="73" p2="74"/>
				<Bond d=".10800000000000001" k="307105.5999999999" p1="75" p2="76"/>
				<Bond d=".10800000000000001" k="307105.5999999999" p1="77" p2="78"/>
				<Bond d=".10800000000000001" k="307105.5999999999" p1="79" p2="80"/>
				<Bond d=".10800000000000001" k="307105.5999999999" p1="81" p2="82"/>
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
		<Force alpha="0" cutoff=".8" dispersionCorrection="1" ewaldTolerance=".0005" exceptionsUsePeriodic="0" forceGroup="0" includeDirectSpace="1" ljAlpha="0" ljnx="0" ljny="0" ljnz="0" method="1" name="NonbondedForce" nx="0" ny="0" nz="0" recipForceGroup="-1" rfDielectric="78.3" switchingDistance="-1" type="NonbondedForce" useSwitchingFunction="0" version="4">
			<GlobalParameters>
				<Parameter default=".3" name="shift"/>
			</GlobalParameters>
			<ParticleOffsets>
				<Offset eps=".1" parameter="shift" particle="0" q=".2" sig="-.02"/>
				<Offset eps=".1" parameter="shift" particle="3" q=".2" sig="-.02"/>
				<Offset eps=".1" parameter="shift" particle="6" q=".2" sig="-.02"/>
				<Offset eps=".1" parameter="shift" particle="9" q=".2" sig="-.02"/>
				<Offset eps=".1" parameter="shift" particle="12" q=".2" sig="-.02"/>
				<Offset eps=".1" parameter="shift" particle="15" q=".2" sig="-.02"/>
				<Offset eps=".1" parameter="shift" particle="18" q=".2" sig="-.02"/>
				<Offset eps=".1" parameter="shift" particle="21" q=".2" sig="-.02"/>
				<Offset eps=".1" parameter="shift" particle="24" q=".2" sig="-.02"/>
				<Offset eps=".1" parameter="shift" particle="27" q=".2" sig="-.02"/>
				<Offset eps=".1" parameter="shift" particle="30" q=".2" sig="-.02"/>
				<Offset eps=".1" parameter="shift" particle="33" q=".2" sig="-.02"/>
				<Offset eps=".1" parameter="shift" particle="36" q=".2" sig="-.02"/>
				<Offset eps=".1" parameter="shift" particle="39" q=".2" sig="-.02"/>
			</ParticleOffsets>
			<ExceptionOffsets>
				<Offset eps="0" exception="0" parameter="shift" q=".1" sig="0"/>
				<Offset eps="0" exception="3" parameter="shift" q=".1" sig="0"/>
				<Offset eps="0" exception="6" parameter="shift" q=".1" sig="0"/>
				<Offset eps="0" exception="9" parameter="shift" q=".1" sig="0"/>
				<Offset eps="0" exception="12" parameter="shift" q=".1" sig="0"/>
				<Offset eps="0" exception="15" parameter="shift" q=".1" sig="0"/>
				<Offset eps="0" exception="18" parameter="shift" q=".1" sig="0"/>
				<Offset eps="0" exception="21" parameter="shift" q=".1" sig="0"/>
				<Offset eps="0" exception="24" parameter="shift" q=".1" sig="0"/>
				<Offset eps="0" exception="27" parameter="shift" q=".1" sig="0"/>
				<Offset eps="0" exception="30" parameter="shift" q=".1" sig="0"/>
				<Offset eps="0" exception="33" parameter="shift" q=".1" sig="0"/>
				<Offset eps="0" exception="36" parameter="shift" q=".1" sig="0"/>
				<Offset eps="0" exception="39" parameter="shift" q=".1" sig="0"/>
			</ExceptionOffsets>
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
			</Exceptions>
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
		<Force energy="0.5 * k * ((x - x0)^2 + (y - y0)^2 + (z - z0)^2)" forceGroup="0" name="CustomExternalForce" type="CustomExternalForce" version="1">
			<PerParticleParameters>
				<Parameter name="x0"/>
				<Parameter name="y0"/>
				<Parameter name="z0"/>
			</PerParticleParameters>
			<GlobalParameters>
				<Parameter default="1000" name="k"/>
			</GlobalParameters>
			<Particles>
				<Particle index="0" param1="1.8089722681045532" param2="2.238795976638794" param3="2.3482542037963867"/>
				<Particle index="5" param1="1.6448637533187866" param2="2.353030662536621" param3="2.2935925769805907"/>
				<Particle index="10" param1="1.6497996139526367" param2="2.522863607406616" param3="2.1729683971405027"/>
				<Particle index="15" param1="1.6486550855636597" param2="2.1745040225982666" param3="2.195031776428223"/>
				<Particle index="20" param1="1.5321154880523682" param2="2.0520627307891846" param3="1.991804141998291"/>
				<Particle index="25" param1="1.7998425054550171" param2="2.1917815017700195" param3="1.8935677051544189"/>
				<Particle index="30" param1="1.82268217086792" param2="2.3108022022247314" param3="1.6720581340789795"/>
				<Particle index="35" param1="1.6654565620422364" param2="2.3778681564331055" param3="1.7971363401412963"/>
				<Particle index="40" param1="1.5373703527450562" param2="1.9566309261322021" param3="2.2564111137390137"/>
				<Particle index="45" param1="1.7551241207122803" param2="1.6972821760177612" param3="2.464764280319214"/>
				<Particle index="50" param1="2.0245753812789915" param2="1.7950104284286499" param3="2.166119623184204"/>
				<Particle index="55" param1="2.0938892650604246" param2="1.7631107378005981" param3="1.9379796314239501"/>
				<Particle index="60" param1="2.2157686042785643" param2="1.6118027973175049" param3="2.1220710849761963"/>
				<Particle index="65" param1="2.020601062774658" param2="1.8696117210388183" param3="2.5123345279693603"/>
				<Particle index="70" param1="2.149439363479614" param2="1.8475748109817505" param3="2.7364047241210936"/>
				<Particle index="75" param1="1.8226716804504395" param2="1.8092911052703857" param3="3.043144178390503"/>
				<Particle index="80" param1="1.7301701593399048" param2="1.589142541885376" param3="2.805741147994995"/>
				<Particle index="85" param1="2.0306260871887205" param2="2.1915755081176758" param3="2.549435577392578"/>
			</Particles>
		</Force>
	</Forces>
</System>
