<?xml version="1.0" ?>
<System openmmVersion="8.6.1" type="System" version="1">
	<PeriodicBoxVectors>
		<A x="1.899999976158142" y="0" z="0"/>
		<B x="0" y="1.899999976158142" z="0"/>
		<C x="0" y="0" z="1.899999976158142"/>
	</PeriodicBoxVectors>
	<Particles>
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
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
	</Particles>
	<Constraints>
		<Constraint d=".10900000000000001" p1="0" p2="1"/>
		<Constraint d=".10900000000000001" p1="0" p2="2"/>
		<Constraint d=".10900000000000001" p1="0" p2="3"/>
		<Constraint d=".101" p1="6" p2="7"/>
		<Constraint d=".10900000000000001" p1="8" p2="9"/>
		<Constraint d=".10900000000000001" p1="8" p2="10"/>
		<Constraint d=".10900000000000001" p1="8" p2="11"/>
		<Constraint d=".09572" p1="12" p2="13"/>
		<Constraint d=".09572" p1="12" p2="14"/>
		<Constraint d=".09572" p1="15" p2="16"/>
		<Constraint d=".09572" p1="15" p2="17"/>
		<Constraint d=".09572" p1="18" p2="19"/>
		<Constraint d=".09572" p1="18" p2="20"/>
		<Constraint d=".09572" p1="21" p2="22"/>
		<Constraint d=".09572" p1="21" p2="23"/>
		<Constraint d=".09572" p1="24" p2="25"/>
		<Constraint d=".09572" p1="24" p2="26"/>
		<Constraint d=".09572" p1="27" p2="28"/>
		<Constraint d=".09572" p1="27" p2="29"/>
		<Constraint d=".09572" p1="30" p2="31"/>
		<Constraint d=".09572" p1="30" p2="32"/>
		<Constraint d=".09572" p1="33" p2="34"/>
		<Constraint d=".09572" p1="33" p2="35"/>
		<Constraint d=".09572" p1="36" p2="37"/>
		<Constraint d=".09572" p1="36" p2="38"/>
		<Constraint d=".09572" p1="39" p2="40"/>
		<Constraint d=".09572" p1="39" p2="41"/>
		<Constraint d=".09572" p1="42" p2="43"/>
		<Constraint d=".09572" p1="42" p2="44"/>
		<Constraint d=".09572" p1="45" p2="46"/>
		<Constraint d=".09572" p1="45" p2="47"/>
		<Constraint d=".09572" p1="48" p2="49"/>
		<Constraint d=".09572" p1="48" p2="50"/>
		<Constraint d=".09572" p1="51" p2="52"/>
		<Constraint d=".09572" p1="51" p2="53"/>
		<Constraint d=".09572" p1="54" p2="55"/>
		<Constraint d=".09572" p1="54" p2="56"/>
		<Constraint d=".09572" p1="57" p2="58"/>
		<Constraint d=".09572" p1="57" p2="59"/>
		<Constraint d=".09572" p1="60" p2="61"/>
		<Constraint d=".09572" p1="60" p2="62"/>
		<Constraint d=".09572" p1="63" p2="64"/>
		<Constraint d=".09572" p1="63" p2="65"/>
		<Constraint d=".09572" p1="66" p2="67"/>
		<Constraint d=".09572" p1="66" p2="68"/>
		<Constraint d=".09572" p1="69" p2="70"/>
		<Constraint d=".09572" p1="69" p2="71"/>
		<Constraint d=".09572" p1="72" p2="73"/>
		<Constraint d=".09572" p1="72" p2="74"/>
		<Constraint d=".09572" p1="75" p2="76"/>
		<Constraint d=".09572" p1="75" p2="77"/>
		<Constraint d=".09572" p1="78" p2="79"/>
		<Constraint d=".09572" p1="78" p2="80"/>
		<Constraint d=".09572" p1="81" p2="82"/>
		<Constraint d=".09572" p1="81" p2="83"/>
		<Constraint d=".09572" p1="84" p2="85"/>
		<Constraint d=".09572" p1="84" p2="86"/>
		<Constraint d=".09572" p1="87" p2="88"/>
		<Constraint d=".09572" p1="87" p2="89"/>
		<Constraint d=".09572" p1="90" p2="91"/>
		<Constraint d=".09572" p1="90" p2="92"/>
		<Constraint d=".09572" p1="93" p2="94"/>
		<Constraint d=".09572" p1="93" p2="95"/>
		<Constraint d=".09572" p1="96" p2="97"/>
		<Constraint d=".09572" p1="96" p2="98"/>
		<Constraint d=".09572" p1="99" p2="100"/>
		<Constraint d=".09572" p1="99" p2="101"/>
		<Constraint d=".09572" p1="102" p2="103"/>
		<Constraint d=".09572" p1="102" p2="104"/>
		<Constraint d=".09572" p1="105" p2="106"/>
		<Constraint d=".09572" p1="105" p2="107"/>
		<Constraint d=".09572" p1="108" p2="109"/>
		<Constraint d=".09572" p1="108" p2="110"/>
		<Constraint d=".09572" p1="111" p2="112"/>
		<Constraint d=".09572" p1="111" p2="113"/>
		<Constraint d=".09572" p1="114" p2="115"/>
		<Constraint d=".09572" p1="114" p2="116"/>
		<Constraint d=".09572" p1="117" p2="118"/>
		<Constraint d=".09572" p1="117" p2="119"/>
		<Constraint d=".09572" p1="120" p2="121"/>
		<Constraint d=".09572" p1="120" p2="122"/>
		<Constraint d=".09572" p1="123" p2="124"/>
		<Constraint d=".09572" p1="123" p2="125"/>
		<Constraint d=".09572" p1="126" p2="127"/>
		<Constraint d=".09572" p1="126" p2="128"/>
		<Constraint d=".09572" p1="129" p2="130"/>
		<Constraint d=".09572" p1="129" p2="131"/>
		<Constraint d=".09572" p1="132" p2="133"/>
		<Constraint d=".09572" p1="132" p2="134"/>
		<Constraint d=".09572" p1="135" p2="136"/>
		<Constraint d=".09572" p1="135" p2="137"/>
		<Constraint d=".09572" p1="138" p2="139"/>
		<Constraint d=".09572" p1="138" p2="140"/>
		<Constraint d=".09572" p1="141" p2="142"/>
		<Constraint d=".09572" p1="141" p2="143"/>
		<Constraint d=".09572" p1="144" p2="145"/>
		<Constraint d=".09572" p1="144" p2="146"/>
		<Constraint d=".09572" p1="147" p2="148"/>
		<Constraint d=".09572" p1="147" p2="149"/>
		<Constraint d=".09572" p1="150" p2="151"/>
		<Constraint d=".09572" p1="150" p2="152"/>
		<Constraint d=".09572" p1="153" p2="154"/>
		<Constraint d=".09572" p1="153" p2="155"/>
		<Constraint d=".09572" p1="156" p2="157"/>
		<Constraint d=".09572" p1="156" p2="158"/>
		<Constraint d=".09572" p1="159" p2="160"/>
		<Constraint d=".09572" p1="159" p2="161"/>
		<Constraint d=".09572" p1="162" p2="163"/>
		<Constraint d=".09572" p1="162" p2="164"/>
		<Constraint d=".09572" p1="165" p2="166"/>
		<Constraint d=".09572" p1="165" p2="167"/>
		<Constraint d=".09572" p1="168" p2="169"/>
		<Constraint d=".09572" p1="168" p2="170"/>
		<Constraint d=".09572" p1="171" p2="172"/>
		<Constraint d=".09572" p1="171" p2="173"/>
		<Constraint d=".09572" p1="174" p2="175"/>
		<Constraint d=".09572" p1="174" p2="176"/>
		<Constraint d=".09572" p1="177" p2="178"/>
		<Constraint d=".09572" p1="177" p2="179"/>
		<Constraint d=".09572" p1="180" p2="181"/>
		<Constraint d=".09572" p1="180" p2="182"/>
		<Constraint d=".09572" p1="183" p2="184"/>
		<Constraint d=".09572" p1="183" p2="185"/>
		<Constraint d=".09572" p1="186" p2="187"/>
		<Constraint d=".09572" p1="186" p2="188"/>
		<Constraint d=".09572" p1="189" p2="190"/>
		<Constraint d=".09572" p1="189" p2="191"/>
		<Constraint d=".09572" p1="192" p2="193"/>
		<Constraint d=".09572" p1="192" p2="194"/>
		<Constraint d=".09572" p1="195" p2="196"/>
		<Constraint d=".09572" p1="195" p2="197"/>
		<Constraint d=".09572" p1="198" p2="199"/>
		<Constraint d=".09572" p1="198" p2="200"/>
		<Constraint d=".09572" p1="201" p2="202"/>
		<Constraint d=".09572" p1="201" p2="203"/>
		<Constraint d=".09572" p1="204" p2="205"/>
		<Constraint d=".09572" p1="204" p2="206"/>
		<Constraint d=".09572" p1="207" p2="208"/>
		<Constraint d=".09572" p1="207" p2="209"/>
		<Constraint d=".09572" p1="210" p2="211"/>
		<Constraint d=".09572" p1="210" p2="212"/>
		<Constraint d=".09572" p1="213" p2="214"/>
		<Constraint d=".09572" p1="213" p2="215"/>
		<Constraint d=".09572" p1="216" p2="217"/>
		<Constraint d=".09572" p1="216" p2="218"/>
		<Constraint d=".09572" p1="219" p2="220"/>
		<Constraint d=".09572" p1="219" p2="221"/>
		<Constraint d=".09572" p1="222" p2="223"/>
		<Constraint d=".09572" p1="222" p2="224"/>
		<Constraint d=".09572" p1="225" p2="226"/>
		<Constraint d=".09572" p1="225" p2="227"/>
		<Constraint d=".09572" p1="228" p2="229"/>
		<Constraint d=".09572" p1="228" p2="230"/>
		<Constraint d=".09572" p1="231" p2="232"/>
		<Constraint d=".09572" p1="231" p2="233"/>
		<Constraint d=".09572" p1="234" p2="235"/>
		<Constraint d=".09572" p1="234" p2="236"/>
		<Constraint d=".09572" p1="237" p2="238"/>
		<Constraint d=".09572" p1="237" p2="239"/>
		<Constraint d=".09572" p1="240" p2="241"/>
		<Constraint d=".09572" p1="240" p2="242"/>
		<Constraint d=".09572" p1="243" p2="244"/>
		<Constraint d=".09572" p1="243" p2="245"/>
		<Constraint d=".09572" p1="246" p2="247"/>
		<Constraint d=".09572" p1="246" p2="248"/>
		<Constraint d=".09572" p1="249" p2="250"/>
		<Constraint d=".09572" p1="249" p2="251"/>
		<Constraint d=".09572" p1="252" p2="253"/>
		<Constraint d=".09572" p1="252" p2="254"/>
		<Constraint d=".09572" p1="255" p2="256"/>
		<Constraint d=".09572" p1="255" p2="257"/>
		<Constraint d=".09572" p1="258" p2="259"/>
		<Constraint d=".09572" p1="258" p2="260"/>
		<Constraint d=".09572" p1="261" p2="262"/>
		<Constraint d=".09572" p1="261" p2="263"/>
		<Constraint d=".09572" p1="264" p2="265"/>
		<Constraint d=".09572" p1="264" p2="266"/>
		<Constraint d=".09572" p1="267" p2="268"/>
		<Constraint d=".09572" p1="267" p2="269"/>
		<Constraint d=".09572" p1="270" p2="271"/>
		<Constraint d=".09572" p1="270" p2="272"/>
		<Constraint d=".09572" p1="273" p2="274"/>
		<Constraint d=".09572" p1="273" p2="275"/>
		<Constraint d=".09572" p1="276" p2="277"/>
		<Constraint d=".09572" p1="276" p2="278"/>
		<Constraint d=".09572" p1="279" p2="280"/>
		<Constraint d=".09572" p1="279" p2="281"/>
		<Constraint d=".09572" p1="282" p2="283"/>
		<Constraint d=".09572" p1="282" p2="284"/>
		<Constraint d=".09572" p1="285" p2="286"/>
		<Constraint d=".09572" p1="285" p2="287"/>
		<Constraint d=".09572" p1="288" p2="289"/>
		<Constraint d=".09572" p1="288" p2="290"/>
		<Constraint d=".09572" p1="291" p2="292"/>
		<Constraint d=".09572" p1="291" p2="293"/>
		<Constraint d=".09572" p1="294" p2="295"/>
		<Constraint d=".09572" p1="294" p2="296"/>
		<Constraint d=".09572" p1="297" p2="298"/>
		<Constraint d=".09572" p1="297" p2="299"/>
		<Constraint d=".09572" p1="300" p2="301"/>
		<Constraint d=".09572" p1="300" p2="302"/>
		<Constraint d=".09572" p1="303" p2="304"/>
		<Constraint d=".09572" p1="303" p2="305"/>
		<Constraint d=".09572" p1="306" p2="307"/>
		<Constraint d=".09572" p1="306" p2="308"/>
		<Constraint d=".09572" p1="309" p2="310"/>
		<Constraint d=".09572" p1="309" p2="311"/>
		<Constraint d=".09572" p1="312" p2="313"/>
		<Constraint d=".09572" p1="312" p2="314"/>
		<Constraint d=".09572" p1="315" p2="316"/>
		<Constraint d=".09572" p1="315" p2="317"/>
		<Constraint d=".09572" p1="318" p2="319"/>
		<Constraint d=".09572" p1="318" p2="320"/>
		<Constraint d=".09572" p1="321" p2="322"/>
		<Constraint d=".09572" p1="321" p2="323"/>
		<Constraint d=".09572" p1="324" p2="325"/>
		<Constraint d=".09572" p1="324" p2="326"/>
		<Constraint d=".09572" p1="327" p2="328"/>
		<Constraint d=".09572" p1="327" p2="329"/>
		<Constraint d=".09572" p1="330" p2="331"/>
		<Constraint d=".09572" p1="330" p2="332"/>
		<Constraint d=".09572" p1="333" p2="334"/>
		<Constraint d=".09572" p1="333" p2="335"/>
		<Constraint d=".09572" p1="336" p2="337"/>
		<Constraint d=".09572" p1="336" p2="338"/>
		<Constraint d=".09572" p1="339" p2="340"/>
		<Constraint d=".09572" p1="339" p2="341"/>
		<Constraint d=".09572" p1="342" p2="343"/>
		<Constraint d=".09572" p1="342" p2="344"/>
		<Constraint d=".09572" p1="345" p2="346"/>
		<Constraint d=".09572" p1="345" p2="347"/>
		<Constraint d=".09572" p1="348" p2="349"/>
		<Constraint d=".09572" p1="348" p2="350"/>
		<Constraint d=".09572" p1="351" p2="352"/>
		<Constraint d=".09572" p1="351" p2="353"/>
		<Constraint d=".09572" p1="354" p2="355"/>
		<Constraint d=".09572" p1="354" p2="356"/>
		<Constraint d=".09572" p1="357" p2="358"/>
		<Constraint d=".09572" p1="357" p2="359"/>
		<Constraint d=".09572" p1="360" p2="361"/>
		<Constraint d=".09572" p1="360" p2="362"/>
		<Constraint d=".09572" p1="363" p2="364"/>
		<Constraint d=".09572" p1="363" p2="365"/>
		<Constraint d=".09572" p1="366" p2="367"/>
		<Constraint d=".09572" p1="366" p2="368"/>
		<Constraint d=".09572" p1="369" p2="370"/>
		<Constraint d=".09572" p1="369" p2="371"/>
		<Constraint d=".09572" p1="372" p2="373"/>
		<Constraint d=".09572" p1="372" p2="374"/>
		<Constraint d=".09572" p1="375" p2="376"/>
		<Constraint d=".09572" p1="375" p2="377"/>
		<Constraint d=".09572" p1="378" p2="379"/>
		<Constraint d=".09572" p1="378" p2="380"/>
		<Constraint d=".09572" p1="381" p2="382"/>
		<Constraint d=".09572" p1="381" p2="383"/>
		<Constraint d=".09572" p1="384" p2="385"/>
		<Constraint d=".09572" p1="384" p2="386"/>
		<Constraint d=".09572" p1="387" p2="388"/>
		<Constraint d=".09572" p1="387" p2="389"/>
		<Constraint d=".09572" p1="390" p2="391"/>
		<Constraint d=".09572" p1="390" p2="392"/>
		<Constraint d=".09572" p1="393" p2="394"/>
		<Constraint d=".09572" p1="393" p2="395"/>
		<Constraint d=".09572" p1="396" p2="397"/>
		<Constraint d=".09572" p1="396" p2="398"/>
		<Constraint d=".09572" p1="399" p2="400"/>
		<Constraint d=".09572" p1="399" p2="401"/>
		<Constraint d=".09572" p1="402" p2="403"/>
		<Constraint d=".09572" p1="402" p2="404"/>
		<Constraint d=".09572" p1="405" p2="406"/>
		<Constraint d=".09572" p1="405" p2="407"/>
		<Constraint d=".09572" p1="408" p2="409"/>
		<Constraint d=".09572" p1="408" p2="410"/>
		<Constraint d=".09572" p1="411" p2="412"/>
		<Constraint d=".09572" p1="411" p2="413"/>
		<Constraint d=".09572" p1="414" p2="415"/>
		<Constraint d=".09572" p1="414" p2="416"/>
		<Constraint d=".09572" p1="417" p2="418"/>
		<Constraint d=".09572" p1="417" p2="419"/>
		<Constraint d=".09572" p1="420" p2="421"/>
		<Constraint d=".09572" p1="420" p2="422"/>
		<Constraint d=".09572" p1="423" p2="424"/>
		<Constraint d=".09572" p1="423" p2="425"/>
		<Constraint d=".09572" p1="426" p2="427"/>
		<Constraint d=".09572" p1="426" p2="428"/>
		<Constraint d=".09572" p1="429" p2="430"/>
		<Constraint d=".09572" p1="429" p2="431"/>
		<Constraint d=".09572" p1="432" p2="433"/>
		<Constraint d=".09572" p1="432" p2="434"/>
		<Constraint d=".09572" p1="435" p2="436"/>
		<Constraint d=".09572" p1="435" p2="437"/>
		<Constraint d=".09572" p1="438" p2="439"/>
		<Constraint d=".09572" p1="438" p2="440"/>
		<Constraint d=".09572" p1="441" p2="442"/>
		<Constraint d=".09572" p1="441" p2="443"/>
		<Constraint d=".09572" p1="444" p2="445"/>
		<Constraint d=".09572" p1="444" p2="446"/>
		<Constraint d=".09572" p1="447" p2="448"/>
		<Constraint d=".09572" p1="447" p2="449"/>
		<Constraint d=".09572" p1="450" p2="451"/>
		<Constraint d=".09572" p1="450" p2="452"/>
		<Constraint d=".09572" p1="453" p2="454"/>
		<Constraint d=".09572" p1="453" p2="455"/>
		<Constraint d=".09572" p1="456" p2="457"/>
		<Constraint d=".09572" p1="456" p2="458"/>
		<Constraint d=".09572" p1="459" p2="460"/>
		<Constraint d=".09572" p1="459" p2="461"/>
		<Constraint d=".09572" p1="462" p2="463"/>
		<Constraint d=".09572" p1="462" p2="464"/>
		<Constraint d=".09572" p1="465" p2="466"/>
		<Constraint d=".09572" p1="465" p2="467"/>
		<Constraint d=".09572" p1="468" p2="469"/>
		<Constraint d=".09572" p1="468" p2="470"/>
		<Constraint d=".09572" p1="471" p2="472"/>
		<Constraint d=".09572" p1="471" p2="473"/>
		<Constraint d=".09572" p1="474" p2="475"/>
		<Constraint d=".09572" p1="474" p2="476"/>
		<Constraint d=".09572" p1="477" p2="478"/>
		<Constraint d=".09572" p1="477" p2="479"/>
		<Constraint d=".09572" p1="480" p2="481"/>
		<Constraint d=".09572" p1="480" p2="482"/>
		<Constraint d=".09572" p1="483" p2="484"/>
		<Constraint d=".09572" p1="483" p2="485"/>
		<Constraint d=".09572" p1="486" p2="487"/>
		<Constraint d=".09572" p1="486" p2="488"/>
		<Constraint d=".09572" p1="489" p2="490"/>
		<Constraint d=".09572" p1="489" p2="491"/>
		<Constraint d=".09572" p1="492" p2="493"/>
		<Constraint d=".09572" p1="492" p2="494"/>
		<Constraint d=".09572" p1="495" p2="496"/>
		<Constraint d=".09572" p1="495" p2="497"/>
		<Constraint d=".09572" p1="498" p2="499"/>
		<Constraint d=".09572" p1="498" p2="500"/>
		<Constraint d=".09572" p1="501" p2="502"/>
		<Constraint d=".09572" p1="501" p2="503"/>
		<Constraint d=".09572" p1="504" p2="505"/>
		<Constraint d=".09572" p1="504" p2="506"/>
		<Constraint d=".09572" p1="507" p2="508"/>
		<Constraint d=".09572" p1="507" p2="509"/>
		<Constraint d=".09572" p1="510" p2="511"/>
		<Constraint d=".09572" p1="510" p2="512"/>
		<Constraint d=".09572" p1="513" p2="514"/>
		<Constraint d=".09572" p1="513" p2="515"/>
		<Constraint d=".09572" p1="516" p2="517"/>
		<Constraint d=".09572" p1="516" p2="518"/>
		<Constraint d=".09572" p1="519" p2="520"/>
		<Constraint d=".09572" p1="519" p2="521"/>
		<Constraint d=".09572" p1="522" p2="523"/>
		<Constraint d=".09572" p1="522" p2="524"/>
		<Constraint d=".09572" p1="525" p2="526"/>
		<Constraint d=".09572" p1="525" p2="527"/>
		<Constraint d=".09572" p1="528" p2="529"/>
		<Constraint d=".09572" p1="528" p2="530"/>
		<Constraint d=".09572" p1="531" p2="532"/>
		<Constraint d=".09572" p1="531" p2="533"/>
		<Constraint d=".09572" p1="534" p2="535"/>
		<Constraint d=".09572" p1="534" p2="536"/>
		<Constraint d=".09572" p1="537" p2="538"/>
		<Constraint d=".09572" p1="537" p2="539"/>
		<Constraint d=".09572" p1="540" p2="541"/>
		<Constraint d=".09572" p1="540" p2="542"/>
		<Constraint d=".09572" p1="543" p2="544"/>
		<Constraint d=".09572" p1="543" p2="545"/>
		<Constraint d=".09572" p1="546" p2="547"/>
		<Constraint d=".09572" p1="546" p2="548"/>
		<Constraint d=".09572" p1="549" p2="550"/>
		<Constraint d=".09572" p1="549" p2="551"/>
		<Constraint d=".09572" p1="552" p2="553"/>
		<Constraint d=".09572" p1="552" p2="554"/>
		<Constraint d=".09572" p1="555" p2="556"/>
		<Constraint d=".09572" p1="555" p2="557"/>
		<Constraint d=".09572" p1="558" p2="559"/>
		<Constraint d=".09572" p1="558" p2="560"/>
		<Constraint d=".09572" p1="561" p2="562"/>
		<Constraint d=".09572" p1="561" p2="563"/>
		<Constraint d=".09572" p1="564" p2="565"/>
		<Constraint d=".09572" p1="564" p2="566"/>
		<Constraint d=".09572" p1="567" p2="568"/>
		<Constraint d=".09572" p1="567" p2="569"/>
		<Constraint d=".09572" p1="570" p2="571"/>
		<Constraint d=".09572" p1="570" p2="572"/>
		<Constraint d=".09572" p1="573" p2="574"/>
		<Constraint d=".09572" p1="573" p2="575"/>
		<Constraint d=".09572" p1="576" p2="577"/>
		<Constraint d=".09572" p1="576" p2="578"/>
		<Constraint d=".09572" p1="579" p2="580"/>
		<Constraint d=".09572" p1="579" p2="581"/>
		<Constraint d=".09572" p1="582" p2="583"/>
		<Constraint d=".09572" p1="582" p2="584"/>
		<Constraint d=".09572" p1="585" p2="586"/>
		<Constraint d=".09572" p1="585" p2="587"/>
		<Constraint d=".09572" p1="588" p2="589"/>
		<Constraint d=".09572" p1="588" p2="590"/>
		<Constraint d=".09572" p1="591" p2="592"/>
		<Constraint d=".09572" p1="591" p2="593"/>
		<Constraint d=".09572" p1="594" p2="595"/>
		<Constraint d=".09572" p1="594" p2="596"/>
		<Constraint d=".09572" p1="597" p2="598"/>
		<Constraint d=".09572" p1="597" p2="599"/>
		<Constraint d=".09572" p1="600" p2="601"/>
		<Constraint d=".09572" p1="600" p2="602"/>
		<Constraint d=".09572" p1="603" p2="604"/>
		<Constraint d=".09572" p1="603" p2="605"/>
		<Constraint d=".09572" p1="606" p2="607"/>
		<Constraint d=".09572" p1="606" p2="608"/>
		<Constraint d=".09572" p1="609" p2="610"/>
		<Constraint d=".09572" p1="609" p2="611"/>
		<Constraint d=".09572" p1="612" p2="613"/>
		<Constraint d=".09572" p1="612" p2="614"/>
		<Constraint d=".15139006545247014" p1="13" p2="14"/>
		<Constraint d=".15139006545247014" p1="16" p2="17"/>
		<Constraint d=".15139006545247014" p1="19" p2="20"/>
		<Constraint d=".15139006545247014" p1="22" p2="23"/>
		<Constraint d=".15139006545247014" p1="25" p2="26"/>
		<Constraint d=".15139006545247014" p1="28" p2="29"/>
		<Constraint d=".15139006545247014" p1="31" p2="32"/>
		<Constraint d=".15139006545247014" p1="34" p2="35"/>
		<Constraint d=".15139006545247014" p1="37" p2="38"/>
		<Constraint d=".15139006545247014" p1="40" p2="41"/>
		<Constraint d=".15139006545247014" p1="43" p2="44"/>
		<Constraint d=".15139006545247014" p1="46" p2="47"/>
		<Constraint d=".15139006545247014" p1="49" p2="50"/>
		<Constraint d=".15139006545247014" p1="52" p2="53"/>
		<Constraint d=".15139006545247014" p1="55" p2="56"/>
		<Constraint d=".15139006545247014" p1="58" p2="59"/>
		<Constraint d=".15139006545247014" p1="61" p2="62"/>
		<Constraint d=".15139006545247014" p1="64" p2="65"/>
		<Constraint d=".15139006545247014" p1="67" p2="68"/>
		<Constraint d=".15139006545247014" p1="70" p2="71"/>
		<Constraint d=".15139006545247014" p1="73" p2="74"/>
		<Constraint d=".15139006545247014" p1="76" p2="77"/>
		<Constraint d=".15139006545247014" p1="79" p2="80"/>
		<Constraint d=".15139006545247014" p1="82" p2="83"/>
		<Constraint d=".15139006545247014" p1="85" p2="86"/>
		<Constraint d=".15139006545247014" p1="88" p2="89"/>
		<Constraint d=".15139006545247014" p1="91" p2="92"/>
		<Constraint d=".15139006545247014" p1="94" p2="95"/>
		<Constraint d=".15139006545247014" p1="97" p2="98"/>
		<Constraint d=".15139006545247014" p1="100" p2="101"/>
		<Constraint d=".15139006545247014" p1="103" p2="104"/>
		<Constraint d=".15139006545247014" p1="106" p2="107"/>
		<Constraint d=".15139006545247014" p1="109" p2="110"/>
		<Constraint d=".15139006545247014" p1="112" p2="113"/>
		<Constraint d=".15139006545247014" p1="115" p2="116"/>
		<Constraint d=".15139006545247014" p1="118" p2="119"/>
		<Constraint d=".15139006545247014" p1="121" p2="122"/>
		<Constraint d=".15139006545247014" p1="124" p2="125"/>
		<Constraint d=".15139006545247014" p1="127" p2="128"/>
		<Constraint d=".15139006545247014" p1="130" p2="131"/>
		<Constraint d=".15139006545247014" p1="133" p2="134"/>
		<Constraint d=".15139006545247014" p1="136" p2="137"/>
		<Constraint d=".15139006545247014" p1="139" p2="140"/>
		<Constraint d=".15139006545247014" p1="142" p2="143"/>
		<Constraint d=".15139006545247014" p1="145" p2="146"/>
		<Constraint d=".15139006545247014" p1="148" p2="149"/>
		<Constraint d=".15139006545247014" p1="151" p2="152"/>
		<Constraint d=".15139006545247014" p1="154" p2="155"/>
		<Constraint d=".15139006545247014" p1="157" p2="158"/>
		<Constraint d=".15139006545247014" p1="160" p2="161"/>
		<Constraint d=".15139006545247014" p1="163" p2="164"/>
		<Constraint d=".15139006545247014" p1="166" p2="167"/>
		<Constraint d=".15139006545247014" p1="169" p2="170"/>
		<Constraint d=".15139006545247014" p1="172" p2="173"/>
		<Constraint d=".15139006545247014" p1="175" p2="176"/>
		<Constraint d=".15139006545247014" p1="178" p2="179"/>
		<Constraint d=".15139006545247014" p1="181" p2="182"/>
		<Constraint d=".15139006545247014" p1="184" p2="185"/>
		<Constraint d=".15139006545247014" p1="187" p2="188"/>
		<Constraint d=".15139006545247014" p1="190" p2="191"/>
		<Constraint d=".15139006545247014" p1="193" p2="194"/>
		<Constraint d=".15139006545247014" p1="196" p2="197"/>
		<Constraint d=".15139006545247014" p1="199" p2="200"/>
		<Constraint d=".15139006545247014" p1="202" p2="203"/>
		<Constraint d=".15139006545247014" p1="205" p2="206"/>
		<Constraint d=".15139006545247014" p1="208" p2="209"/>
		<Constraint d=".15139006545247014" p1="211" p2="212"/>
		<Constraint d=".15139006545247014" p1="214" p2="215"/>
		<Constraint d=".15139006545247014" p1="217" p2="218"/>
		<Constraint d=".15139006545247014" p1="220" p2="221"/>
		<Constraint d=".15139006545247014" p1="223" p2="224"/>
		<Constraint d=".15139006545247014" p1="226" p2="227"/>
		<Constraint d=".15139006545247014" p1="229" p2="230"/>
		<Constraint d=".15139006545247014" p1="232" p2="233"/>
		<Constraint d=".15139006545247014" p1="235" p2="236"/>
		<Constraint d=".15139006545247014" p1="238" p2="239"/>
		<Constraint d=".15139006545247014" p1="241" p2="242"/>
		<Constraint d=".15139006545247014" p1="244" p2="245"/>
		<Constraint d=".15139006545247014" p1="247" p2="248"/>
		<Constraint d=".15139006545247014" p1="250" p2="251"/>
		<Constraint d=".15139006545247014" p1="253" p2="254"/>
		<Constraint d=".15139006545247014" p1="256" p2="257"/>
		<Constraint d=".15139006545247014" p1="259" p2="260"/>
		<Constraint d=".15139006545247014" p1="262" p2="263"/>
		<Constraint d=".15139006545247014" p1="265" p2="266"/>
		<Constraint d=".15139006545247014" p1="268" p2="269"/>
		<Constraint d=".15139006545247014" p1="271" p2="272"/>
		<Constraint d=".15139006545247014" p1="274" p2="275"/>
		<Constraint d=".15139006545247014" p1="277" p2="278"/>
		<Constraint d=".15139006545247014" p1="280" p2="281"/>
		<Constraint d=".15139006545247014" p1="283" p2="284"/>
		<Constraint d=".15139006545247014" p1="286" p2="287"/>
		<Constraint d=".15139006545247014" p1="289" p2="290"/>
		<Constraint d=".15139006545247014" p1="292" p2="293"/>
		<Constraint d=".15139006545247014" p1="295" p2="296"/>
		<Constraint d=".15139006545247014" p1="298" p2="299"/>
		<Constraint d=".15139006545247014" p1="301" p2="302"/>
		<Constraint d=".15139006545247014" p1="304" p2="305"/>
		<Constraint d=".15139006545247014" p1="307" p2="308"/>
		<Constraint d=".15139006545247014" p1="310" p2="311"/>
		<Constraint d=".15139006545247014" p1="313" p2="314"/>
		<Constraint d=".15139006545247014" p1="316" p2="317"/>
		<Constraint d=".15139006545247014" p1="319" p2="320"/>
		<Constraint d=".15139006545247014" p1="322" p2="323"/>
		<Constraint d=".15139006545247014" p1="325" p2="326"/>
		<Constraint d=".15139006545247014" p1="328" p2="329"/>
		<Constraint d=".15139006545247014" p1="331" p2="332"/>
		<Constraint d=".15139006545247014" p1="334" p2="335"/>
		<Constraint d=".15139006545247014" p1="337" p2="338"/>
		<Constraint d=".15139006545247014" p1="340" p2="341"/>
		<Constraint d=".15139006545247014" p1="343" p2="344"/>
		<Constraint d=".15139006545247014" p1="346" p2="347"/>
		<Constraint d=".15139006545247014" p1="349" p2="350"/>
		<Constraint d=".15139006545247014" p1="352" p2="353"/>
		<Constraint d=".15139006545247014" p1="355" p2="356"/>
		<Constraint d=".15139006545247014" p1="358" p2="359"/>
		<Constraint d=".15139006545247014" p1="361" p2="362"/>
		<Constraint d=".15139006545247014" p1="364" p2="365"/>
		<Constraint d=".15139006545247014" p1="367" p2="368"/>
		<Constraint d=".15139006545247014" p1="370" p2="371"/>
		<Constraint d=".15139006545247014" p1="373" p2="374"/>
		<Constraint d=".15139006545247014" p1="376" p2="377"/>
		<Constraint d=".15139006545247014" p1="379" p2="380"/>
		<Constraint d=".15139006545247014" p1="382" p2="383"/>
		<Constraint d=".15139006545247014" p1="385" p2="386"/>
		<Constraint d=".15139006545247014" p1="388" p2="389"/>
		<Constraint d=".15139006545247014" p1="391" p2="392"/>
		<Constraint d=".15139006545247014" p1="394" p2="395"/>
		<Constraint d=".15139006545247014" p1="397" p2="398"/>
		<Constraint d=".15139006545247014" p1="400" p2="401"/>
		<Constraint d=".15139006545247014" p1="403" p2="404"/>
		<Constraint d=".15139006545247014" p1="406" p2="407"/>
		<Constraint d=".15139006545247014" p1="409" p2="410"/>
		<Constraint d=".15139006545247014" p1="412" p2="413"/>
		<Constraint d=".15139006545247014" p1="415" p2="416"/>
		<Constraint d=".15139006545247014" p1="418" p2="419"/>
		<Constraint d=".15139006545247014" p1="421" p2="422"/>
		<Constraint d=".15139006545247014" p1="424" p2="425"/>
		<Constraint d=".15139006545247014" p1="427" p2="428"/>
		<Constraint d=".15139006545247014" p1="430" p2="431"/>
		<Constraint d=".15139006545247014" p1="433" p2="434"/>
		<Constraint d=".15139006545247014" p1="436" p2="437"/>
		<Constraint d=".15139006545247014" p1="439" p2="440"/>
		<Constraint d=".15139006545247014" p1="442" p2="443"/>
		<Constraint d=".15139006545247014" p1="445" p2="446"/>
		<Constraint d=".15139006545247014" p1="448" p2="449"/>
		<Constraint d=".15139006545247014" p1="451" p2="452"/>
		<Constraint d=".15139006545247014" p1="454" p2="455"/>
		<Constraint d=".15139006545247014" p1="457" p2="458"/>
		<Constraint d=".15139006545247014" p1="460" p2="461"/>
		<Constraint d=".15139006545247014" p1="463" p2="464"/>
		<Constraint d=".15139006545247014" p1="466" p2="467"/>
		<Constraint d=".15139006545247014" p1="469" p2="470"/>
		<Constraint d=".15139006545247014" p1="472" p2="473"/>
		<Constraint d=".15139006545247014" p1="475" p2="476"/>
		<Constraint d=".15139006545247014" p1="478" p2="479"/>
		<Constraint d=".15139006545247014" p1="481" p2="482"/>
		<Constraint d=".15139006545247014" p1="484" p2="485"/>
		<Constraint d=".15139006545247014" p1="487" p2="488"/>
		<Constraint d=".15139006545247014" p1="490" p2="491"/>
		<Constraint d=".15139006545247014" p1="493" p2="494"/>
		<Constraint d=".15139006545247014" p1="496" p2="497"/>
		<Constraint d=".15139006545247014" p1="499" p2="500"/>
		<Constraint d=".15139006545247014" p1="502" p2="503"/>
		<Constraint d=".15139006545247014" p1="505" p2="506"/>
		<Constraint d=".15139006545247014" p1="508" p2="509"/>
		<Constraint d=".15139006545247014" p1="511" p2="512"/>
		<Constraint d=".15139006545247014" p1="514" p2="515"/>
		<Constraint d=".15139006545247014" p1="517" p2="518"/>
		<Constraint d=".15139006545247014" p1="520" p2="521"/>
		<Constraint d=".15139006545247014" p1="523" p2="524"/>
		<Constraint d=".15139006545247014" p1="526" p2="527"/>
		<Constraint d=".15139006545247014" p1="529" p2="530"/>
		<Constraint d=".15139006545247014" p1="532" p2="533"/>
		<Constraint d=".15139006545247014" p1="535" p2="536"/>
		<Constraint d=".15139006545247014" p1="538" p2="539"/>
		<Constraint d=".15139006545247014" p1="541" p2="542"/>
		<Constraint d=".15139006545247014" p1="544" p2="545"/>
		<Constraint d=".15139006545247014" p1="547" p2="548"/>
		<Constraint d=".15139006545247014" p1="550" p2="551"/>
		<Constraint d=".15139006545247014" p1="553" p2="554"/>
		<Constraint d=".15139006545247014" p1="556" p2="557"/>
		<Constraint d=".15139006545247014" p1="559" p2="560"/>
		<Constraint d=".15139006545247014" p1="562" p2="563"/>
		<Constraint d=".15139006545247014" p1="565" p2="566"/>
		<Constraint d=".15139006545247014" p1="568" p2="569"/>
		<Constraint d=".15139006545247014" p1="571" p2="572"/>
		<Constraint d=".15139006545247014" p1="574" p2="575"/>
		<Constraint d=".15139006545247014" p1="577" p2="578"/>
		<Constraint d=".15139006545247014" p1="580" p2="581"/>
		<Constraint d=".15139006545247014" p1="583" p2="584"/>
		<Constraint d=".15139006545247014" p1="586" p2="587"/>
		<Constraint d=".15139006545247014" p1="589" p2="590"/>
		<Constraint d=".15139006545247014" p1="592" p2="593"/>
		<Constraint d=".15139006545247014" p1="595" p2="596"/>
		<Constraint d=".15139006545247014" p1="598" p2="599"/>
		<Constraint d=".15139006545247014" p1="601" p2="602"/>
		<Constraint d=".15139006545247014" p1="604" p2="605"/>
		<Constraint d=".15139006545247014" p1="607" p2="608"/>
		<Constraint d=".15139006545247014" p1="610" p2="611"/>
		<Constraint d=".15139006545247014" p1="613" p2="614"/>
	</Constraints>
	<Forces>
		<Force forceGroup="0" name="HarmonicBondForce" type="HarmonicBondForce" usesPeriodic="0" version="2">
			<Bonds>
				<Bond d=".1522" k="265265.6" p1="4" p2="0"/>
				<Bond d=".12290000000000001" k="476975.9999999999" p1="4" p2="5"/>
				<Bond d=".1335" k="410031.99999999994" p1="4" p2="6"/>
				<Bond d=".1449" k="282001.5999999999" p1="8" p2="6"/>
			</Bonds>
		</Force>
		<Force alpha="3.2" cutoff=".9" dispersionCorrection="0" ewaldTolerance=".0005" exceptionsUsePeriodic="0" forceGroup="0" includeDirectSpace="1" ljAlpha="0" ljnx="0" ljny="0" ljnz="0" method="4" name="NonbondedForce" nx="21" ny="21" nz="21" recipForceGroup="-1" rfDielectric="78.3" switchingDistance=".75" type="NonbondedForce" useSwitchingFunction="1" version="4">
			<GlobalParameters/>
			<ParticleOffsets/>
			<ExceptionOffsets/>
			<Particles>
				<Particle eps=".4577296" q="-.3662" sig=".3399669508423535"/>
				<Particle eps=".06568879999999999" q=".1123" sig=".2649532787749369"/>
				<Particle eps=".06568879999999999" q=".1123" sig=".2649532787749369"/>
				<Particle eps=".06568879999999999" q=".1123" sig=".2649532787749369"/>
				<Particle eps=".359824" q=".5972" sig=".3399669508423535"/>
				<Particle eps=".87864" q="-.5679" sig=".2959921901149463"/>
				<Particle eps=".7112800000000001" q="-.4157" sig=".3249998523775958"/>
				<Particle eps=".06568879999999999" q=".2719" sig=".10690784617684071"/>
				<Particle eps=".4577296" q="-.149" sig=".3399669508423535"/>
				<Particle eps=".06568879999999999" q=".0976" sig=".2471353044121301"/>
				<Particle eps=".06568879999999999" q=".0976" sig=".2471353044121301"/>
				<Particle eps=".06568879999999999" q=".0976" sig=".2471353044121301"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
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
				<Exception eps=".12012161257658839" p1="1" p2="5" q="-.053145975" sig=".2804727344449416"/>
				<Exception eps=".12012161257658839" p1="2" p2="5" q="-.053145975" sig=".2804727344449416"/>
				<Exception eps=".12012161257658839" p1="3" p2="5" q="-.053145975" sig=".2804727344449416"/>
				<Exception eps="0" p1="4" p2="5" q="0" sig="1"/>
				<Exception eps="0" p1="0" p2="6" q="0" sig="1"/>
				<Exception eps=".10807766844265286" p1="1" p2="6" q="-.03890259166666667" sig=".2949765655762664"/>
				<Exception eps=".10807766844265286" p1="2" p2="6" q="-.03890259166666667" sig=".2949765655762664"/>
				<Exception eps=".10807766844265286" p1="3" p2="6" q="-.03890259166666667" sig=".2949765655762664"/>
				<Exception eps="0" p1="4" p2="6" q="0" sig="1"/>
				<Exception eps="0" p1="5" p2="6" q="0" sig="1"/>
				<Exception eps=".08670021359327784" p1="0" p2="7" q="-.08297481666666667" sig=".2234373985095971"/>
				<Exception eps="0" p1="4" p2="7" q="0" sig="1"/>
				<Exception eps=".12012161257658839" p1="5" p2="7" q="-.128676675" sig=".20145001814589353"/>
				<Exception eps="0" p1="6" p2="7" q="0" sig="1"/>
				<Exception eps=".2288648" p1="0" p2="8" q=".045469833333333334" sig=".3399669508423535"/>
				<Exception eps="0" p1="4" p2="8" q="0" sig="1"/>
				<Exception eps=".3170881327580709" p1="5" p2="8" q=".07051425" sig=".3179795704786499"/>
				<Exception eps="0" p1="6" p2="8" q="0" sig="1"/>
				<Exception eps="0" p1="7" p2="8" q="0" sig="1"/>
				<Exception eps=".07687068162049819" p1="4" p2="9" q=".04857226666666667" sig=".2935511276272418"/>
				<Exception eps="0" p1="6" p2="9" q="0" sig="1"/>
				<Exception eps=".032844399999999996" p1="7" p2="9" q=".022114533333333335" sig=".17702157529448542"/>
				<Exception eps="0" p1="8" p2="9" q="0" sig="1"/>
				<Exception eps=".07687068162049819" p1="4" p2="10" q=".04857226666666667" sig=".2935511276272418"/>
				<Exception eps="0" p1="6" p2="10" q="0" sig="1"/>
				<Exception eps=".032844399999999996" p1="7" p2="10" q=".022114533333333335" sig=".17702157529448542"/>
				<Exception eps="0" p1="8" p2="10" q="0" sig="1"/>
				<Exception eps="0" p1="9" p2="10" q="0" sig="1"/>
				<Exception eps=".07687068162049819" p1="4" p2="11" q=".04857226666666667" sig=".2935511276272418"/>
				<Exception eps="0" p1="6" p2="11" q="0" sig="1"/>
				<Exception eps=".032844399999999996" p1="7" p2="11" q=".022114533333333335" sig=".17702157529448542"/>
				<Exception eps="0" p1="8" p2="11" q="0" sig="1"/>
				<Exception eps="0" p1="9" p2="11" q="0" sig="1"/>
				<Exception eps="0" p1="10" p2="11" q="0" sig="1"/>
				<Exception eps="0" p1="12" p2="13" q="0" sig="1"/>
				<Exception eps="0" p1="12" p2="14" q="0" sig="1"/>
				<Exception eps="0" p1="13" p2="14" q="0" sig="1"/>
				<Exception eps="0" p1="15" p2="16" q="0" sig="1"/>
				<Exception eps="0" p1="15" p2="17" q="0" sig="1"/>
				<Exception eps="0" p1="16" p2="17" q="0" sig="1"/>
				<Exception eps="0" p1="18" p2="19" q="0" sig="1"/>
				<Exception eps="0" p1="18" p2="20" q="0" sig="1"/>
				<Exception eps="0" p1="19" p2="20" q="0" sig="1"/>
				<Exception eps="0" p1="21" p2="22" q="0" sig="1"/>
				<Exception eps="0" p1="21" p2="23" q="0" sig="1"/>
				<Exception eps="0" p1="22" p2="23" q="0" sig="1"/>
				<Exception eps="0" p1="24" p2="25" q="0" sig="1"/>
				<Exception eps="0" p1="24" p2="26" q="0" sig="1"/>
				<Exception eps="0" p1="25" p2="26" q="0" sig="1"/>
				<Exception eps="0" p1="27" p2="28" q="0" sig="1"/>
				<Exception eps="0" p1="27" p2="29" q="0" sig="1"/>
				<Exception eps="0" p1="28" p2="29" q="0" sig="1"/>
				<Exception eps="0" p1="30" p2="31" q="0" sig="1"/>
				<Exception eps="0" p1="30" p2="32" q="0" sig="1"/>
				<Exception eps="0" p1="31" p2="32" q="0" sig="1"/>
				<Exception eps="0" p1="33" p2="34" q="0" sig="1"/>
				<Exception eps="0" p1="33" p2="35" q="0" sig="1"/>
				<Exception eps="0" p1="34" p2="35" q="0" sig="1"/>
				<Exception eps="0" p1="36" p2="37" q="0" sig="1"/>
				<Exception eps="0" p1="36" p2="38" q="0" sig="1"/>
				<Exception eps="0" p1="37" p2="38" q="0" sig="1"/>
				<Exception eps="0" p1="39" p2="40" q="0" sig="1"/>
				<Exception eps="0" p1="39" p2="41" q="0" sig="1"/>
				<Exception eps="0" p1="40" p2="41" q="0" sig="1"/>
				<Exception eps="0" p1="42" p2="43" q="0" sig="1"/>
				<Exception eps="0" p1="42" p2="44" q="0" sig="1"/>
				<Exception eps="0" p1="43" p2="44" q="0" sig="1"/>
				<Exception eps="0" p1="45" p2="46" q="0" sig="1"/>
				<Exception eps="0" p1="45" p2="47" q="0" sig="1"/>
				<Exception eps="0" p1="46" p2="47" q="0" sig="1"/>
				<Exception eps="0" p1="48" p2="49" q="0" sig="1"/>
				<Exception eps="0" p1="48" p2="50" q="0" sig="1"/>
				<Exception eps="0" p1="49" p2="50" q="0" sig="1"/>
				<Exception eps="0" p1="51" p2="52" q="0" sig="1"/>
				<Exception eps="0" p1="51" p2="53" q="0" sig="1"/>
				<Exception eps="0" p1="52" p2="53" q="0" sig="1"/>
				<Exception eps="0" p1="54" p2="55" q="0" sig="1"/>
				<Exception eps="0" p1="54" p2="56" q="0" sig="1"/>
				<Exception eps="0" p1="55" p2="56" q="0" sig="1"/>
				<Exception eps="0" p1="57" p2="58" q="0" sig="1"/>
				<Exception eps="0" p1="57" p2="59" q="0" sig="1"/>
				<Exception eps="0" p1="58" p2="59" q="0" sig="1"/>
				<Exception eps="0" p1="60" p2="61" q="0" sig="1"/>
				<Exception eps="0" p1="60" p2="62" q="0" sig="1"/>
				<Exception eps="0" p1="61" p2="62" q="0" sig="1"/>
				<Exception eps="0" p1="63" p2="64" q="0" sig="1"/>
				<Exception eps="0" p1="63" p2="65" q="0" sig="1"/>
				<Exception eps="0" p1="64" p2="65" q="0" sig="1"/>
				<Exception eps="0" p1="66" p2="67" q="0" sig="1"/>
				<Exception eps="0" p1="66" p2="68" q="0" sig="1"/>
				<Exception eps="0" p1="67" p2="68" q="0" sig="1"/>
				<Exception eps="0" p1="69" p2="70" q="0" sig="1"/>
				<Exception eps="0" p1="69" p2="71" q="0" sig="1"/>
				<Exception eps="0" p1="70" p2="71" q="0" sig="1"/>
				<Exception eps="0" p1="72" p2="73" q="0" sig="1"/>
				<Exception eps="0" p1="72" p2="74" q="0" sig="1"/>
				<Exception eps="0" p1="73" p2="74" q="0" sig="1"/>
				<Exception eps="0" p1="75" p2="76" q="0" sig="1"/>
				<Exception eps="0" p1="75" p2="77" q="0" sig="1"/>
				<Exception eps="0" p1="76" p2="77" q="0" sig="1"/>
				<Exception eps="0" p1="78" p2="79" q="0" sig="1"/>
				<Exception eps="0" p1="78" p2="80" q="0" sig="1"/>
				<Exception eps="0" p1="79" p2="80" q="0" sig="1"/>
				<Exception eps="0" p1="81" p2="82" q="0" sig="1"/>
				<Exception eps="0" p1="81" p2="83" q="0" sig="1"/>
				<Exception eps="0" p1="82" p2="83" q="0" sig="1"/>
				<Exception eps="0" p1="84" p2="85" q="0" sig="1"/>
				<Exception eps="0" p1="84" p2="86" q="0" sig="1"/>
				<Exception eps="0" p1="85" p2="86" q="0" sig="1"/>
				<Exception eps="0" p1="87" p2="88" q="0" sig="1"/>
				<Exception eps="0" p1="87" p2="89" q="0" sig="1"/>
				<Exception eps="0" p1="88" p2="89" q="0" sig="1"/>
				<Exception eps="0" p1="90" p2="91" q="0" sig="1"/>
				<Exception eps="0" p1="90" p2="92" q="0" sig="1"/>
				<Exception eps="0" p1="91" p2="92" q="0" sig="1"/>
				<Exception eps="0" p1="93" p2="94" q="0" sig="1"/>
				<Exception eps="0" p1="93" p2="95" q="0" sig="1"/>
				<Exception eps="0" p1="94" p2="95" q="0" sig="1"/>
				<Exception eps="0" p1="96" p2="97" q="0" sig="1"/>
				<Exception eps="0" p1="96" p2="98" q="0" sig="1"/>
				<Exception eps="0" p1="97" p2="98" q="0" sig="1"/>
				<Exception eps="0" p1="99" p2="100" q="0" sig="1"/>
				<Exception eps="0" p1="99" p2="101" q="0" sig="1"/>
				<Exception eps="0" p1="100" p2="101" q="0" sig="1"/>
				<Exception eps="0" p1="102" p2="103" q="0" sig="1"/>
				<Exception eps="0" p1="102" p2="104" q="0" sig="1"/>
				<Exception eps="0" p1="103" p2="104" q="0" sig="1"/>
				<Exception eps="0" p1="105" p2="106" q="0" sig="1"/>
				<Exception eps="0" p1="105" p2="107" q="0" sig="1"/>
				<Exception eps="0" p1="106" p2="107" q="0" sig="1"/>
				<Exception eps="0" p1="108" p2="109" q="0" sig="1"/>
				<Exception eps="0" p1="108" p2="110" q="0" sig="1"/>
				<Exception eps="0" p1="109" p2="110" q="0" sig="1"/>
				<Exception eps="0" p1="111" p2="112" q="0" sig="1"/>
				<Exception eps="0" p1="111" p2="113" q="0" sig="1"/>
				<Exception eps="0" p1="112" p2="113" q="0" sig="1"/>
				<Exception eps="0" p1="114" p2="115" q="0" sig="1"/>
				<Exception eps="0" p1="114" p2="116" q="0" sig="1"/>
				<Exception eps="0" p1="115" p2="116" q="0" sig="1"/>
				<Exception eps="0" p1="117" p2="118" q="0" sig="1"/>
				<Exception eps="0" p1="117" p2="119" q="0" sig="1"/>
				<Exception eps="0" p1="118" p2="119" q="0" sig="1"/>
				<Exception eps="0" p1="120" p2="121" q="0" sig="1"/>
				<Exception eps="0" p1="120" p2="122" q="0" sig="1"/>
				<Exception eps="0" p1="121" p2="122" q="0" sig="1"/>
				<Exception eps="0" p1="123" p2="124" q="0" sig="1"/>
				<Exception eps="0" p1="123" p2="125" q="0" sig="1"/>
				<Exception eps="0" p1="124" p2="125" q="0" sig="1"/>
				<Exception eps="0" p1="126" p2="127" q="0" sig="1"/>
				<Exception eps="0" p1="126" p2="128" q="0" sig="1"/>
				<Exception eps="0" p1="127" p2="128" q="0" sig="1"/>
				<Exception eps="0" p1="129" p2="130" q="0" sig="1"/>
				<Exception eps="0" p1="129" p2="131" q="0" sig="1"/>
				<Exception eps="0" p1="130" p2="131" q="0" sig="1"/>
				<Exception eps="0" p1="132" p2="133" q="0" sig="1"/>
				<Exception eps="0" p1="132" p2="134" q="0" sig="1"/>
				<Exception eps="0" p1="133" p2="134" q="0" sig="1"/>
				<Exception eps="0" p1="135" p2="136" q="0" sig="1"/>
				<Exception eps="0" p1="135" p2="137" q="0" sig="1"/>
				<Exception eps="0" p1="136" p2="137" q="0" sig="1"/>
				<Exception eps="0" p1="138" p2="139" q="0" sig="1"/>
				<Exception eps="0" p1="138" p2="140" q="0" sig="1"/>
				<Exception eps="0" p1="139" p2="140" q="0" sig="1"/>
				<Exception eps="0" p1="141" p2="142" q="0" sig="1"/>
				<Exception eps="0" p1="141" p2="143" q="0" sig="1"/>
				<Exception eps="0" p1="142" p2="143" q="0" sig="1"/>
				<Exception eps="0" p1="144" p2="145" q="0" sig="1"/>
				<Exception eps="0" p1="144" p2="146" q="0" sig="1"/>
				<Exception eps="0" p1="145" p2="146" q="0" sig="1"/>
				<Exception eps="0" p1="147" p2="148" q="0" sig="1"/>
				<Exception eps="0" p1="147" p2="149" q="0" sig="1"/>
				<Exception eps="0" p1="148" p2="149" q="0" sig="1"/>
				<Exception eps="0" p1="150" p2="151" q="0" sig="1"/>
				<Exception eps="0" p1="150" p2="152" q="0" sig="1"/>
				<Exception eps="0" p1="151" p2="152" q="0" sig="1"/>
				<Exception eps="0" p1="153" p2="154" q="0" sig="1"/>
				<Exception eps="0" p1="153" p2="155" q="0" sig="1"/>
				<Exception eps="0" p1="154" p2="155" q="0" sig="1"/>
				<Exception eps="0" p1="156" p2="157" q="0" sig="1"/>
				<Exception eps="0" p1="156" p2="158" q="0" sig="1"/>
				<Exception eps="0" p1="157" p2="158" q="0" sig="1"/>
				<Exception eps="0" p1="159" p2="160" q="0" sig="1"/>
				<Exception eps="0" p1="159" p2="161" q="0" sig="1"/>
				<Exception eps="0" p1="160" p2="161" q="0" sig="1"/>
				<Exception eps="0" p1="162" p2="163" q="0" sig="1"/>
				<Exception eps="0" p1="162" p2="164" q="0" sig="1"/>
				<Exception eps="0" p1="163" p2="164" q="0" sig="1"/>
				<Exception eps="0" p1="165" p2="166" q="0" sig="1"/>
				<Exception eps="0" p1="165" p2="167" q="0" sig="1"/>
				<Exception eps="0" p1="166" p2="167" q="0" sig="1"/>
				<Exception eps="0" p1="168" p2="169" q="0" sig="1"/>
				<Exception eps="0" p1="168" p2="170" q="0" sig="1"/>
				<Exception eps="0" p1="169" p2="170" q="0" sig="1"/>
				<Exception eps="0" p1="171" p2="172" q="0" sig="1"/>
				<Exception eps="0" p1="171" p2="173" q="0" sig="1"/>
				<Exception eps="0" p1="172" p2="173" q="0" sig="1"/>
				<Exception eps="0" p1="174" p2="175" q="0" sig="1"/>
				<Exception eps="0" p1="174" p2="176" q="0" sig="1"/>
				<Exception eps="0" p1="175" p2="176" q="0" sig="1"/>
				<Exception eps="0" p1="177" p2="178" q="0" sig="1"/>
				<Exception eps="0" p1="177" p2="179" q="0" sig="1"/>
				<Exception eps="0" p1="178" p2="179" q="0" sig="1"/>
				<Exception eps="0" p1="180" p2="181" q="0" sig="1"/>
				<Exception eps="0" p1="180" p2="182" q="0" sig="1"/>
				<Exception eps="0" p1="181" p2="182" q="0" sig="1"/>
				<Exception eps="0" p1="183" p2="184" q="0" sig="1"/>
				<Exception eps="0" p1="183" p2="185" q="0" sig="1"/>
				<Exception eps="0" p1="184" p2="185" q="0" sig="1"/>
				<Exception eps="0" p1="186" p2="187" q="0" sig="1"/>
				<Exception eps="0" p1="186" p2="188" q="0" sig="1"/>
				<Exception eps="0" p1="187" p2="188" q="0" sig="1"/>
				<Exception eps="0" p1="189" p2="190" q="0" sig="1"/>
				<Exception eps="0" p1="189" p2="191" q="0" sig="1"/>
				<Exception eps="0" p1="190" p2="191" q="0" sig="1"/>
				<Exception eps="0" p1="192" p2="193" q="0" sig="1"/>
				<Exception eps="0" p1="192" p2="194" q="0" sig="1"/>
				<Exception eps="0" p1="193" p2="194" q="0" sig="1"/>
				<Exception eps="0" p1="195" p2="196" q="0" sig="1"/>
				<Exception eps="0" p1="195" p2="197" q="0" sig="1"/>
				<Exception eps="0" p1="196" p2="197" q="0" sig="1"/>
				<Exception eps="0" p1="198" p2="199" q="0" sig="1"/>
				<Exception eps="0" p1="198" p2="200" q="0" sig="1"/>
				<Exception eps="0" p1="199" p2="200" q="0" sig="1"/>
				<Exception eps="0" p1="201" p2="202" q="0" sig="1"/>
				<Exception eps="0" p1="201" p2="203" q="0" sig="1"/>
				<Exception eps="0" p1="202" p2="203" q="0" sig="1"/>
				<Exception eps="0" p1="204" p2="205" q="0" sig="1"/>
				<Exception eps="0" p1="204" p2="206" q="0" sig="1"/>
				<Exception eps="0" p1="205" p2="206" q="0" sig="1"/>
				<Exception eps="0" p1="207" p2="208" q="0" sig="1"/>
				<Exception eps="0" p1="207" p2="209" q="0" sig="1"/>
				<Exception eps="0" p1="208" p2="209" q="0" sig="1"/>
				<Exception eps="0" p1="210" p2="211" q="0" sig="1"/>
				<Exception eps="0" p1="210" p2="212" q="0" sig="1"/>
				<Exception eps="0" p1="211" p2="212" q="0" sig="1"/>
				<Exception eps="0" p1="213" p2="214" q="0" sig="1"/>
				<Exception eps="0" p1="213" p2="215" q="0" sig="1"/>
				<Exception eps="0" p1="214" p2="215" q="0" sig="1"/>
				<Exception eps="0" p1="216" p2="217" q="0" sig="1"/>
				<Exception eps="0" p1="216" p2="218" q="0" sig="1"/>
				<Exception eps="0" p1="217" p2="218" q="0" sig="1"/>
				<Exception eps="0" p1="219" p2="220" q="0" sig="1"/>
				<Exception eps="0" p1="219" p2="221" q="0" sig="1"/>
				<Exception eps="0" p1="220" p2="221" q="0" sig="1"/>
				<Exception eps="0" p1="222" p2="223" q="0" sig="1"/>
				<Exception eps="0" p1="222" p2="224" q="0" sig="1"/>
				<Exception eps="0" p1="223" p2="224" q="0" sig="1"/>
				<Exception eps="0" p1="225" p2="226" q="0" sig="1"/>
				<Exception eps="0" p1="225" p2="227" q="0" sig="1"/>
				<Exception eps="0" p1="226" p2="227" q="0" sig="1"/>
				<Exception eps="0" p1="228" p2="229" q="0" sig="1"/>
				<Exception eps="0" p1="228" p2="230" q="0" sig="1"/>
				<Exception eps="0" p1="229" p2="230" q="0" sig="1"/>
				<Exception eps="0" p1="231" p2="232" q="0" sig="1"/>
				<Exception eps="0" p1="231" p2="233" q="0" sig="1"/>
				<Exception eps="0" p1="232" p2="233" q="0" sig="1"/>
				<Exception eps="0" p1="234" p2="235" q="0" sig="1"/>
				<Exception eps="0" p1="234" p2="236" q="0" sig="1"/>
				<Exception eps="0" p1="235" p2="236" q="0" sig="1"/>
				<Exception eps="0" p1="237" p2="238" q="0" sig="1"/>
				<Exception eps="0" p1="237" p2="239" q="0" sig="1"/>
				<Exception eps="0" p1="238" p2="239" q="0" sig="1"/>
				<Exception eps="0" p1="240" p2="241" q="0" sig="1"/>
				<Exception eps="0" p1="240" p2="242" q="0" sig="1"/>
				<Exception eps="0" p1="241" p2="242" q="0" sig="1"/>
				<Exception eps="0" p1="243" p2="244" q="0" sig="1"/>
				<Exception eps="0" p1="243" p2="245" q="0" sig="1"/>
				<Exception eps="0" p1="244" p2="245" q="0" sig="1"/>
				<Exception eps="0" p1="246" p2="247" q="0" sig="1"/>
				<Exception eps="0" p1="246" p2="248" q="0" sig="1"/>
				<Exception eps="0" p1="247" p2="248" q="0" sig="1"/>
				<Exception eps="0" p1="249" p2="250" q="0" sig="1"/>
				<Exception eps="0" p1="249" p2="251" q="0" sig="1"/>
				<Exception eps="0" p1="250" p2="251" q="0" sig="1"/>
				<Exception eps="0" p1="252" p2="253" q="0" sig="1"/>
				<Exception eps="0" p1="252" p2="254" q="0" sig="1"/>
				<Exception eps="0" p1="253" p2="254" q="0" sig="1"/>
				<Exception eps="0" p1="255" p2="256" q="0" sig="1"/>
				<Exception eps="0" p1="255" p2="257" q="0" sig="1"/>
				<Exception eps="0" p1="256" p2="257" q="0" sig="1"/>
				<Exception eps="0" p1="258" p2="259" q="0" sig="1"/>
				<Exception eps="0" p1="258" p2="260" q="0" sig="1"/>
				<Exception eps="0" p1="259" p2="260" q="0" sig="1"/>
				<Exception eps="0" p1="261" p2="262" q="0" sig="1"/>
				<Exception eps="0" p1="261" p2="263" q="0" sig="1"/>
				<Exception eps="0" p1="262" p2="263" q="0" sig="1"/>
				<Exception eps="0" p1="264" p2="265" q="0" sig="1"/>
				<Exception eps="0" p1="264" p2="266" q="0" sig="1"/>
				<Exception eps="0" p1="265" p2="266" q="0" sig="1"/>
				<Exception eps="0" p1="267" p2="268" q="0" sig="1"/>
				<Exception eps="0" p1="267" p2="269" q="0" sig="1"/>
				<Exception eps="0" p1="268" p2="269" q="0" sig="1"/>
				<Exception eps="0" p1="270" p2="271" q="0" sig="1"/>
				<Exception eps="0" p1="270" p2="272" q="0" sig="1"/>
				<Exception eps="0" p1="271" p2="272" q="0" sig="1"/>
				<Exception eps="0" p1="273" p2="274" q="0" sig="1"/>
				<Exception eps="0" p1="273" p2="275" q="0" sig="1"/>
				<Exception eps="0" p1="274" p2="275" q="0" sig="1"/>
				<Exception eps="0" p1="276" p2="277" q="0" sig="1"/>
				<Exception eps="0" p1="276" p2="278" q="0" sig="1"/>
				<Exception eps="0" p1="277" p2="278" q="0" sig="1"/>
				<Exception eps="0" p1="279" p2="280" q="0" sig="1"/>
				<Exception eps="0" p1="279" p2="281" q="0" sig="1"/>
				<Exception eps="0" p1="280" p2="281" q="0" sig="1"/>
				<Exception eps="0" p1="282" p2="283" q="0" sig="1"/>
				<Exception eps="0" p1="282" p2="284" q="0" sig="1"/>
				<Exception eps="0" p1="283" p2="284" q="0" sig="1"/>
				<Exception eps="0" p1="285" p2="286" q="0" sig="1"/>
				<Exception eps="0" p1="285" p2="287" q="0" sig="1"/>
				<Exception eps="0" p1="286" p2="287" q="0" sig="1"/>
				<Exception eps="0" p1="288" p2="289" q="0" sig="1"/>
				<Exception eps="0" p1="288" p2="290" q="0" sig="1"/>
				<Exception eps="0" p1="289" p2="290" q="0" sig="1"/>
				<Exception eps="0" p1="291" p2="292" q="0" sig="1"/>
				<Exception eps="0" p1="291" p2="293" q="0" sig="1"/>
				<Exception eps="0" p1="292" p2="293" q="0" sig="1"/>
				<Exception eps="0" p1="294" p2="295" q="0" sig="1"/>
				<Exception eps="0" p1="294" p2="296" q="0" sig="1"/>
				<Exception eps="0" p1="295" p2="296" q="0" sig="1"/>
				<Exception eps="0" p1="297" p2="298" q="0" sig="1"/>
				<Exception eps="0" p1="297" p2="299" q="0" sig="1"/>
				<Exception eps="0" p1="298" p2="299" q="0" sig="1"/>
				<Exception eps="0" p1="300" p2="301" q="0" sig="1"/>
				<Exception eps="0" p1="300" p2="302" q="0" sig="1"/>
				<Exception eps="0" p1="301" p2="302" q="0" sig="1"/>
				<Exception eps="0" p1="303" p2="304" q="0" sig="1"/>
				<Exception eps="0" p1="303" p2="305" q="0" sig="1"/>
				<Exception eps="0" p1="304" p2="305" q="0" sig="1"/>
				<Exception eps="0" p1="306" p2="307" q="0" sig="1"/>
				<Exception eps="0" p1="306" p2="308" q="0" sig="1"/>
				<Exception eps="0" p1="307" p2="308" q="0" sig="1"/>
				<Exception eps="0" p1="309" p2="310" q="0" sig="1"/>
				<Exception eps="0" p1="309" p2="311" q="0" sig="1"/>
				<Exception eps="0" p1="310" p2="311" q="0" sig="1"/>
				<Exception eps="0" p1="312" p2="313" q="0" sig="1"/>
				<Exception eps="0" p1="312" p2="314" q="0" sig="1"/>
				<Exception eps="0" p1="313" p2="314" q="0" sig="1"/>
				<Exception eps="0" p1="315" p2="316" q="0" sig="1"/>
				<Exception eps="0" p1="315" p2="317" q="0" sig="1"/>
				<Exception eps="0" p1="316" p2="317" q="0" sig="1"/>
				<Exception eps="0" p1="318" p2="319" q="0" sig="1"/>
				<Exception eps="0" p1="318" p2="320" q="0" sig="1"/>
				<Exception eps="0" p1="319" p2="320" q="0" sig="1"/>
				<Exception eps="0" p1="321" p2="322" q="0" sig="1"/>
				<Exception eps="0" p1="321" p2="323" q="0" sig="1"/>
				<Exception eps="0" p1="322" p2="323" q="0" sig="1"/>
				<Exception eps="0" p1="324" p2="325" q="0" sig="1"/>
				<Exception eps="0" p1="324" p2="326" q="0" sig="1"/>
				<Exception eps="0" p1="325" p2="326" q="0" sig="1"/>
				<Exception eps="0" p1="327" p2="328" q="0" sig="1"/>
				<Exception eps="0" p1="327" p2="329" q="0" sig="1"/>
				<Exception eps="0" p1="328" p2="329" q="0" sig="1"/>
				<Exception eps="0" p1="330" p2="331" q="0" sig="1"/>
				<Exception eps="0" p1="330" p2="332" q="0" sig="1"/>
				<Exception eps="0" p1="331" p2="332" q="0" sig="1"/>
				<Exception eps="0" p1="333" p2="334" q="0" sig="1"/>
				<Exception eps="0" p1="333" p2="335" q="0" sig="1"/>
				<Exception eps="0" p1="334" p2="335" q="0" sig="1"/>
				<Exception eps="0" p1="336" p2="337" q="0" sig="1"/>
				<Exception eps="0" p1="336" p2="338" q="0" sig="1"/>
				<Exception eps="0" p1="337" p2="338" q="0" sig="1"/>
				<Exception eps="0" p1="339" p2="340" q="0" sig="1"/>
				<Exception eps="0" p1="339" p2="341" q="0" sig="1"/>
				<Exception eps="0" p1="340" p2="341" q="0" sig="1"/>
				<Exception eps="0" p1="342" p2="343" q="0" sig="1"/>
				<Exception eps="0" p1="342" p2="344" q="0" sig="1"/>
				<Exception eps="0" p1="343" p2="344" q="0" sig="1"/>
				<Exception eps="0" p1="345" p2="346" q="0" sig="1"/>
				<Exception eps="0" p1="345" p2="347" q="0" sig="1"/>
				<Exception eps="0" p1="346" p2="347" q="0" sig="1"/>
				<Exception eps="0" p1="348" p2="349" q="0" sig="1"/>
				<Exception eps="0" p1="348" p2="350" q="0" sig="1"/>
				<Exception eps="0" p1="349" p2="350" q="0" sig="1"/>
				<Exception eps="0" p1="351" p2="352" q="0" sig="1"/>
				<Exception eps="0" p1="351" p2="353" q="0" sig="1"/>
				<Exception eps="0" p1="352" p2="353" q="0" sig="1"/>
				<Exception eps="0" p1="354" p2="355" q="0" sig="1"/>
				<Exception eps="0" p1="354" p2="356" q="0" sig="1"/>
				<Exception eps="0" p1="355" p2="356" q="0" sig="1"/>
				<Exception eps="0" p1="357" p2="358" q="0" sig="1"/>
				<Exception eps="0" p1="357" p2="359" q="0" sig="1"/>
				<Exception eps="0" p1="358" p2="359" q="0" sig="1"/>
				<Exception eps="0" p1="360" p2="361" q="0" sig="1"/>
				<Exception eps="0" p1="360" p2="362" q="0" sig="1"/>
				<Exception eps="0" p1="361" p2="362" q="0" sig="1"/>
				<Exception eps="0" p1="363" p2="364" q="0" sig="1"/>
				<Exception eps="0" p1="363" p2="365" q="0" sig="1"/>
				<Exception eps="0" p1="364" p2="365" q="0" sig="1"/>
				<Exception eps="0" p1="366" p2="367" q="0" sig="1"/>
				<Exception eps="0" p1="366" p2="368" q="0" sig="1"/>
				<Exception eps="0" p1="367" p2="368" q="0" sig="1"/>
				<Exception eps="0" p1="369" p2="370" q="0" sig="1"/>
				<Exception eps="0" p1="369" p2="371" q="0" sig="1"/>
				<Exception eps="0" p1="370" p2="371" q="0" sig="1"/>
				<Exception eps="0" p1="372" p2="373" q="0" sig="1"/>
				<Exception eps="0" p1="372" p2="374" q="0" sig="1"/>
				<Exception eps="0" p1="373" p2="374" q="0" sig="1"/>
				<Exception eps="0" p1="375" p2="376" q="0" sig="1"/>
				<Exception eps="0" p1="375" p2="377" q="0" sig="1"/>
				<Exception eps="0" p1="376" p2="377" q="0" sig="1"/>
				<Exception eps="0" p1="378" p2="379" q="0" sig="1"/>
				<Exception eps="0" p1="378" p2="380" q="0" sig="1"/>
				<Exception eps="0" p1="379" p2="380" q="0" sig="1"/>
				<Exception eps="0" p1="381" p2="382" q="0" sig="1"/>
				<Exception eps="0" p1="381" p2="383" q="0" sig="1"/>
				<Exception eps="0" p1="382" p2="383" q="0" sig="1"/>
				<Exception eps="0" p1="384" p2="385" q="0" sig="1"/>
				<Exception eps="0" p1="384" p2="386" q="0" sig="1"/>
				<Exception eps="0" p1="385" p2="386" q="0" sig="1"/>
				<Exception eps="0" p1="387" p2="388" q="0" sig="1"/>
				<Exception eps="0" p1="387" p2="389" q="0" sig="1"/>
				<Exception eps="0" p1="388" p2="389" q="0" sig="1"/>
				<Exception eps="0" p1="390" p2="391" q="0" sig="1"/>
				<Exception eps="0" p1="390" p2="392" q="0" sig="1"/>
				<Exception eps="0" p1="391" p2="392" q="0" sig="1"/>
				<Exception eps="0" p1="393" p2="394" q="0" sig="1"/>
				<Exception eps="0" p1="393" p2="395" q="0" sig="1"/>
				<Exception eps="0" p1="394" p2="395" q="0" sig="1"/>
				<Exception eps="0" p1="396" p2="397" q="0" sig="1"/>
				<Exception eps="0" p1="396" p2="398" q="0" sig="1"/>
				<Exception eps="0" p1="397" p2="398" q="0" sig="1"/>
				<Exception eps="0" p1="399" p2="400" q="0" sig="1"/>
				<Exception eps="0" p1="399" p2="401" q="0" sig="1"/>
				<Exception eps="0" p1="400" p2="401" q="0" sig="1"/>
				<Exception eps="0" p1="402" p2="403" q="0" sig="1"/>
				<Exception eps="0" p1="402" p2="404" q="0" sig="1"/>
				<Exception eps="0" p1="403" p2="404" q="0" sig="1"/>
				<Exception eps="0" p1="405" p2="406" q="0" sig="1"/>
				<Exception eps="0" p1="405" p2="407" q="0" sig="1"/>
				<Exception eps="0" p1="406" p2="407" q="0" sig="1"/>
				<Exception eps="0" p1="408" p2="409" q="0" sig="1"/>
				<Exception eps="0" p1="408" p2="410" q="0" sig="1"/>
				<Exception eps="0" p1="409" p2="410" q="0" sig="1"/>
				<Exception eps="0" p1="411" p2="412" q="0" sig="1"/>
				<Exception eps="0" p1="411" p2="413" q="0" sig="1"/>
				<Exception eps="0" p1="412" p2="413" q="0" sig="1"/>
				<Exception eps="0" p1="414" p2="415" q="0" sig="1"/>
				<Exception eps="0" p1="414" p2="416" q="0" sig="1"/>
				<Exception eps="0" p1="415" p2="416" q="0" sig="1"/>
				<Exception eps="0" p1="417" p2="418" q="0" sig="1"/>
				<Exception eps="0" p1="417" p2="419" q="0" sig="1"/>
				<Exception eps="0" p1="418" p2="419" q="0" sig="1"/>
				<Exception eps="0" p1="420" p2="421" q="0" sig="1"/>
				<Exception eps="0" p1="420" p2="422" q="0" sig="1"/>
				<Exception eps="0" p1="421" p2="422" q="0" sig="1"/>
				<Exception eps="0" p1="423" p2="424" q="0" sig="1"/>
				<Exception eps="0" p1="423" p2="425" q="0" sig="1"/>
				<Exception eps="0" p1="424" p2="425" q="0" sig="1"/>
				<Exception eps="0" p1="426" p2="427" q="0" sig="1"/>
				<Exception eps="0" p1="426" p2="428" q="0" sig="1"/>
				<Exception eps="0" p1="427" p2="428" q="0" sig="1"/>
				<Exception eps="0" p1="429" p2="430" q="0" sig="1"/>
				<Exception eps="0" p1="429" p2="431" q="0" sig="1"/>
				<Exception eps="0" p1="430" p2="431" q="0" sig="1"/>
				<Exception eps="0" p1="432" p2="433" q="0" sig="1"/>
				<Exception eps="0" p1="432" p2="434" q="0" sig="1"/>
				<Exception eps="0" p1="433" p2="434" q="0" sig="1"/>
				<Exception eps="0" p1="435" p2="436" q="0" sig="1"/>
				<Exception eps="0" p1="435" p2="437" q="0" sig="1"/>
				<Exception eps="0" p1="436" p2="437" q="0" sig="1"/>
				<Exception eps="0" p1="438" p2="439" q="0" sig="1"/>
				<Exception eps="0" p1="438" p2="440" q="0" sig="1"/>
				<Exception eps="0" p1="439" p2="440" q="0" sig="1"/>
				<Exception eps="0" p1="441" p2="442" q="0" sig="1"/>
				<Exception eps="0" p1="441" p2="443" q="0" sig="1"/>
				<Exception eps="0" p1="442" p2="443" q="0" sig="1"/>
				<Exception eps="0" p1="444" p2="445" q="0" sig="1"/>
				<Exception eps="0" p1="444" p2="446" q="0" sig="1"/>
				<Exception eps="0" p1="445" p2="446" q="0" sig="1"/>
				<Exception eps="0" p1="447" p2="448" q="0" sig="1"/>
				<Exception eps="0" p1="447" p2="449" q="0" sig="1"/>
				<Exception eps="0" p1="448" p2="449" q="0" sig="1"/>
				<Exception eps="0" p1="450" p2="451" q="0" sig="1"/>
				<Exception eps="0" p1="450" p2="452" q="0" sig="1"/>
				<Exception eps="0" p1="451" p2="452" q="0" sig="1"/>
				<Exception eps="0" p1="453" p2="454" q="0" sig="1"/>
				<Exception eps="0" p1="453" p2="455" q="0" sig="1"/>
				<Exception eps="0" p1="454" p2="455" q="0" sig="1"/>
				<Exception eps="0" p1="456" p2="457" q="0" sig="1"/>
				<Exception eps="0" p1="456" p2="458" q="0" sig="1"/>
				<Exception eps="0" p1="457" p2="458" q="0" sig="1"/>
				<Exception eps="0" p1="459" p2="460" q="0" sig="1"/>
				<Exception eps="0" p1="459" p2="461" q="0" sig="1"/>
				<Exception eps="0" p1="460" p2="461" q="0" sig="1"/>
				<Exception eps="0" p1="462" p2="463" q="0" sig="1"/>
				<Exception eps="0" p1="462" p2="464" q="0" sig="1"/>
				<Exception eps="0" p1="463" p2="464" q="0" sig="1"/>
				<Exception eps="0" p1="465" p2="466" q="0" sig="1"/>
				<Exception eps="0" p1="465" p2="467" q="0" sig="1"/>
				<Exception eps="0" p1="466" p2="467" q="0" sig="1"/>
				<Exception eps="0" p1="468" p2="469" q="0" sig="1"/>
				<Exception eps="0" p1="468" p2="470" q="0" sig="1"/>
				<Exception eps="0" p1="469" p2="470" q="0" sig="1"/>
				<Exception eps="0" p1="471" p2="472" q="0" sig="1"/>
				<Exception eps="0" p1="471" p2="473" q="0" sig="1"/>
				<Exception eps="0" p1="472" p2="473" q="0" sig="1"/>
				<Exception eps="0" p1="474" p2="475" q="0" sig="1"/>
				<Exception eps="0" p1="474" p2="476" q="0" sig="1"/>
				<Exception eps="0" p1="475" p2="476" q="0" sig="1"/>
				<Exception eps="0" p1="477" p2="478" q="0" sig="1"/>
				<Exception eps="0" p1="477" p2="479" q="0" sig="1"/>
				<Exception eps="0" p1="478" p2="479" q="0" sig="1"/>
				<Exception eps="0" p1="480" p2="481" q="0" sig="1"/>
				<Exception eps="0" p1="480" p2="482" q="0" sig="1"/>
				<Exception eps="0" p1="481" p2="482" q="0" sig="1"/>
				<Exception eps="0" p1="483" p2="484" q="0" sig="1"/>
				<Exception eps="0" p1="483" p2="485" q="0" sig="1"/>
				<Exception eps="0" p1="484" p2="485" q="0" sig="1"/>
				<Exception eps="0" p1="486" p2="487" q="0" sig="1"/>
				<Exception eps="0" p1="486" p2="488" q="0" sig="1"/>
				<Exception eps="0" p1="487" p2="488" q="0" sig="1"/>
				<Exception eps="0" p1="489" p2="490" q="0" sig="1"/>
				<Exception eps="0" p1="489" p2="491" q="0" sig="1"/>
				<Exception eps="0" p1="490" p2="491" q="0" sig="1"/>
				<Exception eps="0" p1="492" p2="493" q="0" sig="1"/>
				<Exception eps="0" p1="492" p2="494" q="0" sig="1"/>
				<Exception eps="0" p1="493" p2="494" q="0" sig="1"/>
				<Exception eps="0" p1="495" p2="496" q="0" sig="1"/>
				<Exception eps="0" p1="495" p2="497" q="0" sig="1"/>
				<Exception eps="0" p1="496" p2="497" q="0" sig="1"/>
				<Exception eps="0" p1="498" p2="499" q="0" sig="1"/>
				<Exception eps="0" p1="498" p2="500" q="0" sig="1"/>
				<Exception eps="0" p1="499" p2="500" q="0" sig="1"/>
				<Exception eps="0" p1="501" p2="502" q="0" sig="1"/>
				<Exception eps="0" p1="501" p2="503" q="0" sig="1"/>
				<Exception eps="0" p1="502" p2="503" q="0" sig="1"/>
				<Exception eps="0" p1="504" p2="505" q="0" sig="1"/>
				<Exception eps="0" p1="504" p2="506" q="0" sig="1"/>
				<Exception eps="0" p1="505" p2="506" q="0" sig="1"/>
				<Exception eps="0" p1="507" p2="508" q="0" sig="1"/>
				<Exception eps="0" p1="507" p2="509" q="0" sig="1"/>
				<Exception eps="0" p1="508" p2="509" q="0" sig="1"/>
				<Exception eps="0" p1="510" p2="511" q="0" sig="1"/>
				<Exception eps="0" p1="510" p2="512" q="0" sig="1"/>
				<Exception eps="0" p1="511" p2="512" q="0" sig="1"/>
				<Exception eps="0" p1="513" p2="514" q="0" sig="1"/>
				<Exception eps="0" p1="513" p2="515" q="0" sig="1"/>
				<Exception eps="0" p1="514" p2="515" q="0" sig="1"/>
				<Exception eps="0" p1="516" p2="517" q="0" sig="1"/>
				<Exception eps="0" p1="516" p2="518" q="0" sig="1"/>
				<Exception eps="0" p1="517" p2="518" q="0" sig="1"/>
				<Exception eps="0" p1="519" p2="520" q="0" sig="1"/>
				<Exception eps="0" p1="519" p2="521" q="0" sig="1"/>
				<Exception eps="0" p1="520" p2="521" q="0" sig="1"/>
				<Exception eps="0" p1="522" p2="523" q="0" sig="1"/>
				<Exception eps="0" p1="522" p2="524" q="0" sig="1"/>
				<Exception eps="0" p1="523" p2="524" q="0" sig="1"/>
				<Exception eps="0" p1="525" p2="526" q="0" sig="1"/>
				<Exception eps="0" p1="525" p2="527" q="0" sig="1"/>
				<Exception eps="0" p1="526" p2="527" q="0" sig="1"/>
				<Exception eps="0" p1="528" p2="529" q="0" sig="1"/>
				<Exception eps="0" p1="528" p2="530" q="0" sig="1"/>
				<Exception eps="0" p1="529" p2="530" q="0" sig="1"/>
				<Exception eps="0" p1="531" p2="532" q="0" sig="1"/>
				<Exception eps="0" p1="531" p2="533" q="0" sig="1"/>
				<Exception eps="0" p1="532" p2="533" q="0" sig="1"/>
				<Exception eps="0" p1="534" p2="535" q="0" sig="1"/>
				<Exception eps="0" p1="534" p2="536" q="0" sig="1"/>
				<Exception eps="0" p1="535" p2="536" q="0" sig="1"/>
				<Exception eps="0" p1="537" p2="538" q="0" sig="1"/>
				<Exception eps="0" p1="537" p2="539" q="0" sig="1"/>
				<Exception eps="0" p1="538" p2="539" q="0" sig="1"/>
				<Exception eps="0" p1="540" p2="541" q="0" sig="1"/>
				<Exception eps="0" p1="540" p2="542" q="0" sig="1"/>
				<Exception eps="0" p1="541" p2="542" q="0" sig="1"/>
				<Exception eps="0" p1="543" p2="544" q="0" sig="1"/>
				<Exception eps="0" p1="543" p2="545" q="0" sig="1"/>
				<Exception eps="0" p1="544" p2="545" q="0" sig="1"/>
				<Exception eps="0" p1="546" p2="547" q="0" sig="1"/>
				<Exception eps="0" p1="546" p2="548" q="0" sig="1"/>
				<Exception eps="0" p1="547" p2="548" q="0" sig="1"/>
				<Exception eps="0" p1="549" p2="550" q="0" sig="1"/>
				<Exception eps="0" p1="549" p2="551" q="0" sig="1"/>
				<Exception eps="0" p1="550" p2="551" q="0" sig="1"/>
				<Exception eps="0" p1="552" p2="553" q="0" sig="1"/>
				<Exception eps="0" p1="552" p2="554" q="0" sig="1"/>
				<Exception eps="0" p1="553" p2="554" q="0" sig="1"/>
				<Exception eps="0" p1="555" p2="556" q="0" sig="1"/>
				<Exception eps="0" p1="555" p2="557" q="0" sig="1"/>
				<Exception eps="0" p1="556" p2="557" q="0" sig="1"/>
				<Exception eps="0" p1="558" p2="559" q="0" sig="1"/>
				<Exception eps="0" p1="558" p2="560" q="0" sig="1"/>
				<Exception eps="0" p1="559" p2="560" q="0" sig="1"/>
				<Exception eps="0" p1="561" p2="562" q="0" sig="1"/>
				<Exception eps="0" p1="561" p2="563" q="0" sig="1"/>
				<Exception eps="0" p1="562" p2="563" q="0" sig="1"/>
				<Exception eps="0" p1="564" p2="565" q="0" sig="1"/>
				<Exception eps="0" p1="564" p2="566" q="0" sig="1"/>
				<Exception eps="0" p1="565" p2="566" q="0" sig="1"/>
				<Exception eps="0" p1="567" p2="568" q="0" sig="1"/>
				<Exception eps="0" p1="567" p2="569" q="0" sig="1"/>
				<Exception eps="0" p1="568" p2="569" q="0" sig="1"/>
				<Exception eps="0" p1="570" p2="571" q="0" sig="1"/>
				<Exception eps="0" p1="570" p2="572" q="0" sig="1"/>
				<Exception eps="0" p1="571" p2="572" q="0" sig="1"/>
				<Exception eps="0" p1="573" p2="574" q="0" sig="1"/>
				<Exception eps="0" p1="573" p2="575" q="0" sig="1"/>
				<Exception eps="0" p1="574" p2="575" q="0" sig="1"/>
				<Exception eps="0" p1="576" p2="577" q="0" sig="1"/>
				<Exception eps="0" p1="576" p2="578" q="0" sig="1"/>
				<Exception eps="0" p1="577" p2="578" q="0" sig="1"/>
				<Exception eps="0" p1="579" p2="580" q="0" sig="1"/>
				<Exception eps="0" p1="579" p2="581" q="0" sig="1"/>
				<Exception eps="0" p1="580" p2="581" q="0" sig="1"/>
				<Exception eps="0" p1="582" p2="583" q="0" sig="1"/>
				<Exception eps="0" p1="582" p2="584" q="0" sig="1"/>
				<Exception eps="0" p1="583" p2="584" q="0" sig="1"/>
				<Exception eps="0" p1="585" p2="586" q="0" sig="1"/>
				<Exception eps="0" p1="585" p2="587" q="0" sig="1"/>
				<Exception eps="0" p1="586" p2="587" q="0" sig="1"/>
				<Exception eps="0" p1="588" p2="589" q="0" sig="1"/>
				<Exception eps="0" p1="588" p2="590" q="0" sig="1"/>
				<Exception eps="0" p1="589" p2="590" q="0" sig="1"/>
				<Exception eps="0" p1="591" p2="592" q="0" sig="1"/>
				<Exception eps="0" p1="591" p2="593" q="0" sig="1"/>
				<Exception eps="0" p1="592" p2="593" q="0" sig="1"/>
				<Exception eps="0" p1="594" p2="595" q="0" sig="1"/>
				<Exception eps="0" p1="594" p2="596" q="0" sig="1"/>
				<Exception eps="0" p1="595" p2="596" q="0" sig="1"/>
				<Exception eps="0" p1="597" p2="598" q="0" sig="1"/>
				<Exception eps="0" p1="597" p2="599" q="0" sig="1"/>
				<Exception eps="0" p1="598" p2="599" q="0" sig="1"/>
				<Exception eps="0" p1="600" p2="601" q="0" sig="1"/>
				<Exception eps="0" p1="600" p2="602" q="0" sig="1"/>
				<Exception eps="0" p1="601" p2="602" q="0" sig="1"/>
				<Exception eps="0" p1="603" p2="604" q="0" sig="1"/>
				<Exception eps="0" p1="603" p2="605" q="0" sig="1"/>
				<Exception eps="0" p1="604" p2="605" q="0" sig="1"/>
				<Exception eps="0" p1="606" p2="607" q="0" sig="1"/>
				<Exception eps="0" p1="606" p2="608" q="0" sig="1"/>
				<Exception eps="0" p1="607" p2="608" q="0" sig="1"/>
				<Exception eps="0" p1="609" p2="610" q="0" sig="1"/>
				<Exception eps="0" p1="609" p2="611" q="0" sig="1"/>
				<Exception eps="0" p1="610" p2="611" q="0" sig="1"/>
				<Exception eps="0" p1="612" p2="613" q="0" sig="1"/>
				<Exception eps="0" p1="612" p2="614" q="0" sig="1"/>
				<Exception eps="0" p1="613" p2="614" q="0" sig="1"/>
			</Exceptions>
		</Force>
		<Force forceGroup="0" name="PeriodicTorsionForce" type="PeriodicTorsionForce" usesPeriodic="0" version="2">
			<Torsions>
				<Torsion k="10.46" p1="0" p2="4" p3="6" p4="7" periodicity="2" phase="3.141592653589793"/>
				<Torsion k="10.46" p1="0" p2="4" p3="6" p4="8" periodicity="2" phase="3.141592653589793"/>
				<Torsion k="3.3472000000000004" p1="1" p2="0" p3="4" p4="5" periodicity="1" phase="0"/>
				<Torsion k=".33472" p1="1" p2="0" p3="4" p4="5" periodicity="3" phase="3.141592653589793"/>
				<Torsion k="3.3472000000000004" p1="2" p2="0" p3="4" p4="5" periodicity="1" phase="0"/>
				<Torsion k=".33472" p1="2" p2="0" p3="4" p4="5" periodicity="3" phase="3.141592653589793"/>
				<Torsion k="3.3472000000000004" p1="3" p2="0" p3="4" p4="5" periodicity="1" phase="0"/>
				<Torsion k=".33472" p1="3" p2="0" p3="4" p4="5" periodicity="3" phase="3.141592653589793"/>
				<Torsion k="10.46" p1="5" p2="4" p3="6" p4="7" periodicity="2" phase="3.141592653589793"/>
				<Torsion k="8.368" p1="5" p2="4" p3="6" p4="7" periodicity="1" phase="0"/>
				<Torsion k="10.46" p1="5" p2="4" p3="6" p4="8" periodicity="2" phase="3.141592653589793"/>
				<Torsion k="43.932" p1="0" p2="6" p3="4" p4="5" periodicity="2" phase="3.141592653589793"/>
				<Torsion k="4.6024" p1="4" p2="8" p3="6" p4="7" periodicity="2" phase="3.141592653589793"/>
			</Torsions>
		</Force>
		<Force forceGroup="0" frequency="1" name="CMMotionRemover" type="CMMotionRemover" version="1"/>
		<Force forceGroup="0" name="HarmonicAngleForce" type="HarmonicAngleForce" usesPeriodic="0" version="2">
			<Angles>
				<Angle a="2.101376419401173" k="669.44" p1="0" p2="4" p3="5"/>
				<Angle a="2.035053907825388" k="585.76" p1="0" p2="4" p3="6"/>
				<Angle a="1.911135530933791" k="292.88" p1="1" p2="0" p3="2"/>
				<Angle a="1.911135530933791" k="292.88" p1="1" p2="0" p3="3"/>
				<Angle a="1.911135530933791" k="418.40000000000003" p1="1" p2="0" p3="4"/>
				<Angle a="1.911135530933791" k="292.88" p1="2" p2="0" p3="3"/>
				<Angle a="1.911135530933791" k="418.40000000000003" p1="2" p2="0" p3="4"/>
				<Angle a="1.911135530933791" k="418.40000000000003" p1="3" p2="0" p3="4"/>
				<Angle a="2.0943951023931953" k="418.40000000000003" p1="4" p2="6" p3="7"/>
				<Angle a="2.1275563581810877" k="418.40000000000003" p1="4" p2="6" p3="8"/>
				<Angle a="2.1450096507010312" k="669.44" p1="5" p2="4" p3="6"/>
				<Angle a="1.911135530933791" k="418.40000000000003" p1="6" p2="8" p3="9"/>
				<Angle a="1.911135530933791" k="418.40000000000003" p1="6" p2="8" p3="10"/>
				<Angle a="1.911135530933791" k="418.40000000000003" p1="6" p2="8" p3="11"/>
				<Angle a="2.0601866490541068" k="418.40000000000003" p1="7" p2="6" p3="8"/>
				<Angle a="1.911135530933791" k="292.88" p1="9" p2="8" p3="10"/>
				<Angle a="1.911135530933791" k="292.88" p1="9" p2="8" p3="11"/>
				<Angle a="1.911135530933791" k="292.88" p1="10" p2="8" p3="11"/>
			</Angles>
		</Force>
	</Forces>
</System>
