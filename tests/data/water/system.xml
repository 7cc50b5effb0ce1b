<?xml version="1.0" ?>
<System openmmVersion="8.6.1" type="System" version="1">
	<PeriodicBoxVectors>
		<A x="2.477882146835327" y="0" z="0"/>
		<B x="0" y="2.477882146835327" z="0"/>
		<C x="0" y="0" z="2.477882146835327"/>
	</PeriodicBoxVectors>
	<Particles>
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
		<Constraint d=".09572" p1="0" p2="1"/>
		<Constraint d=".09572" p1="0" p2="2"/>
		<Constraint d=".09572" p1="3" p2="4"/>
		<Constraint d=".09572" p1="3" p2="5"/>
		<Constraint d=".09572" p1="6" p2="7"/>
		<Constraint d=".09572" p1="6" p2="8"/>
		<Constraint d=".09572" p1="9" p2="10"/>
		<Constraint d=".09572" p1="9" p2="11"/>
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
		<Constraint d=".09572" p1="615" p2="616"/>
		<Constraint d=".09572" p1="615" p2="617"/>
		<Constraint d=".09572" p1="618" p2="619"/>
		<Constraint d=".09572" p1="618" p2="620"/>
		<Constraint d=".09572" p1="621" p2="622"/>
		<Constraint d=".09572" p1="621" p2="623"/>
		<Constraint d=".09572" p1="624" p2="625"/>
		<Constraint d=".09572" p1="624" p2="626"/>
		<Constraint d=".09572" p1="627" p2="628"/>
		<Constraint d=".09572" p1="627" p2="629"/>
		<Constraint d=".09572" p1="630" p2="631"/>
		<Constraint d=".09572" p1="630" p2="632"/>
		<Constraint d=".09572" p1="633" p2="634"/>
		<Constraint d=".09572" p1="633" p2="635"/>
		<Constraint d=".09572" p1="636" p2="637"/>
		<Constraint d=".09572" p1="636" p2="638"/>
		<Constraint d=".09572" p1="639" p2="640"/>
		<Constraint d=".09572" p1="639" p2="641"/>
		<Constraint d=".09572" p1="642" p2="643"/>
		<Constraint d=".09572" p1="642" p2="644"/>
		<Constraint d=".09572" p1="645" p2="646"/>
		<Constraint d=".09572" p1="645" p2="647"/>
		<Constraint d=".09572" p1="648" p2="649"/>
		<Constraint d=".09572" p1="648" p2="650"/>
		<Constraint d=".09572" p1="651" p2="652"/>
		<Constraint d=".09572" p1="651" p2="653"/>
		<Constraint d=".09572" p1="654" p2="655"/>
		<Constraint d=".09572" p1="654" p2="656"/>
		<Constraint d=".09572" p1="657" p2="658"/>
		<Constraint d=".09572" p1="657" p2="659"/>
		<Constraint d=".09572" p1="660" p2="661"/>
		<Constraint d=".09572" p1="660" p2="662"/>
		<Constraint d=".09572" p1="663" p2="664"/>
		<Constraint d=".09572" p1="663" p2="665"/>
		<Constraint d=".09572" p1="666" p2="667"/>
		<Constraint d=".09572" p1="666" p2="668"/>
		<Constraint d=".09572" p1="669" p2="670"/>
		<Constraint d=".09572" p1="669" p2="671"/>
		<Constraint d=".09572" p1="672" p2="673"/>
		<Constraint d=".09572" p1="672" p2="674"/>
		<Constraint d=".09572" p1="675" p2="676"/>
		<Constraint d=".09572" p1="675" p2="677"/>
		<Constraint d=".09572" p1="678" p2="679"/>
		<Constraint d=".09572" p1="678" p2="680"/>
		<Constraint d=".09572" p1="681" p2="682"/>
		<Constraint d=".09572" p1="681" p2="683"/>
		<Constraint d=".09572" p1="684" p2="685"/>
		<Constraint d=".09572" p1="684" p2="686"/>
		<Constraint d=".09572" p1="687" p2="688"/>
		<Constraint d=".09572" p1="687" p2="689"/>
		<Constraint d=".09572" p1="690" p2="691"/>
		<Constraint d=".09572" p1="690" p2="692"/>
		<Constraint d=".09572" p1="693" p2="694"/>
		<Constraint d=".09572" p1="693" p2="695"/>
		<Constraint d=".09572" p1="696" p2="697"/>
		<Constraint d=".09572" p1="696" p2="698"/>
		<Constraint d=".09572" p1="699" p2="700"/>
		<Constraint d=".09572" p1="699" p2="701"/>
		<Constraint d=".09572" p1="702" p2="703"/>
		<Constraint d=".09572" p1="702" p2="704"/>
		<Constraint d=".09572" p1="705" p2="706"/>
		<Constraint d=".09572" p1="705" p2="707"/>
		<Constraint d=".09572" p1="708" p2="709"/>
		<Constraint d=".09572" p1="708" p2="710"/>
		<Constraint d=".09572" p1="711" p2="712"/>
		<Constraint d=".09572" p1="711" p2="713"/>
		<Constraint d=".09572" p1="714" p2="715"/>
		<Constraint d=".09572" p1="714" p2="716"/>
		<Constraint d=".09572" p1="717" p2="718"/>
		<Constraint d=".09572" p1="717" p2="719"/>
		<Constraint d=".09572" p1="720" p2="721"/>
		<Constraint d=".09572" p1="720" p2="722"/>
		<Constraint d=".09572" p1="723" p2="724"/>
		<Constraint d=".09572" p1="723" p2="725"/>
		<Constraint d=".09572" p1="726" p2="727"/>
		<Constraint d=".09572" p1="726" p2="728"/>
		<Constraint d=".09572" p1="729" p2="730"/>
		<Constraint d=".09572" p1="729" p2="731"/>
		<Constraint d=".09572" p1="732" p2="733"/>
		<Constraint d=".09572" p1="732" p2="734"/>
		<Constraint d=".09572" p1="735" p2="736"/>
		<Constraint d=".09572" p1="735" p2="737"/>
		<Constraint d=".09572" p1="738" p2="739"/>
		<Constraint d=".09572" p1="738" p2="740"/>
		<Constraint d=".09572" p1="741" p2="742"/>
		<Constraint d=".09572" p1="741" p2="743"/>
		<Constraint d=".09572" p1="744" p2="745"/>
		<Constraint d=".09572" p1="744" p2="746"/>
		<Constraint d=".09572" p1="747" p2="748"/>
		<Constraint d=".09572" p1="747" p2="749"/>
		<Constraint d=".09572" p1="750" p2="751"/>
		<Constraint d=".09572" p1="750" p2="752"/>
		<Constraint d=".09572" p1="753" p2="754"/>
		<Constraint d=".09572" p1="753" p2="755"/>
		<Constraint d=".09572" p1="756" p2="757"/>
		<Constraint d=".09572" p1="756" p2="758"/>
		<Constraint d=".09572" p1="759" p2="760"/>
		<Constraint d=".09572" p1="759" p2="761"/>
		<Constraint d=".09572" p1="762" p2="763"/>
		<Constraint d=".09572" p1="762" p2="764"/>
		<Constraint d=".09572" p1="765" p2="766"/>
		<Constraint d=".09572" p1="765" p2="767"/>
		<Constraint d=".09572" p1="768" p2="769"/>
		<Constraint d=".09572" p1="768" p2="770"/>
		<Constraint d=".09572" p1="771" p2="772"/>
		<Constraint d=".09572" p1="771" p2="773"/>
		<Constraint d=".09572" p1="774" p2="775"/>
		<Constraint d=".09572" p1="774" p2="776"/>
		<Constraint d=".09572" p1="777" p2="778"/>
		<Constraint d=".09572" p1="777" p2="779"/>
		<Constraint d=".09572" p1="780" p2="781"/>
		<Constraint d=".09572" p1="780" p2="782"/>
		<Constraint d=".09572" p1="783" p2="784"/>
		<Constraint d=".09572" p1="783" p2="785"/>
		<Constraint d=".09572" p1="786" p2="787"/>
		<Constraint d=".09572" p1="786" p2="788"/>
		<Constraint d=".09572" p1="789" p2="790"/>
		<Constraint d=".09572" p1="789" p2="791"/>
		<Constraint d=".09572" p1="792" p2="793"/>
		<Constraint d=".09572" p1="792" p2="794"/>
		<Constraint d=".09572" p1="795" p2="796"/>
		<Constraint d=".09572" p1="795" p2="797"/>
		<Constraint d=".09572" p1="798" p2="799"/>
		<Constraint d=".09572" p1="798" p2="800"/>
		<Constraint d=".09572" p1="801" p2="802"/>
		<Constraint d=".09572" p1="801" p2="803"/>
		<Constraint d=".09572" p1="804" p2="805"/>
		<Constraint d=".09572" p1="804" p2="806"/>
		<Constraint d=".09572" p1="807" p2="808"/>
		<Constraint d=".09572" p1="807" p2="809"/>
		<Constraint d=".09572" p1="810" p2="811"/>
		<Constraint d=".09572" p1="810" p2="812"/>
		<Constraint d=".09572" p1="813" p2="814"/>
		<Constraint d=".09572" p1="813" p2="815"/>
		<Constraint d=".09572" p1="816" p2="817"/>
		<Constraint d=".09572" p1="816" p2="818"/>
		<Constraint d=".09572" p1="819" p2="820"/>
		<Constraint d=".09572" p1="819" p2="821"/>
		<Constraint d=".09572" p1="822" p2="823"/>
		<Constraint d=".09572" p1="822" p2="824"/>
		<Constraint d=".09572" p1="825" p2="826"/>
		<Constraint d=".09572" p1="825" p2="827"/>
		<Constraint d=".09572" p1="828" p2="829"/>
		<Constraint d=".09572" p1="828" p2="830"/>
		<Constraint d=".09572" p1="831" p2="832"/>
		<Constraint d=".09572" p1="831" p2="833"/>
		<Constraint d=".09572" p1="834" p2="835"/>
		<Constraint d=".09572" p1="834" p2="836"/>
		<Constraint d=".09572" p1="837" p2="838"/>
		<Constraint d=".09572" p1="837" p2="839"/>
		<Constraint d=".09572" p1="840" p2="841"/>
		<Constraint d=".09572" p1="840" p2="842"/>
		<Constraint d=".09572" p1="843" p2="844"/>
		<Constraint d=".09572" p1="843" p2="845"/>
		<Constraint d=".09572" p1="846" p2="847"/>
		<Constraint d=".09572" p1="846" p2="848"/>
		<Constraint d=".09572" p1="849" p2="850"/>
		<Constraint d=".09572" p1="849" p2="851"/>
		<Constraint d=".09572" p1="852" p2="853"/>
		<Constraint d=".09572" p1="852" p2="854"/>
		<Constraint d=".09572" p1="855" p2="856"/>
		<Constraint d=".09572" p1="855" p2="857"/>
		<Constraint d=".09572" p1="858" p2="859"/>
		<Constraint d=".09572" p1="858" p2="860"/>
		<Constraint d=".09572" p1="861" p2="862"/>
		<Constraint d=".09572" p1="861" p2="863"/>
		<Constraint d=".09572" p1="864" p2="865"/>
		<Constraint d=".09572" p1="864" p2="866"/>
		<Constraint d=".09572" p1="867" p2="868"/>
		<Constraint d=".09572" p1="867" p2="869"/>
		<Constraint d=".09572" p1="870" p2="871"/>
		<Constraint d=".09572" p1="870" p2="872"/>
		<Constraint d=".09572" p1="873" p2="874"/>
		<Constraint d=".09572" p1="873" p2="875"/>
		<Constraint d=".09572" p1="876" p2="877"/>
		<Constraint d=".09572" p1="876" p2="878"/>
		<Constraint d=".09572" p1="879" p2="880"/>
		<Constraint d=".09572" p1="879" p2="881"/>
		<Constraint d=".09572" p1="882" p2="883"/>
		<Constraint d=".09572" p1="882" p2="884"/>
		<Constraint d=".09572" p1="885" p2="886"/>
		<Constraint d=".09572" p1="885" p2="887"/>
		<Constraint d=".09572" p1="888" p2="889"/>
		<Constraint d=".09572" p1="888" p2="890"/>
		<Constraint d=".09572" p1="891" p2="892"/>
		<Constraint d=".09572" p1="891" p2="893"/>
		<Constraint d=".09572" p1="894" p2="895"/>
		<Constraint d=".09572" p1="894" p2="896"/>
		<Constraint d=".09572" p1="897" p2="898"/>
		<Constraint d=".09572" p1="897" p2="899"/>
		<Constraint d=".09572" p1="900" p2="901"/>
		<Constraint d=".09572" p1="900" p2="902"/>
		<Constraint d=".09572" p1="903" p2="904"/>
		<Constraint d=".09572" p1="903" p2="905"/>
		<Constraint d=".09572" p1="906" p2="907"/>
		<Constraint d=".09572" p1="906" p2="908"/>
		<Constraint d=".09572" p1="909" p2="910"/>
		<Constraint d=".09572" p1="909" p2="911"/>
		<Constraint d=".09572" p1="912" p2="913"/>
		<Constraint d=".09572" p1="912" p2="914"/>
		<Constraint d=".09572" p1="915" p2="916"/>
		<Constraint d=".09572" p1="915" p2="917"/>
		<Constraint d=".09572" p1="918" p2="919"/>
		<Constraint d=".09572" p1="918" p2="920"/>
		<Constraint d=".09572" p1="921" p2="922"/>
		<Constraint d=".09572" p1="921" p2="923"/>
		<Constraint d=".09572" p1="924" p2="925"/>
		<Constraint d=".09572" p1="924" p2="926"/>
		<Constraint d=".09572" p1="927" p2="928"/>
		<Constraint d=".09572" p1="927" p2="929"/>
		<Constraint d=".09572" p1="930" p2="931"/>
		<Constraint d=".09572" p1="930" p2="932"/>
		<Constraint d=".09572" p1="933" p2="934"/>
		<Constraint d=".09572" p1="933" p2="935"/>
		<Constraint d=".09572" p1="936" p2="937"/>
		<Constraint d=".09572" p1="936" p2="938"/>
		<Constraint d=".09572" p1="939" p2="940"/>
		<Constraint d=".09572" p1="939" p2="941"/>
		<Constraint d=".09572" p1="942" p2="943"/>
		<Constraint d=".09572" p1="942" p2="944"/>
		<Constraint d=".09572" p1="945" p2="946"/>
		<Constraint d=".09572" p1="945" p2="947"/>
		<Constraint d=".09572" p1="948" p2="949"/>
		<Constraint d=".09572" p1="948" p2="950"/>
		<Constraint d=".09572" p1="951" p2="952"/>
		<Constraint d=".09572" p1="951" p2="953"/>
		<Constraint d=".09572" p1="954" p2="955"/>
		<Constraint d=".09572" p1="954" p2="956"/>
		<Constraint d=".09572" p1="957" p2="958"/>
		<Constraint d=".09572" p1="957" p2="959"/>
		<Constraint d=".09572" p1="960" p2="961"/>
		<Constraint d=".09572" p1="960" p2="962"/>
		<Constraint d=".09572" p1="963" p2="964"/>
		<Constraint d=".09572" p1="963" p2="965"/>
		<Constraint d=".09572" p1="966" p2="967"/>
		<Constraint d=".09572" p1="966" p2="968"/>
		<Constraint d=".09572" p1="969" p2="970"/>
		<Constraint d=".09572" p1="969" p2="971"/>
		<Constraint d=".09572" p1="972" p2="973"/>
		<Constraint d=".09572" p1="972" p2="974"/>
		<Constraint d=".09572" p1="975" p2="976"/>
		<Constraint d=".09572" p1="975" p2="977"/>
		<Constraint d=".09572" p1="978" p2="979"/>
		<Constraint d=".09572" p1="978" p2="980"/>
		<Constraint d=".09572" p1="981" p2="982"/>
		<Constraint d=".09572" p1="981" p2="983"/>
		<Constraint d=".09572" p1="984" p2="985"/>
		<Constraint d=".09572" p1="984" p2="986"/>
		<Constraint d=".09572" p1="987" p2="988"/>
		<Constraint d=".09572" p1="987" p2="989"/>
		<Constraint d=".09572" p1="990" p2="991"/>
		<Constraint d=".09572" p1="990" p2="992"/>
		<Constraint d=".09572" p1="993" p2="994"/>
		<Constraint d=".09572" p1="993" p2="995"/>
		<Constraint d=".09572" p1="996" p2="997"/>
		<Constraint d=".09572" p1="996" p2="998"/>
		<Constraint d=".09572" p1="999" p2="1000"/>
		<Constraint d=".09572" p1="999" p2="1001"/>
		<Constraint d=".09572" p1="1002" p2="1003"/>
		<Constraint d=".09572" p1="1002" p2="1004"/>
		<Constraint d=".09572" p1="1005" p2="1006"/>
		<Constraint d=".09572" p1="1005" p2="1007"/>
		<Constraint d=".09572" p1="1008" p2="1009"/>
		<Constraint d=".09572" p1="1008" p2="1010"/>
		<Constraint d=".09572" p1="1011" p2="1012"/>
		<Constraint d=".09572" p1="1011" p2="1013"/>
		<Constraint d=".09572" p1="1014" p2="1015"/>
		<Constraint d=".09572" p1="1014" p2="1016"/>
		<Constraint d=".09572" p1="1017" p2="1018"/>
		<Constraint d=".09572" p1="1017" p2="1019"/>
		<Constraint d=".09572" p1="1020" p2="1021"/>
		<Constraint d=".09572" p1="1020" p2="1022"/>
		<Constraint d=".09572" p1="1023" p2="1024"/>
		<Constraint d=".09572" p1="1023" p2="1025"/>
		<Constraint d=".09572" p1="1026" p2="1027"/>
		<Constraint d=".09572" p1="1026" p2="1028"/>
		<Constraint d=".09572" p1="1029" p2="1030"/>
		<Constraint d=".09572" p1="1029" p2="1031"/>
		<Constraint d=".09572" p1="1032" p2="1033"/>
		<Constraint d=".09572" p1="1032" p2="1034"/>
		<Constraint d=".09572" p1="1035" p2="1036"/>
		<Constraint d=".09572" p1="1035" p2="1037"/>
		<Constraint d=".09572" p1="1038" p2="1039"/>
		<Constraint d=".09572" p1="1038" p2="1040"/>
		<Constraint d=".09572" p1="1041" p2="1042"/>
		<Constraint d=".09572" p1="1041" p2="1043"/>
		<Constraint d=".09572" p1="1044" p2="1045"/>
		<Constraint d=".09572" p1="1044" p2="1046"/>
		<Constraint d=".09572" p1="1047" p2="1048"/>
		<Constraint d=".09572" p1="1047" p2="1049"/>
		<Constraint d=".09572" p1="1050" p2="1051"/>
		<Constraint d=".09572" p1="1050" p2="1052"/>
		<Constraint d=".09572" p1="1053" p2="1054"/>
		<Constraint d=".09572" p1="1053" p2="1055"/>
		<Constraint d=".09572" p1="1056" p2="1057"/>
		<Constraint d=".09572" p1="1056" p2="1058"/>
		<Constraint d=".09572" p1="1059" p2="1060"/>
		<Constraint d=".09572" p1="1059" p2="1061"/>
		<Constraint d=".09572" p1="1062" p2="1063"/>
		<Constraint d=".09572" p1="1062" p2="1064"/>
		<Constraint d=".09572" p1="1065" p2="1066"/>
		<Constraint d=".09572" p1="1065" p2="1067"/>
		<Constraint d=".09572" p1="1068" p2="1069"/>
		<Constraint d=".09572" p1="1068" p2="1070"/>
		<Constraint d=".09572" p1="1071" p2="1072"/>
		<Constraint d=".09572" p1="1071" p2="1073"/>
		<Constraint d=".09572" p1="1074" p2="1075"/>
		<Constraint d=".09572" p1="1074" p2="1076"/>
		<Constraint d=".09572" p1="1077" p2="1078"/>
		<Constraint d=".09572" p1="1077" p2="1079"/>
		<Constraint d=".09572" p1="1080" p2="1081"/>
		<Constraint d=".09572" p1="1080" p2="1082"/>
		<Constraint d=".09572" p1="1083" p2="1084"/>
		<Constraint d=".09572" p1="1083" p2="1085"/>
		<Constraint d=".09572" p1="1086" p2="1087"/>
		<Constraint d=".09572" p1="1086" p2="1088"/>
		<Constraint d=".09572" p1="1089" p2="1090"/>
		<Constraint d=".09572" p1="1089" p2="1091"/>
		<Constraint d=".09572" p1="1092" p2="1093"/>
		<Constraint d=".09572" p1="1092" p2="1094"/>
		<Constraint d=".09572" p1="1095" p2="1096"/>
		<Constraint d=".09572" p1="1095" p2="1097"/>
		<Constraint d=".09572" p1="1098" p2="1099"/>
		<Constraint d=".09572" p1="1098" p2="1100"/>
		<Constraint d=".09572" p1="1101" p2="1102"/>
		<Constraint d=".09572" p1="1101" p2="1103"/>
		<Constraint d=".09572" p1="1104" p2="1105"/>
		<Constraint d=".09572" p1="1104" p2="1106"/>
		<Constraint d=".09572" p1="1107" p2="1108"/>
		<Constraint d=".09572" p1="1107" p2="1109"/>
		<Constraint d=".09572" p1="1110" p2="1111"/>
		<Constraint d=".09572" p1="1110" p2="1112"/>
		<Constraint d=".09572" p1="1113" p2="1114"/>
		<Constraint d=".09572" p1="1113" p2="1115"/>
		<Constraint d=".09572" p1="1116" p2="1117"/>
		<Constraint d=".09572" p1="1116" p2="1118"/>
		<Constraint d=".09572" p1="1119" p2="1120"/>
		<Constraint d=".09572" p1="1119" p2="1121"/>
		<Constraint d=".09572" p1="1122" p2="1123"/>
		<Constraint d=".09572" p1="1122" p2="1124"/>
		<Constraint d=".09572" p1="1125" p2="1126"/>
		<Constraint d=".09572" p1="1125" p2="1127"/>
		<Constraint d=".09572" p1="1128" p2="1129"/>
		<Constraint d=".09572" p1="1128" p2="1130"/>
		<Constraint d=".09572" p1="1131" p2="1132"/>
		<Constraint d=".09572" p1="1131" p2="1133"/>
		<Constraint d=".09572" p1="1134" p2="1135"/>
		<Constraint d=".09572" p1="1134" p2="1136"/>
		<Constraint d=".09572" p1="1137" p2="1138"/>
		<Constraint d=".09572" p1="1137" p2="1139"/>
		<Constraint d=".09572" p1="1140" p2="1141"/>
		<Constraint d=".09572" p1="1140" p2="1142"/>
		<Constraint d=".09572" p1="1143" p2="1144"/>
		<Constraint d=".09572" p1="1143" p2="1145"/>
		<Constraint d=".09572" p1="1146" p2="1147"/>
		<Constraint d=".09572" p1="1146" p2="1148"/>
		<Constraint d=".09572" p1="1149" p2="1150"/>
		<Constraint d=".09572" p1="1149" p2="1151"/>
		<Constraint d=".09572" p1="1152" p2="1153"/>
		<Constraint d=".09572" p1="1152" p2="1154"/>
		<Constraint d=".09572" p1="1155" p2="1156"/>
		<Constraint d=".09572" p1="1155" p2="1157"/>
		<Constraint d=".09572" p1="1158" p2="1159"/>
		<Constraint d=".09572" p1="1158" p2="1160"/>
		<Constraint d=".09572" p1="1161" p2="1162"/>
		<Constraint d=".09572" p1="1161" p2="1163"/>
		<Constraint d=".09572" p1="1164" p2="1165"/>
		<Constraint d=".09572" p1="1164" p2="1166"/>
		<Constraint d=".09572" p1="1167" p2="1168"/>
		<Constraint d=".09572" p1="1167" p2="1169"/>
		<Constraint d=".09572" p1="1170" p2="1171"/>
		<Constraint d=".09572" p1="1170" p2="1172"/>
		<Constraint d=".09572" p1="1173" p2="1174"/>
		<Constraint d=".09572" p1="1173" p2="1175"/>
		<Constraint d=".09572" p1="1176" p2="1177"/>
		<Constraint d=".09572" p1="1176" p2="1178"/>
		<Constraint d=".09572" p1="1179" p2="1180"/>
		<Constraint d=".09572" p1="1179" p2="1181"/>
		<Constraint d=".09572" p1="1182" p2="1183"/>
		<Constraint d=".09572" p1="1182" p2="1184"/>
		<Constraint d=".09572" p1="1185" p2="1186"/>
		<Constraint d=".09572" p1="1185" p2="1187"/>
		<Constraint d=".09572" p1="1188" p2="1189"/>
		<Constraint d=".09572" p1="1188" p2="1190"/>
		<Constraint d=".09572" p1="1191" p2="1192"/>
		<Constraint d=".09572" p1="1191" p2="1193"/>
		<Constraint d=".09572" p1="1194" p2="1195"/>
		<Constraint d=".09572" p1="1194" p2="1196"/>
		<Constraint d=".09572" p1="1197" p2="1198"/>
		<Constraint d=".09572" p1="1197" p2="1199"/>
		<Constraint d=".09572" p1="1200" p2="1201"/>
		<Constraint d=".09572" p1="1200" p2="1202"/>
		<Constraint d=".09572" p1="1203" p2="1204"/>
		<Constraint d=".09572" p1="1203" p2="1205"/>
		<Constraint d=".09572" p1="1206" p2="1207"/>
		<Constraint d=".09572" p1="1206" p2="1208"/>
		<Constraint d=".09572" p1="1209" p2="1210"/>
		<Constraint d=".09572" p1="1209" p2="1211"/>
		<Constraint d=".09572" p1="1212" p2="1213"/>
		<Constraint d=".09572" p1="1212" p2="1214"/>
		<Constraint d=".09572" p1="1215" p2="1216"/>
		<Constraint d=".09572" p1="1215" p2="1217"/>
		<Constraint d=".09572" p1="1218" p2="1219"/>
		<Constraint d=".09572" p1="1218" p2="1220"/>
		<Constraint d=".09572" p1="1221" p2="1222"/>
		<Constraint d=".09572" p1="1221" p2="1223"/>
		<Constraint d=".09572" p1="1224" p2="1225"/>
		<Constraint d=".09572" p1="1224" p2="1226"/>
		<Constraint d=".09572" p1="1227" p2="1228"/>
		<Constraint d=".09572" p1="1227" p2="1229"/>
		<Constraint d=".09572" p1="1230" p2="1231"/>
		<Constraint d=".09572" p1="1230" p2="1232"/>
		<Constraint d=".09572" p1="1233" p2="1234"/>
		<Constraint d=".09572" p1="1233" p2="1235"/>
		<Constraint d=".09572" p1="1236" p2="1237"/>
		<Constraint d=".09572" p1="1236" p2="1238"/>
		<Constraint d=".09572" p1="1239" p2="1240"/>
		<Constraint d=".09572" p1="1239" p2="1241"/>
		<Constraint d=".09572" p1="1242" p2="1243"/>
		<Constraint d=".09572" p1="1242" p2="1244"/>
		<Constraint d=".09572" p1="1245" p2="1246"/>
		<Constraint d=".09572" p1="1245" p2="1247"/>
		<Constraint d=".09572" p1="1248" p2="1249"/>
		<Constraint d=".09572" p1="1248" p2="1250"/>
		<Constraint d=".09572" p1="1251" p2="1252"/>
		<Constraint d=".09572" p1="1251" p2="1253"/>
		<Constraint d=".09572" p1="1254" p2="1255"/>
		<Constraint d=".09572" p1="1254" p2="1256"/>
		<Constraint d=".09572" p1="1257" p2="1258"/>
		<Constraint d=".09572" p1="1257" p2="1259"/>
		<Constraint d=".09572" p1="1260" p2="1261"/>
		<Constraint d=".09572" p1="1260" p2="1262"/>
		<Constraint d=".09572" p1="1263" p2="1264"/>
		<Constraint d=".09572" p1="1263" p2="1265"/>
		<Constraint d=".09572" p1="1266" p2="1267"/>
		<Constraint d=".09572" p1="1266" p2="1268"/>
		<Constraint d=".09572" p1="1269" p2="1270"/>
		<Constraint d=".09572" p1="1269" p2="1271"/>
		<Constraint d=".09572" p1="1272" p2="1273"/>
		<Constraint d=".09572" p1="1272" p2="1274"/>
		<Constraint d=".09572" p1="1275" p2="1276"/>
		<Constraint d=".09572" p1="1275" p2="1277"/>
		<Constraint d=".09572" p1="1278" p2="1279"/>
		<Constraint d=".09572" p1="1278" p2="1280"/>
		<Constraint d=".09572" p1="1281" p2="1282"/>
		<Constraint d=".09572" p1="1281" p2="1283"/>
		<Constraint d=".09572" p1="1284" p2="1285"/>
		<Constraint d=".09572" p1="1284" p2="1286"/>
		<Constraint d=".09572" p1="1287" p2="1288"/>
		<Constraint d=".09572" p1="1287" p2="1289"/>
		<Constraint d=".09572" p1="1290" p2="1291"/>
		<Constraint d=".09572" p1="1290" p2="1292"/>
		<Constraint d=".09572" p1="1293" p2="1294"/>
		<Constraint d=".09572" p1="1293" p2="1295"/>
		<Constraint d=".09572" p1="1296" p2="1297"/>
		<Constraint d=".09572" p1="1296" p2="1298"/>
		<Constraint d=".09572" p1="1299" p2="1300"/>
		<Constraint d=".09572" p1="1299" p2="1301"/>
		<Constraint d=".09572" p1="1302" p2="1303"/>
		<Constraint d=".09572" p1="1302" p2="1304"/>
		<Constraint d=".09572" p1="1305" p2="1306"/>
		<Constraint d=".09572" p1="1305" p2="1307"/>
		<Constraint d=".09572" p1="1308" p2="1309"/>
		<Constraint d=".09572" p1="1308" p2="1310"/>
		<Constraint d=".09572" p1="1311" p2="1312"/>
		<Constraint d=".09572" p1="1311" p2="1313"/>
		<Constraint d=".09572" p1="1314" p2="1315"/>
		<Constraint d=".09572" p1="1314" p2="1316"/>
		<Constraint d=".09572" p1="1317" p2="1318"/>
		<Constraint d=".09572" p1="1317" p2="1319"/>
		<Constraint d=".09572" p1="1320" p2="1321"/>
		<Constraint d=".09572" p1="1320" p2="1322"/>
		<Constraint d=".09572" p1="1323" p2="1324"/>
		<Constraint d=".09572" p1="1323" p2="1325"/>
		<Constraint d=".09572" p1="1326" p2="1327"/>
		<Constraint d=".09572" p1="1326" p2="1328"/>
		<Constraint d=".09572" p1="1329" p2="1330"/>
		<Constraint d=".09572" p1="1329" p2="1331"/>
		<Constraint d=".09572" p1="1332" p2="1333"/>
		<Constraint d=".09572" p1="1332" p2="1334"/>
		<Constraint d=".09572" p1="1335" p2="1336"/>
		<Constraint d=".09572" p1="1335" p2="1337"/>
		<Constraint d=".09572" p1="1338" p2="1339"/>
		<Constraint d=".09572" p1="1338" p2="1340"/>
		<Constraint d=".09572" p1="1341" p2="1342"/>
		<Constraint d=".09572" p1="1341" p2="1343"/>
		<Constraint d=".09572" p1="1344" p2="1345"/>
		<Constraint d=".09572" p1="1344" p2="1346"/>
		<Constraint d=".09572" p1="1347" p2="1348"/>
		<Constraint d=".09572" p1="1347" p2="1349"/>
		<Constraint d=".09572" p1="1350" p2="1351"/>
		<Constraint d=".09572" p1="1350" p2="1352"/>
		<Constraint d=".09572" p1="1353" p2="1354"/>
		<Constraint d=".09572" p1="1353" p2="1355"/>
		<Constraint d=".09572" p1="1356" p2="1357"/>
		<Constraint d=".09572" p1="1356" p2="1358"/>
		<Constraint d=".09572" p1="1359" p2="1360"/>
		<Constraint d=".09572" p1="1359" p2="1361"/>
		<Constraint d=".09572" p1="1362" p2="1363"/>
		<Constraint d=".09572" p1="1362" p2="1364"/>
		<Constraint d=".09572" p1="1365" p2="1366"/>
		<Constraint d=".09572" p1="1365" p2="1367"/>
		<Constraint d=".09572" p1="1368" p2="1369"/>
		<Constraint d=".09572" p1="1368" p2="1370"/>
		<Constraint d=".09572" p1="1371" p2="1372"/>
		<Constraint d=".09572" p1="1371" p2="1373"/>
		<Constraint d=".09572" p1="1374" p2="1375"/>
		<Constraint d=".09572" p1="1374" p2="1376"/>
		<Constraint d=".09572" p1="1377" p2="1378"/>
		<Constraint d=".09572" p1="1377" p2="1379"/>
		<Constraint d=".09572" p1="1380" p2="1381"/>
		<Constraint d=".09572" p1="1380" p2="1382"/>
		<Constraint d=".09572" p1="1383" p2="1384"/>
		<Constraint d=".09572" p1="1383" p2="1385"/>
		<Constraint d=".09572" p1="1386" p2="1387"/>
		<Constraint d=".09572" p1="1386" p2="1388"/>
		<Constraint d=".09572" p1="1389" p2="1390"/>
		<Constraint d=".09572" p1="1389" p2="1391"/>
		<Constraint d=".09572" p1="1392" p2="1393"/>
		<Constraint d=".09572" p1="1392" p2="1394"/>
		<Constraint d=".09572" p1="1395" p2="1396"/>
		<Constraint d=".09572" p1="1395" p2="1397"/>
		<Constraint d=".09572" p1="1398" p2="1399"/>
		<Constraint d=".09572" p1="1398" p2="1400"/>
		<Constraint d=".09572" p1="1401" p2="1402"/>
		<Constraint d=".09572" p1="1401" p2="1403"/>
		<Constraint d=".09572" p1="1404" p2="1405"/>
		<Constraint d=".09572" p1="1404" p2="1406"/>
		<Constraint d=".09572" p1="1407" p2="1408"/>
		<Constraint d=".09572" p1="1407" p2="1409"/>
		<Constraint d=".09572" p1="1410" p2="1411"/>
		<Constraint d=".09572" p1="1410" p2="1412"/>
		<Constraint d=".09572" p1="1413" p2="1414"/>
		<Constraint d=".09572" p1="1413" p2="1415"/>
		<Constraint d=".09572" p1="1416" p2="1417"/>
		<Constraint d=".09572" p1="1416" p2="1418"/>
		<Constraint d=".09572" p1="1419" p2="1420"/>
		<Constraint d=".09572" p1="1419" p2="1421"/>
		<Constraint d=".09572" p1="1422" p2="1423"/>
		<Constraint d=".09572" p1="1422" p2="1424"/>
		<Constraint d=".09572" p1="1425" p2="1426"/>
		<Constraint d=".09572" p1="1425" p2="1427"/>
		<Constraint d=".09572" p1="1428" p2="1429"/>
		<Constraint d=".09572" p1="1428" p2="1430"/>
		<Constraint d=".09572" p1="1431" p2="1432"/>
		<Constraint d=".09572" p1="1431" p2="1433"/>
		<Constraint d=".09572" p1="1434" p2="1435"/>
		<Constraint d=".09572" p1="1434" p2="1436"/>
		<Constraint d=".09572" p1="1437" p2="1438"/>
		<Constraint d=".09572" p1="1437" p2="1439"/>
		<Constraint d=".09572" p1="1440" p2="1441"/>
		<Constraint d=".09572" p1="1440" p2="1442"/>
		<Constraint d=".09572" p1="1443" p2="1444"/>
		<Constraint d=".09572" p1="1443" p2="1445"/>
		<Constraint d=".09572" p1="1446" p2="1447"/>
		<Constraint d=".09572" p1="1446" p2="1448"/>
		<Constraint d=".09572" p1="1449" p2="1450"/>
		<Constraint d=".09572" p1="1449" p2="1451"/>
		<Constraint d=".09572" p1="1452" p2="1453"/>
		<Constraint d=".09572" p1="1452" p2="1454"/>
		<Constraint d=".09572" p1="1455" p2="1456"/>
		<Constraint d=".09572" p1="1455" p2="1457"/>
		<Constraint d=".09572" p1="1458" p2="1459"/>
		<Constraint d=".09572" p1="1458" p2="1460"/>
		<Constraint d=".09572" p1="1461" p2="1462"/>
		<Constraint d=".09572" p1="1461" p2="1463"/>
		<Constraint d=".09572" p1="1464" p2="1465"/>
		<Constraint d=".09572" p1="1464" p2="1466"/>
		<Constraint d=".09572" p1="1467" p2="1468"/>
		<Constraint d=".09572" p1="1467" p2="1469"/>
		<Constraint d=".09572" p1="1470" p2="1471"/>
		<Constraint d=".09572" p1="1470" p2="1472"/>
		<Constraint d=".09572" p1="1473" p2="1474"/>
		<Constraint d=".09572" p1="1473" p2="1475"/>
		<Constraint d=".09572" p1="1476" p2="1477"/>
		<Constraint d=".09572" p1="1476" p2="1478"/>
		<Constraint d=".09572" p1="1479" p2="1480"/>
		<Constraint d=".09572" p1="1479" p2="1481"/>
		<Constraint d=".09572" p1="1482" p2="1483"/>
		<Constraint d=".09572" p1="1482" p2="1484"/>
		<Constraint d=".09572" p1="1485" p2="1486"/>
		<Constraint d=".09572" p1="1485" p2="1487"/>
		<Constraint d=".09572" p1="1488" p2="1489"/>
		<Constraint d=".09572" p1="1488" p2="1490"/>
		<Constraint d=".09572" p1="1491" p2="1492"/>
		<Constraint d=".09572" p1="1491" p2="1493"/>
		<Constraint d=".09572" p1="1494" p2="1495"/>
		<Constraint d=".09572" p1="1494" p2="1496"/>
		<Constraint d=".09572" p1="1497" p2="1498"/>
		<Constraint d=".09572" p1="1497" p2="1499"/>
		<Constraint d=".09572" p1="1500" p2="1501"/>
		<Constraint d=".09572" p1="1500" p2="1502"/>
		<Constraint d=".15139006545247014" p1="1" p2="2"/>
		<Constraint d=".15139006545247014" p1="4" p2="5"/>
		<Constraint d=".15139006545247014" p1="7" p2="8"/>
		<Constraint d=".15139006545247014" p1="10" p2="11"/>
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
		<Constraint d=".15139006545247014" p1="616" p2="617"/>
		<Constraint d=".15139006545247014" p1="619" p2="620"/>
		<Constraint d=".15139006545247014" p1="622" p2="623"/>
		<Constraint d=".15139006545247014" p1="625" p2="626"/>
		<Constraint d=".15139006545247014" p1="628" p2="629"/>
		<Constraint d=".15139006545247014" p1="631" p2="632"/>
		<Constraint d=".15139006545247014" p1="634" p2="635"/>
		<Constraint d=".15139006545247014" p1="637" p2="638"/>
		<Constraint d=".15139006545247014" p1="640" p2="641"/>
		<Constraint d=".15139006545247014" p1="643" p2="644"/>
		<Constraint d=".15139006545247014" p1="646" p2="647"/>
		<Constraint d=".15139006545247014" p1="649" p2="650"/>
		<Constraint d=".15139006545247014" p1="652" p2="653"/>
		<Constraint d=".15139006545247014" p1="655" p2="656"/>
		<Constraint d=".15139006545247014" p1="658" p2="659"/>
		<Constraint d=".15139006545247014" p1="661" p2="662"/>
		<Constraint d=".15139006545247014" p1="664" p2="665"/>
		<Constraint d=".15139006545247014" p1="667" p2="668"/>
		<Constraint d=".15139006545247014" p1="670" p2="671"/>
		<Constraint d=".15139006545247014" p1="673" p2="674"/>
		<Constraint d=".15139006545247014" p1="676" p2="677"/>
		<Constraint d=".15139006545247014" p1="679" p2="680"/>
		<Constraint d=".15139006545247014" p1="682" p2="683"/>
		<Constraint d=".15139006545247014" p1="685" p2="686"/>
		<Constraint d=".15139006545247014" p1="688" p2="689"/>
		<Constraint d=".15139006545247014" p1="691" p2="692"/>
		<Constraint d=".15139006545247014" p1="694" p2="695"/>
		<Constraint d=".15139006545247014" p1="697" p2="698"/>
		<Constraint d=".15139006545247014" p1="700" p2="701"/>
		<Constraint d=".15139006545247014" p1="703" p2="704"/>
		<Constraint d=".15139006545247014" p1="706" p2="707"/>
		<Constraint d=".15139006545247014" p1="709" p2="710"/>
		<Constraint d=".15139006545247014" p1="712" p2="713"/>
		<Constraint d=".15139006545247014" p1="715" p2="716"/>
		<Constraint d=".15139006545247014" p1="718" p2="719"/>
		<Constraint d=".15139006545247014" p1="721" p2="722"/>
		<Constraint d=".15139006545247014" p1="724" p2="725"/>
		<Constraint d=".15139006545247014" p1="727" p2="728"/>
		<Constraint d=".15139006545247014" p1="730" p2="731"/>
		<Constraint d=".15139006545247014" p1="733" p2="734"/>
		<Constraint d=".15139006545247014" p1="736" p2="737"/>
		<Constraint d=".15139006545247014" p1="739" p2="740"/>
		<Constraint d=".15139006545247014" p1="742" p2="743"/>
		<Constraint d=".15139006545247014" p1="745" p2="746"/>
		<Constraint d=".15139006545247014" p1="748" p2="749"/>
		<Constraint d=".15139006545247014" p1="751" p2="752"/>
		<Constraint d=".15139006545247014" p1="754" p2="755"/>
		<Constraint d=".15139006545247014" p1="757" p2="758"/>
		<Constraint d=".15139006545247014" p1="760" p2="761"/>
		<Constraint d=".15139006545247014" p1="763" p2="764"/>
		<Constraint d=".15139006545247014" p1="766" p2="767"/>
		<Constraint d=".15139006545247014" p1="769" p2="770"/>
		<Constraint d=".15139006545247014" p1="772" p2="773"/>
		<Constraint d=".15139006545247014" p1="775" p2="776"/>
		<Constraint d=".15139006545247014" p1="778" p2="779"/>
		<Constraint d=".15139006545247014" p1="781" p2="782"/>
		<Constraint d=".15139006545247014" p1="784" p2="785"/>
		<Constraint d=".15139006545247014" p1="787" p2="788"/>
		<Constraint d=".15139006545247014" p1="790" p2="791"/>
		<Constraint d=".15139006545247014" p1="793" p2="794"/>
		<Constraint d=".15139006545247014" p1="796" p2="797"/>
		<Constraint d=".15139006545247014" p1="799" p2="800"/>
		<Constraint d=".15139006545247014" p1="802" p2="803"/>
		<Constraint d=".15139006545247014" p1="805" p2="806"/>
		<Constraint d=".15139006545247014" p1="808" p2="809"/>
		<Constraint d=".15139006545247014" p1="811" p2="812"/>
		<Constraint d=".15139006545247014" p1="814" p2="815"/>
		<Constraint d=".15139006545247014" p1="817" p2="818"/>
		<Constraint d=".15139006545247014" p1="820" p2="821"/>
		<Constraint d=".15139006545247014" p1="823" p2="824"/>
		<Constraint d=".15139006545247014" p1="826" p2="827"/>
		<Constraint d=".15139006545247014" p1="829" p2="830"/>
		<Constraint d=".15139006545247014" p1="832" p2="833"/>
		<Constraint d=".15139006545247014" p1="835" p2="836"/>
		<Constraint d=".15139006545247014" p1="838" p2="839"/>
		<Constraint d=".15139006545247014" p1="841" p2="842"/>
		<Constraint d=".15139006545247014" p1="844" p2="845"/>
		<Constraint d=".15139006545247014" p1="847" p2="848"/>
		<Constraint d=".15139006545247014" p1="850" p2="851"/>
		<Constraint d=".15139006545247014" p1="853" p2="854"/>
		<Constraint d=".15139006545247014" p1="856" p2="857"/>
		<Constraint d=".15139006545247014" p1="859" p2="860"/>
		<Constraint d=".15139006545247014" p1="862" p2="863"/>
		<Constraint d=".15139006545247014" p1="865" p2="866"/>
		<Constraint d=".15139006545247014" p1="868" p2="869"/>
		<Constraint d=".15139006545247014" p1="871" p2="872"/>
		<Constraint d=".15139006545247014" p1="874" p2="875"/>
		<Constraint d=".15139006545247014" p1="877" p2="878"/>
		<Constraint d=".15139006545247014" p1="880" p2="881"/>
		<Constraint d=".15139006545247014" p1="883" p2="884"/>
		<Constraint d=".15139006545247014" p1="886" p2="887"/>
		<Constraint d=".15139006545247014" p1="889" p2="890"/>
		<Constraint d=".15139006545247014" p1="892" p2="893"/>
		<Constraint d=".15139006545247014" p1="895" p2="896"/>
		<Constraint d=".15139006545247014" p1="898" p2="899"/>
		<Constraint d=".15139006545247014" p1="901" p2="902"/>
		<Constraint d=".15139006545247014" p1="904" p2="905"/>
		<Constraint d=".15139006545247014" p1="907" p2="908"/>
		<Constraint d=".15139006545247014" p1="910" p2="911"/>
		<Constraint d=".15139006545247014" p1="913" p2="914"/>
		<Constraint d=".15139006545247014" p1="916" p2="917"/>
		<Constraint d=".15139006545247014" p1="919" p2="920"/>
		<Constraint d=".15139006545247014" p1="922" p2="923"/>
		<Constraint d=".15139006545247014" p1="925" p2="926"/>
		<Constraint d=".15139006545247014" p1="928" p2="929"/>
		<Constraint d=".15139006545247014" p1="931" p2="932"/>
		<Constraint d=".15139006545247014" p1="934" p2="935"/>
		<Constraint d=".15139006545247014" p1="937" p2="938"/>
		<Constraint d=".15139006545247014" p1="940" p2="941"/>
		<Constraint d=".15139006545247014" p1="943" p2="944"/>
		<Constraint d=".15139006545247014" p1="946" p2="947"/>
		<Constraint d=".15139006545247014" p1="949" p2="950"/>
		<Constraint d=".15139006545247014" p1="952" p2="953"/>
		<Constraint d=".15139006545247014" p1="955" p2="956"/>
		<Constraint d=".15139006545247014" p1="958" p2="959"/>
		<Constraint d=".15139006545247014" p1="961" p2="962"/>
		<Constraint d=".15139006545247014" p1="964" p2="965"/>
		<Constraint d=".15139006545247014" p1="967" p2="968"/>
		<Constraint d=".15139006545247014" p1="970" p2="971"/>
		<Constraint d=".15139006545247014" p1="973" p2="974"/>
		<Constraint d=".15139006545247014" p1="976" p2="977"/>
		<Constraint d=".15139006545247014" p1="979" p2="980"/>
		<Constraint d=".15139006545247014" p1="982" p2="983"/>
		<Constraint d=".15139006545247014" p1="985" p2="986"/>
		<Constraint d=".15139006545247014" p1="988" p2="989"/>
		<Constraint d=".15139006545247014" p1="991" p2="992"/>
		<Constraint d=".15139006545247014" p1="994" p2="995"/>
		<Constraint d=".15139006545247014" p1="997" p2="998"/>
		<Constraint d=".15139006545247014" p1="1000" p2="1001"/>
		<Constraint d=".15139006545247014" p1="1003" p2="1004"/>
		<Constraint d=".15139006545247014" p1="1006" p2="1007"/>
		<Constraint d=".15139006545247014" p1="1009" p2="1010"/>
		<Constraint d=".15139006545247014" p1="1012" p2="1013"/>
		<Constraint d=".15139006545247014" p1="1015" p2="1016"/>
		<Constraint d=".15139006545247014" p1="1018" p2="1019"/>
		<Constraint d=".15139006545247014" p1="1021" p2="1022"/>
		<Constraint d=".15139006545247014" p1="1024" p2="1025"/>
		<Constraint d=".15139006545247014" p1="1027" p2="1028"/>
		<Constraint d=".15139006545247014" p1="1030" p2="1031"/>
		<Constraint d=".15139006545247014" p1="1033" p2="1034"/>
		<Constraint d=".15139006545247014" p1="1036" p2="1037"/>
		<Constraint d=".15139006545247014" p1="1039" p2="1040"/>
		<Constraint d=".15139006545247014" p1="1042" p2="1043"/>
		<Constraint d=".15139006545247014" p1="1045" p2="1046"/>
		<Constraint d=".15139006545247014" p1="1048" p2="1049"/>
		<Constraint d=".15139006545247014" p1="1051" p2="1052"/>
		<Constraint d=".15139006545247014" p1="1054" p2="1055"/>
		<Constraint d=".15139006545247014" p1="1057" p2="1058"/>
		<Constraint d=".15139006545247014" p1="1060" p2="1061"/>
		<Constraint d=".15139006545247014" p1="1063" p2="1064"/>
		<Constraint d=".15139006545247014" p1="1066" p2="1067"/>
		<Constraint d=".15139006545247014" p1="1069" p2="1070"/>
		<Constraint d=".15139006545247014" p1="1072" p2="1073"/>
		<Constraint d=".15139006545247014" p1="1075" p2="1076"/>
		<Constraint d=".15139006545247014" p1="1078" p2="1079"/>
		<Constraint d=".15139006545247014" p1="1081" p2="1082"/>
		<Constraint d=".15139006545247014" p1="1084" p2="1085"/>
		<Constraint d=".15139006545247014" p1="1087" p2="1088"/>
		<Constraint d=".15139006545247014" p1="1090" p2="1091"/>
		<Constraint d=".15139006545247014" p1="1093" p2="1094"/>
		<Constraint d=".15139006545247014" p1="1096" p2="1097"/>
		<Constraint d=".15139006545247014" p1="1099" p2="1100"/>
		<Constraint d=".15139006545247014" p1="1102" p2="1103"/>
		<Constraint d=".15139006545247014" p1="1105" p2="1106"/>
		<Constraint d=".15139006545247014" p1="1108" p2="1109"/>
		<Constraint d=".15139006545247014" p1="1111" p2="1112"/>
		<Constraint d=".15139006545247014" p1="1114" p2="1115"/>
		<Constraint d=".15139006545247014" p1="1117" p2="1118"/>
		<Constraint d=".15139006545247014" p1="1120" p2="1121"/>
		<Constraint d=".15139006545247014" p1="1123" p2="1124"/>
		<Constraint d=".15139006545247014" p1="1126" p2="1127"/>
		<Constraint d=".15139006545247014" p1="1129" p2="1130"/>
		<Constraint d=".15139006545247014" p1="1132" p2="1133"/>
		<Constraint d=".15139006545247014" p1="1135" p2="1136"/>
		<Constraint d=".15139006545247014" p1="1138" p2="1139"/>
		<Constraint d=".15139006545247014" p1="1141" p2="1142"/>
		<Constraint d=".15139006545247014" p1="1144" p2="1145"/>
		<Constraint d=".15139006545247014" p1="1147" p2="1148"/>
		<Constraint d=".15139006545247014" p1="1150" p2="1151"/>
		<Constraint d=".15139006545247014" p1="1153" p2="1154"/>
		<Constraint d=".15139006545247014" p1="1156" p2="1157"/>
		<Constraint d=".15139006545247014" p1="1159" p2="1160"/>
		<Constraint d=".15139006545247014" p1="1162" p2="1163"/>
		<Constraint d=".15139006545247014" p1="1165" p2="1166"/>
		<Constraint d=".15139006545247014" p1="1168" p2="1169"/>
		<Constraint d=".15139006545247014" p1="1171" p2="1172"/>
		<Constraint d=".15139006545247014" p1="1174" p2="1175"/>
		<Constraint d=".15139006545247014" p1="1177" p2="1178"/>
		<Constraint d=".15139006545247014" p1="1180" p2="1181"/>
		<Constraint d=".15139006545247014" p1="1183" p2="1184"/>
		<Constraint d=".15139006545247014" p1="1186" p2="1187"/>
		<Constraint d=".15139006545247014" p1="1189" p2="1190"/>
		<Constraint d=".15139006545247014" p1="1192" p2="1193"/>
		<Constraint d=".15139006545247014" p1="1195" p2="1196"/>
		<Constraint d=".15139006545247014" p1="1198" p2="1199"/>
		<Constraint d=".15139006545247014" p1="1201" p2="1202"/>
		<Constraint d=".15139006545247014" p1="1204" p2="1205"/>
		<Constraint d=".15139006545247014" p1="1207" p2="1208"/>
		<Constraint d=".15139006545247014" p1="1210" p2="1211"/>
		<Constraint d=".15139006545247014" p1="1213" p2="1214"/>
		<Constraint d=".15139006545247014" p1="1216" p2="1217"/>
		<Constraint d=".15139006545247014" p1="1219" p2="1220"/>
		<Constraint d=".15139006545247014" p1="1222" p2="1223"/>
		<Constraint d=".15139006545247014" p1="1225" p2="1226"/>
		<Constraint d=".15139006545247014" p1="1228" p2="1229"/>
		<Constraint d=".15139006545247014" p1="1231" p2="1232"/>
		<Constraint d=".15139006545247014" p1="1234" p2="1235"/>
		<Constraint d=".15139006545247014" p1="1237" p2="1238"/>
		<Constraint d=".15139006545247014" p1="1240" p2="1241"/>
		<Constraint d=".15139006545247014" p1="1243" p2="1244"/>
		<Constraint d=".15139006545247014" p1="1246" p2="1247"/>
		<Constraint d=".15139006545247014" p1="1249" p2="1250"/>
		<Constraint d=".15139006545247014" p1="1252" p2="1253"/>
		<Constraint d=".15139006545247014" p1="1255" p2="1256"/>
		<Constraint d=".15139006545247014" p1="1258" p2="1259"/>
		<Constraint d=".15139006545247014" p1="1261" p2="1262"/>
		<Constraint d=".15139006545247014" p1="1264" p2="1265"/>
		<Constraint d=".15139006545247014" p1="1267" p2="1268"/>
		<Constraint d=".15139006545247014" p1="1270" p2="1271"/>
		<Constraint d=".15139006545247014" p1="1273" p2="1274"/>
		<Constraint d=".15139006545247014" p1="1276" p2="1277"/>
		<Constraint d=".15139006545247014" p1="1279" p2="1280"/>
		<Constraint d=".15139006545247014" p1="1282" p2="1283"/>
		<Constraint d=".15139006545247014" p1="1285" p2="1286"/>
		<Constraint d=".15139006545247014" p1="1288" p2="1289"/>
		<Constraint d=".15139006545247014" p1="1291" p2="1292"/>
		<Constraint d=".15139006545247014" p1="1294" p2="1295"/>
		<Constraint d=".15139006545247014" p1="1297" p2="1298"/>
		<Constraint d=".15139006545247014" p1="1300" p2="1301"/>
		<Constraint d=".15139006545247014" p1="1303" p2="1304"/>
		<Constraint d=".15139006545247014" p1="1306" p2="1307"/>
		<Constraint d=".15139006545247014" p1="1309" p2="1310"/>
		<Constraint d=".15139006545247014" p1="1312" p2="1313"/>
		<Constraint d=".15139006545247014" p1="1315" p2="1316"/>
		<Constraint d=".15139006545247014" p1="1318" p2="1319"/>
		<Constraint d=".15139006545247014" p1="1321" p2="1322"/>
		<Constraint d=".15139006545247014" p1="1324" p2="1325"/>
		<Constraint d=".15139006545247014" p1="1327" p2="1328"/>
		<Constraint d=".15139006545247014" p1="1330" p2="1331"/>
		<Constraint d=".15139006545247014" p1="1333" p2="1334"/>
		<Constraint d=".15139006545247014" p1="1336" p2="1337"/>
		<Constraint d=".15139006545247014" p1="1339" p2="1340"/>
		<Constraint d=".15139006545247014" p1="1342" p2="1343"/>
		<Constraint d=".15139006545247014" p1="1345" p2="1346"/>
		<Constraint d=".15139006545247014" p1="1348" p2="1349"/>
		<Constraint d=".15139006545247014" p1="1351" p2="1352"/>
		<Constraint d=".15139006545247014" p1="1354" p2="1355"/>
		<Constraint d=".15139006545247014" p1="1357" p2="1358"/>
		<Constraint d=".15139006545247014" p1="1360" p2="1361"/>
		<Constraint d=".15139006545247014" p1="1363" p2="1364"/>
		<Constraint d=".15139006545247014" p1="1366" p2="1367"/>
		<Constraint d=".15139006545247014" p1="1369" p2="1370"/>
		<Constraint d=".15139006545247014" p1="1372" p2="1373"/>
		<Constraint d=".15139006545247014" p1="1375" p2="1376"/>
		<Constraint d=".15139006545247014" p1="1378" p2="1379"/>
		<Constraint d=".15139006545247014" p1="1381" p2="1382"/>
		<Constraint d=".15139006545247014" p1="1384" p2="1385"/>
		<Constraint d=".15139006545247014" p1="1387" p2="1388"/>
		<Constraint d=".15139006545247014" p1="1390" p2="1391"/>
		<Constraint d=".15139006545247014" p1="1393" p2="1394"/>
		<Constraint d=".15139006545247014" p1="1396" p2="1397"/>
		<Constraint d=".15139006545247014" p1="1399" p2="1400"/>
		<Constraint d=".15139006545247014" p1="1402" p2="1403"/>
		<Constraint d=".15139006545247014" p1="1405" p2="1406"/>
		<Constraint d=".15139006545247014" p1="1408" p2="1409"/>
		<Constraint d=".15139006545247014" p1="1411" p2="1412"/>
		<Constraint d=".15139006545247014" p1="1414" p2="1415"/>
		<Constraint d=".15139006545247014" p1="1417" p2="1418"/>
		<Constraint d=".15139006545247014" p1="1420" p2="1421"/>
		<Constraint d=".15139006545247014" p1="1423" p2="1424"/>
		<Constraint d=".15139006545247014" p1="1426" p2="1427"/>
		<Constraint d=".15139006545247014" p1="1429" p2="1430"/>
		<Constraint d=".15139006545247014" p1="1432" p2="1433"/>
		<Constraint d=".15139006545247014" p1="1435" p2="1436"/>
		<Constraint d=".15139006545247014" p1="1438" p2="1439"/>
		<Constraint d=".15139006545247014" p1="1441" p2="1442"/>
		<Constraint d=".15139006545247014" p1="1444" p2="1445"/>
		<Constraint d=".15139006545247014" p1="1447" p2="1448"/>
		<Constraint d=".15139006545247014" p1="1450" p2="1451"/>
		<Constraint d=".15139006545247014" p1="1453" p2="1454"/>
		<Constraint d=".15139006545247014" p1="1456" p2="1457"/>
		<Constraint d=".15139006545247014" p1="1459" p2="1460"/>
		<Constraint d=".15139006545247014" p1="1462" p2="1463"/>
		<Constraint d=".15139006545247014" p1="1465" p2="1466"/>
		<Constraint d=".15139006545247014" p1="1468" p2="1469"/>
		<Constraint d=".15139006545247014" p1="1471" p2="1472"/>
		<Constraint d=".15139006545247014" p1="1474" p2="1475"/>
		<Constraint d=".15139006545247014" p1="1477" p2="1478"/>
		<Constraint d=".15139006545247014" p1="1480" p2="1481"/>
		<Constraint d=".15139006545247014" p1="1483" p2="1484"/>
		<Constraint d=".15139006545247014" p1="1486" p2="1487"/>
		<Constraint d=".15139006545247014" p1="1489" p2="1490"/>
		<Constraint d=".15139006545247014" p1="1492" p2="1493"/>
		<Constraint d=".15139006545247014" p1="1495" p2="1496"/>
		<Constraint d=".15139006545247014" p1="1498" p2="1499"/>
		<Constraint d=".15139006545247014" p1="1501" p2="1502"/>
	</Constraints>
	<Forces>
		<Force forceGroup="0" name="HarmonicBondForce" type="HarmonicBondForce" usesPeriodic="0" version="2">
			<Bonds/>
		</Force>
		<Force alpha="2.92" cutoff=".9" dispersionCorrection="1" ewaldTolerance=".0005" exceptionsUsePeriodic="0" forceGroup="0" includeDirectSpace="1" ljAlpha="0" ljnx="0" ljny="0" ljnz="0" method="4" name="NonbondedForce" nx="24" ny="24" nz="24" recipForceGroup="-1" rfDielectric="78.3" switchingDistance="-1" type="NonbondedForce" useSwitchingFunction="0" version="4">
			<GlobalParameters/>
			<ParticleOffsets/>
			<ExceptionOffsets/>
			<Particles>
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
				<Exception eps="0" p1="3" p2="4" q="0" sig="1"/>
				<Exception eps="0" p1="3" p2="5" q="0" sig="1"/>
				<Exception eps="0" p1="4" p2="5" q="0" sig="1"/>
				<Exception eps="0" p1="6" p2="7" q="0" sig="1"/>
				<Exception eps="0" p1="6" p2="8" q="0" sig="1"/>
				<Exception eps="0" p1="7" p2="8" q="0" sig="1"/>
				<Exception eps="0" p1="9" p2="10" q="0" sig="1"/>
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
				<Exception eps="0" p1="615" p2="616" q="0" sig="1"/>
				<Exception eps="0" p1="615" p2="617" q="0" sig="1"/>
				<Exception eps="0" p1="616" p2="617" q="0" sig="1"/>
				<Exception eps="0" p1="618" p2="619" q="0" sig="1"/>
				<Exception eps="0" p1="618" p2="620" q="0" sig="1"/>
				<Exception eps="0" p1="619" p2="620" q="0" sig="1"/>
				<Exception eps="0" p1="621" p2="622" q="0" sig="1"/>
				<Exception eps="0" p1="621" p2="623" q="0" sig="1"/>
				<Exception eps="0" p1="622" p2="623" q="0" sig="1"/>
				<Exception eps="0" p1="624" p2="625" q="0" sig="1"/>
				<Exception eps="0" p1="624" p2="626" q="0" sig="1"/>
				<Exception eps="0" p1="625" p2="626" q="0" sig="1"/>
				<Exception eps="0" p1="627" p2="628" q="0" sig="1"/>
				<Exception eps="0" p1="627" p2="629" q="0" sig="1"/>
				<Exception eps="0" p1="628" p2="629" q="0" sig="1"/>
				<Exception eps="0" p1="630" p2="631" q="0" sig="1"/>
				<Exception eps="0" p1="630" p2="632" q="0" sig="1"/>
				<Exception eps="0" p1="631" p2="632" q="0" sig="1"/>
				<Exception eps="0" p1="633" p2="634" q="0" sig="1"/>
				<Exception eps="0" p1="633" p2="635" q="0" sig="1"/>
				<Exception eps="0" p1="634" p2="635" q="0" sig="1"/>
				<Exception eps="0" p1="636" p2="637" q="0" sig="1"/>
				<Exception eps="0" p1="636" p2="638" q="0" sig="1"/>
				<Exception eps="0" p1="637" p2="638" q="0" sig="1"/>
				<Exception eps="0" p1="639" p2="640" q="0" sig="1"/>
				<Exception eps="0" p1="639" p2="641" q="0" sig="1"/>
				<Exception eps="0" p1="640" p2="641" q="0" sig="1"/>
				<Exception eps="0" p1="642" p2="643" q="0" sig="1"/>
				<Exception eps="0" p1="642" p2="644" q="0" sig="1"/>
				<Exception eps="0" p1="643" p2="644" q="0" sig="1"/>
				<Exception eps="0" p1="645" p2="646" q="0" sig="1"/>
				<Exception eps="0" p1="645" p2="647" q="0" sig="1"/>
				<Exception eps="0" p1="646" p2="647" q="0" sig="1"/>
				<Exception eps="0" p1="648" p2="649" q="0" sig="1"/>
				<Exception eps="0" p1="648" p2="650" q="0" sig="1"/>
				<Exception eps="0" p1="649" p2="650" q="0" sig="1"/>
				<Exception eps="0" p1="651" p2="652" q="0" sig="1"/>
				<Exception eps="0" p1="651" p2="653" q="0" sig="1"/>
				<Exception eps="0" p1="652" p2="653" q="0" sig="1"/>
				<Exception eps="0" p1="654" p2="655" q="0" sig="1"/>
				<Exception eps="0" p1="654" p2="656" q="0" sig="1"/>
				<Exception eps="0" p1="655" p2="656" q="0" sig="1"/>
				<Exception eps="0" p1="657" p2="658" q="0" sig="1"/>
				<Exception eps="0" p1="657" p2="659" q="0" sig="1"/>
				<Exception eps="0" p1="658" p2="659" q="0" sig="1"/>
				<Exception eps="0" p1="660" p2="661" q="0" sig="1"/>
				<Exception eps="0" p1="660" p2="662" q="0" sig="1"/>
				<Exception eps="0" p1="661" p2="662" q="0" sig="1"/>
				<Exception eps="0" p1="663" p2="664" q="0" sig="1"/>
				<Exception eps="0" p1="663" p2="665" q="0" sig="1"/>
				<Exception eps="0" p1="664" p2="665" q="0" sig="1"/>
				<Exception eps="0" p1="666" p2="667" q="0" sig="1"/>
				<Exception eps="0" p1="666" p2="668" q="0" sig="1"/>
				<Exception eps="0" p1="667" p2="668" q="0" sig="1"/>
				<Exception eps="0" p1="669" p2="670" q="0" sig="1"/>
				<Exception eps="0" p1="669" p2="671" q="0" sig="1"/>
				<Exception eps="0" p1="670" p2="671" q="0" sig="1"/>
				<Exception eps="0" p1="672" p2="673" q="0" sig="1"/>
				<Exception eps="0" p1="672" p2="674" q="0" sig="1"/>
				<Exception eps="0" p1="673" p2="674" q="0" sig="1"/>
				<Exception eps="0" p1="675" p2="676" q="0" sig="1"/>
				<Exception eps="0" p1="675" p2="677" q="0" sig="1"/>
				<Exception eps="0" p1="676" p2="677" q="0" sig="1"/>
				<Exception eps="0" p1="678" p2="679" q="0" sig="1"/>
				<Exception eps="0" p1="678" p2="680" q="0" sig="1"/>
				<Exception eps="0" p1="679" p2="680" q="0" sig="1"/>
				<Exception eps="0" p1="681" p2="682" q="0" sig="1"/>
				<Exception eps="0" p1="681" p2="683" q="0" sig="1"/>
				<Exception eps="0" p1="682" p2="683" q="0" sig="1"/>
				<Exception eps="0" p1="684" p2="685" q="0" sig="1"/>
				<Exception eps="0" p1="684" p2="686" q="0" sig="1"/>
				<Exception eps="0" p1="685" p2="686" q="0" sig="1"/>
				<Exception eps="0" p1="687" p2="688" q="0" sig="1"/>
				<Exception eps="0" p1="687" p2="689" q="0" sig="1"/>
				<Exception eps="0" p1="688" p2="689" q="0" sig="1"/>
				<Exception eps="0" p1="690" p2="691" q="0" sig="1"/>
				<Exception eps="0" p1="690" p2="692" q="0" sig="1"/>
				<Exception eps="0" p1="691" p2="692" q="0" sig="1"/>
				<Exception eps="0" p1="693" p2="694" q="0" sig="1"/>
				<Exception eps="0" p1="693" p2="695" q="0" sig="1"/>
				<Exception eps="0" p1="694" p2="695" q="0" sig="1"/>
				<Exception eps="0" p1="696" p2="697" q="0" sig="1"/>
				<Exception eps="0" p1="696" p2="698" q="0" sig="1"/>
				<Exception eps="0" p1="697" p2="698" q="0" sig="1"/>
				<Exception eps="0" p1="699" p2="700" q="0" sig="1"/>
				<Exception eps="0" p1="699" p2="701" q="0" sig="1"/>
				<Exception eps="0" p1="700" p2="701" q="0" sig="1"/>
				<Exception eps="0" p1="702" p2="703" q="0" sig="1"/>
				<Exception eps="0" p1="702" p2="704" q="0" sig="1"/>
				<Exception eps="0" p1="703" p2="704" q="0" sig="1"/>
				<Exception eps="0" p1="705" p2="706" q="0" sig="1"/>
				<Exception eps="0" p1="705" p2="707" q="0" sig="1"/>
				<Exception eps="0" p1="706" p2="707" q="0" sig="1"/>
				<Exception eps="0" p1="708" p2="709" q="0" sig="1"/>
				<Exception eps="0" p1="708" p2="710" q="0" sig="1"/>
				<Exception eps="0" p1="709" p2="710" q="0" sig="1"/>
				<Exception eps="0" p1="711" p2="712" q="0" sig="1"/>
				<Exception eps="0" p1="711" p2="713" q="0" sig="1"/>
				<Exception eps="0" p1="712" p2="713" q="0" sig="1"/>
				<Exception eps="0" p1="714" p2="715" q="0" sig="1"/>
				<Exception eps="0" p1="714" p2="716" q="0" sig="1"/>
				<Exception eps="0" p1="715" p2="716" q="0" sig="1"/>
				<Exception eps="0" p1="717" p2="718" q="0" sig="1"/>
				<Exception eps="0" p1="717" p2="719" q="0" sig="1"/>
				<Exception eps="0" p1="718" p2="719" q="0" sig="1"/>
				<Exception eps="0" p1="720" p2="721" q="0" sig="1"/>
				<Exception eps="0" p1="720" p2="722" q="0" sig="1"/>
				<Exception eps="0" p1="721" p2="722" q="0" sig="1"/>
				<Exception eps="0" p1="723" p2="724" q="0" sig="1"/>
				<Exception eps="0" p1="723" p2="725" q="0" sig="1"/>
				<Exception eps="0" p1="724" p2="725" q="0" sig="1"/>
				<Exception eps="0" p1="726" p2="727" q="0" sig="1"/>
				<Exception eps="0" p1="726" p2="728" q="0" sig="1"/>
				<Exception eps="0" p1="727" p2="728" q="0" sig="1"/>
				<Exception eps="0" p1="729" p2="730" q="0" sig="1"/>
				<Exception eps="0" p1="729" p2="731" q="0" sig="1"/>
				<Exception eps="0" p1="730" p2="731" q="0" sig="1"/>
				<Exception eps="0" p1="732" p2="733" q="0" sig="1"/>
				<Exception eps="0" p1="732" p2="734" q="0" sig="1"/>
				<Exception eps="0" p1="733" p2="734" q="0" sig="1"/>
				<Exception eps="0" p1="735" p2="736" q="0" sig="1"/>
				<Exception eps="0" p1="735" p2="737" q="0" sig="1"/>
				<Exception eps="0" p1="736" p2="737" q="0" sig="1"/>
				<Exception eps="0" p1="738" p2="739" q="0" sig="1"/>
				<Exception eps="0" p1="738" p2="740" q="0" sig="1"/>
				<Exception eps="0" p1="739" p2="740" q="0" sig="1"/>
				<Exception eps="0" p1="741" p2="742" q="0" sig="1"/>
				<Exception eps="0" p1="741" p2="743" q="0" sig="1"/>
				<Exception eps="0" p1="742" p2="743" q="0" sig="1"/>
				<Exception eps="0" p1="744" p2="745" q="0" sig="1"/>
				<Exception eps="0" p1="744" p2="746" q="0" sig="1"/>
				<Exception eps="0" p1="745" p2="746" q="0" sig="1"/>
				<Exception eps="0" p1="747" p2="748" q="0" sig="1"/>
				<Exception eps="0" p1="747" p2="749" q="0" sig="1"/>
				<Exception eps="0" p1="748" p2="749" q="0" sig="1"/>
				<Exception eps="0" p1="750" p2="751" q="0" sig="1"/>
				<Exception eps="0" p1="750" p2="752" q="0" sig="1"/>
				<Exception eps="0" p1="751" p2="752" q="0" sig="1"/>
				<Exception eps="0" p1="753" p2="754" q="0" sig="1"/>
				<Exception eps="0" p1="753" p2="755" q="0" sig="1"/>
				<Exception eps="0" p1="754" p2="755" q="0" sig="1"/>
				<Exception eps="0" p1="756" p2="757" q="0" sig="1"/>
				<Exception eps="0" p1="756" p2="758" q="0" sig="1"/>
				<Exception eps="0" p1="757" p2="758" q="0" sig="1"/>
				<Exception eps="0" p1="759" p2="760" q="0" sig="1"/>
				<Exception eps="0" p1="759" p2="761" q="0" sig="1"/>
				<Exception eps="0" p1="760" p2="761" q="0" sig="1"/>
				<Exception eps="0" p1="762" p2="763" q="0" sig="1"/>
				<Exception eps="0" p1="762" p2="764" q="0" sig="1"/>
				<Exception eps="0" p1="763" p2="764" q="0" sig="1"/>
				<Exception eps="0" p1="765" p2="766" q="0" sig="1"/>
				<Exception eps="0" p1="765" p2="767" q="0" sig="1"/>
				<Exception eps="0" p1="766" p2="767" q="0" sig="1"/>
				<Exception eps="0" p1="768" p2="769" q="0" sig="1"/>
				<Exception eps="0" p1="768" p2="770" q="0" sig="1"/>
				<Exception eps="0" p1="769" p2="770" q="0" sig="1"/>
				<Exception eps="0" p1="771" p2="772" q="0" sig="1"/>
				<Exception eps="0" p1="771" p2="773" q="0" sig="1"/>
				<Exception eps="0" p1="772" p2="773" q="0" sig="1"/>
				<Exception eps="0" p1="774" p2="775" q="0" sig="1"/>
				<Exception eps="0" p1="774" p2="776" q="0" sig="1"/>
				<Exception eps="0" p1="775" p2="776" q="0" sig="1"/>
				<Exception eps="0" p1="777" p2="778" q="0" sig="1"/>
				<Exception eps="0" p1="777" p2="779" q="0" sig="1"/>
				<Exception eps="0" p1="778" p2="779" q="0" sig="1"/>
				<Exception eps="0" p1="780" p2="781" q="0" sig="1"/>
				<Exception eps="0" p1="780" p2="782" q="0" sig="1"/>
				<Exception eps="0" p1="781" p2="782" q="0" sig="1"/>
				<Exception eps="0" p1="783" p2="784" q="0" sig="1"/>
				<Exception eps="0" p1="783" p2="785" q="0" sig="1"/>
				<Exception eps="0" p1="784" p2="785" q="0" sig="1"/>
				<Exception eps="0" p1="786" p2="787" q="0" sig="1"/>
				<Exception eps="0" p1="786" p2="788" q="0" sig="1"/>
				<Exception eps="0" p1="787" p2="788" q="0" sig="1"/>
				<Exception eps="0" p1="789" p2="790" q="0" sig="1"/>
				<Exception eps="0" p1="789" p2="791" q="0" sig="1"/>
				<Exception eps="0" p1="790" p2="791" q="0" sig="1"/>
				<Exception eps="0" p1="792" p2="793" q="0" sig="1"/>
				<Exception eps="0" p1="792" p2="794" q="0" sig="1"/>
				<Exception eps="0" p1="793" p2="794" q="0" sig="1"/>
				<Exception eps="0" p1="795" p2="796" q="0" sig="1"/>
				<Exception eps="0" p1="795" p2="797" q="0" sig="1"/>
				<Exception eps="0" p1="796" p2="797" q="0" sig="1"/>
				<Exception eps="0" p1="798" p2="799" q="0" sig="1"/>
				<Exception eps="0" p1="798" p2="800" q="0" sig="1"/>
				<Exception eps="0" p1="799" p2="800" q="0" sig="1"/>
				<Exception eps="0" p1="801" p2="802" q="0" sig="1"/>
				<Exception eps="0" p1="801" p2="803" q="0" sig="1"/>
				<Exception eps="0" p1="802" p2="803" q="0" sig="1"/>
				<Exception eps="0" p1="804" p2="805" q="0" sig="1"/>
				<Exception eps="0" p1="804" p2="806" q="0" sig="1"/>
				<Exception eps="0" p1="805" p2="806" q="0" sig="1"/>
				<Exception eps="0" p1="807" p2="808" q="0" sig="1"/>
				<Exception eps="0" p1="807" p2="809" q="0" sig="1"/>
				<Exception eps="0" p1="808" p2="809" q="0" sig="1"/>
				<Exception eps="0" p1="810" p2="811" q="0" sig="1"/>
				<Exception eps="0" p1="810" p2="812" q="0" sig="1"/>
				<Exception eps="0" p1="811" p2="812" q="0" sig="1"/>
				<Exception eps="0" p1="813" p2="814" q="0" sig="1"/>
				<Exception eps="0" p1="813" p2="815" q="0" sig="1"/>
				<Exception eps="0" p1="814" p2="815" q="0" sig="1"/>
				<Exception eps="0" p1="816" p2="817" q="0" sig="1"/>
				<Exception eps="0" p1="816" p2="818" q="0" sig="1"/>
				<Exception eps="0" p1="817" p2="818" q="0" sig="1"/>
				<Exception eps="0" p1="819" p2="820" q="0" sig="1"/>
				<Exception eps="0" p1="819" p2="821" q="0" sig="1"/>
				<Exception eps="0" p1="820" p2="821" q="0" sig="1"/>
				<Exception eps="0" p1="822" p2="823" q="0" sig="1"/>
				<Exception eps="0" p1="822" p2="824" q="0" sig="1"/>
				<Exception eps="0" p1="823" p2="824" q="0" sig="1"/>
				<Exception eps="0" p1="825" p2="826" q="0" sig="1"/>
				<Exception eps="0" p1="825" p2="827" q="0" sig="1"/>
				<Exception eps="0" p1="826" p2="827" q="0" sig="1"/>
				<Exception eps="0" p1="828" p2="829" q="0" sig="1"/>
				<Exception eps="0" p1="828" p2="830" q="0" sig="1"/>
				<Exception eps="0" p1="829" p2="830" q="0" sig="1"/>
				<Exception eps="0" p1="831" p2="832" q="0" sig="1"/>
				<Exception eps="0" p1="831" p2="833" q="0" sig="1"/>
				<Exception eps="0" p1="832" p2="833" q="0" sig="1"/>
				<Exception eps="0" p1="834" p2="835" q="0" sig="1"/>
				<Exception eps="0" p1="834" p2="836" q="0" sig="1"/>
				<Exception eps="0" p1="835" p2="836" q="0" sig="1"/>
				<Exception eps="0" p1="837" p2="838" q="0" sig="1"/>
				<Exception eps="0" p1="837" p2="839" q="0" sig="1"/>
				<Exception eps="0" p1="838" p2="839" q="0" sig="1"/>
				<Exception eps="0" p1="840" p2="841" q="0" sig="1"/>
				<Exception eps="0" p1="840" p2="842" q="0" sig="1"/>
				<Exception eps="0" p1="841" p2="842" q="0" sig="1"/>
				<Exception eps="0" p1="843" p2="844" q="0" sig="1"/>
				<Exception eps="0" p1="843" p2="845" q="0" sig="1"/>
				<Exception eps="0" p1="844" p2="845" q="0" sig="1"/>
				<Exception eps="0" p1="846" p2="847" q="0" sig="1"/>
				<Exception eps="0" p1="846" p2="848" q="0" sig="1"/>
				<Exception eps="0" p1="847" p2="848" q="0" sig="1"/>
				<Exception eps="0" p1="849" p2="850" q="0" sig="1"/>
				<Exception eps="0" p1="849" p2="851" q="0" sig="1"/>
				<Exception eps="0" p1="850" p2="851" q="0" sig="1"/>
				<Exception eps="0" p1="852" p2="853" q="0" sig="1"/>
				<Exception eps="0" p1="852" p2="854" q="0" sig="1"/>
				<Exception eps="0" p1="853" p2="854" q="0" sig="1"/>
				<Exception eps="0" p1="855" p2="856" q="0" sig="1"/>
				<Exception eps="0" p1="855" p2="857" q="0" sig="1"/>
				<Exception eps="0" p1="856" p2="857" q="0" sig="1"/>
				<Exception eps="0" p1="858" p2="859" q="0" sig="1"/>
				<Exception eps="0" p1="858" p2="860" q="0" sig="1"/>
				<Exception eps="0" p1="859" p2="860" q="0" sig="1"/>
				<Exception eps="0" p1="861" p2="862" q="0" sig="1"/>
				<Exception eps="0" p1="861" p2="863" q="0" sig="1"/>
				<Exception eps="0" p1="862" p2="863" q="0" sig="1"/>
				<Exception eps="0" p1="864" p2="865" q="0" sig="1"/>
				<Exception eps="0" p1="864" p2="866" q="0" sig="1"/>
				<Exception eps="0" p1="865" p2="866" q="0" sig="1"/>
				<Exception eps="0" p1="867" p2="868" q="0" sig="1"/>
				<Exception eps="0" p1="867" p2="869" q="0" sig="1"/>
				<Exception eps="0" p1="868" p2="869" q="0" sig="1"/>
				<Exception eps="0" p1="870" p2="871" q="0" sig="1"/>
				<Exception eps="0" p1="870" p2="872" q="0" sig="1"/>
				<Exception eps="0" p1="871" p2="872" q="0" sig="1"/>
				<Exception eps="0" p1="873" p2="874" q="0" sig="1"/>
				<Exception eps="0" p1="873" p2="875" q="0" sig="1"/>
				<Exception eps="0" p1="874" p2="875" q="0" sig="1"/>
				<Exception eps="0" p1="876" p2="877" q="0" sig="1"/>
				<Exception eps="0" p1="876" p2="878" q="0" sig="1"/>
				<Exception eps="0" p1="877" p2="878" q="0" sig="1"/>
				<Exception eps="0" p1="879" p2="880" q="0" sig="1"/>
				<Exception eps="0" p1="879" p2="881" q="0" sig="1"/>
				<Exception eps="0" p1="880" p2="881" q="0" sig="1"/>
				<Exception eps="0" p1="882" p2="883" q="0" sig="1"/>
				<Exception eps="0" p1="882" p2="884" q="0" sig="1"/>
				<Exception eps="0" p1="883" p2="884" q="0" sig="1"/>
				<Exception eps="0" p1="885" p2="886" q="0" sig="1"/>
				<Exception eps="0" p1="885" p2="887" q="0" sig="1"/>
				<Exception eps="0" p1="886" p2="887" q="0" sig="1"/>
				<Exception eps="0" p1="888" p2="889" q="0" sig="1"/>
				<Exception eps="0" p1="888" p2="890" q="0" sig="1"/>
				<Exception eps="0" p1="889" p2="890" q="0" sig="1"/>
				<Exception eps="0" p1="891" p2="892" q="0" sig="1"/>
				<Exception eps="0" p1="891" p2="893" q="0" sig="1"/>
				<Exception eps="0" p1="892" p2="893" q="0" sig="1"/>
				<Exception eps="0" p1="894" p2="895" q="0" sig="1"/>
				<Exception eps="0" p1="894" p2="896" q="0" sig="1"/>
				<Exception eps="0" p1="895" p2="896" q="0" sig="1"/>
				<Exception eps="0" p1="897" p2="898" q="0" sig="1"/>
				<Exception eps="0" p1="897" p2="899" q="0" sig="1"/>
				<Exception eps="0" p1="898" p2="899" q="0" sig="1"/>
				<Exception eps="0" p1="900" p2="901" q="0" sig="1"/>
				<Exception eps="0" p1="900" p2="902" q="0" sig="1"/>
				<Exception eps="0" p1="901" p2="902" q="0" sig="1"/>
				<Exception eps="0" p1="903" p2="904" q="0" sig="1"/>
				<Exception eps="0" p1="903" p2="905" q="0" sig="1"/>
				<Exception eps="0" p1="904" p2="905" q="0" sig="1"/>
				<Exception eps="0" p1="906" p2="907" q="0" sig="1"/>
				<Exception eps="0" p1="906" p2="908" q="0" sig="1"/>
				<Exception eps="0" p1="907" p2="908" q="0" sig="1"/>
				<Exception eps="0" p1="909" p2="910" q="0" sig="1"/>
				<Exception eps="0" p1="909" p2="911" q="0" sig="1"/>
				<Exception eps="0" p1="910" p2="911" q="0" sig="1"/>
				<Exception eps="0" p1="912" p2="913" q="0" sig="1"/>
				<Exception eps="0" p1="912" p2="914" q="0" sig="1"/>
				<Exception eps="0" p1="913" p2="914" q="0" sig="1"/>
				<Exception eps="0" p1="915" p2="916" q="0" sig="1"/>
				<Exception eps="0" p1="915" p2="917" q="0" sig="1"/>
				<Exception eps="0" p1="916" p2="917" q="0" sig="1"/>
				<Exception eps="0" p1="918" p2="919" q="0" sig="1"/>
				<Exception eps="0" p1="918" p2="920" q="0" sig="1"/>
				<Exception eps="0" p1="919" p2="920" q="0" sig="1"/>
				<Exception eps="0" p1="921" p2="922" q="0" sig="1"/>
				<Exception eps="0" p1="921" p2="923" q="0" sig="1"/>
				<Exception eps="0" p1="922" p2="923" q="0" sig="1"/>
				<Exception eps="0" p1="924" p2="925" q="0" sig="1"/>
				<Exception eps="0" p1="924" p2="926" q="0" sig="1"/>
				<Exception eps="0" p1="925" p2="926" q="0" sig="1"/>
				<Exception eps="0" p1="927" p2="928" q="0" sig="1"/>
				<Exception eps="0" p1="927" p2="929" q="0" sig="1"/>
				<Exception eps="0" p1="928" p2="929" q="0" sig="1"/>
				<Exception eps="0" p1="930" p2="931" q="0" sig="1"/>
				<Exception eps="0" p1="930" p2="932" q="0" sig="1"/>
				<Exception eps="0" p1="931" p2="932" q="0" sig="1"/>
				<Exception eps="0" p1="933" p2="934" q="0" sig="1"/>
				<Exception eps="0" p1="933" p2="935" q="0" sig="1"/>
				<Exception eps="0" p1="934" p2="935" q="0" sig="1"/>
				<Exception eps="0" p1="936" p2="937" q="0" sig="1"/>
				<Exception eps="0" p1="936" p2="938" q="0" sig="1"/>
				<Exception eps="0" p1="937" p2="938" q="0" sig="1"/>
				<Exception eps="0" p1="939" p2="940" q="0" sig="1"/>
				<Exception eps="0" p1="939" p2="941" q="0" sig="1"/>
				<Exception eps="0" p1="940" p2="941" q="0" sig="1"/>
				<Exception eps="0" p1="942" p2="943" q="0" sig="1"/>
				<Exception eps="0" p1="942" p2="944" q="0" sig="1"/>
				<Exception eps="0" p1="943" p2="944" q="0" sig="1"/>
				<Exception eps="0" p1="945" p2="946" q="0" sig="1"/>
				<Exception eps="0" p1="945" p2="947" q="0" sig="1"/>
				<Exception eps="0" p1="946" p2="947" q="0" sig="1"/>
				<Exception eps="0" p1="948" p2="949" q="0" sig="1"/>
				<Exception eps="0" p1="948" p2="950" q="0" sig="1"/>
				<Exception eps="0" p1="949" p2="950" q="0" sig="1"/>
				<Exception eps="0" p1="951" p2="952" q="0" sig="1"/>
				<Exception eps="0" p1="951" p2="953" q="0" sig="1"/>
				<Exception eps="0" p1="952" p2="953" q="0" sig="1"/>
				<Exception eps="0" p1="954" p2="955" q="0" sig="1"/>
				<Exception eps="0" p1="954" p2="956" q="0" sig="1"/>
				<Exception eps="0" p1="955" p2="956" q="0" sig="1"/>
				<Exception eps="0" p1="957" p2="958" q="0" sig="1"/>
				<Exception eps="0" p1="957" p2="959" q="0" sig="1"/>
				<Exception eps="0" p1="958" p2="959" q="0" sig="1"/>
				<Exception eps="0" p1="960" p2="961" q="0" sig="1"/>
				<Exception eps="0" p1="960" p2="962" q="0" sig="1"/>
				<Exception eps="0" p1="961" p2="962" q="0" sig="1"/>
				<Exception eps="0" p1="963" p2="964" q="0" sig="1"/>
				<Exception eps="0" p1="963" p2="965" q="0" sig="1"/>
				<Exception eps="0" p1="964" p2="965" q="0" sig="1"/>
				<Exception eps="0" p1="966" p2="967" q="0" sig="1"/>
				<Exception eps="0" p1="966" p2="968" q="0" sig="1"/>
				<Exception eps="0" p1="967" p2="968" q="0" sig="1"/>
				<Exception eps="0" p1="969" p2="970" q="0" sig="1"/>
				<Exception eps="0" p1="969" p2="971" q="0" sig="1"/>
				<Exception eps="0" p1="970" p2="971" q="0" sig="1"/>
				<Exception eps="0" p1="972" p2="973" q="0" sig="1"/>
				<Exception eps="0" p1="972" p2="974" q="0" sig="1"/>
				<Exception eps="0" p1="973" p2="974" q="0" sig="1"/>
				<Exception eps="0" p1="975" p2="976" q="0" sig="1"/>
				<Exception eps="0" p1="975" p2="977" q="0" sig="1"/>
				<Exception eps="0" p1="976" p2="977" q="0" sig="1"/>
				<Exception eps="0" p1="978" p2="979" q="0" sig="1"/>
				<Exception eps="0" p1="978" p2="980" q="0" sig="1"/>
				<Exception eps="0" p1="979" p2="980" q="0" sig="1"/>
				<Exception eps="0" p1="981" p2="982" q="0" sig="1"/>
				<Exception eps="0" p1="981" p2="983" q="0" sig="1"/>
				<Exception eps="0" p1="982" p2="983" q="0" sig="1"/>
				<Exception eps="0" p1="984" p2="985" q="0" sig="1"/>
				<Exception eps="0" p1="984" p2="986" q="0" sig="1"/>
				<Exception eps="0" p1="985" p2="986" q="0" sig="1"/>
				<Exception eps="0" p1="987" p2="988" q="0" sig="1"/>
				<Exception eps="0" p1="987" p2="989" q="0" sig="1"/>
				<Exception eps="0" p1="988" p2="989" q="0" sig="1"/>
				<Exception eps="0" p1="990" p2="991" q="0" sig="1"/>
				<Exception eps="0" p1="990" p2="992" q="0" sig="1"/>
				<Exception eps="0" p1="991" p2="992" q="0" sig="1"/>
				<Exception eps="0" p1="993" p2="994" q="0" sig="1"/>
				<Exception eps="0" p1="993" p2="995" q="0" sig="1"/>
				<Exception eps="0" p1="994" p2="995" q="0" sig="1"/>
				<Exception eps="0" p1="996" p2="997" q="0" sig="1"/>
				<Exception eps="0" p1="996" p2="998" q="0" sig="1"/>
				<Exception eps="0" p1="997" p2="998" q="0" sig="1"/>
				<Exception eps="0" p1="999" p2="1000" q="0" sig="1"/>
				<Exception eps="0" p1="999" p2="1001" q="0" sig="1"/>
				<Exception eps="0" p1="1000" p2="1001" q="0" sig="1"/>
				<Exception eps="0" p1="1002" p2="1003" q="0" sig="1"/>
				<Exception eps="0" p1="1002" p2="1004" q="0" sig="1"/>
				<Exception eps="0" p1="1003" p2="1004" q="0" sig="1"/>
				<Exception eps="0" p1="1005" p2="1006" q="0" sig="1"/>
				<Exception eps="0" p1="1005" p2="1007" q="0" sig="1"/>
				<Exception eps="0" p1="1006" p2="1007" q="0" sig="1"/>
				<Exception eps="0" p1="1008" p2="1009" q="0" sig="1"/>
				<Exception eps="0" p1="1008" p2="1010" q="0" sig="1"/>
				<Exception eps="0" p1="1009" p2="1010" q="0" sig="1"/>
				<Exception eps="0" p1="1011" p2="1012" q="0" sig="1"/>
				<Exception eps="0" p1="1011" p2="1013" q="0" sig="1"/>
				<Exception eps="0" p1="1012" p2="1013" q="0" sig="1"/>
				<Exception eps="0" p1="1014" p2="1015" q="0" sig="1"/>
				<Exception eps="0" p1="1014" p2="1016" q="0" sig="1"/>
				<Exception eps="0" p1="1015" p2="1016" q="0" sig="1"/>
				<Exception eps="0" p1="1017" p2="1018" q="0" sig="1"/>
				<Exception eps="0" p1="1017" p2="1019" q="0" sig="1"/>
				<Exception eps="0" p1="1018" p2="1019" q="0" sig="1"/>
				<Exception eps="0" p1="1020" p2="1021" q="0" sig="1"/>
				<Exception eps="0" p1="1020" p2="1022" q="0" sig="1"/>
				<Exception eps="0" p1="1021" p2="1022" q="0" sig="1"/>
				<Exception eps="0" p1="1023" p2="1024" q="0" sig="1"/>
				<Exception eps="0" p1="1023" p2="1025" q="0" sig="1"/>
				<Exception eps="0" p1="1024" p2="1025" q="0" sig="1"/>
				<Exception eps="0" p1="1026" p2="1027" q="0" sig="1"/>
				<Exception eps="0" p1="1026" p2="1028" q="0" sig="1"/>
				<Exception eps="0" p1="1027" p2="1028" q="0" sig="1"/>
				<Exception eps="0" p1="1029" p2="1030" q="0" sig="1"/>
				<Exception eps="0" p1="1029" p2="1031" q="0" sig="1"/>
				<Exception eps="0" p1="1030" p2="1031" q="0" sig="1"/>
				<Exception eps="0" p1="1032" p2="1033" q="0" sig="1"/>
				<Exception eps="0" p1="1032" p2="1034" q="0" sig="1"/>
				<Exception eps="0" p1="1033" p2="1034" q="0" sig="1"/>
				<Exception eps="0" p1="1035" p2="1036" q="0" sig="1"/>
				<Exception eps="0" p1="1035" p2="1037" q="0" sig="1"/>
				<Exception eps="0" p1="1036" p2="1037" q="0" sig="1"/>
				<Exception eps="0" p1="1038" p2="1039" q="0" sig="1"/>
				<Exception eps="0" p1="1038" p2="1040" q="0" sig="1"/>
				<Exception eps="0" p1="1039" p2="1040" q="0" sig="1"/>
				<Exception eps="0" p1="1041" p2="1042" q="0" sig="1"/>
				<Exception eps="0" p1="1041" p2="1043" q="0" sig="1"/>
				<Exception eps="0" p1="1042" p2="1043" q="0" sig="1"/>
				<Exception eps="0" p1="1044" p2="1045" q="0" sig="1"/>
				<Exception eps="0" p1="1044" p2="1046" q="0" sig="1"/>
				<Exception eps="0" p1="1045" p2="1046" q="0" sig="1"/>
				<Exception eps="0" p1="1047" p2="1048" q="0" sig="1"/>
				<Exception eps="0" p1="1047" p2="1049" q="0" sig="1"/>
				<Exception eps="0" p1="1048" p2="1049" q="0" sig="1"/>
				<Exception eps="0" p1="1050" p2="1051" q="0" sig="1"/>
				<Exception eps="0" p1="1050" p2="1052" q="0" sig="1"/>
				<Exception eps="0" p1="1051" p2="1052" q="0" sig="1"/>
				<Exception eps="0" p1="1053" p2="1054" q="0" sig="1"/>
				<Exception eps="0" p1="1053" p2="1055" q="0" sig="1"/>
				<Exception eps="0" p1="1054" p2="1055" q="0" sig="1"/>
				<Exception eps="0" p1="1056" p2="1057" q="0" sig="1"/>
				<Exception eps="0" p1="1056" p2="1058" q="0" sig="1"/>
				<Exception eps="0" p1="1057" p2="1058" q="0" sig="1"/>
				<Exception eps="0" p1="1059" p2="1060" q="0" sig="1"/>
				<Exception eps="0" p1="1059" p2="1061" q="0" sig="1"/>
				<Exception eps="0" p1="1060" p2="1061" q="0" sig="1"/>
				<Exception eps="0" p1="1062" p2="1063" q="0" sig="1"/>
				<Exception eps="0" p1="1062" p2="1064" q="0" sig="1"/>
				<Exception eps="0" p1="1063" p2="1064" q="0" sig="1"/>
				<Exception eps="0" p1="1065" p2="1066" q="0" sig="1"/>
				<Exception eps="0" p1="1065" p2="1067" q="0" sig="1"/>
				<Exception eps="0" p1="1066" p2="1067" q="0" sig="1"/>
				<Exception eps="0" p1="1068" p2="1069" q="0" sig="1"/>
				<Exception eps="0" p1="1068" p2="1070" q="0" sig="1"/>
				<Exception eps="0" p1="1069" p2="1070" q="0" sig="1"/>
				<Exception eps="0" p1="1071" p2="1072" q="0" sig="1"/>
				<Exception eps="0" p1="1071" p2="1073" q="0" sig="1"/>
				<Exception eps="0" p1="1072" p2="1073" q="0" sig="1"/>
				<Exception eps="0" p1="1074" p2="1075" q="0" sig="1"/>
				<Exception eps="0" p1="1074" p2="1076" q="0" sig="1"/>
				<Exception eps="0" p1="1075" p2="1076" q="0" sig="1"/>
				<Exception eps="0" p1="1077" p2="1078" q="0" sig="1"/>
				<Exception eps="0" p1="1077" p2="1079" q="0" sig="1"/>
				<Exception eps="0" p1="1078" p2="1079" q="0" sig="1"/>
				<Exception eps="0" p1="1080" p2="1081" q="0" sig="1"/>
				<Exception eps="0" p1="1080" p2="1082" q="0" sig="1"/>
				<Exception eps="0" p1="1081" p2="1082" q="0" sig="1"/>
				<Exception eps="0" p1="1083" p2="1084" q="0" sig="1"/>
				<Exception eps="0" p1="1083" p2="1085" q="0" sig="1"/>
				<Exception eps="0" p1="1084" p2="1085" q="0" sig="1"/>
				<Exception eps="0" p1="1086" p2="1087" q="0" sig="1"/>
				<Exception eps="0" p1="1086" p2="1088" q="0" sig="1"/>
				<Exception eps="0" p1="1087" p2="1088" q="0" sig="1"/>
				<Exception eps="0" p1="1089" p2="1090" q="0" sig="1"/>
				<Exception eps="0" p1="1089" p2="1091" q="0" sig="1"/>
				<Exception eps="0" p1="1090" p2="1091" q="0" sig="1"/>
				<Exception eps="0" p1="1092" p2="1093" q="0" sig="1"/>
				<Exception eps="0" p1="1092" p2="1094" q="0" sig="1"/>
				<Exception eps="0" p1="1093" p2="1094" q="0" sig="1"/>
				<Exception eps="0" p1="1095" p2="1096" q="0" sig="1"/>
				<Exception eps="0" p1="1095" p2="1097" q="0" sig="1"/>
				<Exception eps="0" p1="1096" p2="1097" q="0" sig="1"/>
				<Exception eps="0" p1="1098" p2="1099" q="0" sig="1"/>
				<Exception eps="0" p1="1098" p2="1100" q="0" sig="1"/>
				<Exception eps="0" p1="1099" p2="1100" q="0" sig="1"/>
				<Exception eps="0" p1="1101" p2="1102" q="0" sig="1"/>
				<Exception eps="0" p1="1101" p2="1103" q="0" sig="1"/>
				<Exception eps="0" p1="1102" p2="1103" q="0" sig="1"/>
				<Exception eps="0" p1="1104" p2="1105" q="0" sig="1"/>
				<Exception eps="0" p1="1104" p2="1106" q="0" sig="1"/>
				<Exception eps="0" p1="1105" p2="1106" q="0" sig="1"/>
				<Exception eps="0" p1="1107" p2="1108" q="0" sig="1"/>
				<Exception eps="0" p1="1107" p2="1109" q="0" sig="1"/>
				<Exception eps="0" p1="1108" p2="1109" q="0" sig="1"/>
				<Exception eps="0" p1="1110" p2="1111" q="0" sig="1"/>
				<Exception eps="0" p1="1110" p2="1112" q="0" sig="1"/>
				<Exception eps="0" p1="1111" p2="1112" q="0" sig="1"/>
				<Exception eps="0" p1="1113" p2="1114" q="0" sig="1"/>
				<Exception eps="0" p1="1113" p2="1115" q="0" sig="1"/>
				<Exception eps="0" p1="1114" p2="1115" q="0" sig="1"/>
				<Exception eps="0" p1="1116" p2="1117" q="0" sig="1"/>
				<Exception eps="0" p1="1116" p2="1118" q="0" sig="1"/>
				<Exception eps="0" p1="1117" p2="1118" q="0" sig="1"/>
				<Exception eps="0" p1="1119" p2="1120" q="0" sig="1"/>
				<Exception eps="0" p1="1119" p2="1121" q="0" sig="1"/>
				<Exception eps="0" p1="1120" p2="1121" q="0" sig="1"/>
				<Exception eps="0" p1="1122" p2="1123" q="0" sig="1"/>
				<Exception eps="0" p1="1122" p2="1124" q="0" sig="1"/>
				<Exception eps="0" p1="1123" p2="1124" q="0" sig="1"/>
				<Exception eps="0" p1="1125" p2="1126" q="0" sig="1"/>
				<Exception eps="0" p1="1125" p2="1127" q="0" sig="1"/>
				<Exception eps="0" p1="1126" p2="1127" q="0" sig="1"/>
				<Exception eps="0" p1="1128" p2="1129" q="0" sig="1"/>
				<Exception eps="0" p1="1128" p2="1130" q="0" sig="1"/>
				<Exception eps="0" p1="1129" p2="1130" q="0" sig="1"/>
				<Exception eps="0" p1="1131" p2="1132" q="0" sig="1"/>
				<Exception eps="0" p1="1131" p2="1133" q="0" sig="1"/>
				<Exception eps="0" p1="1132" p2="1133" q="0" sig="1"/>
				<Exception eps="0" p1="1134" p2="1135" q="0" sig="1"/>
				<Exception eps="0" p1="1134" p2="1136" q="0" sig="1"/>
				<Exception eps="0" p1="1135" p2="1136" q="0" sig="1"/>
				<Exception eps="0" p1="1137" p2="1138" q="0" sig="1"/>
				<Exception eps="0" p1="1137" p2="1139" q="0" sig="1"/>
				<Exception eps="0" p1="1138" p2="1139" q="0" sig="1"/>
				<Exception eps="0" p1="1140" p2="1141" q="0" sig="1"/>
				<Exception eps="0" p1="1140" p2="1142" q="0" sig="1"/>
				<Exception eps="0" p1="1141" p2="1142" q="0" sig="1"/>
				<Exception eps="0" p1="1143" p2="1144" q="0" sig="1"/>
				<Exception eps="0" p1="1143" p2="1145" q="0" sig="1"/>
				<Exception eps="0" p1="1144" p2="1145" q="0" sig="1"/>
				<Exception eps="0" p1="1146" p2="1147" q="0" sig="1"/>
				<Exception eps="0" p1="1146" p2="1148" q="0" sig="1"/>
				<Exception eps="0" p1="1147" p2="1148" q="0" sig="1"/>
				<Exception eps="0" p1="1149" p2="1150" q="0" sig="1"/>
				<Exception eps="0" p1="1149" p2="1151" q="0" sig="1"/>
				<Exception eps="0" p1="1150" p2="1151" q="0" sig="1"/>
				<Exception eps="0" p1="1152" p2="1153" q="0" sig="1"/>
				<Exception eps="0" p1="1152" p2="1154" q="0" sig="1"/>
				<Exception eps="0" p1="1153" p2="1154" q="0" sig="1"/>
				<Exception eps="0" p1="1155" p2="1156" q="0" sig="1"/>
				<Exception eps="0" p1="1155" p2="1157" q="0" sig="1"/>
				<Exception eps="0" p1="1156" p2="1157" q="0" sig="1"/>
				<Exception eps="0" p1="1158" p2="1159" q="0" sig="1"/>
				<Exception eps="0" p1="1158" p2="1160" q="0" sig="1"/>
				<Exception eps="0" p1="1159" p2="1160" q="0" sig="1"/>
				<Exception eps="0" p1="1161" p2="1162" q="0" sig="1"/>
				<Exception eps="0" p1="1161" p2="1163" q="0" sig="1"/>
				<Exception eps="0" p1="1162" p2="1163" q="0" sig="1"/>
				<Exception eps="0" p1="1164" p2="1165" q="0" sig="1"/>
				<Exception eps="0" p1="1164" p2="1166" q="0" sig="1"/>
				<Exception eps="0" p1="1165" p2="1166" q="0" sig="1"/>
				<Exception eps="0" p1="1167" p2="1168" q="0" sig="1"/>
				<Exception eps="0" p1="1167" p2="1169" q="0" sig="1"/>
				<Exception eps="0" p1="1168" p2="1169" q="0" sig="1"/>
				<Exception eps="0" p1="1170" p2="1171" q="0" sig="1"/>
				<Exception eps="0" p1="1170" p2="1172" q="0" sig="1"/>
				<Exception eps="0" p1="1171" p2="1172" q="0" sig="1"/>
				<Exception eps="0" p1="1173" p2="1174" q="0" sig="1"/>
				<Exception eps="0" p1="1173" p2="1175" q="0" sig="1"/>
				<Exception eps="0" p1="1174" p2="1175" q="0" sig="1"/>
				<Exception eps="0" p1="1176" p2="1177" q="0" sig="1"/>
				<Exception eps="0" p1="1176" p2="1178" q="0" sig="1"/>
				<Exception eps="0" p1="1177" p2="1178" q="0" sig="1"/>
				<Exception eps="0" p1="1179" p2="1180" q="0" sig="1"/>
				<Exception eps="0" p1="1179" p2="1181" q="0" sig="1"/>
				<Exception eps="0" p1="1180" p2="1181" q="0" sig="1"/>
				<Exception eps="0" p1="1182" p2="1183" q="0" sig="1"/>
				<Exception eps="0" p1="1182" p2="1184" q="0" sig="1"/>
				<Exception eps="0" p1="1183" p2="1184" q="0" sig="1"/>
				<Exception eps="0" p1="1185" p2="1186" q="0" sig="1"/>
				<Exception eps="0" p1="1185" p2="1187" q="0" sig="1"/>
				<Exception eps="0" p1="1186" p2="1187" q="0" sig="1"/>
				<Exception eps="0" p1="1188" p2="1189" q="0" sig="1"/>
				<Exception eps="0" p1="1188" p2="1190" q="0" sig="1"/>
				<Exception eps="0" p1="1189" p2="1190" q="0" sig="1"/>
				<Exception eps="0" p1="1191" p2="1192" q="0" sig="1"/>
				<Exception eps="0" p1="1191" p2="1193" q="0" sig="1"/>
				<Exception eps="0" p1="1192" p2="1193" q="0" sig="1"/>
				<Exception eps="0" p1="1194" p2="1195" q="0" sig="1"/>
				<Exception eps="0" p1="1194" p2="1196" q="0" sig="1"/>
				<Exception eps="0" p1="1195" p2="1196" q="0" sig="1"/>
				<Exception eps="0" p1="1197" p2="1198" q="0" sig="1"/>
				<Exception eps="0" p1="1197" p2="1199" q="0" sig="1"/>
				<Exception eps="0" p1="1198" p2="1199" q="0" sig="1"/>
				<Exception eps="0" p1="1200" p2="1201" q="0" sig="1"/>
				<Exception eps="0" p1="1200" p2="1202" q="0" sig="1"/>
				<Exception eps="0" p1="1201" p2="1202" q="0" sig="1"/>
				<Exception eps="0" p1="1203" p2="1204" q="0" sig="1"/>
				<Exception eps="0" p1="1203" p2="1205" q="0" sig="1"/>
				<Exception eps="0" p1="1204" p2="1205" q="0" sig="1"/>
				<Exception eps="0" p1="1206" p2="1207" q="0" sig="1"/>
				<Exception eps="0" p1="1206" p2="1208" q="0" sig="1"/>
				<Exception eps="0" p1="1207" p2="1208" q="0" sig="1"/>
				<Exception eps="0" p1="1209" p2="1210" q="0" sig="1"/>
				<Exception eps="0" p1="1209" p2="1211" q="0" sig="1"/>
				<Exception eps="0" p1="1210" p2="1211" q="0" sig="1"/>
				<Exception eps="0" p1="1212" p2="1213" q="0" sig="1"/>
				<Exception eps="0" p1="1212" p2="1214" q="0" sig="1"/>
				<Exception eps="0" p1="1213" p2="1214" q="0" sig="1"/>
				<Exception eps="0" p1="1215" p2="1216" q="0" sig="1"/>
				<Exception eps="0" p1="1215" p2="1217" q="0" sig="1"/>
				<Exception eps="0" p1="1216" p2="1217" q="0" sig="1"/>
				<Exception eps="0" p1="1218" p2="1219" q="0" sig="1"/>
				<Exception eps="0" p1="1218" p2="1220" q="0" sig="1"/>
				<Exception eps="0" p1="1219" p2="1220" q="0" sig="1"/>
				<Exception eps="0" p1="1221" p2="1222" q="0" sig="1"/>
				<Exception eps="0" p1="1221" p2="1223" q="0" sig="1"/>
				<Exception eps="0" p1="1222" p2="1223" q="0" sig="1"/>
				<Exception eps="0" p1="1224" p2="1225" q="0" sig="1"/>
				<Exception eps="0" p1="1224" p2="1226" q="0" sig="1"/>
				<Exception eps="0" p1="1225" p2="1226" q="0" sig="1"/>
				<Exception eps="0" p1="1227" p2="1228" q="0" sig="1"/>
				<Exception eps="0" p1="1227" p2="1229" q="0" sig="1"/>
				<Exception eps="0" p1="1228" p2="1229" q="0" sig="1"/>
				<Exception eps="0" p1="1230" p2="1231" q="0" sig="1"/>
				<Exception eps="0" p1="1230" p2="1232" q="0" sig="1"/>
				<Exception eps="0" p1="1231" p2="1232" q="0" sig="1"/>
				<Exception eps="0" p1="1233" p2="1234" q="0" sig="1"/>
				<Exception eps="0" p1="1233" p2="1235" q="0" sig="1"/>
				<Exception eps="0" p1="1234" p2="1235" q="0" sig="1"/>
				<Exception eps="0" p1="1236" p2="1237" q="0" sig="1"/>
				<Exception eps="0" p1="1236" p2="1238" q="0" sig="1"/>
				<Exception eps="0" p1="1237" p2="1238" q="0" sig="1"/>
				<Exception eps="0" p1="1239" p2="1240" q="0" sig="1"/>
				<Exception eps="0" p1="1239" p2="1241" q="0" sig="1"/>
				<Exception eps="0" p1="1240" p2="1241" q="0" sig="1"/>
				<Exception eps="0" p1="1242" p2="1243" q="0" sig="1"/>
				<Exception eps="0" p1="1242" p2="1244" q="0" sig="1"/>
				<Exception eps="0" p1="1243" p2="1244" q="0" sig="1"/>
				<Exception eps="0" p1="1245" p2="1246" q="0" sig="1"/>
				<Exception eps="0" p1="1245" p2="1247" q="0" sig="1"/>
				<Exception eps="0" p1="1246" p2="1247" q="0" sig="1"/>
				<Exception eps="0" p1="1248" p2="1249" q="0" sig="1"/>
				<Exception eps="0" p1="1248" p2="1250" q="0" sig="1"/>
				<Exception eps="0" p1="1249" p2="1250" q="0" sig="1"/>
				<Exception eps="0" p1="1251" p2="1252" q="0" sig="1"/>
				<Exception eps="0" p1="1251" p2="1253" q="0" sig="1"/>
				<Exception eps="0" p1="1252" p2="1253" q="0" sig="1"/>
				<Exception eps="0" p1="1254" p2="1255" q="0" sig="1"/>
				<Exception eps="0" p1="1254" p2="1256" q="0" sig="1"/>
				<Exception eps="0" p1="1255" p2="1256" q="0" sig="1"/>
				<Exception eps="0" p1="1257" p2="1258" q="0" sig="1"/>
				<Exception eps="0" p1="1257" p2="1259" q="0" sig="1"/>
				<Exception eps="0" p1="1258" p2="1259" q="0" sig="1"/>
				<Exception eps="0" p1="1260" p2="1261" q="0" sig="1"/>
				<Exception eps="0" p1="1260" p2="1262" q="0" sig="1"/>
				<Exception eps="0" p1="1261" p2="1262" q="0" sig="1"/>
				<Exception eps="0" p1="1263" p2="1264" q="0" sig="1"/>
				<Exception eps="0" p1="1263" p2="1265" q="0" sig="1"/>
				<Exception eps="0" p1="1264" p2="1265" q="0" sig="1"/>
				<Exception eps="0" p1="1266" p2="1267" q="0" sig="1"/>
				<Exception eps="0" p1="1266" p2="1268" q="0" sig="1"/>
				<Exception eps="0" p1="1267" p2="1268" q="0" sig="1"/>
				<Exception eps="0" p1="1269" p2="1270" q="0" sig="1"/>
				<Exception eps="0" p1="1269" p2="1271" q="0" sig="1"/>
				<Exception eps="0" p1="1270" p2="1271" q="0" sig="1"/>
				<Exception eps="0" p1="1272" p2="1273" q="0" sig="1"/>
				<Exception eps="0" p1="1272" p2="1274" q="0" sig="1"/>
				<Exception eps="0" p1="1273" p2="1274" q="0" sig="1"/>
				<Exception eps="0" p1="1275" p2="1276" q="0" sig="1"/>
				<Exception eps="0" p1="1275" p2="1277" q="0" sig="1"/>
				<Exception eps="0" p1="1276" p2="1277" q="0" sig="1"/>
				<Exception eps="0" p1="1278" p2="1279" q="0" sig="1"/>
				<Exception eps="0" p1="1278" p2="1280" q="0" sig="1"/>
				<Exception eps="0" p1="1279" p2="1280" q="0" sig="1"/>
				<Exception eps="0" p1="1281" p2="1282" q="0" sig="1"/>
				<Exception eps="0" p1="1281" p2="1283" q="0" sig="1"/>
				<Exception eps="0" p1="1282" p2="1283" q="0" sig="1"/>
				<Exception eps="0" p1="1284" p2="1285" q="0" sig="1"/>
				<Exception eps="0" p1="1284" p2="1286" q="0" sig="1"/>
				<Exception eps="0" p1="1285" p2="1286" q="0" sig="1"/>
				<Exception eps="0" p1="1287" p2="1288" q="0" sig="1"/>
				<Exception eps="0" p1="1287" p2="1289" q="0" sig="1"/>
				<Exception eps="0" p1="1288" p2="1289" q="0" sig="1"/>
				<Exception eps="0" p1="1290" p2="1291" q="0" sig="1"/>
				<Exception eps="0" p1="1290" p2="1292" q="0" sig="1"/>
				<Exception eps="0" p1="1291" p2="1292" q="0" sig="1"/>
				<Exception eps="0" p1="1293" p2="1294" q="0" sig="1"/>
				<Exception eps="0" p1="1293" p2="1295" q="0" sig="1"/>
				<Exception eps="0" p1="1294" p2="1295" q="0" sig="1"/>
				<Exception eps="0" p1="1296" p2="1297" q="0" sig="1"/>
				<Exception eps="0" p1="1296" p2="1298" q="0" sig="1"/>
				<Exception eps="0" p1="1297" p2="1298" q="0" sig="1"/>
				<Exception eps="0" p1="1299" p2="1300" q="0" sig="1"/>
				<Exception eps="0" p1="1299" p2="1301" q="0" sig="1"/>
				<Exception eps="0" p1="1300" p2="1301" q="0" sig="1"/>
				<Exception eps="0" p1="1302" p2="1303" q="0" sig="1"/>
				<Exception eps="0" p1="1302" p2="1304" q="0" sig="1"/>
				<Exception eps="0" p1="1303" p2="1304" q="0" sig="1"/>
				<Exception eps="0" p1="1305" p2="1306" q="0" sig="1"/>
				<Exception eps="0" p1="1305" p2="1307" q="0" sig="1"/>
				<Exception eps="0" p1="1306" p2="1307" q="0" sig="1"/>
				<Exception eps="0" p1="1308" p2="1309" q="0" sig="1"/>
				<Exception eps="0" p1="1308" p2="1310" q="0" sig="1"/>
				<Exception eps="0" p1="1309" p2="1310" q="0" sig="1"/>
				<Exception eps="0" p1="1311" p2="1312" q="0" sig="1"/>
				<Exception eps="0" p1="1311" p2="1313" q="0" sig="1"/>
				<Exception eps="0" p1="1312" p2="1313" q="0" sig="1"/>
				<Exception eps="0" p1="1314" p2="1315" q="0" sig="1"/>
				<Exception eps="0" p1="1314" p2="1316" q="0" sig="1"/>
				<Exception eps="0" p1="1315" p2="1316" q="0" sig="1"/>
				<Exception eps="0" p1="1317" p2="1318" q="0" sig="1"/>
				<Exception eps="0" p1="1317" p2="1319" q="0" sig="1"/>
				<Exception eps="0" p1="1318" p2="1319" q="0" sig="1"/>
				<Exception eps="0" p1="1320" p2="1321" q="0" sig="1"/>
				<Exception eps="0" p1="1320" p2="1322" q="0" sig="1"/>
				<Exception eps="0" p1="1321" p2="1322" q="0" sig="1"/>
				<Exception eps="0" p1="1323" p2="1324" q="0" sig="1"/>
				<Exception eps="0" p1="1323" p2="1325" q="0" sig="1"/>
				<Exception eps="0" p1="1324" p2="1325" q="0" sig="1"/>
				<Exception eps="0" p1="1326" p2="1327" q="0" sig="1"/>
				<Exception eps="0" p1="1326" p2="1328" q="0" sig="1"/>
				<Exception eps="0" p1="1327" p2="1328" q="0" sig="1"/>
				<Exception eps="0" p1="1329" p2="1330" q="0" sig="1"/>
				<Exception eps="0" p1="1329" p2="1331" q="0" sig="1"/>
				<Exception eps="0" p1="1330" p2="1331" q="0" sig="1"/>
				<Exception eps="0" p1="1332" p2="1333" q="0" sig="1"/>
				<Exception eps="0" p1="1332" p2="1334" q="0" sig="1"/>
				<Exception eps="0" p1="1333" p2="1334" q="0" sig="1"/>
				<Exception eps="0" p1="1335" p2="1336" q="0" sig="1"/>
				<Exception eps="0" p1="1335" p2="1337" q="0" sig="1"/>
				<Exception eps="0" p1="1336" p2="1337" q="0" sig="1"/>
				<Exception eps="0" p1="1338" p2="1339" q="0" sig="1"/>
				<Exception eps="0" p1="1338" p2="1340" q="0" sig="1"/>
				<Exception eps="0" p1="1339" p2="1340" q="0" sig="1"/>
				<Exception eps="0" p1="1341" p2="1342" q="0" sig="1"/>
				<Exception eps="0" p1="1341" p2="1343" q="0" sig="1"/>
				<Exception eps="0" p1="1342" p2="1343" q="0" sig="1"/>
				<Exception eps="0" p1="1344" p2="1345" q="0" sig="1"/>
				<Exception eps="0" p1="1344" p2="1346" q="0" sig="1"/>
				<Exception eps="0" p1="1345" p2="1346" q="0" sig="1"/>
				<Exception eps="0" p1="1347" p2="1348" q="0" sig="1"/>
				<Exception eps="0" p1="1347" p2="1349" q="0" sig="1"/>
				<Exception eps="0" p1="1348" p2="1349" q="0" sig="1"/>
				<Exception eps="0" p1="1350" p2="1351" q="0" sig="1"/>
				<Exception eps="0" p1="1350" p2="1352" q="0" sig="1"/>
				<Exception eps="0" p1="1351" p2="1352" q="0" sig="1"/>
				<Exception eps="0" p1="1353" p2="1354" q="0" sig="1"/>
				<Exception eps="0" p1="1353" p2="1355" q="0" sig="1"/>
				<Exception eps="0" p1="1354" p2="1355" q="0" sig="1"/>
				<Exception eps="0" p1="1356" p2="1357" q="0" sig="1"/>
				<Exception eps="0" p1="1356" p2="1358" q="0" sig="1"/>
				<Exception eps="0" p1="1357" p2="1358" q="0" sig="1"/>
				<Exception eps="0" p1="1359" p2="1360" q="0" sig="1"/>
				<Exception eps="0" p1="1359" p2="1361" q="0" sig="1"/>
				<Exception eps="0" p1="1360" p2="1361" q="0" sig="1"/>
				<Exception eps="0" p1="1362" p2="1363" q="0" sig="1"/>
				<Exception eps="0" p1="1362" p2="1364" q="0" sig="1"/>
				<Exception eps="0" p1="1363" p2="1364" q="0" sig="1"/>
				<Exception eps="0" p1="1365" p2="1366" q="0" sig="1"/>
				<Exception eps="0" p1="1365" p2="1367" q="0" sig="1"/>
				<Exception eps="0" p1="1366" p2="1367" q="0" sig="1"/>
				<Exception eps="0" p1="1368" p2="1369" q="0" sig="1"/>
				<Exception eps="0" p1="1368" p2="1370" q="0" sig="1"/>
				<Exception eps="0" p1="1369" p2="1370" q="0" sig="1"/>
				<Exception eps="0" p1="1371" p2="1372" q="0" sig="1"/>
				<Exception eps="0" p1="1371" p2="1373" q="0" sig="1"/>
				<Exception eps="0" p1="1372" p2="1373" q="0" sig="1"/>
				<Exception eps="0" p1="1374" p2="1375" q="0" sig="1"/>
				<Exception eps="0" p1="1374" p2="1376" q="0" sig="1"/>
				<Exception eps="0" p1="1375" p2="1376" q="0" sig="1"/>
				<Exception eps="0" p1="1377" p2="1378" q="0" sig="1"/>
				<Exception eps="0" p1="1377" p2="1379" q="0" sig="1"/>
				<Exception eps="0" p1="1378" p2="1379" q="0" sig="1"/>
				<Exception eps="0" p1="1380" p2="1381" q="0" sig="1"/>
				<Exception eps="0" p1="1380" p2="1382" q="0" sig="1"/>
				<Exception eps="0" p1="1381" p2="1382" q="0" sig="1"/>
				<Exception eps="0" p1="1383" p2="1384" q="0" sig="1"/>
				<Exception eps="0" p1="1383" p2="1385" q="0" sig="1"/>
				<Exception eps="0" p1="1384" p2="1385" q="0" sig="1"/>
				<Exception eps="0" p1="1386" p2="1387" q="0" sig="1"/>
				<Exception eps="0" p1="1386" p2="1388" q="0" sig="1"/>
				<Exception eps="0" p1="1387" p2="1388" q="0" sig="1"/>
				<Exception eps="0" p1="1389" p2="1390" q="0" sig="1"/>
				<Exception eps="0" p1="1389" p2="1391" q="0" sig="1"/>
				<Exception eps="0" p1="1390" p2="1391" q="0" sig="1"/>
				<Exception eps="0" p1="1392" p2="1393" q="0" sig="1"/>
				<Exception eps="0" p1="1392" p2="1394" q="0" sig="1"/>
				<Exception eps="0" p1="1393" p2="1394" q="0" sig="1"/>
				<Exception eps="0" p1="1395" p2="1396" q="0" sig="1"/>
				<Exception eps="0" p1="1395" p2="1397" q="0" sig="1"/>
				<Exception eps="0" p1="1396" p2="1397" q="0" sig="1"/>
				<Exception eps="0" p1="1398" p2="1399" q="0" sig="1"/>
				<Exception eps="0" p1="1398" p2="1400" q="0" sig="1"/>
				<Exception eps="0" p1="1399" p2="1400" q="0" sig="1"/>
				<Exception eps="0" p1="1401" p2="1402" q="0" sig="1"/>
				<Exception eps="0" p1="1401" p2="1403" q="0" sig="1"/>
				<Exception eps="0" p1="1402" p2="1403" q="0" sig="1"/>
				<Exception eps="0" p1="1404" p2="1405" q="0" sig="1"/>
				<Exception eps="0" p1="1404" p2="1406" q="0" sig="1"/>
				<Exception eps="0" p1="1405" p2="1406" q="0" sig="1"/>
				<Exception eps="0" p1="1407" p2="1408" q="0" sig="1"/>
				<Exception eps="0" p1="1407" p2="1409" q="0" sig="1"/>
				<Exception eps="0" p1="1408" p2="1409" q="0" sig="1"/>
				<Exception eps="0" p1="1410" p2="1411" q="0" sig="1"/>
				<Exception eps="0" p1="1410" p2="1412" q="0" sig="1"/>
				<Exception eps="0" p1="1411" p2="1412" q="0" sig="1"/>
				<Exception eps="0" p1="1413" p2="1414" q="0" sig="1"/>
				<Exception eps="0" p1="1413" p2="1415" q="0" sig="1"/>
				<Exception eps="0" p1="1414" p2="1415" q="0" sig="1"/>
				<Exception eps="0" p1="1416" p2="1417" q="0" sig="1"/>
				<Exception eps="0" p1="1416" p2="1418" q="0" sig="1"/>
				<Exception eps="0" p1="1417" p2="1418" q="0" sig="1"/>
				<Exception eps="0" p1="1419" p2="1420" q="0" sig="1"/>
				<Exception eps="0" p1="1419" p2="1421" q="0" sig="1"/>
				<Exception eps="0" p1="1420" p2="1421" q="0" sig="1"/>
				<Exception eps="0" p1="1422" p2="1423" q="0" sig="1"/>
				<Exception eps="0" p1="1422" p2="1424" q="0" sig="1"/>
				<Exception eps="0" p1="1423" p2="1424" q="0" sig="1"/>
				<Exception eps="0" p1="1425" p2="1426" q="0" sig="1"/>
				<Exception eps="0" p1="1425" p2="1427" q="0" sig="1"/>
				<Exception eps="0" p1="1426" p2="1427" q="0" sig="1"/>
				<Exception eps="0" p1="1428" p2="1429" q="0" sig="1"/>
				<Exception eps="0" p1="1428" p2="1430" q="0" sig="1"/>
				<Exception eps="0" p1="1429" p2="1430" q="0" sig="1"/>
				<Exception eps="0" p1="1431" p2="1432" q="0" sig="1"/>
				<Exception eps="0" p1="1431" p2="1433" q="0" sig="1"/>
				<Exception eps="0" p1="1432" p2="1433" q="0" sig="1"/>
				<Exception eps="0" p1="1434" p2="1435" q="0" sig="1"/>
				<Exception eps="0" p1="1434" p2="1436" q="0" sig="1"/>
				<Exception eps="0" p1="1435" p2="1436" q="0" sig="1"/>
				<Exception eps="0" p1="1437" p2="1438" q="0" sig="1"/>
				<Exception eps="0" p1="1437" p2="1439" q="0" sig="1"/>
				<Exception eps="0" p1="1438" p2="1439" q="0" sig="1"/>
				<Exception eps="0" p1="1440" p2="1441" q="0" sig="1"/>
				<Exception eps="0" p1="1440" p2="1442" q="0" sig="1"/>
				<Exception eps="0" p1="1441" p2="1442" q="0" sig="1"/>
				<Exception eps="0" p1="1443" p2="1444" q="0" sig="1"/>
				<Exception eps="0" p1="1443" p2="1445" q="0" sig="1"/>
				<Exception eps="0" p1="1444" p2="1445" q="0" sig="1"/>
				<Exception eps="0" p1="1446" p2="1447" q="0" sig="1"/>
				<Exception eps="0" p1="1446" p2="1448" q="0" sig="1"/>
				<Exception eps="0" p1="1447" p2="1448" q="0" sig="1"/>
				<Exception eps="0" p1="1449" p2="1450" q="0" sig="1"/>
				<Exception eps="0" p1="1449" p2="1451" q="0" sig="1"/>
				<Exception eps="0" p1="1450" p2="1451" q="0" sig="1"/>
				<Exception eps="0" p1="1452" p2="1453" q="0" sig="1"/>
				<Exception eps="0" p1="1452" p2="1454" q="0" sig="1"/>
				<Exception eps="0" p1="1453" p2="1454" q="0" sig="1"/>
				<Exception eps="0" p1="1455" p2="1456" q="0" sig="1"/>
				<Exception eps="0" p1="1455" p2="1457" q="0" sig="1"/>
				<Exception eps="0" p1="1456" p2="1457" q="0" sig="1"/>
				<Exception eps="0" p1="1458" p2="1459" q="0" sig="1"/>
				<Exception eps="0" p1="1458" p2="1460" q="0" sig="1"/>
				<Exception eps="0" p1="1459" p2="1460" q="0" sig="1"/>
				<Exception eps="0" p1="1461" p2="1462" q="0" sig="1"/>
				<Exception eps="0" p1="1461" p2="1463" q="0" sig="1"/>
				<Exception eps="0" p1="1462" p2="1463" q="0" sig="1"/>
				<Exception eps="0" p1="1464" p2="1465" q="0" sig="1"/>
				<Exception eps="0" p1="1464" p2="1466" q="0" sig="1"/>
				<Exception eps="0" p1="1465" p2="1466" q="0" sig="1"/>
				<Exception eps="0" p1="1467" p2="1468" q="0" sig="1"/>
				<Exception eps="0" p1="1467" p2="1469" q="0" sig="1"/>
				<Exception eps="0" p1="1468" p2="1469" q="0" sig="1"/>
				<Exception eps="0" p1="1470" p2="1471" q="0" sig="1"/>
				<Exception eps="0" p1="1470" p2="1472" q="0" sig="1"/>
				<Exception eps="0" p1="1471" p2="1472" q="0" sig="1"/>
				<Exception eps="0" p1="1473" p2="1474" q="0" sig="1"/>
				<Exception eps="0" p1="1473" p2="1475" q="0" sig="1"/>
				<Exception eps="0" p1="1474" p2="1475" q="0" sig="1"/>
				<Exception eps="0" p1="1476" p2="1477" q="0" sig="1"/>
				<Exception eps="0" p1="1476" p2="1478" q="0" sig="1"/>
				<Exception eps="0" p1="1477" p2="1478" q="0" sig="1"/>
				<Exception eps="0" p1="1479" p2="1480" q="0" sig="1"/>
				<Exception eps="0" p1="1479" p2="1481" q="0" sig="1"/>
				<Exception eps="0" p1="1480" p2="1481" q="0" sig="1"/>
				<Exception eps="0" p1="1482" p2="1483" q="0" sig="1"/>
				<Exception eps="0" p1="1482" p2="1484" q="0" sig="1"/>
				<Exception eps="0" p1="1483" p2="1484" q="0" sig="1"/>
				<Exception eps="0" p1="1485" p2="1486" q="0" sig="1"/>
				<Exception eps="0" p1="1485" p2="1487" q="0" sig="1"/>
				<Exception eps="0" p1="1486" p2="1487" q="0" sig="1"/>
				<Exception eps="0" p1="1488" p2="1489" q="0" sig="1"/>
				<Exception eps="0" p1="1488" p2="1490" q="0" sig="1"/>
				<Exception eps="0" p1="1489" p2="1490" q="0" sig="1"/>
				<Exception eps="0" p1="1491" p2="1492" q="0" sig="1"/>
				<Exception eps="0" p1="1491" p2="1493" q="0" sig="1"/>
				<Exception eps="0" p1="1492" p2="1493" q="0" sig="1"/>
				<Exception eps="0" p1="1494" p2="1495" q="0" sig="1"/>
				<Exception eps="0" p1="1494" p2="1496" q="0" sig="1"/>
				<Exception eps="0" p1="1495" p2="1496" q="0" sig="1"/>
				<Exception eps="0" p1="1497" p2="1498" q="0" sig="1"/>
				<Exception eps="0" p1="1497" p2="1499" q="0" sig="1"/>
				<Exception eps="0" p1="1498" p2="1499" q="0" sig="1"/>
				<Exception eps="0" p1="1500" p2="1501" q="0" sig="1"/>
				<Exception eps="0" p1="1500" p2="1502" q="0" sig="1"/>
				<Exception eps="0" p1="1501" p2="1502" q="0" sig="1"/>
			</Exceptions>
		</Force>
		<Force forceGroup="0" frequency="1" name="CMMotionRemover" type="CMMotionRemover" version="1"/>
		<Force forceGroup="0" name="HarmonicAngleForce" type="HarmonicAngleForce" usesPeriodic="0" version="2">
			<Angles/>
		</Force>
	</Forces>
</System>
