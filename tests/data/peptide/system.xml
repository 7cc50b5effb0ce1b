<?xml version="1.0" ?>
<System openmmVersion="8.6.1" type="System" version="1">
	<PeriodicBoxVectors>
		<A x="2.5881190299987793" y="0" z="0"/>
		<B x=".7668500542640686" y="2.492262601852417" z="0"/>
		<C x="-.6709938049316406" y=".9585625529289246" z="2.396406412124634"/>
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
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
		<Particle mass="15.99943"/>
		<Particle mass="1.007947"/>
		<Particle mass="1.007947"/>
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
		<Constraint d=".09572" p1="89" p2="90"/>
		<Constraint d=".09572" p1="89" p2="91"/>
		<Constraint d=".09572" p1="92" p2="93"/>
		<Constraint d=".09572" p1="92" p2="94"/>
		<Constraint d=".09572" p1="95" p2="96"/>
		<Constraint d=".09572" p1="95" p2="97"/>
		<Constraint d=".09572" p1="98" p2="99"/>
		<Constraint d=".09572" p1="98" p2="100"/>
		<Constraint d=".09572" p1="101" p2="102"/>
		<Constraint d=".09572" p1="101" p2="103"/>
		<Constraint d=".09572" p1="104" p2="105"/>
		<Constraint d=".09572" p1="104" p2="106"/>
		<Constraint d=".09572" p1="107" p2="108"/>
		<Constraint d=".09572" p1="107" p2="109"/>
		<Constraint d=".09572" p1="110" p2="111"/>
		<Constraint d=".09572" p1="110" p2="112"/>
		<Constraint d=".09572" p1="113" p2="114"/>
		<Constraint d=".09572" p1="113" p2="115"/>
		<Constraint d=".09572" p1="116" p2="117"/>
		<Constraint d=".09572" p1="116" p2="118"/>
		<Constraint d=".09572" p1="119" p2="120"/>
		<Constraint d=".09572" p1="119" p2="121"/>
		<Constraint d=".09572" p1="122" p2="123"/>
		<Constraint d=".09572" p1="122" p2="124"/>
		<Constraint d=".09572" p1="125" p2="126"/>
		<Constraint d=".09572" p1="125" p2="127"/>
		<Constraint d=".09572" p1="128" p2="129"/>
		<Constraint d=".09572" p1="128" p2="130"/>
		<Constraint d=".09572" p1="131" p2="132"/>
		<Constraint d=".09572" p1="131" p2="133"/>
		<Constraint d=".09572" p1="134" p2="135"/>
		<Constraint d=".09572" p1="134" p2="136"/>
		<Constraint d=".09572" p1="137" p2="138"/>
		<Constraint d=".09572" p1="137" p2="139"/>
		<Constraint d=".09572" p1="140" p2="141"/>
		<Constraint d=".09572" p1="140" p2="142"/>
		<Constraint d=".09572" p1="143" p2="144"/>
		<Constraint d=".09572" p1="143" p2="145"/>
		<Constraint d=".09572" p1="146" p2="147"/>
		<Constraint d=".09572" p1="146" p2="148"/>
		<Constraint d=".09572" p1="149" p2="150"/>
		<Constraint d=".09572" p1="149" p2="151"/>
		<Constraint d=".09572" p1="152" p2="153"/>
		<Constraint d=".09572" p1="152" p2="154"/>
		<Constraint d=".09572" p1="155" p2="156"/>
		<Constraint d=".09572" p1="155" p2="157"/>
		<Constraint d=".09572" p1="158" p2="159"/>
		<Constraint d=".09572" p1="158" p2="160"/>
		<Constraint d=".09572" p1="161" p2="162"/>
		<Constraint d=".09572" p1="161" p2="163"/>
		<Constraint d=".09572" p1="164" p2="165"/>
		<Constraint d=".09572" p1="164" p2="166"/>
		<Constraint d=".09572" p1="167" p2="168"/>
		<Constraint d=".09572" p1="167" p2="169"/>
		<Constraint d=".09572" p1="170" p2="171"/>
		<Constraint d=".09572" p1="170" p2="172"/>
		<Constraint d=".09572" p1="173" p2="174"/>
		<Constraint d=".09572" p1="173" p2="175"/>
		<Constraint d=".09572" p1="176" p2="177"/>
		<Constraint d=".09572" p1="176" p2="178"/>
		<Constraint d=".09572" p1="179" p2="180"/>
		<Constraint d=".09572" p1="179" p2="181"/>
		<Constraint d=".09572" p1="182" p2="183"/>
		<Constraint d=".09572" p1="182" p2="184"/>
		<Constraint d=".09572" p1="185" p2="186"/>
		<Constraint d=".09572" p1="185" p2="187"/>
		<Constraint d=".09572" p1="188" p2="189"/>
		<Constraint d=".09572" p1="188" p2="190"/>
		<Constraint d=".09572" p1="191" p2="192"/>
		<Constraint d=".09572" p1="191" p2="193"/>
		<Constraint d=".09572" p1="194" p2="195"/>
		<Constraint d=".09572" p1="194" p2="196"/>
		<Constraint d=".09572" p1="197" p2="198"/>
		<Constraint d=".09572" p1="197" p2="199"/>
		<Constraint d=".09572" p1="200" p2="201"/>
		<Constraint d=".09572" p1="200" p2="202"/>
		<Constraint d=".09572" p1="203" p2="204"/>
		<Constraint d=".09572" p1="203" p2="205"/>
		<Constraint d=".09572" p1="206" p2="207"/>
		<Constraint d=".09572" p1="206" p2="208"/>
		<Constraint d=".09572" p1="209" p2="210"/>
		<Constraint d=".09572" p1="209" p2="211"/>
		<Constraint d=".09572" p1="212" p2="213"/>
		<Constraint d=".09572" p1="212" p2="214"/>
		<Constraint d=".09572" p1="215" p2="216"/>
		<Constraint d=".09572" p1="215" p2="217"/>
		<Constraint d=".09572" p1="218" p2="219"/>
		<Constraint d=".09572" p1="218" p2="220"/>
		<Constraint d=".09572" p1="221" p2="222"/>
		<Constraint d=".09572" p1="221" p2="223"/>
		<Constraint d=".09572" p1="224" p2="225"/>
		<Constraint d=".09572" p1="224" p2="226"/>
		<Constraint d=".09572" p1="227" p2="228"/>
		<Constraint d=".09572" p1="227" p2="229"/>
		<Constraint d=".09572" p1="230" p2="231"/>
		<Constraint d=".09572" p1="230" p2="232"/>
		<Constraint d=".09572" p1="233" p2="234"/>
		<Constraint d=".09572" p1="233" p2="235"/>
		<Constraint d=".09572" p1="236" p2="237"/>
		<Constraint d=".09572" p1="236" p2="238"/>
		<Constraint d=".09572" p1="239" p2="240"/>
		<Constraint d=".09572" p1="239" p2="241"/>
		<Constraint d=".09572" p1="242" p2="243"/>
		<Constraint d=".09572" p1="242" p2="244"/>
		<Constraint d=".09572" p1="245" p2="246"/>
		<Constraint d=".09572" p1="245" p2="247"/>
		<Constraint d=".09572" p1="248" p2="249"/>
		<Constraint d=".09572" p1="248" p2="250"/>
		<Constraint d=".09572" p1="251" p2="252"/>
		<Constraint d=".09572" p1="251" p2="253"/>
		<Constraint d=".09572" p1="254" p2="255"/>
		<Constraint d=".09572" p1="254" p2="256"/>
		<Constraint d=".09572" p1="257" p2="258"/>
		<Constraint d=".09572" p1="257" p2="259"/>
		<Constraint d=".09572" p1="260" p2="261"/>
		<Constraint d=".09572" p1="260" p2="262"/>
		<Constraint d=".09572" p1="263" p2="264"/>
		<Constraint d=".09572" p1="263" p2="265"/>
		<Constraint d=".09572" p1="266" p2="267"/>
		<Constraint d=".09572" p1="266" p2="268"/>
		<Constraint d=".09572" p1="269" p2="270"/>
		<Constraint d=".09572" p1="269" p2="271"/>
		<Constraint d=".09572" p1="272" p2="273"/>
		<Constraint d=".09572" p1="272" p2="274"/>
		<Constraint d=".09572" p1="275" p2="276"/>
		<Constraint d=".09572" p1="275" p2="277"/>
		<Constraint d=".09572" p1="278" p2="279"/>
		<Constraint d=".09572" p1="278" p2="280"/>
		<Constraint d=".09572" p1="281" p2="282"/>
		<Constraint d=".09572" p1="281" p2="283"/>
		<Constraint d=".09572" p1="284" p2="285"/>
		<Constraint d=".09572" p1="284" p2="286"/>
		<Constraint d=".09572" p1="287" p2="288"/>
		<Constraint d=".09572" p1="287" p2="289"/>
		<Constraint d=".09572" p1="290" p2="291"/>
		<Constraint d=".09572" p1="290" p2="292"/>
		<Constraint d=".09572" p1="293" p2="294"/>
		<Constraint d=".09572" p1="293" p2="295"/>
		<Constraint d=".09572" p1="296" p2="297"/>
		<Constraint d=".09572" p1="296" p2="298"/>
		<Constraint d=".09572" p1="299" p2="300"/>
		<Constraint d=".09572" p1="299" p2="301"/>
		<Constraint d=".09572" p1="302" p2="303"/>
		<Constraint d=".09572" p1="302" p2="304"/>
		<Constraint d=".09572" p1="305" p2="306"/>
		<Constraint d=".09572" p1="305" p2="307"/>
		<Constraint d=".09572" p1="308" p2="309"/>
		<Constraint d=".09572" p1="308" p2="310"/>
		<Constraint d=".09572" p1="311" p2="312"/>
		<Constraint d=".09572" p1="311" p2="313"/>
		<Constraint d=".09572" p1="314" p2="315"/>
		<Constraint d=".09572" p1="314" p2="316"/>
		<Constraint d=".09572" p1="317" p2="318"/>
		<Constraint d=".09572" p1="317" p2="319"/>
		<Constraint d=".09572" p1="320" p2="321"/>
		<Constraint d=".09572" p1="320" p2="322"/>
		<Constraint d=".09572" p1="323" p2="324"/>
		<Constraint d=".09572" p1="323" p2="325"/>
		<Constraint d=".09572" p1="326" p2="327"/>
		<Constraint d=".09572" p1="326" p2="328"/>
		<Constraint d=".09572" p1="329" p2="330"/>
		<Constraint d=".09572" p1="329" p2="331"/>
		<Constraint d=".09572" p1="332" p2="333"/>
		<Constraint d=".09572" p1="332" p2="334"/>
		<Constraint d=".09572" p1="335" p2="336"/>
		<Constraint d=".09572" p1="335" p2="337"/>
		<Constraint d=".09572" p1="338" p2="339"/>
		<Constraint d=".09572" p1="338" p2="340"/>
		<Constraint d=".09572" p1="341" p2="342"/>
		<Constraint d=".09572" p1="341" p2="343"/>
		<Constraint d=".09572" p1="344" p2="345"/>
		<Constraint d=".09572" p1="344" p2="346"/>
		<Constraint d=".09572" p1="347" p2="348"/>
		<Constraint d=".09572" p1="347" p2="349"/>
		<Constraint d=".09572" p1="350" p2="351"/>
		<Constraint d=".09572" p1="350" p2="352"/>
		<Constraint d=".09572" p1="353" p2="354"/>
		<Constraint d=".09572" p1="353" p2="355"/>
		<Constraint d=".09572" p1="356" p2="357"/>
		<Constraint d=".09572" p1="356" p2="358"/>
		<Constraint d=".09572" p1="359" p2="360"/>
		<Constraint d=".09572" p1="359" p2="361"/>
		<Constraint d=".09572" p1="362" p2="363"/>
		<Constraint d=".09572" p1="362" p2="364"/>
		<Constraint d=".09572" p1="365" p2="366"/>
		<Constraint d=".09572" p1="365" p2="367"/>
		<Constraint d=".09572" p1="368" p2="369"/>
		<Constraint d=".09572" p1="368" p2="370"/>
		<Constraint d=".09572" p1="371" p2="372"/>
		<Constraint d=".09572" p1="371" p2="373"/>
		<Constraint d=".09572" p1="374" p2="375"/>
		<Constraint d=".09572" p1="374" p2="376"/>
		<Constraint d=".09572" p1="377" p2="378"/>
		<Constraint d=".09572" p1="377" p2="379"/>
		<Constraint d=".09572" p1="380" p2="381"/>
		<Constraint d=".09572" p1="380" p2="382"/>
		<Constraint d=".09572" p1="383" p2="384"/>
		<Constraint d=".09572" p1="383" p2="385"/>
		<Constraint d=".09572" p1="386" p2="387"/>
		<Constraint d=".09572" p1="386" p2="388"/>
		<Constraint d=".09572" p1="389" p2="390"/>
		<Constraint d=".09572" p1="389" p2="391"/>
		<Constraint d=".09572" p1="392" p2="393"/>
		<Constraint d=".09572" p1="392" p2="394"/>
		<Constraint d=".09572" p1="395" p2="396"/>
		<Constraint d=".09572" p1="395" p2="397"/>
		<Constraint d=".09572" p1="398" p2="399"/>
		<Constraint d=".09572" p1="398" p2="400"/>
		<Constraint d=".09572" p1="401" p2="402"/>
		<Constraint d=".09572" p1="401" p2="403"/>
		<Constraint d=".09572" p1="404" p2="405"/>
		<Constraint d=".09572" p1="404" p2="406"/>
		<Constraint d=".09572" p1="407" p2="408"/>
		<Constraint d=".09572" p1="407" p2="409"/>
		<Constraint d=".09572" p1="410" p2="411"/>
		<Constraint d=".09572" p1="410" p2="412"/>
		<Constraint d=".09572" p1="413" p2="414"/>
		<Constraint d=".09572" p1="413" p2="415"/>
		<Constraint d=".09572" p1="416" p2="417"/>
		<Constraint d=".09572" p1="416" p2="418"/>
		<Constraint d=".09572" p1="419" p2="420"/>
		<Constraint d=".09572" p1="419" p2="421"/>
		<Constraint d=".09572" p1="422" p2="423"/>
		<Constraint d=".09572" p1="422" p2="424"/>
		<Constraint d=".09572" p1="425" p2="426"/>
		<Constraint d=".09572" p1="425" p2="427"/>
		<Constraint d=".09572" p1="428" p2="429"/>
		<Constraint d=".09572" p1="428" p2="430"/>
		<Constraint d=".09572" p1="431" p2="432"/>
		<Constraint d=".09572" p1="431" p2="433"/>
		<Constraint d=".09572" p1="434" p2="435"/>
		<Constraint d=".09572" p1="434" p2="436"/>
		<Constraint d=".09572" p1="437" p2="438"/>
		<Constraint d=".09572" p1="437" p2="439"/>
		<Constraint d=".09572" p1="440" p2="441"/>
		<Constraint d=".09572" p1="440" p2="442"/>
		<Constraint d=".09572" p1="443" p2="444"/>
		<Constraint d=".09572" p1="443" p2="445"/>
		<Constraint d=".09572" p1="446" p2="447"/>
		<Constraint d=".09572" p1="446" p2="448"/>
		<Constraint d=".09572" p1="449" p2="450"/>
		<Constraint d=".09572" p1="449" p2="451"/>
		<Constraint d=".09572" p1="452" p2="453"/>
		<Constraint d=".09572" p1="452" p2="454"/>
		<Constraint d=".09572" p1="455" p2="456"/>
		<Constraint d=".09572" p1="455" p2="457"/>
		<Constraint d=".09572" p1="458" p2="459"/>
		<Constraint d=".09572" p1="458" p2="460"/>
		<Constraint d=".09572" p1="461" p2="462"/>
		<Constraint d=".09572" p1="461" p2="463"/>
		<Constraint d=".09572" p1="464" p2="465"/>
		<Constraint d=".09572" p1="464" p2="466"/>
		<Constraint d=".09572" p1="467" p2="468"/>
		<Constraint d=".09572" p1="467" p2="469"/>
		<Constraint d=".09572" p1="470" p2="471"/>
		<Constraint d=".09572" p1="470" p2="472"/>
		<Constraint d=".09572" p1="473" p2="474"/>
		<Constraint d=".09572" p1="473" p2="475"/>
		<Constraint d=".09572" p1="476" p2="477"/>
		<Constraint d=".09572" p1="476" p2="478"/>
		<Constraint d=".09572" p1="479" p2="480"/>
		<Constraint d=".09572" p1="479" p2="481"/>
		<Constraint d=".09572" p1="482" p2="483"/>
		<Constraint d=".09572" p1="482" p2="484"/>
		<Constraint d=".09572" p1="485" p2="486"/>
		<Constraint d=".09572" p1="485" p2="487"/>
		<Constraint d=".09572" p1="488" p2="489"/>
		<Constraint d=".09572" p1="488" p2="490"/>
		<Constraint d=".09572" p1="491" p2="492"/>
		<Constraint d=".09572" p1="491" p2="493"/>
		<Constraint d=".09572" p1="494" p2="495"/>
		<Constraint d=".09572" p1="494" p2="496"/>
		<Constraint d=".09572" p1="497" p2="498"/>
		<Constraint d=".09572" p1="497" p2="499"/>
		<Constraint d=".09572" p1="500" p2="501"/>
		<Constraint d=".09572" p1="500" p2="502"/>
		<Constraint d=".09572" p1="503" p2="504"/>
		<Constraint d=".09572" p1="503" p2="505"/>
		<Constraint d=".09572" p1="506" p2="507"/>
		<Constraint d=".09572" p1="506" p2="508"/>
		<Constraint d=".09572" p1="509" p2="510"/>
		<Constraint d=".09572" p1="509" p2="511"/>
		<Constraint d=".09572" p1="512" p2="513"/>
		<Constraint d=".09572" p1="512" p2="514"/>
		<Constraint d=".09572" p1="515" p2="516"/>
		<Constraint d=".09572" p1="515" p2="517"/>
		<Constraint d=".09572" p1="518" p2="519"/>
		<Constraint d=".09572" p1="518" p2="520"/>
		<Constraint d=".09572" p1="521" p2="522"/>
		<Constraint d=".09572" p1="521" p2="523"/>
		<Constraint d=".09572" p1="524" p2="525"/>
		<Constraint d=".09572" p1="524" p2="526"/>
		<Constraint d=".09572" p1="527" p2="528"/>
		<Constraint d=".09572" p1="527" p2="529"/>
		<Constraint d=".09572" p1="530" p2="531"/>
		<Constraint d=".09572" p1="530" p2="532"/>
		<Constraint d=".09572" p1="533" p2="534"/>
		<Constraint d=".09572" p1="533" p2="535"/>
		<Constraint d=".09572" p1="536" p2="537"/>
		<Constraint d=".09572" p1="536" p2="538"/>
		<Constraint d=".09572" p1="539" p2="540"/>
		<Constraint d=".09572" p1="539" p2="541"/>
		<Constraint d=".09572" p1="542" p2="543"/>
		<Constraint d=".09572" p1="542" p2="544"/>
		<Constraint d=".09572" p1="545" p2="546"/>
		<Constraint d=".09572" p1="545" p2="547"/>
		<Constraint d=".09572" p1="548" p2="549"/>
		<Constraint d=".09572" p1="548" p2="550"/>
		<Constraint d=".09572" p1="551" p2="552"/>
		<Constraint d=".09572" p1="551" p2="553"/>
		<Constraint d=".09572" p1="554" p2="555"/>
		<Constraint d=".09572" p1="554" p2="556"/>
		<Constraint d=".09572" p1="557" p2="558"/>
		<Constraint d=".09572" p1="557" p2="559"/>
		<Constraint d=".09572" p1="560" p2="561"/>
		<Constraint d=".09572" p1="560" p2="562"/>
		<Constraint d=".09572" p1="563" p2="564"/>
		<Constraint d=".09572" p1="563" p2="565"/>
		<Constraint d=".09572" p1="566" p2="567"/>
		<Constraint d=".09572" p1="566" p2="568"/>
		<Constraint d=".09572" p1="569" p2="570"/>
		<Constraint d=".09572" p1="569" p2="571"/>
		<Constraint d=".09572" p1="572" p2="573"/>
		<Constraint d=".09572" p1="572" p2="574"/>
		<Constraint d=".09572" p1="575" p2="576"/>
		<Constraint d=".09572" p1="575" p2="577"/>
		<Constraint d=".09572" p1="578" p2="579"/>
		<Constraint d=".09572" p1="578" p2="580"/>
		<Constraint d=".09572" p1="581" p2="582"/>
		<Constraint d=".09572" p1="581" p2="583"/>
		<Constraint d=".09572" p1="584" p2="585"/>
		<Constraint d=".09572" p1="584" p2="586"/>
		<Constraint d=".09572" p1="587" p2="588"/>
		<Constraint d=".09572" p1="587" p2="589"/>
		<Constraint d=".09572" p1="590" p2="591"/>
		<Constraint d=".09572" p1="590" p2="592"/>
		<Constraint d=".09572" p1="593" p2="594"/>
		<Constraint d=".09572" p1="593" p2="595"/>
		<Constraint d=".09572" p1="596" p2="597"/>
		<Constraint d=".09572" p1="596" p2="598"/>
		<Constraint d=".09572" p1="599" p2="600"/>
		<Constraint d=".09572" p1="599" p2="601"/>
		<Constraint d=".09572" p1="602" p2="603"/>
		<Constraint d=".09572" p1="602" p2="604"/>
		<Constraint d=".09572" p1="605" p2="606"/>
		<Constraint d=".09572" p1="605" p2="607"/>
		<Constraint d=".09572" p1="608" p2="609"/>
		<Constraint d=".09572" p1="608" p2="610"/>
		<Constraint d=".09572" p1="611" p2="612"/>
		<Constraint d=".09572" p1="611" p2="613"/>
		<Constraint d=".09572" p1="614" p2="615"/>
		<Constraint d=".09572" p1="614" p2="616"/>
		<Constraint d=".09572" p1="617" p2="618"/>
		<Constraint d=".09572" p1="617" p2="619"/>
		<Constraint d=".09572" p1="620" p2="621"/>
		<Constraint d=".09572" p1="620" p2="622"/>
		<Constraint d=".09572" p1="623" p2="624"/>
		<Constraint d=".09572" p1="623" p2="625"/>
		<Constraint d=".09572" p1="626" p2="627"/>
		<Constraint d=".09572" p1="626" p2="628"/>
		<Constraint d=".09572" p1="629" p2="630"/>
		<Constraint d=".09572" p1="629" p2="631"/>
		<Constraint d=".09572" p1="632" p2="633"/>
		<Constraint d=".09572" p1="632" p2="634"/>
		<Constraint d=".09572" p1="635" p2="636"/>
		<Constraint d=".09572" p1="635" p2="637"/>
		<Constraint d=".09572" p1="638" p2="639"/>
		<Constraint d=".09572" p1="638" p2="640"/>
		<Constraint d=".09572" p1="641" p2="642"/>
		<Constraint d=".09572" p1="641" p2="643"/>
		<Constraint d=".09572" p1="644" p2="645"/>
		<Constraint d=".09572" p1="644" p2="646"/>
		<Constraint d=".09572" p1="647" p2="648"/>
		<Constraint d=".09572" p1="647" p2="649"/>
		<Constraint d=".09572" p1="650" p2="651"/>
		<Constraint d=".09572" p1="650" p2="652"/>
		<Constraint d=".09572" p1="653" p2="654"/>
		<Constraint d=".09572" p1="653" p2="655"/>
		<Constraint d=".09572" p1="656" p2="657"/>
		<Constraint d=".09572" p1="656" p2="658"/>
		<Constraint d=".09572" p1="659" p2="660"/>
		<Constraint d=".09572" p1="659" p2="661"/>
		<Constraint d=".09572" p1="662" p2="663"/>
		<Constraint d=".09572" p1="662" p2="664"/>
		<Constraint d=".09572" p1="665" p2="666"/>
		<Constraint d=".09572" p1="665" p2="667"/>
		<Constraint d=".09572" p1="668" p2="669"/>
		<Constraint d=".09572" p1="668" p2="670"/>
		<Constraint d=".09572" p1="671" p2="672"/>
		<Constraint d=".09572" p1="671" p2="673"/>
		<Constraint d=".09572" p1="674" p2="675"/>
		<Constraint d=".09572" p1="674" p2="676"/>
		<Constraint d=".09572" p1="677" p2="678"/>
		<Constraint d=".09572" p1="677" p2="679"/>
		<Constraint d=".09572" p1="680" p2="681"/>
		<Constraint d=".09572" p1="680" p2="682"/>
		<Constraint d=".09572" p1="683" p2="684"/>
		<Constraint d=".09572" p1="683" p2="685"/>
		<Constraint d=".09572" p1="686" p2="687"/>
		<Constraint d=".09572" p1="686" p2="688"/>
		<Constraint d=".09572" p1="689" p2="690"/>
		<Constraint d=".09572" p1="689" p2="691"/>
		<Constraint d=".09572" p1="692" p2="693"/>
		<Constraint d=".09572" p1="692" p2="694"/>
		<Constraint d=".09572" p1="695" p2="696"/>
		<Constraint d=".09572" p1="695" p2="697"/>
		<Constraint d=".09572" p1="698" p2="699"/>
		<Constraint d=".09572" p1="698" p2="700"/>
		<Constraint d=".09572" p1="701" p2="702"/>
		<Constraint d=".09572" p1="701" p2="703"/>
		<Constraint d=".09572" p1="704" p2="705"/>
		<Constraint d=".09572" p1="704" p2="706"/>
		<Constraint d=".09572" p1="707" p2="708"/>
		<Constraint d=".09572" p1="707" p2="709"/>
		<Constraint d=".09572" p1="710" p2="711"/>
		<Constraint d=".09572" p1="710" p2="712"/>
		<Constraint d=".09572" p1="713" p2="714"/>
		<Constraint d=".09572" p1="713" p2="715"/>
		<Constraint d=".09572" p1="716" p2="717"/>
		<Constraint d=".09572" p1="716" p2="718"/>
		<Constraint d=".09572" p1="719" p2="720"/>
		<Constraint d=".09572" p1="719" p2="721"/>
		<Constraint d=".09572" p1="722" p2="723"/>
		<Constraint d=".09572" p1="722" p2="724"/>
		<Constraint d=".09572" p1="725" p2="726"/>
		<Constraint d=".09572" p1="725" p2="727"/>
		<Constraint d=".09572" p1="728" p2="729"/>
		<Constraint d=".09572" p1="728" p2="730"/>
		<Constraint d=".09572" p1="731" p2="732"/>
		<Constraint d=".09572" p1="731" p2="733"/>
		<Constraint d=".09572" p1="734" p2="735"/>
		<Constraint d=".09572" p1="734" p2="736"/>
		<Constraint d=".09572" p1="737" p2="738"/>
		<Constraint d=".09572" p1="737" p2="739"/>
		<Constraint d=".09572" p1="740" p2="741"/>
		<Constraint d=".09572" p1="740" p2="742"/>
		<Constraint d=".09572" p1="743" p2="744"/>
		<Constraint d=".09572" p1="743" p2="745"/>
		<Constraint d=".09572" p1="746" p2="747"/>
		<Constraint d=".09572" p1="746" p2="748"/>
		<Constraint d=".09572" p1="749" p2="750"/>
		<Constraint d=".09572" p1="749" p2="751"/>
		<Constraint d=".09572" p1="752" p2="753"/>
		<Constraint d=".09572" p1="752" p2="754"/>
		<Constraint d=".09572" p1="755" p2="756"/>
		<Constraint d=".09572" p1="755" p2="757"/>
		<Constraint d=".09572" p1="758" p2="759"/>
		<Constraint d=".09572" p1="758" p2="760"/>
		<Constraint d=".09572" p1="761" p2="762"/>
		<Constraint d=".09572" p1="761" p2="763"/>
		<Constraint d=".09572" p1="764" p2="765"/>
		<Constraint d=".09572" p1="764" p2="766"/>
		<Constraint d=".09572" p1="767" p2="768"/>
		<Constraint d=".09572" p1="767" p2="769"/>
		<Constraint d=".09572" p1="770" p2="771"/>
		<Constraint d=".09572" p1="770" p2="772"/>
		<Constraint d=".09572" p1="773" p2="774"/>
		<Constraint d=".09572" p1="773" p2="775"/>
		<Constraint d=".09572" p1="776" p2="777"/>
		<Constraint d=".09572" p1="776" p2="778"/>
		<Constraint d=".09572" p1="779" p2="780"/>
		<Constraint d=".09572" p1="779" p2="781"/>
		<Constraint d=".09572" p1="782" p2="783"/>
		<Constraint d=".09572" p1="782" p2="784"/>
		<Constraint d=".09572" p1="785" p2="786"/>
		<Constraint d=".09572" p1="785" p2="787"/>
		<Constraint d=".09572" p1="788" p2="789"/>
		<Constraint d=".09572" p1="788" p2="790"/>
		<Constraint d=".09572" p1="791" p2="792"/>
		<Constraint d=".09572" p1="791" p2="793"/>
		<Constraint d=".09572" p1="794" p2="795"/>
		<Constraint d=".09572" p1="794" p2="796"/>
		<Constraint d=".09572" p1="797" p2="798"/>
		<Constraint d=".09572" p1="797" p2="799"/>
		<Constraint d=".09572" p1="800" p2="801"/>
		<Constraint d=".09572" p1="800" p2="802"/>
		<Constraint d=".09572" p1="803" p2="804"/>
		<Constraint d=".09572" p1="803" p2="805"/>
		<Constraint d=".09572" p1="806" p2="807"/>
		<Constraint d=".09572" p1="806" p2="808"/>
		<Constraint d=".09572" p1="809" p2="810"/>
		<Constraint d=".09572" p1="809" p2="811"/>
		<Constraint d=".09572" p1="812" p2="813"/>
		<Constraint d=".09572" p1="812" p2="814"/>
		<Constraint d=".09572" p1="815" p2="816"/>
		<Constraint d=".09572" p1="815" p2="817"/>
		<Constraint d=".09572" p1="818" p2="819"/>
		<Constraint d=".09572" p1="818" p2="820"/>
		<Constraint d=".09572" p1="821" p2="822"/>
		<Constraint d=".09572" p1="821" p2="823"/>
		<Constraint d=".09572" p1="824" p2="825"/>
		<Constraint d=".09572" p1="824" p2="826"/>
		<Constraint d=".09572" p1="827" p2="828"/>
		<Constraint d=".09572" p1="827" p2="829"/>
		<Constraint d=".09572" p1="830" p2="831"/>
		<Constraint d=".09572" p1="830" p2="832"/>
		<Constraint d=".09572" p1="833" p2="834"/>
		<Constraint d=".09572" p1="833" p2="835"/>
		<Constraint d=".09572" p1="836" p2="837"/>
		<Constraint d=".09572" p1="836" p2="838"/>
		<Constraint d=".09572" p1="839" p2="840"/>
		<Constraint d=".09572" p1="839" p2="841"/>
		<Constraint d=".09572" p1="842" p2="843"/>
		<Constraint d=".09572" p1="842" p2="844"/>
		<Constraint d=".09572" p1="845" p2="846"/>
		<Constraint d=".09572" p1="845" p2="847"/>
		<Constraint d=".09572" p1="848" p2="849"/>
		<Constraint d=".09572" p1="848" p2="850"/>
		<Constraint d=".09572" p1="851" p2="852"/>
		<Constraint d=".09572" p1="851" p2="853"/>
		<Constraint d=".09572" p1="854" p2="855"/>
		<Constraint d=".09572" p1="854" p2="856"/>
		<Constraint d=".09572" p1="857" p2="858"/>
		<Constraint d=".09572" p1="857" p2="859"/>
		<Constraint d=".09572" p1="860" p2="861"/>
		<Constraint d=".09572" p1="860" p2="862"/>
		<Constraint d=".09572" p1="863" p2="864"/>
		<Constraint d=".09572" p1="863" p2="865"/>
		<Constraint d=".09572" p1="866" p2="867"/>
		<Constraint d=".09572" p1="866" p2="868"/>
		<Constraint d=".09572" p1="869" p2="870"/>
		<Constraint d=".09572" p1="869" p2="871"/>
		<Constraint d=".09572" p1="872" p2="873"/>
		<Constraint d=".09572" p1="872" p2="874"/>
		<Constraint d=".09572" p1="875" p2="876"/>
		<Constraint d=".09572" p1="875" p2="877"/>
		<Constraint d=".09572" p1="878" p2="879"/>
		<Constraint d=".09572" p1="878" p2="880"/>
		<Constraint d=".09572" p1="881" p2="882"/>
		<Constraint d=".09572" p1="881" p2="883"/>
		<Constraint d=".09572" p1="884" p2="885"/>
		<Constraint d=".09572" p1="884" p2="886"/>
		<Constraint d=".09572" p1="887" p2="888"/>
		<Constraint d=".09572" p1="887" p2="889"/>
		<Constraint d=".09572" p1="890" p2="891"/>
		<Constraint d=".09572" p1="890" p2="892"/>
		<Constraint d=".09572" p1="893" p2="894"/>
		<Constraint d=".09572" p1="893" p2="895"/>
		<Constraint d=".09572" p1="896" p2="897"/>
		<Constraint d=".09572" p1="896" p2="898"/>
		<Constraint d=".09572" p1="899" p2="900"/>
		<Constraint d=".09572" p1="899" p2="901"/>
		<Constraint d=".09572" p1="902" p2="903"/>
		<Constraint d=".09572" p1="902" p2="904"/>
		<Constraint d=".09572" p1="905" p2="906"/>
		<Constraint d=".09572" p1="905" p2="907"/>
		<Constraint d=".09572" p1="908" p2="909"/>
		<Constraint d=".09572" p1="908" p2="910"/>
		<Constraint d=".09572" p1="911" p2="912"/>
		<Constraint d=".09572" p1="911" p2="913"/>
		<Constraint d=".09572" p1="914" p2="915"/>
		<Constraint d=".09572" p1="914" p2="916"/>
		<Constraint d=".09572" p1="917" p2="918"/>
		<Constraint d=".09572" p1="917" p2="919"/>
		<Constraint d=".09572" p1="920" p2="921"/>
		<Constraint d=".09572" p1="920" p2="922"/>
		<Constraint d=".09572" p1="923" p2="924"/>
		<Constraint d=".09572" p1="923" p2="925"/>
		<Constraint d=".09572" p1="926" p2="927"/>
		<Constraint d=".09572" p1="926" p2="928"/>
		<Constraint d=".09572" p1="929" p2="930"/>
		<Constraint d=".09572" p1="929" p2="931"/>
		<Constraint d=".09572" p1="932" p2="933"/>
		<Constraint d=".09572" p1="932" p2="934"/>
		<Constraint d=".09572" p1="935" p2="936"/>
		<Constraint d=".09572" p1="935" p2="937"/>
		<Constraint d=".09572" p1="938" p2="939"/>
		<Constraint d=".09572" p1="938" p2="940"/>
		<Constraint d=".09572" p1="941" p2="942"/>
		<Constraint d=".09572" p1="941" p2="943"/>
		<Constraint d=".09572" p1="944" p2="945"/>
		<Constraint d=".09572" p1="944" p2="946"/>
		<Constraint d=".09572" p1="947" p2="948"/>
		<Constraint d=".09572" p1="947" p2="949"/>
		<Constraint d=".09572" p1="950" p2="951"/>
		<Constraint d=".09572" p1="950" p2="952"/>
		<Constraint d=".09572" p1="953" p2="954"/>
		<Constraint d=".09572" p1="953" p2="955"/>
		<Constraint d=".09572" p1="956" p2="957"/>
		<Constraint d=".09572" p1="956" p2="958"/>
		<Constraint d=".09572" p1="959" p2="960"/>
		<Constraint d=".09572" p1="959" p2="961"/>
		<Constraint d=".09572" p1="962" p2="963"/>
		<Constraint d=".09572" p1="962" p2="964"/>
		<Constraint d=".09572" p1="965" p2="966"/>
		<Constraint d=".09572" p1="965" p2="967"/>
		<Constraint d=".09572" p1="968" p2="969"/>
		<Constraint d=".09572" p1="968" p2="970"/>
		<Constraint d=".09572" p1="971" p2="972"/>
		<Constraint d=".09572" p1="971" p2="973"/>
		<Constraint d=".09572" p1="974" p2="975"/>
		<Constraint d=".09572" p1="974" p2="976"/>
		<Constraint d=".09572" p1="977" p2="978"/>
		<Constraint d=".09572" p1="977" p2="979"/>
		<Constraint d=".09572" p1="980" p2="981"/>
		<Constraint d=".09572" p1="980" p2="982"/>
		<Constraint d=".09572" p1="983" p2="984"/>
		<Constraint d=".09572" p1="983" p2="985"/>
		<Constraint d=".09572" p1="986" p2="987"/>
		<Constraint d=".09572" p1="986" p2="988"/>
		<Constraint d=".09572" p1="989" p2="990"/>
		<Constraint d=".09572" p1="989" p2="991"/>
		<Constraint d=".09572" p1="992" p2="993"/>
		<Constraint d=".09572" p1="992" p2="994"/>
		<Constraint d=".09572" p1="995" p2="996"/>
		<Constraint d=".09572" p1="995" p2="997"/>
		<Constraint d=".09572" p1="998" p2="999"/>
		<Constraint d=".09572" p1="998" p2="1000"/>
		<Constraint d=".09572" p1="1001" p2="1002"/>
		<Constraint d=".09572" p1="1001" p2="1003"/>
		<Constraint d=".09572" p1="1004" p2="1005"/>
		<Constraint d=".09572" p1="1004" p2="1006"/>
		<Constraint d=".09572" p1="1007" p2="1008"/>
		<Constraint d=".09572" p1="1007" p2="1009"/>
		<Constraint d=".09572" p1="1010" p2="1011"/>
		<Constraint d=".09572" p1="1010" p2="1012"/>
		<Constraint d=".09572" p1="1013" p2="1014"/>
		<Constraint d=".09572" p1="1013" p2="1015"/>
		<Constraint d=".09572" p1="1016" p2="1017"/>
		<Constraint d=".09572" p1="1016" p2="1018"/>
		<Constraint d=".09572" p1="1019" p2="1020"/>
		<Constraint d=".09572" p1="1019" p2="1021"/>
		<Constraint d=".09572" p1="1022" p2="1023"/>
		<Constraint d=".09572" p1="1022" p2="1024"/>
		<Constraint d=".09572" p1="1025" p2="1026"/>
		<Constraint d=".09572" p1="1025" p2="1027"/>
		<Constraint d=".09572" p1="1028" p2="1029"/>
		<Constraint d=".09572" p1="1028" p2="1030"/>
		<Constraint d=".09572" p1="1031" p2="1032"/>
		<Constraint d=".09572" p1="1031" p2="1033"/>
		<Constraint d=".09572" p1="1034" p2="1035"/>
		<Constraint d=".09572" p1="1034" p2="1036"/>
		<Constraint d=".09572" p1="1037" p2="1038"/>
		<Constraint d=".09572" p1="1037" p2="1039"/>
		<Constraint d=".09572" p1="1040" p2="1041"/>
		<Constraint d=".09572" p1="1040" p2="1042"/>
		<Constraint d=".09572" p1="1043" p2="1044"/>
		<Constraint d=".09572" p1="1043" p2="1045"/>
		<Constraint d=".09572" p1="1046" p2="1047"/>
		<Constraint d=".09572" p1="1046" p2="1048"/>
		<Constraint d=".09572" p1="1049" p2="1050"/>
		<Constraint d=".09572" p1="1049" p2="1051"/>
		<Constraint d=".09572" p1="1052" p2="1053"/>
		<Constraint d=".09572" p1="1052" p2="1054"/>
		<Constraint d=".09572" p1="1055" p2="1056"/>
		<Constraint d=".09572" p1="1055" p2="1057"/>
		<Constraint d=".09572" p1="1058" p2="1059"/>
		<Constraint d=".09572" p1="1058" p2="1060"/>
		<Constraint d=".09572" p1="1061" p2="1062"/>
		<Constraint d=".09572" p1="1061" p2="1063"/>
		<Constraint d=".09572" p1="1064" p2="1065"/>
		<Constraint d=".09572" p1="1064" p2="1066"/>
		<Constraint d=".09572" p1="1067" p2="1068"/>
		<Constraint d=".09572" p1="1067" p2="1069"/>
		<Constraint d=".09572" p1="1070" p2="1071"/>
		<Constraint d=".09572" p1="1070" p2="1072"/>
		<Constraint d=".09572" p1="1073" p2="1074"/>
		<Constraint d=".09572" p1="1073" p2="1075"/>
		<Constraint d=".09572" p1="1076" p2="1077"/>
		<Constraint d=".09572" p1="1076" p2="1078"/>
		<Constraint d=".09572" p1="1079" p2="1080"/>
		<Constraint d=".09572" p1="1079" p2="1081"/>
		<Constraint d=".09572" p1="1082" p2="1083"/>
		<Constraint d=".09572" p1="1082" p2="1084"/>
		<Constraint d=".09572" p1="1085" p2="1086"/>
		<Constraint d=".09572" p1="1085" p2="1087"/>
		<Constraint d=".09572" p1="1088" p2="1089"/>
		<Constraint d=".09572" p1="1088" p2="1090"/>
		<Constraint d=".09572" p1="1091" p2="1092"/>
		<Constraint d=".09572" p1="1091" p2="1093"/>
		<Constraint d=".09572" p1="1094" p2="1095"/>
		<Constraint d=".09572" p1="1094" p2="1096"/>
		<Constraint d=".09572" p1="1097" p2="1098"/>
		<Constraint d=".09572" p1="1097" p2="1099"/>
		<Constraint d=".09572" p1="1100" p2="1101"/>
		<Constraint d=".09572" p1="1100" p2="1102"/>
		<Constraint d=".09572" p1="1103" p2="1104"/>
		<Constraint d=".09572" p1="1103" p2="1105"/>
		<Constraint d=".09572" p1="1106" p2="1107"/>
		<Constraint d=".09572" p1="1106" p2="1108"/>
		<Constraint d=".09572" p1="1109" p2="1110"/>
		<Constraint d=".09572" p1="1109" p2="1111"/>
		<Constraint d=".09572" p1="1112" p2="1113"/>
		<Constraint d=".09572" p1="1112" p2="1114"/>
		<Constraint d=".09572" p1="1115" p2="1116"/>
		<Constraint d=".09572" p1="1115" p2="1117"/>
		<Constraint d=".09572" p1="1118" p2="1119"/>
		<Constraint d=".09572" p1="1118" p2="1120"/>
		<Constraint d=".09572" p1="1121" p2="1122"/>
		<Constraint d=".09572" p1="1121" p2="1123"/>
		<Constraint d=".09572" p1="1124" p2="1125"/>
		<Constraint d=".09572" p1="1124" p2="1126"/>
		<Constraint d=".09572" p1="1127" p2="1128"/>
		<Constraint d=".09572" p1="1127" p2="1129"/>
		<Constraint d=".09572" p1="1130" p2="1131"/>
		<Constraint d=".09572" p1="1130" p2="1132"/>
		<Constraint d=".09572" p1="1133" p2="1134"/>
		<Constraint d=".09572" p1="1133" p2="1135"/>
		<Constraint d=".09572" p1="1136" p2="1137"/>
		<Constraint d=".09572" p1="1136" p2="1138"/>
		<Constraint d=".09572" p1="1139" p2="1140"/>
		<Constraint d=".09572" p1="1139" p2="1141"/>
		<Constraint d=".09572" p1="1142" p2="1143"/>
		<Constraint d=".09572" p1="1142" p2="1144"/>
		<Constraint d=".09572" p1="1145" p2="1146"/>
		<Constraint d=".09572" p1="1145" p2="1147"/>
		<Constraint d=".09572" p1="1148" p2="1149"/>
		<Constraint d=".09572" p1="1148" p2="1150"/>
		<Constraint d=".09572" p1="1151" p2="1152"/>
		<Constraint d=".09572" p1="1151" p2="1153"/>
		<Constraint d=".09572" p1="1154" p2="1155"/>
		<Constraint d=".09572" p1="1154" p2="1156"/>
		<Constraint d=".09572" p1="1157" p2="1158"/>
		<Constraint d=".09572" p1="1157" p2="1159"/>
		<Constraint d=".09572" p1="1160" p2="1161"/>
		<Constraint d=".09572" p1="1160" p2="1162"/>
		<Constraint d=".09572" p1="1163" p2="1164"/>
		<Constraint d=".09572" p1="1163" p2="1165"/>
		<Constraint d=".09572" p1="1166" p2="1167"/>
		<Constraint d=".09572" p1="1166" p2="1168"/>
		<Constraint d=".09572" p1="1169" p2="1170"/>
		<Constraint d=".09572" p1="1169" p2="1171"/>
		<Constraint d=".09572" p1="1172" p2="1173"/>
		<Constraint d=".09572" p1="1172" p2="1174"/>
		<Constraint d=".09572" p1="1175" p2="1176"/>
		<Constraint d=".09572" p1="1175" p2="1177"/>
		<Constraint d=".09572" p1="1178" p2="1179"/>
		<Constraint d=".09572" p1="1178" p2="1180"/>
		<Constraint d=".09572" p1="1181" p2="1182"/>
		<Constraint d=".09572" p1="1181" p2="1183"/>
		<Constraint d=".09572" p1="1184" p2="1185"/>
		<Constraint d=".09572" p1="1184" p2="1186"/>
		<Constraint d=".09572" p1="1187" p2="1188"/>
		<Constraint d=".09572" p1="1187" p2="1189"/>
		<Constraint d=".09572" p1="1190" p2="1191"/>
		<Constraint d=".09572" p1="1190" p2="1192"/>
		<Constraint d=".09572" p1="1193" p2="1194"/>
		<Constraint d=".09572" p1="1193" p2="1195"/>
		<Constraint d=".09572" p1="1196" p2="1197"/>
		<Constraint d=".09572" p1="1196" p2="1198"/>
		<Constraint d=".09572" p1="1199" p2="1200"/>
		<Constraint d=".09572" p1="1199" p2="1201"/>
		<Constraint d=".09572" p1="1202" p2="1203"/>
		<Constraint d=".09572" p1="1202" p2="1204"/>
		<Constraint d=".09572" p1="1205" p2="1206"/>
		<Constraint d=".09572" p1="1205" p2="1207"/>
		<Constraint d=".09572" p1="1208" p2="1209"/>
		<Constraint d=".09572" p1="1208" p2="1210"/>
		<Constraint d=".09572" p1="1211" p2="1212"/>
		<Constraint d=".09572" p1="1211" p2="1213"/>
		<Constraint d=".09572" p1="1214" p2="1215"/>
		<Constraint d=".09572" p1="1214" p2="1216"/>
		<Constraint d=".09572" p1="1217" p2="1218"/>
		<Constraint d=".09572" p1="1217" p2="1219"/>
		<Constraint d=".09572" p1="1220" p2="1221"/>
		<Constraint d=".09572" p1="1220" p2="1222"/>
		<Constraint d=".09572" p1="1223" p2="1224"/>
		<Constraint d=".09572" p1="1223" p2="1225"/>
		<Constraint d=".09572" p1="1226" p2="1227"/>
		<Constraint d=".09572" p1="1226" p2="1228"/>
		<Constraint d=".09572" p1="1229" p2="1230"/>
		<Constraint d=".09572" p1="1229" p2="1231"/>
		<Constraint d=".09572" p1="1232" p2="1233"/>
		<Constraint d=".09572" p1="1232" p2="1234"/>
		<Constraint d=".09572" p1="1235" p2="1236"/>
		<Constraint d=".09572" p1="1235" p2="1237"/>
		<Constraint d=".09572" p1="1238" p2="1239"/>
		<Constraint d=".09572" p1="1238" p2="1240"/>
		<Constraint d=".09572" p1="1241" p2="1242"/>
		<Constraint d=".09572" p1="1241" p2="1243"/>
		<Constraint d=".09572" p1="1244" p2="1245"/>
		<Constraint d=".09572" p1="1244" p2="1246"/>
		<Constraint d=".09572" p1="1247" p2="1248"/>
		<Constraint d=".09572" p1="1247" p2="1249"/>
		<Constraint d=".09572" p1="1250" p2="1251"/>
		<Constraint d=".09572" p1="1250" p2="1252"/>
		<Constraint d=".09572" p1="1253" p2="1254"/>
		<Constraint d=".09572" p1="1253" p2="1255"/>
		<Constraint d=".09572" p1="1256" p2="1257"/>
		<Constraint d=".09572" p1="1256" p2="1258"/>
		<Constraint d=".09572" p1="1259" p2="1260"/>
		<Constraint d=".09572" p1="1259" p2="1261"/>
		<Constraint d=".09572" p1="1262" p2="1263"/>
		<Constraint d=".09572" p1="1262" p2="1264"/>
		<Constraint d=".09572" p1="1265" p2="1266"/>
		<Constraint d=".09572" p1="1265" p2="1267"/>
		<Constraint d=".09572" p1="1268" p2="1269"/>
		<Constraint d=".09572" p1="1268" p2="1270"/>
		<Constraint d=".09572" p1="1271" p2="1272"/>
		<Constraint d=".09572" p1="1271" p2="1273"/>
		<Constraint d=".09572" p1="1274" p2="1275"/>
		<Constraint d=".09572" p1="1274" p2="1276"/>
		<Constraint d=".09572" p1="1277" p2="1278"/>
		<Constraint d=".09572" p1="1277" p2="1279"/>
		<Constraint d=".09572" p1="1280" p2="1281"/>
		<Constraint d=".09572" p1="1280" p2="1282"/>
		<Constraint d=".09572" p1="1283" p2="1284"/>
		<Constraint d=".09572" p1="1283" p2="1285"/>
		<Constraint d=".09572" p1="1286" p2="1287"/>
		<Constraint d=".09572" p1="1286" p2="1288"/>
		<Constraint d=".09572" p1="1289" p2="1290"/>
		<Constraint d=".09572" p1="1289" p2="1291"/>
		<Constraint d=".09572" p1="1292" p2="1293"/>
		<Constraint d=".09572" p1="1292" p2="1294"/>
		<Constraint d=".09572" p1="1295" p2="1296"/>
		<Constraint d=".09572" p1="1295" p2="1297"/>
		<Constraint d=".09572" p1="1298" p2="1299"/>
		<Constraint d=".09572" p1="1298" p2="1300"/>
		<Constraint d=".09572" p1="1301" p2="1302"/>
		<Constraint d=".09572" p1="1301" p2="1303"/>
		<Constraint d=".09572" p1="1304" p2="1305"/>
		<Constraint d=".09572" p1="1304" p2="1306"/>
		<Constraint d=".09572" p1="1307" p2="1308"/>
		<Constraint d=".09572" p1="1307" p2="1309"/>
		<Constraint d=".09572" p1="1310" p2="1311"/>
		<Constraint d=".09572" p1="1310" p2="1312"/>
		<Constraint d=".09572" p1="1313" p2="1314"/>
		<Constraint d=".09572" p1="1313" p2="1315"/>
		<Constraint d=".09572" p1="1316" p2="1317"/>
		<Constraint d=".09572" p1="1316" p2="1318"/>
		<Constraint d=".09572" p1="1319" p2="1320"/>
		<Constraint d=".09572" p1="1319" p2="1321"/>
		<Constraint d=".09572" p1="1322" p2="1323"/>
		<Constraint d=".09572" p1="1322" p2="1324"/>
		<Constraint d=".09572" p1="1325" p2="1326"/>
		<Constraint d=".09572" p1="1325" p2="1327"/>
		<Constraint d=".09572" p1="1328" p2="1329"/>
		<Constraint d=".09572" p1="1328" p2="1330"/>
		<Constraint d=".09572" p1="1331" p2="1332"/>
		<Constraint d=".09572" p1="1331" p2="1333"/>
		<Constraint d=".09572" p1="1334" p2="1335"/>
		<Constraint d=".09572" p1="1334" p2="1336"/>
		<Constraint d=".09572" p1="1337" p2="1338"/>
		<Constraint d=".09572" p1="1337" p2="1339"/>
		<Constraint d=".09572" p1="1340" p2="1341"/>
		<Constraint d=".09572" p1="1340" p2="1342"/>
		<Constraint d=".09572" p1="1343" p2="1344"/>
		<Constraint d=".09572" p1="1343" p2="1345"/>
		<Constraint d=".09572" p1="1346" p2="1347"/>
		<Constraint d=".09572" p1="1346" p2="1348"/>
		<Constraint d=".09572" p1="1349" p2="1350"/>
		<Constraint d=".09572" p1="1349" p2="1351"/>
		<Constraint d=".09572" p1="1352" p2="1353"/>
		<Constraint d=".09572" p1="1352" p2="1354"/>
		<Constraint d=".09572" p1="1355" p2="1356"/>
		<Constraint d=".09572" p1="1355" p2="1357"/>
		<Constraint d=".09572" p1="1358" p2="1359"/>
		<Constraint d=".09572" p1="1358" p2="1360"/>
		<Constraint d=".09572" p1="1361" p2="1362"/>
		<Constraint d=".09572" p1="1361" p2="1363"/>
		<Constraint d=".09572" p1="1364" p2="1365"/>
		<Constraint d=".09572" p1="1364" p2="1366"/>
		<Constraint d=".09572" p1="1367" p2="1368"/>
		<Constraint d=".09572" p1="1367" p2="1369"/>
		<Constraint d=".09572" p1="1370" p2="1371"/>
		<Constraint d=".09572" p1="1370" p2="1372"/>
		<Constraint d=".09572" p1="1373" p2="1374"/>
		<Constraint d=".09572" p1="1373" p2="1375"/>
		<Constraint d=".09572" p1="1376" p2="1377"/>
		<Constraint d=".09572" p1="1376" p2="1378"/>
		<Constraint d=".09572" p1="1379" p2="1380"/>
		<Constraint d=".09572" p1="1379" p2="1381"/>
		<Constraint d=".09572" p1="1382" p2="1383"/>
		<Constraint d=".09572" p1="1382" p2="1384"/>
		<Constraint d=".09572" p1="1385" p2="1386"/>
		<Constraint d=".09572" p1="1385" p2="1387"/>
		<Constraint d=".09572" p1="1388" p2="1389"/>
		<Constraint d=".09572" p1="1388" p2="1390"/>
		<Constraint d=".09572" p1="1391" p2="1392"/>
		<Constraint d=".09572" p1="1391" p2="1393"/>
		<Constraint d=".09572" p1="1394" p2="1395"/>
		<Constraint d=".09572" p1="1394" p2="1396"/>
		<Constraint d=".09572" p1="1397" p2="1398"/>
		<Constraint d=".09572" p1="1397" p2="1399"/>
		<Constraint d=".09572" p1="1400" p2="1401"/>
		<Constraint d=".09572" p1="1400" p2="1402"/>
		<Constraint d=".09572" p1="1403" p2="1404"/>
		<Constraint d=".09572" p1="1403" p2="1405"/>
		<Constraint d=".09572" p1="1406" p2="1407"/>
		<Constraint d=".09572" p1="1406" p2="1408"/>
		<Constraint d=".09572" p1="1409" p2="1410"/>
		<Constraint d=".09572" p1="1409" p2="1411"/>
		<Constraint d=".09572" p1="1412" p2="1413"/>
		<Constraint d=".09572" p1="1412" p2="1414"/>
		<Constraint d=".09572" p1="1415" p2="1416"/>
		<Constraint d=".09572" p1="1415" p2="1417"/>
		<Constraint d=".09572" p1="1418" p2="1419"/>
		<Constraint d=".09572" p1="1418" p2="1420"/>
		<Constraint d=".09572" p1="1421" p2="1422"/>
		<Constraint d=".09572" p1="1421" p2="1423"/>
		<Constraint d=".09572" p1="1424" p2="1425"/>
		<Constraint d=".09572" p1="1424" p2="1426"/>
		<Constraint d=".09572" p1="1427" p2="1428"/>
		<Constraint d=".09572" p1="1427" p2="1429"/>
		<Constraint d=".09572" p1="1430" p2="1431"/>
		<Constraint d=".09572" p1="1430" p2="1432"/>
		<Constraint d=".09572" p1="1433" p2="1434"/>
		<Constraint d=".09572" p1="1433" p2="1435"/>
		<Constraint d=".09572" p1="1436" p2="1437"/>
		<Constraint d=".09572" p1="1436" p2="1438"/>
		<Constraint d=".09572" p1="1439" p2="1440"/>
		<Constraint d=".09572" p1="1439" p2="1441"/>
		<Constraint d=".09572" p1="1442" p2="1443"/>
		<Constraint d=".09572" p1="1442" p2="1444"/>
		<Constraint d=".09572" p1="1445" p2="1446"/>
		<Constraint d=".09572" p1="1445" p2="1447"/>
		<Constraint d=".09572" p1="1448" p2="1449"/>
		<Constraint d=".09572" p1="1448" p2="1450"/>
		<Constraint d=".09572" p1="1451" p2="1452"/>
		<Constraint d=".09572" p1="1451" p2="1453"/>
		<Constraint d=".09572" p1="1454" p2="1455"/>
		<Constraint d=".09572" p1="1454" p2="1456"/>
		<Constraint d=".09572" p1="1457" p2="1458"/>
		<Constraint d=".09572" p1="1457" p2="1459"/>
		<Constraint d=".09572" p1="1460" p2="1461"/>
		<Constraint d=".09572" p1="1460" p2="1462"/>
		<Constraint d=".09572" p1="1463" p2="1464"/>
		<Constraint d=".09572" p1="1463" p2="1465"/>
		<Constraint d=".09572" p1="1466" p2="1467"/>
		<Constraint d=".09572" p1="1466" p2="1468"/>
		<Constraint d=".09572" p1="1469" p2="1470"/>
		<Constraint d=".09572" p1="1469" p2="1471"/>
		<Constraint d=".09572" p1="1472" p2="1473"/>
		<Constraint d=".09572" p1="1472" p2="1474"/>
		<Constraint d=".09572" p1="1475" p2="1476"/>
		<Constraint d=".09572" p1="1475" p2="1477"/>
		<Constraint d=".09572" p1="1478" p2="1479"/>
		<Constraint d=".09572" p1="1478" p2="1480"/>
		<Constraint d=".09572" p1="1481" p2="1482"/>
		<Constraint d=".09572" p1="1481" p2="1483"/>
		<Constraint d=".09572" p1="1484" p2="1485"/>
		<Constraint d=".09572" p1="1484" p2="1486"/>
		<Constraint d=".09572" p1="1487" p2="1488"/>
		<Constraint d=".09572" p1="1487" p2="1489"/>
		<Constraint d=".09572" p1="1490" p2="1491"/>
		<Constraint d=".09572" p1="1490" p2="1492"/>
		<Constraint d=".09572" p1="1493" p2="1494"/>
		<Constraint d=".09572" p1="1493" p2="1495"/>
		<Constraint d=".09572" p1="1496" p2="1497"/>
		<Constraint d=".09572" p1="1496" p2="1498"/>
		<Constraint d=".09572" p1="1499" p2="1500"/>
		<Constraint d=".09572" p1="1499" p2="1501"/>
		<Constraint d=".09572" p1="1502" p2="1503"/>
		<Constraint d=".09572" p1="1502" p2="1504"/>
		<Constraint d=".09572" p1="1505" p2="1506"/>
		<Constraint d=".09572" p1="1505" p2="1507"/>
		<Constraint d=".09572" p1="1508" p2="1509"/>
		<Constraint d=".09572" p1="1508" p2="1510"/>
		<Constraint d=".09572" p1="1511" p2="1512"/>
		<Constraint d=".09572" p1="1511" p2="1513"/>
		<Constraint d=".09572" p1="1514" p2="1515"/>
		<Constraint d=".09572" p1="1514" p2="1516"/>
		<Constraint d=".09572" p1="1517" p2="1518"/>
		<Constraint d=".09572" p1="1517" p2="1519"/>
		<Constraint d=".09572" p1="1520" p2="1521"/>
		<Constraint d=".09572" p1="1520" p2="1522"/>
		<Constraint d=".09572" p1="1523" p2="1524"/>
		<Constraint d=".09572" p1="1523" p2="1525"/>
		<Constraint d=".09572" p1="1526" p2="1527"/>
		<Constraint d=".09572" p1="1526" p2="1528"/>
		<Constraint d=".09572" p1="1529" p2="1530"/>
		<Constraint d=".09572" p1="1529" p2="1531"/>
		<Constraint d=".09572" p1="1532" p2="1533"/>
		<Constraint d=".09572" p1="1532" p2="1534"/>
		<Constraint d=".09572" p1="1535" p2="1536"/>
		<Constraint d=".09572" p1="1535" p2="1537"/>
		<Constraint d=".09572" p1="1538" p2="1539"/>
		<Constraint d=".09572" p1="1538" p2="1540"/>
		<Constraint d=".09572" p1="1541" p2="1542"/>
		<Constraint d=".09572" p1="1541" p2="1543"/>
		<Constraint d=".09572" p1="1544" p2="1545"/>
		<Constraint d=".09572" p1="1544" p2="1546"/>
		<Constraint d=".09572" p1="1547" p2="1548"/>
		<Constraint d=".09572" p1="1547" p2="1549"/>
		<Constraint d=".15139006545247014" p1="87" p2="88"/>
		<Constraint d=".15139006545247014" p1="90" p2="91"/>
		<Constraint d=".15139006545247014" p1="93" p2="94"/>
		<Constraint d=".15139006545247014" p1="96" p2="97"/>
		<Constraint d=".15139006545247014" p1="99" p2="100"/>
		<Constraint d=".15139006545247014" p1="102" p2="103"/>
		<Constraint d=".15139006545247014" p1="105" p2="106"/>
		<Constraint d=".15139006545247014" p1="108" p2="109"/>
		<Constraint d=".15139006545247014" p1="111" p2="112"/>
		<Constraint d=".15139006545247014" p1="114" p2="115"/>
		<Constraint d=".15139006545247014" p1="117" p2="118"/>
		<Constraint d=".15139006545247014" p1="120" p2="121"/>
		<Constraint d=".15139006545247014" p1="123" p2="124"/>
		<Constraint d=".15139006545247014" p1="126" p2="127"/>
		<Constraint d=".15139006545247014" p1="129" p2="130"/>
		<Constraint d=".15139006545247014" p1="132" p2="133"/>
		<Constraint d=".15139006545247014" p1="135" p2="136"/>
		<Constraint d=".15139006545247014" p1="138" p2="139"/>
		<Constraint d=".15139006545247014" p1="141" p2="142"/>
		<Constraint d=".15139006545247014" p1="144" p2="145"/>
		<Constraint d=".15139006545247014" p1="147" p2="148"/>
		<Constraint d=".15139006545247014" p1="150" p2="151"/>
		<Constraint d=".15139006545247014" p1="153" p2="154"/>
		<Constraint d=".15139006545247014" p1="156" p2="157"/>
		<Constraint d=".15139006545247014" p1="159" p2="160"/>
		<Constraint d=".15139006545247014" p1="162" p2="163"/>
		<Constraint d=".15139006545247014" p1="165" p2="166"/>
		<Constraint d=".15139006545247014" p1="168" p2="169"/>
		<Constraint d=".15139006545247014" p1="171" p2="172"/>
		<Constraint d=".15139006545247014" p1="174" p2="175"/>
		<Constraint d=".15139006545247014" p1="177" p2="178"/>
		<Constraint d=".15139006545247014" p1="180" p2="181"/>
		<Constraint d=".15139006545247014" p1="183" p2="184"/>
		<Constraint d=".15139006545247014" p1="186" p2="187"/>
		<Constraint d=".15139006545247014" p1="189" p2="190"/>
		<Constraint d=".15139006545247014" p1="192" p2="193"/>
		<Constraint d=".15139006545247014" p1="195" p2="196"/>
		<Constraint d=".15139006545247014" p1="198" p2="199"/>
		<Constraint d=".15139006545247014" p1="201" p2="202"/>
		<Constraint d=".15139006545247014" p1="204" p2="205"/>
		<Constraint d=".15139006545247014" p1="207" p2="208"/>
		<Constraint d=".15139006545247014" p1="210" p2="211"/>
		<Constraint d=".15139006545247014" p1="213" p2="214"/>
		<Constraint d=".15139006545247014" p1="216" p2="217"/>
		<Constraint d=".15139006545247014" p1="219" p2="220"/>
		<Constraint d=".15139006545247014" p1="222" p2="223"/>
		<Constraint d=".15139006545247014" p1="225" p2="226"/>
		<Constraint d=".15139006545247014" p1="228" p2="229"/>
		<Constraint d=".15139006545247014" p1="231" p2="232"/>
		<Constraint d=".15139006545247014" p1="234" p2="235"/>
		<Constraint d=".15139006545247014" p1="237" p2="238"/>
		<Constraint d=".15139006545247014" p1="240" p2="241"/>
		<Constraint d=".15139006545247014" p1="243" p2="244"/>
		<Constraint d=".15139006545247014" p1="246" p2="247"/>
		<Constraint d=".15139006545247014" p1="249" p2="250"/>
		<Constraint d=".15139006545247014" p1="252" p2="253"/>
		<Constraint d=".15139006545247014" p1="255" p2="256"/>
		<Constraint d=".15139006545247014" p1="258" p2="259"/>
		<Constraint d=".15139006545247014" p1="261" p2="262"/>
		<Constraint d=".15139006545247014" p1="264" p2="265"/>
		<Constraint d=".15139006545247014" p1="267" p2="268"/>
		<Constraint d=".15139006545247014" p1="270" p2="271"/>
		<Constraint d=".15139006545247014" p1="273" p2="274"/>
		<Constraint d=".15139006545247014" p1="276" p2="277"/>
		<Constraint d=".15139006545247014" p1="279" p2="280"/>
		<Constraint d=".15139006545247014" p1="282" p2="283"/>
		<Constraint d=".15139006545247014" p1="285" p2="286"/>
		<Constraint d=".15139006545247014" p1="288" p2="289"/>
		<Constraint d=".15139006545247014" p1="291" p2="292"/>
		<Constraint d=".15139006545247014" p1="294" p2="295"/>
		<Constraint d=".15139006545247014" p1="297" p2="298"/>
		<Constraint d=".15139006545247014" p1="300" p2="301"/>
		<Constraint d=".15139006545247014" p1="303" p2="304"/>
		<Constraint d=".15139006545247014" p1="306" p2="307"/>
		<Constraint d=".15139006545247014" p1="309" p2="310"/>
		<Constraint d=".15139006545247014" p1="312" p2="313"/>
		<Constraint d=".15139006545247014" p1="315" p2="316"/>
		<Constraint d=".15139006545247014" p1="318" p2="319"/>
		<Constraint d=".15139006545247014" p1="321" p2="322"/>
		<Constraint d=".15139006545247014" p1="324" p2="325"/>
		<Constraint d=".15139006545247014" p1="327" p2="328"/>
		<Constraint d=".15139006545247014" p1="330" p2="331"/>
		<Constraint d=".15139006545247014" p1="333" p2="334"/>
		<Constraint d=".15139006545247014" p1="336" p2="337"/>
		<Constraint d=".15139006545247014" p1="339" p2="340"/>
		<Constraint d=".15139006545247014" p1="342" p2="343"/>
		<Constraint d=".15139006545247014" p1="345" p2="346"/>
		<Constraint d=".15139006545247014" p1="348" p2="349"/>
		<Constraint d=".15139006545247014" p1="351" p2="352"/>
		<Constraint d=".15139006545247014" p1="354" p2="355"/>
		<Constraint d=".15139006545247014" p1="357" p2="358"/>
		<Constraint d=".15139006545247014" p1="360" p2="361"/>
		<Constraint d=".15139006545247014" p1="363" p2="364"/>
		<Constraint d=".15139006545247014" p1="366" p2="367"/>
		<Constraint d=".15139006545247014" p1="369" p2="370"/>
		<Constraint d=".15139006545247014" p1="372" p2="373"/>
		<Constraint d=".15139006545247014" p1="375" p2="376"/>
		<Constraint d=".15139006545247014" p1="378" p2="379"/>
		<Constraint d=".15139006545247014" p1="381" p2="382"/>
		<Constraint d=".15139006545247014" p1="384" p2="385"/>
		<Constraint d=".15139006545247014" p1="387" p2="388"/>
		<Constraint d=".15139006545247014" p1="390" p2="391"/>
		<Constraint d=".15139006545247014" p1="393" p2="394"/>
		<Constraint d=".15139006545247014" p1="396" p2="397"/>
		<Constraint d=".15139006545247014" p1="399" p2="400"/>
		<Constraint d=".15139006545247014" p1="402" p2="403"/>
		<Constraint d=".15139006545247014" p1="405" p2="406"/>
		<Constraint d=".15139006545247014" p1="408" p2="409"/>
		<Constraint d=".15139006545247014" p1="411" p2="412"/>
		<Constraint d=".15139006545247014" p1="414" p2="415"/>
		<Constraint d=".15139006545247014" p1="417" p2="418"/>
		<Constraint d=".15139006545247014" p1="420" p2="421"/>
		<Constraint d=".15139006545247014" p1="423" p2="424"/>
		<Constraint d=".15139006545247014" p1="426" p2="427"/>
		<Constraint d=".15139006545247014" p1="429" p2="430"/>
		<Constraint d=".15139006545247014" p1="432" p2="433"/>
		<Constraint d=".15139006545247014" p1="435" p2="436"/>
		<Constraint d=".15139006545247014" p1="438" p2="439"/>
		<Constraint d=".15139006545247014" p1="441" p2="442"/>
		<Constraint d=".15139006545247014" p1="444" p2="445"/>
		<Constraint d=".15139006545247014" p1="447" p2="448"/>
		<Constraint d=".15139006545247014" p1="450" p2="451"/>
		<Constraint d=".15139006545247014" p1="453" p2="454"/>
		<Constraint d=".15139006545247014" p1="456" p2="457"/>
		<Constraint d=".15139006545247014" p1="459" p2="460"/>
		<Constraint d=".15139006545247014" p1="462" p2="463"/>
		<Constraint d=".15139006545247014" p1="465" p2="466"/>
		<Constraint d=".15139006545247014" p1="468" p2="469"/>
		<Constraint d=".15139006545247014" p1="471" p2="472"/>
		<Constraint d=".15139006545247014" p1="474" p2="475"/>
		<Constraint d=".15139006545247014" p1="477" p2="478"/>
		<Constraint d=".15139006545247014" p1="480" p2="481"/>
		<Constraint d=".15139006545247014" p1="483" p2="484"/>
		<Constraint d=".15139006545247014" p1="486" p2="487"/>
		<Constraint d=".15139006545247014" p1="489" p2="490"/>
		<Constraint d=".15139006545247014" p1="492" p2="493"/>
		<Constraint d=".15139006545247014" p1="495" p2="496"/>
		<Constraint d=".15139006545247014" p1="498" p2="499"/>
		<Constraint d=".15139006545247014" p1="501" p2="502"/>
		<Constraint d=".15139006545247014" p1="504" p2="505"/>
		<Constraint d=".15139006545247014" p1="507" p2="508"/>
		<Constraint d=".15139006545247014" p1="510" p2="511"/>
		<Constraint d=".15139006545247014" p1="513" p2="514"/>
		<Constraint d=".15139006545247014" p1="516" p2="517"/>
		<Constraint d=".15139006545247014" p1="519" p2="520"/>
		<Constraint d=".15139006545247014" p1="522" p2="523"/>
		<Constraint d=".15139006545247014" p1="525" p2="526"/>
		<Constraint d=".15139006545247014" p1="528" p2="529"/>
		<Constraint d=".15139006545247014" p1="531" p2="532"/>
		<Constraint d=".15139006545247014" p1="534" p2="535"/>
		<Constraint d=".15139006545247014" p1="537" p2="538"/>
		<Constraint d=".15139006545247014" p1="540" p2="541"/>
		<Constraint d=".15139006545247014" p1="543" p2="544"/>
		<Constraint d=".15139006545247014" p1="546" p2="547"/>
		<Constraint d=".15139006545247014" p1="549" p2="550"/>
		<Constraint d=".15139006545247014" p1="552" p2="553"/>
		<Constraint d=".15139006545247014" p1="555" p2="556"/>
		<Constraint d=".15139006545247014" p1="558" p2="559"/>
		<Constraint d=".15139006545247014" p1="561" p2="562"/>
		<Constraint d=".15139006545247014" p1="564" p2="565"/>
		<Constraint d=".15139006545247014" p1="567" p2="568"/>
		<Constraint d=".15139006545247014" p1="570" p2="571"/>
		<Constraint d=".15139006545247014" p1="573" p2="574"/>
		<Constraint d=".15139006545247014" p1="576" p2="577"/>
		<Constraint d=".15139006545247014" p1="579" p2="580"/>
		<Constraint d=".15139006545247014" p1="582" p2="583"/>
		<Constraint d=".15139006545247014" p1="585" p2="586"/>
		<Constraint d=".15139006545247014" p1="588" p2="589"/>
		<Constraint d=".15139006545247014" p1="591" p2="592"/>
		<Constraint d=".15139006545247014" p1="594" p2="595"/>
		<Constraint d=".15139006545247014" p1="597" p2="598"/>
		<Constraint d=".15139006545247014" p1="600" p2="601"/>
		<Constraint d=".15139006545247014" p1="603" p2="604"/>
		<Constraint d=".15139006545247014" p1="606" p2="607"/>
		<Constraint d=".15139006545247014" p1="609" p2="610"/>
		<Constraint d=".15139006545247014" p1="612" p2="613"/>
		<Constraint d=".15139006545247014" p1="615" p2="616"/>
		<Constraint d=".15139006545247014" p1="618" p2="619"/>
		<Constraint d=".15139006545247014" p1="621" p2="622"/>
		<Constraint d=".15139006545247014" p1="624" p2="625"/>
		<Constraint d=".15139006545247014" p1="627" p2="628"/>
		<Constraint d=".15139006545247014" p1="630" p2="631"/>
		<Constraint d=".15139006545247014" p1="633" p2="634"/>
		<Constraint d=".15139006545247014" p1="636" p2="637"/>
		<Constraint d=".15139006545247014" p1="639" p2="640"/>
		<Constraint d=".15139006545247014" p1="642" p2="643"/>
		<Constraint d=".15139006545247014" p1="645" p2="646"/>
		<Constraint d=".15139006545247014" p1="648" p2="649"/>
		<Constraint d=".15139006545247014" p1="651" p2="652"/>
		<Constraint d=".15139006545247014" p1="654" p2="655"/>
		<Constraint d=".15139006545247014" p1="657" p2="658"/>
		<Constraint d=".15139006545247014" p1="660" p2="661"/>
		<Constraint d=".15139006545247014" p1="663" p2="664"/>
		<Constraint d=".15139006545247014" p1="666" p2="667"/>
		<Constraint d=".15139006545247014" p1="669" p2="670"/>
		<Constraint d=".15139006545247014" p1="672" p2="673"/>
		<Constraint d=".15139006545247014" p1="675" p2="676"/>
		<Constraint d=".15139006545247014" p1="678" p2="679"/>
		<Constraint d=".15139006545247014" p1="681" p2="682"/>
		<Constraint d=".15139006545247014" p1="684" p2="685"/>
		<Constraint d=".15139006545247014" p1="687" p2="688"/>
		<Constraint d=".15139006545247014" p1="690" p2="691"/>
		<Constraint d=".15139006545247014" p1="693" p2="694"/>
		<Constraint d=".15139006545247014" p1="696" p2="697"/>
		<Constraint d=".15139006545247014" p1="699" p2="700"/>
		<Constraint d=".15139006545247014" p1="702" p2="703"/>
		<Constraint d=".15139006545247014" p1="705" p2="706"/>
		<Constraint d=".15139006545247014" p1="708" p2="709"/>
		<Constraint d=".15139006545247014" p1="711" p2="712"/>
		<Constraint d=".15139006545247014" p1="714" p2="715"/>
		<Constraint d=".15139006545247014" p1="717" p2="718"/>
		<Constraint d=".15139006545247014" p1="720" p2="721"/>
		<Constraint d=".15139006545247014" p1="723" p2="724"/>
		<Constraint d=".15139006545247014" p1="726" p2="727"/>
		<Constraint d=".15139006545247014" p1="729" p2="730"/>
		<Constraint d=".15139006545247014" p1="732" p2="733"/>
		<Constraint d=".15139006545247014" p1="735" p2="736"/>
		<Constraint d=".15139006545247014" p1="738" p2="739"/>
		<Constraint d=".15139006545247014" p1="741" p2="742"/>
		<Constraint d=".15139006545247014" p1="744" p2="745"/>
		<Constraint d=".15139006545247014" p1="747" p2="748"/>
		<Constraint d=".15139006545247014" p1="750" p2="751"/>
		<Constraint d=".15139006545247014" p1="753" p2="754"/>
		<Constraint d=".15139006545247014" p1="756" p2="757"/>
		<Constraint d=".15139006545247014" p1="759" p2="760"/>
		<Constraint d=".15139006545247014" p1="762" p2="763"/>
		<Constraint d=".15139006545247014" p1="765" p2="766"/>
		<Constraint d=".15139006545247014" p1="768" p2="769"/>
		<Constraint d=".15139006545247014" p1="771" p2="772"/>
		<Constraint d=".15139006545247014" p1="774" p2="775"/>
		<Constraint d=".15139006545247014" p1="777" p2="778"/>
		<Constraint d=".15139006545247014" p1="780" p2="781"/>
		<Constraint d=".15139006545247014" p1="783" p2="784"/>
		<Constraint d=".15139006545247014" p1="786" p2="787"/>
		<Constraint d=".15139006545247014" p1="789" p2="790"/>
		<Constraint d=".15139006545247014" p1="792" p2="793"/>
		<Constraint d=".15139006545247014" p1="795" p2="796"/>
		<Constraint d=".15139006545247014" p1="798" p2="799"/>
		<Constraint d=".15139006545247014" p1="801" p2="802"/>
		<Constraint d=".15139006545247014" p1="804" p2="805"/>
		<Constraint d=".15139006545247014" p1="807" p2="808"/>
		<Constraint d=".15139006545247014" p1="810" p2="811"/>
		<Constraint d=".15139006545247014" p1="813" p2="814"/>
		<Constraint d=".15139006545247014" p1="816" p2="817"/>
		<Constraint d=".15139006545247014" p1="819" p2="820"/>
		<Constraint d=".15139006545247014" p1="822" p2="823"/>
		<Constraint d=".15139006545247014" p1="825" p2="826"/>
		<Constraint d=".15139006545247014" p1="828" p2="829"/>
		<Constraint d=".15139006545247014" p1="831" p2="832"/>
		<Constraint d=".15139006545247014" p1="834" p2="835"/>
		<Constraint d=".15139006545247014" p1="837" p2="838"/>
		<Constraint d=".15139006545247014" p1="840" p2="841"/>
		<Constraint d=".15139006545247014" p1="843" p2="844"/>
		<Constraint d=".15139006545247014" p1="846" p2="847"/>
		<Constraint d=".15139006545247014" p1="849" p2="850"/>
		<Constraint d=".15139006545247014" p1="852" p2="853"/>
		<Constraint d=".15139006545247014" p1="855" p2="856"/>
		<Constraint d=".15139006545247014" p1="858" p2="859"/>
		<Constraint d=".15139006545247014" p1="861" p2="862"/>
		<Constraint d=".15139006545247014" p1="864" p2="865"/>
		<Constraint d=".15139006545247014" p1="867" p2="868"/>
		<Constraint d=".15139006545247014" p1="870" p2="871"/>
		<Constraint d=".15139006545247014" p1="873" p2="874"/>
		<Constraint d=".15139006545247014" p1="876" p2="877"/>
		<Constraint d=".15139006545247014" p1="879" p2="880"/>
		<Constraint d=".15139006545247014" p1="882" p2="883"/>
		<Constraint d=".15139006545247014" p1="885" p2="886"/>
		<Constraint d=".15139006545247014" p1="888" p2="889"/>
		<Constraint d=".15139006545247014" p1="891" p2="892"/>
		<Constraint d=".15139006545247014" p1="894" p2="895"/>
		<Constraint d=".15139006545247014" p1="897" p2="898"/>
		<Constraint d=".15139006545247014" p1="900" p2="901"/>
		<Constraint d=".15139006545247014" p1="903" p2="904"/>
		<Constraint d=".15139006545247014" p1="906" p2="907"/>
		<Constraint d=".15139006545247014" p1="909" p2="910"/>
		<Constraint d=".15139006545247014" p1="912" p2="913"/>
		<Constraint d=".15139006545247014" p1="915" p2="916"/>
		<Constraint d=".15139006545247014" p1="918" p2="919"/>
		<Constraint d=".15139006545247014" p1="921" p2="922"/>
		<Constraint d=".15139006545247014" p1="924" p2="925"/>
		<Constraint d=".15139006545247014" p1="927" p2="928"/>
		<Constraint d=".15139006545247014" p1="930" p2="931"/>
		<Constraint d=".15139006545247014" p1="933" p2="934"/>
		<Constraint d=".15139006545247014" p1="936" p2="937"/>
		<Constraint d=".15139006545247014" p1="939" p2="940"/>
		<Constraint d=".15139006545247014" p1="942" p2="943"/>
		<Constraint d=".15139006545247014" p1="945" p2="946"/>
		<Constraint d=".15139006545247014" p1="948" p2="949"/>
		<Constraint d=".15139006545247014" p1="951" p2="952"/>
		<Constraint d=".15139006545247014" p1="954" p2="955"/>
		<Constraint d=".15139006545247014" p1="957" p2="958"/>
		<Constraint d=".15139006545247014" p1="960" p2="961"/>
		<Constraint d=".15139006545247014" p1="963" p2="964"/>
		<Constraint d=".15139006545247014" p1="966" p2="967"/>
		<Constraint d=".15139006545247014" p1="969" p2="970"/>
		<Constraint d=".15139006545247014" p1="972" p2="973"/>
		<Constraint d=".15139006545247014" p1="975" p2="976"/>
		<Constraint d=".15139006545247014" p1="978" p2="979"/>
		<Constraint d=".15139006545247014" p1="981" p2="982"/>
		<Constraint d=".15139006545247014" p1="984" p2="985"/>
		<Constraint d=".15139006545247014" p1="987" p2="988"/>
		<Constraint d=".15139006545247014" p1="990" p2="991"/>
		<Constraint d=".15139006545247014" p1="993" p2="994"/>
		<Constraint d=".15139006545247014" p1="996" p2="997"/>
		<Constraint d=".15139006545247014" p1="999" p2="1000"/>
		<Constraint d=".15139006545247014" p1="1002" p2="1003"/>
		<Constraint d=".15139006545247014" p1="1005" p2="1006"/>
		<Constraint d=".15139006545247014" p1="1008" p2="1009"/>
		<Constraint d=".15139006545247014" p1="1011" p2="1012"/>
		<Constraint d=".15139006545247014" p1="1014" p2="1015"/>
		<Constraint d=".15139006545247014" p1="1017" p2="1018"/>
		<Constraint d=".15139006545247014" p1="1020" p2="1021"/>
		<Constraint d=".15139006545247014" p1="1023" p2="1024"/>
		<Constraint d=".15139006545247014" p1="1026" p2="1027"/>
		<Constraint d=".15139006545247014" p1="1029" p2="1030"/>
		<Constraint d=".15139006545247014" p1="1032" p2="1033"/>
		<Constraint d=".15139006545247014" p1="1035" p2="1036"/>
		<Constraint d=".15139006545247014" p1="1038" p2="1039"/>
		<Constraint d=".15139006545247014" p1="1041" p2="1042"/>
		<Constraint d=".15139006545247014" p1="1044" p2="1045"/>
		<Constraint d=".15139006545247014" p1="1047" p2="1048"/>
		<Constraint d=".15139006545247014" p1="1050" p2="1051"/>
		<Constraint d=".15139006545247014" p1="1053" p2="1054"/>
		<Constraint d=".15139006545247014" p1="1056" p2="1057"/>
		<Constraint d=".15139006545247014" p1="1059" p2="1060"/>
		<Constraint d=".15139006545247014" p1="1062" p2="1063"/>
		<Constraint d=".15139006545247014" p1="1065" p2="1066"/>
		<Constraint d=".15139006545247014" p1="1068" p2="1069"/>
		<Constraint d=".15139006545247014" p1="1071" p2="1072"/>
		<Constraint d=".15139006545247014" p1="1074" p2="1075"/>
		<Constraint d=".15139006545247014" p1="1077" p2="1078"/>
		<Constraint d=".15139006545247014" p1="1080" p2="1081"/>
		<Constraint d=".15139006545247014" p1="1083" p2="1084"/>
		<Constraint d=".15139006545247014" p1="1086" p2="1087"/>
		<Constraint d=".15139006545247014" p1="1089" p2="1090"/>
		<Constraint d=".15139006545247014" p1="1092" p2="1093"/>
		<Constraint d=".15139006545247014" p1="1095" p2="1096"/>
		<Constraint d=".15139006545247014" p1="1098" p2="1099"/>
		<Constraint d=".15139006545247014" p1="1101" p2="1102"/>
		<Constraint d=".15139006545247014" p1="1104" p2="1105"/>
		<Constraint d=".15139006545247014" p1="1107" p2="1108"/>
		<Constraint d=".15139006545247014" p1="1110" p2="1111"/>
		<Constraint d=".15139006545247014" p1="1113" p2="1114"/>
		<Constraint d=".15139006545247014" p1="1116" p2="1117"/>
		<Constraint d=".15139006545247014" p1="1119" p2="1120"/>
		<Constraint d=".15139006545247014" p1="1122" p2="1123"/>
		<Constraint d=".15139006545247014" p1="1125" p2="1126"/>
		<Constraint d=".15139006545247014" p1="1128" p2="1129"/>
		<Constraint d=".15139006545247014" p1="1131" p2="1132"/>
		<Constraint d=".15139006545247014" p1="1134" p2="1135"/>
		<Constraint d=".15139006545247014" p1="1137" p2="1138"/>
		<Constraint d=".15139006545247014" p1="1140" p2="1141"/>
		<Constraint d=".15139006545247014" p1="1143" p2="1144"/>
		<Constraint d=".15139006545247014" p1="1146" p2="1147"/>
		<Constraint d=".15139006545247014" p1="1149" p2="1150"/>
		<Constraint d=".15139006545247014" p1="1152" p2="1153"/>
		<Constraint d=".15139006545247014" p1="1155" p2="1156"/>
		<Constraint d=".15139006545247014" p1="1158" p2="1159"/>
		<Constraint d=".15139006545247014" p1="1161" p2="1162"/>
		<Constraint d=".15139006545247014" p1="1164" p2="1165"/>
		<Constraint d=".15139006545247014" p1="1167" p2="1168"/>
		<Constraint d=".15139006545247014" p1="1170" p2="1171"/>
		<Constraint d=".15139006545247014" p1="1173" p2="1174"/>
		<Constraint d=".15139006545247014" p1="1176" p2="1177"/>
		<Constraint d=".15139006545247014" p1="1179" p2="1180"/>
		<Constraint d=".15139006545247014" p1="1182" p2="1183"/>
		<Constraint d=".15139006545247014" p1="1185" p2="1186"/>
		<Constraint d=".15139006545247014" p1="1188" p2="1189"/>
		<Constraint d=".15139006545247014" p1="1191" p2="1192"/>
		<Constraint d=".15139006545247014" p1="1194" p2="1195"/>
		<Constraint d=".15139006545247014" p1="1197" p2="1198"/>
		<Constraint d=".15139006545247014" p1="1200" p2="1201"/>
		<Constraint d=".15139006545247014" p1="1203" p2="1204"/>
		<Constraint d=".15139006545247014" p1="1206" p2="1207"/>
		<Constraint d=".15139006545247014" p1="1209" p2="1210"/>
		<Constraint d=".15139006545247014" p1="1212" p2="1213"/>
		<Constraint d=".15139006545247014" p1="1215" p2="1216"/>
		<Constraint d=".15139006545247014" p1="1218" p2="1219"/>
		<Constraint d=".15139006545247014" p1="1221" p2="1222"/>
		<Constraint d=".15139006545247014" p1="1224" p2="1225"/>
		<Constraint d=".15139006545247014" p1="1227" p2="1228"/>
		<Constraint d=".15139006545247014" p1="1230" p2="1231"/>
		<Constraint d=".15139006545247014" p1="1233" p2="1234"/>
		<Constraint d=".15139006545247014" p1="1236" p2="1237"/>
		<Constraint d=".15139006545247014" p1="1239" p2="1240"/>
		<Constraint d=".15139006545247014" p1="1242" p2="1243"/>
		<Constraint d=".15139006545247014" p1="1245" p2="1246"/>
		<Constraint d=".15139006545247014" p1="1248" p2="1249"/>
		<Constraint d=".15139006545247014" p1="1251" p2="1252"/>
		<Constraint d=".15139006545247014" p1="1254" p2="1255"/>
		<Constraint d=".15139006545247014" p1="1257" p2="1258"/>
		<Constraint d=".15139006545247014" p1="1260" p2="1261"/>
		<Constraint d=".15139006545247014" p1="1263" p2="1264"/>
		<Constraint d=".15139006545247014" p1="1266" p2="1267"/>
		<Constraint d=".15139006545247014" p1="1269" p2="1270"/>
		<Constraint d=".15139006545247014" p1="1272" p2="1273"/>
		<Constraint d=".15139006545247014" p1="1275" p2="1276"/>
		<Constraint d=".15139006545247014" p1="1278" p2="1279"/>
		<Constraint d=".15139006545247014" p1="1281" p2="1282"/>
		<Constraint d=".15139006545247014" p1="1284" p2="1285"/>
		<Constraint d=".15139006545247014" p1="1287" p2="1288"/>
		<Constraint d=".15139006545247014" p1="1290" p2="1291"/>
		<Constraint d=".15139006545247014" p1="1293" p2="1294"/>
		<Constraint d=".15139006545247014" p1="1296" p2="1297"/>
		<Constraint d=".15139006545247014" p1="1299" p2="1300"/>
		<Constraint d=".15139006545247014" p1="1302" p2="1303"/>
		<Constraint d=".15139006545247014" p1="1305" p2="1306"/>
		<Constraint d=".15139006545247014" p1="1308" p2="1309"/>
		<Constraint d=".15139006545247014" p1="1311" p2="1312"/>
		<Constraint d=".15139006545247014" p1="1314" p2="1315"/>
		<Constraint d=".15139006545247014" p1="1317" p2="1318"/>
		<Constraint d=".15139006545247014" p1="1320" p2="1321"/>
		<Constraint d=".15139006545247014" p1="1323" p2="1324"/>
		<Constraint d=".15139006545247014" p1="1326" p2="1327"/>
		<Constraint d=".15139006545247014" p1="1329" p2="1330"/>
		<Constraint d=".15139006545247014" p1="1332" p2="1333"/>
		<Constraint d=".15139006545247014" p1="1335" p2="1336"/>
		<Constraint d=".15139006545247014" p1="1338" p2="1339"/>
		<Constraint d=".15139006545247014" p1="1341" p2="1342"/>
		<Constraint d=".15139006545247014" p1="1344" p2="1345"/>
		<Constraint d=".15139006545247014" p1="1347" p2="1348"/>
		<Constraint d=".15139006545247014" p1="1350" p2="1351"/>
		<Constraint d=".15139006545247014" p1="1353" p2="1354"/>
		<Constraint d=".15139006545247014" p1="1356" p2="1357"/>
		<Constraint d=".15139006545247014" p1="1359" p2="1360"/>
		<Constraint d=".15139006545247014" p1="1362" p2="1363"/>
		<Constraint d=".15139006545247014" p1="1365" p2="1366"/>
		<Constraint d=".15139006545247014" p1="1368" p2="1369"/>
		<Constraint d=".15139006545247014" p1="1371" p2="1372"/>
		<Constraint d=".15139006545247014" p1="1374" p2="1375"/>
		<Constraint d=".15139006545247014" p1="1377" p2="1378"/>
		<Constraint d=".15139006545247014" p1="1380" p2="1381"/>
		<Constraint d=".15139006545247014" p1="1383" p2="1384"/>
		<Constraint d=".15139006545247014" p1="1386" p2="1387"/>
		<Constraint d=".15139006545247014" p1="1389" p2="1390"/>
		<Constraint d=".15139006545247014" p1="1392" p2="1393"/>
		<Constraint d=".15139006545247014" p1="1395" p2="1396"/>
		<Constraint d=".15139006545247014" p1="1398" p2="1399"/>
		<Constraint d=".15139006545247014" p1="1401" p2="1402"/>
		<Constraint d=".15139006545247014" p1="1404" p2="1405"/>
		<Constraint d=".15139006545247014" p1="1407" p2="1408"/>
		<Constraint d=".15139006545247014" p1="1410" p2="1411"/>
		<Constraint d=".15139006545247014" p1="1413" p2="1414"/>
		<Constraint d=".15139006545247014" p1="1416" p2="1417"/>
		<Constraint d=".15139006545247014" p1="1419" p2="1420"/>
		<Constraint d=".15139006545247014" p1="1422" p2="1423"/>
		<Constraint d=".15139006545247014" p1="1425" p2="1426"/>
		<Constraint d=".15139006545247014" p1="1428" p2="1429"/>
		<Constraint d=".15139006545247014" p1="1431" p2="1432"/>
		<Constraint d=".15139006545247014" p1="1434" p2="1435"/>
		<Constraint d=".15139006545247014" p1="1437" p2="1438"/>
		<Constraint d=".15139006545247014" p1="1440" p2="1441"/>
		<Constraint d=".15139006545247014" p1="1443" p2="1444"/>
		<Constraint d=".15139006545247014" p1="1446" p2="1447"/>
		<Constraint d=".15139006545247014" p1="1449" p2="1450"/>
		<Constraint d=".15139006545247014" p1="1452" p2="1453"/>
		<Constraint d=".15139006545247014" p1="1455" p2="1456"/>
		<Constraint d=".15139006545247014" p1="1458" p2="1459"/>
		<Constraint d=".15139006545247014" p1="1461" p2="1462"/>
		<Constraint d=".15139006545247014" p1="1464" p2="1465"/>
		<Constraint d=".15139006545247014" p1="1467" p2="1468"/>
		<Constraint d=".15139006545247014" p1="1470" p2="1471"/>
		<Constraint d=".15139006545247014" p1="1473" p2="1474"/>
		<Constraint d=".15139006545247014" p1="1476" p2="1477"/>
		<Constraint d=".15139006545247014" p1="1479" p2="1480"/>
		<Constraint d=".15139006545247014" p1="1482" p2="1483"/>
		<Constraint d=".15139006545247014" p1="1485" p2="1486"/>
		<Constraint d=".15139006545247014" p1="1488" p2="1489"/>
		<Constraint d=".15139006545247014" p1="1491" p2="1492"/>
		<Constraint d=".15139006545247014" p1="1494" p2="1495"/>
		<Constraint d=".15139006545247014" p1="1497" p2="1498"/>
		<Constraint d=".15139006545247014" p1="1500" p2="1501"/>
		<Constraint d=".15139006545247014" p1="1503" p2="1504"/>
		<Constraint d=".15139006545247014" p1="1506" p2="1507"/>
		<Constraint d=".15139006545247014" p1="1509" p2="1510"/>
		<Constraint d=".15139006545247014" p1="1512" p2="1513"/>
		<Constraint d=".15139006545247014" p1="1515" p2="1516"/>
		<Constraint d=".15139006545247014" p1="1518" p2="1519"/>
		<Constraint d=".15139006545247014" p1="1521" p2="1522"/>
		<Constraint d=".15139006545247014" p1="1524" p2="1525"/>
		<Constraint d=".15139006545247014" p1="1527" p2="1528"/>
		<Constraint d=".15139006545247014" p1="1530" p2="1531"/>
		<Constraint d=".15139006545247014" p1="1533" p2="1534"/>
		<Constraint d=".15139006545247014" p1="1536" p2="1537"/>
		<Constraint d=".15139006545247014" p1="1539" p2="1540"/>
		<Constraint d=".15139006545247014" p1="1542" p2="1543"/>
		<Constraint d=".15139006545247014" p1="1545" p2="1546"/>
		<Constraint d=".15139006545247014" p1="1548" p2="1549"/>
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
		<Force alpha="3.5" cutoff=".75" dispersionCorrection="1" ewaldTolerance=".0005" exceptionsUsePeriodic="0" forceGroup="0" includeDirectSpace="1" ljAlpha="0" ljnx="0" ljny="0" ljnz="0" method="4" name="NonbondedForce" nx="30" ny="32" nz="30" recipForceGroup="-1" rfDielectric="78.3" switchingDistance="-1" type="NonbondedForce" useSwitchingFunction="0" version="4">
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
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps=".635968" q="-.834" sig=".3150752406575124"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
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
				<Exception eps="0" p1="89" p2="90" q="0" sig="1"/>
				<Exception eps="0" p1="89" p2="91" q="0" sig="1"/>
				<Exception eps="0" p1="90" p2="91" q="0" sig="1"/>
				<Exception eps="0" p1="92" p2="93" q="0" sig="1"/>
				<Exception eps="0" p1="92" p2="94" q="0" sig="1"/>
				<Exception eps="0" p1="93" p2="94" q="0" sig="1"/>
				<Exception eps="0" p1="95" p2="96" q="0" sig="1"/>
				<Exception eps="0" p1="95" p2="97" q="0" sig="1"/>
				<Exception eps="0" p1="96" p2="97" q="0" sig="1"/>
				<Exception eps="0" p1="98" p2="99" q="0" sig="1"/>
				<Exception eps="0" p1="98" p2="100" q="0" sig="1"/>
				<Exception eps="0" p1="99" p2="100" q="0" sig="1"/>
				<Exception eps="0" p1="101" p2="102" q="0" sig="1"/>
				<Exception eps="0" p1="101" p2="103" q="0" sig="1"/>
				<Exception eps="0" p1="102" p2="103" q="0" sig="1"/>
				<Exception eps="0" p1="104" p2="105" q="0" sig="1"/>
				<Exception eps="0" p1="104" p2="106" q="0" sig="1"/>
				<Exception eps="0" p1="105" p2="106" q="0" sig="1"/>
				<Exception eps="0" p1="107" p2="108" q="0" sig="1"/>
				<Exception eps="0" p1="107" p2="109" q="0" sig="1"/>
				<Exception eps="0" p1="108" p2="109" q="0" sig="1"/>
				<Exception eps="0" p1="110" p2="111" q="0" sig="1"/>
				<Exception eps="0" p1="110" p2="112" q="0" sig="1"/>
				<Exception eps="0" p1="111" p2="112" q="0" sig="1"/>
				<Exception eps="0" p1="113" p2="114" q="0" sig="1"/>
				<Exception eps="0" p1="113" p2="115" q="0" sig="1"/>
				<Exception eps="0" p1="114" p2="115" q="0" sig="1"/>
				<Exception eps="0" p1="116" p2="117" q="0" sig="1"/>
				<Exception eps="0" p1="116" p2="118" q="0" sig="1"/>
				<Exception eps="0" p1="117" p2="118" q="0" sig="1"/>
				<Exception eps="0" p1="119" p2="120" q="0" sig="1"/>
				<Exception eps="0" p1="119" p2="121" q="0" sig="1"/>
				<Exception eps="0" p1="120" p2="121" q="0" sig="1"/>
				<Exception eps="0" p1="122" p2="123" q="0" sig="1"/>
				<Exception eps="0" p1="122" p2="124" q="0" sig="1"/>
				<Exception eps="0" p1="123" p2="124" q="0" sig="1"/>
				<Exception eps="0" p1="125" p2="126" q="0" sig="1"/>
				<Exception eps="0" p1="125" p2="127" q="0" sig="1"/>
				<Exception eps="0" p1="126" p2="127" q="0" sig="1"/>
				<Exception eps="0" p1="128" p2="129" q="0" sig="1"/>
				<Exception eps="0" p1="128" p2="130" q="0" sig="1"/>
				<Exception eps="0" p1="129" p2="130" q="0" sig="1"/>
				<Exception eps="0" p1="131" p2="132" q="0" sig="1"/>
				<Exception eps="0" p1="131" p2="133" q="0" sig="1"/>
				<Exception eps="0" p1="132" p2="133" q="0" sig="1"/>
				<Exception eps="0" p1="134" p2="135" q="0" sig="1"/>
				<Exception eps="0" p1="134" p2="136" q="0" sig="1"/>
				<Exception eps="0" p1="135" p2="136" q="0" sig="1"/>
				<Exception eps="0" p1="137" p2="138" q="0" sig="1"/>
				<Exception eps="0" p1="137" p2="139" q="0" sig="1"/>
				<Exception eps="0" p1="138" p2="139" q="0" sig="1"/>
				<Exception eps="0" p1="140" p2="141" q="0" sig="1"/>
				<Exception eps="0" p1="140" p2="142" q="0" sig="1"/>
				<Exception eps="0" p1="141" p2="142" q="0" sig="1"/>
				<Exception eps="0" p1="143" p2="144" q="0" sig="1"/>
				<Exception eps="0" p1="143" p2="145" q="0" sig="1"/>
				<Exception eps="0" p1="144" p2="145" q="0" sig="1"/>
				<Exception eps="0" p1="146" p2="147" q="0" sig="1"/>
				<Exception eps="0" p1="146" p2="148" q="0" sig="1"/>
				<Exception eps="0" p1="147" p2="148" q="0" sig="1"/>
				<Exception eps="0" p1="149" p2="150" q="0" sig="1"/>
				<Exception eps="0" p1="149" p2="151" q="0" sig="1"/>
				<Exception eps="0" p1="150" p2="151" q="0" sig="1"/>
				<Exception eps="0" p1="152" p2="153" q="0" sig="1"/>
				<Exception eps="0" p1="152" p2="154" q="0" sig="1"/>
				<Exception eps="0" p1="153" p2="154" q="0" sig="1"/>
				<Exception eps="0" p1="155" p2="156" q="0" sig="1"/>
				<Exception eps="0" p1="155" p2="157" q="0" sig="1"/>
				<Exception eps="0" p1="156" p2="157" q="0" sig="1"/>
				<Exception eps="0" p1="158" p2="159" q="0" sig="1"/>
				<Exception eps="0" p1="158" p2="160" q="0" sig="1"/>
				<Exception eps="0" p1="159" p2="160" q="0" sig="1"/>
				<Exception eps="0" p1="161" p2="162" q="0" sig="1"/>
				<Exception eps="0" p1="161" p2="163" q="0" sig="1"/>
				<Exception eps="0" p1="162" p2="163" q="0" sig="1"/>
				<Exception eps="0" p1="164" p2="165" q="0" sig="1"/>
				<Exception eps="0" p1="164" p2="166" q="0" sig="1"/>
				<Exception eps="0" p1="165" p2="166" q="0" sig="1"/>
				<Exception eps="0" p1="167" p2="168" q="0" sig="1"/>
				<Exception eps="0" p1="167" p2="169" q="0" sig="1"/>
				<Exception eps="0" p1="168" p2="169" q="0" sig="1"/>
				<Exception eps="0" p1="170" p2="171" q="0" sig="1"/>
				<Exception eps="0" p1="170" p2="172" q="0" sig="1"/>
				<Exception eps="0" p1="171" p2="172" q="0" sig="1"/>
				<Exception eps="0" p1="173" p2="174" q="0" sig="1"/>
				<Exception eps="0" p1="173" p2="175" q="0" sig="1"/>
				<Exception eps="0" p1="174" p2="175" q="0" sig="1"/>
				<Exception eps="0" p1="176" p2="177" q="0" sig="1"/>
				<Exception eps="0" p1="176" p2="178" q="0" sig="1"/>
				<Exception eps="0" p1="177" p2="178" q="0" sig="1"/>
				<Exception eps="0" p1="179" p2="180" q="0" sig="1"/>
				<Exception eps="0" p1="179" p2="181" q="0" sig="1"/>
				<Exception eps="0" p1="180" p2="181" q="0" sig="1"/>
				<Exception eps="0" p1="182" p2="183" q="0" sig="1"/>
				<Exception eps="0" p1="182" p2="184" q="0" sig="1"/>
				<Exception eps="0" p1="183" p2="184" q="0" sig="1"/>
				<Exception eps="0" p1="185" p2="186" q="0" sig="1"/>
				<Exception eps="0" p1="185" p2="187" q="0" sig="1"/>
				<Exception eps="0" p1="186" p2="187" q="0" sig="1"/>
				<Exception eps="0" p1="188" p2="189" q="0" sig="1"/>
				<Exception eps="0" p1="188" p2="190" q="0" sig="1"/>
				<Exception eps="0" p1="189" p2="190" q="0" sig="1"/>
				<Exception eps="0" p1="191" p2="192" q="0" sig="1"/>
				<Exception eps="0" p1="191" p2="193" q="0" sig="1"/>
				<Exception eps="0" p1="192" p2="193" q="0" sig="1"/>
				<Exception eps="0" p1="194" p2="195" q="0" sig="1"/>
				<Exception eps="0" p1="194" p2="196" q="0" sig="1"/>
				<Exception eps="0" p1="195" p2="196" q="0" sig="1"/>
				<Exception eps="0" p1="197" p2="198" q="0" sig="1"/>
				<Exception eps="0" p1="197" p2="199" q="0" sig="1"/>
				<Exception eps="0" p1="198" p2="199" q="0" sig="1"/>
				<Exception eps="0" p1="200" p2="201" q="0" sig="1"/>
				<Exception eps="0" p1="200" p2="202" q="0" sig="1"/>
				<Exception eps="0" p1="201" p2="202" q="0" sig="1"/>
				<Exception eps="0" p1="203" p2="204" q="0" sig="1"/>
				<Exception eps="0" p1="203" p2="205" q="0" sig="1"/>
				<Exception eps="0" p1="204" p2="205" q="0" sig="1"/>
				<Exception eps="0" p1="206" p2="207" q="0" sig="1"/>
				<Exception eps="0" p1="206" p2="208" q="0" sig="1"/>
				<Exception eps="0" p1="207" p2="208" q="0" sig="1"/>
				<Exception eps="0" p1="209" p2="210" q="0" sig="1"/>
				<Exception eps="0" p1="209" p2="211" q="0" sig="1"/>
				<Exception eps="0" p1="210" p2="211" q="0" sig="1"/>
				<Exception eps="0" p1="212" p2="213" q="0" sig="1"/>
				<Exception eps="0" p1="212" p2="214" q="0" sig="1"/>
				<Exception eps="0" p1="213" p2="214" q="0" sig="1"/>
				<Exception eps="0" p1="215" p2="216" q="0" sig="1"/>
				<Exception eps="0" p1="215" p2="217" q="0" sig="1"/>
				<Exception eps="0" p1="216" p2="217" q="0" sig="1"/>
				<Exception eps="0" p1="218" p2="219" q="0" sig="1"/>
				<Exception eps="0" p1="218" p2="220" q="0" sig="1"/>
				<Exception eps="0" p1="219" p2="220" q="0" sig="1"/>
				<Exception eps="0" p1="221" p2="222" q="0" sig="1"/>
				<Exception eps="0" p1="221" p2="223" q="0" sig="1"/>
				<Exception eps="0" p1="222" p2="223" q="0" sig="1"/>
				<Exception eps="0" p1="224" p2="225" q="0" sig="1"/>
				<Exception eps="0" p1="224" p2="226" q="0" sig="1"/>
				<Exception eps="0" p1="225" p2="226" q="0" sig="1"/>
				<Exception eps="0" p1="227" p2="228" q="0" sig="1"/>
				<Exception eps="0" p1="227" p2="229" q="0" sig="1"/>
				<Exception eps="0" p1="228" p2="229" q="0" sig="1"/>
				<Exception eps="0" p1="230" p2="231" q="0" sig="1"/>
				<Exception eps="0" p1="230" p2="232" q="0" sig="1"/>
				<Exception eps="0" p1="231" p2="232" q="0" sig="1"/>
				<Exception eps="0" p1="233" p2="234" q="0" sig="1"/>
				<Exception eps="0" p1="233" p2="235" q="0" sig="1"/>
				<Exception eps="0" p1="234" p2="235" q="0" sig="1"/>
				<Exception eps="0" p1="236" p2="237" q="0" sig="1"/>
				<Exception eps="0" p1="236" p2="238" q="0" sig="1"/>
				<Exception eps="0" p1="237" p2="238" q="0" sig="1"/>
				<Exception eps="0" p1="239" p2="240" q="0" sig="1"/>
				<Exception eps="0" p1="239" p2="241" q="0" sig="1"/>
				<Exception eps="0" p1="240" p2="241" q="0" sig="1"/>
				<Exception eps="0" p1="242" p2="243" q="0" sig="1"/>
				<Exception eps="0" p1="242" p2="244" q="0" sig="1"/>
				<Exception eps="0" p1="243" p2="244" q="0" sig="1"/>
				<Exception eps="0" p1="245" p2="246" q="0" sig="1"/>
				<Exception eps="0" p1="245" p2="247" q="0" sig="1"/>
				<Exception eps="0" p1="246" p2="247" q="0" sig="1"/>
				<Exception eps="0" p1="248" p2="249" q="0" sig="1"/>
				<Exception eps="0" p1="248" p2="250" q="0" sig="1"/>
				<Exception eps="0" p1="249" p2="250" q="0" sig="1"/>
				<Exception eps="0" p1="251" p2="252" q="0" sig="1"/>
				<Exception eps="0" p1="251" p2="253" q="0" sig="1"/>
				<Exception eps="0" p1="252" p2="253" q="0" sig="1"/>
				<Exception eps="0" p1="254" p2="255" q="0" sig="1"/>
				<Exception eps="0" p1="254" p2="256" q="0" sig="1"/>
				<Exception eps="0" p1="255" p2="256" q="0" sig="1"/>
				<Exception eps="0" p1="257" p2="258" q="0" sig="1"/>
				<Exception eps="0" p1="257" p2="259" q="0" sig="1"/>
				<Exception eps="0" p1="258" p2="259" q="0" sig="1"/>
				<Exception eps="0" p1="260" p2="261" q="0" sig="1"/>
				<Exception eps="0" p1="260" p2="262" q="0" sig="1"/>
				<Exception eps="0" p1="261" p2="262" q="0" sig="1"/>
				<Exception eps="0" p1="263" p2="264" q="0" sig="1"/>
				<Exception eps="0" p1="263" p2="265" q="0" sig="1"/>
				<Exception eps="0" p1="264" p2="265" q="0" sig="1"/>
				<Exception eps="0" p1="266" p2="267" q="0" sig="1"/>
				<Exception eps="0" p1="266" p2="268" q="0" sig="1"/>
				<Exception eps="0" p1="267" p2="268" q="0" sig="1"/>
				<Exception eps="0" p1="269" p2="270" q="0" sig="1"/>
				<Exception eps="0" p1="269" p2="271" q="0" sig="1"/>
				<Exception eps="0" p1="270" p2="271" q="0" sig="1"/>
				<Exception eps="0" p1="272" p2="273" q="0" sig="1"/>
				<Exception eps="0" p1="272" p2="274" q="0" sig="1"/>
				<Exception eps="0" p1="273" p2="274" q="0" sig="1"/>
				<Exception eps="0" p1="275" p2="276" q="0" sig="1"/>
				<Exception eps="0" p1="275" p2="277" q="0" sig="1"/>
				<Exception eps="0" p1="276" p2="277" q="0" sig="1"/>
				<Exception eps="0" p1="278" p2="279" q="0" sig="1"/>
				<Exception eps="0" p1="278" p2="280" q="0" sig="1"/>
				<Exception eps="0" p1="279" p2="280" q="0" sig="1"/>
				<Exception eps="0" p1="281" p2="282" q="0" sig="1"/>
				<Exception eps="0" p1="281" p2="283" q="0" sig="1"/>
				<Exception eps="0" p1="282" p2="283" q="0" sig="1"/>
				<Exception eps="0" p1="284" p2="285" q="0" sig="1"/>
				<Exception eps="0" p1="284" p2="286" q="0" sig="1"/>
				<Exception eps="0" p1="285" p2="286" q="0" sig="1"/>
				<Exception eps="0" p1="287" p2="288" q="0" sig="1"/>
				<Exception eps="0" p1="287" p2="289" q="0" sig="1"/>
				<Exception eps="0" p1="288" p2="289" q="0" sig="1"/>
				<Exception eps="0" p1="290" p2="291" q="0" sig="1"/>
				<Exception eps="0" p1="290" p2="292" q="0" sig="1"/>
				<Exception eps="0" p1="291" p2="292" q="0" sig="1"/>
				<Exception eps="0" p1="293" p2="294" q="0" sig="1"/>
				<Exception eps="0" p1="293" p2="295" q="0" sig="1"/>
				<Exception eps="0" p1="294" p2="295" q="0" sig="1"/>
				<Exception eps="0" p1="296" p2="297" q="0" sig="1"/>
				<Exception eps="0" p1="296" p2="298" q="0" sig="1"/>
				<Exception eps="0" p1="297" p2="298" q="0" sig="1"/>
				<Exception eps="0" p1="299" p2="300" q="0" sig="1"/>
				<Exception eps="0" p1="299" p2="301" q="0" sig="1"/>
				<Exception eps="0" p1="300" p2="301" q="0" sig="1"/>
				<Exception eps="0" p1="302" p2="303" q="0" sig="1"/>
				<Exception eps="0" p1="302" p2="304" q="0" sig="1"/>
				<Exception eps="0" p1="303" p2="304" q="0" sig="1"/>
				<Exception eps="0" p1="305" p2="306" q="0" sig="1"/>
				<Exception eps="0" p1="305" p2="307" q="0" sig="1"/>
				<Exception eps="0" p1="306" p2="307" q="0" sig="1"/>
				<Exception eps="0" p1="308" p2="309" q="0" sig="1"/>
				<Exception eps="0" p1="308" p2="310" q="0" sig="1"/>
				<Exception eps="0" p1="309" p2="310" q="0" sig="1"/>
				<Exception eps="0" p1="311" p2="312" q="0" sig="1"/>
				<Exception eps="0" p1="311" p2="313" q="0" sig="1"/>
				<Exception eps="0" p1="312" p2="313" q="0" sig="1"/>
				<Exception eps="0" p1="314" p2="315" q="0" sig="1"/>
				<Exception eps="0" p1="314" p2="316" q="0" sig="1"/>
				<Exception eps="0" p1="315" p2="316" q="0" sig="1"/>
				<Exception eps="0" p1="317" p2="318" q="0" sig="1"/>
				<Exception eps="0" p1="317" p2="319" q="0" sig="1"/>
				<Exception eps="0" p1="318" p2="319" q="0" sig="1"/>
				<Exception eps="0" p1="320" p2="321" q="0" sig="1"/>
				<Exception eps="0" p1="320" p2="322" q="0" sig="1"/>
				<Exception eps="0" p1="321" p2="322" q="0" sig="1"/>
				<Exception eps="0" p1="323" p2="324" q="0" sig="1"/>
				<Exception eps="0" p1="323" p2="325" q="0" sig="1"/>
				<Exception eps="0" p1="324" p2="325" q="0" sig="1"/>
				<Exception eps="0" p1="326" p2="327" q="0" sig="1"/>
				<Exception eps="0" p1="326" p2="328" q="0" sig="1"/>
				<Exception eps="0" p1="327" p2="328" q="0" sig="1"/>
				<Exception eps="0" p1="329" p2="330" q="0" sig="1"/>
				<Exception eps="0" p1="329" p2="331" q="0" sig="1"/>
				<Exception eps="0" p1="330" p2="331" q="0" sig="1"/>
				<Exception eps="0" p1="332" p2="333" q="0" sig="1"/>
				<Exception eps="0" p1="332" p2="334" q="0" sig="1"/>
				<Exception eps="0" p1="333" p2="334" q="0" sig="1"/>
				<Exception eps="0" p1="335" p2="336" q="0" sig="1"/>
				<Exception eps="0" p1="335" p2="337" q="0" sig="1"/>
				<Exception eps="0" p1="336" p2="337" q="0" sig="1"/>
				<Exception eps="0" p1="338" p2="339" q="0" sig="1"/>
				<Exception eps="0" p1="338" p2="340" q="0" sig="1"/>
				<Exception eps="0" p1="339" p2="340" q="0" sig="1"/>
				<Exception eps="0" p1="341" p2="342" q="0" sig="1"/>
				<Exception eps="0" p1="341" p2="343" q="0" sig="1"/>
				<Exception eps="0" p1="342" p2="343" q="0" sig="1"/>
				<Exception eps="0" p1="344" p2="345" q="0" sig="1"/>
				<Exception eps="0" p1="344" p2="346" q="0" sig="1"/>
				<Exception eps="0" p1="345" p2="346" q="0" sig="1"/>
				<Exception eps="0" p1="347" p2="348" q="0" sig="1"/>
				<Exception eps="0" p1="347" p2="349" q="0" sig="1"/>
				<Exception eps="0" p1="348" p2="349" q="0" sig="1"/>
				<Exception eps="0" p1="350" p2="351" q="0" sig="1"/>
				<Exception eps="0" p1="350" p2="352" q="0" sig="1"/>
				<Exception eps="0" p1="351" p2="352" q="0" sig="1"/>
				<Exception eps="0" p1="353" p2="354" q="0" sig="1"/>
				<Exception eps="0" p1="353" p2="355" q="0" sig="1"/>
				<Exception eps="0" p1="354" p2="355" q="0" sig="1"/>
				<Exception eps="0" p1="356" p2="357" q="0" sig="1"/>
				<Exception eps="0" p1="356" p2="358" q="0" sig="1"/>
				<Exception eps="0" p1="357" p2="358" q="0" sig="1"/>
				<Exception eps="0" p1="359" p2="360" q="0" sig="1"/>
				<Exception eps="0" p1="359" p2="361" q="0" sig="1"/>
				<Exception eps="0" p1="360" p2="361" q="0" sig="1"/>
				<Exception eps="0" p1="362" p2="363" q="0" sig="1"/>
				<Exception eps="0" p1="362" p2="364" q="0" sig="1"/>
				<Exception eps="0" p1="363" p2="364" q="0" sig="1"/>
				<Exception eps="0" p1="365" p2="366" q="0" sig="1"/>
				<Exception eps="0" p1="365" p2="367" q="0" sig="1"/>
				<Exception eps="0" p1="366" p2="367" q="0" sig="1"/>
				<Exception eps="0" p1="368" p2="369" q="0" sig="1"/>
				<Exception eps="0" p1="368" p2="370" q="0" sig="1"/>
				<Exception eps="0" p1="369" p2="370" q="0" sig="1"/>
				<Exception eps="0" p1="371" p2="372" q="0" sig="1"/>
				<Exception eps="0" p1="371" p2="373" q="0" sig="1"/>
				<Exception eps="0" p1="372" p2="373" q="0" sig="1"/>
				<Exception eps="0" p1="374" p2="375" q="0" sig="1"/>
				<Exception eps="0" p1="374" p2="376" q="0" sig="1"/>
				<Exception eps="0" p1="375" p2="376" q="0" sig="1"/>
				<Exception eps="0" p1="377" p2="378" q="0" sig="1"/>
				<Exception eps="0" p1="377" p2="379" q="0" sig="1"/>
				<Exception eps="0" p1="378" p2="379" q="0" sig="1"/>
				<Exception eps="0" p1="380" p2="381" q="0" sig="1"/>
				<Exception eps="0" p1="380" p2="382" q="0" sig="1"/>
				<Exception eps="0" p1="381" p2="382" q="0" sig="1"/>
				<Exception eps="0" p1="383" p2="384" q="0" sig="1"/>
				<Exception eps="0" p1="383" p2="385" q="0" sig="1"/>
				<Exception eps="0" p1="384" p2="385" q="0" sig="1"/>
				<Exception eps="0" p1="386" p2="387" q="0" sig="1"/>
				<Exception eps="0" p1="386" p2="388" q="0" sig="1"/>
				<Exception eps="0" p1="387" p2="388" q="0" sig="1"/>
				<Exception eps="0" p1="389" p2="390" q="0" sig="1"/>
				<Exception eps="0" p1="389" p2="391" q="0" sig="1"/>
				<Exception eps="0" p1="390" p2="391" q="0" sig="1"/>
				<Exception eps="0" p1="392" p2="393" q="0" sig="1"/>
				<Exception eps="0" p1="392" p2="394" q="0" sig="1"/>
				<Exception eps="0" p1="393" p2="394" q="0" sig="1"/>
				<Exception eps="0" p1="395" p2="396" q="0" sig="1"/>
				<Exception eps="0" p1="395" p2="397" q="0" sig="1"/>
				<Exception eps="0" p1="396" p2="397" q="0" sig="1"/>
				<Exception eps="0" p1="398" p2="399" q="0" sig="1"/>
				<Exception eps="0" p1="398" p2="400" q="0" sig="1"/>
				<Exception eps="0" p1="399" p2="400" q="0" sig="1"/>
				<Exception eps="0" p1="401" p2="402" q="0" sig="1"/>
				<Exception eps="0" p1="401" p2="403" q="0" sig="1"/>
				<Exception eps="0" p1="402" p2="403" q="0" sig="1"/>
				<Exception eps="0" p1="404" p2="405" q="0" sig="1"/>
				<Exception eps="0" p1="404" p2="406" q="0" sig="1"/>
				<Exception eps="0" p1="405" p2="406" q="0" sig="1"/>
				<Exception eps="0" p1="407" p2="408" q="0" sig="1"/>
				<Exception eps="0" p1="407" p2="409" q="0" sig="1"/>
				<Exception eps="0" p1="408" p2="409" q="0" sig="1"/>
				<Exception eps="0" p1="410" p2="411" q="0" sig="1"/>
				<Exception eps="0" p1="410" p2="412" q="0" sig="1"/>
				<Exception eps="0" p1="411" p2="412" q="0" sig="1"/>
				<Exception eps="0" p1="413" p2="414" q="0" sig="1"/>
				<Exception eps="0" p1="413" p2="415" q="0" sig="1"/>
				<Exception eps="0" p1="414" p2="415" q="0" sig="1"/>
				<Exception eps="0" p1="416" p2="417" q="0" sig="1"/>
				<Exception eps="0" p1="416" p2="418" q="0" sig="1"/>
				<Exception eps="0" p1="417" p2="418" q="0" sig="1"/>
				<Exception eps="0" p1="419" p2="420" q="0" sig="1"/>
				<Exception eps="0" p1="419" p2="421" q="0" sig="1"/>
				<Exception eps="0" p1="420" p2="421" q="0" sig="1"/>
				<Exception eps="0" p1="422" p2="423" q="0" sig="1"/>
				<Exception eps="0" p1="422" p2="424" q="0" sig="1"/>
				<Exception eps="0" p1="423" p2="424" q="0" sig="1"/>
				<Exception eps="0" p1="425" p2="426" q="0" sig="1"/>
				<Exception eps="0" p1="425" p2="427" q="0" sig="1"/>
				<Exception eps="0" p1="426" p2="427" q="0" sig="1"/>
				<Exception eps="0" p1="428" p2="429" q="0" sig="1"/>
				<Exception eps="0" p1="428" p2="430" q="0" sig="1"/>
				<Exception eps="0" p1="429" p2="430" q="0" sig="1"/>
				<Exception eps="0" p1="431" p2="432" q="0" sig="1"/>
				<Exception eps="0" p1="431" p2="433" q="0" sig="1"/>
				<Exception eps="0" p1="432" p2="433" q="0" sig="1"/>
				<Exception eps="0" p1="434" p2="435" q="0" sig="1"/>
				<Exception eps="0" p1="434" p2="436" q="0" sig="1"/>
				<Exception eps="0" p1="435" p2="436" q="0" sig="1"/>
				<Exception eps="0" p1="437" p2="438" q="0" sig="1"/>
				<Exception eps="0" p1="437" p2="439" q="0" sig="1"/>
				<Exception eps="0" p1="438" p2="439" q="0" sig="1"/>
				<Exception eps="0" p1="440" p2="441" q="0" sig="1"/>
				<Exception eps="0" p1="440" p2="442" q="0" sig="1"/>
				<Exception eps="0" p1="441" p2="442" q="0" sig="1"/>
				<Exception eps="0" p1="443" p2="444" q="0" sig="1"/>
				<Exception eps="0" p1="443" p2="445" q="0" sig="1"/>
				<Exception eps="0" p1="444" p2="445" q="0" sig="1"/>
				<Exception eps="0" p1="446" p2="447" q="0" sig="1"/>
				<Exception eps="0" p1="446" p2="448" q="0" sig="1"/>
				<Exception eps="0" p1="447" p2="448" q="0" sig="1"/>
				<Exception eps="0" p1="449" p2="450" q="0" sig="1"/>
				<Exception eps="0" p1="449" p2="451" q="0" sig="1"/>
				<Exception eps="0" p1="450" p2="451" q="0" sig="1"/>
				<Exception eps="0" p1="452" p2="453" q="0" sig="1"/>
				<Exception eps="0" p1="452" p2="454" q="0" sig="1"/>
				<Exception eps="0" p1="453" p2="454" q="0" sig="1"/>
				<Exception eps="0" p1="455" p2="456" q="0" sig="1"/>
				<Exception eps="0" p1="455" p2="457" q="0" sig="1"/>
				<Exception eps="0" p1="456" p2="457" q="0" sig="1"/>
				<Exception eps="0" p1="458" p2="459" q="0" sig="1"/>
				<Exception eps="0" p1="458" p2="460" q="0" sig="1"/>
				<Exception eps="0" p1="459" p2="460" q="0" sig="1"/>
				<Exception eps="0" p1="461" p2="462" q="0" sig="1"/>
				<Exception eps="0" p1="461" p2="463" q="0" sig="1"/>
				<Exception eps="0" p1="462" p2="463" q="0" sig="1"/>
				<Exception eps="0" p1="464" p2="465" q="0" sig="1"/>
				<Exception eps="0" p1="464" p2="466" q="0" sig="1"/>
				<Exception eps="0" p1="465" p2="466" q="0" sig="1"/>
				<Exception eps="0" p1="467" p2="468" q="0" sig="1"/>
				<Exception eps="0" p1="467" p2="469" q="0" sig="1"/>
				<Exception eps="0" p1="468" p2="469" q="0" sig="1"/>
				<Exception eps="0" p1="470" p2="471" q="0" sig="1"/>
				<Exception eps="0" p1="470" p2="472" q="0" sig="1"/>
				<Exception eps="0" p1="471" p2="472" q="0" sig="1"/>
				<Exception eps="0" p1="473" p2="474" q="0" sig="1"/>
				<Exception eps="0" p1="473" p2="475" q="0" sig="1"/>
				<Exception eps="0" p1="474" p2="475" q="0" sig="1"/>
				<Exception eps="0" p1="476" p2="477" q="0" sig="1"/>
				<Exception eps="0" p1="476" p2="478" q="0" sig="1"/>
				<Exception eps="0" p1="477" p2="478" q="0" sig="1"/>
				<Exception eps="0" p1="479" p2="480" q="0" sig="1"/>
				<Exception eps="0" p1="479" p2="481" q="0" sig="1"/>
				<Exception eps="0" p1="480" p2="481" q="0" sig="1"/>
				<Exception eps="0" p1="482" p2="483" q="0" sig="1"/>
				<Exception eps="0" p1="482" p2="484" q="0" sig="1"/>
				<Exception eps="0" p1="483" p2="484" q="0" sig="1"/>
				<Exception eps="0" p1="485" p2="486" q="0" sig="1"/>
				<Exception eps="0" p1="485" p2="487" q="0" sig="1"/>
				<Exception eps="0" p1="486" p2="487" q="0" sig="1"/>
				<Exception eps="0" p1="488" p2="489" q="0" sig="1"/>
				<Exception eps="0" p1="488" p2="490" q="0" sig="1"/>
				<Exception eps="0" p1="489" p2="490" q="0" sig="1"/>
				<Exception eps="0" p1="491" p2="492" q="0" sig="1"/>
				<Exception eps="0" p1="491" p2="493" q="0" sig="1"/>
				<Exception eps="0" p1="492" p2="493" q="0" sig="1"/>
				<Exception eps="0" p1="494" p2="495" q="0" sig="1"/>
				<Exception eps="0" p1="494" p2="496" q="0" sig="1"/>
				<Exception eps="0" p1="495" p2="496" q="0" sig="1"/>
				<Exception eps="0" p1="497" p2="498" q="0" sig="1"/>
				<Exception eps="0" p1="497" p2="499" q="0" sig="1"/>
				<Exception eps="0" p1="498" p2="499" q="0" sig="1"/>
				<Exception eps="0" p1="500" p2="501" q="0" sig="1"/>
				<Exception eps="0" p1="500" p2="502" q="0" sig="1"/>
				<Exception eps="0" p1="501" p2="502" q="0" sig="1"/>
				<Exception eps="0" p1="503" p2="504" q="0" sig="1"/>
				<Exception eps="0" p1="503" p2="505" q="0" sig="1"/>
				<Exception eps="0" p1="504" p2="505" q="0" sig="1"/>
				<Exception eps="0" p1="506" p2="507" q="0" sig="1"/>
				<Exception eps="0" p1="506" p2="508" q="0" sig="1"/>
				<Exception eps="0" p1="507" p2="508" q="0" sig="1"/>
				<Exception eps="0" p1="509" p2="510" q="0" sig="1"/>
				<Exception eps="0" p1="509" p2="511" q="0" sig="1"/>
				<Exception eps="0" p1="510" p2="511" q="0" sig="1"/>
				<Exception eps="0" p1="512" p2="513" q="0" sig="1"/>
				<Exception eps="0" p1="512" p2="514" q="0" sig="1"/>
				<Exception eps="0" p1="513" p2="514" q="0" sig="1"/>
				<Exception eps="0" p1="515" p2="516" q="0" sig="1"/>
				<Exception eps="0" p1="515" p2="517" q="0" sig="1"/>
				<Exception eps="0" p1="516" p2="517" q="0" sig="1"/>
				<Exception eps="0" p1="518" p2="519" q="0" sig="1"/>
				<Exception eps="0" p1="518" p2="520" q="0" sig="1"/>
				<Exception eps="0" p1="519" p2="520" q="0" sig="1"/>
				<Exception eps="0" p1="521" p2="522" q="0" sig="1"/>
				<Exception eps="0" p1="521" p2="523" q="0" sig="1"/>
				<Exception eps="0" p1="522" p2="523" q="0" sig="1"/>
				<Exception eps="0" p1="524" p2="525" q="0" sig="1"/>
				<Exception eps="0" p1="524" p2="526" q="0" sig="1"/>
				<Exception eps="0" p1="525" p2="526" q="0" sig="1"/>
				<Exception eps="0" p1="527" p2="528" q="0" sig="1"/>
				<Exception eps="0" p1="527" p2="529" q="0" sig="1"/>
				<Exception eps="0" p1="528" p2="529" q="0" sig="1"/>
				<Exception eps="0" p1="530" p2="531" q="0" sig="1"/>
				<Exception eps="0" p1="530" p2="532" q="0" sig="1"/>
				<Exception eps="0" p1="531" p2="532" q="0" sig="1"/>
				<Exception eps="0" p1="533" p2="534" q="0" sig="1"/>
				<Exception eps="0" p1="533" p2="535" q="0" sig="1"/>
				<Exception eps="0" p1="534" p2="535" q="0" sig="1"/>
				<Exception eps="0" p1="536" p2="537" q="0" sig="1"/>
				<Exception eps="0" p1="536" p2="538" q="0" sig="1"/>
				<Exception eps="0" p1="537" p2="538" q="0" sig="1"/>
				<Exception eps="0" p1="539" p2="540" q="0" sig="1"/>
				<Exception eps="0" p1="539" p2="541" q="0" sig="1"/>
				<Exception eps="0" p1="540" p2="541" q="0" sig="1"/>
				<Exception eps="0" p1="542" p2="543" q="0" sig="1"/>
				<Exception eps="0" p1="542" p2="544" q="0" sig="1"/>
				<Exception eps="0" p1="543" p2="544" q="0" sig="1"/>
				<Exception eps="0" p1="545" p2="546" q="0" sig="1"/>
				<Exception eps="0" p1="545" p2="547" q="0" sig="1"/>
				<Exception eps="0" p1="546" p2="547" q="0" sig="1"/>
				<Exception eps="0" p1="548" p2="549" q="0" sig="1"/>
				<Exception eps="0" p1="548" p2="550" q="0" sig="1"/>
				<Exception eps="0" p1="549" p2="550" q="0" sig="1"/>
				<Exception eps="0" p1="551" p2="552" q="0" sig="1"/>
				<Exception eps="0" p1="551" p2="553" q="0" sig="1"/>
				<Exception eps="0" p1="552" p2="553" q="0" sig="1"/>
				<Exception eps="0" p1="554" p2="555" q="0" sig="1"/>
				<Exception eps="0" p1="554" p2="556" q="0" sig="1"/>
				<Exception eps="0" p1="555" p2="556" q="0" sig="1"/>
				<Exception eps="0" p1="557" p2="558" q="0" sig="1"/>
				<Exception eps="0" p1="557" p2="559" q="0" sig="1"/>
				<Exception eps="0" p1="558" p2="559" q="0" sig="1"/>
				<Exception eps="0" p1="560" p2="561" q="0" sig="1"/>
				<Exception eps="0" p1="560" p2="562" q="0" sig="1"/>
				<Exception eps="0" p1="561" p2="562" q="0" sig="1"/>
				<Exception eps="0" p1="563" p2="564" q="0" sig="1"/>
				<Exception eps="0" p1="563" p2="565" q="0" sig="1"/>
				<Exception eps="0" p1="564" p2="565" q="0" sig="1"/>
				<Exception eps="0" p1="566" p2="567" q="0" sig="1"/>
				<Exception eps="0" p1="566" p2="568" q="0" sig="1"/>
				<Exception eps="0" p1="567" p2="568" q="0" sig="1"/>
				<Exception eps="0" p1="569" p2="570" q="0" sig="1"/>
				<Exception eps="0" p1="569" p2="571" q="0" sig="1"/>
				<Exception eps="0" p1="570" p2="571" q="0" sig="1"/>
				<Exception eps="0" p1="572" p2="573" q="0" sig="1"/>
				<Exception eps="0" p1="572" p2="574" q="0" sig="1"/>
				<Exception eps="0" p1="573" p2="574" q="0" sig="1"/>
				<Exception eps="0" p1="575" p2="576" q="0" sig="1"/>
				<Exception eps="0" p1="575" p2="577" q="0" sig="1"/>
				<Exception eps="0" p1="576" p2="577" q="0" sig="1"/>
				<Exception eps="0" p1="578" p2="579" q="0" sig="1"/>
				<Exception eps="0" p1="578" p2="580" q="0" sig="1"/>
				<Exception eps="0" p1="579" p2="580" q="0" sig="1"/>
				<Exception eps="0" p1="581" p2="582" q="0" sig="1"/>
				<Exception eps="0" p1="581" p2="583" q="0" sig="1"/>
				<Exception eps="0" p1="582" p2="583" q="0" sig="1"/>
				<Exception eps="0" p1="584" p2="585" q="0" sig="1"/>
				<Exception eps="0" p1="584" p2="586" q="0" sig="1"/>
				<Exception eps="0" p1="585" p2="586" q="0" sig="1"/>
				<Exception eps="0" p1="587" p2="588" q="0" sig="1"/>
				<Exception eps="0" p1="587" p2="589" q="0" sig="1"/>
				<Exception eps="0" p1="588" p2="589" q="0" sig="1"/>
				<Exception eps="0" p1="590" p2="591" q="0" sig="1"/>
				<Exception eps="0" p1="590" p2="592" q="0" sig="1"/>
				<Exception eps="0" p1="591" p2="592" q="0" sig="1"/>
				<Exception eps="0" p1="593" p2="594" q="0" sig="1"/>
				<Exception eps="0" p1="593" p2="595" q="0" sig="1"/>
				<Exception eps="0" p1="594" p2="595" q="0" sig="1"/>
				<Exception eps="0" p1="596" p2="597" q="0" sig="1"/>
				<Exception eps="0" p1="596" p2="598" q="0" sig="1"/>
				<Exception eps="0" p1="597" p2="598" q="0" sig="1"/>
				<Exception eps="0" p1="599" p2="600" q="0" sig="1"/>
				<Exception eps="0" p1="599" p2="601" q="0" sig="1"/>
				<Exception eps="0" p1="600" p2="601" q="0" sig="1"/>
				<Exception eps="0" p1="602" p2="603" q="0" sig="1"/>
				<Exception eps="0" p1="602" p2="604" q="0" sig="1"/>
				<Exception eps="0" p1="603" p2="604" q="0" sig="1"/>
				<Exception eps="0" p1="605" p2="606" q="0" sig="1"/>
				<Exception eps="0" p1="605" p2="607" q="0" sig="1"/>
				<Exception eps="0" p1="606" p2="607" q="0" sig="1"/>
				<Exception eps="0" p1="608" p2="609" q="0" sig="1"/>
				<Exception eps="0" p1="608" p2="610" q="0" sig="1"/>
				<Exception eps="0" p1="609" p2="610" q="0" sig="1"/>
				<Exception eps="0" p1="611" p2="612" q="0" sig="1"/>
				<Exception eps="0" p1="611" p2="613" q="0" sig="1"/>
				<Exception eps="0" p1="612" p2="613" q="0" sig="1"/>
				<Exception eps="0" p1="614" p2="615" q="0" sig="1"/>
				<Exception eps="0" p1="614" p2="616" q="0" sig="1"/>
				<Exception eps="0" p1="615" p2="616" q="0" sig="1"/>
				<Exception eps="0" p1="617" p2="618" q="0" sig="1"/>
				<Exception eps="0" p1="617" p2="619" q="0" sig="1"/>
				<Exception eps="0" p1="618" p2="619" q="0" sig="1"/>
				<Exception eps="0" p1="620" p2="621" q="0" sig="1"/>
				<Exception eps="0" p1="620" p2="622" q="0" sig="1"/>
				<Exception eps="0" p1="621" p2="622" q="0" sig="1"/>
				<Exception eps="0" p1="623" p2="624" q="0" sig="1"/>
				<Exception eps="0" p1="623" p2="625" q="0" sig="1"/>
				<Exception eps="0" p1="624" p2="625" q="0" sig="1"/>
				<Exception eps="0" p1="626" p2="627" q="0" sig="1"/>
				<Exception eps="0" p1="626" p2="628" q="0" sig="1"/>
				<Exception eps="0" p1="627" p2="628" q="0" sig="1"/>
				<Exception eps="0" p1="629" p2="630" q="0" sig="1"/>
				<Exception eps="0" p1="629" p2="631" q="0" sig="1"/>
				<Exception eps="0" p1="630" p2="631" q="0" sig="1"/>
				<Exception eps="0" p1="632" p2="633" q="0" sig="1"/>
				<Exception eps="0" p1="632" p2="634" q="0" sig="1"/>
				<Exception eps="0" p1="633" p2="634" q="0" sig="1"/>
				<Exception eps="0" p1="635" p2="636" q="0" sig="1"/>
				<Exception eps="0" p1="635" p2="637" q="0" sig="1"/>
				<Exception eps="0" p1="636" p2="637" q="0" sig="1"/>
				<Exception eps="0" p1="638" p2="639" q="0" sig="1"/>
				<Exception eps="0" p1="638" p2="640" q="0" sig="1"/>
				<Exception eps="0" p1="639" p2="640" q="0" sig="1"/>
				<Exception eps="0" p1="641" p2="642" q="0" sig="1"/>
				<Exception eps="0" p1="641" p2="643" q="0" sig="1"/>
				<Exception eps="0" p1="642" p2="643" q="0" sig="1"/>
				<Exception eps="0" p1="644" p2="645" q="0" sig="1"/>
				<Exception eps="0" p1="644" p2="646" q="0" sig="1"/>
				<Exception eps="0" p1="645" p2="646" q="0" sig="1"/>
				<Exception eps="0" p1="647" p2="648" q="0" sig="1"/>
				<Exception eps="0" p1="647" p2="649" q="0" sig="1"/>
				<Exception eps="0" p1="648" p2="649" q="0" sig="1"/>
				<Exception eps="0" p1="650" p2="651" q="0" sig="1"/>
				<Exception eps="0" p1="650" p2="652" q="0" sig="1"/>
				<Exception eps="0" p1="651" p2="652" q="0" sig="1"/>
				<Exception eps="0" p1="653" p2="654" q="0" sig="1"/>
				<Exception eps="0" p1="653" p2="655" q="0" sig="1"/>
				<Exception eps="0" p1="654" p2="655" q="0" sig="1"/>
				<Exception eps="0" p1="656" p2="657" q="0" sig="1"/>
				<Exception eps="0" p1="656" p2="658" q="0" sig="1"/>
				<Exception eps="0" p1="657" p2="658" q="0" sig="1"/>
				<Exception eps="0" p1="659" p2="660" q="0" sig="1"/>
				<Exception eps="0" p1="659" p2="661" q="0" sig="1"/>
				<Exception eps="0" p1="660" p2="661" q="0" sig="1"/>
				<Exception eps="0" p1="662" p2="663" q="0" sig="1"/>
				<Exception eps="0" p1="662" p2="664" q="0" sig="1"/>
				<Exception eps="0" p1="663" p2="664" q="0" sig="1"/>
				<Exception eps="0" p1="665" p2="666" q="0" sig="1"/>
				<Exception eps="0" p1="665" p2="667" q="0" sig="1"/>
				<Exception eps="0" p1="666" p2="667" q="0" sig="1"/>
				<Exception eps="0" p1="668" p2="669" q="0" sig="1"/>
				<Exception eps="0" p1="668" p2="670" q="0" sig="1"/>
				<Exception eps="0" p1="669" p2="670" q="0" sig="1"/>
				<Exception eps="0" p1="671" p2="672" q="0" sig="1"/>
				<Exception eps="0" p1="671" p2="673" q="0" sig="1"/>
				<Exception eps="0" p1="672" p2="673" q="0" sig="1"/>
				<Exception eps="0" p1="674" p2="675" q="0" sig="1"/>
				<Exception eps="0" p1="674" p2="676" q="0" sig="1"/>
				<Exception eps="0" p1="675" p2="676" q="0" sig="1"/>
				<Exception eps="0" p1="677" p2="678" q="0" sig="1"/>
				<Exception eps="0" p1="677" p2="679" q="0" sig="1"/>
				<Exception eps="0" p1="678" p2="679" q="0" sig="1"/>
				<Exception eps="0" p1="680" p2="681" q="0" sig="1"/>
				<Exception eps="0" p1="680" p2="682" q="0" sig="1"/>
				<Exception eps="0" p1="681" p2="682" q="0" sig="1"/>
				<Exception eps="0" p1="683" p2="684" q="0" sig="1"/>
				<Exception eps="0" p1="683" p2="685" q="0" sig="1"/>
				<Exception eps="0" p1="684" p2="685" q="0" sig="1"/>
				<Exception eps="0" p1="686" p2="687" q="0" sig="1"/>
				<Exception eps="0" p1="686" p2="688" q="0" sig="1"/>
				<Exception eps="0" p1="687" p2="688" q="0" sig="1"/>
				<Exception eps="0" p1="689" p2="690" q="0" sig="1"/>
				<Exception eps="0" p1="689" p2="691" q="0" sig="1"/>
				<Exception eps="0" p1="690" p2="691" q="0" sig="1"/>
				<Exception eps="0" p1="692" p2="693" q="0" sig="1"/>
				<Exception eps="0" p1="692" p2="694" q="0" sig="1"/>
				<Exception eps="0" p1="693" p2="694" q="0" sig="1"/>
				<Exception eps="0" p1="695" p2="696" q="0" sig="1"/>
				<Exception eps="0" p1="695" p2="697" q="0" sig="1"/>
				<Exception eps="0" p1="696" p2="697" q="0" sig="1"/>
				<Exception eps="0" p1="698" p2="699" q="0" sig="1"/>
				<Exception eps="0" p1="698" p2="700" q="0" sig="1"/>
				<Exception eps="0" p1="699" p2="700" q="0" sig="1"/>
				<Exception eps="0" p1="701" p2="702" q="0" sig="1"/>
				<Exception eps="0" p1="701" p2="703" q="0" sig="1"/>
				<Exception eps="0" p1="702" p2="703" q="0" sig="1"/>
				<Exception eps="0" p1="704" p2="705" q="0" sig="1"/>
				<Exception eps="0" p1="704" p2="706" q="0" sig="1"/>
				<Exception eps="0" p1="705" p2="706" q="0" sig="1"/>
				<Exception eps="0" p1="707" p2="708" q="0" sig="1"/>
				<Exception eps="0" p1="707" p2="709" q="0" sig="1"/>
				<Exception eps="0" p1="708" p2="709" q="0" sig="1"/>
				<Exception eps="0" p1="710" p2="711" q="0" sig="1"/>
				<Exception eps="0" p1="710" p2="712" q="0" sig="1"/>
				<Exception eps="0" p1="711" p2="712" q="0" sig="1"/>
				<Exception eps="0" p1="713" p2="714" q="0" sig="1"/>
				<Exception eps="0" p1="713" p2="715" q="0" sig="1"/>
				<Exception eps="0" p1="714" p2="715" q="0" sig="1"/>
				<Exception eps="0" p1="716" p2="717" q="0" sig="1"/>
				<Exception eps="0" p1="716" p2="718" q="0" sig="1"/>
				<Exception eps="0" p1="717" p2="718" q="0" sig="1"/>
				<Exception eps="0" p1="719" p2="720" q="0" sig="1"/>
				<Exception eps="0" p1="719" p2="721" q="0" sig="1"/>
				<Exception eps="0" p1="720" p2="721" q="0" sig="1"/>
				<Exception eps="0" p1="722" p2="723" q="0" sig="1"/>
				<Exception eps="0" p1="722" p2="724" q="0" sig="1"/>
				<Exception eps="0" p1="723" p2="724" q="0" sig="1"/>
				<Exception eps="0" p1="725" p2="726" q="0" sig="1"/>
				<Exception eps="0" p1="725" p2="727" q="0" sig="1"/>
				<Exception eps="0" p1="726" p2="727" q="0" sig="1"/>
				<Exception eps="0" p1="728" p2="729" q="0" sig="1"/>
				<Exception eps="0" p1="728" p2="730" q="0" sig="1"/>
				<Exception eps="0" p1="729" p2="730" q="0" sig="1"/>
				<Exception eps="0" p1="731" p2="732" q="0" sig="1"/>
				<Exception eps="0" p1="731" p2="733" q="0" sig="1"/>
				<Exception eps="0" p1="732" p2="733" q="0" sig="1"/>
				<Exception eps="0" p1="734" p2="735" q="0" sig="1"/>
				<Exception eps="0" p1="734" p2="736" q="0" sig="1"/>
				<Exception eps="0" p1="735" p2="736" q="0" sig="1"/>
				<Exception eps="0" p1="737" p2="738" q="0" sig="1"/>
				<Exception eps="0" p1="737" p2="739" q="0" sig="1"/>
				<Exception eps="0" p1="738" p2="739" q="0" sig="1"/>
				<Exception eps="0" p1="740" p2="741" q="0" sig="1"/>
				<Exception eps="0" p1="740" p2="742" q="0" sig="1"/>
				<Exception eps="0" p1="741" p2="742" q="0" sig="1"/>
				<Exception eps="0" p1="743" p2="744" q="0" sig="1"/>
				<Exception eps="0" p1="743" p2="745" q="0" sig="1"/>
				<Exception eps="0" p1="744" p2="745" q="0" sig="1"/>
				<Exception eps="0" p1="746" p2="747" q="0" sig="1"/>
				<Exception eps="0" p1="746" p2="748" q="0" sig="1"/>
				<Exception eps="0" p1="747" p2="748" q="0" sig="1"/>
				<Exception eps="0" p1="749" p2="750" q="0" sig="1"/>
				<Exception eps="0" p1="749" p2="751" q="0" sig="1"/>
				<Exception eps="0" p1="750" p2="751" q="0" sig="1"/>
				<Exception eps="0" p1="752" p2="753" q="0" sig="1"/>
				<Exception eps="0" p1="752" p2="754" q="0" sig="1"/>
				<Exception eps="0" p1="753" p2="754" q="0" sig="1"/>
				<Exception eps="0" p1="755" p2="756" q="0" sig="1"/>
				<Exception eps="0" p1="755" p2="757" q="0" sig="1"/>
				<Exception eps="0" p1="756" p2="757" q="0" sig="1"/>
				<Exception eps="0" p1="758" p2="759" q="0" sig="1"/>
				<Exception eps="0" p1="758" p2="760" q="0" sig="1"/>
				<Exception eps="0" p1="759" p2="760" q="0" sig="1"/>
				<Exception eps="0" p1="761" p2="762" q="0" sig="1"/>
				<Exception eps="0" p1="761" p2="763" q="0" sig="1"/>
				<Exception eps="0" p1="762" p2="763" q="0" sig="1"/>
				<Exception eps="0" p1="764" p2="765" q="0" sig="1"/>
				<Exception eps="0" p1="764" p2="766" q="0" sig="1"/>
				<Exception eps="0" p1="765" p2="766" q="0" sig="1"/>
				<Exception eps="0" p1="767" p2="768" q="0" sig="1"/>
				<Exception eps="0" p1="767" p2="769" q="0" sig="1"/>
				<Exception eps="0" p1="768" p2="769" q="0" sig="1"/>
				<Exception eps="0" p1="770" p2="771" q="0" sig="1"/>
				<Exception eps="0" p1="770" p2="772" q="0" sig="1"/>
				<Exception eps="0" p1="771" p2="772" q="0" sig="1"/>
				<Exception eps="0" p1="773" p2="774" q="0" sig="1"/>
				<Exception eps="0" p1="773" p2="775" q="0" sig="1"/>
				<Exception eps="0" p1="774" p2="775" q="0" sig="1"/>
				<Exception eps="0" p1="776" p2="777" q="0" sig="1"/>
				<Exception eps="0" p1="776" p2="778" q="0" sig="1"/>
				<Exception eps="0" p1="777" p2="778" q="0" sig="1"/>
				<Exception eps="0" p1="779" p2="780" q="0" sig="1"/>
				<Exception eps="0" p1="779" p2="781" q="0" sig="1"/>
				<Exception eps="0" p1="780" p2="781" q="0" sig="1"/>
				<Exception eps="0" p1="782" p2="783" q="0" sig="1"/>
				<Exception eps="0" p1="782" p2="784" q="0" sig="1"/>
				<Exception eps="0" p1="783" p2="784" q="0" sig="1"/>
				<Exception eps="0" p1="785" p2="786" q="0" sig="1"/>
				<Exception eps="0" p1="785" p2="787" q="0" sig="1"/>
				<Exception eps="0" p1="786" p2="787" q="0" sig="1"/>
				<Exception eps="0" p1="788" p2="789" q="0" sig="1"/>
				<Exception eps="0" p1="788" p2="790" q="0" sig="1"/>
				<Exception eps="0" p1="789" p2="790" q="0" sig="1"/>
				<Exception eps="0" p1="791" p2="792" q="0" sig="1"/>
				<Exception eps="0" p1="791" p2="793" q="0" sig="1"/>
				<Exception eps="0" p1="792" p2="793" q="0" sig="1"/>
				<Exception eps="0" p1="794" p2="795" q="0" sig="1"/>
				<Exception eps="0" p1="794" p2="796" q="0" sig="1"/>
				<Exception eps="0" p1="795" p2="796" q="0" sig="1"/>
				<Exception eps="0" p1="797" p2="798" q="0" sig="1"/>
				<Exception eps="0" p1="797" p2="799" q="0" sig="1"/>
				<Exception eps="0" p1="798" p2="799" q="0" sig="1"/>
				<Exception eps="0" p1="800" p2="801" q="0" sig="1"/>
				<Exception eps="0" p1="800" p2="802" q="0" sig="1"/>
				<Exception eps="0" p1="801" p2="802" q="0" sig="1"/>
				<Exception eps="0" p1="803" p2="804" q="0" sig="1"/>
				<Exception eps="0" p1="803" p2="805" q="0" sig="1"/>
				<Exception eps="0" p1="804" p2="805" q="0" sig="1"/>
				<Exception eps="0" p1="806" p2="807" q="0" sig="1"/>
				<Exception eps="0" p1="806" p2="808" q="0" sig="1"/>
				<Exception eps="0" p1="807" p2="808" q="0" sig="1"/>
				<Exception eps="0" p1="809" p2="810" q="0" sig="1"/>
				<Exception eps="0" p1="809" p2="811" q="0" sig="1"/>
				<Exception eps="0" p1="810" p2="811" q="0" sig="1"/>
				<Exception eps="0" p1="812" p2="813" q="0" sig="1"/>
				<Exception eps="0" p1="812" p2="814" q="0" sig="1"/>
				<Exception eps="0" p1="813" p2="814" q="0" sig="1"/>
				<Exception eps="0" p1="815" p2="816" q="0" sig="1"/>
				<Exception eps="0" p1="815" p2="817" q="0" sig="1"/>
				<Exception eps="0" p1="816" p2="817" q="0" sig="1"/>
				<Exception eps="0" p1="818" p2="819" q="0" sig="1"/>
				<Exception eps="0" p1="818" p2="820" q="0" sig="1"/>
				<Exception eps="0" p1="819" p2="820" q="0" sig="1"/>
				<Exception eps="0" p1="821" p2="822" q="0" sig="1"/>
				<Exception eps="0" p1="821" p2="823" q="0" sig="1"/>
				<Exception eps="0" p1="822" p2="823" q="0" sig="1"/>
				<Exception eps="0" p1="824" p2="825" q="0" sig="1"/>
				<Exception eps="0" p1="824" p2="826" q="0" sig="1"/>
				<Exception eps="0" p1="825" p2="826" q="0" sig="1"/>
				<Exception eps="0" p1="827" p2="828" q="0" sig="1"/>
				<Exception eps="0" p1="827" p2="829" q="0" sig="1"/>
				<Exception eps="0" p1="828" p2="829" q="0" sig="1"/>
				<Exception eps="0" p1="830" p2="831" q="0" sig="1"/>
				<Exception eps="0" p1="830" p2="832" q="0" sig="1"/>
				<Exception eps="0" p1="831" p2="832" q="0" sig="1"/>
				<Exception eps="0" p1="833" p2="834" q="0" sig="1"/>
				<Exception eps="0" p1="833" p2="835" q="0" sig="1"/>
				<Exception eps="0" p1="834" p2="835" q="0" sig="1"/>
				<Exception eps="0" p1="836" p2="837" q="0" sig="1"/>
				<Exception eps="0" p1="836" p2="838" q="0" sig="1"/>
				<Exception eps="0" p1="837" p2="838" q="0" sig="1"/>
				<Exception eps="0" p1="839" p2="840" q="0" sig="1"/>
				<Exception eps="0" p1="839" p2="841" q="0" sig="1"/>
				<Exception eps="0" p1="840" p2="841" q="0" sig="1"/>
				<Exception eps="0" p1="842" p2="843" q="0" sig="1"/>
				<Exception eps="0" p1="842" p2="844" q="0" sig="1"/>
				<Exception eps="0" p1="843" p2="844" q="0" sig="1"/>
				<Exception eps="0" p1="845" p2="846" q="0" sig="1"/>
				<Exception eps="0" p1="845" p2="847" q="0" sig="1"/>
				<Exception eps="0" p1="846" p2="847" q="0" sig="1"/>
				<Exception eps="0" p1="848" p2="849" q="0" sig="1"/>
				<Exception eps="0" p1="848" p2="850" q="0" sig="1"/>
				<Exception eps="0" p1="849" p2="850" q="0" sig="1"/>
				<Exception eps="0" p1="851" p2="852" q="0" sig="1"/>
				<Exception eps="0" p1="851" p2="853" q="0" sig="1"/>
				<Exception eps="0" p1="852" p2="853" q="0" sig="1"/>
				<Exception eps="0" p1="854" p2="855" q="0" sig="1"/>
				<Exception eps="0" p1="854" p2="856" q="0" sig="1"/>
				<Exception eps="0" p1="855" p2="856" q="0" sig="1"/>
				<Exception eps="0" p1="857" p2="858" q="0" sig="1"/>
				<Exception eps="0" p1="857" p2="859" q="0" sig="1"/>
				<Exception eps="0" p1="858" p2="859" q="0" sig="1"/>
				<Exception eps="0" p1="860" p2="861" q="0" sig="1"/>
				<Exception eps="0" p1="860" p2="862" q="0" sig="1"/>
				<Exception eps="0" p1="861" p2="862" q="0" sig="1"/>
				<Exception eps="0" p1="863" p2="864" q="0" sig="1"/>
				<Exception eps="0" p1="863" p2="865" q="0" sig="1"/>
				<Exception eps="0" p1="864" p2="865" q="0" sig="1"/>
				<Exception eps="0" p1="866" p2="867" q="0" sig="1"/>
				<Exception eps="0" p1="866" p2="868" q="0" sig="1"/>
				<Exception eps="0" p1="867" p2="868" q="0" sig="1"/>
				<Exception eps="0" p1="869" p2="870" q="0" sig="1"/>
				<Exception eps="0" p1="869" p2="871" q="0" sig="1"/>
				<Exception eps="0" p1="870" p2="871" q="0" sig="1"/>
				<Exception eps="0" p1="872" p2="873" q="0" sig="1"/>
				<Exception eps="0" p1="872" p2="874" q="0" sig="1"/>
				<Exception eps="0" p1="873" p2="874" q="0" sig="1"/>
				<Exception eps="0" p1="875" p2="876" q="0" sig="1"/>
				<Exception eps="0" p1="875" p2="877" q="0" sig="1"/>
				<Exception eps="0" p1="876" p2="877" q="0" sig="1"/>
				<Exception eps="0" p1="878" p2="879" q="0" sig="1"/>
				<Exception eps="0" p1="878" p2="880" q="0" sig="1"/>
				<Exception eps="0" p1="879" p2="880" q="0" sig="1"/>
				<Exception eps="0" p1="881" p2="882" q="0" sig="1"/>
				<Exception eps="0" p1="881" p2="883" q="0" sig="1"/>
				<Exception eps="0" p1="882" p2="883" q="0" sig="1"/>
				<Exception eps="0" p1="884" p2="885" q="0" sig="1"/>
				<Exception eps="0" p1="884" p2="886" q="0" sig="1"/>
				<Exception eps="0" p1="885" p2="886" q="0" sig="1"/>
				<Exception eps="0" p1="887" p2="888" q="0" sig="1"/>
				<Exception eps="0" p1="887" p2="889" q="0" sig="1"/>
				<Exception eps="0" p1="888" p2="889" q="0" sig="1"/>
				<Exception eps="0" p1="890" p2="891" q="0" sig="1"/>
				<Exception eps="0" p1="890" p2="892" q="0" sig="1"/>
				<Exception eps="0" p1="891" p2="892" q="0" sig="1"/>
				<Exception eps="0" p1="893" p2="894" q="0" sig="1"/>
				<Exception eps="0" p1="893" p2="895" q="0" sig="1"/>
				<Exception eps="0" p1="894" p2="895" q="0" sig="1"/>
				<Exception eps="0" p1="896" p2="897" q="0" sig="1"/>
				<Exception eps="0" p1="896" p2="898" q="0" sig="1"/>
				<Exception eps="0" p1="897" p2="898" q="0" sig="1"/>
				<Exception eps="0" p1="899" p2="900" q="0" sig="1"/>
				<Exception eps="0" p1="899" p2="901" q="0" sig="1"/>
				<Exception eps="0" p1="900" p2="901" q="0" sig="1"/>
				<Exception eps="0" p1="902" p2="903" q="0" sig="1"/>
				<Exception eps="0" p1="902" p2="904" q="0" sig="1"/>
				<Exception eps="0" p1="903" p2="904" q="0" sig="1"/>
				<Exception eps="0" p1="905" p2="906" q="0" sig="1"/>
				<Exception eps="0" p1="905" p2="907" q="0" sig="1"/>
				<Exception eps="0" p1="906" p2="907" q="0" sig="1"/>
				<Exception eps="0" p1="908" p2="909" q="0" sig="1"/>
				<Exception eps="0" p1="908" p2="910" q="0" sig="1"/>
				<Exception eps="0" p1="909" p2="910" q="0" sig="1"/>
				<Exception eps="0" p1="911" p2="912" q="0" sig="1"/>
				<Exception eps="0" p1="911" p2="913" q="0" sig="1"/>
				<Exception eps="0" p1="912" p2="913" q="0" sig="1"/>
				<Exception eps="0" p1="914" p2="915" q="0" sig="1"/>
				<Exception eps="0" p1="914" p2="916" q="0" sig="1"/>
				<Exception eps="0" p1="915" p2="916" q="0" sig="1"/>
				<Exception eps="0" p1="917" p2="918" q="0" sig="1"/>
				<Exception eps="0" p1="917" p2="919" q="0" sig="1"/>
				<Exception eps="0" p1="918" p2="919" q="0" sig="1"/>
				<Exception eps="0" p1="920" p2="921" q="0" sig="1"/>
				<Exception eps="0" p1="920" p2="922" q="0" sig="1"/>
				<Exception eps="0" p1="921" p2="922" q="0" sig="1"/>
				<Exception eps="0" p1="923" p2="924" q="0" sig="1"/>
				<Exception eps="0" p1="923" p2="925" q="0" sig="1"/>
				<Exception eps="0" p1="924" p2="925" q="0" sig="1"/>
				<Exception eps="0" p1="926" p2="927" q="0" sig="1"/>
				<Exception eps="0" p1="926" p2="928" q="0" sig="1"/>
				<Exception eps="0" p1="927" p2="928" q="0" sig="1"/>
				<Exception eps="0" p1="929" p2="930" q="0" sig="1"/>
				<Exception eps="0" p1="929" p2="931" q="0" sig="1"/>
				<Exception eps="0" p1="930" p2="931" q="0" sig="1"/>
				<Exception eps="0" p1="932" p2="933" q="0" sig="1"/>
				<Exception eps="0" p1="932" p2="934" q="0" sig="1"/>
				<Exception eps="0" p1="933" p2="934" q="0" sig="1"/>
				<Exception eps="0" p1="935" p2="936" q="0" sig="1"/>
				<Exception eps="0" p1="935" p2="937" q="0" sig="1"/>
				<Exception eps="0" p1="936" p2="937" q="0" sig="1"/>
				<Exception eps="0" p1="938" p2="939" q="0" sig="1"/>
				<Exception eps="0" p1="938" p2="940" q="0" sig="1"/>
				<Exception eps="0" p1="939" p2="940" q="0" sig="1"/>
				<Exception eps="0" p1="941" p2="942" q="0" sig="1"/>
				<Exception eps="0" p1="941" p2="943" q="0" sig="1"/>
				<Exception eps="0" p1="942" p2="943" q="0" sig="1"/>
				<Exception eps="0" p1="944" p2="945" q="0" sig="1"/>
				<Exception eps="0" p1="944" p2="946" q="0" sig="1"/>
				<Exception eps="0" p1="945" p2="946" q="0" sig="1"/>
				<Exception eps="0" p1="947" p2="948" q="0" sig="1"/>
				<Exception eps="0" p1="947" p2="949" q="0" sig="1"/>
				<Exception eps="0" p1="948" p2="949" q="0" sig="1"/>
				<Exception eps="0" p1="950" p2="951" q="0" sig="1"/>
				<Exception eps="0" p1="950" p2="952" q="0" sig="1"/>
				<Exception eps="0" p1="951" p2="952" q="0" sig="1"/>
				<Exception eps="0" p1="953" p2="954" q="0" sig="1"/>
				<Exception eps="0" p1="953" p2="955" q="0" sig="1"/>
				<Exception eps="0" p1="954" p2="955" q="0" sig="1"/>
				<Exception eps="0" p1="956" p2="957" q="0" sig="1"/>
				<Exception eps="0" p1="956" p2="958" q="0" sig="1"/>
				<Exception eps="0" p1="957" p2="958" q="0" sig="1"/>
				<Exception eps="0" p1="959" p2="960" q="0" sig="1"/>
				<Exception eps="0" p1="959" p2="961" q="0" sig="1"/>
				<Exception eps="0" p1="960" p2="961" q="0" sig="1"/>
				<Exception eps="0" p1="962" p2="963" q="0" sig="1"/>
				<Exception eps="0" p1="962" p2="964" q="0" sig="1"/>
				<Exception eps="0" p1="963" p2="964" q="0" sig="1"/>
				<Exception eps="0" p1="965" p2="966" q="0" sig="1"/>
				<Exception eps="0" p1="965" p2="967" q="0" sig="1"/>
				<Exception eps="0" p1="966" p2="967" q="0" sig="1"/>
				<Exception eps="0" p1="968" p2="969" q="0" sig="1"/>
				<Exception eps="0" p1="968" p2="970" q="0" sig="1"/>
				<Exception eps="0" p1="969" p2="970" q="0" sig="1"/>
				<Exception eps="0" p1="971" p2="972" q="0" sig="1"/>
				<Exception eps="0" p1="971" p2="973" q="0" sig="1"/>
				<Exception eps="0" p1="972" p2="973" q="0" sig="1"/>
				<Exception eps="0" p1="974" p2="975" q="0" sig="1"/>
				<Exception eps="0" p1="974" p2="976" q="0" sig="1"/>
				<Exception eps="0" p1="975" p2="976" q="0" sig="1"/>
				<Exception eps="0" p1="977" p2="978" q="0" sig="1"/>
				<Exception eps="0" p1="977" p2="979" q="0" sig="1"/>
				<Exception eps="0" p1="978" p2="979" q="0" sig="1"/>
				<Exception eps="0" p1="980" p2="981" q="0" sig="1"/>
				<Exception eps="0" p1="980" p2="982" q="0" sig="1"/>
				<Exception eps="0" p1="981" p2="982" q="0" sig="1"/>
				<Exception eps="0" p1="983" p2="984" q="0" sig="1"/>
				<Exception eps="0" p1="983" p2="985" q="0" sig="1"/>
				<Exception eps="0" p1="984" p2="985" q="0" sig="1"/>
				<Exception eps="0" p1="986" p2="987" q="0" sig="1"/>
				<Exception eps="0" p1="986" p2="988" q="0" sig="1"/>
				<Exception eps="0" p1="987" p2="988" q="0" sig="1"/>
				<Exception eps="0" p1="989" p2="990" q="0" sig="1"/>
				<Exception eps="0" p1="989" p2="991" q="0" sig="1"/>
				<Exception eps="0" p1="990" p2="991" q="0" sig="1"/>
				<Exception eps="0" p1="992" p2="993" q="0" sig="1"/>
				<Exception eps="0" p1="992" p2="994" q="0" sig="1"/>
				<Exception eps="0" p1="993" p2="994" q="0" sig="1"/>
				<Exception eps="0" p1="995" p2="996" q="0" sig="1"/>
				<Exception eps="0" p1="995" p2="997" q="0" sig="1"/>
				<Exception eps="0" p1="996" p2="997" q="0" sig="1"/>
				<Exception eps="0" p1="998" p2="999" q="0" sig="1"/>
				<Exception eps="0" p1="998" p2="1000" q="0" sig="1"/>
				<Exception eps="0" p1="999" p2="1000" q="0" sig="1"/>
				<Exception eps="0" p1="1001" p2="1002" q="0" sig="1"/>
				<Exception eps="0" p1="1001" p2="1003" q="0" sig="1"/>
				<Exception eps="0" p1="1002" p2="1003" q="0" sig="1"/>
				<Exception eps="0" p1="1004" p2="1005" q="0" sig="1"/>
				<Exception eps="0" p1="1004" p2="1006" q="0" sig="1"/>
				<Exception eps="0" p1="1005" p2="1006" q="0" sig="1"/>
				<Exception eps="0" p1="1007" p2="1008" q="0" sig="1"/>
				<Exception eps="0" p1="1007" p2="1009" q="0" sig="1"/>
				<Exception eps="0" p1="1008" p2="1009" q="0" sig="1"/>
				<Exception eps="0" p1="1010" p2="1011" q="0" sig="1"/>
				<Exception eps="0" p1="1010" p2="1012" q="0" sig="1"/>
				<Exception eps="0" p1="1011" p2="1012" q="0" sig="1"/>
				<Exception eps="0" p1="1013" p2="1014" q="0" sig="1"/>
				<Exception eps="0" p1="1013" p2="1015" q="0" sig="1"/>
				<Exception eps="0" p1="1014" p2="1015" q="0" sig="1"/>
				<Exception eps="0" p1="1016" p2="1017" q="0" sig="1"/>
				<Exception eps="0" p1="1016" p2="1018" q="0" sig="1"/>
				<Exception eps="0" p1="1017" p2="1018" q="0" sig="1"/>
				<Exception eps="0" p1="1019" p2="1020" q="0" sig="1"/>
				<Exception eps="0" p1="1019" p2="1021" q="0" sig="1"/>
				<Exception eps="0" p1="1020" p2="1021" q="0" sig="1"/>
				<Exception eps="0" p1="1022" p2="1023" q="0" sig="1"/>
				<Exception eps="0" p1="1022" p2="1024" q="0" sig="1"/>
				<Exception eps="0" p1="1023" p2="1024" q="0" sig="1"/>
				<Exception eps="0" p1="1025" p2="1026" q="0" sig="1"/>
				<Exception eps="0" p1="1025" p2="1027" q="0" sig="1"/>
				<Exception eps="0" p1="1026" p2="1027" q="0" sig="1"/>
				<Exception eps="0" p1="1028" p2="1029" q="0" sig="1"/>
				<Exception eps="0" p1="1028" p2="1030" q="0" sig="1"/>
				<Exception eps="0" p1="1029" p2="1030" q="0" sig="1"/>
				<Exception eps="0" p1="1031" p2="1032" q="0" sig="1"/>
				<Exception eps="0" p1="1031" p2="1033" q="0" sig="1"/>
				<Exception eps="0" p1="1032" p2="1033" q="0" sig="1"/>
				<Exception eps="0" p1="1034" p2="1035" q="0" sig="1"/>
				<Exception eps="0" p1="1034" p2="1036" q="0" sig="1"/>
				<Exception eps="0" p1="1035" p2="1036" q="0" sig="1"/>
				<Exception eps="0" p1="1037" p2="1038" q="0" sig="1"/>
				<Exception eps="0" p1="1037" p2="1039" q="0" sig="1"/>
				<Exception eps="0" p1="1038" p2="1039" q="0" sig="1"/>
				<Exception eps="0" p1="1040" p2="1041" q="0" sig="1"/>
				<Exception eps="0" p1="1040" p2="1042" q="0" sig="1"/>
				<Exception eps="0" p1="1041" p2="1042" q="0" sig="1"/>
				<Exception eps="0" p1="1043" p2="1044" q="0" sig="1"/>
				<Exception eps="0" p1="1043" p2="1045" q="0" sig="1"/>
				<Exception eps="0" p1="1044" p2="1045" q="0" sig="1"/>
				<Exception eps="0" p1="1046" p2="1047" q="0" sig="1"/>
				<Exception eps="0" p1="1046" p2="1048" q="0" sig="1"/>
				<Exception eps="0" p1="1047" p2="1048" q="0" sig="1"/>
				<Exception eps="0" p1="1049" p2="1050" q="0" sig="1"/>
				<Exception eps="0" p1="1049" p2="1051" q="0" sig="1"/>
				<Exception eps="0" p1="1050" p2="1051" q="0" sig="1"/>
				<Exception eps="0" p1="1052" p2="1053" q="0" sig="1"/>
				<Exception eps="0" p1="1052" p2="1054" q="0" sig="1"/>
				<Exception eps="0" p1="1053" p2="1054" q="0" sig="1"/>
				<Exception eps="0" p1="1055" p2="1056" q="0" sig="1"/>
				<Exception eps="0" p1="1055" p2="1057" q="0" sig="1"/>
				<Exception eps="0" p1="1056" p2="1057" q="0" sig="1"/>
				<Exception eps="0" p1="1058" p2="1059" q="0" sig="1"/>
				<Exception eps="0" p1="1058" p2="1060" q="0" sig="1"/>
				<Exception eps="0" p1="1059" p2="1060" q="0" sig="1"/>
				<Exception eps="0" p1="1061" p2="1062" q="0" sig="1"/>
				<Exception eps="0" p1="1061" p2="1063" q="0" sig="1"/>
				<Exception eps="0" p1="1062" p2="1063" q="0" sig="1"/>
				<Exception eps="0" p1="1064" p2="1065" q="0" sig="1"/>
				<Exception eps="0" p1="1064" p2="1066" q="0" sig="1"/>
				<Exception eps="0" p1="1065" p2="1066" q="0" sig="1"/>
				<Exception eps="0" p1="1067" p2="1068" q="0" sig="1"/>
				<Exception eps="0" p1="1067" p2="1069" q="0" sig="1"/>
				<Exception eps="0" p1="1068" p2="1069" q="0" sig="1"/>
				<Exception eps="0" p1="1070" p2="1071" q="0" sig="1"/>
				<Exception eps="0" p1="1070" p2="1072" q="0" sig="1"/>
				<Exception eps="0" p1="1071" p2="1072" q="0" sig="1"/>
				<Exception eps="0" p1="1073" p2="1074" q="0" sig="1"/>
				<Exception eps="0" p1="1073" p2="1075" q="0" sig="1"/>
				<Exception eps="0" p1="1074" p2="1075" q="0" sig="1"/>
				<Exception eps="0" p1="1076" p2="1077" q="0" sig="1"/>
				<Exception eps="0" p1="1076" p2="1078" q="0" sig="1"/>
				<Exception eps="0" p1="1077" p2="1078" q="0" sig="1"/>
				<Exception eps="0" p1="1079" p2="1080" q="0" sig="1"/>
				<Exception eps="0" p1="1079" p2="1081" q="0" sig="1"/>
				<Exception eps="0" p1="1080" p2="1081" q="0" sig="1"/>
				<Exception eps="0" p1="1082" p2="1083" q="0" sig="1"/>
				<Exception eps="0" p1="1082" p2="1084" q="0" sig="1"/>
				<Exception eps="0" p1="1083" p2="1084" q="0" sig="1"/>
				<Exception eps="0" p1="1085" p2="1086" q="0" sig="1"/>
				<Exception eps="0" p1="1085" p2="1087" q="0" sig="1"/>
				<Exception eps="0" p1="1086" p2="1087" q="0" sig="1"/>
				<Exception eps="0" p1="1088" p2="1089" q="0" sig="1"/>
				<Exception eps="0" p1="1088" p2="1090" q="0" sig="1"/>
				<Exception eps="0" p1="1089" p2="1090" q="0" sig="1"/>
				<Exception eps="0" p1="1091" p2="1092" q="0" sig="1"/>
				<Exception eps="0" p1="1091" p2="1093" q="0" sig="1"/>
				<Exception eps="0" p1="1092" p2="1093" q="0" sig="1"/>
				<Exception eps="0" p1="1094" p2="1095" q="0" sig="1"/>
				<Exception eps="0" p1="1094" p2="1096" q="0" sig="1"/>
				<Exception eps="0" p1="1095" p2="1096" q="0" sig="1"/>
				<Exception eps="0" p1="1097" p2="1098" q="0" sig="1"/>
				<Exception eps="0" p1="1097" p2="1099" q="0" sig="1"/>
				<Exception eps="0" p1="1098" p2="1099" q="0" sig="1"/>
				<Exception eps="0" p1="1100" p2="1101" q="0" sig="1"/>
				<Exception eps="0" p1="1100" p2="1102" q="0" sig="1"/>
				<Exception eps="0" p1="1101" p2="1102" q="0" sig="1"/>
				<Exception eps="0" p1="1103" p2="1104" q="0" sig="1"/>
				<Exception eps="0" p1="1103" p2="1105" q="0" sig="1"/>
				<Exception eps="0" p1="1104" p2="1105" q="0" sig="1"/>
				<Exception eps="0" p1="1106" p2="1107" q="0" sig="1"/>
				<Exception eps="0" p1="1106" p2="1108" q="0" sig="1"/>
				<Exception eps="0" p1="1107" p2="1108" q="0" sig="1"/>
				<Exception eps="0" p1="1109" p2="1110" q="0" sig="1"/>
				<Exception eps="0" p1="1109" p2="1111" q="0" sig="1"/>
				<Exception eps="0" p1="1110" p2="1111" q="0" sig="1"/>
				<Exception eps="0" p1="1112" p2="1113" q="0" sig="1"/>
				<Exception eps="0" p1="1112" p2="1114" q="0" sig="1"/>
				<Exception eps="0" p1="1113" p2="1114" q="0" sig="1"/>
				<Exception eps="0" p1="1115" p2="1116" q="0" sig="1"/>
				<Exception eps="0" p1="1115" p2="1117" q="0" sig="1"/>
				<Exception eps="0" p1="1116" p2="1117" q="0" sig="1"/>
				<Exception eps="0" p1="1118" p2="1119" q="0" sig="1"/>
				<Exception eps="0" p1="1118" p2="1120" q="0" sig="1"/>
				<Exception eps="0" p1="1119" p2="1120" q="0" sig="1"/>
				<Exception eps="0" p1="1121" p2="1122" q="0" sig="1"/>
				<Exception eps="0" p1="1121" p2="1123" q="0" sig="1"/>
				<Exception eps="0" p1="1122" p2="1123" q="0" sig="1"/>
				<Exception eps="0" p1="1124" p2="1125" q="0" sig="1"/>
				<Exception eps="0" p1="1124" p2="1126" q="0" sig="1"/>
				<Exception eps="0" p1="1125" p2="1126" q="0" sig="1"/>
				<Exception eps="0" p1="1127" p2="1128" q="0" sig="1"/>
				<Exception eps="0" p1="1127" p2="1129" q="0" sig="1"/>
				<Exception eps="0" p1="1128" p2="1129" q="0" sig="1"/>
				<Exception eps="0" p1="1130" p2="1131" q="0" sig="1"/>
				<Exception eps="0" p1="1130" p2="1132" q="0" sig="1"/>
				<Exception eps="0" p1="1131" p2="1132" q="0" sig="1"/>
				<Exception eps="0" p1="1133" p2="1134" q="0" sig="1"/>
				<Exception eps="0" p1="1133" p2="1135" q="0" sig="1"/>
				<Exception eps="0" p1="1134" p2="1135" q="0" sig="1"/>
				<Exception eps="0" p1="1136" p2="1137" q="0" sig="1"/>
				<Exception eps="0" p1="1136" p2="1138" q="0" sig="1"/>
				<Exception eps="0" p1="1137" p2="1138" q="0" sig="1"/>
				<Exception eps="0" p1="1139" p2="1140" q="0" sig="1"/>
				<Exception eps="0" p1="1139" p2="1141" q="0" sig="1"/>
				<Exception eps="0" p1="1140" p2="1141" q="0" sig="1"/>
				<Exception eps="0" p1="1142" p2="1143" q="0" sig="1"/>
				<Exception eps="0" p1="1142" p2="1144" q="0" sig="1"/>
				<Exception eps="0" p1="1143" p2="1144" q="0" sig="1"/>
				<Exception eps="0" p1="1145" p2="1146" q="0" sig="1"/>
				<Exception eps="0" p1="1145" p2="1147" q="0" sig="1"/>
				<Exception eps="0" p1="1146" p2="1147" q="0" sig="1"/>
				<Exception eps="0" p1="1148" p2="1149" q="0" sig="1"/>
				<Exception eps="0" p1="1148" p2="1150" q="0" sig="1"/>
				<Exception eps="0" p1="1149" p2="1150" q="0" sig="1"/>
				<Exception eps="0" p1="1151" p2="1152" q="0" sig="1"/>
				<Exception eps="0" p1="1151" p2="1153" q="0" sig="1"/>
				<Exception eps="0" p1="1152" p2="1153" q="0" sig="1"/>
				<Exception eps="0" p1="1154" p2="1155" q="0" sig="1"/>
				<Exception eps="0" p1="1154" p2="1156" q="0" sig="1"/>
				<Exception eps="0" p1="1155" p2="1156" q="0" sig="1"/>
				<Exception eps="0" p1="1157" p2="1158" q="0" sig="1"/>
				<Exception eps="0" p1="1157" p2="1159" q="0" sig="1"/>
				<Exception eps="0" p1="1158" p2="1159" q="0" sig="1"/>
				<Exception eps="0" p1="1160" p2="1161" q="0" sig="1"/>
				<Exception eps="0" p1="1160" p2="1162" q="0" sig="1"/>
				<Exception eps="0" p1="1161" p2="1162" q="0" sig="1"/>
				<Exception eps="0" p1="1163" p2="1164" q="0" sig="1"/>
				<Exception eps="0" p1="1163" p2="1165" q="0" sig="1"/>
				<Exception eps="0" p1="1164" p2="1165" q="0" sig="1"/>
				<Exception eps="0" p1="1166" p2="1167" q="0" sig="1"/>
				<Exception eps="0" p1="1166" p2="1168" q="0" sig="1"/>
				<Exception eps="0" p1="1167" p2="1168" q="0" sig="1"/>
				<Exception eps="0" p1="1169" p2="1170" q="0" sig="1"/>
				<Exception eps="0" p1="1169" p2="1171" q="0" sig="1"/>
				<Exception eps="0" p1="1170" p2="1171" q="0" sig="1"/>
				<Exception eps="0" p1="1172" p2="1173" q="0" sig="1"/>
				<Exception eps="0" p1="1172" p2="1174" q="0" sig="1"/>
				<Exception eps="0" p1="1173" p2="1174" q="0" sig="1"/>
				<Exception eps="0" p1="1175" p2="1176" q="0" sig="1"/>
				<Exception eps="0" p1="1175" p2="1177" q="0" sig="1"/>
				<Exception eps="0" p1="1176" p2="1177" q="0" sig="1"/>
				<Exception eps="0" p1="1178" p2="1179" q="0" sig="1"/>
				<Exception eps="0" p1="1178" p2="1180" q="0" sig="1"/>
				<Exception eps="0" p1="1179" p2="1180" q="0" sig="1"/>
				<Exception eps="0" p1="1181" p2="1182" q="0" sig="1"/>
				<Exception eps="0" p1="1181" p2="1183" q="0" sig="1"/>
				<Exception eps="0" p1="1182" p2="1183" q="0" sig="1"/>
				<Exception eps="0" p1="1184" p2="1185" q="0" sig="1"/>
				<Exception eps="0" p1="1184" p2="1186" q="0" sig="1"/>
				<Exception eps="0" p1="1185" p2="1186" q="0" sig="1"/>
				<Exception eps="0" p1="1187" p2="1188" q="0" sig="1"/>
				<Exception eps="0" p1="1187" p2="1189" q="0" sig="1"/>
				<Exception eps="0" p1="1188" p2="1189" q="0" sig="1"/>
				<Exception eps="0" p1="1190" p2="1191" q="0" sig="1"/>
				<Exception eps="0" p1="1190" p2="1192" q="0" sig="1"/>
				<Exception eps="0" p1="1191" p2="1192" q="0" sig="1"/>
				<Exception eps="0" p1="1193" p2="1194" q="0" sig="1"/>
				<Exception eps="0" p1="1193" p2="1195" q="0" sig="1"/>
				<Exception eps="0" p1="1194" p2="1195" q="0" sig="1"/>
				<Exception eps="0" p1="1196" p2="1197" q="0" sig="1"/>
				<Exception eps="0" p1="1196" p2="1198" q="0" sig="1"/>
				<Exception eps="0" p1="1197" p2="1198" q="0" sig="1"/>
				<Exception eps="0" p1="1199" p2="1200" q="0" sig="1"/>
				<Exception eps="0" p1="1199" p2="1201" q="0" sig="1"/>
				<Exception eps="0" p1="1200" p2="1201" q="0" sig="1"/>
				<Exception eps="0" p1="1202" p2="1203" q="0" sig="1"/>
				<Exception eps="0" p1="1202" p2="1204" q="0" sig="1"/>
				<Exception eps="0" p1="1203" p2="1204" q="0" sig="1"/>
				<Exception eps="0" p1="1205" p2="1206" q="0" sig="1"/>
				<Exception eps="0" p1="1205" p2="1207" q="0" sig="1"/>
				<Exception eps="0" p1="1206" p2="1207" q="0" sig="1"/>
				<Exception eps="0" p1="1208" p2="1209" q="0" sig="1"/>
				<Exception eps="0" p1="1208" p2="1210" q="0" sig="1"/>
				<Exception eps="0" p1="1209" p2="1210" q="0" sig="1"/>
				<Exception eps="0" p1="1211" p2="1212" q="0" sig="1"/>
				<Exception eps="0" p1="1211" p2="1213" q="0" sig="1"/>
				<Exception eps="0" p1="1212" p2="1213" q="0" sig="1"/>
				<Exception eps="0" p1="1214" p2="1215" q="0" sig="1"/>
				<Exception eps="0" p1="1214" p2="1216" q="0" sig="1"/>
				<Exception eps="0" p1="1215" p2="1216" q="0" sig="1"/>
				<Exception eps="0" p1="1217" p2="1218" q="0" sig="1"/>
				<Exception eps="0" p1="1217" p2="1219" q="0" sig="1"/>
				<Exception eps="0" p1="1218" p2="1219" q="0" sig="1"/>
				<Exception eps="0" p1="1220" p2="1221" q="0" sig="1"/>
				<Exception eps="0" p1="1220" p2="1222" q="0" sig="1"/>
				<Exception eps="0" p1="1221" p2="1222" q="0" sig="1"/>
				<Exception eps="0" p1="1223" p2="1224" q="0" sig="1"/>
				<Exception eps="0" p1="1223" p2="1225" q="0" sig="1"/>
				<Exception eps="0" p1="1224" p2="1225" q="0" sig="1"/>
				<Exception eps="0" p1="1226" p2="1227" q="0" sig="1"/>
				<Exception eps="0" p1="1226" p2="1228" q="0" sig="1"/>
				<Exception eps="0" p1="1227" p2="1228" q="0" sig="1"/>
				<Exception eps="0" p1="1229" p2="1230" q="0" sig="1"/>
				<Exception eps="0" p1="1229" p2="1231" q="0" sig="1"/>
				<Exception eps="0" p1="1230" p2="1231" q="0" sig="1"/>
				<Exception eps="0" p1="1232" p2="1233" q="0" sig="1"/>
				<Exception eps="0" p1="1232" p2="1234" q="0" sig="1"/>
				<Exception eps="0" p1="1233" p2="1234" q="0" sig="1"/>
				<Exception eps="0" p1="1235" p2="1236" q="0" sig="1"/>
				<Exception eps="0" p1="1235" p2="1237" q="0" sig="1"/>
				<Exception eps="0" p1="1236" p2="1237" q="0" sig="1"/>
				<Exception eps="0" p1="1238" p2="1239" q="0" sig="1"/>
				<Exception eps="0" p1="1238" p2="1240" q="0" sig="1"/>
				<Exception eps="0" p1="1239" p2="1240" q="0" sig="1"/>
				<Exception eps="0" p1="1241" p2="1242" q="0" sig="1"/>
				<Exception eps="0" p1="1241" p2="1243" q="0" sig="1"/>
				<Exception eps="0" p1="1242" p2="1243" q="0" sig="1"/>
				<Exception eps="0" p1="1244" p2="1245" q="0" sig="1"/>
				<Exception eps="0" p1="1244" p2="1246" q="0" sig="1"/>
				<Exception eps="0" p1="1245" p2="1246" q="0" sig="1"/>
				<Exception eps="0" p1="1247" p2="1248" q="0" sig="1"/>
				<Exception eps="0" p1="1247" p2="1249" q="0" sig="1"/>
				<Exception eps="0" p1="1248" p2="1249" q="0" sig="1"/>
				<Exception eps="0" p1="1250" p2="1251" q="0" sig="1"/>
				<Exception eps="0" p1="1250" p2="1252" q="0" sig="1"/>
				<Exception eps="0" p1="1251" p2="1252" q="0" sig="1"/>
				<Exception eps="0" p1="1253" p2="1254" q="0" sig="1"/>
				<Exception eps="0" p1="1253" p2="1255" q="0" sig="1"/>
				<Exception eps="0" p1="1254" p2="1255" q="0" sig="1"/>
				<Exception eps="0" p1="1256" p2="1257" q="0" sig="1"/>
				<Exception eps="0" p1="1256" p2="1258" q="0" sig="1"/>
				<Exception eps="0" p1="1257" p2="1258" q="0" sig="1"/>
				<Exception eps="0" p1="1259" p2="1260" q="0" sig="1"/>
				<Exception eps="0" p1="1259" p2="1261" q="0" sig="1"/>
				<Exception eps="0" p1="1260" p2="1261" q="0" sig="1"/>
				<Exception eps="0" p1="1262" p2="1263" q="0" sig="1"/>
				<Exception eps="0" p1="1262" p2="1264" q="0" sig="1"/>
				<Exception eps="0" p1="1263" p2="1264" q="0" sig="1"/>
				<Exception eps="0" p1="1265" p2="1266" q="0" sig="1"/>
				<Exception eps="0" p1="1265" p2="1267" q="0" sig="1"/>
				<Exception eps="0" p1="1266" p2="1267" q="0" sig="1"/>
				<Exception eps="0" p1="1268" p2="1269" q="0" sig="1"/>
				<Exception eps="0" p1="1268" p2="1270" q="0" sig="1"/>
				<Exception eps="0" p1="1269" p2="1270" q="0" sig="1"/>
				<Exception eps="0" p1="1271" p2="1272" q="0" sig="1"/>
				<Exception eps="0" p1="1271" p2="1273" q="0" sig="1"/>
				<Exception eps="0" p1="1272" p2="1273" q="0" sig="1"/>
				<Exception eps="0" p1="1274" p2="1275" q="0" sig="1"/>
				<Exception eps="0" p1="1274" p2="1276" q="0" sig="1"/>
				<Exception eps="0" p1="1275" p2="1276" q="0" sig="1"/>
				<Exception eps="0" p1="1277" p2="1278" q="0" sig="1"/>
				<Exception eps="0" p1="1277" p2="1279" q="0" sig="1"/>
				<Exception eps="0" p1="1278" p2="1279" q="0" sig="1"/>
				<Exception eps="0" p1="1280" p2="1281" q="0" sig="1"/>
				<Exception eps="0" p1="1280" p2="1282" q="0" sig="1"/>
				<Exception eps="0" p1="1281" p2="1282" q="0" sig="1"/>
				<Exception eps="0" p1="1283" p2="1284" q="0" sig="1"/>
				<Exception eps="0" p1="1283" p2="1285" q="0" sig="1"/>
				<Exception eps="0" p1="1284" p2="1285" q="0" sig="1"/>
				<Exception eps="0" p1="1286" p2="1287" q="0" sig="1"/>
				<Exception eps="0" p1="1286" p2="1288" q="0" sig="1"/>
				<Exception eps="0" p1="1287" p2="1288" q="0" sig="1"/>
				<Exception eps="0" p1="1289" p2="1290" q="0" sig="1"/>
				<Exception eps="0" p1="1289" p2="1291" q="0" sig="1"/>
				<Exception eps="0" p1="1290" p2="1291" q="0" sig="1"/>
				<Exception eps="0" p1="1292" p2="1293" q="0" sig="1"/>
				<Exception eps="0" p1="1292" p2="1294" q="0" sig="1"/>
				<Exception eps="0" p1="1293" p2="1294" q="0" sig="1"/>
				<Exception eps="0" p1="1295" p2="1296" q="0" sig="1"/>
				<Exception eps="0" p1="1295" p2="1297" q="0" sig="1"/>
				<Exception eps="0" p1="1296" p2="1297" q="0" sig="1"/>
				<Exception eps="0" p1="1298" p2="1299" q="0" sig="1"/>
				<Exception eps="0" p1="1298" p2="1300" q="0" sig="1"/>
				<Exception eps="0" p1="1299" p2="1300" q="0" sig="1"/>
				<Exception eps="0" p1="1301" p2="1302" q="0" sig="1"/>
				<Exception eps="0" p1="1301" p2="1303" q="0" sig="1"/>
				<Exception eps="0" p1="1302" p2="1303" q="0" sig="1"/>
				<Exception eps="0" p1="1304" p2="1305" q="0" sig="1"/>
				<Exception eps="0" p1="1304" p2="1306" q="0" sig="1"/>
				<Exception eps="0" p1="1305" p2="1306" q="0" sig="1"/>
				<Exception eps="0" p1="1307" p2="1308" q="0" sig="1"/>
				<Exception eps="0" p1="1307" p2="1309" q="0" sig="1"/>
				<Exception eps="0" p1="1308" p2="1309" q="0" sig="1"/>
				<Exception eps="0" p1="1310" p2="1311" q="0" sig="1"/>
				<Exception eps="0" p1="1310" p2="1312" q="0" sig="1"/>
				<Exception eps="0" p1="1311" p2="1312" q="0" sig="1"/>
				<Exception eps="0" p1="1313" p2="1314" q="0" sig="1"/>
				<Exception eps="0" p1="1313" p2="1315" q="0" sig="1"/>
				<Exception eps="0" p1="1314" p2="1315" q="0" sig="1"/>
				<Exception eps="0" p1="1316" p2="1317" q="0" sig="1"/>
				<Exception eps="0" p1="1316" p2="1318" q="0" sig="1"/>
				<Exception eps="0" p1="1317" p2="1318" q="0" sig="1"/>
				<Exception eps="0" p1="1319" p2="1320" q="0" sig="1"/>
				<Exception eps="0" p1="1319" p2="1321" q="0" sig="1"/>
				<Exception eps="0" p1="1320" p2="1321" q="0" sig="1"/>
				<Exception eps="0" p1="1322" p2="1323" q="0" sig="1"/>
				<Exception eps="0" p1="1322" p2="1324" q="0" sig="1"/>
				<Exception eps="0" p1="1323" p2="1324" q="0" sig="1"/>
				<Exception eps="0" p1="1325" p2="1326" q="0" sig="1"/>
				<Exception eps="0" p1="1325" p2="1327" q="0" sig="1"/>
				<Exception eps="0" p1="1326" p2="1327" q="0" sig="1"/>
				<Exception eps="0" p1="1328" p2="1329" q="0" sig="1"/>
				<Exception eps="0" p1="1328" p2="1330" q="0" sig="1"/>
				<Exception eps="0" p1="1329" p2="1330" q="0" sig="1"/>
				<Exception eps="0" p1="1331" p2="1332" q="0" sig="1"/>
				<Exception eps="0" p1="1331" p2="1333" q="0" sig="1"/>
				<Exception eps="0" p1="1332" p2="1333" q="0" sig="1"/>
				<Exception eps="0" p1="1334" p2="1335" q="0" sig="1"/>
				<Exception eps="0" p1="1334" p2="1336" q="0" sig="1"/>
				<Exception eps="0" p1="1335" p2="1336" q="0" sig="1"/>
				<Exception eps="0" p1="1337" p2="1338" q="0" sig="1"/>
				<Exception eps="0" p1="1337" p2="1339" q="0" sig="1"/>
				<Exception eps="0" p1="1338" p2="1339" q="0" sig="1"/>
				<Exception eps="0" p1="1340" p2="1341" q="0" sig="1"/>
				<Exception eps="0" p1="1340" p2="1342" q="0" sig="1"/>
				<Exception eps="0" p1="1341" p2="1342" q="0" sig="1"/>
				<Exception eps="0" p1="1343" p2="1344" q="0" sig="1"/>
				<Exception eps="0" p1="1343" p2="1345" q="0" sig="1"/>
				<Exception eps="0" p1="1344" p2="1345" q="0" sig="1"/>
				<Exception eps="0" p1="1346" p2="1347" q="0" sig="1"/>
				<Exception eps="0" p1="1346" p2="1348" q="0" sig="1"/>
				<Exception eps="0" p1="1347" p2="1348" q="0" sig="1"/>
				<Exception eps="0" p1="1349" p2="1350" q="0" sig="1"/>
				<Exception eps="0" p1="1349" p2="1351" q="0" sig="1"/>
				<Exception eps="0" p1="1350" p2="1351" q="0" sig="1"/>
				<Exception eps="0" p1="1352" p2="1353" q="0" sig="1"/>
				<Exception eps="0" p1="1352" p2="1354" q="0" sig="1"/>
				<Exception eps="0" p1="1353" p2="1354" q="0" sig="1"/>
				<Exception eps="0" p1="1355" p2="1356" q="0" sig="1"/>
				<Exception eps="0" p1="1355" p2="1357" q="0" sig="1"/>
				<Exception eps="0" p1="1356" p2="1357" q="0" sig="1"/>
				<Exception eps="0" p1="1358" p2="1359" q="0" sig="1"/>
				<Exception eps="0" p1="1358" p2="1360" q="0" sig="1"/>
				<Exception eps="0" p1="1359" p2="1360" q="0" sig="1"/>
				<Exception eps="0" p1="1361" p2="1362" q="0" sig="1"/>
				<Exception eps="0" p1="1361" p2="1363" q="0" sig="1"/>
				<Exception eps="0" p1="1362" p2="1363" q="0" sig="1"/>
				<Exception eps="0" p1="1364" p2="1365" q="0" sig="1"/>
				<Exception eps="0" p1="1364" p2="1366" q="0" sig="1"/>
				<Exception eps="0" p1="1365" p2="1366" q="0" sig="1"/>
				<Exception eps="0" p1="1367" p2="1368" q="0" sig="1"/>
				<Exception eps="0" p1="1367" p2="1369" q="0" sig="1"/>
				<Exception eps="0" p1="1368" p2="1369" q="0" sig="1"/>
				<Exception eps="0" p1="1370" p2="1371" q="0" sig="1"/>
				<Exception eps="0" p1="1370" p2="1372" q="0" sig="1"/>
				<Exception eps="0" p1="1371" p2="1372" q="0" sig="1"/>
				<Exception eps="0" p1="1373" p2="1374" q="0" sig="1"/>
				<Exception eps="0" p1="1373" p2="1375" q="0" sig="1"/>
				<Exception eps="0" p1="1374" p2="1375" q="0" sig="1"/>
				<Exception eps="0" p1="1376" p2="1377" q="0" sig="1"/>
				<Exception eps="0" p1="1376" p2="1378" q="0" sig="1"/>
				<Exception eps="0" p1="1377" p2="1378" q="0" sig="1"/>
				<Exception eps="0" p1="1379" p2="1380" q="0" sig="1"/>
				<Exception eps="0" p1="1379" p2="1381" q="0" sig="1"/>
				<Exception eps="0" p1="1380" p2="1381" q="0" sig="1"/>
				<Exception eps="0" p1="1382" p2="1383" q="0" sig="1"/>
				<Exception eps="0" p1="1382" p2="1384" q="0" sig="1"/>
				<Exception eps="0" p1="1383" p2="1384" q="0" sig="1"/>
				<Exception eps="0" p1="1385" p2="1386" q="0" sig="1"/>
				<Exception eps="0" p1="1385" p2="1387" q="0" sig="1"/>
				<Exception eps="0" p1="1386" p2="1387" q="0" sig="1"/>
				<Exception eps="0" p1="1388" p2="1389" q="0" sig="1"/>
				<Exception eps="0" p1="1388" p2="1390" q="0" sig="1"/>
				<Exception eps="0" p1="1389" p2="1390" q="0" sig="1"/>
				<Exception eps="0" p1="1391" p2="1392" q="0" sig="1"/>
				<Exception eps="0" p1="1391" p2="1393" q="0" sig="1"/>
				<Exception eps="0" p1="1392" p2="1393" q="0" sig="1"/>
				<Exception eps="0" p1="1394" p2="1395" q="0" sig="1"/>
				<Exception eps="0" p1="1394" p2="1396" q="0" sig="1"/>
				<Exception eps="0" p1="1395" p2="1396" q="0" sig="1"/>
				<Exception eps="0" p1="1397" p2="1398" q="0" sig="1"/>
				<Exception eps="0" p1="1397" p2="1399" q="0" sig="1"/>
				<Exception eps="0" p1="1398" p2="1399" q="0" sig="1"/>
				<Exception eps="0" p1="1400" p2="1401" q="0" sig="1"/>
				<Exception eps="0" p1="1400" p2="1402" q="0" sig="1"/>
				<Exception eps="0" p1="1401" p2="1402" q="0" sig="1"/>
				<Exception eps="0" p1="1403" p2="1404" q="0" sig="1"/>
				<Exception eps="0" p1="1403" p2="1405" q="0" sig="1"/>
				<Exception eps="0" p1="1404" p2="1405" q="0" sig="1"/>
				<Exception eps="0" p1="1406" p2="1407" q="0" sig="1"/>
				<Exception eps="0" p1="1406" p2="1408" q="0" sig="1"/>
				<Exception eps="0" p1="1407" p2="1408" q="0" sig="1"/>
				<Exception eps="0" p1="1409" p2="1410" q="0" sig="1"/>
				<Exception eps="0" p1="1409" p2="1411" q="0" sig="1"/>
				<Exception eps="0" p1="1410" p2="1411" q="0" sig="1"/>
				<Exception eps="0" p1="1412" p2="1413" q="0" sig="1"/>
				<Exception eps="0" p1="1412" p2="1414" q="0" sig="1"/>
				<Exception eps="0" p1="1413" p2="1414" q="0" sig="1"/>
				<Exception eps="0" p1="1415" p2="1416" q="0" sig="1"/>
				<Exception eps="0" p1="1415" p2="1417" q="0" sig="1"/>
				<Exception eps="0" p1="1416" p2="1417" q="0" sig="1"/>
				<Exception eps="0" p1="1418" p2="1419" q="0" sig="1"/>
				<Exception eps="0" p1="1418" p2="1420" q="0" sig="1"/>
				<Exception eps="0" p1="1419" p2="1420" q="0" sig="1"/>
				<Exception eps="0" p1="1421" p2="1422" q="0" sig="1"/>
				<Exception eps="0" p1="1421" p2="1423" q="0" sig="1"/>
				<Exception eps="0" p1="1422" p2="1423" q="0" sig="1"/>
				<Exception eps="0" p1="1424" p2="1425" q="0" sig="1"/>
				<Exception eps="0" p1="1424" p2="1426" q="0" sig="1"/>
				<Exception eps="0" p1="1425" p2="1426" q="0" sig="1"/>
				<Exception eps="0" p1="1427" p2="1428" q="0" sig="1"/>
				<Exception eps="0" p1="1427" p2="1429" q="0" sig="1"/>
				<Exception eps="0" p1="1428" p2="1429" q="0" sig="1"/>
				<Exception eps="0" p1="1430" p2="1431" q="0" sig="1"/>
				<Exception eps="0" p1="1430" p2="1432" q="0" sig="1"/>
				<Exception eps="0" p1="1431" p2="1432" q="0" sig="1"/>
				<Exception eps="0" p1="1433" p2="1434" q="0" sig="1"/>
				<Exception eps="0" p1="1433" p2="1435" q="0" sig="1"/>
				<Exception eps="0" p1="1434" p2="1435" q="0" sig="1"/>
				<Exception eps="0" p1="1436" p2="1437" q="0" sig="1"/>
				<Exception eps="0" p1="1436" p2="1438" q="0" sig="1"/>
				<Exception eps="0" p1="1437" p2="1438" q="0" sig="1"/>
				<Exception eps="0" p1="1439" p2="1440" q="0" sig="1"/>
				<Exception eps="0" p1="1439" p2="1441" q="0" sig="1"/>
				<Exception eps="0" p1="1440" p2="1441" q="0" sig="1"/>
				<Exception eps="0" p1="1442" p2="1443" q="0" sig="1"/>
				<Exception eps="0" p1="1442" p2="1444" q="0" sig="1"/>
				<Exception eps="0" p1="1443" p2="1444" q="0" sig="1"/>
				<Exception eps="0" p1="1445" p2="1446" q="0" sig="1"/>
				<Exception eps="0" p1="1445" p2="1447" q="0" sig="1"/>
				<Exception eps="0" p1="1446" p2="1447" q="0" sig="1"/>
				<Exception eps="0" p1="1448" p2="1449" q="0" sig="1"/>
				<Exception eps="0" p1="1448" p2="1450" q="0" sig="1"/>
				<Exception eps="0" p1="1449" p2="1450" q="0" sig="1"/>
				<Exception eps="0" p1="1451" p2="1452" q="0" sig="1"/>
				<Exception eps="0" p1="1451" p2="1453" q="0" sig="1"/>
				<Exception eps="0" p1="1452" p2="1453" q="0" sig="1"/>
				<Exception eps="0" p1="1454" p2="1455" q="0" sig="1"/>
				<Exception eps="0" p1="1454" p2="1456" q="0" sig="1"/>
				<Exception eps="0" p1="1455" p2="1456" q="0" sig="1"/>
				<Exception eps="0" p1="1457" p2="1458" q="0" sig="1"/>
				<Exception eps="0" p1="1457" p2="1459" q="0" sig="1"/>
				<Exception eps="0" p1="1458" p2="1459" q="0" sig="1"/>
				<Exception eps="0" p1="1460" p2="1461" q="0" sig="1"/>
				<Exception eps="0" p1="1460" p2="1462" q="0" sig="1"/>
				<Exception eps="0" p1="1461" p2="1462" q="0" sig="1"/>
				<Exception eps="0" p1="1463" p2="1464" q="0" sig="1"/>
				<Exception eps="0" p1="1463" p2="1465" q="0" sig="1"/>
				<Exception eps="0" p1="1464" p2="1465" q="0" sig="1"/>
				<Exception eps="0" p1="1466" p2="1467" q="0" sig="1"/>
				<Exception eps="0" p1="1466" p2="1468" q="0" sig="1"/>
				<Exception eps="0" p1="1467" p2="1468" q="0" sig="1"/>
				<Exception eps="0" p1="1469" p2="1470" q="0" sig="1"/>
				<Exception eps="0" p1="1469" p2="1471" q="0" sig="1"/>
				<Exception eps="0" p1="1470" p2="1471" q="0" sig="1"/>
				<Exception eps="0" p1="1472" p2="1473" q="0" sig="1"/>
				<Exception eps="0" p1="1472" p2="1474" q="0" sig="1"/>
				<Exception eps="0" p1="1473" p2="1474" q="0" sig="1"/>
				<Exception eps="0" p1="1475" p2="1476" q="0" sig="1"/>
				<Exception eps="0" p1="1475" p2="1477" q="0" sig="1"/>
				<Exception eps="0" p1="1476" p2="1477" q="0" sig="1"/>
				<Exception eps="0" p1="1478" p2="1479" q="0" sig="1"/>
				<Exception eps="0" p1="1478" p2="1480" q="0" sig="1"/>
				<Exception eps="0" p1="1479" p2="1480" q="0" sig="1"/>
				<Exception eps="0" p1="1481" p2="1482" q="0" sig="1"/>
				<Exception eps="0" p1="1481" p2="1483" q="0" sig="1"/>
				<Exception eps="0" p1="1482" p2="1483" q="0" sig="1"/>
				<Exception eps="0" p1="1484" p2="1485" q="0" sig="1"/>
				<Exception eps="0" p1="1484" p2="1486" q="0" sig="1"/>
				<Exception eps="0" p1="1485" p2="1486" q="0" sig="1"/>
				<Exception eps="0" p1="1487" p2="1488" q="0" sig="1"/>
				<Exception eps="0" p1="1487" p2="1489" q="0" sig="1"/>
				<Exception eps="0" p1="1488" p2="1489" q="0" sig="1"/>
				<Exception eps="0" p1="1490" p2="1491" q="0" sig="1"/>
				<Exception eps="0" p1="1490" p2="1492" q="0" sig="1"/>
				<Exception eps="0" p1="1491" p2="1492" q="0" sig="1"/>
				<Exception eps="0" p1="1493" p2="1494" q="0" sig="1"/>
				<Exception eps="0" p1="1493" p2="1495" q="0" sig="1"/>
				<Exception eps="0" p1="1494" p2="1495" q="0" sig="1"/>
				<Exception eps="0" p1="1496" p2="1497" q="0" sig="1"/>
				<Exception eps="0" p1="1496" p2="1498" q="0" sig="1"/>
				<Exception eps="0" p1="1497" p2="1498" q="0" sig="1"/>
				<Exception eps="0" p1="1499" p2="1500" q="0" sig="1"/>
				<Exception eps="0" p1="1499" p2="1501" q="0" sig="1"/>
				<Exception eps="0" p1="1500" p2="1501" q="0" sig="1"/>
				<Exception eps="0" p1="1502" p2="1503" q="0" sig="1"/>
				<Exception eps="0" p1="1502" p2="1504" q="0" sig="1"/>
				<Exception eps="0" p1="1503" p2="1504" q="0" sig="1"/>
				<Exception eps="0" p1="1505" p2="1506" q="0" sig="1"/>
				<Exception eps="0" p1="1505" p2="1507" q="0" sig="1"/>
				<Exception eps="0" p1="1506" p2="1507" q="0" sig="1"/>
				<Exception eps="0" p1="1508" p2="1509" q="0" sig="1"/>
				<Exception eps="0" p1="1508" p2="1510" q="0" sig="1"/>
				<Exception eps="0" p1="1509" p2="1510" q="0" sig="1"/>
				<Exception eps="0" p1="1511" p2="1512" q="0" sig="1"/>
				<Exception eps="0" p1="1511" p2="1513" q="0" sig="1"/>
				<Exception eps="0" p1="1512" p2="1513" q="0" sig="1"/>
				<Exception eps="0" p1="1514" p2="1515" q="0" sig="1"/>
				<Exception eps="0" p1="1514" p2="1516" q="0" sig="1"/>
				<Exception eps="0" p1="1515" p2="1516" q="0" sig="1"/>
				<Exception eps="0" p1="1517" p2="1518" q="0" sig="1"/>
				<Exception eps="0" p1="1517" p2="1519" q="0" sig="1"/>
				<Exception eps="0" p1="1518" p2="1519" q="0" sig="1"/>
				<Exception eps="0" p1="1520" p2="1521" q="0" sig="1"/>
				<Exception eps="0" p1="1520" p2="1522" q="0" sig="1"/>
				<Exception eps="0" p1="1521" p2="1522" q="0" sig="1"/>
				<Exception eps="0" p1="1523" p2="1524" q="0" sig="1"/>
				<Exception eps="0" p1="1523" p2="1525" q="0" sig="1"/>
				<Exception eps="0" p1="1524" p2="1525" q="0" sig="1"/>
				<Exception eps="0" p1="1526" p2="1527" q="0" sig="1"/>
				<Exception eps="0" p1="1526" p2="1528" q="0" sig="1"/>
				<Exception eps="0" p1="1527" p2="1528" q="0" sig="1"/>
				<Exception eps="0" p1="1529" p2="1530" q="0" sig="1"/>
				<Exception eps="0" p1="1529" p2="1531" q="0" sig="1"/>
				<Exception eps="0" p1="1530" p2="1531" q="0" sig="1"/>
				<Exception eps="0" p1="1532" p2="1533" q="0" sig="1"/>
				<Exception eps="0" p1="1532" p2="1534" q="0" sig="1"/>
				<Exception eps="0" p1="1533" p2="1534" q="0" sig="1"/>
				<Exception eps="0" p1="1535" p2="1536" q="0" sig="1"/>
				<Exception eps="0" p1="1535" p2="1537" q="0" sig="1"/>
				<Exception eps="0" p1="1536" p2="1537" q="0" sig="1"/>
				<Exception eps="0" p1="1538" p2="1539" q="0" sig="1"/>
				<Exception eps="0" p1="1538" p2="1540" q="0" sig="1"/>
				<Exception eps="0" p1="1539" p2="1540" q="0" sig="1"/>
				<Exception eps="0" p1="1541" p2="1542" q="0" sig="1"/>
				<Exception eps="0" p1="1541" p2="1543" q="0" sig="1"/>
				<Exception eps="0" p1="1542" p2="1543" q="0" sig="1"/>
				<Exception eps="0" p1="1544" p2="1545" q="0" sig="1"/>
				<Exception eps="0" p1="1544" p2="1546" q="0" sig="1"/>
				<Exception eps="0" p1="1545" p2="1546" q="0" sig="1"/>
				<Exception eps="0" p1="1547" p2="1548" q="0" sig="1"/>
				<Exception eps="0" p1="1547" p2="1549" q="0" sig="1"/>
				<Exception eps="0" p1="1548" p2="1549" q="0" sig="1"/>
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
