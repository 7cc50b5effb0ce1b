<?xml version="1.0" ?>
<System openmmVersion="8.6.1" type="System" version="1">
	<PeriodicBoxVectors>
		<A x="2.299999952316284" y="0" z="0"/>
		<B x="0" y="2.299999952316284" z="0"/>
		<C x="0" y="0" z="2.299999952316284"/>
	</PeriodicBoxVectors>
	<Particles>
		<Particle mass="14.007"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="12.011"/>
		<Particle mass="1.008"/>
		<Particle mass="12.011"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="12.011"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="12.011"/>
		<Particle mass="15.999"/>
		<Particle mass="15.999"/>
		<Particle mass="12.011"/>
		<Particle mass="15.999"/>
		<Particle mass="14.007"/>
		<Particle mass="1.008"/>
		<Particle mass="12.011"/>
		<Particle mass="1.008"/>
		<Particle mass="12.011"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="12.011"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="12.011"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="12.011"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="14.007"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="12.011"/>
		<Particle mass="15.999"/>
		<Particle mass="14.007"/>
		<Particle mass="1.008"/>
		<Particle mass="12.011"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="12.011"/>
		<Particle mass="15.999"/>
		<Particle mass="14.007"/>
		<Particle mass="1.008"/>
		<Particle mass="12.011"/>
		<Particle mass="1.008"/>
		<Particle mass="12.011"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="12.011"/>
		<Particle mass="1.008"/>
		<Particle mass="12.011"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="12.011"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="12.011"/>
		<Particle mass="15.999"/>
		<Particle mass="14.007"/>
		<Particle mass="1.008"/>
		<Particle mass="12.011"/>
		<Particle mass="1.008"/>
		<Particle mass="12.011"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="12.011"/>
		<Particle mass="12.011"/>
		<Particle mass="1.008"/>
		<Particle mass="12.011"/>
		<Particle mass="1.008"/>
		<Particle mass="12.011"/>
		<Particle mass="1.008"/>
		<Particle mass="12.011"/>
		<Particle mass="1.008"/>
		<Particle mass="12.011"/>
		<Particle mass="1.008"/>
		<Particle mass="12.011"/>
		<Particle mass="15.999"/>
		<Particle mass="15.999"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="15.9994"/>
		<Particle mass="1.008"/>
		<Particle mass="1.008"/>
		<Particle mass="22.98977"/>
		<Particle mass="22.98977"/>
		<Particle mass="22.98977"/>
		<Particle mass="35.45"/>
		<Particle mass="35.45"/>
		<Particle mass="35.45"/>
	</Particles>
	<Constraints>
		<Constraint d=".10400000000000001" p1="0" p2="1"/>
		<Constraint d=".10400000000000001" p1="0" p2="2"/>
		<Constraint d=".10400000000000001" p1="0" p2="3"/>
		<Constraint d=".10800000000000001" p1="4" p2="5"/>
		<Constraint d=".1111" p1="6" p2="7"/>
		<Constraint d=".1111" p1="6" p2="8"/>
		<Constraint d=".1111" p1="9" p2="10"/>
		<Constraint d=".1111" p1="9" p2="11"/>
		<Constraint d=".09970000000000001" p1="17" p2="18"/>
		<Constraint d=".10800000000000001" p1="19" p2="20"/>
		<Constraint d=".1111" p1="21" p2="22"/>
		<Constraint d=".1111" p1="21" p2="23"/>
		<Constraint d=".1111" p1="24" p2="25"/>
		<Constraint d=".1111" p1="24" p2="26"/>
		<Constraint d=".1111" p1="27" p2="28"/>
		<Constraint d=".1111" p1="27" p2="29"/>
		<Constraint d=".1111" p1="30" p2="31"/>
		<Constraint d=".1111" p1="30" p2="32"/>
		<Constraint d=".10400000000000001" p1="33" p2="34"/>
		<Constraint d=".10400000000000001" p1="33" p2="35"/>
		<Constraint d=".10400000000000001" p1="33" p2="36"/>
		<Constraint d=".09970000000000001" p1="39" p2="40"/>
		<Constraint d=".10800000000000001" p1="41" p2="42"/>
		<Constraint d=".10800000000000001" p1="41" p2="43"/>
		<Constraint d=".09970000000000001" p1="46" p2="47"/>
		<Constraint d=".10800000000000001" p1="48" p2="49"/>
		<Constraint d=".1111" p1="50" p2="51"/>
		<Constraint d=".1111" p1="50" p2="52"/>
		<Constraint d=".1111" p1="53" p2="54"/>
		<Constraint d=".1111" p1="55" p2="56"/>
		<Constraint d=".1111" p1="55" p2="57"/>
		<Constraint d=".1111" p1="55" p2="58"/>
		<Constraint d=".1111" p1="59" p2="60"/>
		<Constraint d=".1111" p1="59" p2="61"/>
		<Constraint d=".1111" p1="59" p2="62"/>
		<Constraint d=".09970000000000001" p1="65" p2="66"/>
		<Constraint d=".10800000000000001" p1="67" p2="68"/>
		<Constraint d=".1111" p1="69" p2="70"/>
		<Constraint d=".1111" p1="69" p2="71"/>
		<Constraint d=".10800000000000001" p1="73" p2="74"/>
		<Constraint d=".10800000000000001" p1="75" p2="76"/>
		<Constraint d=".10800000000000001" p1="77" p2="78"/>
		<Constraint d=".10800000000000001" p1="79" p2="80"/>
		<Constraint d=".10800000000000001" p1="81" p2="82"/>
		<Constraint d=".09572000000000001" p1="86" p2="87"/>
		<Constraint d=".09572000000000001" p1="86" p2="88"/>
		<Constraint d=".09572000000000001" p1="89" p2="90"/>
		<Constraint d=".09572000000000001" p1="89" p2="91"/>
		<Constraint d=".09572000000000001" p1="92" p2="93"/>
		<Constraint d=".09572000000000001" p1="92" p2="94"/>
		<Constraint d=".09572000000000001" p1="95" p2="96"/>
		<Constraint d=".09572000000000001" p1="95" p2="97"/>
		<Constraint d=".09572000000000001" p1="98" p2="99"/>
		<Constraint d=".09572000000000001" p1="98" p2="100"/>
		<Constraint d=".09572000000000001" p1="101" p2="102"/>
		<Constraint d=".09572000000000001" p1="101" p2="103"/>
		<Constraint d=".09572000000000001" p1="104" p2="105"/>
		<Constraint d=".09572000000000001" p1="104" p2="106"/>
		<Constraint d=".09572000000000001" p1="107" p2="108"/>
		<Constraint d=".09572000000000001" p1="107" p2="109"/>
		<Constraint d=".09572000000000001" p1="110" p2="111"/>
		<Constraint d=".09572000000000001" p1="110" p2="112"/>
		<Constraint d=".09572000000000001" p1="113" p2="114"/>
		<Constraint d=".09572000000000001" p1="113" p2="115"/>
		<Constraint d=".09572000000000001" p1="116" p2="117"/>
		<Constraint d=".09572000000000001" p1="116" p2="118"/>
		<Constraint d=".09572000000000001" p1="119" p2="120"/>
		<Constraint d=".09572000000000001" p1="119" p2="121"/>
		<Constraint d=".09572000000000001" p1="122" p2="123"/>
		<Constraint d=".09572000000000001" p1="122" p2="124"/>
		<Constraint d=".09572000000000001" p1="125" p2="126"/>
		<Constraint d=".09572000000000001" p1="125" p2="127"/>
		<Constraint d=".09572000000000001" p1="128" p2="129"/>
		<Constraint d=".09572000000000001" p1="128" p2="130"/>
		<Constraint d=".09572000000000001" p1="131" p2="132"/>
		<Constraint d=".09572000000000001" p1="131" p2="133"/>
		<Constraint d=".09572000000000001" p1="134" p2="135"/>
		<Constraint d=".09572000000000001" p1="134" p2="136"/>
		<Constraint d=".09572000000000001" p1="137" p2="138"/>
		<Constraint d=".09572000000000001" p1="137" p2="139"/>
		<Constraint d=".09572000000000001" p1="140" p2="141"/>
		<Constraint d=".09572000000000001" p1="140" p2="142"/>
		<Constraint d=".09572000000000001" p1="143" p2="144"/>
		<Constraint d=".09572000000000001" p1="143" p2="145"/>
		<Constraint d=".09572000000000001" p1="146" p2="147"/>
		<Constraint d=".09572000000000001" p1="146" p2="148"/>
		<Constraint d=".09572000000000001" p1="149" p2="150"/>
		<Constraint d=".09572000000000001" p1="149" p2="151"/>
		<Constraint d=".09572000000000001" p1="152" p2="153"/>
		<Constraint d=".09572000000000001" p1="152" p2="154"/>
		<Constraint d=".09572000000000001" p1="155" p2="156"/>
		<Constraint d=".09572000000000001" p1="155" p2="157"/>
		<Constraint d=".09572000000000001" p1="158" p2="159"/>
		<Constraint d=".09572000000000001" p1="158" p2="160"/>
		<Constraint d=".09572000000000001" p1="161" p2="162"/>
		<Constraint d=".09572000000000001" p1="161" p2="163"/>
		<Constraint d=".09572000000000001" p1="164" p2="165"/>
		<Constraint d=".09572000000000001" p1="164" p2="166"/>
		<Constraint d=".09572000000000001" p1="167" p2="168"/>
		<Constraint d=".09572000000000001" p1="167" p2="169"/>
		<Constraint d=".09572000000000001" p1="170" p2="171"/>
		<Constraint d=".09572000000000001" p1="170" p2="172"/>
		<Constraint d=".09572000000000001" p1="173" p2="174"/>
		<Constraint d=".09572000000000001" p1="173" p2="175"/>
		<Constraint d=".09572000000000001" p1="176" p2="177"/>
		<Constraint d=".09572000000000001" p1="176" p2="178"/>
		<Constraint d=".09572000000000001" p1="179" p2="180"/>
		<Constraint d=".09572000000000001" p1="179" p2="181"/>
		<Constraint d=".09572000000000001" p1="182" p2="183"/>
		<Constraint d=".09572000000000001" p1="182" p2="184"/>
		<Constraint d=".09572000000000001" p1="185" p2="186"/>
		<Constraint d=".09572000000000001" p1="185" p2="187"/>
		<Constraint d=".09572000000000001" p1="188" p2="189"/>
		<Constraint d=".09572000000000001" p1="188" p2="190"/>
		<Constraint d=".09572000000000001" p1="191" p2="192"/>
		<Constraint d=".09572000000000001" p1="191" p2="193"/>
		<Constraint d=".09572000000000001" p1="194" p2="195"/>
		<Constraint d=".09572000000000001" p1="194" p2="196"/>
		<Constraint d=".09572000000000001" p1="197" p2="198"/>
		<Constraint d=".09572000000000001" p1="197" p2="199"/>
		<Constraint d=".09572000000000001" p1="200" p2="201"/>
		<Constraint d=".09572000000000001" p1="200" p2="202"/>
		<Constraint d=".09572000000000001" p1="203" p2="204"/>
		<Constraint d=".09572000000000001" p1="203" p2="205"/>
		<Constraint d=".09572000000000001" p1="206" p2="207"/>
		<Constraint d=".09572000000000001" p1="206" p2="208"/>
		<Constraint d=".09572000000000001" p1="209" p2="210"/>
		<Constraint d=".09572000000000001" p1="209" p2="211"/>
		<Constraint d=".09572000000000001" p1="212" p2="213"/>
		<Constraint d=".09572000000000001" p1="212" p2="214"/>
		<Constraint d=".09572000000000001" p1="215" p2="216"/>
		<Constraint d=".09572000000000001" p1="215" p2="217"/>
		<Constraint d=".09572000000000001" p1="218" p2="219"/>
		<Constraint d=".09572000000000001" p1="218" p2="220"/>
		<Constraint d=".09572000000000001" p1="221" p2="222"/>
		<Constraint d=".09572000000000001" p1="221" p2="223"/>
		<Constraint d=".09572000000000001" p1="224" p2="225"/>
		<Constraint d=".09572000000000001" p1="224" p2="226"/>
		<Constraint d=".09572000000000001" p1="227" p2="228"/>
		<Constraint d=".09572000000000001" p1="227" p2="229"/>
		<Constraint d=".09572000000000001" p1="230" p2="231"/>
		<Constraint d=".09572000000000001" p1="230" p2="232"/>
		<Constraint d=".09572000000000001" p1="233" p2="234"/>
		<Constraint d=".09572000000000001" p1="233" p2="235"/>
		<Constraint d=".09572000000000001" p1="236" p2="237"/>
		<Constraint d=".09572000000000001" p1="236" p2="238"/>
		<Constraint d=".09572000000000001" p1="239" p2="240"/>
		<Constraint d=".09572000000000001" p1="239" p2="241"/>
		<Constraint d=".09572000000000001" p1="242" p2="243"/>
		<Constraint d=".09572000000000001" p1="242" p2="244"/>
		<Constraint d=".09572000000000001" p1="245" p2="246"/>
		<Constraint d=".09572000000000001" p1="245" p2="247"/>
		<Constraint d=".09572000000000001" p1="248" p2="249"/>
		<Constraint d=".09572000000000001" p1="248" p2="250"/>
		<Constraint d=".09572000000000001" p1="251" p2="252"/>
		<Constraint d=".09572000000000001" p1="251" p2="253"/>
		<Constraint d=".09572000000000001" p1="254" p2="255"/>
		<Constraint d=".09572000000000001" p1="254" p2="256"/>
		<Constraint d=".09572000000000001" p1="257" p2="258"/>
		<Constraint d=".09572000000000001" p1="257" p2="259"/>
		<Constraint d=".09572000000000001" p1="260" p2="261"/>
		<Constraint d=".09572000000000001" p1="260" p2="262"/>
		<Constraint d=".09572000000000001" p1="263" p2="264"/>
		<Constraint d=".09572000000000001" p1="263" p2="265"/>
		<Constraint d=".09572000000000001" p1="266" p2="267"/>
		<Constraint d=".09572000000000001" p1="266" p2="268"/>
		<Constraint d=".09572000000000001" p1="269" p2="270"/>
		<Constraint d=".09572000000000001" p1="269" p2="271"/>
		<Constraint d=".09572000000000001" p1="272" p2="273"/>
		<Constraint d=".09572000000000001" p1="272" p2="274"/>
		<Constraint d=".09572000000000001" p1="275" p2="276"/>
		<Constraint d=".09572000000000001" p1="275" p2="277"/>
		<Constraint d=".09572000000000001" p1="278" p2="279"/>
		<Constraint d=".09572000000000001" p1="278" p2="280"/>
		<Constraint d=".09572000000000001" p1="281" p2="282"/>
		<Constraint d=".09572000000000001" p1="281" p2="283"/>
		<Constraint d=".09572000000000001" p1="284" p2="285"/>
		<Constraint d=".09572000000000001" p1="284" p2="286"/>
		<Constraint d=".09572000000000001" p1="287" p2="288"/>
		<Constraint d=".09572000000000001" p1="287" p2="289"/>
		<Constraint d=".09572000000000001" p1="290" p2="291"/>
		<Constraint d=".09572000000000001" p1="290" p2="292"/>
		<Constraint d=".09572000000000001" p1="293" p2="294"/>
		<Constraint d=".09572000000000001" p1="293" p2="295"/>
		<Constraint d=".09572000000000001" p1="296" p2="297"/>
		<Constraint d=".09572000000000001" p1="296" p2="298"/>
		<Constraint d=".09572000000000001" p1="299" p2="300"/>
		<Constraint d=".09572000000000001" p1="299" p2="301"/>
		<Constraint d=".09572000000000001" p1="302" p2="303"/>
		<Constraint d=".09572000000000001" p1="302" p2="304"/>
		<Constraint d=".09572000000000001" p1="305" p2="306"/>
		<Constraint d=".09572000000000001" p1="305" p2="307"/>
		<Constraint d=".09572000000000001" p1="308" p2="309"/>
		<Constraint d=".09572000000000001" p1="308" p2="310"/>
		<Constraint d=".09572000000000001" p1="311" p2="312"/>
		<Constraint d=".09572000000000001" p1="311" p2="313"/>
		<Constraint d=".09572000000000001" p1="314" p2="315"/>
		<Constraint d=".09572000000000001" p1="314" p2="316"/>
		<Constraint d=".09572000000000001" p1="317" p2="318"/>
		<Constraint d=".09572000000000001" p1="317" p2="319"/>
		<Constraint d=".09572000000000001" p1="320" p2="321"/>
		<Constraint d=".09572000000000001" p1="320" p2="322"/>
		<Constraint d=".09572000000000001" p1="323" p2="324"/>
		<Constraint d=".09572000000000001" p1="323" p2="325"/>
		<Constraint d=".09572000000000001" p1="326" p2="327"/>
		<Constraint d=".09572000000000001" p1="326" p2="328"/>
		<Constraint d=".09572000000000001" p1="329" p2="330"/>
		<Constraint d=".09572000000000001" p1="329" p2="331"/>
		<Constraint d=".09572000000000001" p1="332" p2="333"/>
		<Constraint d=".09572000000000001" p1="332" p2="334"/>
		<Constraint d=".09572000000000001" p1="335" p2="336"/>
		<Constraint d=".09572000000000001" p1="335" p2="337"/>
		<Constraint d=".09572000000000001" p1="338" p2="339"/>
		<Constraint d=".09572000000000001" p1="338" p2="340"/>
		<Constraint d=".09572000000000001" p1="341" p2="342"/>
		<Constraint d=".09572000000000001" p1="341" p2="343"/>
		<Constraint d=".09572000000000001" p1="344" p2="345"/>
		<Constraint d=".09572000000000001" p1="344" p2="346"/>
		<Constraint d=".09572000000000001" p1="347" p2="348"/>
		<Constraint d=".09572000000000001" p1="347" p2="349"/>
		<Constraint d=".09572000000000001" p1="350" p2="351"/>
		<Constraint d=".09572000000000001" p1="350" p2="352"/>
		<Constraint d=".09572000000000001" p1="353" p2="354"/>
		<Constraint d=".09572000000000001" p1="353" p2="355"/>
		<Constraint d=".09572000000000001" p1="356" p2="357"/>
		<Constraint d=".09572000000000001" p1="356" p2="358"/>
		<Constraint d=".09572000000000001" p1="359" p2="360"/>
		<Constraint d=".09572000000000001" p1="359" p2="361"/>
		<Constraint d=".09572000000000001" p1="362" p2="363"/>
		<Constraint d=".09572000000000001" p1="362" p2="364"/>
		<Constraint d=".09572000000000001" p1="365" p2="366"/>
		<Constraint d=".09572000000000001" p1="365" p2="367"/>
		<Constraint d=".09572000000000001" p1="368" p2="369"/>
		<Constraint d=".09572000000000001" p1="368" p2="370"/>
		<Constraint d=".09572000000000001" p1="371" p2="372"/>
		<Constraint d=".09572000000000001" p1="371" p2="373"/>
		<Constraint d=".09572000000000001" p1="374" p2="375"/>
		<Constraint d=".09572000000000001" p1="374" p2="376"/>
		<Constraint d=".09572000000000001" p1="377" p2="378"/>
		<Constraint d=".09572000000000001" p1="377" p2="379"/>
		<Constraint d=".09572000000000001" p1="380" p2="381"/>
		<Constraint d=".09572000000000001" p1="380" p2="382"/>
		<Constraint d=".09572000000000001" p1="383" p2="384"/>
		<Constraint d=".09572000000000001" p1="383" p2="385"/>
		<Constraint d=".09572000000000001" p1="386" p2="387"/>
		<Constraint d=".09572000000000001" p1="386" p2="388"/>
		<Constraint d=".09572000000000001" p1="389" p2="390"/>
		<Constraint d=".09572000000000001" p1="389" p2="391"/>
		<Constraint d=".09572000000000001" p1="392" p2="393"/>
		<Constraint d=".09572000000000001" p1="392" p2="394"/>
		<Constraint d=".09572000000000001" p1="395" p2="396"/>
		<Constraint d=".09572000000000001" p1="395" p2="397"/>
		<Constraint d=".09572000000000001" p1="398" p2="399"/>
		<Constraint d=".09572000000000001" p1="398" p2="400"/>
		<Constraint d=".09572000000000001" p1="401" p2="402"/>
		<Constraint d=".09572000000000001" p1="401" p2="403"/>
		<Constraint d=".09572000000000001" p1="404" p2="405"/>
		<Constraint d=".09572000000000001" p1="404" p2="406"/>
		<Constraint d=".09572000000000001" p1="407" p2="408"/>
		<Constraint d=".09572000000000001" p1="407" p2="409"/>
		<Constraint d=".09572000000000001" p1="410" p2="411"/>
		<Constraint d=".09572000000000001" p1="410" p2="412"/>
		<Constraint d=".09572000000000001" p1="413" p2="414"/>
		<Constraint d=".09572000000000001" p1="413" p2="415"/>
		<Constraint d=".09572000000000001" p1="416" p2="417"/>
		<Constraint d=".09572000000000001" p1="416" p2="418"/>
		<Constraint d=".09572000000000001" p1="419" p2="420"/>
		<Constraint d=".09572000000000001" p1="419" p2="421"/>
		<Constraint d=".09572000000000001" p1="422" p2="423"/>
		<Constraint d=".09572000000000001" p1="422" p2="424"/>
		<Constraint d=".09572000000000001" p1="425" p2="426"/>
		<Constraint d=".09572000000000001" p1="425" p2="427"/>
		<Constraint d=".09572000000000001" p1="428" p2="429"/>
		<Constraint d=".09572000000000001" p1="428" p2="430"/>
		<Constraint d=".09572000000000001" p1="431" p2="432"/>
		<Constraint d=".09572000000000001" p1="431" p2="433"/>
		<Constraint d=".09572000000000001" p1="434" p2="435"/>
		<Constraint d=".09572000000000001" p1="434" p2="436"/>
		<Constraint d=".09572000000000001" p1="437" p2="438"/>
		<Constraint d=".09572000000000001" p1="437" p2="439"/>
		<Constraint d=".09572000000000001" p1="440" p2="441"/>
		<Constraint d=".09572000000000001" p1="440" p2="442"/>
		<Constraint d=".09572000000000001" p1="443" p2="444"/>
		<Constraint d=".09572000000000001" p1="443" p2="445"/>
		<Constraint d=".09572000000000001" p1="446" p2="447"/>
		<Constraint d=".09572000000000001" p1="446" p2="448"/>
		<Constraint d=".09572000000000001" p1="449" p2="450"/>
		<Constraint d=".09572000000000001" p1="449" p2="451"/>
		<Constraint d=".09572000000000001" p1="452" p2="453"/>
		<Constraint d=".09572000000000001" p1="452" p2="454"/>
		<Constraint d=".09572000000000001" p1="455" p2="456"/>
		<Constraint d=".09572000000000001" p1="455" p2="457"/>
		<Constraint d=".09572000000000001" p1="458" p2="459"/>
		<Constraint d=".09572000000000001" p1="458" p2="460"/>
		<Constraint d=".09572000000000001" p1="461" p2="462"/>
		<Constraint d=".09572000000000001" p1="461" p2="463"/>
		<Constraint d=".09572000000000001" p1="464" p2="465"/>
		<Constraint d=".09572000000000001" p1="464" p2="466"/>
		<Constraint d=".09572000000000001" p1="467" p2="468"/>
		<Constraint d=".09572000000000001" p1="467" p2="469"/>
		<Constraint d=".09572000000000001" p1="470" p2="471"/>
		<Constraint d=".09572000000000001" p1="470" p2="472"/>
		<Constraint d=".09572000000000001" p1="473" p2="474"/>
		<Constraint d=".09572000000000001" p1="473" p2="475"/>
		<Constraint d=".09572000000000001" p1="476" p2="477"/>
		<Constraint d=".09572000000000001" p1="476" p2="478"/>
		<Constraint d=".09572000000000001" p1="479" p2="480"/>
		<Constraint d=".09572000000000001" p1="479" p2="481"/>
		<Constraint d=".09572000000000001" p1="482" p2="483"/>
		<Constraint d=".09572000000000001" p1="482" p2="484"/>
		<Constraint d=".09572000000000001" p1="485" p2="486"/>
		<Constraint d=".09572000000000001" p1="485" p2="487"/>
		<Constraint d=".09572000000000001" p1="488" p2="489"/>
		<Constraint d=".09572000000000001" p1="488" p2="490"/>
		<Constraint d=".09572000000000001" p1="491" p2="492"/>
		<Constraint d=".09572000000000001" p1="491" p2="493"/>
		<Constraint d=".09572000000000001" p1="494" p2="495"/>
		<Constraint d=".09572000000000001" p1="494" p2="496"/>
		<Constraint d=".09572000000000001" p1="497" p2="498"/>
		<Constraint d=".09572000000000001" p1="497" p2="499"/>
		<Constraint d=".09572000000000001" p1="500" p2="501"/>
		<Constraint d=".09572000000000001" p1="500" p2="502"/>
		<Constraint d=".09572000000000001" p1="503" p2="504"/>
		<Constraint d=".09572000000000001" p1="503" p2="505"/>
		<Constraint d=".09572000000000001" p1="506" p2="507"/>
		<Constraint d=".09572000000000001" p1="506" p2="508"/>
		<Constraint d=".09572000000000001" p1="509" p2="510"/>
		<Constraint d=".09572000000000001" p1="509" p2="511"/>
		<Constraint d=".09572000000000001" p1="512" p2="513"/>
		<Constraint d=".09572000000000001" p1="512" p2="514"/>
		<Constraint d=".09572000000000001" p1="515" p2="516"/>
		<Constraint d=".09572000000000001" p1="515" p2="517"/>
		<Constraint d=".09572000000000001" p1="518" p2="519"/>
		<Constraint d=".09572000000000001" p1="518" p2="520"/>
		<Constraint d=".09572000000000001" p1="521" p2="522"/>
		<Constraint d=".09572000000000001" p1="521" p2="523"/>
		<Constraint d=".09572000000000001" p1="524" p2="525"/>
		<Constraint d=".09572000000000001" p1="524" p2="526"/>
		<Constraint d=".09572000000000001" p1="527" p2="528"/>
		<Constraint d=".09572000000000001" p1="527" p2="529"/>
		<Constraint d=".09572000000000001" p1="530" p2="531"/>
		<Constraint d=".09572000000000001" p1="530" p2="532"/>
		<Constraint d=".09572000000000001" p1="533" p2="534"/>
		<Constraint d=".09572000000000001" p1="533" p2="535"/>
		<Constraint d=".09572000000000001" p1="536" p2="537"/>
		<Constraint d=".09572000000000001" p1="536" p2="538"/>
		<Constraint d=".09572000000000001" p1="539" p2="540"/>
		<Constraint d=".09572000000000001" p1="539" p2="541"/>
		<Constraint d=".09572000000000001" p1="542" p2="543"/>
		<Constraint d=".09572000000000001" p1="542" p2="544"/>
		<Constraint d=".09572000000000001" p1="545" p2="546"/>
		<Constraint d=".09572000000000001" p1="545" p2="547"/>
		<Constraint d=".09572000000000001" p1="548" p2="549"/>
		<Constraint d=".09572000000000001" p1="548" p2="550"/>
		<Constraint d=".09572000000000001" p1="551" p2="552"/>
		<Constraint d=".09572000000000001" p1="551" p2="553"/>
		<Constraint d=".09572000000000001" p1="554" p2="555"/>
		<Constraint d=".09572000000000001" p1="554" p2="556"/>
		<Constraint d=".09572000000000001" p1="557" p2="558"/>
		<Constraint d=".09572000000000001" p1="557" p2="559"/>
		<Constraint d=".09572000000000001" p1="560" p2="561"/>
		<Constraint d=".09572000000000001" p1="560" p2="562"/>
		<Constraint d=".09572000000000001" p1="563" p2="564"/>
		<Constraint d=".09572000000000001" p1="563" p2="565"/>
		<Constraint d=".09572000000000001" p1="566" p2="567"/>
		<Constraint d=".09572000000000001" p1="566" p2="568"/>
		<Constraint d=".09572000000000001" p1="569" p2="570"/>
		<Constraint d=".09572000000000001" p1="569" p2="571"/>
		<Constraint d=".09572000000000001" p1="572" p2="573"/>
		<Constraint d=".09572000000000001" p1="572" p2="574"/>
		<Constraint d=".09572000000000001" p1="575" p2="576"/>
		<Constraint d=".09572000000000001" p1="575" p2="577"/>
		<Constraint d=".09572000000000001" p1="578" p2="579"/>
		<Constraint d=".09572000000000001" p1="578" p2="580"/>
		<Constraint d=".09572000000000001" p1="581" p2="582"/>
		<Constraint d=".09572000000000001" p1="581" p2="583"/>
		<Constraint d=".09572000000000001" p1="584" p2="585"/>
		<Constraint d=".09572000000000001" p1="584" p2="586"/>
		<Constraint d=".09572000000000001" p1="587" p2="588"/>
		<Constraint d=".09572000000000001" p1="587" p2="589"/>
		<Constraint d=".09572000000000001" p1="590" p2="591"/>
		<Constraint d=".09572000000000001" p1="590" p2="592"/>
		<Constraint d=".09572000000000001" p1="593" p2="594"/>
		<Constraint d=".09572000000000001" p1="593" p2="595"/>
		<Constraint d=".09572000000000001" p1="596" p2="597"/>
		<Constraint d=".09572000000000001" p1="596" p2="598"/>
		<Constraint d=".09572000000000001" p1="599" p2="600"/>
		<Constraint d=".09572000000000001" p1="599" p2="601"/>
		<Constraint d=".09572000000000001" p1="602" p2="603"/>
		<Constraint d=".09572000000000001" p1="602" p2="604"/>
		<Constraint d=".09572000000000001" p1="605" p2="606"/>
		<Constraint d=".09572000000000001" p1="605" p2="607"/>
		<Constraint d=".09572000000000001" p1="608" p2="609"/>
		<Constraint d=".09572000000000001" p1="608" p2="610"/>
		<Constraint d=".09572000000000001" p1="611" p2="612"/>
		<Constraint d=".09572000000000001" p1="611" p2="613"/>
		<Constraint d=".09572000000000001" p1="614" p2="615"/>
		<Constraint d=".09572000000000001" p1="614" p2="616"/>
		<Constraint d=".09572000000000001" p1="617" p2="618"/>
		<Constraint d=".09572000000000001" p1="617" p2="619"/>
		<Constraint d=".09572000000000001" p1="620" p2="621"/>
		<Constraint d=".09572000000000001" p1="620" p2="622"/>
		<Constraint d=".09572000000000001" p1="623" p2="624"/>
		<Constraint d=".09572000000000001" p1="623" p2="625"/>
		<Constraint d=".09572000000000001" p1="626" p2="627"/>
		<Constraint d=".09572000000000001" p1="626" p2="628"/>
		<Constraint d=".09572000000000001" p1="629" p2="630"/>
		<Constraint d=".09572000000000001" p1="629" p2="631"/>
		<Constraint d=".09572000000000001" p1="632" p2="633"/>
		<Constraint d=".09572000000000001" p1="632" p2="634"/>
		<Constraint d=".09572000000000001" p1="635" p2="636"/>
		<Constraint d=".09572000000000001" p1="635" p2="637"/>
		<Constraint d=".09572000000000001" p1="638" p2="639"/>
		<Constraint d=".09572000000000001" p1="638" p2="640"/>
		<Constraint d=".09572000000000001" p1="641" p2="642"/>
		<Constraint d=".09572000000000001" p1="641" p2="643"/>
		<Constraint d=".09572000000000001" p1="644" p2="645"/>
		<Constraint d=".09572000000000001" p1="644" p2="646"/>
		<Constraint d=".09572000000000001" p1="647" p2="648"/>
		<Constraint d=".09572000000000001" p1="647" p2="649"/>
		<Constraint d=".09572000000000001" p1="650" p2="651"/>
		<Constraint d=".09572000000000001" p1="650" p2="652"/>
		<Constraint d=".09572000000000001" p1="653" p2="654"/>
		<Constraint d=".09572000000000001" p1="653" p2="655"/>
		<Constraint d=".09572000000000001" p1="656" p2="657"/>
		<Constraint d=".09572000000000001" p1="656" p2="658"/>
		<Constraint d=".09572000000000001" p1="659" p2="660"/>
		<Constraint d=".09572000000000001" p1="659" p2="661"/>
		<Constraint d=".09572000000000001" p1="662" p2="663"/>
		<Constraint d=".09572000000000001" p1="662" p2="664"/>
		<Constraint d=".09572000000000001" p1="665" p2="666"/>
		<Constraint d=".09572000000000001" p1="665" p2="667"/>
		<Constraint d=".09572000000000001" p1="668" p2="669"/>
		<Constraint d=".09572000000000001" p1="668" p2="670"/>
		<Constraint d=".09572000000000001" p1="671" p2="672"/>
		<Constraint d=".09572000000000001" p1="671" p2="673"/>
		<Constraint d=".09572000000000001" p1="674" p2="675"/>
		<Constraint d=".09572000000000001" p1="674" p2="676"/>
		<Constraint d=".09572000000000001" p1="677" p2="678"/>
		<Constraint d=".09572000000000001" p1="677" p2="679"/>
		<Constraint d=".09572000000000001" p1="680" p2="681"/>
		<Constraint d=".09572000000000001" p1="680" p2="682"/>
		<Constraint d=".09572000000000001" p1="683" p2="684"/>
		<Constraint d=".09572000000000001" p1="683" p2="685"/>
		<Constraint d=".09572000000000001" p1="686" p2="687"/>
		<Constraint d=".09572000000000001" p1="686" p2="688"/>
		<Constraint d=".09572000000000001" p1="689" p2="690"/>
		<Constraint d=".09572000000000001" p1="689" p2="691"/>
		<Constraint d=".09572000000000001" p1="692" p2="693"/>
		<Constraint d=".09572000000000001" p1="692" p2="694"/>
		<Constraint d=".09572000000000001" p1="695" p2="696"/>
		<Constraint d=".09572000000000001" p1="695" p2="697"/>
		<Constraint d=".09572000000000001" p1="698" p2="699"/>
		<Constraint d=".09572000000000001" p1="698" p2="700"/>
		<Constraint d=".09572000000000001" p1="701" p2="702"/>
		<Constraint d=".09572000000000001" p1="701" p2="703"/>
		<Constraint d=".09572000000000001" p1="704" p2="705"/>
		<Constraint d=".09572000000000001" p1="704" p2="706"/>
		<Constraint d=".09572000000000001" p1="707" p2="708"/>
		<Constraint d=".09572000000000001" p1="707" p2="709"/>
		<Constraint d=".09572000000000001" p1="710" p2="711"/>
		<Constraint d=".09572000000000001" p1="710" p2="712"/>
		<Constraint d=".09572000000000001" p1="713" p2="714"/>
		<Constraint d=".09572000000000001" p1="713" p2="715"/>
		<Constraint d=".09572000000000001" p1="716" p2="717"/>
		<Constraint d=".09572000000000001" p1="716" p2="718"/>
		<Constraint d=".09572000000000001" p1="719" p2="720"/>
		<Constraint d=".09572000000000001" p1="719" p2="721"/>
		<Constraint d=".09572000000000001" p1="722" p2="723"/>
		<Constraint d=".09572000000000001" p1="722" p2="724"/>
		<Constraint d=".09572000000000001" p1="725" p2="726"/>
		<Constraint d=".09572000000000001" p1="725" p2="727"/>
		<Constraint d=".09572000000000001" p1="728" p2="729"/>
		<Constraint d=".09572000000000001" p1="728" p2="730"/>
		<Constraint d=".09572000000000001" p1="731" p2="732"/>
		<Constraint d=".09572000000000001" p1="731" p2="733"/>
		<Constraint d=".09572000000000001" p1="734" p2="735"/>
		<Constraint d=".09572000000000001" p1="734" p2="736"/>
		<Constraint d=".09572000000000001" p1="737" p2="738"/>
		<Constraint d=".09572000000000001" p1="737" p2="739"/>
		<Constraint d=".09572000000000001" p1="740" p2="741"/>
		<Constraint d=".09572000000000001" p1="740" p2="742"/>
		<Constraint d=".09572000000000001" p1="743" p2="744"/>
		<Constraint d=".09572000000000001" p1="743" p2="745"/>
		<Constraint d=".09572000000000001" p1="746" p2="747"/>
		<Constraint d=".09572000000000001" p1="746" p2="748"/>
		<Constraint d=".09572000000000001" p1="749" p2="750"/>
		<Constraint d=".09572000000000001" p1="749" p2="751"/>
		<Constraint d=".09572000000000001" p1="752" p2="753"/>
		<Constraint d=".09572000000000001" p1="752" p2="754"/>
		<Constraint d=".09572000000000001" p1="755" p2="756"/>
		<Constraint d=".09572000000000001" p1="755" p2="757"/>
		<Constraint d=".09572000000000001" p1="758" p2="759"/>
		<Constraint d=".09572000000000001" p1="758" p2="760"/>
		<Constraint d=".09572000000000001" p1="761" p2="762"/>
		<Constraint d=".09572000000000001" p1="761" p2="763"/>
		<Constraint d=".09572000000000001" p1="764" p2="765"/>
		<Constraint d=".09572000000000001" p1="764" p2="766"/>
		<Constraint d=".09572000000000001" p1="767" p2="768"/>
		<Constraint d=".09572000000000001" p1="767" p2="769"/>
		<Constraint d=".09572000000000001" p1="770" p2="771"/>
		<Constraint d=".09572000000000001" p1="770" p2="772"/>
		<Constraint d=".09572000000000001" p1="773" p2="774"/>
		<Constraint d=".09572000000000001" p1="773" p2="775"/>
		<Constraint d=".09572000000000001" p1="776" p2="777"/>
		<Constraint d=".09572000000000001" p1="776" p2="778"/>
		<Constraint d=".09572000000000001" p1="779" p2="780"/>
		<Constraint d=".09572000000000001" p1="779" p2="781"/>
		<Constraint d=".09572000000000001" p1="782" p2="783"/>
		<Constraint d=".09572000000000001" p1="782" p2="784"/>
		<Constraint d=".09572000000000001" p1="785" p2="786"/>
		<Constraint d=".09572000000000001" p1="785" p2="787"/>
		<Constraint d=".09572000000000001" p1="788" p2="789"/>
		<Constraint d=".09572000000000001" p1="788" p2="790"/>
		<Constraint d=".09572000000000001" p1="791" p2="792"/>
		<Constraint d=".09572000000000001" p1="791" p2="793"/>
		<Constraint d=".09572000000000001" p1="794" p2="795"/>
		<Constraint d=".09572000000000001" p1="794" p2="796"/>
		<Constraint d=".09572000000000001" p1="797" p2="798"/>
		<Constraint d=".09572000000000001" p1="797" p2="799"/>
		<Constraint d=".09572000000000001" p1="800" p2="801"/>
		<Constraint d=".09572000000000001" p1="800" p2="802"/>
		<Constraint d=".09572000000000001" p1="803" p2="804"/>
		<Constraint d=".09572000000000001" p1="803" p2="805"/>
		<Constraint d=".09572000000000001" p1="806" p2="807"/>
		<Constraint d=".09572000000000001" p1="806" p2="808"/>
		<Constraint d=".09572000000000001" p1="809" p2="810"/>
		<Constraint d=".09572000000000001" p1="809" p2="811"/>
		<Constraint d=".09572000000000001" p1="812" p2="813"/>
		<Constraint d=".09572000000000001" p1="812" p2="814"/>
		<Constraint d=".09572000000000001" p1="815" p2="816"/>
		<Constraint d=".09572000000000001" p1="815" p2="817"/>
		<Constraint d=".09572000000000001" p1="818" p2="819"/>
		<Constraint d=".09572000000000001" p1="818" p2="820"/>
		<Constraint d=".09572000000000001" p1="821" p2="822"/>
		<Constraint d=".09572000000000001" p1="821" p2="823"/>
		<Constraint d=".09572000000000001" p1="824" p2="825"/>
		<Constraint d=".09572000000000001" p1="824" p2="826"/>
		<Constraint d=".09572000000000001" p1="827" p2="828"/>
		<Constraint d=".09572000000000001" p1="827" p2="829"/>
		<Constraint d=".09572000000000001" p1="830" p2="831"/>
		<Constraint d=".09572000000000001" p1="830" p2="832"/>
		<Constraint d=".09572000000000001" p1="833" p2="834"/>
		<Constraint d=".09572000000000001" p1="833" p2="835"/>
		<Constraint d=".09572000000000001" p1="836" p2="837"/>
		<Constraint d=".09572000000000001" p1="836" p2="838"/>
		<Constraint d=".09572000000000001" p1="839" p2="840"/>
		<Constraint d=".09572000000000001" p1="839" p2="841"/>
		<Constraint d=".09572000000000001" p1="842" p2="843"/>
		<Constraint d=".09572000000000001" p1="842" p2="844"/>
		<Constraint d=".09572000000000001" p1="845" p2="846"/>
		<Constraint d=".09572000000000001" p1="845" p2="847"/>
		<Constraint d=".09572000000000001" p1="848" p2="849"/>
		<Constraint d=".09572000000000001" p1="848" p2="850"/>
		<Constraint d=".09572000000000001" p1="851" p2="852"/>
		<Constraint d=".09572000000000001" p1="851" p2="853"/>
		<Constraint d=".09572000000000001" p1="854" p2="855"/>
		<Constraint d=".09572000000000001" p1="854" p2="856"/>
		<Constraint d=".09572000000000001" p1="857" p2="858"/>
		<Constraint d=".09572000000000001" p1="857" p2="859"/>
		<Constraint d=".09572000000000001" p1="860" p2="861"/>
		<Constraint d=".09572000000000001" p1="860" p2="862"/>
		<Constraint d=".09572000000000001" p1="863" p2="864"/>
		<Constraint d=".09572000000000001" p1="863" p2="865"/>
		<Constraint d=".09572000000000001" p1="866" p2="867"/>
		<Constraint d=".09572000000000001" p1="866" p2="868"/>
		<Constraint d=".09572000000000001" p1="869" p2="870"/>
		<Constraint d=".09572000000000001" p1="869" p2="871"/>
		<Constraint d=".09572000000000001" p1="872" p2="873"/>
		<Constraint d=".09572000000000001" p1="872" p2="874"/>
		<Constraint d=".09572000000000001" p1="875" p2="876"/>
		<Constraint d=".09572000000000001" p1="875" p2="877"/>
		<Constraint d=".09572000000000001" p1="878" p2="879"/>
		<Constraint d=".09572000000000001" p1="878" p2="880"/>
		<Constraint d=".09572000000000001" p1="881" p2="882"/>
		<Constraint d=".09572000000000001" p1="881" p2="883"/>
		<Constraint d=".09572000000000001" p1="884" p2="885"/>
		<Constraint d=".09572000000000001" p1="884" p2="886"/>
		<Constraint d=".09572000000000001" p1="887" p2="888"/>
		<Constraint d=".09572000000000001" p1="887" p2="889"/>
		<Constraint d=".09572000000000001" p1="890" p2="891"/>
		<Constraint d=".09572000000000001" p1="890" p2="892"/>
		<Constraint d=".09572000000000001" p1="893" p2="894"/>
		<Constraint d=".09572000000000001" p1="893" p2="895"/>
		<Constraint d=".09572000000000001" p1="896" p2="897"/>
		<Constraint d=".09572000000000001" p1="896" p2="898"/>
		<Constraint d=".09572000000000001" p1="899" p2="900"/>
		<Constraint d=".09572000000000001" p1="899" p2="901"/>
		<Constraint d=".09572000000000001" p1="902" p2="903"/>
		<Constraint d=".09572000000000001" p1="902" p2="904"/>
		<Constraint d=".09572000000000001" p1="905" p2="906"/>
		<Constraint d=".09572000000000001" p1="905" p2="907"/>
		<Constraint d=".09572000000000001" p1="908" p2="909"/>
		<Constraint d=".09572000000000001" p1="908" p2="910"/>
		<Constraint d=".09572000000000001" p1="911" p2="912"/>
		<Constraint d=".09572000000000001" p1="911" p2="913"/>
		<Constraint d=".09572000000000001" p1="914" p2="915"/>
		<Constraint d=".09572000000000001" p1="914" p2="916"/>
		<Constraint d=".09572000000000001" p1="917" p2="918"/>
		<Constraint d=".09572000000000001" p1="917" p2="919"/>
		<Constraint d=".09572000000000001" p1="920" p2="921"/>
		<Constraint d=".09572000000000001" p1="920" p2="922"/>
		<Constraint d=".09572000000000001" p1="923" p2="924"/>
		<Constraint d=".09572000000000001" p1="923" p2="925"/>
		<Constraint d=".09572000000000001" p1="926" p2="927"/>
		<Constraint d=".09572000000000001" p1="926" p2="928"/>
		<Constraint d=".09572000000000001" p1="929" p2="930"/>
		<Constraint d=".09572000000000001" p1="929" p2="931"/>
		<Constraint d=".09572000000000001" p1="932" p2="933"/>
		<Constraint d=".09572000000000001" p1="932" p2="934"/>
		<Constraint d=".09572000000000001" p1="935" p2="936"/>
		<Constraint d=".09572000000000001" p1="935" p2="937"/>
		<Constraint d=".09572000000000001" p1="938" p2="939"/>
		<Constraint d=".09572000000000001" p1="938" p2="940"/>
		<Constraint d=".09572000000000001" p1="941" p2="942"/>
		<Constraint d=".09572000000000001" p1="941" p2="943"/>
		<Constraint d=".09572000000000001" p1="944" p2="945"/>
		<Constraint d=".09572000000000001" p1="944" p2="946"/>
		<Constraint d=".09572000000000001" p1="947" p2="948"/>
		<Constraint d=".09572000000000001" p1="947" p2="949"/>
		<Constraint d=".09572000000000001" p1="950" p2="951"/>
		<Constraint d=".09572000000000001" p1="950" p2="952"/>
		<Constraint d=".09572000000000001" p1="953" p2="954"/>
		<Constraint d=".09572000000000001" p1="953" p2="955"/>
		<Constraint d=".09572000000000001" p1="956" p2="957"/>
		<Constraint d=".09572000000000001" p1="956" p2="958"/>
		<Constraint d=".09572000000000001" p1="959" p2="960"/>
		<Constraint d=".09572000000000001" p1="959" p2="961"/>
		<Constraint d=".09572000000000001" p1="962" p2="963"/>
		<Constraint d=".09572000000000001" p1="962" p2="964"/>
		<Constraint d=".09572000000000001" p1="965" p2="966"/>
		<Constraint d=".09572000000000001" p1="965" p2="967"/>
		<Constraint d=".09572000000000001" p1="968" p2="969"/>
		<Constraint d=".09572000000000001" p1="968" p2="970"/>
		<Constraint d=".09572000000000001" p1="971" p2="972"/>
		<Constraint d=".09572000000000001" p1="971" p2="973"/>
		<Constraint d=".09572000000000001" p1="974" p2="975"/>
		<Constraint d=".09572000000000001" p1="974" p2="976"/>
		<Constraint d=".09572000000000001" p1="977" p2="978"/>
		<Constraint d=".09572000000000001" p1="977" p2="979"/>
		<Constraint d=".09572000000000001" p1="980" p2="981"/>
		<Constraint d=".09572000000000001" p1="980" p2="982"/>
		<Constraint d=".09572000000000001" p1="983" p2="984"/>
		<Constraint d=".09572000000000001" p1="983" p2="985"/>
		<Constraint d=".09572000000000001" p1="986" p2="987"/>
		<Constraint d=".09572000000000001" p1="986" p2="988"/>
		<Constraint d=".09572000000000001" p1="989" p2="990"/>
		<Constraint d=".09572000000000001" p1="989" p2="991"/>
		<Constraint d=".09572000000000001" p1="992" p2="993"/>
		<Constraint d=".09572000000000001" p1="992" p2="994"/>
		<Constraint d=".09572000000000001" p1="995" p2="996"/>
		<Constraint d=".09572000000000001" p1="995" p2="997"/>
		<Constraint d=".09572000000000001" p1="998" p2="999"/>
		<Constraint d=".09572000000000001" p1="998" p2="1000"/>
		<Constraint d=".09572000000000001" p1="1001" p2="1002"/>
		<Constraint d=".09572000000000001" p1="1001" p2="1003"/>
		<Constraint d=".09572000000000001" p1="1004" p2="1005"/>
		<Constraint d=".09572000000000001" p1="1004" p2="1006"/>
		<Constraint d=".09572000000000001" p1="1007" p2="1008"/>
		<Constraint d=".09572000000000001" p1="1007" p2="1009"/>
		<Constraint d=".09572000000000001" p1="1010" p2="1011"/>
		<Constraint d=".09572000000000001" p1="1010" p2="1012"/>
		<Constraint d=".09572000000000001" p1="1013" p2="1014"/>
		<Constraint d=".09572000000000001" p1="1013" p2="1015"/>
		<Constraint d=".09572000000000001" p1="1016" p2="1017"/>
		<Constraint d=".09572000000000001" p1="1016" p2="1018"/>
		<Constraint d=".09572000000000001" p1="1019" p2="1020"/>
		<Constraint d=".09572000000000001" p1="1019" p2="1021"/>
		<Constraint d=".09572000000000001" p1="1022" p2="1023"/>
		<Constraint d=".09572000000000001" p1="1022" p2="1024"/>
		<Constraint d=".09572000000000001" p1="1025" p2="1026"/>
		<Constraint d=".09572000000000001" p1="1025" p2="1027"/>
		<Constraint d=".09572000000000001" p1="1028" p2="1029"/>
		<Constraint d=".09572000000000001" p1="1028" p2="1030"/>
		<Constraint d=".09572000000000001" p1="1031" p2="1032"/>
		<Constraint d=".09572000000000001" p1="1031" p2="1033"/>
		<Constraint d=".09572000000000001" p1="1034" p2="1035"/>
		<Constraint d=".09572000000000001" p1="1034" p2="1036"/>
		<Constraint d=".09572000000000001" p1="1037" p2="1038"/>
		<Constraint d=".09572000000000001" p1="1037" p2="1039"/>
		<Constraint d=".09572000000000001" p1="1040" p2="1041"/>
		<Constraint d=".09572000000000001" p1="1040" p2="1042"/>
		<Constraint d=".09572000000000001" p1="1043" p2="1044"/>
		<Constraint d=".09572000000000001" p1="1043" p2="1045"/>
		<Constraint d=".09572000000000001" p1="1046" p2="1047"/>
		<Constraint d=".09572000000000001" p1="1046" p2="1048"/>
		<Constraint d=".09572000000000001" p1="1049" p2="1050"/>
		<Constraint d=".09572000000000001" p1="1049" p2="1051"/>
		<Constraint d=".09572000000000001" p1="1052" p2="1053"/>
		<Constraint d=".09572000000000001" p1="1052" p2="1054"/>
		<Constraint d=".09572000000000001" p1="1055" p2="1056"/>
		<Constraint d=".09572000000000001" p1="1055" p2="1057"/>
		<Constraint d=".09572000000000001" p1="1058" p2="1059"/>
		<Constraint d=".09572000000000001" p1="1058" p2="1060"/>
		<Constraint d=".09572000000000001" p1="1061" p2="1062"/>
		<Constraint d=".09572000000000001" p1="1061" p2="1063"/>
		<Constraint d=".09572000000000001" p1="1064" p2="1065"/>
		<Constraint d=".09572000000000001" p1="1064" p2="1066"/>
		<Constraint d=".09572000000000001" p1="1067" p2="1068"/>
		<Constraint d=".09572000000000001" p1="1067" p2="1069"/>
		<Constraint d=".09572000000000001" p1="1070" p2="1071"/>
		<Constraint d=".09572000000000001" p1="1070" p2="1072"/>
		<Constraint d=".09572000000000001" p1="1073" p2="1074"/>
		<Constraint d=".09572000000000001" p1="1073" p2="1075"/>
		<Constraint d=".09572000000000001" p1="1076" p2="1077"/>
		<Constraint d=".09572000000000001" p1="1076" p2="1078"/>
		<Constraint d=".09572000000000001" p1="1079" p2="1080"/>
		<Constraint d=".09572000000000001" p1="1079" p2="1081"/>
		<Constraint d=".09572000000000001" p1="1082" p2="1083"/>
		<Constraint d=".09572000000000001" p1="1082" p2="1084"/>
		<Constraint d=".09572000000000001" p1="1085" p2="1086"/>
		<Constraint d=".09572000000000001" p1="1085" p2="1087"/>
		<Constraint d=".09572000000000001" p1="1088" p2="1089"/>
		<Constraint d=".09572000000000001" p1="1088" p2="1090"/>
		<Constraint d=".09572000000000001" p1="1091" p2="1092"/>
		<Constraint d=".09572000000000001" p1="1091" p2="1093"/>
		<Constraint d=".09572000000000001" p1="1094" p2="1095"/>
		<Constraint d=".09572000000000001" p1="1094" p2="1096"/>
		<Constraint d=".09572000000000001" p1="1097" p2="1098"/>
		<Constraint d=".09572000000000001" p1="1097" p2="1099"/>
		<Constraint d=".09572000000000001" p1="1100" p2="1101"/>
		<Constraint d=".09572000000000001" p1="1100" p2="1102"/>
		<Constraint d=".09572000000000001" p1="1103" p2="1104"/>
		<Constraint d=".09572000000000001" p1="1103" p2="1105"/>
		<Constraint d=".09572000000000001" p1="1106" p2="1107"/>
		<Constraint d=".09572000000000001" p1="1106" p2="1108"/>
		<Constraint d=".09572000000000001" p1="1109" p2="1110"/>
		<Constraint d=".09572000000000001" p1="1109" p2="1111"/>
		<Constraint d=".09572000000000001" p1="1112" p2="1113"/>
		<Constraint d=".09572000000000001" p1="1112" p2="1114"/>
		<Constraint d=".09572000000000001" p1="1115" p2="1116"/>
		<Constraint d=".09572000000000001" p1="1115" p2="1117"/>
		<Constraint d=".09572000000000001" p1="1118" p2="1119"/>
		<Constraint d=".09572000000000001" p1="1118" p2="1120"/>
		<Constraint d=".09572000000000001" p1="1121" p2="1122"/>
		<Constraint d=".09572000000000001" p1="1121" p2="1123"/>
		<Constraint d=".09572000000000001" p1="1124" p2="1125"/>
		<Constraint d=".09572000000000001" p1="1124" p2="1126"/>
		<Constraint d=".09572000000000001" p1="1127" p2="1128"/>
		<Constraint d=".09572000000000001" p1="1127" p2="1129"/>
		<Constraint d=".09572000000000001" p1="1130" p2="1131"/>
		<Constraint d=".09572000000000001" p1="1130" p2="1132"/>
		<Constraint d=".09572000000000001" p1="1133" p2="1134"/>
		<Constraint d=".09572000000000001" p1="1133" p2="1135"/>
		<Constraint d=".15139006545273226" p1="87" p2="88"/>
		<Constraint d=".15139006545273226" p1="90" p2="91"/>
		<Constraint d=".15139006545273226" p1="93" p2="94"/>
		<Constraint d=".15139006545273226" p1="96" p2="97"/>
		<Constraint d=".15139006545273226" p1="99" p2="100"/>
		<Constraint d=".15139006545273226" p1="102" p2="103"/>
		<Constraint d=".15139006545273226" p1="105" p2="106"/>
		<Constraint d=".15139006545273226" p1="108" p2="109"/>
		<Constraint d=".15139006545273226" p1="111" p2="112"/>
		<Constraint d=".15139006545273226" p1="114" p2="115"/>
		<Constraint d=".15139006545273226" p1="117" p2="118"/>
		<Constraint d=".15139006545273226" p1="120" p2="121"/>
		<Constraint d=".15139006545273226" p1="123" p2="124"/>
		<Constraint d=".15139006545273226" p1="126" p2="127"/>
		<Constraint d=".15139006545273226" p1="129" p2="130"/>
		<Constraint d=".15139006545273226" p1="132" p2="133"/>
		<Constraint d=".15139006545273226" p1="135" p2="136"/>
		<Constraint d=".15139006545273226" p1="138" p2="139"/>
		<Constraint d=".15139006545273226" p1="141" p2="142"/>
		<Constraint d=".15139006545273226" p1="144" p2="145"/>
		<Constraint d=".15139006545273226" p1="147" p2="148"/>
		<Constraint d=".15139006545273226" p1="150" p2="151"/>
		<Constraint d=".15139006545273226" p1="153" p2="154"/>
		<Constraint d=".15139006545273226" p1="156" p2="157"/>
		<Constraint d=".15139006545273226" p1="159" p2="160"/>
		<Constraint d=".15139006545273226" p1="162" p2="163"/>
		<Constraint d=".15139006545273226" p1="165" p2="166"/>
		<Constraint d=".15139006545273226" p1="168" p2="169"/>
		<Constraint d=".15139006545273226" p1="171" p2="172"/>
		<Constraint d=".15139006545273226" p1="174" p2="175"/>
		<Constraint d=".15139006545273226" p1="177" p2="178"/>
		<Constraint d=".15139006545273226" p1="180" p2="181"/>
		<Constraint d=".15139006545273226" p1="183" p2="184"/>
		<Constraint d=".15139006545273226" p1="186" p2="187"/>
		<Constraint d=".15139006545273226" p1="189" p2="190"/>
		<Constraint d=".15139006545273226" p1="192" p2="193"/>
		<Constraint d=".15139006545273226" p1="195" p2="196"/>
		<Constraint d=".15139006545273226" p1="198" p2="199"/>
		<Constraint d=".15139006545273226" p1="201" p2="202"/>
		<Constraint d=".15139006545273226" p1="204" p2="205"/>
		<Constraint d=".15139006545273226" p1="207" p2="208"/>
		<Constraint d=".15139006545273226" p1="210" p2="211"/>
		<Constraint d=".15139006545273226" p1="213" p2="214"/>
		<Constraint d=".15139006545273226" p1="216" p2="217"/>
		<Constraint d=".15139006545273226" p1="219" p2="220"/>
		<Constraint d=".15139006545273226" p1="222" p2="223"/>
		<Constraint d=".15139006545273226" p1="225" p2="226"/>
		<Constraint d=".15139006545273226" p1="228" p2="229"/>
		<Constraint d=".15139006545273226" p1="231" p2="232"/>
		<Constraint d=".15139006545273226" p1="234" p2="235"/>
		<Constraint d=".15139006545273226" p1="237" p2="238"/>
		<Constraint d=".15139006545273226" p1="240" p2="241"/>
		<Constraint d=".15139006545273226" p1="243" p2="244"/>
		<Constraint d=".15139006545273226" p1="246" p2="247"/>
		<Constraint d=".15139006545273226" p1="249" p2="250"/>
		<Constraint d=".15139006545273226" p1="252" p2="253"/>
		<Constraint d=".15139006545273226" p1="255" p2="256"/>
		<Constraint d=".15139006545273226" p1="258" p2="259"/>
		<Constraint d=".15139006545273226" p1="261" p2="262"/>
		<Constraint d=".15139006545273226" p1="264" p2="265"/>
		<Constraint d=".15139006545273226" p1="267" p2="268"/>
		<Constraint d=".15139006545273226" p1="270" p2="271"/>
		<Constraint d=".15139006545273226" p1="273" p2="274"/>
		<Constraint d=".15139006545273226" p1="276" p2="277"/>
		<Constraint d=".15139006545273226" p1="279" p2="280"/>
		<Constraint d=".15139006545273226" p1="282" p2="283"/>
		<Constraint d=".15139006545273226" p1="285" p2="286"/>
		<Constraint d=".15139006545273226" p1="288" p2="289"/>
		<Constraint d=".15139006545273226" p1="291" p2="292"/>
		<Constraint d=".15139006545273226" p1="294" p2="295"/>
		<Constraint d=".15139006545273226" p1="297" p2="298"/>
		<Constraint d=".15139006545273226" p1="300" p2="301"/>
		<Constraint d=".15139006545273226" p1="303" p2="304"/>
		<Constraint d=".15139006545273226" p1="306" p2="307"/>
		<Constraint d=".15139006545273226" p1="309" p2="310"/>
		<Constraint d=".15139006545273226" p1="312" p2="313"/>
		<Constraint d=".15139006545273226" p1="315" p2="316"/>
		<Constraint d=".15139006545273226" p1="318" p2="319"/>
		<Constraint d=".15139006545273226" p1="321" p2="322"/>
		<Constraint d=".15139006545273226" p1="324" p2="325"/>
		<Constraint d=".15139006545273226" p1="327" p2="328"/>
		<Constraint d=".15139006545273226" p1="330" p2="331"/>
		<Constraint d=".15139006545273226" p1="333" p2="334"/>
		<Constraint d=".15139006545273226" p1="336" p2="337"/>
		<Constraint d=".15139006545273226" p1="339" p2="340"/>
		<Constraint d=".15139006545273226" p1="342" p2="343"/>
		<Constraint d=".15139006545273226" p1="345" p2="346"/>
		<Constraint d=".15139006545273226" p1="348" p2="349"/>
		<Constraint d=".15139006545273226" p1="351" p2="352"/>
		<Constraint d=".15139006545273226" p1="354" p2="355"/>
		<Constraint d=".15139006545273226" p1="357" p2="358"/>
		<Constraint d=".15139006545273226" p1="360" p2="361"/>
		<Constraint d=".15139006545273226" p1="363" p2="364"/>
		<Constraint d=".15139006545273226" p1="366" p2="367"/>
		<Constraint d=".15139006545273226" p1="369" p2="370"/>
		<Constraint d=".15139006545273226" p1="372" p2="373"/>
		<Constraint d=".15139006545273226" p1="375" p2="376"/>
		<Constraint d=".15139006545273226" p1="378" p2="379"/>
		<Constraint d=".15139006545273226" p1="381" p2="382"/>
		<Constraint d=".15139006545273226" p1="384" p2="385"/>
		<Constraint d=".15139006545273226" p1="387" p2="388"/>
		<Constraint d=".15139006545273226" p1="390" p2="391"/>
		<Constraint d=".15139006545273226" p1="393" p2="394"/>
		<Constraint d=".15139006545273226" p1="396" p2="397"/>
		<Constraint d=".15139006545273226" p1="399" p2="400"/>
		<Constraint d=".15139006545273226" p1="402" p2="403"/>
		<Constraint d=".15139006545273226" p1="405" p2="406"/>
		<Constraint d=".15139006545273226" p1="408" p2="409"/>
		<Constraint d=".15139006545273226" p1="411" p2="412"/>
		<Constraint d=".15139006545273226" p1="414" p2="415"/>
		<Constraint d=".15139006545273226" p1="417" p2="418"/>
		<Constraint d=".15139006545273226" p1="420" p2="421"/>
		<Constraint d=".15139006545273226" p1="423" p2="424"/>
		<Constraint d=".15139006545273226" p1="426" p2="427"/>
		<Constraint d=".15139006545273226" p1="429" p2="430"/>
		<Constraint d=".15139006545273226" p1="432" p2="433"/>
		<Constraint d=".15139006545273226" p1="435" p2="436"/>
		<Constraint d=".15139006545273226" p1="438" p2="439"/>
		<Constraint d=".15139006545273226" p1="441" p2="442"/>
		<Constraint d=".15139006545273226" p1="444" p2="445"/>
		<Constraint d=".15139006545273226" p1="447" p2="448"/>
		<Constraint d=".15139006545273226" p1="450" p2="451"/>
		<Constraint d=".15139006545273226" p1="453" p2="454"/>
		<Constraint d=".15139006545273226" p1="456" p2="457"/>
		<Constraint d=".15139006545273226" p1="459" p2="460"/>
		<Constraint d=".15139006545273226" p1="462" p2="463"/>
		<Constraint d=".15139006545273226" p1="465" p2="466"/>
		<Constraint d=".15139006545273226" p1="468" p2="469"/>
		<Constraint d=".15139006545273226" p1="471" p2="472"/>
		<Constraint d=".15139006545273226" p1="474" p2="475"/>
		<Constraint d=".15139006545273226" p1="477" p2="478"/>
		<Constraint d=".15139006545273226" p1="480" p2="481"/>
		<Constraint d=".15139006545273226" p1="483" p2="484"/>
		<Constraint d=".15139006545273226" p1="486" p2="487"/>
		<Constraint d=".15139006545273226" p1="489" p2="490"/>
		<Constraint d=".15139006545273226" p1="492" p2="493"/>
		<Constraint d=".15139006545273226" p1="495" p2="496"/>
		<Constraint d=".15139006545273226" p1="498" p2="499"/>
		<Constraint d=".15139006545273226" p1="501" p2="502"/>
		<Constraint d=".15139006545273226" p1="504" p2="505"/>
		<Constraint d=".15139006545273226" p1="507" p2="508"/>
		<Constraint d=".15139006545273226" p1="510" p2="511"/>
		<Constraint d=".15139006545273226" p1="513" p2="514"/>
		<Constraint d=".15139006545273226" p1="516" p2="517"/>
		<Constraint d=".15139006545273226" p1="519" p2="520"/>
		<Constraint d=".15139006545273226" p1="522" p2="523"/>
		<Constraint d=".15139006545273226" p1="525" p2="526"/>
		<Constraint d=".15139006545273226" p1="528" p2="529"/>
		<Constraint d=".15139006545273226" p1="531" p2="532"/>
		<Constraint d=".15139006545273226" p1="534" p2="535"/>
		<Constraint d=".15139006545273226" p1="537" p2="538"/>
		<Constraint d=".15139006545273226" p1="540" p2="541"/>
		<Constraint d=".15139006545273226" p1="543" p2="544"/>
		<Constraint d=".15139006545273226" p1="546" p2="547"/>
		<Constraint d=".15139006545273226" p1="549" p2="550"/>
		<Constraint d=".15139006545273226" p1="552" p2="553"/>
		<Constraint d=".15139006545273226" p1="555" p2="556"/>
		<Constraint d=".15139006545273226" p1="558" p2="559"/>
		<Constraint d=".15139006545273226" p1="561" p2="562"/>
		<Constraint d=".15139006545273226" p1="564" p2="565"/>
		<Constraint d=".15139006545273226" p1="567" p2="568"/>
		<Constraint d=".15139006545273226" p1="570" p2="571"/>
		<Constraint d=".15139006545273226" p1="573" p2="574"/>
		<Constraint d=".15139006545273226" p1="576" p2="577"/>
		<Constraint d=".15139006545273226" p1="579" p2="580"/>
		<Constraint d=".15139006545273226" p1="582" p2="583"/>
		<Constraint d=".15139006545273226" p1="585" p2="586"/>
		<Constraint d=".15139006545273226" p1="588" p2="589"/>
		<Constraint d=".15139006545273226" p1="591" p2="592"/>
		<Constraint d=".15139006545273226" p1="594" p2="595"/>
		<Constraint d=".15139006545273226" p1="597" p2="598"/>
		<Constraint d=".15139006545273226" p1="600" p2="601"/>
		<Constraint d=".15139006545273226" p1="603" p2="604"/>
		<Constraint d=".15139006545273226" p1="606" p2="607"/>
		<Constraint d=".15139006545273226" p1="609" p2="610"/>
		<Constraint d=".15139006545273226" p1="612" p2="613"/>
		<Constraint d=".15139006545273226" p1="615" p2="616"/>
		<Constraint d=".15139006545273226" p1="618" p2="619"/>
		<Constraint d=".15139006545273226" p1="621" p2="622"/>
		<Constraint d=".15139006545273226" p1="624" p2="625"/>
		<Constraint d=".15139006545273226" p1="627" p2="628"/>
		<Constraint d=".15139006545273226" p1="630" p2="631"/>
		<Constraint d=".15139006545273226" p1="633" p2="634"/>
		<Constraint d=".15139006545273226" p1="636" p2="637"/>
		<Constraint d=".15139006545273226" p1="639" p2="640"/>
		<Constraint d=".15139006545273226" p1="642" p2="643"/>
		<Constraint d=".15139006545273226" p1="645" p2="646"/>
		<Constraint d=".15139006545273226" p1="648" p2="649"/>
		<Constraint d=".15139006545273226" p1="651" p2="652"/>
		<Constraint d=".15139006545273226" p1="654" p2="655"/>
		<Constraint d=".15139006545273226" p1="657" p2="658"/>
		<Constraint d=".15139006545273226" p1="660" p2="661"/>
		<Constraint d=".15139006545273226" p1="663" p2="664"/>
		<Constraint d=".15139006545273226" p1="666" p2="667"/>
		<Constraint d=".15139006545273226" p1="669" p2="670"/>
		<Constraint d=".15139006545273226" p1="672" p2="673"/>
		<Constraint d=".15139006545273226" p1="675" p2="676"/>
		<Constraint d=".15139006545273226" p1="678" p2="679"/>
		<Constraint d=".15139006545273226" p1="681" p2="682"/>
		<Constraint d=".15139006545273226" p1="684" p2="685"/>
		<Constraint d=".15139006545273226" p1="687" p2="688"/>
		<Constraint d=".15139006545273226" p1="690" p2="691"/>
		<Constraint d=".15139006545273226" p1="693" p2="694"/>
		<Constraint d=".15139006545273226" p1="696" p2="697"/>
		<Constraint d=".15139006545273226" p1="699" p2="700"/>
		<Constraint d=".15139006545273226" p1="702" p2="703"/>
		<Constraint d=".15139006545273226" p1="705" p2="706"/>
		<Constraint d=".15139006545273226" p1="708" p2="709"/>
		<Constraint d=".15139006545273226" p1="711" p2="712"/>
		<Constraint d=".15139006545273226" p1="714" p2="715"/>
		<Constraint d=".15139006545273226" p1="717" p2="718"/>
		<Constraint d=".15139006545273226" p1="720" p2="721"/>
		<Constraint d=".15139006545273226" p1="723" p2="724"/>
		<Constraint d=".15139006545273226" p1="726" p2="727"/>
		<Constraint d=".15139006545273226" p1="729" p2="730"/>
		<Constraint d=".15139006545273226" p1="732" p2="733"/>
		<Constraint d=".15139006545273226" p1="735" p2="736"/>
		<Constraint d=".15139006545273226" p1="738" p2="739"/>
		<Constraint d=".15139006545273226" p1="741" p2="742"/>
		<Constraint d=".15139006545273226" p1="744" p2="745"/>
		<Constraint d=".15139006545273226" p1="747" p2="748"/>
		<Constraint d=".15139006545273226" p1="750" p2="751"/>
		<Constraint d=".15139006545273226" p1="753" p2="754"/>
		<Constraint d=".15139006545273226" p1="756" p2="757"/>
		<Constraint d=".15139006545273226" p1="759" p2="760"/>
		<Constraint d=".15139006545273226" p1="762" p2="763"/>
		<Constraint d=".15139006545273226" p1="765" p2="766"/>
		<Constraint d=".15139006545273226" p1="768" p2="769"/>
		<Constraint d=".15139006545273226" p1="771" p2="772"/>
		<Constraint d=".15139006545273226" p1="774" p2="775"/>
		<Constraint d=".15139006545273226" p1="777" p2="778"/>
		<Constraint d=".15139006545273226" p1="780" p2="781"/>
		<Constraint d=".15139006545273226" p1="783" p2="784"/>
		<Constraint d=".15139006545273226" p1="786" p2="787"/>
		<Constraint d=".15139006545273226" p1="789" p2="790"/>
		<Constraint d=".15139006545273226" p1="792" p2="793"/>
		<Constraint d=".15139006545273226" p1="795" p2="796"/>
		<Constraint d=".15139006545273226" p1="798" p2="799"/>
		<Constraint d=".15139006545273226" p1="801" p2="802"/>
		<Constraint d=".15139006545273226" p1="804" p2="805"/>
		<Constraint d=".15139006545273226" p1="807" p2="808"/>
		<Constraint d=".15139006545273226" p1="810" p2="811"/>
		<Constraint d=".15139006545273226" p1="813" p2="814"/>
		<Constraint d=".15139006545273226" p1="816" p2="817"/>
		<Constraint d=".15139006545273226" p1="819" p2="820"/>
		<Constraint d=".15139006545273226" p1="822" p2="823"/>
		<Constraint d=".15139006545273226" p1="825" p2="826"/>
		<Constraint d=".15139006545273226" p1="828" p2="829"/>
		<Constraint d=".15139006545273226" p1="831" p2="832"/>
		<Constraint d=".15139006545273226" p1="834" p2="835"/>
		<Constraint d=".15139006545273226" p1="837" p2="838"/>
		<Constraint d=".15139006545273226" p1="840" p2="841"/>
		<Constraint d=".15139006545273226" p1="843" p2="844"/>
		<Constraint d=".15139006545273226" p1="846" p2="847"/>
		<Constraint d=".15139006545273226" p1="849" p2="850"/>
		<Constraint d=".15139006545273226" p1="852" p2="853"/>
		<Constraint d=".15139006545273226" p1="855" p2="856"/>
		<Constraint d=".15139006545273226" p1="858" p2="859"/>
		<Constraint d=".15139006545273226" p1="861" p2="862"/>
		<Constraint d=".15139006545273226" p1="864" p2="865"/>
		<Constraint d=".15139006545273226" p1="867" p2="868"/>
		<Constraint d=".15139006545273226" p1="870" p2="871"/>
		<Constraint d=".15139006545273226" p1="873" p2="874"/>
		<Constraint d=".15139006545273226" p1="876" p2="877"/>
		<Constraint d=".15139006545273226" p1="879" p2="880"/>
		<Constraint d=".15139006545273226" p1="882" p2="883"/>
		<Constraint d=".15139006545273226" p1="885" p2="886"/>
		<Constraint d=".15139006545273226" p1="888" p2="889"/>
		<Constraint d=".15139006545273226" p1="891" p2="892"/>
		<Constraint d=".15139006545273226" p1="894" p2="895"/>
		<Constraint d=".15139006545273226" p1="897" p2="898"/>
		<Constraint d=".15139006545273226" p1="900" p2="901"/>
		<Constraint d=".15139006545273226" p1="903" p2="904"/>
		<Constraint d=".15139006545273226" p1="906" p2="907"/>
		<Constraint d=".15139006545273226" p1="909" p2="910"/>
		<Constraint d=".15139006545273226" p1="912" p2="913"/>
		<Constraint d=".15139006545273226" p1="915" p2="916"/>
		<Constraint d=".15139006545273226" p1="918" p2="919"/>
		<Constraint d=".15139006545273226" p1="921" p2="922"/>
		<Constraint d=".15139006545273226" p1="924" p2="925"/>
		<Constraint d=".15139006545273226" p1="927" p2="928"/>
		<Constraint d=".15139006545273226" p1="930" p2="931"/>
		<Constraint d=".15139006545273226" p1="933" p2="934"/>
		<Constraint d=".15139006545273226" p1="936" p2="937"/>
		<Constraint d=".15139006545273226" p1="939" p2="940"/>
		<Constraint d=".15139006545273226" p1="942" p2="943"/>
		<Constraint d=".15139006545273226" p1="945" p2="946"/>
		<Constraint d=".15139006545273226" p1="948" p2="949"/>
		<Constraint d=".15139006545273226" p1="951" p2="952"/>
		<Constraint d=".15139006545273226" p1="954" p2="955"/>
		<Constraint d=".15139006545273226" p1="957" p2="958"/>
		<Constraint d=".15139006545273226" p1="960" p2="961"/>
		<Constraint d=".15139006545273226" p1="963" p2="964"/>
		<Constraint d=".15139006545273226" p1="966" p2="967"/>
		<Constraint d=".15139006545273226" p1="969" p2="970"/>
		<Constraint d=".15139006545273226" p1="972" p2="973"/>
		<Constraint d=".15139006545273226" p1="975" p2="976"/>
		<Constraint d=".15139006545273226" p1="978" p2="979"/>
		<Constraint d=".15139006545273226" p1="981" p2="982"/>
		<Constraint d=".15139006545273226" p1="984" p2="985"/>
		<Constraint d=".15139006545273226" p1="987" p2="988"/>
		<Constraint d=".15139006545273226" p1="990" p2="991"/>
		<Constraint d=".15139006545273226" p1="993" p2="994"/>
		<Constraint d=".15139006545273226" p1="996" p2="997"/>
		<Constraint d=".15139006545273226" p1="999" p2="1000"/>
		<Constraint d=".15139006545273226" p1="1002" p2="1003"/>
		<Constraint d=".15139006545273226" p1="1005" p2="1006"/>
		<Constraint d=".15139006545273226" p1="1008" p2="1009"/>
		<Constraint d=".15139006545273226" p1="1011" p2="1012"/>
		<Constraint d=".15139006545273226" p1="1014" p2="1015"/>
		<Constraint d=".15139006545273226" p1="1017" p2="1018"/>
		<Constraint d=".15139006545273226" p1="1020" p2="1021"/>
		<Constraint d=".15139006545273226" p1="1023" p2="1024"/>
		<Constraint d=".15139006545273226" p1="1026" p2="1027"/>
		<Constraint d=".15139006545273226" p1="1029" p2="1030"/>
		<Constraint d=".15139006545273226" p1="1032" p2="1033"/>
		<Constraint d=".15139006545273226" p1="1035" p2="1036"/>
		<Constraint d=".15139006545273226" p1="1038" p2="1039"/>
		<Constraint d=".15139006545273226" p1="1041" p2="1042"/>
		<Constraint d=".15139006545273226" p1="1044" p2="1045"/>
		<Constraint d=".15139006545273226" p1="1047" p2="1048"/>
		<Constraint d=".15139006545273226" p1="1050" p2="1051"/>
		<Constraint d=".15139006545273226" p1="1053" p2="1054"/>
		<Constraint d=".15139006545273226" p1="1056" p2="1057"/>
		<Constraint d=".15139006545273226" p1="1059" p2="1060"/>
		<Constraint d=".15139006545273226" p1="1062" p2="1063"/>
		<Constraint d=".15139006545273226" p1="1065" p2="1066"/>
		<Constraint d=".15139006545273226" p1="1068" p2="1069"/>
		<Constraint d=".15139006545273226" p1="1071" p2="1072"/>
		<Constraint d=".15139006545273226" p1="1074" p2="1075"/>
		<Constraint d=".15139006545273226" p1="1077" p2="1078"/>
		<Constraint d=".15139006545273226" p1="1080" p2="1081"/>
		<Constraint d=".15139006545273226" p1="1083" p2="1084"/>
		<Constraint d=".15139006545273226" p1="1086" p2="1087"/>
		<Constraint d=".15139006545273226" p1="1089" p2="1090"/>
		<Constraint d=".15139006545273226" p1="1092" p2="1093"/>
		<Constraint d=".15139006545273226" p1="1095" p2="1096"/>
		<Constraint d=".15139006545273226" p1="1098" p2="1099"/>
		<Constraint d=".15139006545273226" p1="1101" p2="1102"/>
		<Constraint d=".15139006545273226" p1="1104" p2="1105"/>
		<Constraint d=".15139006545273226" p1="1107" p2="1108"/>
		<Constraint d=".15139006545273226" p1="1110" p2="1111"/>
		<Constraint d=".15139006545273226" p1="1113" p2="1114"/>
		<Constraint d=".15139006545273226" p1="1116" p2="1117"/>
		<Constraint d=".15139006545273226" p1="1119" p2="1120"/>
		<Constraint d=".15139006545273226" p1="1122" p2="1123"/>
		<Constraint d=".15139006545273226" p1="1125" p2="1126"/>
		<Constraint d=".15139006545273226" p1="1128" p2="1129"/>
		<Constraint d=".15139006545273226" p1="1131" p2="1132"/>
		<Constraint d=".15139006545273226" p1="1134" p2="1135"/>
	</Constraints>
	<Forces>
		<Force forceGroup="0" name="HarmonicBondForce" type="HarmonicBondForce" usesPeriodic="0" version="2">
			<Bonds>
				<Bond d=".149" k="209199.99999999997" p1="15" p2="4"/>
				<Bond d=".123" k="518815.9999999999" p1="15" p2="16"/>
				<Bond d=".15380000000000002" k="186187.99999999997" p1="4" p2="6"/>
				<Bond d=".148" k="167359.99999999997" p1="4" p2="0"/>
				<Bond d=".15300000000000002" k="186187.99999999997" p1="6" p2="9"/>
				<Bond d=".1522" k="167359.99999999997" p1="12" p2="9"/>
				<Bond d=".126" k="439319.99999999994" p1="12" p2="13"/>
				<Bond d=".126" k="439319.99999999994" p1="12" p2="14"/>
				<Bond d=".1345" k="309615.99999999994" p1="15" p2="17"/>
				<Bond d=".149" k="209199.99999999997" p1="37" p2="19"/>
				<Bond d=".123" k="518815.9999999999" p1="37" p2="38"/>
				<Bond d=".15380000000000002" k="186187.99999999997" p1="19" p2="21"/>
				<Bond d=".143" k="267775.99999999994" p1="19" p2="17"/>
				<Bond d=".15300000000000002" k="186187.99999999997" p1="21" p2="24"/>
				<Bond d=".15300000000000002" k="186187.99999999997" p1="27" p2="30"/>
				<Bond d=".15300000000000002" k="186187.99999999997" p1="27" p2="24"/>
				<Bond d=".148" k="167359.99999999997" p1="30" p2="33"/>
				<Bond d=".1345" k="309615.99999999994" p1="37" p2="39"/>
				<Bond d=".149" k="209199.99999999997" p1="44" p2="41"/>
				<Bond d=".123" k="518815.9999999999" p1="44" p2="45"/>
				<Bond d=".143" k="267775.99999999994" p1="41" p2="39"/>
				<Bond d=".1345" k="309615.99999999994" p1="44" p2="46"/>
				<Bond d=".149" k="209199.99999999997" p1="63" p2="48"/>
				<Bond d=".123" k="518815.9999999999" p1="63" p2="64"/>
				<Bond d=".15380000000000002" k="186187.99999999997" p1="48" p2="50"/>
				<Bond d=".143" k="267775.99999999994" p1="48" p2="46"/>
				<Bond d=".15380000000000002" k="186187.99999999997" p1="50" p2="53"/>
				<Bond d=".15380000000000002" k="186187.99999999997" p1="55" p2="53"/>
				<Bond d=".15380000000000002" k="186187.99999999997" p1="59" p2="53"/>
				<Bond d=".1345" k="309615.99999999994" p1="63" p2="65"/>
				<Bond d=".1522" k="167359.99999999997" p1="83" p2="67"/>
				<Bond d=".126" k="439319.99999999994" p1="83" p2="84"/>
				<Bond d=".126" k="439319.99999999994" p1="83" p2="85"/>
				<Bond d=".15380000000000002" k="186187.99999999997" p1="67" p2="69"/>
				<Bond d=".143" k="267775.99999999994" p1="67" p2="65"/>
				<Bond d=".149" k="192463.99999999997" p1="69" p2="72"/>
				<Bond d=".1375" k="255223.99999999994" p1="73" p2="75"/>
				<Bond d=".1375" k="255223.99999999994" p1="73" p2="72"/>
				<Bond d=".1375" k="255223.99999999994" p1="81" p2="79"/>
				<Bond d=".1375" k="255223.99999999994" p1="81" p2="72"/>
				<Bond d=".1375" k="255223.99999999994" p1="75" p2="77"/>
				<Bond d=".1375" k="255223.99999999994" p1="79" p2="77"/>
				<Bond d=".2074" k="16736" p1="1" p2="4"/>
				<Bond d=".2074" k="16736" p1="2" p2="4"/>
				<Bond d=".2074" k="16736" p1="3" p2="4"/>
				<Bond d=".21789999999999998" k="18853.104000000003" p1="4" p2="7"/>
				<Bond d=".21789999999999998" k="18853.104000000003" p1="4" p2="8"/>
				<Bond d=".2561" k="9338.688" p1="4" p2="9"/>
				<Bond d=".21789999999999998" k="18853.104000000003" p1="6" p2="10"/>
				<Bond d=".21789999999999998" k="18853.104000000003" p1="6" p2="11"/>
				<Bond d=".18020000000000003" k="4518.72" p1="7" p2="8"/>
				<Bond d=".21789999999999998" k="18853.104000000003" p1="7" p2="9"/>
				<Bond d=".21789999999999998" k="18853.104000000003" p1="8" p2="9"/>
				<Bond d=".2388" k="41840" p1="9" p2="13"/>
				<Bond d=".2388" k="41840" p1="9" p2="14"/>
				<Bond d=".18020000000000003" k="4518.72" p1="10" p2="11"/>
				<Bond d=".2163" k="25104.000000000004" p1="10" p2="12"/>
				<Bond d=".2163" k="25104.000000000004" p1="11" p2="12"/>
				<Bond d=".22250000000000003" k="58576.00000000001" p1="13" p2="14"/>
				<Bond d=".21789999999999998" k="18853.104000000003" p1="19" p2="22"/>
				<Bond d=".21789999999999998" k="18853.104000000003" p1="19" p2="23"/>
				<Bond d=".2561" k="9338.688" p1="19" p2="24"/>
				<Bond d=".21789999999999998" k="18853.104000000003" p1="21" p2="25"/>
				<Bond d=".21789999999999998" k="18853.104000000003" p1="21" p2="26"/>
				<Bond d=".2561" k="9338.688" p1="21" p2="27"/>
				<Bond d=".18020000000000003" k="4518.72" p1="22" p2="23"/>
				<Bond d=".21789999999999998" k="18853.104000000003" p1="22" p2="24"/>
				<Bond d=".21789999999999998" k="18853.104000000003" p1="23" p2="24"/>
				<Bond d=".21789999999999998" k="18853.104000000003" p1="24" p2="28"/>
				<Bond d=".21789999999999998" k="18853.104000000003" p1="24" p2="29"/>
				<Bond d=".2561" k="9338.688" p1="24" p2="30"/>
				<Bond d=".18020000000000003" k="4518.72" p1="25" p2="26"/>
				<Bond d=".21789999999999998" k="18853.104000000003" p1="25" p2="27"/>
				<Bond d=".21789999999999998" k="18853.104000000003" p1="26" p2="27"/>
				<Bond d=".21789999999999998" k="18853.104000000003" p1="27" p2="31"/>
				<Bond d=".21789999999999998" k="18853.104000000003" p1="27" p2="32"/>
				<Bond d=".18020000000000003" k="4518.72" p1="28" p2="29"/>
				<Bond d=".21789999999999998" k="18853.104000000003" p1="28" p2="30"/>
				<Bond d=".21789999999999998" k="18853.104000000003" p1="29" p2="30"/>
				<Bond d=".2074" k="16736" p1="30" p2="34"/>
				<Bond d=".2074" k="16736" p1="30" p2="35"/>
				<Bond d=".2074" k="16736" p1="30" p2="36"/>
				<Bond d=".18020000000000003" k="4518.72" p1="31" p2="32"/>
				<Bond d=".2101" k="29288.000000000004" p1="31" p2="33"/>
				<Bond d=".2101" k="29288.000000000004" p1="32" p2="33"/>
				<Bond d=".21789999999999998" k="18853.104000000003" p1="48" p2="51"/>
				<Bond d=".21789999999999998" k="18853.104000000003" p1="48" p2="52"/>
				<Bond d=".2561" k="9338.688" p1="48" p2="53"/>
				<Bond d=".21789999999999998" k="18853.104000000003" p1="50" p2="54"/>
				<Bond d=".2561" k="6694.400000000001" p1="50" p2="55"/>
				<Bond d=".2561" k="6694.400000000001" p1="50" p2="59"/>
				<Bond d=".18020000000000003" k="4518.72" p1="51" p2="52"/>
				<Bond d=".21789999999999998" k="18853.104000000003" p1="51" p2="53"/>
				<Bond d=".21789999999999998" k="18853.104000000003" p1="52" p2="53"/>
				<Bond d=".21789999999999998" k="18853.104000000003" p1="53" p2="56"/>
				<Bond d=".21789999999999998" k="18853.104000000003" p1="53" p2="57"/>
				<Bond d=".21789999999999998" k="18853.104000000003" p1="53" p2="58"/>
				<Bond d=".21789999999999998" k="18853.104000000003" p1="53" p2="60"/>
				<Bond d=".21789999999999998" k="18853.104000000003" p1="53" p2="61"/>
				<Bond d=".21789999999999998" k="18853.104000000003" p1="53" p2="62"/>
				<Bond d=".21789999999999998" k="18853.104000000003" p1="54" p2="55"/>
				<Bond d=".21789999999999998" k="18853.104000000003" p1="54" p2="59"/>
				<Bond d=".2561" k="6694.400000000001" p1="55" p2="59"/>
				<Bond d=".18020000000000003" k="4518.72" p1="56" p2="57"/>
				<Bond d=".18020000000000003" k="4518.72" p1="56" p2="58"/>
				<Bond d=".18020000000000003" k="4518.72" p1="57" p2="58"/>
				<Bond d=".18020000000000003" k="4518.72" p1="60" p2="61"/>
				<Bond d=".18020000000000003" k="4518.72" p1="60" p2="62"/>
				<Bond d=".18020000000000003" k="4518.72" p1="61" p2="62"/>
				<Bond d=".21789999999999998" k="18853.104000000003" p1="67" p2="70"/>
				<Bond d=".21789999999999998" k="18853.104000000003" p1="67" p2="71"/>
				<Bond d=".2388" k="41840" p1="67" p2="84"/>
				<Bond d=".2388" k="41840" p1="67" p2="85"/>
				<Bond d=".18020000000000003" k="4518.72" p1="70" p2="71"/>
				<Bond d=".21525" k="18409.600000000002" p1="72" p2="74"/>
				<Bond d=".24162" k="29288.000000000004" p1="72" p2="75"/>
				<Bond d=".24162" k="29288.000000000004" p1="72" p2="79"/>
				<Bond d=".21525" k="18409.600000000002" p1="72" p2="82"/>
				<Bond d=".24162" k="29288.000000000004" p1="73" p2="81"/>
				<Bond d=".21525" k="18409.600000000002" p1="73" p2="76"/>
				<Bond d=".24162" k="29288.000000000004" p1="73" p2="77"/>
				<Bond d=".21525" k="18409.600000000002" p1="74" p2="75"/>
				<Bond d=".21525" k="18409.600000000002" p1="75" p2="78"/>
				<Bond d=".24162" k="29288.000000000004" p1="75" p2="79"/>
				<Bond d=".21525" k="18409.600000000002" p1="76" p2="77"/>
				<Bond d=".21525" k="18409.600000000002" p1="77" p2="80"/>
				<Bond d=".24162" k="29288.000000000004" p1="77" p2="81"/>
				<Bond d=".21525" k="18409.600000000002" p1="78" p2="79"/>
				<Bond d=".21525" k="18409.600000000002" p1="79" p2="82"/>
				<Bond d=".21525" k="18409.600000000002" p1="80" p2="81"/>
				<Bond d=".22250000000000003" k="58576.00000000001" p1="84" p2="85"/>
			</Bonds>
		</Force>
		<Force forceGroup="0" name="PeriodicTorsionForce" type="PeriodicTorsionForce" usesPeriodic="0" version="2">
			<Torsions>
				<Torsion k=".8368000000000001" p1="0" p2="4" p3="6" p4="7" periodicity="3" phase="0"/>
				<Torsion k=".8368000000000001" p1="0" p2="4" p3="6" p4="8" periodicity="3" phase="0"/>
				<Torsion k=".8368000000000001" p1="0" p2="4" p3="6" p4="9" periodicity="3" phase="0"/>
				<Torsion k="2.5104" p1="0" p2="4" p3="15" p4="17" periodicity="1" phase="0"/>
				<Torsion k=".41840000000000005" p1="1" p2="0" p3="4" p4="5" periodicity="3" phase="0"/>
				<Torsion k=".41840000000000005" p1="1" p2="0" p3="4" p4="6" periodicity="3" phase="0"/>
				<Torsion k=".41840000000000005" p1="1" p2="0" p3="4" p4="15" periodicity="3" phase="0"/>
				<Torsion k=".41840000000000005" p1="2" p2="0" p3="4" p4="5" periodicity="3" phase="0"/>
				<Torsion k=".41840000000000005" p1="2" p2="0" p3="4" p4="6" periodicity="3" phase="0"/>
				<Torsion k=".41840000000000005" p1="2" p2="0" p3="4" p4="15" periodicity="3" phase="0"/>
				<Torsion k=".41840000000000005" p1="3" p2="0" p3="4" p4="5" periodicity="3" phase="0"/>
				<Torsion k=".41840000000000005" p1="3" p2="0" p3="4" p4="6" periodicity="3" phase="0"/>
				<Torsion k=".41840000000000005" p1="3" p2="0" p3="4" p4="15" periodicity="3" phase="0"/>
				<Torsion k=".79496" p1="4" p2="6" p3="9" p4="10" periodicity="3" phase="0"/>
				<Torsion k=".79496" p1="4" p2="6" p3="9" p4="11" periodicity="3" phase="0"/>
				<Torsion k="1.58992" p1="4" p2="6" p3="9" p4="12" periodicity="2" phase="3.141592653589793"/>
				<Torsion k="2.46856" p1="4" p2="6" p3="9" p4="12" periodicity="3" phase="3.141592653589793"/>
				<Torsion k="10.46" p1="4" p2="15" p3="17" p4="18" periodicity="2" phase="3.141592653589793"/>
				<Torsion k="6.694400000000001" p1="4" p2="15" p3="17" p4="19" periodicity="1" phase="0"/>
				<Torsion k="10.46" p1="4" p2="15" p3="17" p4="19" periodicity="2" phase="3.141592653589793"/>
				<Torsion k=".8368000000000001" p1="5" p2="4" p3="6" p4="7" periodicity="3" phase="0"/>
				<Torsion k=".8368000000000001" p1="5" p2="4" p3="6" p4="8" periodicity="3" phase="0"/>
				<Torsion k=".8368000000000001" p1="5" p2="4" p3="6" p4="9" periodicity="3" phase="0"/>
				<Torsion k="5.8576" p1="6" p2="4" p3="15" p4="16" periodicity="1" phase="0"/>
				<Torsion k=".20920000000000002" p1="6" p2="9" p3="12" p4="13" periodicity="6" phase="3.141592653589793"/>
				<Torsion k=".20920000000000002" p1="6" p2="9" p3="12" p4="14" periodicity="6" phase="3.141592653589793"/>
				<Torsion k=".8368000000000001" p1="7" p2="6" p3="4" p4="15" periodicity="3" phase="0"/>
				<Torsion k=".79496" p1="7" p2="6" p3="9" p4="10" periodicity="3" phase="0"/>
				<Torsion k=".79496" p1="7" p2="6" p3="9" p4="11" periodicity="3" phase="0"/>
				<Torsion k=".79496" p1="7" p2="6" p3="9" p4="12" periodicity="3" phase="0"/>
				<Torsion k=".8368000000000001" p1="8" p2="6" p3="4" p4="15" periodicity="3" phase="0"/>
				<Torsion k=".79496" p1="8" p2="6" p3="9" p4="10" periodicity="3" phase="0"/>
				<Torsion k=".79496" p1="8" p2="6" p3="9" p4="11" periodicity="3" phase="0"/>
				<Torsion k=".79496" p1="8" p2="6" p3="9" p4="12" periodicity="3" phase="0"/>
				<Torsion k=".46024000000000004" p1="9" p2="6" p3="4" p4="15" periodicity="1" phase="0"/>
				<Torsion k="4.10032" p1="9" p2="6" p3="4" p4="15" periodicity="2" phase="3.141592653589793"/>
				<Torsion k="6.694400000000001" p1="9" p2="6" p3="4" p4="15" periodicity="3" phase="3.141592653589793"/>
				<Torsion k=".20920000000000002" p1="10" p2="9" p3="12" p4="13" periodicity="6" phase="3.141592653589793"/>
				<Torsion k=".20920000000000002" p1="10" p2="9" p3="12" p4="14" periodicity="6" phase="3.141592653589793"/>
				<Torsion k=".20920000000000002" p1="11" p2="9" p3="12" p4="13" periodicity="6" phase="3.141592653589793"/>
				<Torsion k=".20920000000000002" p1="11" p2="9" p3="12" p4="14" periodicity="6" phase="3.141592653589793"/>
				<Torsion k="7.5312" p1="15" p2="17" p3="19" p4="21" periodicity="1" phase="0"/>
				<Torsion k=".8368000000000001" p1="15" p2="17" p3="19" p4="37" periodicity="1" phase="3.141592653589793"/>
				<Torsion k="10.46" p1="16" p2="15" p3="17" p4="18" periodicity="2" phase="3.141592653589793"/>
				<Torsion k="10.46" p1="16" p2="15" p3="17" p4="19" periodicity="2" phase="3.141592653589793"/>
				<Torsion k=".8368000000000001" p1="17" p2="19" p3="21" p4="22" periodicity="3" phase="0"/>
				<Torsion k=".8368000000000001" p1="17" p2="19" p3="21" p4="23" periodicity="3" phase="0"/>
				<Torsion k="3.6819200000000003" p1="17" p2="19" p3="21" p4="24" periodicity="1" phase="3.141592653589793"/>
				<Torsion k="7.9496" p1="17" p2="19" p3="21" p4="24" periodicity="3" phase="0"/>
				<Torsion k="2.5104" p1="17" p2="19" p3="37" p4="39" periodicity="1" phase="0"/>
				<Torsion k=".79496" p1="19" p2="21" p3="24" p4="25" periodicity="3" phase="0"/>
				<Torsion k=".79496" p1="19" p2="21" p3="24" p4="26" periodicity="3" phase="0"/>
				<Torsion k="2.63592" p1="19" p2="21" p3="24" p4="27" periodicity="1" phase="3.141592653589793"/>
				<Torsion k=".04184" p1="19" p2="21" p3="24" p4="27" periodicity="2" phase="0"/>
				<Torsion k=".6276" p1="19" p2="21" p3="24" p4="27" periodicity="3" phase="0"/>
				<Torsion k="10.46" p1="19" p2="37" p3="39" p4="40" periodicity="2" phase="3.141592653589793"/>
				<Torsion k="6.694400000000001" p1="19" p2="37" p3="39" p4="41" periodicity="1" phase="0"/>
				<Torsion k="10.46" p1="19" p2="37" p3="39" p4="41" periodicity="2" phase="3.141592653589793"/>
				<Torsion k=".8368000000000001" p1="20" p2="19" p3="21" p4="22" periodicity="3" phase="0"/>
				<Torsion k=".8368000000000001" p1="20" p2="19" p3="21" p4="23" periodicity="3" phase="0"/>
				<Torsion k=".8368000000000001" p1="20" p2="19" p3="21" p4="24" periodicity="3" phase="0"/>
				<Torsion k="5.8576" p1="21" p2="19" p3="37" p4="38" periodicity="1" phase="0"/>
				<Torsion k=".79496" p1="21" p2="24" p3="27" p4="28" periodicity="3" phase="0"/>
				<Torsion k=".79496" p1="21" p2="24" p3="27" p4="29" periodicity="3" phase="0"/>
				<Torsion k=".41840000000000005" p1="21" p2="24" p3="27" p4="30" periodicity="2" phase="3.141592653589793"/>
				<Torsion k=".6276" p1="21" p2="24" p3="27" p4="30" periodicity="4" phase="0"/>
				<Torsion k=".41840000000000005" p1="21" p2="24" p3="27" p4="30" periodicity="6" phase="3.141592653589793"/>
				<Torsion k=".8368000000000001" p1="22" p2="21" p3="19" p4="37" periodicity="3" phase="0"/>
				<Torsion k=".79496" p1="22" p2="21" p3="24" p4="25" periodicity="3" phase="0"/>
				<Torsion k=".79496" p1="22" p2="21" p3="24" p4="26" periodicity="3" phase="0"/>
				<Torsion k=".79496" p1="22" p2="21" p3="24" p4="27" periodicity="3" phase="0"/>
				<Torsion k=".8368000000000001" p1="23" p2="21" p3="19" p4="37" periodicity="3" phase="0"/>
				<Torsion k=".79496" p1="23" p2="21" p3="24" p4="25" periodicity="3" phase="0"/>
				<Torsion k=".79496" p1="23" p2="21" p3="24" p4="26" periodicity="3" phase="0"/>
				<Torsion k=".79496" p1="23" p2="21" p3="24" p4="27" periodicity="3" phase="0"/>
				<Torsion k="1.4644" p1="24" p2="21" p3="19" p4="37" periodicity="1" phase="3.141592653589793"/>
				<Torsion k="1.75728" p1="24" p2="21" p3="19" p4="37" periodicity="2" phase="3.141592653589793"/>
				<Torsion k="7.99144" p1="24" p2="21" p3="19" p4="37" periodicity="3" phase="3.141592653589793"/>
				<Torsion k=".79496" p1="24" p2="27" p3="30" p4="31" periodicity="3" phase="0"/>
				<Torsion k=".79496" p1="24" p2="27" p3="30" p4="32" periodicity="3" phase="0"/>
				<Torsion k=".79496" p1="24" p2="27" p3="30" p4="33" periodicity="3" phase="0"/>
				<Torsion k=".79496" p1="25" p2="24" p3="27" p4="28" periodicity="3" phase="0"/>
				<Torsion k=".79496" p1="25" p2="24" p3="27" p4="29" periodicity="3" phase="0"/>
				<Torsion k=".79496" p1="25" p2="24" p3="27" p4="30" periodicity="3" phase="0"/>
				<Torsion k=".79496" p1="26" p2="24" p3="27" p4="28" periodicity="3" phase="0"/>
				<Torsion k=".79496" p1="26" p2="24" p3="27" p4="29" periodicity="3" phase="0"/>
				<Torsion k=".79496" p1="26" p2="24" p3="27" p4="30" periodicity="3" phase="0"/>
				<Torsion k=".41840000000000005" p1="27" p2="30" p3="33" p4="34" periodicity="3" phase="0"/>
				<Torsion k=".41840000000000005" p1="27" p2="30" p3="33" p4="35" periodicity="3" phase="0"/>
				<Torsion k=".41840000000000005" p1="27" p2="30" p3="33" p4="36" periodicity="3" phase="0"/>
				<Torsion k=".79496" p1="28" p2="27" p3="30" p4="31" periodicity="3" phase="0"/>
				<Torsion k=".79496" p1="28" p2="27" p3="30" p4="32" periodicity="3" phase="0"/>
				<Torsion k=".79496" p1="28" p2="27" p3="30" p4="33" periodicity="3" phase="0"/>
				<Torsion k=".79496" p1="29" p2="27" p3="30" p4="31" periodicity="3" phase="0"/>
				<Torsion k=".79496" p1="29" p2="27" p3="30" p4="32" periodicity="3" phase="0"/>
				<Torsion k=".79496" p1="29" p2="27" p3="30" p4="33" periodicity="3" phase="0"/>
				<Torsion k=".41840000000000005" p1="31" p2="30" p3="33" p4="34" periodicity="3" phase="0"/>
				<Torsion k=".41840000000000005" p1="31" p2="30" p3="33" p4="35" periodicity="3" phase="0"/>
				<Torsion k=".41840000000000005" p1="31" p2="30" p3="33" p4="36" periodicity="3" phase="0"/>
				<Torsion k=".41840000000000005" p1="32" p2="30" p3="33" p4="34" periodicity="3" phase="0"/>
				<Torsion k=".41840000000000005" p1="32" p2="30" p3="33" p4="35" periodicity="3" phase="0"/>
				<Torsion k=".41840000000000005" p1="32" p2="30" p3="33" p4="36" periodicity="3" phase="0"/>
				<Torsion k=".8368000000000001" p1="37" p2="39" p3="41" p4="44" periodicity="1" phase="3.141592653589793"/>
				<Torsion k="10.46" p1="38" p2="37" p3="39" p4="40" periodicity="2" phase="3.141592653589793"/>
				<Torsion k="10.46" p1="38" p2="37" p3="39" p4="41" periodicity="2" phase="3.141592653589793"/>
				<Torsion k="2.5104" p1="39" p2="41" p3="44" p4="46" periodicity="1" phase="0"/>
				<Torsion k="10.46" p1="41" p2="44" p3="46" p4="47" periodicity="2" phase="3.141592653589793"/>
				<Torsion k="6.694400000000001" p1="41" p2="44" p3="46" p4="48" periodicity="1" phase="0"/>
				<Torsion k="10.46" p1="41" p2="44" p3="46" p4="48" periodicity="2" phase="3.141592653589793"/>
				<Torsion k="7.5312" p1="44" p2="46" p3="48" p4="50" periodicity="1" phase="0"/>
				<Torsion k=".8368000000000001" p1="44" p2="46" p3="48" p4="63" periodicity="1" phase="3.141592653589793"/>
				<Torsion k="10.46" p1="45" p2="44" p3="46" p4="47" periodicity="2" phase="3.141592653589793"/>
				<Torsion k="10.46" p1="45" p2="44" p3="46" p4="48" periodicity="2" phase="3.141592653589793"/>
				<Torsion k=".8368000000000001" p1="46" p2="48" p3="50" p4="51" periodicity="3" phase="0"/>
				<Torsion k=".8368000000000001" p1="46" p2="48" p3="50" p4="52" periodicity="3" phase="0"/>
				<Torsion k="2.00832" p1="46" p2="48" p3="50" p4="53" periodicity="1" phase="3.141592653589793"/>
				<Torsion k="1.75728" p1="46" p2="48" p3="50" p4="53" periodicity="2" phase="3.141592653589793"/>
				<Torsion k="2.7196000000000002" p1="46" p2="48" p3="50" p4="53" periodicity="3" phase="0"/>
				<Torsion k="2.5104" p1="46" p2="48" p3="63" p4="65" periodicity="1" phase="0"/>
				<Torsion k=".8368000000000001" p1="48" p2="50" p3="53" p4="54" periodicity="3" phase="0"/>
				<Torsion k=".20920000000000002" p1="48" p2="50" p3="53" p4="55" periodicity="1" phase="0"/>
				<Torsion k=".41840000000000005" p1="48" p2="50" p3="53" p4="55" periodicity="2" phase="3.141592653589793"/>
				<Torsion k=".04184" p1="48" p2="50" p3="53" p4="55" periodicity="3" phase="3.141592653589793"/>
				<Torsion k=".20920000000000002" p1="48" p2="50" p3="53" p4="59" periodicity="1" phase="0"/>
				<Torsion k=".41840000000000005" p1="48" p2="50" p3="53" p4="59" periodicity="2" phase="3.141592653589793"/>
				<Torsion k=".04184" p1="48" p2="50" p3="53" p4="59" periodicity="3" phase="3.141592653589793"/>
				<Torsion k="10.46" p1="48" p2="63" p3="65" p4="66" periodicity="2" phase="3.141592653589793"/>
				<Torsion k="6.694400000000001" p1="48" p2="63" p3="65" p4="67" periodicity="1" phase="0"/>
				<Torsion k="10.46" p1="48" p2="63" p3="65" p4="67" periodicity="2" phase="3.141592653589793"/>
				<Torsion k=".8368000000000001" p1="49" p2="48" p3="50" p4="51" periodicity="3" phase="0"/>
				<Torsion k=".8368000000000001" p1="49" p2="48" p3="50" p4="52" periodicity="3" phase="0"/>
				<Torsion k=".8368000000000001" p1="49" p2="48" p3="50" p4="53" periodicity="3" phase="0"/>
				<Torsion k="5.8576" p1="50" p2="48" p3="63" p4="64" periodicity="1" phase="0"/>
				<Torsion k=".8368000000000001" p1="50" p2="53" p3="55" p4="56" periodicity="3" phase="0"/>
				<Torsion k=".8368000000000001" p1="50" p2="53" p3="55" p4="57" periodicity="3" phase="0"/>
				<Torsion k=".8368000000000001" p1="50" p2="53" p3="55" p4="58" periodicity="3" phase="0"/>
				<Torsion k=".8368000000000001" p1="50" p2="53" p3="59" p4="60" periodicity="3" phase="0"/>
				<Torsion k=".8368000000000001" p1="50" p2="53" p3="59" p4="61" periodicity="3" phase="0"/>
				<Torsion k=".8368000000000001" p1="50" p2="53" p3="59" p4="62" periodicity="3" phase="0"/>
				<Torsion k=".8368000000000001" p1="51" p2="50" p3="48" p4="63" periodicity="3" phase="0"/>
				<Torsion k=".8368000000000001" p1="51" p2="50" p3="53" p4="54" periodicity="3" phase="0"/>
				<Torsion k=".8368000000000001" p1="51" p2="50" p3="53" p4="55" periodicity="3" phase="0"/>
				<Torsion k=".8368000000000001" p1="51" p2="50" p3="53" p4="59" periodicity="3" phase="0"/>
				<Torsion k=".8368000000000001" p1="52" p2="50" p3="48" p4="63" periodicity="3" phase="0"/>
				<Torsion k=".8368000000000001" p1="52" p2="50" p3="53" p4="54" periodicity="3" phase="0"/>
				<Torsion k=".8368000000000001" p1="52" p2="50" p3="53" p4="55" periodicity="3" phase="0"/>
				<Torsion k=".8368000000000001" p1="52" p2="50" p3="53" p4="59" periodicity="3" phase="0"/>
				<Torsion k="1.33888" p1="53" p2="50" p3="48" p4="63" periodicity="1" phase="3.141592653589793"/>
				<Torsion k="2.55224" p1="53" p2="50" p3="48" p4="63" periodicity="2" phase="3.141592653589793"/>
				<Torsion k="3.01248" p1="53" p2="50" p3="48" p4="63" periodicity="3" phase="3.141592653589793"/>
				<Torsion k=".8368000000000001" p1="54" p2="53" p3="55" p4="56" periodicity="3" phase="0"/>
				<Torsion k=".8368000000000001" p1="54" p2="53" p3="55" p4="57" periodicity="3" phase="0"/>
				<Torsion k=".8368000000000001" p1="54" p2="53" p3="55" p4="58" periodicity="3" phase="0"/>
				<Torsion k=".8368000000000001" p1="54" p2="53" p3="59" p4="60" periodicity="3" phase="0"/>
				<Torsion k=".8368000000000001" p1="54" p2="53" p3="59" p4="61" periodicity="3" phase="0"/>
				<Torsion k=".8368000000000001" p1="54" p2="53" p3="59" p4="62" periodicity="3" phase="0"/>
				<Torsion k=".8368000000000001" p1="55" p2="53" p3="59" p4="60" periodicity="3" phase="0"/>
				<Torsion k=".8368000000000001" p1="55" p2="53" p3="59" p4="61" periodicity="3" phase="0"/>
				<Torsion k=".8368000000000001" p1="55" p2="53" p3="59" p4="62" periodicity="3" phase="0"/>
				<Torsion k=".8368000000000001" p1="56" p2="55" p3="53" p4="59" periodicity="3" phase="0"/>
				<Torsion k=".8368000000000001" p1="57" p2="55" p3="53" p4="59" periodicity="3" phase="0"/>
				<Torsion k=".8368000000000001" p1="58" p2="55" p3="53" p4="59" periodicity="3" phase="0"/>
				<Torsion k="7.5312" p1="63" p2="65" p3="67" p4="69" periodicity="1" phase="0"/>
				<Torsion k=".8368000000000001" p1="63" p2="65" p3="67" p4="83" periodicity="1" phase="3.141592653589793"/>
				<Torsion k="10.46" p1="64" p2="63" p3="65" p4="66" periodicity="2" phase="3.141592653589793"/>
				<Torsion k="10.46" p1="64" p2="63" p3="65" p4="67" periodicity="2" phase="3.141592653589793"/>
				<Torsion k=".8368000000000001" p1="65" p2="67" p3="69" p4="70" periodicity="3" phase="0"/>
				<Torsion k=".8368000000000001" p1="65" p2="67" p3="69" p4="71" periodicity="3" phase="0"/>
				<Torsion k="2.1756800000000003" p1="65" p2="67" p3="69" p4="72" periodicity="1" phase="3.141592653589793"/>
				<Torsion k="2.59408" p1="65" p2="67" p3="69" p4="72" periodicity="2" phase="3.141592653589793"/>
				<Torsion k="6.610720000000001" p1="65" p2="67" p3="69" p4="72" periodicity="3" phase="0"/>
				<Torsion k=".20920000000000002" p1="65" p2="67" p3="83" p4="84" periodicity="6" phase="3.141592653589793"/>
				<Torsion k=".20920000000000002" p1="65" p2="67" p3="83" p4="85" periodicity="6" phase="3.141592653589793"/>
				<Torsion k="4.47688" p1="67" p2="69" p3="72" p4="73" periodicity="1" phase="0"/>
				<Torsion k="1.00416" p1="67" p2="69" p3="72" p4="73" periodicity="2" phase="3.141592653589793"/>
				<Torsion k=".7112800000000001" p1="67" p2="69" p3="72" p4="73" periodicity="3" phase="3.141592653589793"/>
				<Torsion k="4.47688" p1="67" p2="69" p3="72" p4="81" periodicity="1" phase="0"/>
				<Torsion k="1.00416" p1="67" p2="69" p3="72" p4="81" periodicity="2" phase="3.141592653589793"/>
				<Torsion k=".7112800000000001" p1="67" p2="69" p3="72" p4="81" periodicity="3" phase="3.141592653589793"/>
				<Torsion k=".8368000000000001" p1="68" p2="67" p3="69" p4="70" periodicity="3" phase="0"/>
				<Torsion k=".8368000000000001" p1="68" p2="67" p3="69" p4="71" periodicity="3" phase="0"/>
				<Torsion k=".8368000000000001" p1="68" p2="67" p3="69" p4="72" periodicity="3" phase="0"/>
				<Torsion k=".20920000000000002" p1="68" p2="67" p3="83" p4="84" periodicity="6" phase="3.141592653589793"/>
				<Torsion k=".20920000000000002" p1="68" p2="67" p3="83" p4="85" periodicity="6" phase="3.141592653589793"/>
				<Torsion k=".20920000000000002" p1="69" p2="67" p3="83" p4="84" periodicity="6" phase="3.141592653589793"/>
				<Torsion k=".20920000000000002" p1="69" p2="67" p3="83" p4="85" periodicity="6" phase="3.141592653589793"/>
				<Torsion k="17.5728" p1="69" p2="72" p3="73" p4="74" periodicity="2" phase="3.141592653589793"/>
				<Torsion k="12.970400000000001" p1="69" p2="72" p3="73" p4="75" periodicity="2" phase="3.141592653589793"/>
				<Torsion k="12.970400000000001" p1="69" p2="72" p3="81" p4="79" periodicity="2" phase="3.141592653589793"/>
				<Torsion k="17.5728" p1="69" p2="72" p3="81" p4="82" periodicity="2" phase="3.141592653589793"/>
				<Torsion k=".8368000000000001" p1="70" p2="69" p3="67" p4="83" periodicity="3" phase="0"/>
				<Torsion k=".8368000000000001" p1="71" p2="69" p3="67" p4="83" periodicity="3" phase="0"/>
				<Torsion k=".16736" p1="72" p2="69" p3="67" p4="83" periodicity="3" phase="0"/>
				<Torsion k="17.5728" p1="72" p2="73" p3="75" p4="76" periodicity="2" phase="3.141592653589793"/>
				<Torsion k="12.970400000000001" p1="72" p2="73" p3="75" p4="77" periodicity="2" phase="3.141592653589793"/>
				<Torsion k="12.970400000000001" p1="72" p2="81" p3="79" p4="77" periodicity="2" phase="3.141592653589793"/>
				<Torsion k="17.5728" p1="72" p2="81" p3="79" p4="80" periodicity="2" phase="3.141592653589793"/>
				<Torsion k="12.970400000000001" p1="73" p2="72" p3="81" p4="79" periodicity="2" phase="3.141592653589793"/>
				<Torsion k="17.5728" p1="73" p2="72" p3="81" p4="82" periodicity="2" phase="3.141592653589793"/>
				<Torsion k="17.5728" p1="73" p2="75" p3="77" p4="78" periodicity="2" phase="3.141592653589793"/>
				<Torsion k="12.970400000000001" p1="73" p2="75" p3="77" p4="79" periodicity="2" phase="3.141592653589793"/>
				<Torsion k="17.5728" p1="74" p2="73" p3="72" p4="81" periodicity="2" phase="3.141592653589793"/>
				<Torsion k="10.0416" p1="74" p2="73" p3="75" p4="76" periodicity="2" phase="3.141592653589793"/>
				<Torsion k="17.5728" p1="74" p2="73" p3="75" p4="77" periodicity="2" phase="3.141592653589793"/>
				<Torsion k="12.970400000000001" p1="75" p2="73" p3="72" p4="81" periodicity="2" phase="3.141592653589793"/>
				<Torsion k="17.5728" p1="75" p2="77" p3="79" p4="80" periodicity="2" phase="3.141592653589793"/>
				<Torsion k="12.970400000000001" p1="75" p2="77" p3="79" p4="81" periodicity="2" phase="3.141592653589793"/>
				<Torsion k="10.0416" p1="76" p2="75" p3="77" p4="78" periodicity="2" phase="3.141592653589793"/>
				<Torsion k="17.5728" p1="76" p2="75" p3="77" p4="79" periodicity="2" phase="3.141592653589793"/>
				<Torsion k="17.5728" p1="77" p2="79" p3="81" p4="82" periodicity="2" phase="3.141592653589793"/>
				<Torsion k="10.0416" p1="78" p2="77" p3="79" p4="80" periodicity="2" phase="3.141592653589793"/>
				<Torsion k="17.5728" p1="78" p2="77" p3="79" p4="81" periodicity="2" phase="3.141592653589793"/>
				<Torsion k="10.0416" p1="80" p2="79" p3="81" p4="82" periodicity="2" phase="3.141592653589793"/>
			</Torsions>
		</Force>
		<Force energy="k*(theta-theta0)^2" forceGroup="0" name="CustomTorsionForce" type="CustomTorsionForce" usesPeriodic="0" version="3">
			<PerTorsionParameters>
				<Parameter name="k"/>
				<Parameter name="theta0"/>
			</PerTorsionParameters>
			<GlobalParameters/>
			<EnergyParameterDerivatives/>
			<Torsions>
				<Torsion p1="12" p2="9" p3="13" p4="14" param1="401.664" param2="0"/>
				<Torsion p1="15" p2="4" p3="17" p4="16" param1="502.08000000000004" param2="0"/>
				<Torsion p1="17" p2="15" p3="19" p4="18" param1="83.68" param2="0"/>
				<Torsion p1="37" p2="19" p3="39" p4="38" param1="502.08000000000004" param2="0"/>
				<Torsion p1="39" p2="37" p3="41" p4="40" param1="83.68" param2="0"/>
				<Torsion p1="44" p2="41" p3="46" p4="45" param1="502.08000000000004" param2="0"/>
				<Torsion p1="46" p2="44" p3="48" p4="47" param1="83.68" param2="0"/>
				<Torsion p1="63" p2="48" p3="65" p4="64" param1="502.08000000000004" param2="0"/>
				<Torsion p1="65" p2="63" p3="67" p4="66" param1="83.68" param2="0"/>
			</Torsions>
		</Force>
		<Force forceGroup="0" name="CMAPTorsionForce" type="CMAPTorsionForce" usesPeriodic="0" version="2">
			<Maps>
				<Map size="24">
					<Energy e=".50115952"/>
					<Energy e="-.99185904"/>
					<Energy e="-1.7044779200000002"/>
					<Energy e="-13.74992104"/>
					<Energy e="-16.38069472"/>
					<Energy e="-18.76507264"/>
					<Energy e="-21.8061712"/>
					<Energy e="-25.32788584"/>
					<Energy e="-25.626205040000002"/>
					<Energy e="-25.574951040000002"/>
					<Energy e="-7.375806240000001"/>
					<Energy e="-19.095064720000003"/>
					<Energy e="-20.198971280000002"/>
					<Energy e="-16.775651768000003"/>
					<Energy e="-10.808343104"/>
					<Energy e="-8.349084136"/>
					<Energy e="-8.862833312000001"/>
					<Energy e="-8.747986696000002"/>
					<Energy e="-6.325254048"/>
					<Energy e="-.517200976"/>
					<Energy e="-1.4961984"/>
					<Energy e="-3.3356103200000002"/>
					<Energy e="5.49928224"/>
					<Energy e="2.13831688"/>
					<Energy e=".29451176"/>
					<Energy e="-2.2397788800000002"/>
					<Energy e="-6.2046628"/>
					<Energy e="-16.21412968"/>
					<Energy e="-19.114913616"/>
					<Energy e="-23.418839608"/>
					<Energy e="-26.335468352000003"/>
					<Energy e="-28.7248336"/>
					<Energy e="-29.43372872"/>
					<Energy e="-8.01478672"/>
					<Energy e="-21.31187344"/>
					<Energy e="-26.812536400000003"/>
					<Energy e="-20.172934248"/>
					<Energy e="-17.302120304"/>
					<Energy e="-12.577748336"/>
					<Energy e="-9.532528536"/>
					<Energy e="-10.997597976000002"/>
					<Energy e="-9.378766536"/>
					<Energy e="-6.781694976000001"/>
					<Energy e="-1.78976876"/>
					<Energy e="-3.4448587440000003"/>
					<Energy e="-2.43596664"/>
					<Energy e="6.37051656"/>
					<Energy e="3.09933984"/>
					<Energy e=".50697528"/>
					<Energy e="-3.30694992"/>
					<Energy e="-15.12064128"/>
					<Energy e="-19.294725200000002"/>
					<Energy e="-21.324910784"/>
					<Energy e="-23.435688576"/>
					<Energy e="-27.686452664"/>
					<Energy e="-28.74880792"/>
					<Energy e="-28.13455488"/>
					<Energy e="-16.93394504"/>
					<Energy e="-24.036368720000002"/>
					<Energy e="-24.641458800000002"/>
					<Energy e="-20.556925032000002"/>
					<Energy e="-14.30965656"/>
					<Energy e="-10.67754708"/>
					<Energy e="-8.197025024"/>
					<Energy e="-7.5442247920000005"/>
					<Energy e="-6.094096416"/>
					<Energy e="-4.028346832"/>
					<Energy e="-2.5035717120000003"/>
					<Energy e="-.724442864"/>
					<Energy e=".34689544"/>
					<Energy e="8.0146612"/>
					<Energy e="4.27194768"/>
					<Energy e="-6.56565832"/>
					<Energy e="-9.131914720000001"/>
					<Energy e="-17.404645040000002"/>
					<Energy e="-22.124895768"/>
					<Energy e="-23.124779720000003"/>
					<Energy e="-23.964859976"/>
					<Energy e="-24.116379352"/>
					<Energy e="-23.966956160000002"/>
					<Energy e="-15.4816368"/>
					<Energy e="-20.906360160000002"/>
					<Energy e="-22.552052879999998"/>
					<Energy e="-21.513082"/>
					<Energy e="-15.025187504"/>
					<Energy e="-10.88735376"/>
					<Energy e="-7.910617672"/>
					<Energy e="-5.608513928000001"/>
					<Energy e="-1.782254296"/>
					<Energy e=".86257344"/>
					<Energy e="-.086412152"/>
					<Energy e=".947056768"/>
					<Energy e=".5849483040000001"/>
					<Energy e="1.13629072"/>
					<Energy e="9.30308216"/>
					<Energy e="6.76377072"/>
					<Energy e="-5.07523384"/>
					<Energy e="-13.602769760000001"/>
					<Energy e="-19.705472664000002"/>
					<Energy e="-21.531863976"/>
					<Energy e="-20.942225408000002"/>
					<Energy e="-19.8343566"/>
					<Energy e="-21.22541108"/>
					<Energy e="-16.36877032"/>
					<Energy e="-18.87243408"/>
					<Energy e="-20.90631832"/>
					<Energy e="-20.01596312"/>
					<Energy e="-17.55175448"/>
					<Energy e="-11.574810064000001"/>
					<Energy e="-9.619551552"/>
					<Energy e="-5.66603556"/>
					<Energy e="-3.9034586160000004"/>
					<Energy e="-.26074688"/>
					<Energy e=".34390388000000005"/>
					<Energy e="1.737000152"/>
					<Energy e="1.7711206720000001"/>
					<Energy e="1.120458464"/>
					<Energy e="-.19066488"/>
					<Energy e=".81290936"/>
					<Energy e="-1.4326016"/>
					<Energy e="-7.725170240000001"/>
					<Energy e="-17.55234024"/>
					<Energy e="-18.812397864"/>
					<Energy e="-16.897615368"/>
					<Energy e="-15.806645736"/>
					<Energy e="-15.980277552"/>
					<Energy e="-16.3655068"/>
					<Energy e="-20.09202824"/>
					<Energy e="-21.6967596"/>
					<Energy e="-20.261814960000002"/>
					<Energy e="-17.53359592"/>
					<Energy e="-15.34059416"/>
					<Energy e="-11.6490928"/>
					<Energy e="-6.281192344000001"/>
					<Energy e="-3.042784712"/>
					<Energy e=".09116936"/>
					<Energy e="1.83694336"/>
					<Energy e="3.22883464"/>
					<Energy e="3.8001180000000003"/>
					<Energy e="1.2635638160000002"/>
					<Energy e="1.34900528"/>
					<Energy e="1.58753512"/>
					<Energy e="2.2342560000000002"/>
					<Energy e=".76052568"/>
					<Energy e="-11.48302984"/>
					<Energy e="-17.86262568"/>
					<Energy e="-15.750835360000002"/>
					<Energy e="-11.9890428"/>
					<Energy e="-11.885396752"/>
					<Energy e="-15.418667600000001"/>
					<Energy e="-17.398352304"/>
					<Energy e="-21.06493376"/>
					<Energy e="-22.433018080000004"/>
					<Energy e="-20.44561808"/>
					<Energy e="-17.218917280000003"/>
					<Energy e="-16.0809948"/>
					<Energy e="-10.270000376"/>
					<Energy e="-4.60984752"/>
					<Energy e=".286654208"/>
					<Energy e="1.3126254"/>
					<Energy e="3.811423168"/>
					<Energy e="4.352368344"/>
					<Energy e="1.922267672"/>
					<Energy e="2.30910776"/>
					<Energy e="1.295634176"/>
					<Energy e="1.03666968"/>
					<Energy e="1.38816752"/>
					<Energy e="-2.56864128"/>
					<Energy e="-15.867945520000001"/>
					<Energy e="-16.351950640000002"/>
					<Energy e="-12.38104176"/>
					<Energy e="-9.908423280000001"/>
					<Energy e="-14.680902880000001"/>
					<Energy e="-17.36929024"/>
					<Energy e="-18.716759992"/>
					<Energy e="-19.73170216"/>
					<Energy e="-20.28189816"/>
					<Energy e="-17.99345936"/>
					<Energy e="-16.91289952"/>
					<Energy e="-14.874120000000001"/>
					<Energy e="-9.819810344"/>
					<Energy e="-3.6042398560000004"/>
					<Energy e="-.941466944"/>
					<Energy e="-2.1646258720000002"/>
					<Energy e="-2.288622896"/>
					<Energy e="-.521523048"/>
					<Energy e=".6104874400000001"/>
					<Energy e=".802152296"/>
					<Energy e="-2.788213416"/>
					<Energy e="-3.727759904"/>
					<Energy e="-6.674095048000001"/>
					<Energy e="-10.702826808000001"/>
					<Energy e="-16.46353792"/>
					<Energy e="-14.458314080000001"/>
					<Energy e="-8.2167484"/>
					<Energy e="-11.96829016"/>
					<Energy e="-15.71690312"/>
					<Energy e="-17.450371976000003"/>
					<Energy e="-17.151575800000003"/>
					<Energy e="-19.248717936"/>
					<Energy e="-18.595034880000004"/>
					<Energy e="-18.805490080000002"/>
					<Energy e="-17.261384879999998"/>
					<Energy e="-14.847852848"/>
					<Energy e="-9.7711044"/>
					<Energy e="-2.678462912"/>
					<Energy e="-3.2027641360000003"/>
					<Energy e="-4.823695944000001"/>
					<Energy e="-4.050605712"/>
					<Energy e="-1.3244452"/>
					<Energy e="-.29728993600000003"/>
					<Energy e="-1.0609996400000001"/>
					<Energy e="-3.9690721040000003"/>
					<Energy e="-6.62088712"/>
					<Energy e="-11.920805944"/>
					<Energy e="-15.844134376000001"/>
					<Energy e="-15.129051120000002"/>
					<Energy e="-11.60629048"/>
					<Energy e="-4.48215184"/>
					<Energy e="-14.29488704"/>
					<Energy e="-15.23314904"/>
					<Energy e="-15.587864376"/>
					<Energy e="-15.772935248000001"/>
					<Energy e="-17.098840664"/>
					<Energy e="-16.753823840000003"/>
					<Energy e="-18.58620664"/>
					<Energy e="-16.8554532"/>
					<Energy e="-13.58542708"/>
					<Energy e="-6.370792704"/>
					<Energy e="-.869020984"/>
					<Energy e="-5.369929696000001"/>
					<Energy e="-4.11406444"/>
					<Energy e="-3.584813544"/>
					<Energy e="-.6875692720000001"/>
					<Energy e=".073730448"/>
					<Energy e="-.797252832"/>
					<Energy e="-6.419783160000001"/>
					<Energy e="-8.177761888000001"/>
					<Energy e="-14.85514556"/>
					<Energy e="-15.929847800000001"/>
					<Energy e="-11.195338"/>
					<Energy e="7.34446808"/>
					<Energy e="-6.69264272"/>
					<Energy e="-15.34059416"/>
					<Energy e="-14.442519480000001"/>
					<Energy e="-15.634486688"/>
					<Energy e="-13.210143200000001"/>
					<Energy e="-13.701051920000001"/>
					<Energy e="-14.29137248"/>
					<Energy e="-17.42037688"/>
					<Energy e="-16.845202399999998"/>
					<Energy e="-11.511393176"/>
					<Energy e="-3.981251728"/>
					<Energy e="-4.503423296"/>
					<Energy e="-5.410857584"/>
					<Energy e="-2.370311312"/>
					<Energy e="-1.0464853440000002"/>
					<Energy e="1.315759216"/>
					<Energy e="1.175030376"/>
					<Energy e="-1.060275808"/>
					<Energy e="-6.192186112"/>
					<Energy e="-8.288357560000001"/>
					<Energy e="-13.712511896"/>
					<Energy e="-13.201967664000001"/>
					<Energy e="-3.8667272800000005"/>
					<Energy e="1.3113074400000002"/>
					<Energy e="-10.231218880000002"/>
					<Energy e="-15.042387928"/>
					<Energy e="-13.986317040000001"/>
					<Energy e="-10.964895832"/>
					<Energy e="-11.094687696000001"/>
					<Energy e="-10.087372960000001"/>
					<Energy e="-11.51114632"/>
					<Energy e="-13.31980584"/>
					<Energy e="-12.292215440000001"/>
					<Energy e="-7.591315712"/>
					<Energy e="-.15334360000000002"/>
					<Energy e="-4.6945735200000005"/>
					<Energy e="-3.4154117520000002"/>
					<Energy e="-1.85169196"/>
					<Energy e="1.8799088560000001"/>
					<Energy e="3.069997448"/>
					<Energy e="3.133075432"/>
					<Energy e="1.9619696480000002"/>
					<Energy e="-.854640576"/>
					<Energy e="-8.369811672"/>
					<Energy e="-11.109084840000001"/>
					<Energy e="-7.318669536"/>
					<Energy e="11.85038504"/>
					<Energy e="-3.2565745600000002"/>
					<Energy e="-12.40058104"/>
					<Energy e="-16.825939264"/>
					<Energy e="-14.031809672000001"/>
					<Energy e="-9.408698872"/>
					<Energy e="-7.19999456"/>
					<Energy e="-7.74307776"/>
					<Energy e="-8.239258320000001"/>
					<Energy e="-8.83347"/>
					<Energy e="-7.35375656"/>
					<Energy e="-3.39150856"/>
					<Energy e=".5304893600000001"/>
					<Energy e="-.531924472"/>
					<Energy e=".351744696"/>
					<Energy e="3.8827185280000003"/>
					<Energy e="5.6796461119999995"/>
					<Energy e="8.556305104"/>
					<Energy e="6.07405924"/>
					<Energy e="5.766221440000001"/>
					<Energy e=".994762736"/>
					<Energy e="-4.957358008"/>
					<Energy e="-4.91502848"/>
					<Energy e="1.2283805600000002"/>
					<Energy e="3.29695016"/>
					<Energy e="-8.00265312"/>
					<Energy e="-14.57592632"/>
					<Energy e="-16.052121016"/>
					<Energy e="-12.486796544"/>
					<Energy e="-6.86627872"/>
					<Energy e="-4.92804072"/>
					<Energy e="-4.57068528"/>
					<Energy e="-4.6720635999999995"/>
					<Energy e="-4.89092864"/>
					<Energy e="-1.68874608"/>
					<Energy e="-.299156"/>
					<Energy e="3.2162408000000005"/>
					<Energy e="5.76174456"/>
					<Energy e="5.942606328"/>
					<Energy e="6.36541208"/>
					<Energy e="8.19712544"/>
					<Energy e="10.645870016"/>
					<Energy e="11.499644504"/>
					<Energy e="13.999488272"/>
					<Energy e="5.146236320000001"/>
					<Energy e=".32660304"/>
					<Energy e="4.46445352"/>
					<Energy e="23.38048488"/>
					<Energy e="1.3526035200000002"/>
					<Energy e="-8.58615376"/>
					<Energy e="-14.400528856000001"/>
					<Energy e="-14.080528168"/>
					<Energy e="-9.696051808"/>
					<Energy e="-4.228279272"/>
					<Energy e="-1.79255112"/>
					<Energy e="-1.8619636800000001"/>
					<Energy e="-2.260406"/>
					<Energy e="-1.3505533600000001"/>
					<Energy e=".10008128000000001"/>
					<Energy e="1.58527576"/>
					<Energy e="4.06375184"/>
					<Energy e="6.598251680000001"/>
					<Energy e="6.7962804"/>
					<Energy e="9.381440112"/>
					<Energy e="11.292172496000001"/>
					<Energy e="11.790637519999999"/>
					<Energy e="11.45656604"/>
					<Energy e="9.842542016000001"/>
					<Energy e="7.18376064"/>
					<Energy e="9.82156344"/>
					<Energy e="17.491044640000002"/>
					<Energy e="15.61728208"/>
					<Energy e="2.00509832"/>
					<Energy e="-7.72483552"/>
					<Energy e="-10.043060215999999"/>
					<Energy e="-9.767033368"/>
					<Energy e="-5.188758312"/>
					<Energy e=".165920704"/>
					<Energy e="1.16202232"/>
					<Energy e=".5376021599999999"/>
					<Energy e="-.6289807199999999"/>
					<Energy e="-.02895328"/>
					<Energy e="1.51623976"/>
					<Energy e="2.27320904"/>
					<Energy e="5.23405848"/>
					<Energy e="7.833661360000001"/>
					<Energy e="8.5654848"/>
					<Energy e="10.65374012"/>
					<Energy e="12.710393688"/>
					<Energy e="12.922627088"/>
					<Energy e="13.208034464"/>
					<Energy e="12.817863912000002"/>
					<Energy e="13.25729688"/>
					<Energy e="17.620288400000003"/>
					<Energy e="28.20689624"/>
					<Energy e="13.462522080000001"/>
					<Energy e="2.6300624000000004"/>
					<Energy e="-4.38244712"/>
					<Energy e="-4.707347272000001"/>
					<Energy e="-4.1200894"/>
					<Energy e="-1.07901176"/>
					<Energy e="2.6612875920000003"/>
					<Energy e="3.3802536"/>
					<Energy e="4.20709568"/>
					<Energy e="3.19456768"/>
					<Energy e="1.32490544"/>
					<Energy e="2.65483168"/>
					<Energy e="5.34664992"/>
					<Energy e="8.87430584"/>
					<Energy e="10.03737416"/>
					<Energy e="11.10395944"/>
					<Energy e="13.018030656"/>
					<Energy e="15.476448640000001"/>
					<Energy e="14.102674080000002"/>
					<Energy e="14.434917152"/>
					<Energy e="15.95806888"/>
					<Energy e="17.60706696"/>
					<Energy e="22.493184000000003"/>
					<Energy e="25.400101680000002"/>
					<Energy e="13.691930800000002"/>
					<Energy e="4.08496472"/>
					<Energy e=".7673456000000001"/>
					<Energy e="1.4066608"/>
					<Energy e="1.514608"/>
					<Energy e="3.02340024"/>
					<Energy e="3.4464026400000005"/>
					<Energy e="3.36083984"/>
					<Energy e="3.7020868800000004"/>
					<Energy e="4.34671576"/>
					<Energy e="4.544953680000001"/>
					<Energy e="5.292425280000001"/>
					<Energy e="6.867241040000001"/>
					<Energy e="11.38227912"/>
					<Energy e="10.40405992"/>
					<Energy e="11.365459440000002"/>
					<Energy e="12.210627440000001"/>
					<Energy e="14.888567352"/>
					<Energy e="14.859760512000001"/>
					<Energy e="13.991952888"/>
					<Energy e="15.484130464"/>
					<Energy e="18.37554224"/>
					<Energy e="22.551508960000003"/>
					<Energy e="20.11027048"/>
					<Energy e="10.53246688"/>
					<Energy e="5.182930000000001"/>
					<Energy e="7.0414628"/>
					<Energy e="5.9766348"/>
					<Energy e="3.40736592"/>
					<Energy e="2.7952048800000004"/>
					<Energy e="2.1637137600000003"/>
					<Energy e="2.01882184"/>
					<Energy e="2.0327964"/>
					<Energy e="3.1734803200000004"/>
					<Energy e="3.92948728"/>
					<Energy e="5.69593024"/>
					<Energy e="7.10794656"/>
					<Energy e="8.74221696"/>
					<Energy e="10.195378736"/>
					<Energy e="9.712804544"/>
					<Energy e="10.296041592"/>
					<Energy e="11.042814464"/>
					<Energy e="12.85960768"/>
					<Energy e="13.3059568"/>
					<Energy e="14.98001704"/>
					<Energy e="17.89111872"/>
					<Energy e="18.326756800000002"/>
					<Energy e="11.64549456"/>
					<Energy e="6.647120800000001"/>
					<Energy e="6.9954388000000005"/>
					<Energy e="9.303124"/>
					<Energy e="5.83513192"/>
					<Energy e="3.15519624"/>
					<Energy e="1.8331359200000001"/>
					<Energy e="-.05489408"/>
					<Energy e="-1.4095895999999999"/>
					<Energy e="-.91407848"/>
					<Energy e="1.31180952"/>
					<Energy e="2.61642256"/>
					<Energy e="3.9681892800000003"/>
					<Energy e="6.3594707999999995"/>
					<Energy e="7.488481360000001"/>
					<Energy e="8.071228880000001"/>
					<Energy e="8.307139536000001"/>
					<Energy e="9.15446648"/>
					<Energy e="11.605800952"/>
					<Energy e="12.149474096"/>
					<Energy e="16.312261216"/>
					<Energy e="17.624233912"/>
					<Energy e="15.368279688"/>
					<Energy e="10.298941104"/>
					<Energy e="5.526252304"/>
					<Energy e="5.78128384"/>
					<Energy e="6.88468832"/>
					<Energy e="5.68342008"/>
					<Energy e="4.06002808"/>
					<Energy e="2.10191608"/>
					<Energy e="10.02206072"/>
					<Energy e="-1.5518874400000002"/>
					<Energy e="-3.28975368"/>
					<Energy e="-3.5884912800000004"/>
					<Energy e="-1.3934812"/>
					<Energy e="-.69605024"/>
					<Energy e="-.30827712"/>
					<Energy e="2.6440788"/>
					<Energy e="3.26716008"/>
					<Energy e="4.545731904"/>
					<Energy e="6.516437744"/>
					<Energy e="8.611985776000001"/>
					<Energy e="11.379074176"/>
					<Energy e="12.370556656000002"/>
					<Energy e="13.953765520000001"/>
					<Energy e="14.796402200000001"/>
					<Energy e="9.507282280000002"/>
					<Energy e="4.701615192"/>
					<Energy e="3.2048519520000003"/>
					<Energy e="3.58321944"/>
					<Energy e="10.54510256"/>
					<Energy e="10.24519344"/>
					<Energy e="10.30402048"/>
					<Energy e="7.96390928"/>
					<Energy e="6.830254480000001"/>
					<Energy e="-4.990712856"/>
					<Energy e="-7.42270888"/>
					<Energy e="-7.038868720000001"/>
					<Energy e="-7.8356696800000005"/>
					<Energy e="-7.658017040000001"/>
					<Energy e="-6.20721504"/>
					<Energy e="-4.55499528"/>
					<Energy e="-2.8805752160000004"/>
					<Energy e="2.6919856"/>
					<Energy e="10.306417912"/>
					<Energy e="7.749931152"/>
					<Energy e="6.8115394479999996"/>
					<Energy e="8.889991656000001"/>
					<Energy e="10.211382536"/>
					<Energy e="7.086896856"/>
					<Energy e="-2.019989176"/>
					<Energy e=".44775494400000004"/>
					<Energy e="-.035346432000000004"/>
					<Energy e="2.74123128"/>
					<Energy e="6.72356248"/>
					<Energy e="6.01207328"/>
					<Energy e="6.36984712"/>
					<Energy e="3.22260048"/>
					<Energy e="-8.541426800000002"/>
					<Energy e="-9.6468396"/>
					<Energy e="-11.68683248"/>
					<Energy e="-12.612249600000002"/>
					<Energy e="-14.08447368"/>
					<Energy e="-14.51626248"/>
					<Energy e="-13.191398880000001"/>
					<Energy e="-11.44964152"/>
					<Energy e="4.188727920000001"/>
					<Energy e="1.082300384"/>
					<Energy e="-.94441248"/>
					<Energy e=".48507204"/>
					<Energy e="2.9525107280000005"/>
					<Energy e="3.7927416080000005"/>
					<Energy e="3.818615464"/>
					<Energy e=".398199648"/>
					<Energy e="-1.70161188"/>
					<Energy e=".031689616000000004"/>
					<Energy e="1.1583822400000001"/>
					<Energy e="6.7654024800000006"/>
					<Energy e="3.2482484"/>
					<Energy e="2.8391368800000003"/>
					<Energy e="2.31634608"/>
					<Energy e="-1.7423012800000002"/>
					<Energy e="-13.464530400000001"/>
					<Energy e="-14.311706720000002"/>
					<Energy e="-16.01869504"/>
					<Energy e="-18.748964240000003"/>
					<Energy e="-20.95455984"/>
					<Energy e="-20.694189520000002"/>
					<Energy e="7.678142080000001"/>
					<Energy e="-3.0762441600000003"/>
					<Energy e="-9.206975680000001"/>
					<Energy e="-11.71704096"/>
					<Energy e="-7.597667024"/>
					<Energy e="-4.953425048"/>
					<Energy e="-3.2871052080000003"/>
					<Energy e="-3.4460595520000004"/>
					<Energy e="-2.537604368"/>
					<Energy e="-2.855379168"/>
					<Energy e="-.16283709600000001"/>
					<Energy e="-.625269512"/>
					<Energy e="-2.95867376"/>
					<Energy e="3.54351328"/>
				</Map>
				<Map size="24">
					<Energy e=".50115952"/>
					<Energy e="-.99185904"/>
					<Energy e="-1.7044779200000002"/>
					<Energy e="-13.74992104"/>
					<Energy e="-16.38069472"/>
					<Energy e="-18.76507264"/>
					<Energy e="-21.8061712"/>
					<Energy e="-25.32788584"/>
					<Energy e="-25.626205040000002"/>
					<Energy e="-25.574951040000002"/>
					<Energy e="-7.375806240000001"/>
					<Energy e="-19.095064720000003"/>
					<Energy e="-20.198971280000002"/>
					<Energy e="-16.775651768000003"/>
					<Energy e="-10.808343104"/>
					<Energy e="-8.349084136"/>
					<Energy e="-8.862833312000001"/>
					<Energy e="-8.747986696000002"/>
					<Energy e="-6.325254048"/>
					<Energy e="-.517200976"/>
					<Energy e="-1.4961984"/>
					<Energy e="-3.3356103200000002"/>
					<Energy e="5.49928224"/>
					<Energy e="2.13831688"/>
					<Energy e=".29451176"/>
					<Energy e="-2.2397788800000002"/>
					<Energy e="-6.2046628"/>
					<Energy e="-16.21412968"/>
					<Energy e="-19.114913616"/>
					<Energy e="-23.418839608"/>
					<Energy e="-26.335468352000003"/>
					<Energy e="-28.7248336"/>
					<Energy e="-29.43372872"/>
					<Energy e="-8.01478672"/>
					<Energy e="-21.31187344"/>
					<Energy e="-26.812536400000003"/>
					<Energy e="-20.172934248"/>
					<Energy e="-17.302120304"/>
					<Energy e="-12.577748336"/>
					<Energy e="-9.532528536"/>
					<Energy e="-10.997597976000002"/>
					<Energy e="-9.378766536"/>
					<Energy e="-6.781694976000001"/>
					<Energy e="-1.78976876"/>
					<Energy e="-3.4448587440000003"/>
					<Energy e="-2.43596664"/>
					<Energy e="6.37051656"/>
					<Energy e="3.09933984"/>
					<Energy e=".50697528"/>
					<Energy e="-3.30694992"/>
					<Energy e="-15.12064128"/>
					<Energy e="-19.294725200000002"/>
					<Energy e="-21.324910784"/>
					<Energy e="-23.435688576"/>
					<Energy e="-27.686452664"/>
					<Energy e="-28.74880792"/>
					<Energy e="-28.13455488"/>
					<Energy e="-16.93394504"/>
					<Energy e="-24.036368720000002"/>
					<Energy e="-24.641458800000002"/>
					<Energy e="-20.556925032000002"/>
					<Energy e="-14.30965656"/>
					<Energy e="-10.67754708"/>
					<Energy e="-8.197025024"/>
					<Energy e="-7.5442247920000005"/>
					<Energy e="-6.094096416"/>
					<Energy e="-4.028346832"/>
					<Energy e="-2.5035717120000003"/>
					<Energy e="-.724442864"/>
					<Energy e=".34689544"/>
					<Energy e="8.0146612"/>
					<Energy e="4.27194768"/>
					<Energy e="-6.56565832"/>
					<Energy e="-9.131914720000001"/>
					<Energy e="-17.404645040000002"/>
					<Energy e="-22.124895768"/>
					<Energy e="-23.124779720000003"/>
					<Energy e="-23.964859976"/>
					<Energy e="-24.116379352"/>
					<Energy e="-23.966956160000002"/>
					<Energy e="-15.4816368"/>
					<Energy e="-20.906360160000002"/>
					<Energy e="-22.552052879999998"/>
					<Energy e="-21.513082"/>
					<Energy e="-15.025187504"/>
					<Energy e="-10.88735376"/>
					<Energy e="-7.910617672"/>
					<Energy e="-5.608513928000001"/>
					<Energy e="-1.782254296"/>
					<Energy e=".86257344"/>
					<Energy e="-.086412152"/>
					<Energy e=".947056768"/>
					<Energy e=".5849483040000001"/>
					<Energy e="1.13629072"/>
					<Energy e="9.30308216"/>
					<Energy e="6.76377072"/>
					<Energy e="-5.07523384"/>
					<Energy e="-13.602769760000001"/>
					<Energy e="-19.705472664000002"/>
					<Energy e="-21.531863976"/>
					<Energy e="-20.942225408000002"/>
					<Energy e="-19.8343566"/>
					<Energy e="-21.22541108"/>
					<Energy e="-16.36877032"/>
					<Energy e="-18.87243408"/>
					<Energy e="-20.90631832"/>
					<Energy e="-20.01596312"/>
					<Energy e="-17.55175448"/>
					<Energy e="-11.574810064000001"/>
					<Energy e="-9.619551552"/>
					<Energy e="-5.66603556"/>
					<Energy e="-3.9034586160000004"/>
					<Energy e="-.26074688"/>
					<Energy e=".34390388000000005"/>
					<Energy e="1.737000152"/>
					<Energy e="1.7711206720000001"/>
					<Energy e="1.120458464"/>
					<Energy e="-.19066488"/>
					<Energy e=".81290936"/>
					<Energy e="-1.4326016"/>
					<Energy e="-7.725170240000001"/>
					<Energy e="-17.55234024"/>
					<Energy e="-18.812397864"/>
					<Energy e="-16.897615368"/>
					<Energy e="-15.806645736"/>
					<Energy e="-15.980277552"/>
					<Energy e="-16.3655068"/>
					<Energy e="-20.09202824"/>
					<Energy e="-21.6967596"/>
					<Energy e="-20.261814960000002"/>
					<Energy e="-17.53359592"/>
					<Energy e="-15.34059416"/>
					<Energy e="-11.6490928"/>
					<Energy e="-6.281192344000001"/>
					<Energy e="-3.042784712"/>
					<Energy e=".09116936"/>
					<Energy e="1.83694336"/>
					<Energy e="3.22883464"/>
					<Energy e="3.8001180000000003"/>
					<Energy e="1.2635638160000002"/>
					<Energy e="1.34900528"/>
					<Energy e="1.58753512"/>
					<Energy e="2.2342560000000002"/>
					<Energy e=".76052568"/>
					<Energy e="-11.48302984"/>
					<Energy e="-17.86262568"/>
					<Energy e="-15.750835360000002"/>
					<Energy e="-11.9890428"/>
					<Energy e="-11.885396752"/>
					<Energy e="-15.418667600000001"/>
					<Energy e="-17.398352304"/>
					<Energy e="-21.06493376"/>
					<Energy e="-22.433018080000004"/>
					<Energy e="-20.44561808"/>
					<Energy e="-17.218917280000003"/>
					<Energy e="-16.0809948"/>
					<Energy e="-10.270000376"/>
					<Energy e="-4.60984752"/>
					<Energy e=".286654208"/>
					<Energy e="1.3126254"/>
					<Energy e="3.811423168"/>
					<Energy e="4.352368344"/>
					<Energy e="1.922267672"/>
					<Energy e="2.30910776"/>
					<Energy e="1.295634176"/>
					<Energy e="1.03666968"/>
					<Energy e="1.38816752"/>
					<Energy e="-2.56864128"/>
					<Energy e="-15.867945520000001"/>
					<Energy e="-16.351950640000002"/>
					<Energy e="-12.38104176"/>
					<Energy e="-9.908423280000001"/>
					<Energy e="-14.680902880000001"/>
					<Energy e="-17.36929024"/>
					<Energy e="-18.716759992"/>
					<Energy e="-19.73170216"/>
					<Energy e="-20.28189816"/>
					<Energy e="-17.99345936"/>
					<Energy e="-16.91289952"/>
					<Energy e="-14.874120000000001"/>
					<Energy e="-9.819810344"/>
					<Energy e="-3.6042398560000004"/>
					<Energy e="-.941466944"/>
					<Energy e="-2.1646258720000002"/>
					<Energy e="-2.288622896"/>
					<Energy e="-.521523048"/>
					<Energy e=".6104874400000001"/>
					<Energy e=".802152296"/>
					<Energy e="-2.788213416"/>
					<Energy e="-3.727759904"/>
					<Energy e="-6.674095048000001"/>
					<Energy e="-10.702826808000001"/>
					<Energy e="-16.46353792"/>
					<Energy e="-14.458314080000001"/>
					<Energy e="-8.2167484"/>
					<Energy e="-11.96829016"/>
					<Energy e="-15.71690312"/>
					<Energy e="-17.450371976000003"/>
					<Energy e="-17.151575800000003"/>
					<Energy e="-19.248717936"/>
					<Energy e="-18.595034880000004"/>
					<Energy e="-18.805490080000002"/>
					<Energy e="-17.261384879999998"/>
					<Energy e="-14.847852848"/>
					<Energy e="-9.7711044"/>
					<Energy e="-2.678462912"/>
					<Energy e="-3.2027641360000003"/>
					<Energy e="-4.823695944000001"/>
					<Energy e="-4.050605712"/>
					<Energy e="-1.3244452"/>
					<Energy e="-.29728993600000003"/>
					<Energy e="-1.0609996400000001"/>
					<Energy e="-3.9690721040000003"/>
					<Energy e="-6.62088712"/>
					<Energy e="-11.920805944"/>
					<Energy e="-15.844134376000001"/>
					<Energy e="-15.129051120000002"/>
					<Energy e="-11.60629048"/>
					<Energy e="-4.48215184"/>
					<Energy e="-14.29488704"/>
					<Energy e="-15.23314904"/>
					<Energy e="-15.587864376"/>
					<Energy e="-15.772935248000001"/>
					<Energy e="-17.098840664"/>
					<Energy e="-16.753823840000003"/>
					<Energy e="-18.58620664"/>
					<Energy e="-16.8554532"/>
					<Energy e="-13.58542708"/>
					<Energy e="-6.370792704"/>
					<Energy e="-.869020984"/>
					<Energy e="-5.369929696000001"/>
					<Energy e="-4.11406444"/>
					<Energy e="-3.584813544"/>
					<Energy e="-.6875692720000001"/>
					<Energy e=".073730448"/>
					<Energy e="-.797252832"/>
					<Energy e="-6.419783160000001"/>
					<Energy e="-8.177761888000001"/>
					<Energy e="-14.85514556"/>
					<Energy e="-15.929847800000001"/>
					<Energy e="-11.195338"/>
					<Energy e="7.34446808"/>
					<Energy e="-6.69264272"/>
					<Energy e="-15.34059416"/>
					<Energy e="-14.442519480000001"/>
					<Energy e="-15.634486688"/>
					<Energy e="-13.210143200000001"/>
					<Energy e="-13.701051920000001"/>
					<Energy e="-14.29137248"/>
					<Energy e="-17.42037688"/>
					<Energy e="-16.845202399999998"/>
					<Energy e="-11.511393176"/>
					<Energy e="-3.981251728"/>
					<Energy e="-4.503423296"/>
					<Energy e="-5.410857584"/>
					<Energy e="-2.370311312"/>
					<Energy e="-1.0464853440000002"/>
					<Energy e="1.315759216"/>
					<Energy e="1.175030376"/>
					<Energy e="-1.060275808"/>
					<Energy e="-6.192186112"/>
					<Energy e="-8.288357560000001"/>
					<Energy e="-13.712511896"/>
					<Energy e="-13.201967664000001"/>
					<Energy e="-3.8667272800000005"/>
					<Energy e="1.3113074400000002"/>
					<Energy e="-10.231218880000002"/>
					<Energy e="-15.042387928"/>
					<Energy e="-13.986317040000001"/>
					<Energy e="-10.964895832"/>
					<Energy e="-11.094687696000001"/>
					<Energy e="-10.087372960000001"/>
					<Energy e="-11.51114632"/>
					<Energy e="-13.31980584"/>
					<Energy e="-12.292215440000001"/>
					<Energy e="-7.591315712"/>
					<Energy e="-.15334360000000002"/>
					<Energy e="-4.6945735200000005"/>
					<Energy e="-3.4154117520000002"/>
					<Energy e="-1.85169196"/>
					<Energy e="1.8799088560000001"/>
					<Energy e="3.069997448"/>
					<Energy e="3.133075432"/>
					<Energy e="1.9619696480000002"/>
					<Energy e="-.854640576"/>
					<Energy e="-8.369811672"/>
					<Energy e="-11.109084840000001"/>
					<Energy e="-7.318669536"/>
					<Energy e="11.85038504"/>
					<Energy e="-3.2565745600000002"/>
					<Energy e="-12.40058104"/>
					<Energy e="-16.825939264"/>
					<Energy e="-14.031809672000001"/>
					<Energy e="-9.408698872"/>
					<Energy e="-7.19999456"/>
					<Energy e="-7.74307776"/>
					<Energy e="-8.239258320000001"/>
					<Energy e="-8.83347"/>
					<Energy e="-7.35375656"/>
					<Energy e="-3.39150856"/>
					<Energy e=".5304893600000001"/>
					<Energy e="-.531924472"/>
					<Energy e=".351744696"/>
					<Energy e="3.8827185280000003"/>
					<Energy e="5.6796461119999995"/>
					<Energy e="8.556305104"/>
					<Energy e="6.07405924"/>
					<Energy e="5.766221440000001"/>
					<Energy e=".994762736"/>
					<Energy e="-4.957358008"/>
					<Energy e="-4.91502848"/>
					<Energy e="1.2283805600000002"/>
					<Energy e="3.29695016"/>
					<Energy e="-8.00265312"/>
					<Energy e="-14.57592632"/>
					<Energy e="-16.052121016"/>
					<Energy e="-12.486796544"/>
					<Energy e="-6.86627872"/>
					<Energy e="-4.92804072"/>
					<Energy e="-4.57068528"/>
					<Energy e="-4.6720635999999995"/>
					<Energy e="-4.89092864"/>
					<Energy e="-1.68874608"/>
					<Energy e="-.299156"/>
					<Energy e="3.2162408000000005"/>
					<Energy e="5.76174456"/>
					<Energy e="5.942606328"/>
					<Energy e="6.36541208"/>
					<Energy e="8.19712544"/>
					<Energy e="10.645870016"/>
					<Energy e="11.499644504"/>
					<Energy e="13.999488272"/>
					<Energy e="5.146236320000001"/>
					<Energy e=".32660304"/>
					<Energy e="4.46445352"/>
					<Energy e="23.38048488"/>
					<Energy e="1.3526035200000002"/>
					<Energy e="-8.58615376"/>
					<Energy e="-14.400528856000001"/>
					<Energy e="-14.080528168"/>
					<Energy e="-9.696051808"/>
					<Energy e="-4.228279272"/>
					<Energy e="-1.79255112"/>
					<Energy e="-1.8619636800000001"/>
					<Energy e="-2.260406"/>
					<Energy e="-1.3505533600000001"/>
					<Energy e=".10008128000000001"/>
					<Energy e="1.58527576"/>
					<Energy e="4.06375184"/>
					<Energy e="6.598251680000001"/>
					<Energy e="6.7962804"/>
					<Energy e="9.381440112"/>
					<Energy e="11.292172496000001"/>
					<Energy e="11.790637519999999"/>
					<Energy e="11.45656604"/>
					<Energy e="9.842542016000001"/>
					<Energy e="7.18376064"/>
					<Energy e="9.82156344"/>
					<Energy e="17.491044640000002"/>
					<Energy e="15.61728208"/>
					<Energy e="2.00509832"/>
					<Energy e="-7.72483552"/>
					<Energy e="-10.043060215999999"/>
					<Energy e="-9.767033368"/>
					<Energy e="-5.188758312"/>
					<Energy e=".165920704"/>
					<Energy e="1.16202232"/>
					<Energy e=".5376021599999999"/>
					<Energy e="-.6289807199999999"/>
					<Energy e="-.02895328"/>
					<Energy e="1.51623976"/>
					<Energy e="2.27320904"/>
					<Energy e="5.23405848"/>
					<Energy e="7.833661360000001"/>
					<Energy e="8.5654848"/>
					<Energy e="10.65374012"/>
					<Energy e="12.710393688"/>
					<Energy e="12.922627088"/>
					<Energy e="13.208034464"/>
					<Energy e="12.817863912000002"/>
					<Energy e="13.25729688"/>
					<Energy e="17.620288400000003"/>
					<Energy e="28.20689624"/>
					<Energy e="13.462522080000001"/>
					<Energy e="2.6300624000000004"/>
					<Energy e="-4.38244712"/>
					<Energy e="-4.707347272000001"/>
					<Energy e="-4.1200894"/>
					<Energy e="-1.07901176"/>
					<Energy e="2.6612875920000003"/>
					<Energy e="3.3802536"/>
					<Energy e="4.20709568"/>
					<Energy e="3.19456768"/>
					<Energy e="1.32490544"/>
					<Energy e="2.65483168"/>
					<Energy e="5.34664992"/>
					<Energy e="8.87430584"/>
					<Energy e="10.03737416"/>
					<Energy e="11.10395944"/>
					<Energy e="13.018030656"/>
					<Energy e="15.476448640000001"/>
					<Energy e="14.102674080000002"/>
					<Energy e="14.434917152"/>
					<Energy e="15.95806888"/>
					<Energy e="17.60706696"/>
					<Energy e="22.493184000000003"/>
					<Energy e="25.400101680000002"/>
					<Energy e="13.691930800000002"/>
					<Energy e="4.08496472"/>
					<Energy e=".7673456000000001"/>
					<Energy e="1.4066608"/>
					<Energy e="1.514608"/>
					<Energy e="3.02340024"/>
					<Energy e="3.4464026400000005"/>
					<Energy e="3.36083984"/>
					<Energy e="3.7020868800000004"/>
					<Energy e="4.34671576"/>
					<Energy e="4.544953680000001"/>
					<Energy e="5.292425280000001"/>
					<Energy e="6.867241040000001"/>
					<Energy e="11.38227912"/>
					<Energy e="10.40405992"/>
					<Energy e="11.365459440000002"/>
					<Energy e="12.210627440000001"/>
					<Energy e="14.888567352"/>
					<Energy e="14.859760512000001"/>
					<Energy e="13.991952888"/>
					<Energy e="15.484130464"/>
					<Energy e="18.37554224"/>
					<Energy e="22.551508960000003"/>
					<Energy e="20.11027048"/>
					<Energy e="10.53246688"/>
					<Energy e="5.182930000000001"/>
					<Energy e="7.0414628"/>
					<Energy e="5.9766348"/>
					<Energy e="3.40736592"/>
					<Energy e="2.7952048800000004"/>
					<Energy e="2.1637137600000003"/>
					<Energy e="2.01882184"/>
					<Energy e="2.0327964"/>
					<Energy e="3.1734803200000004"/>
					<Energy e="3.92948728"/>
					<Energy e="5.69593024"/>
					<Energy e="7.10794656"/>
					<Energy e="8.74221696"/>
					<Energy e="10.195378736"/>
					<Energy e="9.712804544"/>
					<Energy e="10.296041592"/>
					<Energy e="11.042814464"/>
					<Energy e="12.85960768"/>
					<Energy e="13.3059568"/>
					<Energy e="14.98001704"/>
					<Energy e="17.89111872"/>
					<Energy e="18.326756800000002"/>
					<Energy e="11.64549456"/>
					<Energy e="6.647120800000001"/>
					<Energy e="6.9954388000000005"/>
					<Energy e="9.303124"/>
					<Energy e="5.83513192"/>
					<Energy e="3.15519624"/>
					<Energy e="1.8331359200000001"/>
					<Energy e="-.05489408"/>
					<Energy e="-1.4095895999999999"/>
					<Energy e="-.91407848"/>
					<Energy e="1.31180952"/>
					<Energy e="2.61642256"/>
					<Energy e="3.9681892800000003"/>
					<Energy e="6.3594707999999995"/>
					<Energy e="7.488481360000001"/>
					<Energy e="8.071228880000001"/>
					<Energy e="8.307139536000001"/>
					<Energy e="9.15446648"/>
					<Energy e="11.605800952"/>
					<Energy e="12.149474096"/>
					<Energy e="16.312261216"/>
					<Energy e="17.624233912"/>
					<Energy e="15.368279688"/>
					<Energy e="10.298941104"/>
					<Energy e="5.526252304"/>
					<Energy e="5.78128384"/>
					<Energy e="6.88468832"/>
					<Energy e="5.68342008"/>
					<Energy e="4.06002808"/>
					<Energy e="2.10191608"/>
					<Energy e="10.02206072"/>
					<Energy e="-1.5518874400000002"/>
					<Energy e="-3.28975368"/>
					<Energy e="-3.5884912800000004"/>
					<Energy e="-1.3934812"/>
					<Energy e="-.69605024"/>
					<Energy e="-.30827712"/>
					<Energy e="2.6440788"/>
					<Energy e="3.26716008"/>
					<Energy e="4.545731904"/>
					<Energy e="6.516437744"/>
					<Energy e="8.611985776000001"/>
					<Energy e="11.379074176"/>
					<Energy e="12.370556656000002"/>
					<Energy e="13.953765520000001"/>
					<Energy e="14.796402200000001"/>
					<Energy e="9.507282280000002"/>
					<Energy e="4.701615192"/>
					<Energy e="3.2048519520000003"/>
					<Energy e="3.58321944"/>
					<Energy e="10.54510256"/>
					<Energy e="10.24519344"/>
					<Energy e="10.30402048"/>
					<Energy e="7.96390928"/>
					<Energy e="6.830254480000001"/>
					<Energy e="-4.990712856"/>
					<Energy e="-7.42270888"/>
					<Energy e="-7.038868720000001"/>
					<Energy e="-7.8356696800000005"/>
					<Energy e="-7.658017040000001"/>
					<Energy e="-6.20721504"/>
					<Energy e="-4.55499528"/>
					<Energy e="-2.8805752160000004"/>
					<Energy e="2.6919856"/>
					<Energy e="10.306417912"/>
					<Energy e="7.749931152"/>
					<Energy e="6.8115394479999996"/>
					<Energy e="8.889991656000001"/>
					<Energy e="10.211382536"/>
					<Energy e="7.086896856"/>
					<Energy e="-2.019989176"/>
					<Energy e=".44775494400000004"/>
					<Energy e="-.035346432000000004"/>
					<Energy e="2.74123128"/>
					<Energy e="6.72356248"/>
					<Energy e="6.01207328"/>
					<Energy e="6.36984712"/>
					<Energy e="3.22260048"/>
					<Energy e="-8.541426800000002"/>
					<Energy e="-9.6468396"/>
					<Energy e="-11.68683248"/>
					<Energy e="-12.612249600000002"/>
					<Energy e="-14.08447368"/>
					<Energy e="-14.51626248"/>
					<Energy e="-13.191398880000001"/>
					<Energy e="-11.44964152"/>
					<Energy e="4.188727920000001"/>
					<Energy e="1.082300384"/>
					<Energy e="-.94441248"/>
					<Energy e=".48507204"/>
					<Energy e="2.9525107280000005"/>
					<Energy e="3.7927416080000005"/>
					<Energy e="3.818615464"/>
					<Energy e=".398199648"/>
					<Energy e="-1.70161188"/>
					<Energy e=".031689616000000004"/>
					<Energy e="1.1583822400000001"/>
					<Energy e="6.7654024800000006"/>
					<Energy e="3.2482484"/>
					<Energy e="2.8391368800000003"/>
					<Energy e="2.31634608"/>
					<Energy e="-1.7423012800000002"/>
					<Energy e="-13.464530400000001"/>
					<Energy e="-14.311706720000002"/>
					<Energy e="-16.01869504"/>
					<Energy e="-18.748964240000003"/>
					<Energy e="-20.95455984"/>
					<Energy e="-20.694189520000002"/>
					<Energy e="7.678142080000001"/>
					<Energy e="-3.0762441600000003"/>
					<Energy e="-9.206975680000001"/>
					<Energy e="-11.71704096"/>
					<Energy e="-7.597667024"/>
					<Energy e="-4.953425048"/>
					<Energy e="-3.2871052080000003"/>
					<Energy e="-3.4460595520000004"/>
					<Energy e="-2.537604368"/>
					<Energy e="-2.855379168"/>
					<Energy e="-.16283709600000001"/>
					<Energy e="-.625269512"/>
					<Energy e="-2.95867376"/>
					<Energy e="3.54351328"/>
				</Map>
				<Map size="24">
					<Energy e="14.50802"/>
					<Energy e="11.7997168"/>
					<Energy e="13.664944"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="8.8416288"/>
					<Energy e="15.808407200000001"/>
					<Energy e="16.455253600000002"/>
					<Energy e="20.995312"/>
					<Energy e="27.353318400000003"/>
					<Energy e="34.2891352"/>
					<Energy e="33.5130032"/>
					<Energy e="36.762297600000004"/>
					<Energy e="31.653633600000003"/>
					<Energy e="26.003141600000003"/>
					<Energy e="22.332100000000004"/>
					<Energy e="14.826004"/>
					<Energy e="11.6951168"/>
					<Energy e="13.43064"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="1.0840744"/>
					<Energy e="11.713108"/>
					<Energy e="18.2539552"/>
					<Energy e="22.070181599999998"/>
					<Energy e="25.336212000000003"/>
					<Energy e="28.809350400000003"/>
					<Energy e="34.70628"/>
					<Energy e="29.725228"/>
					<Energy e="35.614208000000005"/>
					<Energy e="31.792124"/>
					<Energy e="26.8721584"/>
					<Energy e="23.9692992"/>
					<Energy e="14.118908"/>
					<Energy e="11.1394816"/>
					<Energy e="13.0264656"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e=".7409864"/>
					<Energy e="12.506394400000001"/>
					<Energy e="19.261462400000003"/>
					<Energy e="24.3960672"/>
					<Energy e="26.0144384"/>
					<Energy e="24.442928"/>
					<Energy e="30.9917248"/>
					<Energy e="27.6830176"/>
					<Energy e="33.905044000000004"/>
					<Energy e="31.1235208"/>
					<Energy e="26.0633912"/>
					<Energy e="23.827043200000002"/>
					<Energy e="14.528103200000002"/>
					<Energy e="12.2051464"/>
					<Energy e="10.4235992"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="-.6326208"/>
					<Energy e="12.003896000000001"/>
					<Energy e="19.0213008"/>
					<Energy e="25.0563024"/>
					<Energy e="23.9580024"/>
					<Energy e="21.960560800000003"/>
					<Energy e="27.3211016"/>
					<Energy e="28.1738008"/>
					<Energy e="33.4226288"/>
					<Energy e="31.4323"/>
					<Energy e="25.9035624"/>
					<Energy e="23.6044544"/>
					<Energy e="17.0284616"/>
					<Energy e="10.7198264"/>
					<Energy e="4.0932072"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="-.725924"/>
					<Energy e="12.6193624"/>
					<Energy e="19.6735864"/>
					<Energy e="23.382284"/>
					<Energy e="23.0630448"/>
					<Energy e="23.180196799999997"/>
					<Energy e="26.116528000000002"/>
					<Energy e="31.396736"/>
					<Energy e="34.2790936"/>
					<Energy e="32.9619704"/>
					<Energy e="27.1495576"/>
					<Energy e="24.8667672"/>
					<Energy e="15.127670400000001"/>
					<Energy e="6.5182536"/>
					<Energy e="3.4112152000000004"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e=".8857528"/>
					<Energy e="13.926444"/>
					<Energy e="20.238844800000003"/>
					<Energy e="21.802824"/>
					<Energy e="24.351716800000002"/>
					<Energy e="27.8336416"/>
					<Energy e="26.055860000000003"/>
					<Energy e="36.2531048"/>
					<Energy e="34.689544000000005"/>
					<Energy e="33.815924800000005"/>
					<Energy e="27.8085376"/>
					<Energy e="25.811096"/>
					<Energy e="8.7119248"/>
					<Energy e="5.532503200000001"/>
					<Energy e="6.3709768"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="1.4597976"/>
					<Energy e="13.5264536"/>
					<Energy e="19.035108"/>
					<Energy e="20.576912"/>
					<Energy e="23.918672800000003"/>
					<Energy e="30.110992800000002"/>
					<Energy e="26.5571032"/>
					<Energy e="38.839235200000005"/>
					<Energy e="33.7046304"/>
					<Energy e="31.9770568"/>
					<Energy e="24.4069456"/>
					<Energy e="19.913748000000002"/>
					<Energy e="4.0107824"/>
					<Energy e="6.8257776"/>
					<Energy e="8.6006304"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="-.5673504"/>
					<Energy e="10.6591584"/>
					<Energy e="16.1067264"/>
					<Energy e="17.9581464"/>
					<Energy e="20.385703200000002"/>
					<Energy e="27.7206736"/>
					<Energy e="26.9855448"/>
					<Energy e="36.8020456"/>
					<Energy e="31.1155712"/>
					<Energy e="26.444972"/>
					<Energy e="15.695439200000001"/>
					<Energy e="10.7503696"/>
					<Energy e="3.3162384"/>
					<Energy e="8.582220800000002"/>
					<Energy e="9.2043816"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="-3.9748"/>
					<Energy e="6.891884800000001"/>
					<Energy e="12.967052800000001"/>
					<Energy e="14.625172"/>
					<Energy e="17.0154912"/>
					<Energy e="23.8910584"/>
					<Energy e="26.7972648"/>
					<Energy e="32.938539999999996"/>
					<Energy e="27.8311312"/>
					<Energy e="19.5827936"/>
					<Energy e="7.1956432"/>
					<Energy e="5.6781064"/>
					<Energy e="6.2517328"/>
					<Energy e="10.6926304"/>
					<Energy e="9.7386784"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="-5.2576144"/>
					<Energy e="5.9525768"/>
					<Energy e="12.6850512"/>
					<Energy e="14.4339632"/>
					<Energy e="17.1318064"/>
					<Energy e="23.3538328"/>
					<Energy e="27.5277912"/>
					<Energy e="31.850281600000002"/>
					<Energy e="26.430328000000003"/>
					<Energy e="16.026812"/>
					<Energy e="4.4555416"/>
					<Energy e="6.9864432"/>
					<Energy e="11.693861600000002"/>
					<Energy e="12.7155944"/>
					<Energy e="14.536052800000002"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="-1.2250752"/>
					<Energy e="10.531546400000002"/>
					<Energy e="16.987876800000002"/>
					<Energy e="19.320456800000002"/>
					<Energy e="22.112021600000002"/>
					<Energy e="27.829876000000002"/>
					<Energy e="30.9268728"/>
					<Energy e="35.556050400000004"/>
					<Energy e="28.461660000000002"/>
					<Energy e="17.6389072"/>
					<Energy e="8.1830672"/>
					<Energy e="13.4402632"/>
					<Energy e="20.3053704"/>
					<Energy e="20.56436"/>
					<Energy e="33.3791152"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="6.52704"/>
					<Energy e="18.157723200000003"/>
					<Energy e="23.5341632"/>
					<Energy e="26.4081528"/>
					<Energy e="29.001396"/>
					<Energy e="34.2786752"/>
					<Energy e="35.8598088"/>
					<Energy e="41.396496"/>
					<Energy e="32.4105192"/>
					<Energy e="22.740876800000002"/>
					<Energy e="16.1535872"/>
					<Energy e="21.053469600000003"/>
					<Energy e="33.831405600000004"/>
					<Energy e="27.779668"/>
					<Energy e="31.5841792"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="12.441124"/>
					<Energy e="23.7404344"/>
					<Energy e="28.2537152"/>
					<Energy e="31.9147152"/>
					<Energy e="33.9556704"/>
					<Energy e="38.7007448"/>
					<Energy e="39.0601504"/>
					<Energy e="45.8365568"/>
					<Energy e="35.2414136"/>
					<Energy e="28.9248288"/>
					<Energy e="22.872672800000004"/>
					<Energy e="12.809316"/>
					<Energy e="33.6858024"/>
					<Energy e="21.662241599999998"/>
					<Energy e="21.319572"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="14.0088688"/>
					<Energy e="25.151697600000002"/>
					<Energy e="29.175868800000003"/>
					<Energy e="34.1138256"/>
					<Energy e="35.4686048"/>
					<Energy e="39.676872"/>
					<Energy e="38.526272"/>
					<Energy e="47.9293936"/>
					<Energy e="35.6861728"/>
					<Energy e="33.2100816"/>
					<Energy e="29.773343999999998"/>
					<Energy e="23.4462992"/>
					<Energy e="21.0187424"/>
					<Energy e="13.6076232"/>
					<Energy e="11.493448"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="12.8151736"/>
					<Energy e="23.274336800000004"/>
					<Energy e="26.962951200000003"/>
					<Energy e="30.721020000000003"/>
					<Energy e="32.4439912"/>
					<Energy e="36.269004"/>
					<Energy e="35.8342864"/>
					<Energy e="46.7490872"/>
					<Energy e="36.017964"/>
					<Energy e="36.0275872"/>
					<Energy e="37.2744192"/>
					<Energy e="50.959028"/>
					<Energy e="14.438147200000001"/>
					<Energy e="8.170096800000001"/>
					<Energy e="3.9965568000000005"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="8.8424656"/>
					<Energy e="18.6911832"/>
					<Energy e="22.5509232"/>
					<Energy e="24.658404000000004"/>
					<Energy e="27.551640000000003"/>
					<Energy e="31.4858552"/>
					<Energy e="33.5146768"/>
					<Energy e="43.6336808"/>
					<Energy e="38.9379776"/>
					<Energy e="38.9806544"/>
					<Energy e="34.9246848"/>
					<Energy e="26.339116800000003"/>
					<Energy e="11.8662424"/>
					<Energy e="4.5120256"/>
					<Energy e="1.859788"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="4.353452"/>
					<Energy e="14.187107200000002"/>
					<Energy e="18.5711024"/>
					<Energy e="20.0798528"/>
					<Energy e="23.1705736"/>
					<Energy e="29.301388799999998"/>
					<Energy e="32.99125840000001"/>
					<Energy e="42.1010816"/>
					<Energy e="42.841649600000004"/>
					<Energy e="39.281484000000006"/>
					<Energy e="31.018084"/>
					<Energy e="22.2731056"/>
					<Energy e="9.17342"/>
					<Energy e="3.7166472"/>
					<Energy e="5.5174408"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="3.2241904"/>
					<Energy e="12.5888192"/>
					<Energy e="16.928464"/>
					<Energy e="18.5493456"/>
					<Energy e="20.7706312"/>
					<Energy e="28.595966400000002"/>
					<Energy e="34.3598448"/>
					<Energy e="42.026188"/>
					<Energy e="46.1323656"/>
					<Energy e="39.364745600000006"/>
					<Energy e="29.484648"/>
					<Energy e="20.194076000000003"/>
					<Energy e="6.5529808"/>
					<Energy e="6.2985936"/>
					<Energy e="11.4361272"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="3.2852768"/>
					<Energy e="11.9185424"/>
					<Energy e="16.036435200000003"/>
					<Energy e="19.043476000000002"/>
					<Energy e="20.622936000000003"/>
					<Energy e="28.5436664"/>
					<Energy e="36.5560264"/>
					<Energy e="38.8258464"/>
					<Energy e="48.1611872"/>
					<Energy e="36.9396992"/>
					<Energy e="25.2362144"/>
					<Energy e="15.5042304"/>
					<Energy e="6.0931592"/>
					<Energy e="10.2185832"/>
					<Energy e="13.4858688"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="1.1016472"/>
					<Energy e="9.6700608"/>
					<Energy e="14.403001600000001"/>
					<Energy e="18.5886752"/>
					<Energy e="18.4983008"/>
					<Energy e="22.123318400000002"/>
					<Energy e="35.2673544"/>
					<Energy e="29.1419784"/>
					<Energy e="38.842164000000004"/>
					<Energy e="30.5344136"/>
					<Energy e="17.5439304"/>
					<Energy e="10.298916"/>
					<Energy e="8.5324312"/>
					<Energy e="9.1152624"/>
					<Energy e="10.734052"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="-2.004136"/>
					<Energy e="6.9512976"/>
					<Energy e="13.821844"/>
					<Energy e="9.2976848"/>
					<Energy e="9.7742424"/>
					<Energy e="13.893390400000001"/>
					<Energy e="30.570396"/>
					<Energy e="22.432516000000003"/>
					<Energy e="31.656144"/>
					<Energy e="22.829577600000004"/>
					<Energy e="11.1913632"/>
					<Energy e="9.588054399999999"/>
					<Energy e="8.138716800000001"/>
					<Energy e="6.6048624"/>
					<Energy e="8.9993656"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="-2.439272"/>
					<Energy e="6.1437856"/>
					<Energy e="12.59384"/>
					<Energy e="3.2480392"/>
					<Energy e="5.2626352"/>
					<Energy e="11.0470152"/>
					<Energy e="27.0880528"/>
					<Energy e="21.3496968"/>
					<Energy e="27.7173264"/>
					<Energy e="19.843456800000002"/>
					<Energy e="12.6511608"/>
					<Energy e="13.162445600000002"/>
					<Energy e="9.156265600000001"/>
					<Energy e="7.436641600000001"/>
					<Energy e="10.0181696"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="-1.9405392000000001"/>
					<Energy e="4.7810568"/>
					<Energy e="11.8746104"/>
					<Energy e="3.3053600000000003"/>
					<Energy e="7.402751200000001"/>
					<Energy e="14.4967232"/>
					<Energy e="27.8290392"/>
					<Energy e="26.2236384"/>
					<Energy e="29.449920800000005"/>
					<Energy e="24.2383304"/>
					<Energy e="18.766495199999998"/>
					<Energy e="14.903826400000002"/>
					<Energy e="12.2227192"/>
					<Energy e="10.0223536"/>
					<Energy e="12.2980312"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="-1.2242384000000002"/>
					<Energy e="6.0140816"/>
					<Energy e="13.2306448"/>
					<Energy e="9.0052232"/>
					<Energy e="14.0578216"/>
					<Energy e="21.3396552"/>
					<Energy e="31.315984800000003"/>
					<Energy e="32.9347744"/>
					<Energy e="34.4025216"/>
					<Energy e="29.785059200000003"/>
					<Energy e="22.8099128"/>
					<Energy e="18.5920224"/>
				</Map>
				<Map size="24">
					<Energy e="14.50802"/>
					<Energy e="11.7997168"/>
					<Energy e="13.664944"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="8.8416288"/>
					<Energy e="15.808407200000001"/>
					<Energy e="16.455253600000002"/>
					<Energy e="20.995312"/>
					<Energy e="27.353318400000003"/>
					<Energy e="34.2891352"/>
					<Energy e="33.5130032"/>
					<Energy e="36.762297600000004"/>
					<Energy e="31.653633600000003"/>
					<Energy e="26.003141600000003"/>
					<Energy e="22.332100000000004"/>
					<Energy e="14.826004"/>
					<Energy e="11.6951168"/>
					<Energy e="13.43064"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="1.0840744"/>
					<Energy e="11.713108"/>
					<Energy e="18.2539552"/>
					<Energy e="22.070181599999998"/>
					<Energy e="25.336212000000003"/>
					<Energy e="28.809350400000003"/>
					<Energy e="34.70628"/>
					<Energy e="29.725228"/>
					<Energy e="35.614208000000005"/>
					<Energy e="31.792124"/>
					<Energy e="26.8721584"/>
					<Energy e="23.9692992"/>
					<Energy e="14.118908"/>
					<Energy e="11.1394816"/>
					<Energy e="13.0264656"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e=".7409864"/>
					<Energy e="12.506394400000001"/>
					<Energy e="19.261462400000003"/>
					<Energy e="24.3960672"/>
					<Energy e="26.0144384"/>
					<Energy e="24.442928"/>
					<Energy e="30.9917248"/>
					<Energy e="27.6830176"/>
					<Energy e="33.905044000000004"/>
					<Energy e="31.1235208"/>
					<Energy e="26.0633912"/>
					<Energy e="23.827043200000002"/>
					<Energy e="14.528103200000002"/>
					<Energy e="12.2051464"/>
					<Energy e="10.4235992"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="-.6326208"/>
					<Energy e="12.003896000000001"/>
					<Energy e="19.0213008"/>
					<Energy e="25.0563024"/>
					<Energy e="23.9580024"/>
					<Energy e="21.960560800000003"/>
					<Energy e="27.3211016"/>
					<Energy e="28.1738008"/>
					<Energy e="33.4226288"/>
					<Energy e="31.4323"/>
					<Energy e="25.9035624"/>
					<Energy e="23.6044544"/>
					<Energy e="17.0284616"/>
					<Energy e="10.7198264"/>
					<Energy e="4.0932072"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="-.725924"/>
					<Energy e="12.6193624"/>
					<Energy e="19.6735864"/>
					<Energy e="23.382284"/>
					<Energy e="23.0630448"/>
					<Energy e="23.180196799999997"/>
					<Energy e="26.116528000000002"/>
					<Energy e="31.396736"/>
					<Energy e="34.2790936"/>
					<Energy e="32.9619704"/>
					<Energy e="27.1495576"/>
					<Energy e="24.8667672"/>
					<Energy e="15.127670400000001"/>
					<Energy e="6.5182536"/>
					<Energy e="3.4112152000000004"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e=".8857528"/>
					<Energy e="13.926444"/>
					<Energy e="20.238844800000003"/>
					<Energy e="21.802824"/>
					<Energy e="24.351716800000002"/>
					<Energy e="27.8336416"/>
					<Energy e="26.055860000000003"/>
					<Energy e="36.2531048"/>
					<Energy e="34.689544000000005"/>
					<Energy e="33.815924800000005"/>
					<Energy e="27.8085376"/>
					<Energy e="25.811096"/>
					<Energy e="8.7119248"/>
					<Energy e="5.532503200000001"/>
					<Energy e="6.3709768"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="1.4597976"/>
					<Energy e="13.5264536"/>
					<Energy e="19.035108"/>
					<Energy e="20.576912"/>
					<Energy e="23.918672800000003"/>
					<Energy e="30.110992800000002"/>
					<Energy e="26.5571032"/>
					<Energy e="38.839235200000005"/>
					<Energy e="33.7046304"/>
					<Energy e="31.9770568"/>
					<Energy e="24.4069456"/>
					<Energy e="19.913748000000002"/>
					<Energy e="4.0107824"/>
					<Energy e="6.8257776"/>
					<Energy e="8.6006304"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="-.5673504"/>
					<Energy e="10.6591584"/>
					<Energy e="16.1067264"/>
					<Energy e="17.9581464"/>
					<Energy e="20.385703200000002"/>
					<Energy e="27.7206736"/>
					<Energy e="26.9855448"/>
					<Energy e="36.8020456"/>
					<Energy e="31.1155712"/>
					<Energy e="26.444972"/>
					<Energy e="15.695439200000001"/>
					<Energy e="10.7503696"/>
					<Energy e="3.3162384"/>
					<Energy e="8.582220800000002"/>
					<Energy e="9.2043816"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="-3.9748"/>
					<Energy e="6.891884800000001"/>
					<Energy e="12.967052800000001"/>
					<Energy e="14.625172"/>
					<Energy e="17.0154912"/>
					<Energy e="23.8910584"/>
					<Energy e="26.7972648"/>
					<Energy e="32.938539999999996"/>
					<Energy e="27.8311312"/>
					<Energy e="19.5827936"/>
					<Energy e="7.1956432"/>
					<Energy e="5.6781064"/>
					<Energy e="6.2517328"/>
					<Energy e="10.6926304"/>
					<Energy e="9.7386784"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="-5.2576144"/>
					<Energy e="5.9525768"/>
					<Energy e="12.6850512"/>
					<Energy e="14.4339632"/>
					<Energy e="17.1318064"/>
					<Energy e="23.3538328"/>
					<Energy e="27.5277912"/>
					<Energy e="31.850281600000002"/>
					<Energy e="26.430328000000003"/>
					<Energy e="16.026812"/>
					<Energy e="4.4555416"/>
					<Energy e="6.9864432"/>
					<Energy e="11.693861600000002"/>
					<Energy e="12.7155944"/>
					<Energy e="14.536052800000002"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="-1.2250752"/>
					<Energy e="10.531546400000002"/>
					<Energy e="16.987876800000002"/>
					<Energy e="19.320456800000002"/>
					<Energy e="22.112021600000002"/>
					<Energy e="27.829876000000002"/>
					<Energy e="30.9268728"/>
					<Energy e="35.556050400000004"/>
					<Energy e="28.461660000000002"/>
					<Energy e="17.6389072"/>
					<Energy e="8.1830672"/>
					<Energy e="13.4402632"/>
					<Energy e="20.3053704"/>
					<Energy e="20.56436"/>
					<Energy e="33.3791152"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="6.52704"/>
					<Energy e="18.157723200000003"/>
					<Energy e="23.5341632"/>
					<Energy e="26.4081528"/>
					<Energy e="29.001396"/>
					<Energy e="34.2786752"/>
					<Energy e="35.8598088"/>
					<Energy e="41.396496"/>
					<Energy e="32.4105192"/>
					<Energy e="22.740876800000002"/>
					<Energy e="16.1535872"/>
					<Energy e="21.053469600000003"/>
					<Energy e="33.831405600000004"/>
					<Energy e="27.779668"/>
					<Energy e="31.5841792"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="12.441124"/>
					<Energy e="23.7404344"/>
					<Energy e="28.2537152"/>
					<Energy e="31.9147152"/>
					<Energy e="33.9556704"/>
					<Energy e="38.7007448"/>
					<Energy e="39.0601504"/>
					<Energy e="45.8365568"/>
					<Energy e="35.2414136"/>
					<Energy e="28.9248288"/>
					<Energy e="22.872672800000004"/>
					<Energy e="12.809316"/>
					<Energy e="33.6858024"/>
					<Energy e="21.662241599999998"/>
					<Energy e="21.319572"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="14.0088688"/>
					<Energy e="25.151697600000002"/>
					<Energy e="29.175868800000003"/>
					<Energy e="34.1138256"/>
					<Energy e="35.4686048"/>
					<Energy e="39.676872"/>
					<Energy e="38.526272"/>
					<Energy e="47.9293936"/>
					<Energy e="35.6861728"/>
					<Energy e="33.2100816"/>
					<Energy e="29.773343999999998"/>
					<Energy e="23.4462992"/>
					<Energy e="21.0187424"/>
					<Energy e="13.6076232"/>
					<Energy e="11.493448"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="12.8151736"/>
					<Energy e="23.274336800000004"/>
					<Energy e="26.962951200000003"/>
					<Energy e="30.721020000000003"/>
					<Energy e="32.4439912"/>
					<Energy e="36.269004"/>
					<Energy e="35.8342864"/>
					<Energy e="46.7490872"/>
					<Energy e="36.017964"/>
					<Energy e="36.0275872"/>
					<Energy e="37.2744192"/>
					<Energy e="50.959028"/>
					<Energy e="14.438147200000001"/>
					<Energy e="8.170096800000001"/>
					<Energy e="3.9965568000000005"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="8.8424656"/>
					<Energy e="18.6911832"/>
					<Energy e="22.5509232"/>
					<Energy e="24.658404000000004"/>
					<Energy e="27.551640000000003"/>
					<Energy e="31.4858552"/>
					<Energy e="33.5146768"/>
					<Energy e="43.6336808"/>
					<Energy e="38.9379776"/>
					<Energy e="38.9806544"/>
					<Energy e="34.9246848"/>
					<Energy e="26.339116800000003"/>
					<Energy e="11.8662424"/>
					<Energy e="4.5120256"/>
					<Energy e="1.859788"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="4.353452"/>
					<Energy e="14.187107200000002"/>
					<Energy e="18.5711024"/>
					<Energy e="20.0798528"/>
					<Energy e="23.1705736"/>
					<Energy e="29.301388799999998"/>
					<Energy e="32.99125840000001"/>
					<Energy e="42.1010816"/>
					<Energy e="42.841649600000004"/>
					<Energy e="39.281484000000006"/>
					<Energy e="31.018084"/>
					<Energy e="22.2731056"/>
					<Energy e="9.17342"/>
					<Energy e="3.7166472"/>
					<Energy e="5.5174408"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="3.2241904"/>
					<Energy e="12.5888192"/>
					<Energy e="16.928464"/>
					<Energy e="18.5493456"/>
					<Energy e="20.7706312"/>
					<Energy e="28.595966400000002"/>
					<Energy e="34.3598448"/>
					<Energy e="42.026188"/>
					<Energy e="46.1323656"/>
					<Energy e="39.364745600000006"/>
					<Energy e="29.484648"/>
					<Energy e="20.194076000000003"/>
					<Energy e="6.5529808"/>
					<Energy e="6.2985936"/>
					<Energy e="11.4361272"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="3.2852768"/>
					<Energy e="11.9185424"/>
					<Energy e="16.036435200000003"/>
					<Energy e="19.043476000000002"/>
					<Energy e="20.622936000000003"/>
					<Energy e="28.5436664"/>
					<Energy e="36.5560264"/>
					<Energy e="38.8258464"/>
					<Energy e="48.1611872"/>
					<Energy e="36.9396992"/>
					<Energy e="25.2362144"/>
					<Energy e="15.5042304"/>
					<Energy e="6.0931592"/>
					<Energy e="10.2185832"/>
					<Energy e="13.4858688"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="1.1016472"/>
					<Energy e="9.6700608"/>
					<Energy e="14.403001600000001"/>
					<Energy e="18.5886752"/>
					<Energy e="18.4983008"/>
					<Energy e="22.123318400000002"/>
					<Energy e="35.2673544"/>
					<Energy e="29.1419784"/>
					<Energy e="38.842164000000004"/>
					<Energy e="30.5344136"/>
					<Energy e="17.5439304"/>
					<Energy e="10.298916"/>
					<Energy e="8.5324312"/>
					<Energy e="9.1152624"/>
					<Energy e="10.734052"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="-2.004136"/>
					<Energy e="6.9512976"/>
					<Energy e="13.821844"/>
					<Energy e="9.2976848"/>
					<Energy e="9.7742424"/>
					<Energy e="13.893390400000001"/>
					<Energy e="30.570396"/>
					<Energy e="22.432516000000003"/>
					<Energy e="31.656144"/>
					<Energy e="22.829577600000004"/>
					<Energy e="11.1913632"/>
					<Energy e="9.588054399999999"/>
					<Energy e="8.138716800000001"/>
					<Energy e="6.6048624"/>
					<Energy e="8.9993656"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="-2.439272"/>
					<Energy e="6.1437856"/>
					<Energy e="12.59384"/>
					<Energy e="3.2480392"/>
					<Energy e="5.2626352"/>
					<Energy e="11.0470152"/>
					<Energy e="27.0880528"/>
					<Energy e="21.3496968"/>
					<Energy e="27.7173264"/>
					<Energy e="19.843456800000002"/>
					<Energy e="12.6511608"/>
					<Energy e="13.162445600000002"/>
					<Energy e="9.156265600000001"/>
					<Energy e="7.436641600000001"/>
					<Energy e="10.0181696"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="-1.9405392000000001"/>
					<Energy e="4.7810568"/>
					<Energy e="11.8746104"/>
					<Energy e="3.3053600000000003"/>
					<Energy e="7.402751200000001"/>
					<Energy e="14.4967232"/>
					<Energy e="27.8290392"/>
					<Energy e="26.2236384"/>
					<Energy e="29.449920800000005"/>
					<Energy e="24.2383304"/>
					<Energy e="18.766495199999998"/>
					<Energy e="14.903826400000002"/>
					<Energy e="12.2227192"/>
					<Energy e="10.0223536"/>
					<Energy e="12.2980312"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="0"/>
					<Energy e="-1.2242384000000002"/>
					<Energy e="6.0140816"/>
					<Energy e="13.2306448"/>
					<Energy e="9.0052232"/>
					<Energy e="14.0578216"/>
					<Energy e="21.3396552"/>
					<Energy e="31.315984800000003"/>
					<Energy e="32.9347744"/>
					<Energy e="34.4025216"/>
					<Energy e="29.785059200000003"/>
					<Energy e="22.8099128"/>
					<Energy e="18.5920224"/>
				</Map>
				<Map size="24">
					<Energy e="-6.7308008"/>
					<Energy e="-6.6994208"/>
					<Energy e="-7.148364"/>
					<Energy e="-8.4638136"/>
					<Energy e="-9.133671999999999"/>
					<Energy e="-9.4052136"/>
					<Energy e="-10.252055200000001"/>
					<Energy e="-11.1654224"/>
					<Energy e="-11.918124"/>
					<Energy e="-11.8382096"/>
					<Energy e="12.382548"/>
					<Energy e="3.5053552"/>
					<Energy e="-4.2471784"/>
					<Energy e="3.5053552"/>
					<Energy e="12.382548"/>
					<Energy e="-11.8382096"/>
					<Energy e="-11.918124"/>
					<Energy e="-11.1654224"/>
					<Energy e="-10.252055200000001"/>
					<Energy e="-9.4052136"/>
					<Energy e="-9.133671999999999"/>
					<Energy e="-8.4638136"/>
					<Energy e="-7.148364"/>
					<Energy e="-6.6994208"/>
					<Energy e="-6.2695148000000005"/>
					<Energy e="-6.957155200000001"/>
					<Energy e="-7.90776"/>
					<Energy e="-9.167562400000001"/>
					<Energy e="-11.0842528"/>
					<Energy e="-12.127324"/>
					<Energy e="-12.005569600000001"/>
					<Energy e="-12.059124800000001"/>
					<Energy e="-12.0633088"/>
					<Energy e="-11.092620799999999"/>
					<Energy e="3.0898840000000005"/>
					<Energy e="-2.9434440000000004"/>
					<Energy e="5.9676392"/>
					<Energy e="15.497536000000002"/>
					<Energy e="-8.5211344"/>
					<Energy e="-9.201034400000001"/>
					<Energy e="-8.9449736"/>
					<Energy e="-7.7282664"/>
					<Energy e="-6.619924800000001"/>
					<Energy e="-7.2399936"/>
					<Energy e="-7.368860800000001"/>
					<Energy e="-6.0186839999999995"/>
					<Energy e="-5.0471592"/>
					<Energy e="-5.4178616"/>
					<Energy e="-4.7147404"/>
					<Energy e="-5.510328"/>
					<Energy e="-7.0763992"/>
					<Energy e="-11.1449208"/>
					<Energy e="-13.1846208"/>
					<Energy e="-12.267906400000001"/>
					<Energy e="-10.706019200000002"/>
					<Energy e="-9.6198528"/>
					<Energy e="-8.27386"/>
					<Energy e="3.947604"/>
					<Energy e=".2748888"/>
					<Energy e="-1.5635607999999999"/>
					<Energy e="-2.3610312"/>
					<Energy e="-3.0547384"/>
					<Energy e="-3.9103664"/>
					<Energy e="-4.4588888"/>
					<Energy e="-4.017895200000001"/>
					<Energy e="-3.0116432"/>
					<Energy e="-3.8944672"/>
					<Energy e="-4.9254048"/>
					<Energy e="-4.107432800000001"/>
					<Energy e="-2.7154160000000003"/>
					<Energy e="-2.3740016"/>
					<Energy e="-3.4195832000000004"/>
					<Energy e="-1.55854"/>
					<Energy e="-3.0589224"/>
					<Energy e="-9.173838400000001"/>
					<Energy e="-12.707226400000001"/>
					<Energy e="-11.833607200000001"/>
					<Energy e="-8.9022968"/>
					<Energy e="-6.1529904"/>
					<Energy e="-3.8421672"/>
					<Energy e="4.0848392"/>
					<Energy e="2.8045352"/>
					<Energy e="2.5735784"/>
					<Energy e="2.880684"/>
					<Energy e="2.9129008"/>
					<Energy e="2.4857144"/>
					<Energy e="1.7066536"/>
					<Energy e="1.1698464000000002"/>
					<Energy e="1.2916007999999999"/>
					<Energy e=".44768800000000003"/>
					<Energy e="-1.7840576000000001"/>
					<Energy e="-1.8752688"/>
					<Energy e="-.7309448"/>
					<Energy e=".322168"/>
					<Energy e=".2271912"/>
					<Energy e="-.8246664"/>
					<Energy e="1.7173228"/>
					<Energy e="-5.5617912"/>
					<Energy e="-10.1846928"/>
					<Energy e="-9.8068776"/>
					<Energy e="-6.6010968000000005"/>
					<Energy e="-3.1221008"/>
					<Energy e="-.18953520000000001"/>
					<Energy e="3.071056"/>
					<Energy e="2.6551664"/>
					<Energy e="3.5568184"/>
					<Energy e="5.4484048000000005"/>
					<Energy e="7.0454376"/>
					<Energy e="7.565508800000001"/>
					<Energy e="7.167610400000001"/>
					<Energy e="6.347128"/>
					<Energy e="5.531248000000001"/>
					<Energy e="4.5944504"/>
					<Energy e="2.075264"/>
					<Energy e="-.09497680000000001"/>
					<Energy e=".1460216"/>
					<Energy e="1.0987184"/>
					<Energy e="1.847236"/>
					<Energy e="2.0802848"/>
					<Energy e="2.299108"/>
					<Energy e="-2.26459"/>
					<Energy e="-7.3433384"/>
					<Energy e="-7.093972"/>
					<Energy e="-3.4781592000000003"/>
					<Energy e="-.4338808"/>
					<Energy e="2.0388632"/>
					<Energy e="1.2054104"/>
					<Energy e=".6054248"/>
					<Energy e="1.3443192"/>
					<Energy e="3.6789912"/>
					<Energy e="6.7701304"/>
					<Energy e="9.155428800000001"/>
					<Energy e="9.6303128"/>
					<Energy e="9.229067200000001"/>
					<Energy e="8.3044032"/>
					<Energy e="6.9801671999999995"/>
					<Energy e="5.2103352"/>
					<Energy e="2.3158440000000002"/>
					<Energy e="0"/>
					<Energy e="-.30668720000000005"/>
					<Energy e=".16401280000000001"/>
					<Energy e="1.07738"/>
					<Energy e="2.5087264"/>
					<Energy e="3.5580736"/>
					<Energy e="-7.4801552000000004"/>
					<Energy e="-7.4604904"/>
					<Energy e="-2.3225384000000004"/>
					<Energy e="2.378604"/>
					<Energy e="1.4828096"/>
					<Energy e="-.8778032"/>
					<Energy e="-1.993676"/>
					<Energy e="-1.7953544"/>
					<Energy e="-.06317840000000001"/>
					<Energy e="3.0861184"/>
					<Energy e="6.865944000000001"/>
					<Energy e="8.5613008"/>
					<Energy e="8.755438400000001"/>
					<Energy e="8.4784576"/>
					<Energy e="7.6696904"/>
					<Energy e="6.3651192000000005"/>
					<Energy e="4.7429824"/>
					<Energy e="2.4447112000000004"/>
					<Energy e="-.40752160000000004"/>
					<Energy e="-2.2242144"/>
					<Energy e="-2.7739920000000002"/>
					<Energy e="-2.0547624"/>
					<Energy e="-.7154640000000001"/>
					<Energy e="-2.8857048"/>
					<Energy e="-12.031719599999999"/>
					<Energy e="-6.9688704"/>
					<Energy e="1.3313488"/>
					<Energy e="3.2141488000000003"/>
					<Energy e="-1.7731792000000002"/>
					<Energy e="-4.771433600000001"/>
					<Energy e="-5.2002936"/>
					<Energy e="-4.1028304"/>
					<Energy e="-1.6777840000000002"/>
					<Energy e="1.9012096000000003"/>
					<Energy e="4.886912"/>
					<Energy e="5.8258016"/>
					<Energy e="6.230394400000001"/>
					<Energy e="6.4006832000000005"/>
					<Energy e="6.004876800000001"/>
					<Energy e="4.9952776"/>
					<Energy e="3.6894512"/>
					<Energy e="2.066896"/>
					<Energy e="-.5694424"/>
					<Energy e="-3.9049272000000004"/>
					<Energy e="-6.4044488"/>
					<Energy e="-7.617390400000001"/>
					<Energy e="-8.9437184"/>
					<Energy e="-11.798461600000001"/>
					<Energy e="-14.438774800000001"/>
					<Energy e="-6.53030352"/>
					<Energy e="6.26123048"/>
					<Energy e="-.82073344"/>
					<Energy e="-7.1554768"/>
					<Energy e="-9.4232048"/>
					<Energy e="-8.5951912"/>
					<Energy e="-6.6010968000000005"/>
					<Energy e="-3.750956"/>
					<Energy e="-.4702816"/>
					<Energy e="1.5284152000000002"/>
					<Energy e="2.5974272000000003"/>
					<Energy e="3.5961480000000003"/>
					<Energy e="4.298641600000001"/>
					<Energy e="4.1655904"/>
					<Energy e="3.2020152"/>
					<Energy e="1.8752688"/>
					<Energy e=".4112872"/>
					<Energy e="-1.8392864"/>
					<Energy e="-5.6931688000000005"/>
					<Energy e="-10.3687888"/>
					<Energy e="-14.5314504"/>
					<Energy e="-17.727608"/>
					<Energy e="-18.380312"/>
					<Energy e="-15.146372880000001"/>
					<Energy e="-6.07887084"/>
					<Energy e="1.79947564"/>
					<Energy e="-8.04386552"/>
					<Energy e="-13.7369088"/>
					<Energy e="-14.0779048"/>
					<Energy e="-11.6536952"/>
					<Energy e="-8.9353504"/>
					<Energy e="-6.0580136"/>
					<Energy e="-3.42042"/>
					<Energy e="-1.5890832000000001"/>
					<Energy e=".05941280000000001"/>
					<Energy e="1.6606296"/>
					<Energy e="2.6099792"/>
					<Energy e="2.3522448000000002"/>
					<Energy e="1.029264"/>
					<Energy e="-.6439176000000001"/>
					<Energy e="-2.2166832000000003"/>
					<Energy e="-4.3455024"/>
					<Energy e="-8.4064928"/>
					<Energy e="-14.5000704"/>
					<Energy e="-20.4815168"/>
					<Energy e="-23.363874400000004"/>
					<Energy e="-21.386516000000004"/>
					<Energy e="-14.27607996"/>
					<Energy e="5.9933708"/>
					<Energy e="-6.824564240000001"/>
					<Energy e="-15.96873808"/>
					<Energy e="-19.4141784"/>
					<Energy e="-17.192056"/>
					<Energy e="-13.386708"/>
					<Energy e="-10.3499608"/>
					<Energy e="-7.7851688"/>
					<Energy e="-5.5195328"/>
					<Energy e="-3.3664464"/>
					<Energy e="-1.1284248000000001"/>
					<Energy e=".7401496000000001"/>
					<Energy e="1.4577056"/>
					<Energy e=".6301104000000001"/>
					<Energy e="-1.320052"/>
					<Energy e="-3.4463608"/>
					<Energy e="-5.1793736"/>
					<Energy e="-7.284344000000001"/>
					<Energy e="-11.4880088"/>
					<Energy e="-18.1342928"/>
					<Energy e="-24.2282888"/>
					<Energy e="-25.669258400000004"/>
					<Energy e="-21.78060696"/>
					<Energy e="-9.83181424"/>
					<Energy e="-3.77430272"/>
					<Energy e="-15.37952628"/>
					<Energy e="-22.1685056"/>
					<Energy e="-22.4057384"/>
					<Energy e="-17.858148800000002"/>
					<Energy e="-13.3097224"/>
					<Energy e="-10.405608"/>
					<Energy e="-8.223652000000001"/>
					<Energy e="-5.9806096"/>
					<Energy e="-3.3781616000000003"/>
					<Energy e="-.8526992000000001"/>
					<Energy e=".7631616000000001"/>
					<Energy e=".7648351999999999"/>
					<Energy e="-.874456"/>
					<Energy e="-3.4442688"/>
					<Energy e="-5.875591200000001"/>
					<Energy e="-7.6989784000000006"/>
					<Energy e="-9.9294688"/>
					<Energy e="-14.3297816"/>
					<Energy e="-20.9668608"/>
					<Energy e="-25.9654856"/>
					<Energy e="-25.384328"/>
					<Energy e="-19.475620440000004"/>
					<Energy e=".14240244000000002"/>
					<Energy e="-13.231251480000001"/>
					<Energy e="-22.00039248"/>
					<Energy e="-25.494367200000003"/>
					<Energy e="-22.62498"/>
					<Energy e="-16.576589600000002"/>
					<Energy e="-11.943228"/>
					<Energy e="-9.3989376"/>
					<Energy e="-7.4843392"/>
					<Energy e="-5.0580376000000005"/>
					<Energy e="-2.2317456"/>
					<Energy e=".0832616"/>
					<Energy e=".9847044"/>
					<Energy e=".0840984"/>
					<Energy e="-2.2325824"/>
					<Energy e="-5.056363999999999"/>
					<Energy e="-7.4855944"/>
					<Energy e="-9.400192800000001"/>
					<Energy e="-11.929002400000002"/>
					<Energy e="-16.5761712"/>
					<Energy e="-22.627072000000002"/>
					<Energy e="-25.493948800000002"/>
					<Energy e="-22.000413400000003"/>
					<Energy e="-13.229054880000001"/>
					<Energy e="-9.83181424"/>
					<Energy e="-19.475620440000004"/>
					<Energy e="-25.384328"/>
					<Energy e="-25.9654856"/>
					<Energy e="-20.9668608"/>
					<Energy e="-14.3297816"/>
					<Energy e="-9.9294688"/>
					<Energy e="-7.6989784000000006"/>
					<Energy e="-5.875591200000001"/>
					<Energy e="-3.4442688"/>
					<Energy e="-.874456"/>
					<Energy e=".7648351999999999"/>
					<Energy e=".7627432"/>
					<Energy e="-.8526992000000001"/>
					<Energy e="-3.3781616000000003"/>
					<Energy e="-5.9806096"/>
					<Energy e="-8.223652000000001"/>
					<Energy e="-10.405608"/>
					<Energy e="-13.3097224"/>
					<Energy e="-17.858148800000002"/>
					<Energy e="-22.4057384"/>
					<Energy e="-22.1685056"/>
					<Energy e="-15.37952628"/>
					<Energy e="-3.77430272"/>
					<Energy e="-14.27607996"/>
					<Energy e="-21.78060696"/>
					<Energy e="-25.669258400000004"/>
					<Energy e="-24.2282888"/>
					<Energy e="-18.1342928"/>
					<Energy e="-11.4880088"/>
					<Energy e="-7.284344000000001"/>
					<Energy e="-5.1793736"/>
					<Energy e="-3.4463608"/>
					<Energy e="-1.320052"/>
					<Energy e=".6301104000000001"/>
					<Energy e="1.4577056"/>
					<Energy e=".7414048"/>
					<Energy e="-1.1284248000000001"/>
					<Energy e="-3.3664464"/>
					<Energy e="-5.5195328"/>
					<Energy e="-7.7851688"/>
					<Energy e="-10.3499608"/>
					<Energy e="-13.386708"/>
					<Energy e="-17.192056"/>
					<Energy e="-19.4141784"/>
					<Energy e="-15.96873808"/>
					<Energy e="-6.824564240000001"/>
					<Energy e="5.9933708"/>
					<Energy e="-15.146372880000001"/>
					<Energy e="-21.386516000000004"/>
					<Energy e="-23.363874400000004"/>
					<Energy e="-20.4815168"/>
					<Energy e="-14.5000704"/>
					<Energy e="-8.4064928"/>
					<Energy e="-4.3455024"/>
					<Energy e="-2.2166832000000003"/>
					<Energy e="-.6439176000000001"/>
					<Energy e="1.029264"/>
					<Energy e="2.3522448000000002"/>
					<Energy e="2.6099792"/>
					<Energy e="1.6602112"/>
					<Energy e=".05941280000000001"/>
					<Energy e="-1.5890832000000001"/>
					<Energy e="-3.42042"/>
					<Energy e="-6.0580136"/>
					<Energy e="-8.9353504"/>
					<Energy e="-11.6536952"/>
					<Energy e="-14.0779048"/>
					<Energy e="-13.7369088"/>
					<Energy e="-8.04386552"/>
					<Energy e="1.79947564"/>
					<Energy e="-6.07887084"/>
					<Energy e="-14.438774800000001"/>
					<Energy e="-18.380312"/>
					<Energy e="-17.727608"/>
					<Energy e="-14.5314504"/>
					<Energy e="-10.3687888"/>
					<Energy e="-5.6931688000000005"/>
					<Energy e="-1.8392864"/>
					<Energy e=".4112872"/>
					<Energy e="1.8752688"/>
					<Energy e="3.2020152"/>
					<Energy e="4.1655904"/>
					<Energy e="4.298641600000001"/>
					<Energy e="3.5957296000000003"/>
					<Energy e="2.5974272000000003"/>
					<Energy e="1.5284152000000002"/>
					<Energy e="-.4702816"/>
					<Energy e="-3.750956"/>
					<Energy e="-6.6010968000000005"/>
					<Energy e="-8.5951912"/>
					<Energy e="-9.4232048"/>
					<Energy e="-7.1554768"/>
					<Energy e="-.82073344"/>
					<Energy e="6.26123048"/>
					<Energy e="-6.53030352"/>
					<Energy e="-12.031719599999999"/>
					<Energy e="-11.798461600000001"/>
					<Energy e="-8.9437184"/>
					<Energy e="-7.617390400000001"/>
					<Energy e="-6.4044488"/>
					<Energy e="-3.9049272000000004"/>
					<Energy e="-.5694424"/>
					<Energy e="2.066896"/>
					<Energy e="3.6894512"/>
					<Energy e="4.9952776"/>
					<Energy e="6.004876800000001"/>
					<Energy e="6.4006832000000005"/>
					<Energy e="6.2329048"/>
					<Energy e="5.8258016"/>
					<Energy e="4.886912"/>
					<Energy e="1.9012096000000003"/>
					<Energy e="-1.6777840000000002"/>
					<Energy e="-4.1028304"/>
					<Energy e="-5.2002936"/>
					<Energy e="-4.771433600000001"/>
					<Energy e="-1.7731792000000002"/>
					<Energy e="3.2141488000000003"/>
					<Energy e="1.3313488"/>
					<Energy e="-6.9688704"/>
					<Energy e="-7.4801552000000004"/>
					<Energy e="-2.8857048"/>
					<Energy e="-.7154640000000001"/>
					<Energy e="-2.0547624"/>
					<Energy e="-2.7739920000000002"/>
					<Energy e="-2.2242144"/>
					<Energy e="-.40752160000000004"/>
					<Energy e="2.4447112000000004"/>
					<Energy e="4.7429824"/>
					<Energy e="6.3651192000000005"/>
					<Energy e="7.6696904"/>
					<Energy e="8.4784576"/>
					<Energy e="8.75502"/>
					<Energy e="8.5613008"/>
					<Energy e="6.865944000000001"/>
					<Energy e="3.0861184"/>
					<Energy e="-.06317840000000001"/>
					<Energy e="-1.7953544"/>
					<Energy e="-1.993676"/>
					<Energy e="-.8778032"/>
					<Energy e="1.4828096"/>
					<Energy e="2.378604"/>
					<Energy e="-2.3225384000000004"/>
					<Energy e="-7.4604904"/>
					<Energy e="-2.26459"/>
					<Energy e="3.5580736"/>
					<Energy e="2.5087264"/>
					<Energy e="1.07738"/>
					<Energy e=".16401280000000001"/>
					<Energy e="-.30668720000000005"/>
					<Energy e="0"/>
					<Energy e="2.3158440000000002"/>
					<Energy e="5.2103352"/>
					<Energy e="6.9801671999999995"/>
					<Energy e="8.3044032"/>
					<Energy e="9.229067200000001"/>
					<Energy e="9.6135768"/>
					<Energy e="9.155428800000001"/>
					<Energy e="6.7701304"/>
					<Energy e="3.6789912"/>
					<Energy e="1.3443192"/>
					<Energy e=".6054248"/>
					<Energy e="1.2054104"/>
					<Energy e="2.0388632"/>
					<Energy e="-.4338808"/>
					<Energy e="-3.4781592000000003"/>
					<Energy e="-7.093972"/>
					<Energy e="-7.3433384"/>
					<Energy e="1.7173228"/>
					<Energy e="2.299108"/>
					<Energy e="2.0802848"/>
					<Energy e="1.847236"/>
					<Energy e="1.0987184"/>
					<Energy e=".1460216"/>
					<Energy e="-.09497680000000001"/>
					<Energy e="2.075264"/>
					<Energy e="4.5944504"/>
					<Energy e="5.531248000000001"/>
					<Energy e="6.347128"/>
					<Energy e="7.167610400000001"/>
					<Energy e="7.5671824"/>
					<Energy e="7.0454376"/>
					<Energy e="5.4484048000000005"/>
					<Energy e="3.5568184"/>
					<Energy e="2.6551664"/>
					<Energy e="3.071056"/>
					<Energy e="-.18953520000000001"/>
					<Energy e="-3.1221008"/>
					<Energy e="-6.6010968000000005"/>
					<Energy e="-9.8068776"/>
					<Energy e="-10.1846928"/>
					<Energy e="-5.5617912"/>
					<Energy e="-1.55854"/>
					<Energy e="-.8246664"/>
					<Energy e=".2271912"/>
					<Energy e=".322168"/>
					<Energy e="-.7309448"/>
					<Energy e="-1.8752688"/>
					<Energy e="-1.7840576000000001"/>
					<Energy e=".44768800000000003"/>
					<Energy e="1.2916007999999999"/>
					<Energy e="1.1698464000000002"/>
					<Energy e="1.7066536"/>
					<Energy e="2.4857144"/>
					<Energy e="2.9129008"/>
					<Energy e="2.880684"/>
					<Energy e="2.5735784"/>
					<Energy e="2.8045352"/>
					<Energy e="4.0848392"/>
					<Energy e="-3.8421672"/>
					<Energy e="-6.1529904"/>
					<Energy e="-8.9022968"/>
					<Energy e="-11.833607200000001"/>
					<Energy e="-12.707226400000001"/>
					<Energy e="-9.173838400000001"/>
					<Energy e="-3.0589224"/>
					<Energy e="-4.7147404"/>
					<Energy e="-3.4195832000000004"/>
					<Energy e="-2.3740016"/>
					<Energy e="-2.7154160000000003"/>
					<Energy e="-4.107432800000001"/>
					<Energy e="-4.9254048"/>
					<Energy e="-3.8944672"/>
					<Energy e="-3.0116432"/>
					<Energy e="-4.017895200000001"/>
					<Energy e="-4.4588888"/>
					<Energy e="-3.9103664"/>
					<Energy e="-3.0547384"/>
					<Energy e="-2.3568472000000003"/>
					<Energy e="-1.5635607999999999"/>
					<Energy e=".2748888"/>
					<Energy e="3.947604"/>
					<Energy e="-8.27386"/>
					<Energy e="-9.6198528"/>
					<Energy e="-10.706019200000002"/>
					<Energy e="-12.267906400000001"/>
					<Energy e="-13.1846208"/>
					<Energy e="-11.1449208"/>
					<Energy e="-7.0763992"/>
					<Energy e="-5.510328"/>
					<Energy e="-6.2695148000000005"/>
					<Energy e="-5.4178616"/>
					<Energy e="-5.0471592"/>
					<Energy e="-6.0186839999999995"/>
					<Energy e="-7.368860800000001"/>
					<Energy e="-7.2399936"/>
					<Energy e="-6.619924800000001"/>
					<Energy e="-7.7282664"/>
					<Energy e="-8.9449736"/>
					<Energy e="-9.201034400000001"/>
					<Energy e="-8.5211344"/>
					<Energy e="15.497536000000002"/>
					<Energy e="-5.994416800000001"/>
					<Energy e="-2.9434440000000004"/>
					<Energy e="3.0898840000000005"/>
					<Energy e="-11.092620799999999"/>
					<Energy e="-12.0633088"/>
					<Energy e="-12.059124800000001"/>
					<Energy e="-12.005569600000001"/>
					<Energy e="-12.127324"/>
					<Energy e="-11.0842528"/>
					<Energy e="-9.167562400000001"/>
					<Energy e="-7.90776"/>
					<Energy e="-6.957155200000001"/>
				</Map>
				<Map size="24">
					<Energy e="-6.7308008"/>
					<Energy e="-6.6994208"/>
					<Energy e="-7.148364"/>
					<Energy e="-8.4638136"/>
					<Energy e="-9.133671999999999"/>
					<Energy e="-9.4052136"/>
					<Energy e="-10.252055200000001"/>
					<Energy e="-11.1654224"/>
					<Energy e="-11.918124"/>
					<Energy e="-11.8382096"/>
					<Energy e="12.382548"/>
					<Energy e="3.5053552"/>
					<Energy e="-4.2471784"/>
					<Energy e="3.5053552"/>
					<Energy e="12.382548"/>
					<Energy e="-11.8382096"/>
					<Energy e="-11.918124"/>
					<Energy e="-11.1654224"/>
					<Energy e="-10.252055200000001"/>
					<Energy e="-9.4052136"/>
					<Energy e="-9.133671999999999"/>
					<Energy e="-8.4638136"/>
					<Energy e="-7.148364"/>
					<Energy e="-6.6994208"/>
					<Energy e="-6.2695148000000005"/>
					<Energy e="-6.957155200000001"/>
					<Energy e="-7.90776"/>
					<Energy e="-9.167562400000001"/>
					<Energy e="-11.0842528"/>
					<Energy e="-12.127324"/>
					<Energy e="-12.005569600000001"/>
					<Energy e="-12.059124800000001"/>
					<Energy e="-12.0633088"/>
					<Energy e="-11.092620799999999"/>
					<Energy e="3.0898840000000005"/>
					<Energy e="-2.9434440000000004"/>
					<Energy e="5.9676392"/>
					<Energy e="15.497536000000002"/>
					<Energy e="-8.5211344"/>
					<Energy e="-9.201034400000001"/>
					<Energy e="-8.9449736"/>
					<Energy e="-7.7282664"/>
					<Energy e="-6.619924800000001"/>
					<Energy e="-7.2399936"/>
					<Energy e="-7.368860800000001"/>
					<Energy e="-6.0186839999999995"/>
					<Energy e="-5.0471592"/>
					<Energy e="-5.4178616"/>
					<Energy e="-4.7147404"/>
					<Energy e="-5.510328"/>
					<Energy e="-7.0763992"/>
					<Energy e="-11.1449208"/>
					<Energy e="-13.1846208"/>
					<Energy e="-12.267906400000001"/>
					<Energy e="-10.706019200000002"/>
					<Energy e="-9.6198528"/>
					<Energy e="-8.27386"/>
					<Energy e="3.947604"/>
					<Energy e=".2748888"/>
					<Energy e="-1.5635607999999999"/>
					<Energy e="-2.3610312"/>
					<Energy e="-3.0547384"/>
					<Energy e="-3.9103664"/>
					<Energy e="-4.4588888"/>
					<Energy e="-4.017895200000001"/>
					<Energy e="-3.0116432"/>
					<Energy e="-3.8944672"/>
					<Energy e="-4.9254048"/>
					<Energy e="-4.107432800000001"/>
					<Energy e="-2.7154160000000003"/>
					<Energy e="-2.3740016"/>
					<Energy e="-3.4195832000000004"/>
					<Energy e="-1.55854"/>
					<Energy e="-3.0589224"/>
					<Energy e="-9.173838400000001"/>
					<Energy e="-12.707226400000001"/>
					<Energy e="-11.833607200000001"/>
					<Energy e="-8.9022968"/>
					<Energy e="-6.1529904"/>
					<Energy e="-3.8421672"/>
					<Energy e="4.0848392"/>
					<Energy e="2.8045352"/>
					<Energy e="2.5735784"/>
					<Energy e="2.880684"/>
					<Energy e="2.9129008"/>
					<Energy e="2.4857144"/>
					<Energy e="1.7066536"/>
					<Energy e="1.1698464000000002"/>
					<Energy e="1.2916007999999999"/>
					<Energy e=".44768800000000003"/>
					<Energy e="-1.7840576000000001"/>
					<Energy e="-1.8752688"/>
					<Energy e="-.7309448"/>
					<Energy e=".322168"/>
					<Energy e=".2271912"/>
					<Energy e="-.8246664"/>
					<Energy e="1.7173228"/>
					<Energy e="-5.5617912"/>
					<Energy e="-10.1846928"/>
					<Energy e="-9.8068776"/>
					<Energy e="-6.6010968000000005"/>
					<Energy e="-3.1221008"/>
					<Energy e="-.18953520000000001"/>
					<Energy e="3.071056"/>
					<Energy e="2.6551664"/>
					<Energy e="3.5568184"/>
					<Energy e="5.4484048000000005"/>
					<Energy e="7.0454376"/>
					<Energy e="7.565508800000001"/>
					<Energy e="7.167610400000001"/>
					<Energy e="6.347128"/>
					<Energy e="5.531248000000001"/>
					<Energy e="4.5944504"/>
					<Energy e="2.075264"/>
					<Energy e="-.09497680000000001"/>
					<Energy e=".1460216"/>
					<Energy e="1.0987184"/>
					<Energy e="1.847236"/>
					<Energy e="2.0802848"/>
					<Energy e="2.299108"/>
					<Energy e="-2.26459"/>
					<Energy e="-7.3433384"/>
					<Energy e="-7.093972"/>
					<Energy e="-3.4781592000000003"/>
					<Energy e="-.4338808"/>
					<Energy e="2.0388632"/>
					<Energy e="1.2054104"/>
					<Energy e=".6054248"/>
					<Energy e="1.3443192"/>
					<Energy e="3.6789912"/>
					<Energy e="6.7701304"/>
					<Energy e="9.155428800000001"/>
					<Energy e="9.6303128"/>
					<Energy e="9.229067200000001"/>
					<Energy e="8.3044032"/>
					<Energy e="6.9801671999999995"/>
					<Energy e="5.2103352"/>
					<Energy e="2.3158440000000002"/>
					<Energy e="0"/>
					<Energy e="-.30668720000000005"/>
					<Energy e=".16401280000000001"/>
					<Energy e="1.07738"/>
					<Energy e="2.5087264"/>
					<Energy e="3.5580736"/>
					<Energy e="-7.4801552000000004"/>
					<Energy e="-7.4604904"/>
					<Energy e="-2.3225384000000004"/>
					<Energy e="2.378604"/>
					<Energy e="1.4828096"/>
					<Energy e="-.8778032"/>
					<Energy e="-1.993676"/>
					<Energy e="-1.7953544"/>
					<Energy e="-.06317840000000001"/>
					<Energy e="3.0861184"/>
					<Energy e="6.865944000000001"/>
					<Energy e="8.5613008"/>
					<Energy e="8.755438400000001"/>
					<Energy e="8.4784576"/>
					<Energy e="7.6696904"/>
					<Energy e="6.3651192000000005"/>
					<Energy e="4.7429824"/>
					<Energy e="2.4447112000000004"/>
					<Energy e="-.40752160000000004"/>
					<Energy e="-2.2242144"/>
					<Energy e="-2.7739920000000002"/>
					<Energy e="-2.0547624"/>
					<Energy e="-.7154640000000001"/>
					<Energy e="-2.8857048"/>
					<Energy e="-12.031719599999999"/>
					<Energy e="-6.9688704"/>
					<Energy e="1.3313488"/>
					<Energy e="3.2141488000000003"/>
					<Energy e="-1.7731792000000002"/>
					<Energy e="-4.771433600000001"/>
					<Energy e="-5.2002936"/>
					<Energy e="-4.1028304"/>
					<Energy e="-1.6777840000000002"/>
					<Energy e="1.9012096000000003"/>
					<Energy e="4.886912"/>
					<Energy e="5.8258016"/>
					<Energy e="6.230394400000001"/>
					<Energy e="6.4006832000000005"/>
					<Energy e="6.004876800000001"/>
					<Energy e="4.9952776"/>
					<Energy e="3.6894512"/>
					<Energy e="2.066896"/>
					<Energy e="-.5694424"/>
					<Energy e="-3.9049272000000004"/>
					<Energy e="-6.4044488"/>
					<Energy e="-7.617390400000001"/>
					<Energy e="-8.9437184"/>
					<Energy e="-11.798461600000001"/>
					<Energy e="-14.438774800000001"/>
					<Energy e="-6.53030352"/>
					<Energy e="6.26123048"/>
					<Energy e="-.82073344"/>
					<Energy e="-7.1554768"/>
					<Energy e="-9.4232048"/>
					<Energy e="-8.5951912"/>
					<Energy e="-6.6010968000000005"/>
					<Energy e="-3.750956"/>
					<Energy e="-.4702816"/>
					<Energy e="1.5284152000000002"/>
					<Energy e="2.5974272000000003"/>
					<Energy e="3.5961480000000003"/>
					<Energy e="4.298641600000001"/>
					<Energy e="4.1655904"/>
					<Energy e="3.2020152"/>
					<Energy e="1.8752688"/>
					<Energy e=".4112872"/>
					<Energy e="-1.8392864"/>
					<Energy e="-5.6931688000000005"/>
					<Energy e="-10.3687888"/>
					<Energy e="-14.5314504"/>
					<Energy e="-17.727608"/>
					<Energy e="-18.380312"/>
					<Energy e="-15.146372880000001"/>
					<Energy e="-6.07887084"/>
					<Energy e="1.79947564"/>
					<Energy e="-8.04386552"/>
					<Energy e="-13.7369088"/>
					<Energy e="-14.0779048"/>
					<Energy e="-11.6536952"/>
					<Energy e="-8.9353504"/>
					<Energy e="-6.0580136"/>
					<Energy e="-3.42042"/>
					<Energy e="-1.5890832000000001"/>
					<Energy e=".05941280000000001"/>
					<Energy e="1.6606296"/>
					<Energy e="2.6099792"/>
					<Energy e="2.3522448000000002"/>
					<Energy e="1.029264"/>
					<Energy e="-.6439176000000001"/>
					<Energy e="-2.2166832000000003"/>
					<Energy e="-4.3455024"/>
					<Energy e="-8.4064928"/>
					<Energy e="-14.5000704"/>
					<Energy e="-20.4815168"/>
					<Energy e="-23.363874400000004"/>
					<Energy e="-21.386516000000004"/>
					<Energy e="-14.27607996"/>
					<Energy e="5.9933708"/>
					<Energy e="-6.824564240000001"/>
					<Energy e="-15.96873808"/>
					<Energy e="-19.4141784"/>
					<Energy e="-17.192056"/>
					<Energy e="-13.386708"/>
					<Energy e="-10.3499608"/>
					<Energy e="-7.7851688"/>
					<Energy e="-5.5195328"/>
					<Energy e="-3.3664464"/>
					<Energy e="-1.1284248000000001"/>
					<Energy e=".7401496000000001"/>
					<Energy e="1.4577056"/>
					<Energy e=".6301104000000001"/>
					<Energy e="-1.320052"/>
					<Energy e="-3.4463608"/>
					<Energy e="-5.1793736"/>
					<Energy e="-7.284344000000001"/>
					<Energy e="-11.4880088"/>
					<Energy e="-18.1342928"/>
					<Energy e="-24.2282888"/>
					<Energy e="-25.669258400000004"/>
					<Energy e="-21.78060696"/>
					<Energy e="-9.83181424"/>
					<Energy e="-3.77430272"/>
					<Energy e="-15.37952628"/>
					<Energy e="-22.1685056"/>
					<Energy e="-22.4057384"/>
					<Energy e="-17.858148800000002"/>
					<Energy e="-13.3097224"/>
					<Energy e="-10.405608"/>
					<Energy e="-8.223652000000001"/>
					<Energy e="-5.9806096"/>
					<Energy e="-3.3781616000000003"/>
					<Energy e="-.8526992000000001"/>
					<Energy e=".7631616000000001"/>
					<Energy e=".7648351999999999"/>
					<Energy e="-.874456"/>
					<Energy e="-3.4442688"/>
					<Energy e="-5.875591200000001"/>
					<Energy e="-7.6989784000000006"/>
					<Energy e="-9.9294688"/>
					<Energy e="-14.3297816"/>
					<Energy e="-20.9668608"/>
					<Energy e="-25.9654856"/>
					<Energy e="-25.384328"/>
					<Energy e="-19.475620440000004"/>
					<Energy e=".14240244000000002"/>
					<Energy e="-13.231251480000001"/>
					<Energy e="-22.00039248"/>
					<Energy e="-25.494367200000003"/>
					<Energy e="-22.62498"/>
					<Energy e="-16.576589600000002"/>
					<Energy e="-11.943228"/>
					<Energy e="-9.3989376"/>
					<Energy e="-7.4843392"/>
					<Energy e="-5.0580376000000005"/>
					<Energy e="-2.2317456"/>
					<Energy e=".0832616"/>
					<Energy e=".9847044"/>
					<Energy e=".0840984"/>
					<Energy e="-2.2325824"/>
					<Energy e="-5.056363999999999"/>
					<Energy e="-7.4855944"/>
					<Energy e="-9.400192800000001"/>
					<Energy e="-11.929002400000002"/>
					<Energy e="-16.5761712"/>
					<Energy e="-22.627072000000002"/>
					<Energy e="-25.493948800000002"/>
					<Energy e="-22.000413400000003"/>
					<Energy e="-13.229054880000001"/>
					<Energy e="-9.83181424"/>
					<Energy e="-19.475620440000004"/>
					<Energy e="-25.384328"/>
					<Energy e="-25.9654856"/>
					<Energy e="-20.9668608"/>
					<Energy e="-14.3297816"/>
					<Energy e="-9.9294688"/>
					<Energy e="-7.6989784000000006"/>
					<Energy e="-5.875591200000001"/>
					<Energy e="-3.4442688"/>
					<Energy e="-.874456"/>
					<Energy e=".7648351999999999"/>
					<Energy e=".7627432"/>
					<Energy e="-.8526992000000001"/>
					<Energy e="-3.3781616000000003"/>
					<Energy e="-5.9806096"/>
					<Energy e="-8.223652000000001"/>
					<Energy e="-10.405608"/>
					<Energy e="-13.3097224"/>
					<Energy e="-17.858148800000002"/>
					<Energy e="-22.4057384"/>
					<Energy e="-22.1685056"/>
					<Energy e="-15.37952628"/>
					<Energy e="-3.77430272"/>
					<Energy e="-14.27607996"/>
					<Energy e="-21.78060696"/>
					<Energy e="-25.669258400000004"/>
					<Energy e="-24.2282888"/>
					<Energy e="-18.1342928"/>
					<Energy e="-11.4880088"/>
					<Energy e="-7.284344000000001"/>
					<Energy e="-5.1793736"/>
					<Energy e="-3.4463608"/>
					<Energy e="-1.320052"/>
					<Energy e=".6301104000000001"/>
					<Energy e="1.4577056"/>
					<Energy e=".7414048"/>
					<Energy e="-1.1284248000000001"/>
					<Energy e="-3.3664464"/>
					<Energy e="-5.5195328"/>
					<Energy e="-7.7851688"/>
					<Energy e="-10.3499608"/>
					<Energy e="-13.386708"/>
					<Energy e="-17.192056"/>
					<Energy e="-19.4141784"/>
					<Energy e="-15.96873808"/>
					<Energy e="-6.824564240000001"/>
					<Energy e="5.9933708"/>
					<Energy e="-15.146372880000001"/>
					<Energy e="-21.386516000000004"/>
					<Energy e="-23.363874400000004"/>
					<Energy e="-20.4815168"/>
					<Energy e="-14.5000704"/>
					<Energy e="-8.4064928"/>
					<Energy e="-4.3455024"/>
					<Energy e="-2.2166832000000003"/>
					<Energy e="-.6439176000000001"/>
					<Energy e="1.029264"/>
					<Energy e="2.3522448000000002"/>
					<Energy e="2.6099792"/>
					<Energy e="1.6602112"/>
					<Energy e=".05941280000000001"/>
					<Energy e="-1.5890832000000001"/>
					<Energy e="-3.42042"/>
					<Energy e="-6.0580136"/>
					<Energy e="-8.9353504"/>
					<Energy e="-11.6536952"/>
					<Energy e="-14.0779048"/>
					<Energy e="-13.7369088"/>
					<Energy e="-8.04386552"/>
					<Energy e="1.79947564"/>
					<Energy e="-6.07887084"/>
					<Energy e="-14.438774800000001"/>
					<Energy e="-18.380312"/>
					<Energy e="-17.727608"/>
					<Energy e="-14.5314504"/>
					<Energy e="-10.3687888"/>
					<Energy e="-5.6931688000000005"/>
					<Energy e="-1.8392864"/>
					<Energy e=".4112872"/>
					<Energy e="1.8752688"/>
					<Energy e="3.2020152"/>
					<Energy e="4.1655904"/>
					<Energy e="4.298641600000001"/>
					<Energy e="3.5957296000000003"/>
					<Energy e="2.5974272000000003"/>
					<Energy e="1.5284152000000002"/>
					<Energy e="-.4702816"/>
					<Energy e="-3.750956"/>
					<Energy e="-6.6010968000000005"/>
					<Energy e="-8.5951912"/>
					<Energy e="-9.4232048"/>
					<Energy e="-7.1554768"/>
					<Energy e="-.82073344"/>
					<Energy e="6.26123048"/>
					<Energy e="-6.53030352"/>
					<Energy e="-12.031719599999999"/>
					<Energy e="-11.798461600000001"/>
					<Energy e="-8.9437184"/>
					<Energy e="-7.617390400000001"/>
					<Energy e="-6.4044488"/>
					<Energy e="-3.9049272000000004"/>
					<Energy e="-.5694424"/>
					<Energy e="2.066896"/>
					<Energy e="3.6894512"/>
					<Energy e="4.9952776"/>
					<Energy e="6.004876800000001"/>
					<Energy e="6.4006832000000005"/>
					<Energy e="6.2329048"/>
					<Energy e="5.8258016"/>
					<Energy e="4.886912"/>
					<Energy e="1.9012096000000003"/>
					<Energy e="-1.6777840000000002"/>
					<Energy e="-4.1028304"/>
					<Energy e="-5.2002936"/>
					<Energy e="-4.771433600000001"/>
					<Energy e="-1.7731792000000002"/>
					<Energy e="3.2141488000000003"/>
					<Energy e="1.3313488"/>
					<Energy e="-6.9688704"/>
					<Energy e="-7.4801552000000004"/>
					<Energy e="-2.8857048"/>
					<Energy e="-.7154640000000001"/>
					<Energy e="-2.0547624"/>
					<Energy e="-2.7739920000000002"/>
					<Energy e="-2.2242144"/>
					<Energy e="-.40752160000000004"/>
					<Energy e="2.4447112000000004"/>
					<Energy e="4.7429824"/>
					<Energy e="6.3651192000000005"/>
					<Energy e="7.6696904"/>
					<Energy e="8.4784576"/>
					<Energy e="8.75502"/>
					<Energy e="8.5613008"/>
					<Energy e="6.865944000000001"/>
					<Energy e="3.0861184"/>
					<Energy e="-.06317840000000001"/>
					<Energy e="-1.7953544"/>
					<Energy e="-1.993676"/>
					<Energy e="-.8778032"/>
					<Energy e="1.4828096"/>
					<Energy e="2.378604"/>
					<Energy e="-2.3225384000000004"/>
					<Energy e="-7.4604904"/>
					<Energy e="-2.26459"/>
					<Energy e="3.5580736"/>
					<Energy e="2.5087264"/>
					<Energy e="1.07738"/>
					<Energy e=".16401280000000001"/>
					<Energy e="-.30668720000000005"/>
					<Energy e="0"/>
					<Energy e="2.3158440000000002"/>
					<Energy e="5.2103352"/>
					<Energy e="6.9801671999999995"/>
					<Energy e="8.3044032"/>
					<Energy e="9.229067200000001"/>
					<Energy e="9.6135768"/>
					<Energy e="9.155428800000001"/>
					<Energy e="6.7701304"/>
					<Energy e="3.6789912"/>
					<Energy e="1.3443192"/>
					<Energy e=".6054248"/>
					<Energy e="1.2054104"/>
					<Energy e="2.0388632"/>
					<Energy e="-.4338808"/>
					<Energy e="-3.4781592000000003"/>
					<Energy e="-7.093972"/>
					<Energy e="-7.3433384"/>
					<Energy e="1.7173228"/>
					<Energy e="2.299108"/>
					<Energy e="2.0802848"/>
					<Energy e="1.847236"/>
					<Energy e="1.0987184"/>
					<Energy e=".1460216"/>
					<Energy e="-.09497680000000001"/>
					<Energy e="2.075264"/>
					<Energy e="4.5944504"/>
					<Energy e="5.531248000000001"/>
					<Energy e="6.347128"/>
					<Energy e="7.167610400000001"/>
					<Energy e="7.5671824"/>
					<Energy e="7.0454376"/>
					<Energy e="5.4484048000000005"/>
					<Energy e="3.5568184"/>
					<Energy e="2.6551664"/>
					<Energy e="3.071056"/>
					<Energy e="-.18953520000000001"/>
					<Energy e="-3.1221008"/>
					<Energy e="-6.6010968000000005"/>
					<Energy e="-9.8068776"/>
					<Energy e="-10.1846928"/>
					<Energy e="-5.5617912"/>
					<Energy e="-1.55854"/>
					<Energy e="-.8246664"/>
					<Energy e=".2271912"/>
					<Energy e=".322168"/>
					<Energy e="-.7309448"/>
					<Energy e="-1.8752688"/>
					<Energy e="-1.7840576000000001"/>
					<Energy e=".44768800000000003"/>
					<Energy e="1.2916007999999999"/>
					<Energy e="1.1698464000000002"/>
					<Energy e="1.7066536"/>
					<Energy e="2.4857144"/>
					<Energy e="2.9129008"/>
					<Energy e="2.880684"/>
					<Energy e="2.5735784"/>
					<Energy e="2.8045352"/>
					<Energy e="4.0848392"/>
					<Energy e="-3.8421672"/>
					<Energy e="-6.1529904"/>
					<Energy e="-8.9022968"/>
					<Energy e="-11.833607200000001"/>
					<Energy e="-12.707226400000001"/>
					<Energy e="-9.173838400000001"/>
					<Energy e="-3.0589224"/>
					<Energy e="-4.7147404"/>
					<Energy e="-3.4195832000000004"/>
					<Energy e="-2.3740016"/>
					<Energy e="-2.7154160000000003"/>
					<Energy e="-4.107432800000001"/>
					<Energy e="-4.9254048"/>
					<Energy e="-3.8944672"/>
					<Energy e="-3.0116432"/>
					<Energy e="-4.017895200000001"/>
					<Energy e="-4.4588888"/>
					<Energy e="-3.9103664"/>
					<Energy e="-3.0547384"/>
					<Energy e="-2.3568472000000003"/>
					<Energy e="-1.5635607999999999"/>
					<Energy e=".2748888"/>
					<Energy e="3.947604"/>
					<Energy e="-8.27386"/>
					<Energy e="-9.6198528"/>
					<Energy e="-10.706019200000002"/>
					<Energy e="-12.267906400000001"/>
					<Energy e="-13.1846208"/>
					<Energy e="-11.1449208"/>
					<Energy e="-7.0763992"/>
					<Energy e="-5.510328"/>
					<Energy e="-6.2695148000000005"/>
					<Energy e="-5.4178616"/>
					<Energy e="-5.0471592"/>
					<Energy e="-6.0186839999999995"/>
					<Energy e="-7.368860800000001"/>
					<Energy e="-7.2399936"/>
					<Energy e="-6.619924800000001"/>
					<Energy e="-7.7282664"/>
					<Energy e="-8.9449736"/>
					<Energy e="-9.201034400000001"/>
					<Energy e="-8.5211344"/>
					<Energy e="15.497536000000002"/>
					<Energy e="-5.994416800000001"/>
					<Energy e="-2.9434440000000004"/>
					<Energy e="3.0898840000000005"/>
					<Energy e="-11.092620799999999"/>
					<Energy e="-12.0633088"/>
					<Energy e="-12.059124800000001"/>
					<Energy e="-12.005569600000001"/>
					<Energy e="-12.127324"/>
					<Energy e="-11.0842528"/>
					<Energy e="-9.167562400000001"/>
					<Energy e="-7.90776"/>
					<Energy e="-6.957155200000001"/>
				</Map>
				<Map size="24">
					<Energy e="4.8103448"/>
					<Energy e="5.1182872"/>
					<Energy e="4.9258232"/>
					<Energy e="3.0907208"/>
					<Energy e="1.2108496"/>
					<Energy e="-.48241520000000004"/>
					<Energy e="-3.6070264"/>
					<Energy e="-6.117008"/>
					<Energy e="-7.845418400000001"/>
					<Energy e="-8.938697600000001"/>
					<Energy e="-9.2847144"/>
					<Energy e="-8.7412128"/>
					<Energy e="-7.083930400000001"/>
					<Energy e="-8.7412128"/>
					<Energy e="-9.2847144"/>
					<Energy e="-8.938697600000001"/>
					<Energy e="-7.845418400000001"/>
					<Energy e="-6.117008"/>
					<Energy e="-3.6070264"/>
					<Energy e="-.48241520000000004"/>
					<Energy e="1.2108496"/>
					<Energy e="3.0907208"/>
					<Energy e="4.9258232"/>
					<Energy e="5.1182872"/>
					<Energy e="3.9609928"/>
					<Energy e="3.2819296000000002"/>
					<Energy e="2.6007744"/>
					<Energy e="1.123404"/>
					<Energy e="-1.5225576"/>
					<Energy e="-5.6216224"/>
					<Energy e="-8.0056656"/>
					<Energy e="-9.323625600000002"/>
					<Energy e="-10.2127256"/>
					<Energy e="-10.380922400000001"/>
					<Energy e="-8.614019200000001"/>
					<Energy e="-9.945368"/>
					<Energy e="-9.2847144"/>
					<Energy e="-8.1065"/>
					<Energy e="-7.40568"/>
					<Energy e="-6.5722272"/>
					<Energy e="-5.2329288"/>
					<Energy e="-3.0463704"/>
					<Energy e="-.6635824"/>
					<Energy e=".1531344"/>
					<Energy e="2.2832088"/>
					<Energy e="4.6948664"/>
					<Energy e="6.165960800000001"/>
					<Energy e="5.4446392"/>
					<Energy e="2.3187728"/>
					<Energy e="1.4945248000000002"/>
					<Energy e=".7564672"/>
					<Energy e="-4.2417392000000005"/>
					<Energy e="-8.5977016"/>
					<Energy e="-10.5507928"/>
					<Energy e="-11.0516176"/>
					<Energy e="-10.985928800000002"/>
					<Energy e="-10.188876800000001"/>
					<Energy e="-.7108616"/>
					<Energy e="-8.794768"/>
					<Energy e="-9.5135792"/>
					<Energy e="-7.5445888"/>
					<Energy e="-6.2157504"/>
					<Energy e="-5.4864792"/>
					<Energy e="-4.439224"/>
					<Energy e="-2.9614352"/>
					<Energy e="-1.006252"/>
					<Energy e="-1.686152"/>
					<Energy e=".024685600000000002"/>
					<Energy e="2.7656240000000003"/>
					<Energy e="4.968500000000001"/>
					<Energy e="5.8266384"/>
					<Energy e="4.420396"/>
					<Energy e="1.7535144"/>
					<Energy e=".874456"/>
					<Energy e="-6.399428"/>
					<Energy e="-11.493448"/>
					<Energy e="-12.7545056"/>
					<Energy e="-12.064564"/>
					<Energy e="-10.9708664"/>
					<Energy e="-9.390569600000001"/>
					<Energy e="-6.16094"/>
					<Energy e="-5.5990288"/>
					<Energy e="-8.058384"/>
					<Energy e="-7.047948000000001"/>
					<Energy e="-4.846327200000001"/>
					<Energy e="-3.7024216"/>
					<Energy e="-3.2501312"/>
					<Energy e="-2.2694016"/>
					<Energy e="-.9698512"/>
					<Energy e="-1.7853128000000003"/>
					<Energy e="-2.9241976"/>
					<Energy e="-.22133360000000002"/>
					<Energy e="2.5677208"/>
					<Energy e="3.9768920000000003"/>
					<Energy e="4.353452"/>
					<Energy e="3.1283768000000003"/>
					<Energy e="2.1313296"/>
					<Energy e="-5.8969296"/>
					<Energy e="-11.624825600000001"/>
					<Energy e="-12.638190400000001"/>
					<Energy e="-11.0754664"/>
					<Energy e="-9.4382672"/>
					<Energy e="-7.8608992"/>
					<Energy e="-1.7422176"/>
					<Energy e="-5.378113600000001"/>
					<Energy e="-6.9282856"/>
					<Energy e="-6.2538248"/>
					<Energy e="-4.0266816"/>
					<Energy e="-1.7288288"/>
					<Energy e="-.9079280000000001"/>
					<Energy e="-.7539568"/>
					<Energy e="-.1531344"/>
					<Energy e="-.0665256"/>
					<Energy e="-3.223772"/>
					<Energy e="-4.1262608"/>
					<Energy e="-1.3267464"/>
					<Energy e=".7744584"/>
					<Energy e="1.9267320000000001"/>
					<Energy e="2.5392696"/>
					<Energy e="2.9200136"/>
					<Energy e="-3.2426000000000004"/>
					<Energy e="-8.7981152"/>
					<Energy e="-9.369649599999999"/>
					<Energy e="-6.7412608"/>
					<Energy e="-4.846327200000001"/>
					<Energy e="-4.325419200000001"/>
					<Energy e="-4.0739608"/>
					<Energy e="-6.3634455999999995"/>
					<Energy e="-7.891024"/>
					<Energy e="-7.039580000000001"/>
					<Energy e="-4.7492584"/>
					<Energy e="-2.2702383999999998"/>
					<Energy e=".2104552"/>
					<Energy e="1.0225696"/>
					<Energy e=".9305216"/>
					<Energy e=".8874264000000001"/>
					<Energy e=".27823600000000004"/>
					<Energy e="-3.1271215999999997"/>
					<Energy e="-4.914944800000001"/>
					<Energy e="-2.8819392"/>
					<Energy e="-.9024888000000001"/>
					<Energy e="-.1326328"/>
					<Energy e="1.5317624"/>
					<Energy e="3.0601776000000003"/>
					<Energy e="-7.024936"/>
					<Energy e="-7.4713688000000005"/>
					<Energy e="-2.81374"/>
					<Energy e="1.6125136000000002"/>
					<Energy e=".8058384"/>
					<Energy e="-2.38488"/>
					<Energy e="-5.6538392"/>
					<Energy e="-7.713204"/>
					<Energy e="-7.701070400000001"/>
					<Energy e="-5.8797752"/>
					<Energy e="-4.1852552"/>
					<Energy e="-2.5894776"/>
					<Energy e="-.3138"/>
					<Energy e=".6142112000000001"/>
					<Energy e=".4045928"/>
					<Energy e=".1832592"/>
					<Energy e=".297064"/>
					<Energy e="-.27823600000000004"/>
					<Energy e="-2.014596"/>
					<Energy e="-2.403708"/>
					<Energy e="-1.9556016"/>
					<Energy e="-1.4125184000000002"/>
					<Energy e="-.10752880000000001"/>
					<Energy e="-2.0936736"/>
					<Energy e="-9.6340784"/>
					<Energy e="-5.0609664"/>
					<Energy e="3.1233560000000002"/>
					<Energy e="3.6781544"/>
					<Energy e="-.3447616"/>
					<Energy e="-3.3572416"/>
					<Energy e="-5.6136728"/>
					<Energy e="-6.6190880000000005"/>
					<Energy e="-5.960108000000001"/>
					<Energy e="-4.809508"/>
					<Energy e="-5.286484000000001"/>
					<Energy e="-4.156804"/>
					<Energy e="-1.6995408"/>
					<Energy e="-.43973840000000003"/>
					<Energy e="-.5673504"/>
					<Energy e="-.7255056"/>
					<Energy e="-.33095440000000004"/>
					<Energy e=".7903576000000001"/>
					<Energy e="1.2095944"/>
					<Energy e="-.3204944"/>
					<Energy e="-2.1070624000000002"/>
					<Energy e="-4.1559672"/>
					<Energy e="-6.104037600000001"/>
					<Energy e="-9.0064784"/>
					<Energy e="-10.0378344"/>
					<Energy e="-2.7585112"/>
					<Energy e="7.183091200000001"/>
					<Energy e="2.4823672"/>
					<Energy e="-1.5602136000000002"/>
					<Energy e="-3.2283744"/>
					<Energy e="-4.225003200000001"/>
					<Energy e="-4.570601600000001"/>
					<Energy e="-4.2120328"/>
					<Energy e="-5.1040616000000005"/>
					<Energy e="-6.575156"/>
					<Energy e="-5.1090824"/>
					<Energy e="-2.1836296"/>
					<Energy e="-.6292736000000001"/>
					<Energy e="-.5405728000000001"/>
					<Energy e="-.719648"/>
					<Energy e="-.476976"/>
					<Energy e=".6183951999999999"/>
					<Energy e="1.751004"/>
					<Energy e=".3539664"/>
					<Energy e="-3.5308776"/>
					<Energy e="-8.6679928"/>
					<Energy e="-12.5674808"/>
					<Energy e="-13.4457024"/>
					<Energy e="-8.8211272"/>
					<Energy e="-.6313656000000001"/>
					<Energy e="7.3893624"/>
					<Energy e="-.7376392"/>
					<Energy e="-3.2082912"/>
					<Energy e="-2.8313128"/>
					<Energy e="-2.4493136000000004"/>
					<Energy e="-2.4263016"/>
					<Energy e="-3.0907208"/>
					<Energy e="-5.5350136"/>
					<Energy e="-6.9174072"/>
					<Energy e="-4.8337752"/>
					<Energy e="-1.5263232000000002"/>
					<Energy e=".1740544"/>
					<Energy e=".2895328"/>
					<Energy e="-.17279920000000001"/>
					<Energy e="-.317984"/>
					<Energy e=".4305336"/>
					<Energy e="1.3936904"/>
					<Energy e=".0368192"/>
					<Energy e="-5.2249792"/>
					<Energy e="-12.0649824"/>
					<Energy e="-15.8598704"/>
					<Energy e="-14.3419152"/>
					<Energy e="-6.2103112000000005"/>
					<Energy e="7.8374688"/>
					<Energy e="1.8915864"/>
					<Energy e="-4.9877464"/>
					<Energy e="-4.9312624000000005"/>
					<Energy e="-2.2129176000000004"/>
					<Energy e="-.4861808"/>
					<Energy e="-.2920432"/>
					<Energy e="-1.962296"/>
					<Energy e="-4.8028135999999995"/>
					<Energy e="-5.6479816000000005"/>
					<Energy e="-3.2555704000000003"/>
					<Energy e="-.0456056"/>
					<Energy e="1.3543608"/>
					<Energy e="1.1752856"/>
					<Energy e=".340996"/>
					<Energy e="-.2330488"/>
					<Energy e=".1656864"/>
					<Energy e=".7606512"/>
					<Energy e="-.8610672"/>
					<Energy e="-6.5320608"/>
					<Energy e="-13.5867032"/>
					<Energy e="-16.2138368"/>
					<Energy e="-12.8247968"/>
					<Energy e=".1058552"/>
					<Energy e="6.7220144"/>
					<Energy e="-4.6028184"/>
					<Energy e="-9.087648000000002"/>
					<Energy e="-6.3383416"/>
					<Energy e="-1.6999592000000001"/>
					<Energy e=".8899368000000001"/>
					<Energy e="1.1179648"/>
					<Energy e="-.6719504"/>
					<Energy e="-2.6543296"/>
					<Energy e="-2.8279655999999997"/>
					<Energy e="-.6577248"/>
					<Energy e="1.7911704"/>
					<Energy e="2.2819536"/>
					<Energy e="1.4710944000000001"/>
					<Energy e=".5547984"/>
					<Energy e=".025104"/>
					<Energy e=".39036719999999997"/>
					<Energy e=".6455912"/>
					<Energy e="-1.4271624"/>
					<Energy e="-7.1630080000000005"/>
					<Energy e="-13.503023200000001"/>
					<Energy e="-14.3243424"/>
					<Energy e="-8.798952000000002"/>
					<Energy e="7.4320392"/>
					<Energy e="-1.7041432"/>
					<Energy e="-10.318580800000001"/>
					<Energy e="-11.988833600000001"/>
					<Energy e="-7.0508768"/>
					<Energy e="-1.499964"/>
					<Energy e="1.0673384"/>
					<Energy e="1.1112704"/>
					<Energy e=".08075120000000001"/>
					<Energy e="-.3958064"/>
					<Energy e=".1179888"/>
					<Energy e="1.5480800000000001"/>
					<Energy e="2.5739967999999998"/>
					<Energy e="1.5480800000000001"/>
					<Energy e=".1179888"/>
					<Energy e="-.3958064"/>
					<Energy e=".08075120000000001"/>
					<Energy e="1.1112704"/>
					<Energy e="1.0673384"/>
					<Energy e="-1.499964"/>
					<Energy e="-7.0508768"/>
					<Energy e="-11.988833600000001"/>
					<Energy e="-10.318580800000001"/>
					<Energy e="-1.7041432"/>
					<Energy e=".1058552"/>
					<Energy e="-8.798952000000002"/>
					<Energy e="-14.3243424"/>
					<Energy e="-13.503023200000001"/>
					<Energy e="-7.1630080000000005"/>
					<Energy e="-1.4271624"/>
					<Energy e=".6455912"/>
					<Energy e=".39036719999999997"/>
					<Energy e=".025104"/>
					<Energy e=".5547984"/>
					<Energy e="1.4710944000000001"/>
					<Energy e="2.2819536"/>
					<Energy e="1.7911704"/>
					<Energy e="-.6577248"/>
					<Energy e="-2.8279655999999997"/>
					<Energy e="-2.6543296"/>
					<Energy e="-.6719504"/>
					<Energy e="1.1179648"/>
					<Energy e=".8899368000000001"/>
					<Energy e="-1.6999592000000001"/>
					<Energy e="-6.3383416"/>
					<Energy e="-9.087648000000002"/>
					<Energy e="-4.6028184"/>
					<Energy e="6.7220144"/>
					<Energy e="-6.2103112000000005"/>
					<Energy e="-12.8247968"/>
					<Energy e="-16.2138368"/>
					<Energy e="-13.5867032"/>
					<Energy e="-6.5320608"/>
					<Energy e="-.8610672"/>
					<Energy e=".7606512"/>
					<Energy e=".1656864"/>
					<Energy e="-.2330488"/>
					<Energy e=".340996"/>
					<Energy e="1.1752856"/>
					<Energy e="1.3543608"/>
					<Energy e="-.0456056"/>
					<Energy e="-3.2555704000000003"/>
					<Energy e="-5.6479816000000005"/>
					<Energy e="-4.8028135999999995"/>
					<Energy e="-1.962296"/>
					<Energy e="-.2920432"/>
					<Energy e="-.4861808"/>
					<Energy e="-2.2129176000000004"/>
					<Energy e="-4.9312624000000005"/>
					<Energy e="-4.9877464"/>
					<Energy e="1.8915864"/>
					<Energy e="7.8374688"/>
					<Energy e="-8.8211272"/>
					<Energy e="-14.3419152"/>
					<Energy e="-15.8598704"/>
					<Energy e="-12.0649824"/>
					<Energy e="-5.2249792"/>
					<Energy e=".0368192"/>
					<Energy e="1.3936904"/>
					<Energy e=".4305336"/>
					<Energy e="-.317984"/>
					<Energy e="-.17279920000000001"/>
					<Energy e=".2895328"/>
					<Energy e=".1740544"/>
					<Energy e="-1.5263232000000002"/>
					<Energy e="-4.8337752"/>
					<Energy e="-6.9174072"/>
					<Energy e="-5.5350136"/>
					<Energy e="-3.0907208"/>
					<Energy e="-2.4263016"/>
					<Energy e="-2.4493136000000004"/>
					<Energy e="-2.8313128"/>
					<Energy e="-3.2082912"/>
					<Energy e="-.7376392"/>
					<Energy e="7.3893624"/>
					<Energy e="-.6313656000000001"/>
					<Energy e="-10.0378344"/>
					<Energy e="-13.4457024"/>
					<Energy e="-12.5674808"/>
					<Energy e="-8.6679928"/>
					<Energy e="-3.5308776"/>
					<Energy e=".3539664"/>
					<Energy e="1.751004"/>
					<Energy e=".6183951999999999"/>
					<Energy e="-.476976"/>
					<Energy e="-.719648"/>
					<Energy e="-.5405728000000001"/>
					<Energy e="-.6292736000000001"/>
					<Energy e="-2.1836296"/>
					<Energy e="-5.1090824"/>
					<Energy e="-6.575156"/>
					<Energy e="-5.1040616000000005"/>
					<Energy e="-4.2120328"/>
					<Energy e="-4.570601600000001"/>
					<Energy e="-4.225003200000001"/>
					<Energy e="-3.2283744"/>
					<Energy e="-1.5602136000000002"/>
					<Energy e="2.4823672"/>
					<Energy e="7.183091200000001"/>
					<Energy e="-2.7585112"/>
					<Energy e="-9.6340784"/>
					<Energy e="-9.0064784"/>
					<Energy e="-6.104037600000001"/>
					<Energy e="-4.1559672"/>
					<Energy e="-2.1070624000000002"/>
					<Energy e="-.3204944"/>
					<Energy e="1.2095944"/>
					<Energy e=".7903576000000001"/>
					<Energy e="-.33095440000000004"/>
					<Energy e="-.7255056"/>
					<Energy e="-.5673504"/>
					<Energy e="-.43973840000000003"/>
					<Energy e="-1.6995408"/>
					<Energy e="-4.156804"/>
					<Energy e="-5.286484000000001"/>
					<Energy e="-4.809508"/>
					<Energy e="-5.960108000000001"/>
					<Energy e="-6.6190880000000005"/>
					<Energy e="-5.6136728"/>
					<Energy e="-3.3572416"/>
					<Energy e="-.3447616"/>
					<Energy e="3.6781544"/>
					<Energy e="3.1233560000000002"/>
					<Energy e="-5.0609664"/>
					<Energy e="-7.024936"/>
					<Energy e="-2.0936736"/>
					<Energy e="-.10752880000000001"/>
					<Energy e="-1.4125184000000002"/>
					<Energy e="-1.9556016"/>
					<Energy e="-2.403708"/>
					<Energy e="-2.014596"/>
					<Energy e="-.27823600000000004"/>
					<Energy e=".297064"/>
					<Energy e=".1832592"/>
					<Energy e=".4045928"/>
					<Energy e=".6142112000000001"/>
					<Energy e="-.3138"/>
					<Energy e="-2.5894776"/>
					<Energy e="-4.1852552"/>
					<Energy e="-5.8797752"/>
					<Energy e="-7.701070400000001"/>
					<Energy e="-7.713204"/>
					<Energy e="-5.6538392"/>
					<Energy e="-2.38488"/>
					<Energy e=".8058384"/>
					<Energy e="1.6125136000000002"/>
					<Energy e="-2.81374"/>
					<Energy e="-7.4713688000000005"/>
					<Energy e="-3.2426000000000004"/>
					<Energy e="3.0601776000000003"/>
					<Energy e="1.5317624"/>
					<Energy e="-.1326328"/>
					<Energy e="-.9024888000000001"/>
					<Energy e="-2.8819392"/>
					<Energy e="-4.914944800000001"/>
					<Energy e="-3.1271215999999997"/>
					<Energy e=".27823600000000004"/>
					<Energy e=".8874264000000001"/>
					<Energy e=".9305216"/>
					<Energy e="1.0225696"/>
					<Energy e=".2104552"/>
					<Energy e="-2.2702383999999998"/>
					<Energy e="-4.7492584"/>
					<Energy e="-7.039580000000001"/>
					<Energy e="-7.891024"/>
					<Energy e="-6.3634455999999995"/>
					<Energy e="-4.0739608"/>
					<Energy e="-4.325419200000001"/>
					<Energy e="-4.846327200000001"/>
					<Energy e="-6.7412608"/>
					<Energy e="-9.369649599999999"/>
					<Energy e="-8.7981152"/>
					<Energy e="2.1313296"/>
					<Energy e="2.9200136"/>
					<Energy e="2.5392696"/>
					<Energy e="1.9267320000000001"/>
					<Energy e=".7744584"/>
					<Energy e="-1.3267464"/>
					<Energy e="-4.1262608"/>
					<Energy e="-3.223772"/>
					<Energy e="-.0665256"/>
					<Energy e="-.1531344"/>
					<Energy e="-.7539568"/>
					<Energy e="-.9079280000000001"/>
					<Energy e="-1.7288288"/>
					<Energy e="-4.0266816"/>
					<Energy e="-6.2538248"/>
					<Energy e="-6.9282856"/>
					<Energy e="-5.378113600000001"/>
					<Energy e="-1.7422176"/>
					<Energy e="-7.8608992"/>
					<Energy e="-9.4382672"/>
					<Energy e="-11.0754664"/>
					<Energy e="-12.638190400000001"/>
					<Energy e="-11.624825600000001"/>
					<Energy e="-5.8969296"/>
					<Energy e="1.7535144"/>
					<Energy e="3.1283768000000003"/>
					<Energy e="4.353452"/>
					<Energy e="3.9768920000000003"/>
					<Energy e="2.5677208"/>
					<Energy e="-.22133360000000002"/>
					<Energy e="-2.9241976"/>
					<Energy e="-1.7853128000000003"/>
					<Energy e="-.9698512"/>
					<Energy e="-2.2694016"/>
					<Energy e="-3.2501312"/>
					<Energy e="-3.7024216"/>
					<Energy e="-4.846327200000001"/>
					<Energy e="-7.047948000000001"/>
					<Energy e="-8.058384"/>
					<Energy e="-5.5990288"/>
					<Energy e="-6.16094"/>
					<Energy e="-9.390569600000001"/>
					<Energy e="-10.9708664"/>
					<Energy e="-12.064564"/>
					<Energy e="-12.7545056"/>
					<Energy e="-11.493448"/>
					<Energy e="-6.399428"/>
					<Energy e=".874456"/>
					<Energy e="2.3187728"/>
					<Energy e="4.420396"/>
					<Energy e="5.8266384"/>
					<Energy e="4.968500000000001"/>
					<Energy e="2.7656240000000003"/>
					<Energy e=".024685600000000002"/>
					<Energy e="-1.686152"/>
					<Energy e="-1.006252"/>
					<Energy e="-2.9614352"/>
					<Energy e="-4.439224"/>
					<Energy e="-5.4864792"/>
					<Energy e="-6.2157504"/>
					<Energy e="-7.5445888"/>
					<Energy e="-9.5135792"/>
					<Energy e="-8.794768"/>
					<Energy e="-.7108616"/>
					<Energy e="-10.188876800000001"/>
					<Energy e="-10.985928800000002"/>
					<Energy e="-11.0516176"/>
					<Energy e="-10.5507928"/>
					<Energy e="-8.5977016"/>
					<Energy e="-4.2417392000000005"/>
					<Energy e=".7564672"/>
					<Energy e="1.4945248000000002"/>
					<Energy e="3.9609928"/>
					<Energy e="5.4446392"/>
					<Energy e="6.165960800000001"/>
					<Energy e="4.6948664"/>
					<Energy e="2.2832088"/>
					<Energy e=".1531344"/>
					<Energy e="-.6635824"/>
					<Energy e="-3.0463704"/>
					<Energy e="-5.2329288"/>
					<Energy e="-6.5722272"/>
					<Energy e="-7.40568"/>
					<Energy e="-8.1065"/>
					<Energy e="-9.2847144"/>
					<Energy e="-9.945368"/>
					<Energy e="-8.614019200000001"/>
					<Energy e="-10.380922400000001"/>
					<Energy e="-10.2127256"/>
					<Energy e="-9.323625600000002"/>
					<Energy e="-8.0056656"/>
					<Energy e="-5.6216224"/>
					<Energy e="-1.5225576"/>
					<Energy e="1.123404"/>
					<Energy e="2.6007744"/>
					<Energy e="3.2819296000000002"/>
				</Map>
				<Map size="24">
					<Energy e="18.5029032"/>
					<Energy e="16.4000248"/>
					<Energy e="11.831096800000001"/>
					<Energy e="6.796908"/>
					<Energy e="6.7077888"/>
					<Energy e="8.654603999999999"/>
					<Energy e="5.840864"/>
					<Energy e="2.5003584"/>
					<Energy e="2.2535024"/>
					<Energy e="-.5447568"/>
					<Energy e="-5.2563592"/>
					<Energy e="-10.5093712"/>
					<Energy e="-16.0996136"/>
					<Energy e="-10.5093712"/>
					<Energy e="-5.2563592"/>
					<Energy e="-.5447568"/>
					<Energy e="2.2535024"/>
					<Energy e="2.5003584"/>
					<Energy e="5.840864"/>
					<Energy e="8.654603999999999"/>
					<Energy e="6.7077888"/>
					<Energy e="6.796908"/>
					<Energy e="11.831096800000001"/>
					<Energy e="16.4000248"/>
					<Energy e="19.5430456"/>
					<Energy e="15.085412000000002"/>
					<Energy e="11.1139592"/>
					<Energy e="7.563416800000001"/>
					<Energy e="7.8215696"/>
					<Energy e="9.0838824"/>
					<Energy e="6.2011064000000005"/>
					<Energy e="3.2208432000000005"/>
					<Energy e="-1.6246472"/>
					<Energy e="-6.930796000000001"/>
					<Energy e="-12.0817184"/>
					<Energy e="-16.8506416"/>
					<Energy e="-11.168769600000001"/>
					<Energy e="-5.0099216"/>
					<Energy e="-.3016664"/>
					<Energy e="1.5388752"/>
					<Energy e="1.204992"/>
					<Energy e="1.4694208000000002"/>
					<Energy e="5.1220528"/>
					<Energy e="5.6366848"/>
					<Energy e="2.6501456"/>
					<Energy e="4.1676824"/>
					<Energy e="11.249520799999999"/>
					<Energy e="16.832650400000002"/>
					<Energy e="14.0193288"/>
					<Energy e="11.9863232"/>
					<Energy e="7.5094432"/>
					<Energy e="4.614533600000001"/>
					<Energy e="4.7304304"/>
					<Energy e="4.765576"/>
					<Energy e="6.7241064"/>
					<Energy e="-1.1259144"/>
					<Energy e="-7.7286848"/>
					<Energy e="-13.7348168"/>
					<Energy e="-18.3234096"/>
					<Energy e="-13.871215200000002"/>
					<Energy e="-7.1680288"/>
					<Energy e="-1.7464016"/>
					<Energy e=".4660976"/>
					<Energy e="-.10501840000000001"/>
					<Energy e="-.5359704"/>
					<Energy e=".32300480000000004"/>
					<Energy e="4.3375528"/>
					<Energy e="12.223137600000001"/>
					<Energy e="7.8065071999999995"/>
					<Energy e="13.801760800000002"/>
					<Energy e="13.6436056"/>
					<Energy e="14.303004"/>
					<Energy e="9.954991200000002"/>
					<Energy e="5.9638736"/>
					<Energy e="1.2878352000000002"/>
					<Energy e=".1041816"/>
					<Energy e=".45480080000000006"/>
					<Energy e=".9041624"/>
					<Energy e=".148532"/>
					<Energy e="-3.1233560000000002"/>
					<Energy e="-12.2620488"/>
					<Energy e="-2.8124848"/>
					<Energy e="-8.861712"/>
					<Energy e="-10.2838536"/>
					<Energy e="-4.4480104"/>
					<Energy e="-.863996"/>
					<Energy e="-.602496"/>
					<Energy e="-1.5447328"/>
					<Energy e="-1.3121024000000001"/>
					<Energy e=".5535432"/>
					<Energy e="3.5099576"/>
					<Energy e="4.1195664"/>
					<Energy e="5.3019648"/>
					<Energy e="11.073792800000001"/>
					<Energy e="11.1850872"/>
					<Energy e="11.3683464"/>
					<Energy e="3.7902856000000003"/>
					<Energy e="-1.2577104"/>
					<Energy e="-3.2233536"/>
					<Energy e="-2.7225288"/>
					<Energy e="-1.2941112000000001"/>
					<Energy e="-1.0221512"/>
					<Energy e="-1.2857432000000002"/>
					<Energy e="-2.9698032"/>
					<Energy e="-4.1555488"/>
					<Energy e="-2.5539136000000005"/>
					<Energy e="-7.039998400000001"/>
					<Energy e="-6.401938400000001"/>
					<Energy e="-2.460192"/>
					<Energy e="-.2556424"/>
					<Energy e="-.7209032000000001"/>
					<Energy e="-1.7338496"/>
					<Energy e="-.6878496"/>
					<Energy e="1.4765336"/>
					<Energy e="2.6580952"/>
					<Energy e="1.8367760000000002"/>
					<Energy e="3.0631064"/>
					<Energy e="9.003968"/>
					<Energy e="9.7244528"/>
					<Energy e="7.783495200000001"/>
					<Energy e="-2.0631304"/>
					<Energy e="-5.5831296"/>
					<Energy e="-6.200688"/>
					<Energy e="-2.194508"/>
					<Energy e="-.656888"/>
					<Energy e="-.5974752000000001"/>
					<Energy e="-.12384640000000001"/>
					<Energy e="-1.58992"/>
					<Energy e="-1.9924208"/>
					<Energy e="-.1753096"/>
					<Energy e="-2.882776"/>
					<Energy e="-2.4279752"/>
					<Energy e="-.0895376"/>
					<Energy e="1.4213048000000001"/>
					<Energy e=".3811624"/>
					<Energy e="-1.3288384"/>
					<Energy e=".2619184"/>
					<Energy e="2.4970112"/>
					<Energy e="2.397432"/>
					<Energy e=".6004039999999999"/>
					<Energy e="1.5903384"/>
					<Energy e="8.1952008"/>
					<Energy e="7.4571432"/>
					<Energy e="2.4066368000000002"/>
					<Energy e="-6.7667832"/>
					<Energy e="-8.849996800000001"/>
					<Energy e="-4.6952848000000005"/>
					<Energy e="1.2372088"/>
					<Energy e="2.0903264"/>
					<Energy e="2.1760984000000003"/>
					<Energy e=".8183904"/>
					<Energy e=".4740472"/>
					<Energy e=".625508"/>
					<Energy e="2.2719120000000004"/>
					<Energy e="1.7125112"/>
					<Energy e="1.6367808"/>
					<Energy e="3.0133168"/>
					<Energy e="4.1350472"/>
					<Energy e="2.2442976"/>
					<Energy e="-.0016736000000000001"/>
					<Energy e=".1414192"/>
					<Energy e="2.5660472"/>
					<Energy e="2.3468055999999997"/>
					<Energy e=".6949624"/>
					<Energy e=".9476760000000001"/>
					<Energy e="6.593147200000001"/>
					<Energy e="4.880217600000001"/>
					<Energy e="-1.2271672"/>
					<Energy e="-9.580104799999999"/>
					<Energy e="-6.3542408"/>
					<Energy e="-.043932000000000006"/>
					<Energy e="6.2354152"/>
					<Energy e="4.8852384"/>
					<Energy e="1.1761224000000001"/>
					<Energy e=".0163176"/>
					<Energy e=".24936640000000002"/>
					<Energy e="1.3581264"/>
					<Energy e="3.031308"/>
					<Energy e="4.5024024"/>
					<Energy e="4.7559528"/>
					<Energy e="5.6689016"/>
					<Energy e="6.212821600000001"/>
					<Energy e="3.4919664000000004"/>
					<Energy e=".8644144"/>
					<Energy e=".403756"/>
					<Energy e=".976964"/>
					<Energy e="1.6472408"/>
					<Energy e=".7623248"/>
					<Energy e="-.21129200000000004"/>
					<Energy e="1.1183832"/>
					<Energy e="-1.3058264"/>
					<Energy e="-7.0441824"/>
					<Energy e="-7.296896"/>
					<Energy e="-1.5551928"/>
					<Energy e="3.4819248000000003"/>
					<Energy e="7.9964608"/>
					<Energy e="1.0158752"/>
					<Energy e="-3.512468"/>
					<Energy e="-2.8296392000000004"/>
					<Energy e="-.8727824000000001"/>
					<Energy e="1.1773776"/>
					<Energy e="2.5124920000000004"/>
					<Energy e="4.0463464"/>
					<Energy e="5.141717600000001"/>
					<Energy e="6.686032000000001"/>
					<Energy e="6.614904"/>
					<Energy e="3.1024360000000004"/>
					<Energy e=".1138048"/>
					<Energy e="-.4514536"/>
					<Energy e=".4045928"/>
					<Energy e=".34057760000000004"/>
					<Energy e="-1.1723568"/>
					<Energy e="-4.3128672"/>
					<Energy e="-6.7500472"/>
					<Energy e="-9.3981008"/>
					<Energy e="-10.609787200000001"/>
					<Energy e="-2.3037104"/>
					<Energy e="2.44764"/>
					<Energy e="5.6563496"/>
					<Energy e="3.9170608000000002"/>
					<Energy e="-4.896953600000001"/>
					<Energy e="-5.7877272"/>
					<Energy e="-2.7158344000000003"/>
					<Energy e=".18869840000000002"/>
					<Energy e="2.3438768000000003"/>
					<Energy e="4.1727032"/>
					<Energy e="5.505307200000001"/>
					<Energy e="3.8308704000000002"/>
					<Energy e="5.288576"/>
					<Energy e="7.619064"/>
					<Energy e="2.33258"/>
					<Energy e="-1.8522568"/>
					<Energy e="-2.5505664"/>
					<Energy e="-.654796"/>
					<Energy e="-.10460000000000001"/>
					<Energy e="-2.8375888000000002"/>
					<Energy e="-6.703186400000001"/>
					<Energy e="-11.634030400000002"/>
					<Energy e="-10.4231808"/>
					<Energy e="-6.4605144"/>
					<Energy e="8.675524000000001"/>
					<Energy e="24.320336800000003"/>
					<Energy e="12.8130816"/>
					<Energy e="-1.8489096"/>
					<Energy e="-8.6018856"/>
					<Energy e="-6.3797632"/>
					<Energy e="-1.8292448"/>
					<Energy e="1.0782168"/>
					<Energy e="2.6560032000000002"/>
					<Energy e="3.8647608"/>
					<Energy e="4.004088"/>
					<Energy e="5.309496"/>
					<Energy e="8.2634"/>
					<Energy e="8.625316000000002"/>
					<Energy e="3.7714576"/>
					<Energy e="1.4932696"/>
					<Energy e="1.9681536"/>
					<Energy e="3.3417608"/>
					<Energy e="4.0819104"/>
					<Energy e=".914204"/>
					<Energy e="-6.052992800000001"/>
					<Energy e="-10.0014336"/>
					<Energy e="-5.0731"/>
					<Energy e="2.5371776"/>
					<Energy e="17.0259512"/>
					<Energy e="28.607263200000002"/>
					<Energy e="6.4274608"/>
					<Energy e="-6.7584152"/>
					<Energy e="-10.22988"/>
					<Energy e="-5.633337600000001"/>
					<Energy e="-.7430784"/>
					<Energy e="1.4054056"/>
					<Energy e="1.9455600000000002"/>
					<Energy e="2.2631256000000004"/>
					<Energy e="3.21122"/>
					<Energy e="3.8086952000000003"/>
					<Energy e="8.670503199999999"/>
					<Energy e="6.803184"/>
					<Energy e="2.535504"/>
					<Energy e="1.0803088"/>
					<Energy e="1.6991224"/>
					<Energy e="2.9764976"/>
					<Energy e="3.2241904"/>
					<Energy e="-.4409936"/>
					<Energy e="-7.0425088"/>
					<Energy e="-9.0512472"/>
					<Energy e="-1.0598072"/>
					<Energy e="9.8976704"/>
					<Energy e="20.135081600000003"/>
					<Energy e="13.8816752"/>
					<Energy e="1.6660688000000001"/>
					<Energy e="-9.008152"/>
					<Energy e="-9.382620000000001"/>
					<Energy e="-3.3559864000000004"/>
					<Energy e="1.1208936000000003"/>
					<Energy e="2.0786112"/>
					<Energy e="1.4639816"/>
					<Energy e="1.1288432"/>
					<Energy e=".3443432"/>
					<Energy e="3.5509608000000004"/>
					<Energy e="10.9855104"/>
					<Energy e="3.5509608000000004"/>
					<Energy e=".3443432"/>
					<Energy e="1.1288432"/>
					<Energy e="1.4639816"/>
					<Energy e="2.0786112"/>
					<Energy e="1.1208936000000003"/>
					<Energy e="-3.3559864000000004"/>
					<Energy e="-9.382620000000001"/>
					<Energy e="-9.008152"/>
					<Energy e="1.6660688000000001"/>
					<Energy e="13.8816752"/>
					<Energy e="17.0259512"/>
					<Energy e="9.8976704"/>
					<Energy e="-1.0598072"/>
					<Energy e="-9.0512472"/>
					<Energy e="-7.0425088"/>
					<Energy e="-.4409936"/>
					<Energy e="3.2241904"/>
					<Energy e="2.9764976"/>
					<Energy e="1.6991224"/>
					<Energy e="1.0803088"/>
					<Energy e="2.535504"/>
					<Energy e="6.803184"/>
					<Energy e="8.670503199999999"/>
					<Energy e="3.8086952000000003"/>
					<Energy e="3.21122"/>
					<Energy e="2.2631256000000004"/>
					<Energy e="1.9455600000000002"/>
					<Energy e="1.4054056"/>
					<Energy e="-.7430784"/>
					<Energy e="-5.633337600000001"/>
					<Energy e="-10.22988"/>
					<Energy e="-6.7584152"/>
					<Energy e="6.4274608"/>
					<Energy e="28.607263200000002"/>
					<Energy e="8.675524000000001"/>
					<Energy e="2.5371776"/>
					<Energy e="-5.0731"/>
					<Energy e="-10.0014336"/>
					<Energy e="-6.052992800000001"/>
					<Energy e=".914204"/>
					<Energy e="4.0819104"/>
					<Energy e="3.3417608"/>
					<Energy e="1.9681536"/>
					<Energy e="1.4932696"/>
					<Energy e="3.7714576"/>
					<Energy e="8.625316000000002"/>
					<Energy e="8.2634"/>
					<Energy e="5.309496"/>
					<Energy e="4.004088"/>
					<Energy e="3.8647608"/>
					<Energy e="2.6560032000000002"/>
					<Energy e="1.0782168"/>
					<Energy e="-1.8292448"/>
					<Energy e="-6.3797632"/>
					<Energy e="-8.6018856"/>
					<Energy e="-1.8489096"/>
					<Energy e="12.8130816"/>
					<Energy e="24.320336800000003"/>
					<Energy e="-2.3037104"/>
					<Energy e="-6.4605144"/>
					<Energy e="-10.4231808"/>
					<Energy e="-11.634030400000002"/>
					<Energy e="-6.703186400000001"/>
					<Energy e="-2.8375888000000002"/>
					<Energy e="-.10460000000000001"/>
					<Energy e="-.654796"/>
					<Energy e="-2.5505664"/>
					<Energy e="-1.8522568"/>
					<Energy e="2.33258"/>
					<Energy e="7.619064"/>
					<Energy e="5.288576"/>
					<Energy e="3.8308704000000002"/>
					<Energy e="5.505307200000001"/>
					<Energy e="4.1727032"/>
					<Energy e="2.3438768000000003"/>
					<Energy e=".18869840000000002"/>
					<Energy e="-2.7158344000000003"/>
					<Energy e="-5.7877272"/>
					<Energy e="-4.896953600000001"/>
					<Energy e="3.9170608000000002"/>
					<Energy e="5.6563496"/>
					<Energy e="2.44764"/>
					<Energy e="-7.296896"/>
					<Energy e="-10.609787200000001"/>
					<Energy e="-9.3981008"/>
					<Energy e="-6.7500472"/>
					<Energy e="-4.3128672"/>
					<Energy e="-1.1723568"/>
					<Energy e=".34057760000000004"/>
					<Energy e=".4045928"/>
					<Energy e="-.4514536"/>
					<Energy e=".1138048"/>
					<Energy e="3.1024360000000004"/>
					<Energy e="6.614904"/>
					<Energy e="6.686032000000001"/>
					<Energy e="5.141717600000001"/>
					<Energy e="4.0463464"/>
					<Energy e="2.5124920000000004"/>
					<Energy e="1.1773776"/>
					<Energy e="-.8727824000000001"/>
					<Energy e="-2.8296392000000004"/>
					<Energy e="-3.512468"/>
					<Energy e="1.0158752"/>
					<Energy e="7.9964608"/>
					<Energy e="3.4819248000000003"/>
					<Energy e="-1.5551928"/>
					<Energy e="-9.580104799999999"/>
					<Energy e="-7.0441824"/>
					<Energy e="-1.3058264"/>
					<Energy e="1.1183832"/>
					<Energy e="-.21129200000000004"/>
					<Energy e=".7623248"/>
					<Energy e="1.6472408"/>
					<Energy e=".976964"/>
					<Energy e=".403756"/>
					<Energy e=".8644144"/>
					<Energy e="3.4919664000000004"/>
					<Energy e="6.212821600000001"/>
					<Energy e="5.6689016"/>
					<Energy e="4.7559528"/>
					<Energy e="4.5024024"/>
					<Energy e="3.031308"/>
					<Energy e="1.3581264"/>
					<Energy e=".24936640000000002"/>
					<Energy e=".0163176"/>
					<Energy e="1.1761224000000001"/>
					<Energy e="4.8852384"/>
					<Energy e="6.2354152"/>
					<Energy e="-.043932000000000006"/>
					<Energy e="-6.3542408"/>
					<Energy e="-6.7667832"/>
					<Energy e="-1.2271672"/>
					<Energy e="4.880217600000001"/>
					<Energy e="6.593147200000001"/>
					<Energy e=".9476760000000001"/>
					<Energy e=".6949624"/>
					<Energy e="2.3468055999999997"/>
					<Energy e="2.5660472"/>
					<Energy e=".1414192"/>
					<Energy e="-.0016736000000000001"/>
					<Energy e="2.2442976"/>
					<Energy e="4.1350472"/>
					<Energy e="3.0133168"/>
					<Energy e="1.6367808"/>
					<Energy e="1.7125112"/>
					<Energy e="2.2719120000000004"/>
					<Energy e=".625508"/>
					<Energy e=".4740472"/>
					<Energy e=".8183904"/>
					<Energy e="2.1760984000000003"/>
					<Energy e="2.0903264"/>
					<Energy e="1.2372088"/>
					<Energy e="-4.6952848000000005"/>
					<Energy e="-8.849996800000001"/>
					<Energy e="-2.0631304"/>
					<Energy e="2.4066368000000002"/>
					<Energy e="7.4571432"/>
					<Energy e="8.1952008"/>
					<Energy e="1.5903384"/>
					<Energy e=".6004039999999999"/>
					<Energy e="2.397432"/>
					<Energy e="2.4970112"/>
					<Energy e=".2619184"/>
					<Energy e="-1.3288384"/>
					<Energy e=".3811624"/>
					<Energy e="1.4213048000000001"/>
					<Energy e="-.0895376"/>
					<Energy e="-2.4279752"/>
					<Energy e="-2.882776"/>
					<Energy e="-.1753096"/>
					<Energy e="-1.9924208"/>
					<Energy e="-1.58992"/>
					<Energy e="-.12384640000000001"/>
					<Energy e="-.5974752000000001"/>
					<Energy e="-.656888"/>
					<Energy e="-2.194508"/>
					<Energy e="-6.200688"/>
					<Energy e="-5.5831296"/>
					<Energy e="3.7902856000000003"/>
					<Energy e="7.783495200000001"/>
					<Energy e="9.7244528"/>
					<Energy e="9.003968"/>
					<Energy e="3.0631064"/>
					<Energy e="1.8367760000000002"/>
					<Energy e="2.6580952"/>
					<Energy e="1.4765336"/>
					<Energy e="-.6878496"/>
					<Energy e="-1.7338496"/>
					<Energy e="-.7209032000000001"/>
					<Energy e="-.2556424"/>
					<Energy e="-2.460192"/>
					<Energy e="-6.401938400000001"/>
					<Energy e="-7.039998400000001"/>
					<Energy e="-2.5539136000000005"/>
					<Energy e="-4.1555488"/>
					<Energy e="-2.9698032"/>
					<Energy e="-1.2857432000000002"/>
					<Energy e="-1.0221512"/>
					<Energy e="-1.2941112000000001"/>
					<Energy e="-2.7225288"/>
					<Energy e="-3.2233536"/>
					<Energy e="-1.2577104"/>
					<Energy e="9.954991200000002"/>
					<Energy e="11.3683464"/>
					<Energy e="11.1850872"/>
					<Energy e="11.073792800000001"/>
					<Energy e="5.3019648"/>
					<Energy e="4.1195664"/>
					<Energy e="3.5099576"/>
					<Energy e=".5535432"/>
					<Energy e="-1.3121024000000001"/>
					<Energy e="-1.5447328"/>
					<Energy e="-.602496"/>
					<Energy e="-.863996"/>
					<Energy e="-4.4480104"/>
					<Energy e="-10.2838536"/>
					<Energy e="-8.861712"/>
					<Energy e="-2.8124848"/>
					<Energy e="-12.2620488"/>
					<Energy e="-3.1233560000000002"/>
					<Energy e=".148532"/>
					<Energy e=".9041624"/>
					<Energy e=".45480080000000006"/>
					<Energy e=".1041816"/>
					<Energy e="1.2878352000000002"/>
					<Energy e="5.9638736"/>
					<Energy e="14.0193288"/>
					<Energy e="14.303004"/>
					<Energy e="13.6436056"/>
					<Energy e="13.801760800000002"/>
					<Energy e="7.8065071999999995"/>
					<Energy e="12.223137600000001"/>
					<Energy e="4.3375528"/>
					<Energy e=".32300480000000004"/>
					<Energy e="-.5359704"/>
					<Energy e="-.10501840000000001"/>
					<Energy e=".4660976"/>
					<Energy e="-1.7464016"/>
					<Energy e="-7.1680288"/>
					<Energy e="-13.871215200000002"/>
					<Energy e="-18.3234096"/>
					<Energy e="-13.7348168"/>
					<Energy e="-7.7286848"/>
					<Energy e="-1.1259144"/>
					<Energy e="6.7241064"/>
					<Energy e="4.765576"/>
					<Energy e="4.7304304"/>
					<Energy e="4.614533600000001"/>
					<Energy e="7.5094432"/>
					<Energy e="11.9863232"/>
					<Energy e="19.5430456"/>
					<Energy e="16.832650400000002"/>
					<Energy e="11.249520799999999"/>
					<Energy e="4.1676824"/>
					<Energy e="2.6501456"/>
					<Energy e="5.6366848"/>
					<Energy e="5.1220528"/>
					<Energy e="1.4694208000000002"/>
					<Energy e="1.204992"/>
					<Energy e="1.5388752"/>
					<Energy e="-.3016664"/>
					<Energy e="-5.0099216"/>
					<Energy e="-11.168769600000001"/>
					<Energy e="-16.8506416"/>
					<Energy e="-12.0817184"/>
					<Energy e="-6.930796000000001"/>
					<Energy e="-1.6246472"/>
					<Energy e="3.2208432000000005"/>
					<Energy e="6.2011064000000005"/>
					<Energy e="9.0838824"/>
					<Energy e="7.8215696"/>
					<Energy e="7.563416800000001"/>
					<Energy e="11.1139592"/>
					<Energy e="15.085412000000002"/>
				</Map>
			</Maps>
			<Torsions>
				<Torsion a1="15" a2="17" a3="19" a4="37" b1="17" b2="19" b3="37" b4="39" map="0"/>
				<Torsion a1="37" a2="39" a3="41" a4="44" b1="39" b2="41" b3="44" b4="46" map="4"/>
				<Torsion a1="44" a2="46" a3="48" a4="63" b1="46" b2="48" b3="63" b4="65" map="0"/>
			</Torsions>
		</Force>
		<Force alpha="2.9" cutoff="1" dispersionCorrection="0" ewaldTolerance=".0005" exceptionsUsePeriodic="0" forceGroup="0" includeDirectSpace="1" ljAlpha="0" ljnx="0" ljny="0" ljnz="0" method="4" name="NonbondedForce" nx="25" ny="25" nz="25" recipForceGroup="-1" rfDielectric="78.3" switchingDistance=".8" type="NonbondedForce" useSwitchingFunction="1" version="4">
			<GlobalParameters/>
			<ParticleOffsets/>
			<ExceptionOffsets/>
			<Particles>
				<Particle eps="0" q="-.3" sig="1"/>
				<Particle eps="0" q=".33" sig="1"/>
				<Particle eps="0" q=".33" sig="1"/>
				<Particle eps="0" q=".33" sig="1"/>
				<Particle eps="0" q=".21" sig="1"/>
				<Particle eps="0" q=".1" sig="1"/>
				<Particle eps="0" q="-.18" sig="1"/>
				<Particle eps="0" q=".09" sig="1"/>
				<Particle eps="0" q=".09" sig="1"/>
				<Particle eps="0" q="-.28" sig="1"/>
				<Particle eps="0" q=".09" sig="1"/>
				<Particle eps="0" q=".09" sig="1"/>
				<Particle eps="0" q=".62" sig="1"/>
				<Particle eps="0" q="-.76" sig="1"/>
				<Particle eps="0" q="-.76" sig="1"/>
				<Particle eps="0" q=".51" sig="1"/>
				<Particle eps="0" q="-.51" sig="1"/>
				<Particle eps="0" q="-.47" sig="1"/>
				<Particle eps="0" q=".31" sig="1"/>
				<Particle eps="0" q=".07" sig="1"/>
				<Particle eps="0" q=".09" sig="1"/>
				<Particle eps="0" q="-.18" sig="1"/>
				<Particle eps="0" q=".09" sig="1"/>
				<Particle eps="0" q=".09" sig="1"/>
				<Particle eps="0" q="-.18" sig="1"/>
				<Particle eps="0" q=".09" sig="1"/>
				<Particle eps="0" q=".09" sig="1"/>
				<Particle eps="0" q="-.18" sig="1"/>
				<Particle eps="0" q=".09" sig="1"/>
				<Particle eps="0" q=".09" sig="1"/>
				<Particle eps="0" q=".21" sig="1"/>
				<Particle eps="0" q=".05" sig="1"/>
				<Particle eps="0" q=".05" sig="1"/>
				<Particle eps="0" q="-.3" sig="1"/>
				<Particle eps="0" q=".33" sig="1"/>
				<Particle eps="0" q=".33" sig="1"/>
				<Particle eps="0" q=".33" sig="1"/>
				<Particle eps="0" q=".51" sig="1"/>
				<Particle eps="0" q="-.51" sig="1"/>
				<Particle eps="0" q="-.47" sig="1"/>
				<Particle eps="0" q=".31" sig="1"/>
				<Particle eps="0" q="-.02" sig="1"/>
				<Particle eps="0" q=".09" sig="1"/>
				<Particle eps="0" q=".09" sig="1"/>
				<Particle eps="0" q=".51" sig="1"/>
				<Particle eps="0" q="-.51" sig="1"/>
				<Particle eps="0" q="-.47" sig="1"/>
				<Particle eps="0" q=".31" sig="1"/>
				<Particle eps="0" q=".07" sig="1"/>
				<Particle eps="0" q=".09" sig="1"/>
				<Particle eps="0" q="-.18" sig="1"/>
				<Particle eps="0" q=".09" sig="1"/>
				<Particle eps="0" q=".09" sig="1"/>
				<Particle eps="0" q="-.09" sig="1"/>
				<Particle eps="0" q=".09" sig="1"/>
				<Particle eps="0" q="-.27" sig="1"/>
				<Particle eps="0" q=".09" sig="1"/>
				<Particle eps="0" q=".09" sig="1"/>
				<Particle eps="0" q=".09" sig="1"/>
				<Particle eps="0" q="-.27" sig="1"/>
				<Particle eps="0" q=".09" sig="1"/>
				<Particle eps="0" q=".09" sig="1"/>
				<Particle eps="0" q=".09" sig="1"/>
				<Particle eps="0" q=".51" sig="1"/>
				<Particle eps="0" q="-.51" sig="1"/>
				<Particle eps="0" q="-.47" sig="1"/>
				<Particle eps="0" q=".31" sig="1"/>
				<Particle eps="0" q=".07" sig="1"/>
				<Particle eps="0" q=".09" sig="1"/>
				<Particle eps="0" q="-.18" sig="1"/>
				<Particle eps="0" q=".09" sig="1"/>
				<Particle eps="0" q=".09" sig="1"/>
				<Particle eps="0" q="0" sig="1"/>
				<Particle eps="0" q="-.115" sig="1"/>
				<Particle eps="0" q=".115" sig="1"/>
				<Particle eps="0" q="-.115" sig="1"/>
				<Particle eps="0" q=".115" sig="1"/>
				<Particle eps="0" q="-.115" sig="1"/>
				<Particle eps="0" q=".115" sig="1"/>
				<Particle eps="0" q="-.115" sig="1"/>
				<Particle eps="0" q=".115" sig="1"/>
				<Particle eps="0" q="-.115" sig="1"/>
				<Particle eps="0" q=".115" sig="1"/>
				<Particle eps="0" q=".34" sig="1"/>
				<Particle eps="0" q="-.67" sig="1"/>
				<Particle eps="0" q="-.67" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="-.834" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q=".417" sig="1"/>
				<Particle eps="0" q="1" sig="1"/>
				<Particle eps="0" q="1" sig="1"/>
				<Particle eps="0" q="1" sig="1"/>
				<Particle eps="0" q="-1" sig="1"/>
				<Particle eps="0" q="-1" sig="1"/>
				<Particle eps="0" q="-1" sig="1"/>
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
				<Exception eps="0" p1="1" p2="5" q=".033" sig="1"/>
				<Exception eps="0" p1="2" p2="5" q=".033" sig="1"/>
				<Exception eps="0" p1="3" p2="5" q=".033" sig="1"/>
				<Exception eps="0" p1="4" p2="5" q="0" sig="1"/>
				<Exception eps="0" p1="0" p2="6" q="0" sig="1"/>
				<Exception eps="0" p1="1" p2="6" q="-.0594" sig="1"/>
				<Exception eps="0" p1="2" p2="6" q="-.0594" sig="1"/>
				<Exception eps="0" p1="3" p2="6" q="-.0594" sig="1"/>
				<Exception eps="0" p1="4" p2="6" q="0" sig="1"/>
				<Exception eps="0" p1="5" p2="6" q="0" sig="1"/>
				<Exception eps="0" p1="0" p2="7" q="-.027" sig="1"/>
				<Exception eps="0" p1="4" p2="7" q="0" sig="1"/>
				<Exception eps="0" p1="5" p2="7" q=".009" sig="1"/>
				<Exception eps="0" p1="6" p2="7" q="0" sig="1"/>
				<Exception eps="0" p1="0" p2="8" q="-.027" sig="1"/>
				<Exception eps="0" p1="4" p2="8" q="0" sig="1"/>
				<Exception eps="0" p1="5" p2="8" q=".009" sig="1"/>
				<Exception eps="0" p1="6" p2="8" q="0" sig="1"/>
				<Exception eps="0" p1="7" p2="8" q="0" sig="1"/>
				<Exception eps="0" p1="0" p2="9" q=".084" sig="1"/>
				<Exception eps="0" p1="4" p2="9" q="0" sig="1"/>
				<Exception eps="0" p1="5" p2="9" q="-.028000000000000004" sig="1"/>
				<Exception eps="0" p1="6" p2="9" q="0" sig="1"/>
				<Exception eps="0" p1="7" p2="9" q="0" sig="1"/>
				<Exception eps="0" p1="8" p2="9" q="0" sig="1"/>
				<Exception eps="0" p1="4" p2="10" q=".0189" sig="1"/>
				<Exception eps="0" p1="6" p2="10" q="0" sig="1"/>
				<Exception eps="0" p1="7" p2="10" q=".0081" sig="1"/>
				<Exception eps="0" p1="8" p2="10" q=".0081" sig="1"/>
				<Exception eps="0" p1="9" p2="10" q="0" sig="1"/>
				<Exception eps="0" p1="4" p2="11" q=".0189" sig="1"/>
				<Exception eps="0" p1="6" p2="11" q="0" sig="1"/>
				<Exception eps="0" p1="7" p2="11" q=".0081" sig="1"/>
				<Exception eps="0" p1="8" p2="11" q=".0081" sig="1"/>
				<Exception eps="0" p1="9" p2="11" q="0" sig="1"/>
				<Exception eps="0" p1="10" p2="11" q="0" sig="1"/>
				<Exception eps="0" p1="4" p2="12" q=".13019999999999998" sig="1"/>
				<Exception eps="0" p1="6" p2="12" q="0" sig="1"/>
				<Exception eps="0" p1="7" p2="12" q=".055799999999999995" sig="1"/>
				<Exception eps="0" p1="8" p2="12" q=".055799999999999995" sig="1"/>
				<Exception eps="0" p1="9" p2="12" q="0" sig="1"/>
				<Exception eps="0" p1="10" p2="12" q="0" sig="1"/>
				<Exception eps="0" p1="11" p2="12" q="0" sig="1"/>
				<Exception eps="0" p1="6" p2="13" q=".1368" sig="1"/>
				<Exception eps="0" p1="9" p2="13" q="0" sig="1"/>
				<Exception eps="0" p1="10" p2="13" q="-.0684" sig="1"/>
				<Exception eps="0" p1="11" p2="13" q="-.0684" sig="1"/>
				<Exception eps="0" p1="12" p2="13" q="0" sig="1"/>
				<Exception eps="0" p1="6" p2="14" q=".1368" sig="1"/>
				<Exception eps="0" p1="9" p2="14" q="0" sig="1"/>
				<Exception eps="0" p1="10" p2="14" q="-.0684" sig="1"/>
				<Exception eps="0" p1="11" p2="14" q="-.0684" sig="1"/>
				<Exception eps="0" p1="12" p2="14" q="0" sig="1"/>
				<Exception eps="0" p1="13" p2="14" q="0" sig="1"/>
				<Exception eps="0" p1="0" p2="15" q="0" sig="1"/>
				<Exception eps="0" p1="1" p2="15" q=".1683" sig="1"/>
				<Exception eps="0" p1="2" p2="15" q=".1683" sig="1"/>
				<Exception eps="0" p1="3" p2="15" q=".1683" sig="1"/>
				<Exception eps="0" p1="4" p2="15" q="0" sig="1"/>
				<Exception eps="0" p1="5" p2="15" q="0" sig="1"/>
				<Exception eps="0" p1="6" p2="15" q="0" sig="1"/>
				<Exception eps="0" p1="7" p2="15" q=".045899999999999996" sig="1"/>
				<Exception eps="0" p1="8" p2="15" q=".045899999999999996" sig="1"/>
				<Exception eps="0" p1="9" p2="15" q="-.1428" sig="1"/>
				<Exception eps="0" p1="0" p2="16" q=".153" sig="1"/>
				<Exception eps="0" p1="4" p2="16" q="0" sig="1"/>
				<Exception eps="0" p1="5" p2="16" q="-.051000000000000004" sig="1"/>
				<Exception eps="0" p1="6" p2="16" q=".09179999999999999" sig="1"/>
				<Exception eps="0" p1="15" p2="16" q="0" sig="1"/>
				<Exception eps="0" p1="0" p2="17" q=".141" sig="1"/>
				<Exception eps="0" p1="4" p2="17" q="0" sig="1"/>
				<Exception eps="0" p1="5" p2="17" q="-.047" sig="1"/>
				<Exception eps="0" p1="6" p2="17" q=".0846" sig="1"/>
				<Exception eps="0" p1="15" p2="17" q="0" sig="1"/>
				<Exception eps="0" p1="16" p2="17" q="0" sig="1"/>
				<Exception eps="0" p1="4" p2="18" q=".06509999999999999" sig="1"/>
				<Exception eps="0" p1="15" p2="18" q="0" sig="1"/>
				<Exception eps="0" p1="16" p2="18" q="-.1581" sig="1"/>
				<Exception eps="0" p1="17" p2="18" q="0" sig="1"/>
				<Exception eps="0" p1="4" p2="19" q=".014700000000000001" sig="1"/>
				<Exception eps="0" p1="15" p2="19" q="0" sig="1"/>
				<Exception eps="0" p1="16" p2="19" q="-.0357" sig="1"/>
				<Exception eps="0" p1="17" p2="19" q="0" sig="1"/>
				<Exception eps="0" p1="18" p2="19" q="0" sig="1"/>
				<Exception eps="0" p1="15" p2="20" q=".045899999999999996" sig="1"/>
				<Exception eps="0" p1="17" p2="20" q="0" sig="1"/>
				<Exception eps="0" p1="18" p2="20" q=".027899999999999998" sig="1"/>
				<Exception eps="0" p1="19" p2="20" q="0" sig="1"/>
				<Exception eps="0" p1="15" p2="21" q="-.09179999999999999" sig="1"/>
				<Exception eps="0" p1="17" p2="21" q="0" sig="1"/>
				<Exception eps="0" p1="18" p2="21" q="-.055799999999999995" sig="1"/>
				<Exception eps="0" p1="19" p2="21" q="0" sig="1"/>
				<Exception eps="0" p1="20" p2="21" q="0" sig="1"/>
				<Exception eps="0" p1="17" p2="22" q="-.0423" sig="1"/>
				<Exception eps="0" p1="19" p2="22" q="0" sig="1"/>
				<Exception eps="0" p1="20" p2="22" q=".0081" sig="1"/>
				<Exception eps="0" p1="21" p2="22" q="0" sig="1"/>
				<Exception eps="0" p1="17" p2="23" q="-.0423" sig="1"/>
				<Exception eps="0" p1="19" p2="23" q="0" sig="1"/>
				<Exception eps="0" p1="20" p2="23" q=".0081" sig="1"/>
				<Exception eps="0" p1="21" p2="23" q="0" sig="1"/>
				<Exception eps="0" p1="22" p2="23" q="0" sig="1"/>
				<Exception eps="0" p1="17" p2="24" q=".0846" sig="1"/>
				<Exception eps="0" p1="19" p2="24" q="0" sig="1"/>
				<Exception eps="0" p1="20" p2="24" q="-.0162" sig="1"/>
				<Exception eps="0" p1="21" p2="24" q="0" sig="1"/>
				<Exception eps="0" p1="22" p2="24" q="0" sig="1"/>
				<Exception eps="0" p1="23" p2="24" q="0" sig="1"/>
				<Exception eps="0" p1="19" p2="25" q=".0063" sig="1"/>
				<Exception eps="0" p1="21" p2="25" q="0" sig="1"/>
				<Exception eps="0" p1="22" p2="25" q=".0081" sig="1"/>
				<Exception eps="0" p1="23" p2="25" q=".0081" sig="1"/>
				<Exception eps="0" p1="24" p2="25" q="0" sig="1"/>
				<Exception eps="0" p1="19" p2="26" q=".0063" sig="1"/>
				<Exception eps="0" p1="21" p2="26" q="0" sig="1"/>
				<Exception eps="0" p1="22" p2="26" q=".0081" sig="1"/>
				<Exception eps="0" p1="23" p2="26" q=".0081" sig="1"/>
				<Exception eps="0" p1="24" p2="26" q="0" sig="1"/>
				<Exception eps="0" p1="25" p2="26" q="0" sig="1"/>
				<Exception eps="0" p1="19" p2="27" q="-.0126" sig="1"/>
				<Exception eps="0" p1="21" p2="27" q="0" sig="1"/>
				<Exception eps="0" p1="22" p2="27" q="-.0162" sig="1"/>
				<Exception eps="0" p1="23" p2="27" q="-.0162" sig="1"/>
				<Exception eps="0" p1="24" p2="27" q="0" sig="1"/>
				<Exception eps="0" p1="25" p2="27" q="0" sig="1"/>
				<Exception eps="0" p1="26" p2="27" q="0" sig="1"/>
				<Exception eps="0" p1="21" p2="28" q="-.0162" sig="1"/>
				<Exception eps="0" p1="24" p2="28" q="0" sig="1"/>
				<Exception eps="0" p1="25" p2="28" q=".0081" sig="1"/>
				<Exception eps="0" p1="26" p2="28" q=".0081" sig="1"/>
				<Exception eps="0" p1="27" p2="28" q="0" sig="1"/>
				<Exception eps="0" p1="21" p2="29" q="-.0162" sig="1"/>
				<Exception eps="0" p1="24" p2="29" q="0" sig="1"/>
				<Exception eps="0" p1="25" p2="29" q=".0081" sig="1"/>
				<Exception eps="0" p1="26" p2="29" q=".0081" sig="1"/>
				<Exception eps="0" p1="27" p2="29" q="0" sig="1"/>
				<Exception eps="0" p1="28" p2="29" q="0" sig="1"/>
				<Exception eps="0" p1="21" p2="30" q="-.0378" sig="1"/>
				<Exception eps="0" p1="24" p2="30" q="0" sig="1"/>
				<Exception eps="0" p1="25" p2="30" q=".0189" sig="1"/>
				<Exception eps="0" p1="26" p2="30" q=".0189" sig="1"/>
				<Exception eps="0" p1="27" p2="30" q="0" sig="1"/>
				<Exception eps="0" p1="28" p2="30" q="0" sig="1"/>
				<Exception eps="0" p1="29" p2="30" q="0" sig="1"/>
				<Exception eps="0" p1="24" p2="31" q="-.009" sig="1"/>
				<Exception eps="0" p1="27" p2="31" q="0" sig="1"/>
				<Exception eps="0" p1="28" p2="31" q=".0045" sig="1"/>
				<Exception eps="0" p1="29" p2="31" q=".0045" sig="1"/>
				<Exception eps="0" p1="30" p2="31" q="0" sig="1"/>
				<Exception eps="0" p1="24" p2="32" q="-.009" sig="1"/>
				<Exception eps="0" p1="27" p2="32" q="0" sig="1"/>
				<Exception eps="0" p1="28" p2="32" q=".0045" sig="1"/>
				<Exception eps="0" p1="29" p2="32" q=".0045" sig="1"/>
				<Exception eps="0" p1="30" p2="32" q="0" sig="1"/>
				<Exception eps="0" p1="31" p2="32" q="0" sig="1"/>
				<Exception eps="0" p1="24" p2="33" q=".054" sig="1"/>
				<Exception eps="0" p1="27" p2="33" q="0" sig="1"/>
				<Exception eps="0" p1="28" p2="33" q="-.027" sig="1"/>
				<Exception eps="0" p1="29" p2="33" q="-.027" sig="1"/>
				<Exception eps="0" p1="30" p2="33" q="0" sig="1"/>
				<Exception eps="0" p1="31" p2="33" q="0" sig="1"/>
				<Exception eps="0" p1="32" p2="33" q="0" sig="1"/>
				<Exception eps="0" p1="27" p2="34" q="-.0594" sig="1"/>
				<Exception eps="0" p1="30" p2="34" q="0" sig="1"/>
				<Exception eps="0" p1="31" p2="34" q=".0165" sig="1"/>
				<Exception eps="0" p1="32" p2="34" q=".0165" sig="1"/>
				<Exception eps="0" p1="33" p2="34" q="0" sig="1"/>
				<Exception eps="0" p1="27" p2="35" q="-.0594" sig="1"/>
				<Exception eps="0" p1="30" p2="35" q="0" sig="1"/>
				<Exception eps="0" p1="31" p2="35" q=".0165" sig="1"/>
				<Exception eps="0" p1="32" p2="35" q=".0165" sig="1"/>
				<Exception eps="0" p1="33" p2="35" q="0" sig="1"/>
				<Exception eps="0" p1="34" p2="35" q="0" sig="1"/>
				<Exception eps="0" p1="27" p2="36" q="-.0594" sig="1"/>
				<Exception eps="0" p1="30" p2="36" q="0" sig="1"/>
				<Exception eps="0" p1="31" p2="36" q=".0165" sig="1"/>
				<Exception eps="0" p1="32" p2="36" q=".0165" sig="1"/>
				<Exception eps="0" p1="33" p2="36" q="0" sig="1"/>
				<Exception eps="0" p1="34" p2="36" q="0" sig="1"/>
				<Exception eps="0" p1="35" p2="36" q="0" sig="1"/>
				<Exception eps="0" p1="15" p2="37" q=".2601" sig="1"/>
				<Exception eps="0" p1="17" p2="37" q="0" sig="1"/>
				<Exception eps="0" p1="18" p2="37" q=".1581" sig="1"/>
				<Exception eps="0" p1="19" p2="37" q="0" sig="1"/>
				<Exception eps="0" p1="20" p2="37" q="0" sig="1"/>
				<Exception eps="0" p1="21" p2="37" q="0" sig="1"/>
				<Exception eps="0" p1="22" p2="37" q=".045899999999999996" sig="1"/>
				<Exception eps="0" p1="23" p2="37" q=".045899999999999996" sig="1"/>
				<Exception eps="0" p1="24" p2="37" q="-.09179999999999999" sig="1"/>
				<Exception eps="0" p1="17" p2="38" q=".2397" sig="1"/>
				<Exception eps="0" p1="19" p2="38" q="0" sig="1"/>
				<Exception eps="0" p1="20" p2="38" q="-.045899999999999996" sig="1"/>
				<Exception eps="0" p1="21" p2="38" q=".09179999999999999" sig="1"/>
				<Exception eps="0" p1="37" p2="38" q="0" sig="1"/>
				<Exception eps="0" p1="17" p2="39" q=".22089999999999999" sig="1"/>
				<Exception eps="0" p1="19" p2="39" q="0" sig="1"/>
				<Exception eps="0" p1="20" p2="39" q="-.0423" sig="1"/>
				<Exception eps="0" p1="21" p2="39" q=".0846" sig="1"/>
				<Exception eps="0" p1="37" p2="39" q="0" sig="1"/>
				<Exception eps="0" p1="38" p2="39" q="0" sig="1"/>
				<Exception eps="0" p1="19" p2="40" q=".0217" sig="1"/>
				<Exception eps="0" p1="37" p2="40" q="0" sig="1"/>
				<Exception eps="0" p1="38" p2="40" q="-.1581" sig="1"/>
				<Exception eps="0" p1="39" p2="40" q="0" sig="1"/>
				<Exception eps="0" p1="19" p2="41" q="-.0014000000000000002" sig="1"/>
				<Exception eps="0" p1="37" p2="41" q="0" sig="1"/>
				<Exception eps="0" p1="38" p2="41" q=".0102" sig="1"/>
				<Exception eps="0" p1="39" p2="41" q="0" sig="1"/>
				<Exception eps="0" p1="40" p2="41" q="0" sig="1"/>
				<Exception eps="0" p1="37" p2="42" q=".045899999999999996" sig="1"/>
				<Exception eps="0" p1="39" p2="42" q="0" sig="1"/>
				<Exception eps="0" p1="40" p2="42" q=".027899999999999998" sig="1"/>
				<Exception eps="0" p1="41" p2="42" q="0" sig="1"/>
				<Exception eps="0" p1="37" p2="43" q=".045899999999999996" sig="1"/>
				<Exception eps="0" p1="39" p2="43" q="0" sig="1"/>
				<Exception eps="0" p1="40" p2="43" q=".027899999999999998" sig="1"/>
				<Exception eps="0" p1="41" p2="43" q="0" sig="1"/>
				<Exception eps="0" p1="42" p2="43" q="0" sig="1"/>
				<Exception eps="0" p1="37" p2="44" q=".2601" sig="1"/>
				<Exception eps="0" p1="39" p2="44" q="0" sig="1"/>
				<Exception eps="0" p1="40" p2="44" q=".1581" sig="1"/>
				<Exception eps="0" p1="41" p2="44" q="0" sig="1"/>
				<Exception eps="0" p1="42" p2="44" q="0" sig="1"/>
				<Exception eps="0" p1="43" p2="44" q="0" sig="1"/>
				<Exception eps="0" p1="39" p2="45" q=".2397" sig="1"/>
				<Exception eps="0" p1="41" p2="45" q="0" sig="1"/>
				<Exception eps="0" p1="42" p2="45" q="-.045899999999999996" sig="1"/>
				<Exception eps="0" p1="43" p2="45" q="-.045899999999999996" sig="1"/>
				<Exception eps="0" p1="44" p2="45" q="0" sig="1"/>
				<Exception eps="0" p1="39" p2="46" q=".22089999999999999" sig="1"/>
				<Exception eps="0" p1="41" p2="46" q="0" sig="1"/>
				<Exception eps="0" p1="42" p2="46" q="-.0423" sig="1"/>
				<Exception eps="0" p1="43" p2="46" q="-.0423" sig="1"/>
				<Exception eps="0" p1="44" p2="46" q="0" sig="1"/>
				<Exception eps="0" p1="45" p2="46" q="0" sig="1"/>
				<Exception eps="0" p1="41" p2="47" q="-.0062" sig="1"/>
				<Exception eps="0" p1="44" p2="47" q="0" sig="1"/>
				<Exception eps="0" p1="45" p2="47" q="-.1581" sig="1"/>
				<Exception eps="0" p1="46" p2="47" q="0" sig="1"/>
				<Exception eps="0" p1="41" p2="48" q="-.0014000000000000002" sig="1"/>
				<Exception eps="0" p1="44" p2="48" q="0" sig="1"/>
				<Exception eps="0" p1="45" p2="48" q="-.0357" sig="1"/>
				<Exception eps="0" p1="46" p2="48" q="0" sig="1"/>
				<Exception eps="0" p1="47" p2="48" q="0" sig="1"/>
				<Exception eps="0" p1="44" p2="49" q=".045899999999999996" sig="1"/>
				<Exception eps="0" p1="46" p2="49" q="0" sig="1"/>
				<Exception eps="0" p1="47" p2="49" q=".027899999999999998" sig="1"/>
				<Exception eps="0" p1="48" p2="49" q="0" sig="1"/>
				<Exception eps="0" p1="44" p2="50" q="-.09179999999999999" sig="1"/>
				<Exception eps="0" p1="46" p2="50" q="0" sig="1"/>
				<Exception eps="0" p1="47" p2="50" q="-.055799999999999995" sig="1"/>
				<Exception eps="0" p1="48" p2="50" q="0" sig="1"/>
				<Exception eps="0" p1="49" p2="50" q="0" sig="1"/>
				<Exception eps="0" p1="46" p2="51" q="-.0423" sig="1"/>
				<Exception eps="0" p1="48" p2="51" q="0" sig="1"/>
				<Exception eps="0" p1="49" p2="51" q=".0081" sig="1"/>
				<Exception eps="0" p1="50" p2="51" q="0" sig="1"/>
				<Exception eps="0" p1="46" p2="52" q="-.0423" sig="1"/>
				<Exception eps="0" p1="48" p2="52" q="0" sig="1"/>
				<Exception eps="0" p1="49" p2="52" q=".0081" sig="1"/>
				<Exception eps="0" p1="50" p2="52" q="0" sig="1"/>
				<Exception eps="0" p1="51" p2="52" q="0" sig="1"/>
				<Exception eps="0" p1="46" p2="53" q=".0423" sig="1"/>
				<Exception eps="0" p1="48" p2="53" q="0" sig="1"/>
				<Exception eps="0" p1="49" p2="53" q="-.0081" sig="1"/>
				<Exception eps="0" p1="50" p2="53" q="0" sig="1"/>
				<Exception eps="0" p1="51" p2="53" q="0" sig="1"/>
				<Exception eps="0" p1="52" p2="53" q="0" sig="1"/>
				<Exception eps="0" p1="48" p2="54" q=".0063" sig="1"/>
				<Exception eps="0" p1="50" p2="54" q="0" sig="1"/>
				<Exception eps="0" p1="51" p2="54" q=".0081" sig="1"/>
				<Exception eps="0" p1="52" p2="54" q=".0081" sig="1"/>
				<Exception eps="0" p1="53" p2="54" q="0" sig="1"/>
				<Exception eps="0" p1="48" p2="55" q="-.018900000000000004" sig="1"/>
				<Exception eps="0" p1="50" p2="55" q="0" sig="1"/>
				<Exception eps="0" p1="51" p2="55" q="-.024300000000000002" sig="1"/>
				<Exception eps="0" p1="52" p2="55" q="-.024300000000000002" sig="1"/>
				<Exception eps="0" p1="53" p2="55" q="0" sig="1"/>
				<Exception eps="0" p1="54" p2="55" q="0" sig="1"/>
				<Exception eps="0" p1="50" p2="56" q="-.0162" sig="1"/>
				<Exception eps="0" p1="53" p2="56" q="0" sig="1"/>
				<Exception eps="0" p1="54" p2="56" q=".0081" sig="1"/>
				<Exception eps="0" p1="55" p2="56" q="0" sig="1"/>
				<Exception eps="0" p1="50" p2="57" q="-.0162" sig="1"/>
				<Exception eps="0" p1="53" p2="57" q="0" sig="1"/>
				<Exception eps="0" p1="54" p2="57" q=".0081" sig="1"/>
				<Exception eps="0" p1="55" p2="57" q="0" sig="1"/>
				<Exception eps="0" p1="56" p2="57" q="0" sig="1"/>
				<Exception eps="0" p1="50" p2="58" q="-.0162" sig="1"/>
				<Exception eps="0" p1="53" p2="58" q="0" sig="1"/>
				<Exception eps="0" p1="54" p2="58" q=".0081" sig="1"/>
				<Exception eps="0" p1="55" p2="58" q="0" sig="1"/>
				<Exception eps="0" p1="56" p2="58" q="0" sig="1"/>
				<Exception eps="0" p1="57" p2="58" q="0" sig="1"/>
				<Exception eps="0" p1="48" p2="59" q="-.018900000000000004" sig="1"/>
				<Exception eps="0" p1="50" p2="59" q="0" sig="1"/>
				<Exception eps="0" p1="51" p2="59" q="-.024300000000000002" sig="1"/>
				<Exception eps="0" p1="52" p2="59" q="-.024300000000000002" sig="1"/>
				<Exception eps="0" p1="53" p2="59" q="0" sig="1"/>
				<Exception eps="0" p1="54" p2="59" q="0" sig="1"/>
				<Exception eps="0" p1="55" p2="59" q="0" sig="1"/>
				<Exception eps="0" p1="56" p2="59" q="-.024300000000000002" sig="1"/>
				<Exception eps="0" p1="57" p2="59" q="-.024300000000000002" sig="1"/>
				<Exception eps="0" p1="58" p2="59" q="-.024300000000000002" sig="1"/>
				<Exception eps="0" p1="50" p2="60" q="-.0162" sig="1"/>
				<Exception eps="0" p1="53" p2="60" q="0" sig="1"/>
				<Exception eps="0" p1="54" p2="60" q=".0081" sig="1"/>
				<Exception eps="0" p1="55" p2="60" q="-.024300000000000002" sig="1"/>
				<Exception eps="0" p1="59" p2="60" q="0" sig="1"/>
				<Exception eps="0" p1="50" p2="61" q="-.0162" sig="1"/>
				<Exception eps="0" p1="53" p2="61" q="0" sig="1"/>
				<Exception eps="0" p1="54" p2="61" q=".0081" sig="1"/>
				<Exception eps="0" p1="55" p2="61" q="-.024300000000000002" sig="1"/>
				<Exception eps="0" p1="59" p2="61" q="0" sig="1"/>
				<Exception eps="0" p1="60" p2="61" q="0" sig="1"/>
				<Exception eps="0" p1="50" p2="62" q="-.0162" sig="1"/>
				<Exception eps="0" p1="53" p2="62" q="0" sig="1"/>
				<Exception eps="0" p1="54" p2="62" q=".0081" sig="1"/>
				<Exception eps="0" p1="55" p2="62" q="-.024300000000000002" sig="1"/>
				<Exception eps="0" p1="59" p2="62" q="0" sig="1"/>
				<Exception eps="0" p1="60" p2="62" q="0" sig="1"/>
				<Exception eps="0" p1="61" p2="62" q="0" sig="1"/>
				<Exception eps="0" p1="44" p2="63" q=".2601" sig="1"/>
				<Exception eps="0" p1="46" p2="63" q="0" sig="1"/>
				<Exception eps="0" p1="47" p2="63" q=".1581" sig="1"/>
				<Exception eps="0" p1="48" p2="63" q="0" sig="1"/>
				<Exception eps="0" p1="49" p2="63" q="0" sig="1"/>
				<Exception eps="0" p1="50" p2="63" q="0" sig="1"/>
				<Exception eps="0" p1="51" p2="63" q=".045899999999999996" sig="1"/>
				<Exception eps="0" p1="52" p2="63" q=".045899999999999996" sig="1"/>
				<Exception eps="0" p1="53" p2="63" q="-.045899999999999996" sig="1"/>
				<Exception eps="0" p1="46" p2="64" q=".2397" sig="1"/>
				<Exception eps="0" p1="48" p2="64" q="0" sig="1"/>
				<Exception eps="0" p1="49" p2="64" q="-.045899999999999996" sig="1"/>
				<Exception eps="0" p1="50" p2="64" q=".09179999999999999" sig="1"/>
				<Exception eps="0" p1="63" p2="64" q="0" sig="1"/>
				<Exception eps="0" p1="46" p2="65" q=".22089999999999999" sig="1"/>
				<Exception eps="0" p1="48" p2="65" q="0" sig="1"/>
				<Exception eps="0" p1="49" p2="65" q="-.0423" sig="1"/>
				<Exception eps="0" p1="50" p2="65" q=".0846" sig="1"/>
				<Exception eps="0" p1="63" p2="65" q="0" sig="1"/>
				<Exception eps="0" p1="64" p2="65" q="0" sig="1"/>
				<Exception eps="0" p1="48" p2="66" q=".0217" sig="1"/>
				<Exception eps="0" p1="63" p2="66" q="0" sig="1"/>
				<Exception eps="0" p1="64" p2="66" q="-.1581" sig="1"/>
				<Exception eps="0" p1="65" p2="66" q="0" sig="1"/>
				<Exception eps="0" p1="48" p2="67" q=".004900000000000001" sig="1"/>
				<Exception eps="0" p1="63" p2="67" q="0" sig="1"/>
				<Exception eps="0" p1="64" p2="67" q="-.0357" sig="1"/>
				<Exception eps="0" p1="65" p2="67" q="0" sig="1"/>
				<Exception eps="0" p1="66" p2="67" q="0" sig="1"/>
				<Exception eps="0" p1="63" p2="68" q=".045899999999999996" sig="1"/>
				<Exception eps="0" p1="65" p2="68" q="0" sig="1"/>
				<Exception eps="0" p1="66" p2="68" q=".027899999999999998" sig="1"/>
				<Exception eps="0" p1="67" p2="68" q="0" sig="1"/>
				<Exception eps="0" p1="63" p2="69" q="-.09179999999999999" sig="1"/>
				<Exception eps="0" p1="65" p2="69" q="0" sig="1"/>
				<Exception eps="0" p1="66" p2="69" q="-.055799999999999995" sig="1"/>
				<Exception eps="0" p1="67" p2="69" q="0" sig="1"/>
				<Exception eps="0" p1="68" p2="69" q="0" sig="1"/>
				<Exception eps="0" p1="65" p2="70" q="-.0423" sig="1"/>
				<Exception eps="0" p1="67" p2="70" q="0" sig="1"/>
				<Exception eps="0" p1="68" p2="70" q=".0081" sig="1"/>
				<Exception eps="0" p1="69" p2="70" q="0" sig="1"/>
				<Exception eps="0" p1="65" p2="71" q="-.0423" sig="1"/>
				<Exception eps="0" p1="67" p2="71" q="0" sig="1"/>
				<Exception eps="0" p1="68" p2="71" q=".0081" sig="1"/>
				<Exception eps="0" p1="69" p2="71" q="0" sig="1"/>
				<Exception eps="0" p1="70" p2="71" q="0" sig="1"/>
				<Exception eps="0" p1="65" p2="72" q="-0" sig="1"/>
				<Exception eps="0" p1="67" p2="72" q="0" sig="1"/>
				<Exception eps="0" p1="68" p2="72" q="0" sig="1"/>
				<Exception eps="0" p1="69" p2="72" q="0" sig="1"/>
				<Exception eps="0" p1="70" p2="72" q="0" sig="1"/>
				<Exception eps="0" p1="71" p2="72" q="0" sig="1"/>
				<Exception eps="0" p1="67" p2="73" q="-.008050000000000002" sig="1"/>
				<Exception eps="0" p1="69" p2="73" q="0" sig="1"/>
				<Exception eps="0" p1="70" p2="73" q="-.01035" sig="1"/>
				<Exception eps="0" p1="71" p2="73" q="-.01035" sig="1"/>
				<Exception eps="0" p1="72" p2="73" q="0" sig="1"/>
				<Exception eps="0" p1="69" p2="74" q="-.0207" sig="1"/>
				<Exception eps="0" p1="72" p2="74" q="0" sig="1"/>
				<Exception eps="0" p1="73" p2="74" q="0" sig="1"/>
				<Exception eps="0" p1="69" p2="75" q=".0207" sig="1"/>
				<Exception eps="0" p1="72" p2="75" q="0" sig="1"/>
				<Exception eps="0" p1="73" p2="75" q="0" sig="1"/>
				<Exception eps="0" p1="74" p2="75" q="0" sig="1"/>
				<Exception eps="0" p1="72" p2="76" q="0" sig="1"/>
				<Exception eps="0" p1="73" p2="76" q="0" sig="1"/>
				<Exception eps="0" p1="74" p2="76" q=".013225" sig="1"/>
				<Exception eps="0" p1="75" p2="76" q="0" sig="1"/>
				<Exception eps="0" p1="72" p2="77" q="-0" sig="1"/>
				<Exception eps="0" p1="73" p2="77" q="0" sig="1"/>
				<Exception eps="0" p1="74" p2="77" q="-.013225" sig="1"/>
				<Exception eps="0" p1="75" p2="77" q="0" sig="1"/>
				<Exception eps="0" p1="76" p2="77" q="0" sig="1"/>
				<Exception eps="0" p1="73" p2="78" q="-.013225" sig="1"/>
				<Exception eps="0" p1="75" p2="78" q="0" sig="1"/>
				<Exception eps="0" p1="76" p2="78" q=".013225" sig="1"/>
				<Exception eps="0" p1="77" p2="78" q="0" sig="1"/>
				<Exception eps="0" p1="69" p2="79" q=".0207" sig="1"/>
				<Exception eps="0" p1="72" p2="79" q="0" sig="1"/>
				<Exception eps="0" p1="73" p2="79" q=".013225" sig="1"/>
				<Exception eps="0" p1="75" p2="79" q="0" sig="1"/>
				<Exception eps="0" p1="76" p2="79" q="-.013225" sig="1"/>
				<Exception eps="0" p1="77" p2="79" q="0" sig="1"/>
				<Exception eps="0" p1="78" p2="79" q="0" sig="1"/>
				<Exception eps="0" p1="72" p2="80" q="0" sig="1"/>
				<Exception eps="0" p1="75" p2="80" q="-.013225" sig="1"/>
				<Exception eps="0" p1="77" p2="80" q="0" sig="1"/>
				<Exception eps="0" p1="78" p2="80" q=".013225" sig="1"/>
				<Exception eps="0" p1="79" p2="80" q="0" sig="1"/>
				<Exception eps="0" p1="67" p2="81" q="-.008050000000000002" sig="1"/>
				<Exception eps="0" p1="69" p2="81" q="0" sig="1"/>
				<Exception eps="0" p1="70" p2="81" q="-.01035" sig="1"/>
				<Exception eps="0" p1="71" p2="81" q="-.01035" sig="1"/>
				<Exception eps="0" p1="72" p2="81" q="0" sig="1"/>
				<Exception eps="0" p1="73" p2="81" q="0" sig="1"/>
				<Exception eps="0" p1="74" p2="81" q="-.013225" sig="1"/>
				<Exception eps="0" p1="75" p2="81" q=".013225" sig="1"/>
				<Exception eps="0" p1="77" p2="81" q="0" sig="1"/>
				<Exception eps="0" p1="78" p2="81" q="-.013225" sig="1"/>
				<Exception eps="0" p1="79" p2="81" q="0" sig="1"/>
				<Exception eps="0" p1="80" p2="81" q="0" sig="1"/>
				<Exception eps="0" p1="69" p2="82" q="-.0207" sig="1"/>
				<Exception eps="0" p1="72" p2="82" q="0" sig="1"/>
				<Exception eps="0" p1="73" p2="82" q="-.013225" sig="1"/>
				<Exception eps="0" p1="77" p2="82" q="-.013225" sig="1"/>
				<Exception eps="0" p1="79" p2="82" q="0" sig="1"/>
				<Exception eps="0" p1="80" p2="82" q=".013225" sig="1"/>
				<Exception eps="0" p1="81" p2="82" q="0" sig="1"/>
				<Exception eps="0" p1="63" p2="83" q=".17340000000000003" sig="1"/>
				<Exception eps="0" p1="65" p2="83" q="0" sig="1"/>
				<Exception eps="0" p1="66" p2="83" q=".10540000000000001" sig="1"/>
				<Exception eps="0" p1="67" p2="83" q="0" sig="1"/>
				<Exception eps="0" p1="68" p2="83" q="0" sig="1"/>
				<Exception eps="0" p1="69" p2="83" q="0" sig="1"/>
				<Exception eps="0" p1="70" p2="83" q=".030600000000000002" sig="1"/>
				<Exception eps="0" p1="71" p2="83" q=".030600000000000002" sig="1"/>
				<Exception eps="0" p1="72" p2="83" q="0" sig="1"/>
				<Exception eps="0" p1="65" p2="84" q=".3149" sig="1"/>
				<Exception eps="0" p1="67" p2="84" q="0" sig="1"/>
				<Exception eps="0" p1="68" p2="84" q="-.0603" sig="1"/>
				<Exception eps="0" p1="69" p2="84" q=".1206" sig="1"/>
				<Exception eps="0" p1="83" p2="84" q="0" sig="1"/>
				<Exception eps="0" p1="65" p2="85" q=".3149" sig="1"/>
				<Exception eps="0" p1="67" p2="85" q="0" sig="1"/>
				<Exception eps="0" p1="68" p2="85" q="-.0603" sig="1"/>
				<Exception eps="0" p1="69" p2="85" q=".1206" sig="1"/>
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
			</Exceptions>
		</Force>
		<Force cutoff="1" energy="acoef(type1, type2)/r^12 - bcoef(type1, type2)/r^6;" forceGroup="0" method="2" name="LennardJones" switchingDistance=".8" type="CustomNonbondedForce" useLongRangeCorrection="1" useSwitchingFunction="1" version="3">
			<PerParticleParameters>
				<Parameter name="type"/>
			</PerParticleParameters>
			<GlobalParameters/>
			<ComputedValues/>
			<EnergyParameterDerivatives/>
			<Particles>
				<Particle param1="1"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="6"/>
				<Particle param1="10"/>
				<Particle param1="7"/>
				<Particle param1="0"/>
				<Particle param1="0"/>
				<Particle param1="7"/>
				<Particle param1="0"/>
				<Particle param1="0"/>
				<Particle param1="18"/>
				<Particle param1="2"/>
				<Particle param1="2"/>
				<Particle param1="8"/>
				<Particle param1="17"/>
				<Particle param1="1"/>
				<Particle param1="3"/>
				<Particle param1="6"/>
				<Particle param1="10"/>
				<Particle param1="7"/>
				<Particle param1="0"/>
				<Particle param1="0"/>
				<Particle param1="7"/>
				<Particle param1="0"/>
				<Particle param1="0"/>
				<Particle param1="7"/>
				<Particle param1="0"/>
				<Particle param1="0"/>
				<Particle param1="7"/>
				<Particle param1="0"/>
				<Particle param1="0"/>
				<Particle param1="1"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="8"/>
				<Particle param1="17"/>
				<Particle param1="1"/>
				<Particle param1="3"/>
				<Particle param1="7"/>
				<Particle param1="13"/>
				<Particle param1="13"/>
				<Particle param1="8"/>
				<Particle param1="17"/>
				<Particle param1="1"/>
				<Particle param1="3"/>
				<Particle param1="6"/>
				<Particle param1="10"/>
				<Particle param1="7"/>
				<Particle param1="0"/>
				<Particle param1="0"/>
				<Particle param1="6"/>
				<Particle param1="11"/>
				<Particle param1="12"/>
				<Particle param1="4"/>
				<Particle param1="4"/>
				<Particle param1="4"/>
				<Particle param1="12"/>
				<Particle param1="4"/>
				<Particle param1="4"/>
				<Particle param1="4"/>
				<Particle param1="8"/>
				<Particle param1="17"/>
				<Particle param1="1"/>
				<Particle param1="3"/>
				<Particle param1="6"/>
				<Particle param1="10"/>
				<Particle param1="7"/>
				<Particle param1="0"/>
				<Particle param1="0"/>
				<Particle param1="5"/>
				<Particle param1="5"/>
				<Particle param1="14"/>
				<Particle param1="5"/>
				<Particle param1="14"/>
				<Particle param1="5"/>
				<Particle param1="14"/>
				<Particle param1="5"/>
				<Particle param1="14"/>
				<Particle param1="5"/>
				<Particle param1="14"/>
				<Particle param1="18"/>
				<Particle param1="2"/>
				<Particle param1="2"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="16"/>
				<Particle param1="3"/>
				<Particle param1="3"/>
				<Particle param1="9"/>
				<Particle param1="9"/>
				<Particle param1="9"/>
				<Particle param1="15"/>
				<Particle param1="15"/>
				<Particle param1="15"/>
			</Particles>
			<Exclusions>
				<Exclusion p1="0" p2="1"/>
				<Exclusion p1="0" p2="2"/>
				<Exclusion p1="1" p2="2"/>
				<Exclusion p1="0" p2="3"/>
				<Exclusion p1="1" p2="3"/>
				<Exclusion p1="2" p2="3"/>
				<Exclusion p1="0" p2="4"/>
				<Exclusion p1="1" p2="4"/>
				<Exclusion p1="2" p2="4"/>
				<Exclusion p1="3" p2="4"/>
				<Exclusion p1="0" p2="5"/>
				<Exclusion p1="1" p2="5"/>
				<Exclusion p1="2" p2="5"/>
				<Exclusion p1="3" p2="5"/>
				<Exclusion p1="4" p2="5"/>
				<Exclusion p1="0" p2="6"/>
				<Exclusion p1="1" p2="6"/>
				<Exclusion p1="2" p2="6"/>
				<Exclusion p1="3" p2="6"/>
				<Exclusion p1="4" p2="6"/>
				<Exclusion p1="5" p2="6"/>
				<Exclusion p1="0" p2="7"/>
				<Exclusion p1="4" p2="7"/>
				<Exclusion p1="5" p2="7"/>
				<Exclusion p1="6" p2="7"/>
				<Exclusion p1="0" p2="8"/>
				<Exclusion p1="4" p2="8"/>
				<Exclusion p1="5" p2="8"/>
				<Exclusion p1="6" p2="8"/>
				<Exclusion p1="7" p2="8"/>
				<Exclusion p1="0" p2="9"/>
				<Exclusion p1="4" p2="9"/>
				<Exclusion p1="5" p2="9"/>
				<Exclusion p1="6" p2="9"/>
				<Exclusion p1="7" p2="9"/>
				<Exclusion p1="8" p2="9"/>
				<Exclusion p1="4" p2="10"/>
				<Exclusion p1="6" p2="10"/>
				<Exclusion p1="7" p2="10"/>
				<Exclusion p1="8" p2="10"/>
				<Exclusion p1="9" p2="10"/>
				<Exclusion p1="4" p2="11"/>
				<Exclusion p1="6" p2="11"/>
				<Exclusion p1="7" p2="11"/>
				<Exclusion p1="8" p2="11"/>
				<Exclusion p1="9" p2="11"/>
				<Exclusion p1="10" p2="11"/>
				<Exclusion p1="4" p2="12"/>
				<Exclusion p1="6" p2="12"/>
				<Exclusion p1="7" p2="12"/>
				<Exclusion p1="8" p2="12"/>
				<Exclusion p1="9" p2="12"/>
				<Exclusion p1="10" p2="12"/>
				<Exclusion p1="11" p2="12"/>
				<Exclusion p1="6" p2="13"/>
				<Exclusion p1="9" p2="13"/>
				<Exclusion p1="10" p2="13"/>
				<Exclusion p1="11" p2="13"/>
				<Exclusion p1="12" p2="13"/>
				<Exclusion p1="6" p2="14"/>
				<Exclusion p1="9" p2="14"/>
				<Exclusion p1="10" p2="14"/>
				<Exclusion p1="11" p2="14"/>
				<Exclusion p1="12" p2="14"/>
				<Exclusion p1="13" p2="14"/>
				<Exclusion p1="0" p2="15"/>
				<Exclusion p1="1" p2="15"/>
				<Exclusion p1="2" p2="15"/>
				<Exclusion p1="3" p2="15"/>
				<Exclusion p1="4" p2="15"/>
				<Exclusion p1="5" p2="15"/>
				<Exclusion p1="6" p2="15"/>
				<Exclusion p1="7" p2="15"/>
				<Exclusion p1="8" p2="15"/>
				<Exclusion p1="9" p2="15"/>
				<Exclusion p1="0" p2="16"/>
				<Exclusion p1="4" p2="16"/>
				<Exclusion p1="5" p2="16"/>
				<Exclusion p1="6" p2="16"/>
				<Exclusion p1="15" p2="16"/>
				<Exclusion p1="0" p2="17"/>
				<Exclusion p1="4" p2="17"/>
				<Exclusion p1="5" p2="17"/>
				<Exclusion p1="6" p2="17"/>
				<Exclusion p1="15" p2="17"/>
				<Exclusion p1="16" p2="17"/>
				<Exclusion p1="4" p2="18"/>
				<Exclusion p1="15" p2="18"/>
				<Exclusion p1="16" p2="18"/>
				<Exclusion p1="17" p2="18"/>
				<Exclusion p1="4" p2="19"/>
				<Exclusion p1="15" p2="19"/>
				<Exclusion p1="16" p2="19"/>
				<Exclusion p1="17" p2="19"/>
				<Exclusion p1="18" p2="19"/>
				<Exclusion p1="15" p2="20"/>
				<Exclusion p1="17" p2="20"/>
				<Exclusion p1="18" p2="20"/>
				<Exclusion p1="19" p2="20"/>
				<Exclusion p1="15" p2="21"/>
				<Exclusion p1="17" p2="21"/>
				<Exclusion p1="18" p2="21"/>
				<Exclusion p1="19" p2="21"/>
				<Exclusion p1="20" p2="21"/>
				<Exclusion p1="17" p2="22"/>
				<Exclusion p1="19" p2="22"/>
				<Exclusion p1="20" p2="22"/>
				<Exclusion p1="21" p2="22"/>
				<Exclusion p1="17" p2="23"/>
				<Exclusion p1="19" p2="23"/>
				<Exclusion p1="20" p2="23"/>
				<Exclusion p1="21" p2="23"/>
				<Exclusion p1="22" p2="23"/>
				<Exclusion p1="17" p2="24"/>
				<Exclusion p1="19" p2="24"/>
				<Exclusion p1="20" p2="24"/>
				<Exclusion p1="21" p2="24"/>
				<Exclusion p1="22" p2="24"/>
				<Exclusion p1="23" p2="24"/>
				<Exclusion p1="19" p2="25"/>
				<Exclusion p1="21" p2="25"/>
				<Exclusion p1="22" p2="25"/>
				<Exclusion p1="23" p2="25"/>
				<Exclusion p1="24" p2="25"/>
				<Exclusion p1="19" p2="26"/>
				<Exclusion p1="21" p2="26"/>
				<Exclusion p1="22" p2="26"/>
				<Exclusion p1="23" p2="26"/>
				<Exclusion p1="24" p2="26"/>
				<Exclusion p1="25" p2="26"/>
				<Exclusion p1="19" p2="27"/>
				<Exclusion p1="21" p2="27"/>
				<Exclusion p1="22" p2="27"/>
				<Exclusion p1="23" p2="27"/>
				<Exclusion p1="24" p2="27"/>
				<Exclusion p1="25" p2="27"/>
				<Exclusion p1="26" p2="27"/>
				<Exclusion p1="21" p2="28"/>
				<Exclusion p1="24" p2="28"/>
				<Exclusion p1="25" p2="28"/>
				<Exclusion p1="26" p2="28"/>
				<Exclusion p1="27" p2="28"/>
				<Exclusion p1="21" p2="29"/>
				<Exclusion p1="24" p2="29"/>
				<Exclusion p1="25" p2="29"/>
				<Exclusion p1="26" p2="29"/>
				<Exclusion p1="27" p2="29"/>
				<Exclusion p1="28" p2="29"/>
				<Exclusion p1="21" p2="30"/>
				<Exclusion p1="24" p2="30"/>
				<Exclusion p1="25" p2="30"/>
				<Exclusion p1="26" p2="30"/>
				<Exclusion p1="27" p2="30"/>
				<Exclusion p1="28" p2="30"/>
				<Exclusion p1="29" p2="30"/>
				<Exclusion p1="24" p2="31"/>
				<Exclusion p1="27" p2="31"/>
				<Exclusion p1="28" p2="31"/>
				<Exclusion p1="29" p2="31"/>
				<Exclusion p1="30" p2="31"/>
				<Exclusion p1="24" p2="32"/>
				<Exclusion p1="27" p2="32"/>
				<Exclusion p1="28" p2="32"/>
				<Exclusion p1="29" p2="32"/>
				<Exclusion p1="30" p2="32"/>
				<Exclusion p1="31" p2="32"/>
				<Exclusion p1="24" p2="33"/>
				<Exclusion p1="27" p2="33"/>
				<Exclusion p1="28" p2="33"/>
				<Exclusion p1="29" p2="33"/>
				<Exclusion p1="30" p2="33"/>
				<Exclusion p1="31" p2="33"/>
				<Exclusion p1="32" p2="33"/>
				<Exclusion p1="27" p2="34"/>
				<Exclusion p1="30" p2="34"/>
				<Exclusion p1="31" p2="34"/>
				<Exclusion p1="32" p2="34"/>
				<Exclusion p1="33" p2="34"/>
				<Exclusion p1="27" p2="35"/>
				<Exclusion p1="30" p2="35"/>
				<Exclusion p1="31" p2="35"/>
				<Exclusion p1="32" p2="35"/>
				<Exclusion p1="33" p2="35"/>
				<Exclusion p1="34" p2="35"/>
				<Exclusion p1="27" p2="36"/>
				<Exclusion p1="30" p2="36"/>
				<Exclusion p1="31" p2="36"/>
				<Exclusion p1="32" p2="36"/>
				<Exclusion p1="33" p2="36"/>
				<Exclusion p1="34" p2="36"/>
				<Exclusion p1="35" p2="36"/>
				<Exclusion p1="15" p2="37"/>
				<Exclusion p1="17" p2="37"/>
				<Exclusion p1="18" p2="37"/>
				<Exclusion p1="19" p2="37"/>
				<Exclusion p1="20" p2="37"/>
				<Exclusion p1="21" p2="37"/>
				<Exclusion p1="22" p2="37"/>
				<Exclusion p1="23" p2="37"/>
				<Exclusion p1="24" p2="37"/>
				<Exclusion p1="17" p2="38"/>
				<Exclusion p1="19" p2="38"/>
				<Exclusion p1="20" p2="38"/>
				<Exclusion p1="21" p2="38"/>
				<Exclusion p1="37" p2="38"/>
				<Exclusion p1="17" p2="39"/>
				<Exclusion p1="19" p2="39"/>
				<Exclusion p1="20" p2="39"/>
				<Exclusion p1="21" p2="39"/>
				<Exclusion p1="37" p2="39"/>
				<Exclusion p1="38" p2="39"/>
				<Exclusion p1="19" p2="40"/>
				<Exclusion p1="37" p2="40"/>
				<Exclusion p1="38" p2="40"/>
				<Exclusion p1="39" p2="40"/>
				<Exclusion p1="19" p2="41"/>
				<Exclusion p1="37" p2="41"/>
				<Exclusion p1="38" p2="41"/>
				<Exclusion p1="39" p2="41"/>
				<Exclusion p1="40" p2="41"/>
				<Exclusion p1="37" p2="42"/>
				<Exclusion p1="39" p2="42"/>
				<Exclusion p1="40" p2="42"/>
				<Exclusion p1="41" p2="42"/>
				<Exclusion p1="37" p2="43"/>
				<Exclusion p1="39" p2="43"/>
				<Exclusion p1="40" p2="43"/>
				<Exclusion p1="41" p2="43"/>
				<Exclusion p1="42" p2="43"/>
				<Exclusion p1="37" p2="44"/>
				<Exclusion p1="39" p2="44"/>
				<Exclusion p1="40" p2="44"/>
				<Exclusion p1="41" p2="44"/>
				<Exclusion p1="42" p2="44"/>
				<Exclusion p1="43" p2="44"/>
				<Exclusion p1="39" p2="45"/>
				<Exclusion p1="41" p2="45"/>
				<Exclusion p1="42" p2="45"/>
				<Exclusion p1="43" p2="45"/>
				<Exclusion p1="44" p2="45"/>
				<Exclusion p1="39" p2="46"/>
				<Exclusion p1="41" p2="46"/>
				<Exclusion p1="42" p2="46"/>
				<Exclusion p1="43" p2="46"/>
				<Exclusion p1="44" p2="46"/>
				<Exclusion p1="45" p2="46"/>
				<Exclusion p1="41" p2="47"/>
				<Exclusion p1="44" p2="47"/>
				<Exclusion p1="45" p2="47"/>
				<Exclusion p1="46" p2="47"/>
				<Exclusion p1="41" p2="48"/>
				<Exclusion p1="44" p2="48"/>
				<Exclusion p1="45" p2="48"/>
				<Exclusion p1="46" p2="48"/>
				<Exclusion p1="47" p2="48"/>
				<Exclusion p1="44" p2="49"/>
				<Exclusion p1="46" p2="49"/>
				<Exclusion p1="47" p2="49"/>
				<Exclusion p1="48" p2="49"/>
				<Exclusion p1="44" p2="50"/>
				<Exclusion p1="46" p2="50"/>
				<Exclusion p1="47" p2="50"/>
				<Exclusion p1="48" p2="50"/>
				<Exclusion p1="49" p2="50"/>
				<Exclusion p1="46" p2="51"/>
				<Exclusion p1="48" p2="51"/>
				<Exclusion p1="49" p2="51"/>
				<Exclusion p1="50" p2="51"/>
				<Exclusion p1="46" p2="52"/>
				<Exclusion p1="48" p2="52"/>
				<Exclusion p1="49" p2="52"/>
				<Exclusion p1="50" p2="52"/>
				<Exclusion p1="51" p2="52"/>
				<Exclusion p1="46" p2="53"/>
				<Exclusion p1="48" p2="53"/>
				<Exclusion p1="49" p2="53"/>
				<Exclusion p1="50" p2="53"/>
				<Exclusion p1="51" p2="53"/>
				<Exclusion p1="52" p2="53"/>
				<Exclusion p1="48" p2="54"/>
				<Exclusion p1="50" p2="54"/>
				<Exclusion p1="51" p2="54"/>
				<Exclusion p1="52" p2="54"/>
				<Exclusion p1="53" p2="54"/>
				<Exclusion p1="48" p2="55"/>
				<Exclusion p1="50" p2="55"/>
				<Exclusion p1="51" p2="55"/>
				<Exclusion p1="52" p2="55"/>
				<Exclusion p1="53" p2="55"/>
				<Exclusion p1="54" p2="55"/>
				<Exclusion p1="50" p2="56"/>
				<Exclusion p1="53" p2="56"/>
				<Exclusion p1="54" p2="56"/>
				<Exclusion p1="55" p2="56"/>
				<Exclusion p1="50" p2="57"/>
				<Exclusion p1="53" p2="57"/>
				<Exclusion p1="54" p2="57"/>
				<Exclusion p1="55" p2="57"/>
				<Exclusion p1="56" p2="57"/>
				<Exclusion p1="50" p2="58"/>
				<Exclusion p1="53" p2="58"/>
				<Exclusion p1="54" p2="58"/>
				<Exclusion p1="55" p2="58"/>
				<Exclusion p1="56" p2="58"/>
				<Exclusion p1="57" p2="58"/>
				<Exclusion p1="48" p2="59"/>
				<Exclusion p1="50" p2="59"/>
				<Exclusion p1="51" p2="59"/>
				<Exclusion p1="52" p2="59"/>
				<Exclusion p1="53" p2="59"/>
				<Exclusion p1="54" p2="59"/>
				<Exclusion p1="55" p2="59"/>
				<Exclusion p1="56" p2="59"/>
				<Exclusion p1="57" p2="59"/>
				<Exclusion p1="58" p2="59"/>
				<Exclusion p1="50" p2="60"/>
				<Exclusion p1="53" p2="60"/>
				<Exclusion p1="54" p2="60"/>
				<Exclusion p1="55" p2="60"/>
				<Exclusion p1="59" p2="60"/>
				<Exclusion p1="50" p2="61"/>
				<Exclusion p1="53" p2="61"/>
				<Exclusion p1="54" p2="61"/>
				<Exclusion p1="55" p2="61"/>
				<Exclusion p1="59" p2="61"/>
				<Exclusion p1="60" p2="61"/>
				<Exclusion p1="50" p2="62"/>
				<Exclusion p1="53" p2="62"/>
				<Exclusion p1="54" p2="62"/>
				<Exclusion p1="55" p2="62"/>
				<Exclusion p1="59" p2="62"/>
				<Exclusion p1="60" p2="62"/>
				<Exclusion p1="61" p2="62"/>
				<Exclusion p1="44" p2="63"/>
				<Exclusion p1="46" p2="63"/>
				<Exclusion p1="47" p2="63"/>
				<Exclusion p1="48" p2="63"/>
				<Exclusion p1="49" p2="63"/>
				<Exclusion p1="50" p2="63"/>
				<Exclusion p1="51" p2="63"/>
				<Exclusion p1="52" p2="63"/>
				<Exclusion p1="53" p2="63"/>
				<Exclusion p1="46" p2="64"/>
				<Exclusion p1="48" p2="64"/>
				<Exclusion p1="49" p2="64"/>
				<Exclusion p1="50" p2="64"/>
				<Exclusion p1="63" p2="64"/>
				<Exclusion p1="46" p2="65"/>
				<Exclusion p1="48" p2="65"/>
				<Exclusion p1="49" p2="65"/>
				<Exclusion p1="50" p2="65"/>
				<Exclusion p1="63" p2="65"/>
				<Exclusion p1="64" p2="65"/>
				<Exclusion p1="48" p2="66"/>
				<Exclusion p1="63" p2="66"/>
				<Exclusion p1="64" p2="66"/>
				<Exclusion p1="65" p2="66"/>
				<Exclusion p1="48" p2="67"/>
				<Exclusion p1="63" p2="67"/>
				<Exclusion p1="64" p2="67"/>
				<Exclusion p1="65" p2="67"/>
				<Exclusion p1="66" p2="67"/>
				<Exclusion p1="63" p2="68"/>
				<Exclusion p1="65" p2="68"/>
				<Exclusion p1="66" p2="68"/>
				<Exclusion p1="67" p2="68"/>
				<Exclusion p1="63" p2="69"/>
				<Exclusion p1="65" p2="69"/>
				<Exclusion p1="66" p2="69"/>
				<Exclusion p1="67" p2="69"/>
				<Exclusion p1="68" p2="69"/>
				<Exclusion p1="65" p2="70"/>
				<Exclusion p1="67" p2="70"/>
				<Exclusion p1="68" p2="70"/>
				<Exclusion p1="69" p2="70"/>
				<Exclusion p1="65" p2="71"/>
				<Exclusion p1="67" p2="71"/>
				<Exclusion p1="68" p2="71"/>
				<Exclusion p1="69" p2="71"/>
				<Exclusion p1="70" p2="71"/>
				<Exclusion p1="65" p2="72"/>
				<Exclusion p1="67" p2="72"/>
				<Exclusion p1="68" p2="72"/>
				<Exclusion p1="69" p2="72"/>
				<Exclusion p1="70" p2="72"/>
				<Exclusion p1="71" p2="72"/>
				<Exclusion p1="67" p2="73"/>
				<Exclusion p1="69" p2="73"/>
				<Exclusion p1="70" p2="73"/>
				<Exclusion p1="71" p2="73"/>
				<Exclusion p1="72" p2="73"/>
				<Exclusion p1="69" p2="74"/>
				<Exclusion p1="72" p2="74"/>
				<Exclusion p1="73" p2="74"/>
				<Exclusion p1="69" p2="75"/>
				<Exclusion p1="72" p2="75"/>
				<Exclusion p1="73" p2="75"/>
				<Exclusion p1="74" p2="75"/>
				<Exclusion p1="72" p2="76"/>
				<Exclusion p1="73" p2="76"/>
				<Exclusion p1="74" p2="76"/>
				<Exclusion p1="75" p2="76"/>
				<Exclusion p1="72" p2="77"/>
				<Exclusion p1="73" p2="77"/>
				<Exclusion p1="74" p2="77"/>
				<Exclusion p1="75" p2="77"/>
				<Exclusion p1="76" p2="77"/>
				<Exclusion p1="73" p2="78"/>
				<Exclusion p1="75" p2="78"/>
				<Exclusion p1="76" p2="78"/>
				<Exclusion p1="77" p2="78"/>
				<Exclusion p1="69" p2="79"/>
				<Exclusion p1="72" p2="79"/>
				<Exclusion p1="73" p2="79"/>
				<Exclusion p1="75" p2="79"/>
				<Exclusion p1="76" p2="79"/>
				<Exclusion p1="77" p2="79"/>
				<Exclusion p1="78" p2="79"/>
				<Exclusion p1="72" p2="80"/>
				<Exclusion p1="75" p2="80"/>
				<Exclusion p1="77" p2="80"/>
				<Exclusion p1="78" p2="80"/>
				<Exclusion p1="79" p2="80"/>
				<Exclusion p1="67" p2="81"/>
				<Exclusion p1="69" p2="81"/>
				<Exclusion p1="70" p2="81"/>
				<Exclusion p1="71" p2="81"/>
				<Exclusion p1="72" p2="81"/>
				<Exclusion p1="73" p2="81"/>
				<Exclusion p1="74" p2="81"/>
				<Exclusion p1="75" p2="81"/>
				<Exclusion p1="77" p2="81"/>
				<Exclusion p1="78" p2="81"/>
				<Exclusion p1="79" p2="81"/>
				<Exclusion p1="80" p2="81"/>
				<Exclusion p1="69" p2="82"/>
				<Exclusion p1="72" p2="82"/>
				<Exclusion p1="73" p2="82"/>
				<Exclusion p1="77" p2="82"/>
				<Exclusion p1="79" p2="82"/>
				<Exclusion p1="80" p2="82"/>
				<Exclusion p1="81" p2="82"/>
				<Exclusion p1="63" p2="83"/>
				<Exclusion p1="65" p2="83"/>
				<Exclusion p1="66" p2="83"/>
				<Exclusion p1="67" p2="83"/>
				<Exclusion p1="68" p2="83"/>
				<Exclusion p1="69" p2="83"/>
				<Exclusion p1="70" p2="83"/>
				<Exclusion p1="71" p2="83"/>
				<Exclusion p1="72" p2="83"/>
				<Exclusion p1="65" p2="84"/>
				<Exclusion p1="67" p2="84"/>
				<Exclusion p1="68" p2="84"/>
				<Exclusion p1="69" p2="84"/>
				<Exclusion p1="83" p2="84"/>
				<Exclusion p1="65" p2="85"/>
				<Exclusion p1="67" p2="85"/>
				<Exclusion p1="68" p2="85"/>
				<Exclusion p1="69" p2="85"/>
				<Exclusion p1="83" p2="85"/>
				<Exclusion p1="84" p2="85"/>
				<Exclusion p1="86" p2="87"/>
				<Exclusion p1="86" p2="88"/>
				<Exclusion p1="87" p2="88"/>
				<Exclusion p1="89" p2="90"/>
				<Exclusion p1="89" p2="91"/>
				<Exclusion p1="90" p2="91"/>
				<Exclusion p1="92" p2="93"/>
				<Exclusion p1="92" p2="94"/>
				<Exclusion p1="93" p2="94"/>
				<Exclusion p1="95" p2="96"/>
				<Exclusion p1="95" p2="97"/>
				<Exclusion p1="96" p2="97"/>
				<Exclusion p1="98" p2="99"/>
				<Exclusion p1="98" p2="100"/>
				<Exclusion p1="99" p2="100"/>
				<Exclusion p1="101" p2="102"/>
				<Exclusion p1="101" p2="103"/>
				<Exclusion p1="102" p2="103"/>
				<Exclusion p1="104" p2="105"/>
				<Exclusion p1="104" p2="106"/>
				<Exclusion p1="105" p2="106"/>
				<Exclusion p1="107" p2="108"/>
				<Exclusion p1="107" p2="109"/>
				<Exclusion p1="108" p2="109"/>
				<Exclusion p1="110" p2="111"/>
				<Exclusion p1="110" p2="112"/>
				<Exclusion p1="111" p2="112"/>
				<Exclusion p1="113" p2="114"/>
				<Exclusion p1="113" p2="115"/>
				<Exclusion p1="114" p2="115"/>
				<Exclusion p1="116" p2="117"/>
				<Exclusion p1="116" p2="118"/>
				<Exclusion p1="117" p2="118"/>
				<Exclusion p1="119" p2="120"/>
				<Exclusion p1="119" p2="121"/>
				<Exclusion p1="120" p2="121"/>
				<Exclusion p1="122" p2="123"/>
				<Exclusion p1="122" p2="124"/>
				<Exclusion p1="123" p2="124"/>
				<Exclusion p1="125" p2="126"/>
				<Exclusion p1="125" p2="127"/>
				<Exclusion p1="126" p2="127"/>
				<Exclusion p1="128" p2="129"/>
				<Exclusion p1="128" p2="130"/>
				<Exclusion p1="129" p2="130"/>
				<Exclusion p1="131" p2="132"/>
				<Exclusion p1="131" p2="133"/>
				<Exclusion p1="132" p2="133"/>
				<Exclusion p1="134" p2="135"/>
				<Exclusion p1="134" p2="136"/>
				<Exclusion p1="135" p2="136"/>
				<Exclusion p1="137" p2="138"/>
				<Exclusion p1="137" p2="139"/>
				<Exclusion p1="138" p2="139"/>
				<Exclusion p1="140" p2="141"/>
				<Exclusion p1="140" p2="142"/>
				<Exclusion p1="141" p2="142"/>
				<Exclusion p1="143" p2="144"/>
				<Exclusion p1="143" p2="145"/>
				<Exclusion p1="144" p2="145"/>
				<Exclusion p1="146" p2="147"/>
				<Exclusion p1="146" p2="148"/>
				<Exclusion p1="147" p2="148"/>
				<Exclusion p1="149" p2="150"/>
				<Exclusion p1="149" p2="151"/>
				<Exclusion p1="150" p2="151"/>
				<Exclusion p1="152" p2="153"/>
				<Exclusion p1="152" p2="154"/>
				<Exclusion p1="153" p2="154"/>
				<Exclusion p1="155" p2="156"/>
				<Exclusion p1="155" p2="157"/>
				<Exclusion p1="156" p2="157"/>
				<Exclusion p1="158" p2="159"/>
				<Exclusion p1="158" p2="160"/>
				<Exclusion p1="159" p2="160"/>
				<Exclusion p1="161" p2="162"/>
				<Exclusion p1="161" p2="163"/>
				<Exclusion p1="162" p2="163"/>
				<Exclusion p1="164" p2="165"/>
				<Exclusion p1="164" p2="166"/>
				<Exclusion p1="165" p2="166"/>
				<Exclusion p1="167" p2="168"/>
				<Exclusion p1="167" p2="169"/>
				<Exclusion p1="168" p2="169"/>
				<Exclusion p1="170" p2="171"/>
				<Exclusion p1="170" p2="172"/>
				<Exclusion p1="171" p2="172"/>
				<Exclusion p1="173" p2="174"/>
				<Exclusion p1="173" p2="175"/>
				<Exclusion p1="174" p2="175"/>
				<Exclusion p1="176" p2="177"/>
				<Exclusion p1="176" p2="178"/>
				<Exclusion p1="177" p2="178"/>
				<Exclusion p1="179" p2="180"/>
				<Exclusion p1="179" p2="181"/>
				<Exclusion p1="180" p2="181"/>
				<Exclusion p1="182" p2="183"/>
				<Exclusion p1="182" p2="184"/>
				<Exclusion p1="183" p2="184"/>
				<Exclusion p1="185" p2="186"/>
				<Exclusion p1="185" p2="187"/>
				<Exclusion p1="186" p2="187"/>
				<Exclusion p1="188" p2="189"/>
				<Exclusion p1="188" p2="190"/>
				<Exclusion p1="189" p2="190"/>
				<Exclusion p1="191" p2="192"/>
				<Exclusion p1="191" p2="193"/>
				<Exclusion p1="192" p2="193"/>
				<Exclusion p1="194" p2="195"/>
				<Exclusion p1="194" p2="196"/>
				<Exclusion p1="195" p2="196"/>
				<Exclusion p1="197" p2="198"/>
				<Exclusion p1="197" p2="199"/>
				<Exclusion p1="198" p2="199"/>
				<Exclusion p1="200" p2="201"/>
				<Exclusion p1="200" p2="202"/>
				<Exclusion p1="201" p2="202"/>
				<Exclusion p1="203" p2="204"/>
				<Exclusion p1="203" p2="205"/>
				<Exclusion p1="204" p2="205"/>
				<Exclusion p1="206" p2="207"/>
				<Exclusion p1="206" p2="208"/>
				<Exclusion p1="207" p2="208"/>
				<Exclusion p1="209" p2="210"/>
				<Exclusion p1="209" p2="211"/>
				<Exclusion p1="210" p2="211"/>
				<Exclusion p1="212" p2="213"/>
				<Exclusion p1="212" p2="214"/>
				<Exclusion p1="213" p2="214"/>
				<Exclusion p1="215" p2="216"/>
				<Exclusion p1="215" p2="217"/>
				<Exclusion p1="216" p2="217"/>
				<Exclusion p1="218" p2="219"/>
				<Exclusion p1="218" p2="220"/>
				<Exclusion p1="219" p2="220"/>
				<Exclusion p1="221" p2="222"/>
				<Exclusion p1="221" p2="223"/>
				<Exclusion p1="222" p2="223"/>
				<Exclusion p1="224" p2="225"/>
				<Exclusion p1="224" p2="226"/>
				<Exclusion p1="225" p2="226"/>
				<Exclusion p1="227" p2="228"/>
				<Exclusion p1="227" p2="229"/>
				<Exclusion p1="228" p2="229"/>
				<Exclusion p1="230" p2="231"/>
				<Exclusion p1="230" p2="232"/>
				<Exclusion p1="231" p2="232"/>
				<Exclusion p1="233" p2="234"/>
				<Exclusion p1="233" p2="235"/>
				<Exclusion p1="234" p2="235"/>
				<Exclusion p1="236" p2="237"/>
				<Exclusion p1="236" p2="238"/>
				<Exclusion p1="237" p2="238"/>
				<Exclusion p1="239" p2="240"/>
				<Exclusion p1="239" p2="241"/>
				<Exclusion p1="240" p2="241"/>
				<Exclusion p1="242" p2="243"/>
				<Exclusion p1="242" p2="244"/>
				<Exclusion p1="243" p2="244"/>
				<Exclusion p1="245" p2="246"/>
				<Exclusion p1="245" p2="247"/>
				<Exclusion p1="246" p2="247"/>
				<Exclusion p1="248" p2="249"/>
				<Exclusion p1="248" p2="250"/>
				<Exclusion p1="249" p2="250"/>
				<Exclusion p1="251" p2="252"/>
				<Exclusion p1="251" p2="253"/>
				<Exclusion p1="252" p2="253"/>
				<Exclusion p1="254" p2="255"/>
				<Exclusion p1="254" p2="256"/>
				<Exclusion p1="255" p2="256"/>
				<Exclusion p1="257" p2="258"/>
				<Exclusion p1="257" p2="259"/>
				<Exclusion p1="258" p2="259"/>
				<Exclusion p1="260" p2="261"/>
				<Exclusion p1="260" p2="262"/>
				<Exclusion p1="261" p2="262"/>
				<Exclusion p1="263" p2="264"/>
				<Exclusion p1="263" p2="265"/>
				<Exclusion p1="264" p2="265"/>
				<Exclusion p1="266" p2="267"/>
				<Exclusion p1="266" p2="268"/>
				<Exclusion p1="267" p2="268"/>
				<Exclusion p1="269" p2="270"/>
				<Exclusion p1="269" p2="271"/>
				<Exclusion p1="270" p2="271"/>
				<Exclusion p1="272" p2="273"/>
				<Exclusion p1="272" p2="274"/>
				<Exclusion p1="273" p2="274"/>
				<Exclusion p1="275" p2="276"/>
				<Exclusion p1="275" p2="277"/>
				<Exclusion p1="276" p2="277"/>
				<Exclusion p1="278" p2="279"/>
				<Exclusion p1="278" p2="280"/>
				<Exclusion p1="279" p2="280"/>
				<Exclusion p1="281" p2="282"/>
				<Exclusion p1="281" p2="283"/>
				<Exclusion p1="282" p2="283"/>
				<Exclusion p1="284" p2="285"/>
				<Exclusion p1="284" p2="286"/>
				<Exclusion p1="285" p2="286"/>
				<Exclusion p1="287" p2="288"/>
				<Exclusion p1="287" p2="289"/>
				<Exclusion p1="288" p2="289"/>
				<Exclusion p1="290" p2="291"/>
				<Exclusion p1="290" p2="292"/>
				<Exclusion p1="291" p2="292"/>
				<Exclusion p1="293" p2="294"/>
				<Exclusion p1="293" p2="295"/>
				<Exclusion p1="294" p2="295"/>
				<Exclusion p1="296" p2="297"/>
				<Exclusion p1="296" p2="298"/>
				<Exclusion p1="297" p2="298"/>
				<Exclusion p1="299" p2="300"/>
				<Exclusion p1="299" p2="301"/>
				<Exclusion p1="300" p2="301"/>
				<Exclusion p1="302" p2="303"/>
				<Exclusion p1="302" p2="304"/>
				<Exclusion p1="303" p2="304"/>
				<Exclusion p1="305" p2="306"/>
				<Exclusion p1="305" p2="307"/>
				<Exclusion p1="306" p2="307"/>
				<Exclusion p1="308" p2="309"/>
				<Exclusion p1="308" p2="310"/>
				<Exclusion p1="309" p2="310"/>
				<Exclusion p1="311" p2="312"/>
				<Exclusion p1="311" p2="313"/>
				<Exclusion p1="312" p2="313"/>
				<Exclusion p1="314" p2="315"/>
				<Exclusion p1="314" p2="316"/>
				<Exclusion p1="315" p2="316"/>
				<Exclusion p1="317" p2="318"/>
				<Exclusion p1="317" p2="319"/>
				<Exclusion p1="318" p2="319"/>
				<Exclusion p1="320" p2="321"/>
				<Exclusion p1="320" p2="322"/>
				<Exclusion p1="321" p2="322"/>
				<Exclusion p1="323" p2="324"/>
				<Exclusion p1="323" p2="325"/>
				<Exclusion p1="324" p2="325"/>
				<Exclusion p1="326" p2="327"/>
				<Exclusion p1="326" p2="328"/>
				<Exclusion p1="327" p2="328"/>
				<Exclusion p1="329" p2="330"/>
				<Exclusion p1="329" p2="331"/>
				<Exclusion p1="330" p2="331"/>
				<Exclusion p1="332" p2="333"/>
				<Exclusion p1="332" p2="334"/>
				<Exclusion p1="333" p2="334"/>
				<Exclusion p1="335" p2="336"/>
				<Exclusion p1="335" p2="337"/>
				<Exclusion p1="336" p2="337"/>
				<Exclusion p1="338" p2="339"/>
				<Exclusion p1="338" p2="340"/>
				<Exclusion p1="339" p2="340"/>
				<Exclusion p1="341" p2="342"/>
				<Exclusion p1="341" p2="343"/>
				<Exclusion p1="342" p2="343"/>
				<Exclusion p1="344" p2="345"/>
				<Exclusion p1="344" p2="346"/>
				<Exclusion p1="345" p2="346"/>
				<Exclusion p1="347" p2="348"/>
				<Exclusion p1="347" p2="349"/>
				<Exclusion p1="348" p2="349"/>
				<Exclusion p1="350" p2="351"/>
				<Exclusion p1="350" p2="352"/>
				<Exclusion p1="351" p2="352"/>
				<Exclusion p1="353" p2="354"/>
				<Exclusion p1="353" p2="355"/>
				<Exclusion p1="354" p2="355"/>
				<Exclusion p1="356" p2="357"/>
				<Exclusion p1="356" p2="358"/>
				<Exclusion p1="357" p2="358"/>
				<Exclusion p1="359" p2="360"/>
				<Exclusion p1="359" p2="361"/>
				<Exclusion p1="360" p2="361"/>
				<Exclusion p1="362" p2="363"/>
				<Exclusion p1="362" p2="364"/>
				<Exclusion p1="363" p2="364"/>
				<Exclusion p1="365" p2="366"/>
				<Exclusion p1="365" p2="367"/>
				<Exclusion p1="366" p2="367"/>
				<Exclusion p1="368" p2="369"/>
				<Exclusion p1="368" p2="370"/>
				<Exclusion p1="369" p2="370"/>
				<Exclusion p1="371" p2="372"/>
				<Exclusion p1="371" p2="373"/>
				<Exclusion p1="372" p2="373"/>
				<Exclusion p1="374" p2="375"/>
				<Exclusion p1="374" p2="376"/>
				<Exclusion p1="375" p2="376"/>
				<Exclusion p1="377" p2="378"/>
				<Exclusion p1="377" p2="379"/>
				<Exclusion p1="378" p2="379"/>
				<Exclusion p1="380" p2="381"/>
				<Exclusion p1="380" p2="382"/>
				<Exclusion p1="381" p2="382"/>
				<Exclusion p1="383" p2="384"/>
				<Exclusion p1="383" p2="385"/>
				<Exclusion p1="384" p2="385"/>
				<Exclusion p1="386" p2="387"/>
				<Exclusion p1="386" p2="388"/>
				<Exclusion p1="387" p2="388"/>
				<Exclusion p1="389" p2="390"/>
				<Exclusion p1="389" p2="391"/>
				<Exclusion p1="390" p2="391"/>
				<Exclusion p1="392" p2="393"/>
				<Exclusion p1="392" p2="394"/>
				<Exclusion p1="393" p2="394"/>
				<Exclusion p1="395" p2="396"/>
				<Exclusion p1="395" p2="397"/>
				<Exclusion p1="396" p2="397"/>
				<Exclusion p1="398" p2="399"/>
				<Exclusion p1="398" p2="400"/>
				<Exclusion p1="399" p2="400"/>
				<Exclusion p1="401" p2="402"/>
				<Exclusion p1="401" p2="403"/>
				<Exclusion p1="402" p2="403"/>
				<Exclusion p1="404" p2="405"/>
				<Exclusion p1="404" p2="406"/>
				<Exclusion p1="405" p2="406"/>
				<Exclusion p1="407" p2="408"/>
				<Exclusion p1="407" p2="409"/>
				<Exclusion p1="408" p2="409"/>
				<Exclusion p1="410" p2="411"/>
				<Exclusion p1="410" p2="412"/>
				<Exclusion p1="411" p2="412"/>
				<Exclusion p1="413" p2="414"/>
				<Exclusion p1="413" p2="415"/>
				<Exclusion p1="414" p2="415"/>
				<Exclusion p1="416" p2="417"/>
				<Exclusion p1="416" p2="418"/>
				<Exclusion p1="417" p2="418"/>
				<Exclusion p1="419" p2="420"/>
				<Exclusion p1="419" p2="421"/>
				<Exclusion p1="420" p2="421"/>
				<Exclusion p1="422" p2="423"/>
				<Exclusion p1="422" p2="424"/>
				<Exclusion p1="423" p2="424"/>
				<Exclusion p1="425" p2="426"/>
				<Exclusion p1="425" p2="427"/>
				<Exclusion p1="426" p2="427"/>
				<Exclusion p1="428" p2="429"/>
				<Exclusion p1="428" p2="430"/>
				<Exclusion p1="429" p2="430"/>
				<Exclusion p1="431" p2="432"/>
				<Exclusion p1="431" p2="433"/>
				<Exclusion p1="432" p2="433"/>
				<Exclusion p1="434" p2="435"/>
				<Exclusion p1="434" p2="436"/>
				<Exclusion p1="435" p2="436"/>
				<Exclusion p1="437" p2="438"/>
				<Exclusion p1="437" p2="439"/>
				<Exclusion p1="438" p2="439"/>
				<Exclusion p1="440" p2="441"/>
				<Exclusion p1="440" p2="442"/>
				<Exclusion p1="441" p2="442"/>
				<Exclusion p1="443" p2="444"/>
				<Exclusion p1="443" p2="445"/>
				<Exclusion p1="444" p2="445"/>
				<Exclusion p1="446" p2="447"/>
				<Exclusion p1="446" p2="448"/>
				<Exclusion p1="447" p2="448"/>
				<Exclusion p1="449" p2="450"/>
				<Exclusion p1="449" p2="451"/>
				<Exclusion p1="450" p2="451"/>
				<Exclusion p1="452" p2="453"/>
				<Exclusion p1="452" p2="454"/>
				<Exclusion p1="453" p2="454"/>
				<Exclusion p1="455" p2="456"/>
				<Exclusion p1="455" p2="457"/>
				<Exclusion p1="456" p2="457"/>
				<Exclusion p1="458" p2="459"/>
				<Exclusion p1="458" p2="460"/>
				<Exclusion p1="459" p2="460"/>
				<Exclusion p1="461" p2="462"/>
				<Exclusion p1="461" p2="463"/>
				<Exclusion p1="462" p2="463"/>
				<Exclusion p1="464" p2="465"/>
				<Exclusion p1="464" p2="466"/>
				<Exclusion p1="465" p2="466"/>
				<Exclusion p1="467" p2="468"/>
				<Exclusion p1="467" p2="469"/>
				<Exclusion p1="468" p2="469"/>
				<Exclusion p1="470" p2="471"/>
				<Exclusion p1="470" p2="472"/>
				<Exclusion p1="471" p2="472"/>
				<Exclusion p1="473" p2="474"/>
				<Exclusion p1="473" p2="475"/>
				<Exclusion p1="474" p2="475"/>
				<Exclusion p1="476" p2="477"/>
				<Exclusion p1="476" p2="478"/>
				<Exclusion p1="477" p2="478"/>
				<Exclusion p1="479" p2="480"/>
				<Exclusion p1="479" p2="481"/>
				<Exclusion p1="480" p2="481"/>
				<Exclusion p1="482" p2="483"/>
				<Exclusion p1="482" p2="484"/>
				<Exclusion p1="483" p2="484"/>
				<Exclusion p1="485" p2="486"/>
				<Exclusion p1="485" p2="487"/>
				<Exclusion p1="486" p2="487"/>
				<Exclusion p1="488" p2="489"/>
				<Exclusion p1="488" p2="490"/>
				<Exclusion p1="489" p2="490"/>
				<Exclusion p1="491" p2="492"/>
				<Exclusion p1="491" p2="493"/>
				<Exclusion p1="492" p2="493"/>
				<Exclusion p1="494" p2="495"/>
				<Exclusion p1="494" p2="496"/>
				<Exclusion p1="495" p2="496"/>
				<Exclusion p1="497" p2="498"/>
				<Exclusion p1="497" p2="499"/>
				<Exclusion p1="498" p2="499"/>
				<Exclusion p1="500" p2="501"/>
				<Exclusion p1="500" p2="502"/>
				<Exclusion p1="501" p2="502"/>
				<Exclusion p1="503" p2="504"/>
				<Exclusion p1="503" p2="505"/>
				<Exclusion p1="504" p2="505"/>
				<Exclusion p1="506" p2="507"/>
				<Exclusion p1="506" p2="508"/>
				<Exclusion p1="507" p2="508"/>
				<Exclusion p1="509" p2="510"/>
				<Exclusion p1="509" p2="511"/>
				<Exclusion p1="510" p2="511"/>
				<Exclusion p1="512" p2="513"/>
				<Exclusion p1="512" p2="514"/>
				<Exclusion p1="513" p2="514"/>
				<Exclusion p1="515" p2="516"/>
				<Exclusion p1="515" p2="517"/>
				<Exclusion p1="516" p2="517"/>
				<Exclusion p1="518" p2="519"/>
				<Exclusion p1="518" p2="520"/>
				<Exclusion p1="519" p2="520"/>
				<Exclusion p1="521" p2="522"/>
				<Exclusion p1="521" p2="523"/>
				<Exclusion p1="522" p2="523"/>
				<Exclusion p1="524" p2="525"/>
				<Exclusion p1="524" p2="526"/>
				<Exclusion p1="525" p2="526"/>
				<Exclusion p1="527" p2="528"/>
				<Exclusion p1="527" p2="529"/>
				<Exclusion p1="528" p2="529"/>
				<Exclusion p1="530" p2="531"/>
				<Exclusion p1="530" p2="532"/>
				<Exclusion p1="531" p2="532"/>
				<Exclusion p1="533" p2="534"/>
				<Exclusion p1="533" p2="535"/>
				<Exclusion p1="534" p2="535"/>
				<Exclusion p1="536" p2="537"/>
				<Exclusion p1="536" p2="538"/>
				<Exclusion p1="537" p2="538"/>
				<Exclusion p1="539" p2="540"/>
				<Exclusion p1="539" p2="541"/>
				<Exclusion p1="540" p2="541"/>
				<Exclusion p1="542" p2="543"/>
				<Exclusion p1="542" p2="544"/>
				<Exclusion p1="543" p2="544"/>
				<Exclusion p1="545" p2="546"/>
				<Exclusion p1="545" p2="547"/>
				<Exclusion p1="546" p2="547"/>
				<Exclusion p1="548" p2="549"/>
				<Exclusion p1="548" p2="550"/>
				<Exclusion p1="549" p2="550"/>
				<Exclusion p1="551" p2="552"/>
				<Exclusion p1="551" p2="553"/>
				<Exclusion p1="552" p2="553"/>
				<Exclusion p1="554" p2="555"/>
				<Exclusion p1="554" p2="556"/>
				<Exclusion p1="555" p2="556"/>
				<Exclusion p1="557" p2="558"/>
				<Exclusion p1="557" p2="559"/>
				<Exclusion p1="558" p2="559"/>
				<Exclusion p1="560" p2="561"/>
				<Exclusion p1="560" p2="562"/>
				<Exclusion p1="561" p2="562"/>
				<Exclusion p1="563" p2="564"/>
				<Exclusion p1="563" p2="565"/>
				<Exclusion p1="564" p2="565"/>
				<Exclusion p1="566" p2="567"/>
				<Exclusion p1="566" p2="568"/>
				<Exclusion p1="567" p2="568"/>
				<Exclusion p1="569" p2="570"/>
				<Exclusion p1="569" p2="571"/>
				<Exclusion p1="570" p2="571"/>
				<Exclusion p1="572" p2="573"/>
				<Exclusion p1="572" p2="574"/>
				<Exclusion p1="573" p2="574"/>
				<Exclusion p1="575" p2="576"/>
				<Exclusion p1="575" p2="577"/>
				<Exclusion p1="576" p2="577"/>
				<Exclusion p1="578" p2="579"/>
				<Exclusion p1="578" p2="580"/>
				<Exclusion p1="579" p2="580"/>
				<Exclusion p1="581" p2="582"/>
				<Exclusion p1="581" p2="583"/>
				<Exclusion p1="582" p2="583"/>
				<Exclusion p1="584" p2="585"/>
				<Exclusion p1="584" p2="586"/>
				<Exclusion p1="585" p2="586"/>
				<Exclusion p1="587" p2="588"/>
				<Exclusion p1="587" p2="589"/>
				<Exclusion p1="588" p2="589"/>
				<Exclusion p1="590" p2="591"/>
				<Exclusion p1="590" p2="592"/>
				<Exclusion p1="591" p2="592"/>
				<Exclusion p1="593" p2="594"/>
				<Exclusion p1="593" p2="595"/>
				<Exclusion p1="594" p2="595"/>
				<Exclusion p1="596" p2="597"/>
				<Exclusion p1="596" p2="598"/>
				<Exclusion p1="597" p2="598"/>
				<Exclusion p1="599" p2="600"/>
				<Exclusion p1="599" p2="601"/>
				<Exclusion p1="600" p2="601"/>
				<Exclusion p1="602" p2="603"/>
				<Exclusion p1="602" p2="604"/>
				<Exclusion p1="603" p2="604"/>
				<Exclusion p1="605" p2="606"/>
				<Exclusion p1="605" p2="607"/>
				<Exclusion p1="606" p2="607"/>
				<Exclusion p1="608" p2="609"/>
				<Exclusion p1="608" p2="610"/>
				<Exclusion p1="609" p2="610"/>
				<Exclusion p1="611" p2="612"/>
				<Exclusion p1="611" p2="613"/>
				<Exclusion p1="612" p2="613"/>
				<Exclusion p1="614" p2="615"/>
				<Exclusion p1="614" p2="616"/>
				<Exclusion p1="615" p2="616"/>
				<Exclusion p1="617" p2="618"/>
				<Exclusion p1="617" p2="619"/>
				<Exclusion p1="618" p2="619"/>
				<Exclusion p1="620" p2="621"/>
				<Exclusion p1="620" p2="622"/>
				<Exclusion p1="621" p2="622"/>
				<Exclusion p1="623" p2="624"/>
				<Exclusion p1="623" p2="625"/>
				<Exclusion p1="624" p2="625"/>
				<Exclusion p1="626" p2="627"/>
				<Exclusion p1="626" p2="628"/>
				<Exclusion p1="627" p2="628"/>
				<Exclusion p1="629" p2="630"/>
				<Exclusion p1="629" p2="631"/>
				<Exclusion p1="630" p2="631"/>
				<Exclusion p1="632" p2="633"/>
				<Exclusion p1="632" p2="634"/>
				<Exclusion p1="633" p2="634"/>
				<Exclusion p1="635" p2="636"/>
				<Exclusion p1="635" p2="637"/>
				<Exclusion p1="636" p2="637"/>
				<Exclusion p1="638" p2="639"/>
				<Exclusion p1="638" p2="640"/>
				<Exclusion p1="639" p2="640"/>
				<Exclusion p1="641" p2="642"/>
				<Exclusion p1="641" p2="643"/>
				<Exclusion p1="642" p2="643"/>
				<Exclusion p1="644" p2="645"/>
				<Exclusion p1="644" p2="646"/>
				<Exclusion p1="645" p2="646"/>
				<Exclusion p1="647" p2="648"/>
				<Exclusion p1="647" p2="649"/>
				<Exclusion p1="648" p2="649"/>
				<Exclusion p1="650" p2="651"/>
				<Exclusion p1="650" p2="652"/>
				<Exclusion p1="651" p2="652"/>
				<Exclusion p1="653" p2="654"/>
				<Exclusion p1="653" p2="655"/>
				<Exclusion p1="654" p2="655"/>
				<Exclusion p1="656" p2="657"/>
				<Exclusion p1="656" p2="658"/>
				<Exclusion p1="657" p2="658"/>
				<Exclusion p1="659" p2="660"/>
				<Exclusion p1="659" p2="661"/>
				<Exclusion p1="660" p2="661"/>
				<Exclusion p1="662" p2="663"/>
				<Exclusion p1="662" p2="664"/>
				<Exclusion p1="663" p2="664"/>
				<Exclusion p1="665" p2="666"/>
				<Exclusion p1="665" p2="667"/>
				<Exclusion p1="666" p2="667"/>
				<Exclusion p1="668" p2="669"/>
				<Exclusion p1="668" p2="670"/>
				<Exclusion p1="669" p2="670"/>
				<Exclusion p1="671" p2="672"/>
				<Exclusion p1="671" p2="673"/>
				<Exclusion p1="672" p2="673"/>
				<Exclusion p1="674" p2="675"/>
				<Exclusion p1="674" p2="676"/>
				<Exclusion p1="675" p2="676"/>
				<Exclusion p1="677" p2="678"/>
				<Exclusion p1="677" p2="679"/>
				<Exclusion p1="678" p2="679"/>
				<Exclusion p1="680" p2="681"/>
				<Exclusion p1="680" p2="682"/>
				<Exclusion p1="681" p2="682"/>
				<Exclusion p1="683" p2="684"/>
				<Exclusion p1="683" p2="685"/>
				<Exclusion p1="684" p2="685"/>
				<Exclusion p1="686" p2="687"/>
				<Exclusion p1="686" p2="688"/>
				<Exclusion p1="687" p2="688"/>
				<Exclusion p1="689" p2="690"/>
				<Exclusion p1="689" p2="691"/>
				<Exclusion p1="690" p2="691"/>
				<Exclusion p1="692" p2="693"/>
				<Exclusion p1="692" p2="694"/>
				<Exclusion p1="693" p2="694"/>
				<Exclusion p1="695" p2="696"/>
				<Exclusion p1="695" p2="697"/>
				<Exclusion p1="696" p2="697"/>
				<Exclusion p1="698" p2="699"/>
				<Exclusion p1="698" p2="700"/>
				<Exclusion p1="699" p2="700"/>
				<Exclusion p1="701" p2="702"/>
				<Exclusion p1="701" p2="703"/>
				<Exclusion p1="702" p2="703"/>
				<Exclusion p1="704" p2="705"/>
				<Exclusion p1="704" p2="706"/>
				<Exclusion p1="705" p2="706"/>
				<Exclusion p1="707" p2="708"/>
				<Exclusion p1="707" p2="709"/>
				<Exclusion p1="708" p2="709"/>
				<Exclusion p1="710" p2="711"/>
				<Exclusion p1="710" p2="712"/>
				<Exclusion p1="711" p2="712"/>
				<Exclusion p1="713" p2="714"/>
				<Exclusion p1="713" p2="715"/>
				<Exclusion p1="714" p2="715"/>
				<Exclusion p1="716" p2="717"/>
				<Exclusion p1="716" p2="718"/>
				<Exclusion p1="717" p2="718"/>
				<Exclusion p1="719" p2="720"/>
				<Exclusion p1="719" p2="721"/>
				<Exclusion p1="720" p2="721"/>
				<Exclusion p1="722" p2="723"/>
				<Exclusion p1="722" p2="724"/>
				<Exclusion p1="723" p2="724"/>
				<Exclusion p1="725" p2="726"/>
				<Exclusion p1="725" p2="727"/>
				<Exclusion p1="726" p2="727"/>
				<Exclusion p1="728" p2="729"/>
				<Exclusion p1="728" p2="730"/>
				<Exclusion p1="729" p2="730"/>
				<Exclusion p1="731" p2="732"/>
				<Exclusion p1="731" p2="733"/>
				<Exclusion p1="732" p2="733"/>
				<Exclusion p1="734" p2="735"/>
				<Exclusion p1="734" p2="736"/>
				<Exclusion p1="735" p2="736"/>
				<Exclusion p1="737" p2="738"/>
				<Exclusion p1="737" p2="739"/>
				<Exclusion p1="738" p2="739"/>
				<Exclusion p1="740" p2="741"/>
				<Exclusion p1="740" p2="742"/>
				<Exclusion p1="741" p2="742"/>
				<Exclusion p1="743" p2="744"/>
				<Exclusion p1="743" p2="745"/>
				<Exclusion p1="744" p2="745"/>
				<Exclusion p1="746" p2="747"/>
				<Exclusion p1="746" p2="748"/>
				<Exclusion p1="747" p2="748"/>
				<Exclusion p1="749" p2="750"/>
				<Exclusion p1="749" p2="751"/>
				<Exclusion p1="750" p2="751"/>
				<Exclusion p1="752" p2="753"/>
				<Exclusion p1="752" p2="754"/>
				<Exclusion p1="753" p2="754"/>
				<Exclusion p1="755" p2="756"/>
				<Exclusion p1="755" p2="757"/>
				<Exclusion p1="756" p2="757"/>
				<Exclusion p1="758" p2="759"/>
				<Exclusion p1="758" p2="760"/>
				<Exclusion p1="759" p2="760"/>
				<Exclusion p1="761" p2="762"/>
				<Exclusion p1="761" p2="763"/>
				<Exclusion p1="762" p2="763"/>
				<Exclusion p1="764" p2="765"/>
				<Exclusion p1="764" p2="766"/>
				<Exclusion p1="765" p2="766"/>
				<Exclusion p1="767" p2="768"/>
				<Exclusion p1="767" p2="769"/>
				<Exclusion p1="768" p2="769"/>
				<Exclusion p1="770" p2="771"/>
				<Exclusion p1="770" p2="772"/>
				<Exclusion p1="771" p2="772"/>
				<Exclusion p1="773" p2="774"/>
				<Exclusion p1="773" p2="775"/>
				<Exclusion p1="774" p2="775"/>
				<Exclusion p1="776" p2="777"/>
				<Exclusion p1="776" p2="778"/>
				<Exclusion p1="777" p2="778"/>
				<Exclusion p1="779" p2="780"/>
				<Exclusion p1="779" p2="781"/>
				<Exclusion p1="780" p2="781"/>
				<Exclusion p1="782" p2="783"/>
				<Exclusion p1="782" p2="784"/>
				<Exclusion p1="783" p2="784"/>
				<Exclusion p1="785" p2="786"/>
				<Exclusion p1="785" p2="787"/>
				<Exclusion p1="786" p2="787"/>
				<Exclusion p1="788" p2="789"/>
				<Exclusion p1="788" p2="790"/>
				<Exclusion p1="789" p2="790"/>
				<Exclusion p1="791" p2="792"/>
				<Exclusion p1="791" p2="793"/>
				<Exclusion p1="792" p2="793"/>
				<Exclusion p1="794" p2="795"/>
				<Exclusion p1="794" p2="796"/>
				<Exclusion p1="795" p2="796"/>
				<Exclusion p1="797" p2="798"/>
				<Exclusion p1="797" p2="799"/>
				<Exclusion p1="798" p2="799"/>
				<Exclusion p1="800" p2="801"/>
				<Exclusion p1="800" p2="802"/>
				<Exclusion p1="801" p2="802"/>
				<Exclusion p1="803" p2="804"/>
				<Exclusion p1="803" p2="805"/>
				<Exclusion p1="804" p2="805"/>
				<Exclusion p1="806" p2="807"/>
				<Exclusion p1="806" p2="808"/>
				<Exclusion p1="807" p2="808"/>
				<Exclusion p1="809" p2="810"/>
				<Exclusion p1="809" p2="811"/>
				<Exclusion p1="810" p2="811"/>
				<Exclusion p1="812" p2="813"/>
				<Exclusion p1="812" p2="814"/>
				<Exclusion p1="813" p2="814"/>
				<Exclusion p1="815" p2="816"/>
				<Exclusion p1="815" p2="817"/>
				<Exclusion p1="816" p2="817"/>
				<Exclusion p1="818" p2="819"/>
				<Exclusion p1="818" p2="820"/>
				<Exclusion p1="819" p2="820"/>
				<Exclusion p1="821" p2="822"/>
				<Exclusion p1="821" p2="823"/>
				<Exclusion p1="822" p2="823"/>
				<Exclusion p1="824" p2="825"/>
				<Exclusion p1="824" p2="826"/>
				<Exclusion p1="825" p2="826"/>
				<Exclusion p1="827" p2="828"/>
				<Exclusion p1="827" p2="829"/>
				<Exclusion p1="828" p2="829"/>
				<Exclusion p1="830" p2="831"/>
				<Exclusion p1="830" p2="832"/>
				<Exclusion p1="831" p2="832"/>
				<Exclusion p1="833" p2="834"/>
				<Exclusion p1="833" p2="835"/>
				<Exclusion p1="834" p2="835"/>
				<Exclusion p1="836" p2="837"/>
				<Exclusion p1="836" p2="838"/>
				<Exclusion p1="837" p2="838"/>
				<Exclusion p1="839" p2="840"/>
				<Exclusion p1="839" p2="841"/>
				<Exclusion p1="840" p2="841"/>
				<Exclusion p1="842" p2="843"/>
				<Exclusion p1="842" p2="844"/>
				<Exclusion p1="843" p2="844"/>
				<Exclusion p1="845" p2="846"/>
				<Exclusion p1="845" p2="847"/>
				<Exclusion p1="846" p2="847"/>
				<Exclusion p1="848" p2="849"/>
				<Exclusion p1="848" p2="850"/>
				<Exclusion p1="849" p2="850"/>
				<Exclusion p1="851" p2="852"/>
				<Exclusion p1="851" p2="853"/>
				<Exclusion p1="852" p2="853"/>
				<Exclusion p1="854" p2="855"/>
				<Exclusion p1="854" p2="856"/>
				<Exclusion p1="855" p2="856"/>
				<Exclusion p1="857" p2="858"/>
				<Exclusion p1="857" p2="859"/>
				<Exclusion p1="858" p2="859"/>
				<Exclusion p1="860" p2="861"/>
				<Exclusion p1="860" p2="862"/>
				<Exclusion p1="861" p2="862"/>
				<Exclusion p1="863" p2="864"/>
				<Exclusion p1="863" p2="865"/>
				<Exclusion p1="864" p2="865"/>
				<Exclusion p1="866" p2="867"/>
				<Exclusion p1="866" p2="868"/>
				<Exclusion p1="867" p2="868"/>
				<Exclusion p1="869" p2="870"/>
				<Exclusion p1="869" p2="871"/>
				<Exclusion p1="870" p2="871"/>
				<Exclusion p1="872" p2="873"/>
				<Exclusion p1="872" p2="874"/>
				<Exclusion p1="873" p2="874"/>
				<Exclusion p1="875" p2="876"/>
				<Exclusion p1="875" p2="877"/>
				<Exclusion p1="876" p2="877"/>
				<Exclusion p1="878" p2="879"/>
				<Exclusion p1="878" p2="880"/>
				<Exclusion p1="879" p2="880"/>
				<Exclusion p1="881" p2="882"/>
				<Exclusion p1="881" p2="883"/>
				<Exclusion p1="882" p2="883"/>
				<Exclusion p1="884" p2="885"/>
				<Exclusion p1="884" p2="886"/>
				<Exclusion p1="885" p2="886"/>
				<Exclusion p1="887" p2="888"/>
				<Exclusion p1="887" p2="889"/>
				<Exclusion p1="888" p2="889"/>
				<Exclusion p1="890" p2="891"/>
				<Exclusion p1="890" p2="892"/>
				<Exclusion p1="891" p2="892"/>
				<Exclusion p1="893" p2="894"/>
				<Exclusion p1="893" p2="895"/>
				<Exclusion p1="894" p2="895"/>
				<Exclusion p1="896" p2="897"/>
				<Exclusion p1="896" p2="898"/>
				<Exclusion p1="897" p2="898"/>
				<Exclusion p1="899" p2="900"/>
				<Exclusion p1="899" p2="901"/>
				<Exclusion p1="900" p2="901"/>
				<Exclusion p1="902" p2="903"/>
				<Exclusion p1="902" p2="904"/>
				<Exclusion p1="903" p2="904"/>
				<Exclusion p1="905" p2="906"/>
				<Exclusion p1="905" p2="907"/>
				<Exclusion p1="906" p2="907"/>
				<Exclusion p1="908" p2="909"/>
				<Exclusion p1="908" p2="910"/>
				<Exclusion p1="909" p2="910"/>
				<Exclusion p1="911" p2="912"/>
				<Exclusion p1="911" p2="913"/>
				<Exclusion p1="912" p2="913"/>
				<Exclusion p1="914" p2="915"/>
				<Exclusion p1="914" p2="916"/>
				<Exclusion p1="915" p2="916"/>
				<Exclusion p1="917" p2="918"/>
				<Exclusion p1="917" p2="919"/>
				<Exclusion p1="918" p2="919"/>
				<Exclusion p1="920" p2="921"/>
				<Exclusion p1="920" p2="922"/>
				<Exclusion p1="921" p2="922"/>
				<Exclusion p1="923" p2="924"/>
				<Exclusion p1="923" p2="925"/>
				<Exclusion p1="924" p2="925"/>
				<Exclusion p1="926" p2="927"/>
				<Exclusion p1="926" p2="928"/>
				<Exclusion p1="927" p2="928"/>
				<Exclusion p1="929" p2="930"/>
				<Exclusion p1="929" p2="931"/>
				<Exclusion p1="930" p2="931"/>
				<Exclusion p1="932" p2="933"/>
				<Exclusion p1="932" p2="934"/>
				<Exclusion p1="933" p2="934"/>
				<Exclusion p1="935" p2="936"/>
				<Exclusion p1="935" p2="937"/>
				<Exclusion p1="936" p2="937"/>
				<Exclusion p1="938" p2="939"/>
				<Exclusion p1="938" p2="940"/>
				<Exclusion p1="939" p2="940"/>
				<Exclusion p1="941" p2="942"/>
				<Exclusion p1="941" p2="943"/>
				<Exclusion p1="942" p2="943"/>
				<Exclusion p1="944" p2="945"/>
				<Exclusion p1="944" p2="946"/>
				<Exclusion p1="945" p2="946"/>
				<Exclusion p1="947" p2="948"/>
				<Exclusion p1="947" p2="949"/>
				<Exclusion p1="948" p2="949"/>
				<Exclusion p1="950" p2="951"/>
				<Exclusion p1="950" p2="952"/>
				<Exclusion p1="951" p2="952"/>
				<Exclusion p1="953" p2="954"/>
				<Exclusion p1="953" p2="955"/>
				<Exclusion p1="954" p2="955"/>
				<Exclusion p1="956" p2="957"/>
				<Exclusion p1="956" p2="958"/>
				<Exclusion p1="957" p2="958"/>
				<Exclusion p1="959" p2="960"/>
				<Exclusion p1="959" p2="961"/>
				<Exclusion p1="960" p2="961"/>
				<Exclusion p1="962" p2="963"/>
				<Exclusion p1="962" p2="964"/>
				<Exclusion p1="963" p2="964"/>
				<Exclusion p1="965" p2="966"/>
				<Exclusion p1="965" p2="967"/>
				<Exclusion p1="966" p2="967"/>
				<Exclusion p1="968" p2="969"/>
				<Exclusion p1="968" p2="970"/>
				<Exclusion p1="969" p2="970"/>
				<Exclusion p1="971" p2="972"/>
				<Exclusion p1="971" p2="973"/>
				<Exclusion p1="972" p2="973"/>
				<Exclusion p1="974" p2="975"/>
				<Exclusion p1="974" p2="976"/>
				<Exclusion p1="975" p2="976"/>
				<Exclusion p1="977" p2="978"/>
				<Exclusion p1="977" p2="979"/>
				<Exclusion p1="978" p2="979"/>
				<Exclusion p1="980" p2="981"/>
				<Exclusion p1="980" p2="982"/>
				<Exclusion p1="981" p2="982"/>
				<Exclusion p1="983" p2="984"/>
				<Exclusion p1="983" p2="985"/>
				<Exclusion p1="984" p2="985"/>
				<Exclusion p1="986" p2="987"/>
				<Exclusion p1="986" p2="988"/>
				<Exclusion p1="987" p2="988"/>
				<Exclusion p1="989" p2="990"/>
				<Exclusion p1="989" p2="991"/>
				<Exclusion p1="990" p2="991"/>
				<Exclusion p1="992" p2="993"/>
				<Exclusion p1="992" p2="994"/>
				<Exclusion p1="993" p2="994"/>
				<Exclusion p1="995" p2="996"/>
				<Exclusion p1="995" p2="997"/>
				<Exclusion p1="996" p2="997"/>
				<Exclusion p1="998" p2="999"/>
				<Exclusion p1="998" p2="1000"/>
				<Exclusion p1="999" p2="1000"/>
				<Exclusion p1="1001" p2="1002"/>
				<Exclusion p1="1001" p2="1003"/>
				<Exclusion p1="1002" p2="1003"/>
				<Exclusion p1="1004" p2="1005"/>
				<Exclusion p1="1004" p2="1006"/>
				<Exclusion p1="1005" p2="1006"/>
				<Exclusion p1="1007" p2="1008"/>
				<Exclusion p1="1007" p2="1009"/>
				<Exclusion p1="1008" p2="1009"/>
				<Exclusion p1="1010" p2="1011"/>
				<Exclusion p1="1010" p2="1012"/>
				<Exclusion p1="1011" p2="1012"/>
				<Exclusion p1="1013" p2="1014"/>
				<Exclusion p1="1013" p2="1015"/>
				<Exclusion p1="1014" p2="1015"/>
				<Exclusion p1="1016" p2="1017"/>
				<Exclusion p1="1016" p2="1018"/>
				<Exclusion p1="1017" p2="1018"/>
				<Exclusion p1="1019" p2="1020"/>
				<Exclusion p1="1019" p2="1021"/>
				<Exclusion p1="1020" p2="1021"/>
				<Exclusion p1="1022" p2="1023"/>
				<Exclusion p1="1022" p2="1024"/>
				<Exclusion p1="1023" p2="1024"/>
				<Exclusion p1="1025" p2="1026"/>
				<Exclusion p1="1025" p2="1027"/>
				<Exclusion p1="1026" p2="1027"/>
				<Exclusion p1="1028" p2="1029"/>
				<Exclusion p1="1028" p2="1030"/>
				<Exclusion p1="1029" p2="1030"/>
				<Exclusion p1="1031" p2="1032"/>
				<Exclusion p1="1031" p2="1033"/>
				<Exclusion p1="1032" p2="1033"/>
				<Exclusion p1="1034" p2="1035"/>
				<Exclusion p1="1034" p2="1036"/>
				<Exclusion p1="1035" p2="1036"/>
				<Exclusion p1="1037" p2="1038"/>
				<Exclusion p1="1037" p2="1039"/>
				<Exclusion p1="1038" p2="1039"/>
				<Exclusion p1="1040" p2="1041"/>
				<Exclusion p1="1040" p2="1042"/>
				<Exclusion p1="1041" p2="1042"/>
				<Exclusion p1="1043" p2="1044"/>
				<Exclusion p1="1043" p2="1045"/>
				<Exclusion p1="1044" p2="1045"/>
				<Exclusion p1="1046" p2="1047"/>
				<Exclusion p1="1046" p2="1048"/>
				<Exclusion p1="1047" p2="1048"/>
				<Exclusion p1="1049" p2="1050"/>
				<Exclusion p1="1049" p2="1051"/>
				<Exclusion p1="1050" p2="1051"/>
				<Exclusion p1="1052" p2="1053"/>
				<Exclusion p1="1052" p2="1054"/>
				<Exclusion p1="1053" p2="1054"/>
				<Exclusion p1="1055" p2="1056"/>
				<Exclusion p1="1055" p2="1057"/>
				<Exclusion p1="1056" p2="1057"/>
				<Exclusion p1="1058" p2="1059"/>
				<Exclusion p1="1058" p2="1060"/>
				<Exclusion p1="1059" p2="1060"/>
				<Exclusion p1="1061" p2="1062"/>
				<Exclusion p1="1061" p2="1063"/>
				<Exclusion p1="1062" p2="1063"/>
				<Exclusion p1="1064" p2="1065"/>
				<Exclusion p1="1064" p2="1066"/>
				<Exclusion p1="1065" p2="1066"/>
				<Exclusion p1="1067" p2="1068"/>
				<Exclusion p1="1067" p2="1069"/>
				<Exclusion p1="1068" p2="1069"/>
				<Exclusion p1="1070" p2="1071"/>
				<Exclusion p1="1070" p2="1072"/>
				<Exclusion p1="1071" p2="1072"/>
				<Exclusion p1="1073" p2="1074"/>
				<Exclusion p1="1073" p2="1075"/>
				<Exclusion p1="1074" p2="1075"/>
				<Exclusion p1="1076" p2="1077"/>
				<Exclusion p1="1076" p2="1078"/>
				<Exclusion p1="1077" p2="1078"/>
				<Exclusion p1="1079" p2="1080"/>
				<Exclusion p1="1079" p2="1081"/>
				<Exclusion p1="1080" p2="1081"/>
				<Exclusion p1="1082" p2="1083"/>
				<Exclusion p1="1082" p2="1084"/>
				<Exclusion p1="1083" p2="1084"/>
				<Exclusion p1="1085" p2="1086"/>
				<Exclusion p1="1085" p2="1087"/>
				<Exclusion p1="1086" p2="1087"/>
				<Exclusion p1="1088" p2="1089"/>
				<Exclusion p1="1088" p2="1090"/>
				<Exclusion p1="1089" p2="1090"/>
				<Exclusion p1="1091" p2="1092"/>
				<Exclusion p1="1091" p2="1093"/>
				<Exclusion p1="1092" p2="1093"/>
				<Exclusion p1="1094" p2="1095"/>
				<Exclusion p1="1094" p2="1096"/>
				<Exclusion p1="1095" p2="1096"/>
				<Exclusion p1="1097" p2="1098"/>
				<Exclusion p1="1097" p2="1099"/>
				<Exclusion p1="1098" p2="1099"/>
				<Exclusion p1="1100" p2="1101"/>
				<Exclusion p1="1100" p2="1102"/>
				<Exclusion p1="1101" p2="1102"/>
				<Exclusion p1="1103" p2="1104"/>
				<Exclusion p1="1103" p2="1105"/>
				<Exclusion p1="1104" p2="1105"/>
				<Exclusion p1="1106" p2="1107"/>
				<Exclusion p1="1106" p2="1108"/>
				<Exclusion p1="1107" p2="1108"/>
				<Exclusion p1="1109" p2="1110"/>
				<Exclusion p1="1109" p2="1111"/>
				<Exclusion p1="1110" p2="1111"/>
				<Exclusion p1="1112" p2="1113"/>
				<Exclusion p1="1112" p2="1114"/>
				<Exclusion p1="1113" p2="1114"/>
				<Exclusion p1="1115" p2="1116"/>
				<Exclusion p1="1115" p2="1117"/>
				<Exclusion p1="1116" p2="1117"/>
				<Exclusion p1="1118" p2="1119"/>
				<Exclusion p1="1118" p2="1120"/>
				<Exclusion p1="1119" p2="1120"/>
				<Exclusion p1="1121" p2="1122"/>
				<Exclusion p1="1121" p2="1123"/>
				<Exclusion p1="1122" p2="1123"/>
				<Exclusion p1="1124" p2="1125"/>
				<Exclusion p1="1124" p2="1126"/>
				<Exclusion p1="1125" p2="1126"/>
				<Exclusion p1="1127" p2="1128"/>
				<Exclusion p1="1127" p2="1129"/>
				<Exclusion p1="1128" p2="1129"/>
				<Exclusion p1="1130" p2="1131"/>
				<Exclusion p1="1130" p2="1132"/>
				<Exclusion p1="1131" p2="1132"/>
				<Exclusion p1="1133" p2="1134"/>
				<Exclusion p1="1133" p2="1135"/>
				<Exclusion p1="1134" p2="1135"/>
			</Exclusions>
			<Functions>
				<Function name="acoef" type="Discrete2DFunction" version="1" xsize="19" ysize="19">
					<Values>
						<Value v="1.952936494939165e-08"/>
						<Value v="3.8311956320786957e-07"/>
						<Value v="1.6649636669238026e-07"/>
						<Value v="3.558089433649346e-11"/>
						<Value v="1.6407948475408687e-08"/>
						<Value v="3.827944777577355e-07"/>
						<Value v="2.659890297446034e-07"/>
						<Value v="3.6472273198642927e-07"/>
						<Value v="4.931568599939927e-07"/>
						<Value v="3.1356747966186835e-08"/>
						<Value v="1.4358931191788625e-08"/>
						<Value v="2.2467508755909595e-08"/>
						<Value v="4.790477878927952e-07"/>
						<Value v="1.7722609910326714e-08"/>
						<Value v="1.9896716740591387e-08"/>
						<Value v="1.4637374577363633e-06"/>
						<Value v="2.446263383507805e-07"/>
						<Value v="1.6649636669238026e-07"/>
						<Value v="3.934030803495826e-07"/>
						<Value v="3.8311956320786957e-07"/>
						<Value v="5.50861423848695e-06"/>
						<Value v="2.596794205379585e-06"/>
						<Value v="2.549452116488357e-09"/>
						<Value v="3.21884816496894e-07"/>
						<Value v="5.127274597861092e-06"/>
						<Value v="3.549853390154216e-06"/>
						<Value v="4.844493117596957e-06"/>
						<Value v="6.581604335368277e-06"/>
						<Value v="5.854679564500398e-07"/>
						<Value v="2.8577824228150006e-07"/>
						<Value v="4.4075893728439967e-07"/>
						<Value v="6.2740675602437835e-06"/>
						<Value v="3.4767533841182777e-07"/>
						<Value v="3.853048847405203e-07"/>
						<Value v="1.7334802405330647e-05"/>
						<Value v="3.67351749289946e-06"/>
						<Value v="2.596794205379585e-06"/>
						<Value v="5.250303968614749e-06"/>
						<Value v="1.6649636669238026e-07"/>
						<Value v="2.596794205379585e-06"/>
						<Value v="1.1981740968686317e-06"/>
						<Value v="8.023728036491435e-10"/>
						<Value v="1.398849278054187e-07"/>
						<Value v="2.4628401582105327e-06"/>
						<Value v="1.7067816965072806e-06"/>
						<Value v="2.3321862351696192e-06"/>
						<Value v="3.1644579588599656e-06"/>
						<Value v="4.0476132008856714e-07"/>
						<Value v="1.237305532332041e-07"/>
						<Value v="1.9154532603502368e-07"/>
						<Value v="3.0317181701711305e-06"/>
						<Value v="1.510929907870704e-07"/>
						<Value v="1.6800938183893768e-07"/>
						<Value v="8.604269595412568e-06"/>
						<Value v="1.7119714298825733e-06"/>
						<Value v="1.1981740968686317e-06"/>
						<Value v="2.5243641722177963e-06"/>
						<Value v="3.558089433649346e-11"/>
						<Value v="2.549452116488357e-09"/>
						<Value v="8.023728036491435e-10"/>
						<Value v="1.2921281843874588e-17"/>
						<Value v="2.989393062677808e-11"/>
						<Value v="3.345591039787898e-09"/>
						<Value v="2.3568638863701923e-09"/>
						<Value v="3.2902501163912893e-09"/>
						<Value v="4.369742597097256e-09"/>
						<Value v="7.105046207647499e-11"/>
						<Value v="2.452657376506976e-11"/>
						<Value v="4.093395034195225e-11"/>
						<Value v="4.557070981640382e-09"/>
						<Value v="3.228913547472365e-11"/>
						<Value v="3.8398516619281206e-11"/>
						<Value v="2.0175221921428418e-08"/>
						<Value v="1.3719498873099525e-09"/>
						<Value v="8.023728036491435e-10"/>
						<Value v="3.4858486974180714e-09"/>
						<Value v="1.6407948475408687e-08"/>
						<Value v="3.21884816496894e-07"/>
						<Value v="1.398849278054187e-07"/>
						<Value v="2.989393062677808e-11"/>
						<Value v="1.3785434081923518e-08"/>
						<Value v="3.21611690088036e-07"/>
						<Value v="2.2347548455278124e-07"/>
						<Value v="3.064283866757295e-07"/>
						<Value v="4.1433463761082655e-07"/>
						<Value v="2.634493780616233e-08"/>
						<Value v="1.2063915225474113e-08"/>
						<Value v="1.8876483029175072e-08"/>
						<Value v="4.0248064601037324e-07"/>
						<Value v="1.4889970616656756e-08"/>
						<Value v="1.671658571363809e-08"/>
						<Value v="1.229785446188412e-06"/>
						<Value v="2.0552723377277713e-07"/>
						<Value v="1.398849278054187e-07"/>
						<Value v="3.305246990452749e-07"/>
						<Value v="3.827944777577355e-07"/>
						<Value v="5.127274597861092e-06"/>
						<Value v="2.4628401582105327e-06"/>
						<Value v="3.345591039787898e-09"/>
						<Value v="3.21611690088036e-07"/>
						<Value v="4.694269949187344e-06"/>
						<Value v="3.247313724331381e-06"/>
						<Value v="4.426705068744626e-06"/>
						<Value v="6.0206807823778425e-06"/>
						<Value v="5.784958119828333e-07"/>
						<Value v="2.864608972741516e-07"/>
						<Value v="4.403849435464449e-07"/>
						<Value v="5.714145176007423e-06"/>
						<Value v="3.473803281728784e-07"/>
						<Value v="3.838595352240955e-07"/>
						<Value v="1.5418309641854844e-05"/>
						<Value v="3.4537508388775393e-06"/>
						<Value v="2.4628401582105327e-06"/>
						<Value v="4.802841768474702e-06"/>
						<Value v="2.659890297446034e-07"/>
						<Value v="3.549853390154216e-06"/>
						<Value v="1.7067816965072806e-06"/>
						<Value v="2.3568638863701923e-09"/>
						<Value v="2.2347548455278124e-07"/>
						<Value v="3.247313724331381e-06"/>
						<Value v="2.246267895808003e-06"/>
						<Value v="3.0619151383661723e-06"/>
						<Value v="4.1646921426257166e-06"/>
						<Value v="4.0174616524901114e-07"/>
						<Value v="1.9908338200529784e-07"/>
						<Value v="3.0600640984738893e-07"/>
						<Value v="3.951758059452997e-06"/>
						<Value v="2.413811113062711e-07"/>
						<Value v="2.66689538513664e-07"/>
						<Value v="1.064993102012192e-05"/>
						<Value v="2.3924265581836195e-06"/>
						<Value v="1.7067816965072806e-06"/>
						<Value v="3.32227502145386e-06"/>
						<Value v="3.6472273198642927e-07"/>
						<Value v="4.844493117596957e-06"/>
						<Value v="2.3321862351696192e-06"/>
						<Value v="3.2902501163912893e-09"/>
						<Value v="3.064283866757295e-07"/>
						<Value v="4.426705068744626e-06"/>
						<Value v="3.0619151383661723e-06"/>
						<Value v="4.173422372845088e-06"/>
						<Value v="5.676942604191628e-06"/>
						<Value v="5.504630071270035e-07"/>
						<Value v="2.7304097861939625e-07"/>
						<Value v="4.1959434910553127e-07"/>
						<Value v="5.385093760890777e-06"/>
						<Value v="3.309804861128102e-07"/>
						<Value v="3.656122806717929e-07"/>
						<Value v="1.4489605022818039e-05"/>
						<Value v="3.2671541115689973e-06"/>
						<Value v="2.3321862351696192e-06"/>
						<Value v="4.528633561913693e-06"/>
						<Value v="4.931568599939927e-07"/>
						<Value v="6.581604335368277e-06"/>
						<Value v="3.1644579588599656e-06"/>
						<Value v="4.369742597097256e-09"/>
						<Value v="4.1433463761082655e-07"/>
						<Value v="6.0206807823778425e-06"/>
						<Value v="4.1646921426257166e-06"/>
						<Value v="5.676942604191628e-06"/>
						<Value v="7.72154589184001e-06"/>
						<Value v="7.448573257290501e-07"/>
						<Value v="3.6911046910839444e-07"/>
						<Value v="5.673510684379453e-07"/>
						<Value v="7.326755535470851e-06"/>
						<Value v="4.475325581207593e-07"/>
						<Value v="4.944556380123188e-07"/>
						<Value v="1.974550057977534e-05"/>
						<Value v="4.43567755532221e-06"/>
						<Value v="3.1644579588599656e-06"/>
						<Value v="6.159662746955456e-06"/>
						<Value v="3.1356747966186835e-08"/>
						<Value v="5.854679564500398e-07"/>
						<Value v="4.0476132008856714e-07"/>
						<Value v="7.105046207647499e-11"/>
						<Value v="2.634493780616233e-08"/>
						<Value v="5.784958119828333e-07"/>
						<Value v="4.0174616524901114e-07"/>
						<Value v="5.504630071270035e-07"/>
						<Value v="7.448573257290501e-07"/>
						<Value v="4.994881321612037e-08"/>
						<Value v="2.310855266176063e-08"/>
						<Value v="3.6074291781264425e-08"/>
						<Value v="7.21418638373322e-07"/>
						<Value v="2.8455785106236683e-08"/>
						<Value v="3.18801302944425e-08"/>
						<Value v="2.55344905529965e-06"/>
						<Value v="3.7639779487027146e-07"/>
						<Value v="2.577211364776801e-07"/>
						<Value v="5.941905915418681e-07"/>
						<Value v="1.4358931191788625e-08"/>
						<Value v="2.8577824228150006e-07"/>
						<Value v="1.237305532332041e-07"/>
						<Value v="2.452657376506976e-11"/>
						<Value v="1.2063915225474113e-08"/>
						<Value v="2.864608972741516e-07"/>
						<Value v="1.9908338200529784e-07"/>
						<Value v="2.7304097861939625e-07"/>
						<Value v="3.6911046910839444e-07"/>
						<Value v="2.310855266176063e-08"/>
						<Value v="1.0550219106081383e-08"/>
						<Value v="1.6519196252055485e-08"/>
						<Value v="3.5885718519901614e-07"/>
						<Value v="1.3030517730645385e-08"/>
						<Value v="1.4637931554064922e-08"/>
						<Value v="1.101493728391319e-06"/>
						<Value v="1.8210951884014226e-07"/>
						<Value v="1.237305532332041e-07"/>
						<Value v="2.9444829285816015e-07"/>
						<Value v="2.2467508755909595e-08"/>
						<Value v="4.4075893728439967e-07"/>
						<Value v="1.9154532603502368e-07"/>
						<Value v="4.093395034195225e-11"/>
						<Value v="1.8876483029175072e-08"/>
						<Value v="4.403849435464449e-07"/>
						<Value v="3.0600640984738893e-07"/>
						<Value v="4.1959434910553127e-07"/>
						<Value v="5.673510684379453e-07"/>
						<Value v="3.6074291781264425e-08"/>
						<Value v="1.6519196252055485e-08"/>
						<Value v="2.5847688903606596e-08"/>
						<Value v="5.511193219478326e-07"/>
						<Value v="2.0388931968330033e-08"/>
						<Value v="2.2890127699570443e-08"/>
						<Value v="1.683953074422372e-06"/>
						<Value v="2.8142975529746914e-07"/>
						<Value v="1.9154532603502368e-07"/>
						<Value v="4.5258958369925823e-07"/>
						<Value v="4.790477878927952e-07"/>
						<Value v="6.2740675602437835e-06"/>
						<Value v="3.0317181701711305e-06"/>
						<Value v="4.557070981640382e-09"/>
						<Value v="4.0248064601037324e-07"/>
						<Value v="5.714145176007423e-06"/>
						<Value v="3.951758059452997e-06"/>
						<Value v="5.385093760890777e-06"/>
						<Value v="7.326755535470851e-06"/>
						<Value v="7.21418638373322e-07"/>
						<Value v="3.5885718519901614e-07"/>
						<Value v="5.511193219478326e-07"/>
						<Value v="6.94397639141645e-06"/>
						<Value v="4.347287838201521e-07"/>
						<Value v="4.799398718174944e-07"/>
						<Value v="1.8595670775028615e-05"/>
						<Value v="4.239753121527123e-06"/>
						<Value v="3.0317181701711305e-06"/>
						<Value v="5.844728990807712e-06"/>
						<Value v="1.7722609910326714e-08"/>
						<Value v="3.4767533841182777e-07"/>
						<Value v="1.510929907870704e-07"/>
						<Value v="3.228913547472365e-11"/>
						<Value v="1.4889970616656756e-08"/>
						<Value v="3.473803281728784e-07"/>
						<Value v="2.413811113062711e-07"/>
						<Value v="3.309804861128102e-07"/>
						<Value v="4.475325581207593e-07"/>
						<Value v="2.8455785106236683e-08"/>
						<Value v="1.3030517730645385e-08"/>
						<Value v="2.0388931968330033e-08"/>
						<Value v="4.347287838201521e-07"/>
						<Value v="1.608300642891077e-08"/>
						<Value v="1.805597622879963e-08"/>
						<Value v="1.3283200985704853e-06"/>
						<Value v="2.2199478475707054e-07"/>
						<Value v="1.510929907870704e-07"/>
						<Value v="3.570074781552871e-07"/>
						<Value v="1.9896716740591387e-08"/>
						<Value v="3.853048847405203e-07"/>
						<Value v="1.6800938183893768e-07"/>
						<Value v="3.8398516619281206e-11"/>
						<Value v="1.671658571363809e-08"/>
						<Value v="3.838595352240955e-07"/>
						<Value v="2.66689538513664e-07"/>
						<Value v="3.656122806717929e-07"/>
						<Value v="4.944556380123188e-07"/>
						<Value v="3.18801302944425e-08"/>
						<Value v="1.4637931554064922e-08"/>
						<Value v="2.2890127699570443e-08"/>
						<Value v="4.799398718174944e-07"/>
						<Value v="1.805597622879963e-08"/>
						<Value v="2.0259913747892535e-08"/>
						<Value v="1.4604697316713677e-06"/>
						<Value v="2.464628207873164e-07"/>
						<Value v="1.6800938183893768e-07"/>
						<Value v="3.944391467912135e-07"/>
						<Value v="1.4637374577363633e-06"/>
						<Value v="1.7334802405330647e-05"/>
						<Value v="8.604269595412568e-06"/>
						<Value v="2.0175221921428418e-08"/>
						<Value v="1.229785446188412e-06"/>
						<Value v="1.5418309641854844e-05"/>
						<Value v="1.064993102012192e-05"/>
						<Value v="1.4489605022818039e-05"/>
						<Value v="1.974550057977534e-05"/>
						<Value v="2.55344905529965e-06"/>
						<Value v="1.101493728391319e-06"/>
						<Value v="1.683953074422372e-06"/>
						<Value v="1.8595670775028615e-05"/>
						<Value v="1.3283200985704853e-06"/>
						<Value v="1.4604697316713677e-06"/>
						<Value v="4.8123052706683656e-05"/>
						<Value v="1.1883812905792953e-05"/>
						<Value v="8.604269595412568e-06"/>
						<Value v="1.575146039988719e-05"/>
						<Value v="2.446263383507805e-07"/>
						<Value v="3.67351749289946e-06"/>
						<Value v="1.7119714298825733e-06"/>
						<Value v="1.3719498873099525e-09"/>
						<Value v="2.0552723377277713e-07"/>
						<Value v="3.4537508388775393e-06"/>
						<Value v="2.3924265581836195e-06"/>
						<Value v="3.2671541115689973e-06"/>
						<Value v="4.43567755532221e-06"/>
						<Value v="3.7639779487027146e-07"/>
						<Value v="1.8210951884014226e-07"/>
						<Value v="2.8142975529746914e-07"/>
						<Value v="4.239753121527123e-06"/>
						<Value v="2.2199478475707054e-07"/>
						<Value v="2.464628207873164e-07"/>
						<Value v="1.1883812905792953e-05"/>
						<Value v="2.434767369121519e-06"/>
						<Value v="1.7119714298825733e-06"/>
						<Value v="3.5384465983551767e-06"/>
						<Value v="1.6649636669238026e-07"/>
						<Value v="2.596794205379585e-06"/>
						<Value v="1.1981740968686317e-06"/>
						<Value v="8.023728036491435e-10"/>
						<Value v="1.398849278054187e-07"/>
						<Value v="2.4628401582105327e-06"/>
						<Value v="1.7067816965072806e-06"/>
						<Value v="2.3321862351696192e-06"/>
						<Value v="3.1644579588599656e-06"/>
						<Value v="2.577211364776801e-07"/>
						<Value v="1.237305532332041e-07"/>
						<Value v="1.9154532603502368e-07"/>
						<Value v="3.0317181701711305e-06"/>
						<Value v="1.510929907870704e-07"/>
						<Value v="1.6800938183893768e-07"/>
						<Value v="8.604269595412568e-06"/>
						<Value v="1.7119714298825733e-06"/>
						<Value v="1.1981740968686317e-06"/>
						<Value v="2.5243641722177963e-06"/>
						<Value v="3.934030803495826e-07"/>
						<Value v="5.250303968614749e-06"/>
						<Value v="2.5243641722177963e-06"/>
						<Value v="3.4858486974180714e-09"/>
						<Value v="3.305246990452749e-07"/>
						<Value v="4.802841768474702e-06"/>
						<Value v="3.32227502145386e-06"/>
						<Value v="4.528633561913693e-06"/>
						<Value v="6.159662746955456e-06"/>
						<Value v="5.941905915418681e-07"/>
						<Value v="2.9444829285816015e-07"/>
						<Value v="4.5258958369925823e-07"/>
						<Value v="5.844728990807712e-06"/>
						<Value v="3.570074781552871e-07"/>
						<Value v="3.944391467912135e-07"/>
						<Value v="1.575146039988719e-05"/>
						<Value v="3.5384465983551767e-06"/>
						<Value v="2.5243641722177963e-06"/>
						<Value v="4.913711022080007e-06"/>
					</Values>
				</Function>
				<Function name="bcoef" type="Discrete2DFunction" version="1" xsize="19" ysize="19">
					<Values>
						<Value v=".0001054166844525222"/>
						<Value v=".00072714366733591"/>
						<Value v=".00042188419398894874"/>
						<Value v="4.852811819987498e-06"/>
						<Value v="8.856773025787919e-05"/>
						<Value v=".0005590529002423699"/>
						<Value v=".0003831906645506056"/>
						<Value v=".0005160882670557169"/>
						<Value v=".0007104545066773457"/>
						<Value v=".00014476190220035647"/>
						<Value v="8.107039522448535e-05"/>
						<Value v=".0001212763593231832"/>
						<Value v=".0006425525227910091"/>
						<Value v="9.566408234130783e-05"/>
						<Value v=".0001031256229759046"/>
						<Value v=".0013226653334573292"/>
						<Value v=".0005425996055584574"/>
						<Value v=".00042188419398894874"/>
						<Value v=".0005667466359050861"/>
						<Value v=".00072714366733591"/>
						<Value v=".004293999718102404"/>
						<Value v=".0025947612925945824"/>
						<Value v="6.397292676748321e-05"/>
						<Value v=".000610922877358538"/>
						<Value v=".0031864061465159553"/>
						<Value v=".0021800980957309415"/>
						<Value v=".002929236997949877"/>
						<Value v=".004042010049819986"/>
						<Value v=".0009741550997452965"/>
						<Value v=".000563253090176183"/>
						<Value v=".0008365406020630834"/>
						<Value v=".0036214423719128724"/>
						<Value v=".0006598721258143184"/>
						<Value v=".0007067501406965885"/>
						<Value v=".007088683646087086"/>
						<Value v=".0032745881972882224"/>
						<Value v=".0025947612925945824"/>
						<Value v=".003224408567331949"/>
						<Value v=".00042188419398894874"/>
						<Value v=".0025947612925945824"/>
						<Value v=".0015512308023705595"/>
						<Value v="3.158629615103326e-05"/>
						<Value v=".0003544536207653605"/>
						<Value v=".0019436307810904675"/>
						<Value v=".001330447151746396"/>
						<Value v=".0017887504900181653"/>
						<Value v=".002466715038485589"/>
						<Value v=".0007128757890994963"/>
						<Value v=".00032618598170759596"/>
						<Value v=".0004853556092064239"/>
						<Value v=".0022155890449395833"/>
						<Value v=".00038285366763201624"/>
						<Value v=".0004107411604251364"/>
						<Value v=".004395425917473682"/>
						<Value v=".001967440943159719"/>
						<Value v=".0015512308023705595"/>
						<Value v=".00196775787423233"/>
						<Value v="4.852811819987498e-06"/>
						<Value v="6.397292676748321e-05"/>
						<Value v="3.158629615103326e-05"/>
						<Value v="3.1539699356839016e-09"/>
						<Value v="4.077177445838527e-06"/>
						<Value v="5.636716957681131e-05"/>
						<Value v="3.8901830480395525e-05"/>
						<Value v="5.286603691042599e-05"/>
						<Value v="7.212592408849032e-05"/>
						<Value v="7.431764780585463e-06"/>
						<Value v="3.613594392292942e-06"/>
						<Value v="5.582905145092647e-06"/>
						<Value v="6.758990543505265e-05"/>
						<Value v="4.403854967979392e-06"/>
						<Value v="4.885992869978316e-06"/>
						<Value v=".00016747395113290024"/>
						<Value v="4.3824474705685485e-05"/>
						<Value v="3.158629615103326e-05"/>
						<Value v="5.75365832076591e-05"/>
						<Value v="8.856773025787919e-05"/>
						<Value v=".000610922877358538"/>
						<Value v=".0003544536207653605"/>
						<Value v="4.077177445838527e-06"/>
						<Value v="7.44117772606039e-05"/>
						<Value v=".000469698385276493"/>
						<Value v=".00032194455357340256"/>
						<Value v=".00043360087317518946"/>
						<Value v=".0005969011777849392"/>
						<Value v=".0001216243251463018"/>
						<Value v="6.811275590227579e-05"/>
						<Value v=".00010189252237420682"/>
						<Value v=".0005398521003637223"/>
						<Value v="8.037390555560938e-05"/>
						<Value v="8.664285360368432e-05"/>
						<Value v=".0011112611545647387"/>
						<Value v=".0004558748527589769"/>
						<Value v=".0003544536207653605"/>
						<Value v=".0004761624161686595"/>
						<Value v=".0005590529002423699"/>
						<Value v=".0031864061465159553"/>
						<Value v=".0019436307810904675"/>
						<Value v="5.636716957681131e-05"/>
						<Value v=".000469698385276493"/>
						<Value v=".0023450865934698355"/>
						<Value v=".0016037990880375767"/>
						<Value v=".002153712081501095"/>
						<Value v=".00297352309257742"/>
						<Value v=".000744806852889096"/>
						<Value v=".0004337492009671529"/>
						<Value v=".000643161002099219"/>
						<Value v=".0026582733006325853"/>
						<Value v=".0005073322402396372"/>
						<Value v=".0005425838012634221"/>
						<Value v=".005142112097493784"/>
						<Value v=".0024421826908082285"/>
						<Value v=".0019436307810904675"/>
						<Value v=".0023720508402231776"/>
						<Value v=".0003831906645506056"/>
						<Value v=".0021800980957309415"/>
						<Value v=".001330447151746396"/>
						<Value v="3.8901830480395525e-05"/>
						<Value v=".00032194455357340256"/>
						<Value v=".0016037990880375767"/>
						<Value v=".0010968104960000008"/>
						<Value v=".0014728445427110352"/>
						<Value v=".002033541085266462"/>
						<Value v=".0005103667925172578"/>
						<Value v=".00029732847496953226"/>
						<Value v=".0004408407356452075"/>
						<Value v=".0018177416263599141"/>
						<Value v=".0003477398618289833"/>
						<Value v=".0003718746992019131"/>
						<Value v=".0035140629766611245"/>
						<Value v=".0016713405075359795"/>
						<Value v=".001330447151746396"/>
						<Value v=".0016222046003192667"/>
						<Value v=".0005160882670557169"/>
						<Value v=".002929236997949877"/>
						<Value v=".0017887504900181653"/>
						<Value v="5.286603691042599e-05"/>
						<Value v=".00043360087317518946"/>
						<Value v=".002153712081501095"/>
						<Value v=".0014728445427110352"/>
						<Value v=".0019777255175044846"/>
						<Value v=".0027307268673451707"/>
						<Value v=".000687116092801381"/>
						<Value v=".00040049069162023573"/>
						<Value v=".0005937324479799699"/>
						<Value v=".002440580436389275"/>
						<Value v=".0004683424709419393"/>
						<Value v=".0005007991020624455"/>
						<Value v=".004714372867738029"/>
						<Value v=".0022464148127044653"/>
						<Value v=".0017887504900181653"/>
						<Value v=".0021783664556953384"/>
						<Value v=".0007104545066773457"/>
						<Value v=".004042010049819986"/>
						<Value v=".002466715038485589"/>
						<Value v="7.212592408849032e-05"/>
						<Value v=".0005969011777849392"/>
						<Value v=".00297352309257742"/>
						<Value v=".002033541085266462"/>
						<Value v=".0027307268673451707"/>
						<Value v=".0037702860800000026"/>
						<Value v=".0009462453586325883"/>
						<Value v=".0005512617465598765"/>
						<Value v=".0008173405991855318"/>
						<Value v=".003370183174835301"/>
						<Value v=".0006447269592997402"/>
						<Value v=".0006894741454025957"/>
						<Value v=".006515247132768278"/>
						<Value v=".003098748235852507"/>
						<Value v=".002466715038485589"/>
						<Value v=".0030076478256618423"/>
						<Value v=".00014476190220035647"/>
						<Value v=".0009741550997452965"/>
						<Value v=".0007128757890994963"/>
						<Value v="7.431764780585463e-06"/>
						<Value v=".0001216243251463018"/>
						<Value v=".000744806852889096"/>
						<Value v=".0005103667925172578"/>
						<Value v=".000687116092801381"/>
						<Value v=".0009462453586325883"/>
						<Value v=".0001980044003336695"/>
						<Value v=".00011145795930349432"/>
						<Value v=".00016654096605993077"/>
						<Value v=".0008545478270069908"/>
						<Value v=".00013136928564867143"/>
						<Value v=".00014146838699933406"/>
						<Value v=".0018932401192912347"/>
						<Value v=".0007294153240204817"/>
						<Value v=".0005688390136292776"/>
						<Value v=".0007548426657941863"/>
						<Value v="8.107039522448535e-05"/>
						<Value v=".000563253090176183"/>
						<Value v=".00032618598170759596"/>
						<Value v="3.613594392292942e-06"/>
						<Value v="6.811275590227579e-05"/>
						<Value v=".0004337492009671529"/>
						<Value v=".00029732847496953226"/>
						<Value v=".00040049069162023573"/>
						<Value v=".0005512617465598765"/>
						<Value v=".00011145795930349432"/>
						<Value v="6.232580744046816e-05"/>
						<Value v="9.326723215379898e-05"/>
						<Value v=".0004987879782713713"/>
						<Value v="7.357018487609981e-05"/>
						<Value v="7.933259738705992e-05"/>
						<Value v=".0010290709841388598"/>
						<Value v=".00041988477822479643"/>
						<Value v=".00032618598170759596"/>
						<Value v=".00043975474492677255"/>
						<Value v=".0001212763593231832"/>
						<Value v=".0008365406020630834"/>
						<Value v=".0004853556092064239"/>
						<Value v="5.582905145092647e-06"/>
						<Value v=".00010189252237420682"/>
						<Value v=".000643161002099219"/>
						<Value v=".0004408407356452075"/>
						<Value v=".0005937324479799699"/>
						<Value v=".0008173405991855318"/>
						<Value v=".00016654096605993077"/>
						<Value v="9.326723215379898e-05"/>
						<Value v=".00013952208236363232"/>
						<Value v=".0007392229327143839"/>
						<Value v=".00011005650276899262"/>
						<Value v=".0001186406134133892"/>
						<Value v=".0015216570040858558"/>
						<Value v=".0006242323506385947"/>
						<Value v=".0004853556092064239"/>
						<Value v=".0006520122409293436"/>
						<Value v=".0006425525227910091"/>
						<Value v=".0036214423719128724"/>
						<Value v=".0022155890449395833"/>
						<Value v="6.758990543505265e-05"/>
						<Value v=".0005398521003637223"/>
						<Value v=".0026582733006325853"/>
						<Value v=".0018177416263599141"/>
						<Value v=".002440580436389275"/>
						<Value v=".003370183174835301"/>
						<Value v=".0008545478270069908"/>
						<Value v=".0004987879782713713"/>
						<Value v=".0007392229327143839"/>
						<Value v=".0030107677315206775"/>
						<Value v=".0005831069129913566"/>
						<Value v=".0006233374407101794"/>
						<Value v=".005802006665027793"/>
						<Value v=".002780046576463526"/>
						<Value v=".0022155890449395833"/>
						<Value v=".0026884761216516262"/>
						<Value v="9.566408234130783e-05"/>
						<Value v=".0006598721258143184"/>
						<Value v=".00038285366763201624"/>
						<Value v="4.403854967979392e-06"/>
						<Value v="8.037390555560938e-05"/>
						<Value v=".0005073322402396372"/>
						<Value v=".0003477398618289833"/>
						<Value v=".0004683424709419393"/>
						<Value v=".0006447269592997402"/>
						<Value v=".00013136928564867143"/>
						<Value v="7.357018487609981e-05"/>
						<Value v=".00011005650276899262"/>
						<Value v=".0005831069129913566"/>
						<Value v="8.681374013737122e-05"/>
						<Value v="9.358497792926519e-05"/>
						<Value v=".0012002992318245684"/>
						<Value v=".0004924011186092988"/>
						<Value v=".00038285366763201624"/>
						<Value v=".0005143141915860754"/>
						<Value v=".0001031256229759046"/>
						<Value v=".0007067501406965885"/>
						<Value v=".0004107411604251364"/>
						<Value v="4.885992869978316e-06"/>
						<Value v="8.664285360368432e-05"/>
						<Value v=".0005425838012634221"/>
						<Value v=".0003718746992019131"/>
						<Value v=".0005007991020624455"/>
						<Value v=".0006894741454025957"/>
						<Value v=".00014146838699933406"/>
						<Value v="7.933259738705992e-05"/>
						<Value v=".0001186406134133892"/>
						<Value v=".0006233374407101794"/>
						<Value v="9.358497792926519e-05"/>
						<Value v=".00010085681679758628"/>
						<Value v=".001280487202401942"/>
						<Value v=".0005278544147269792"/>
						<Value v=".0004107411604251364"/>
						<Value v=".0005500100974486723"/>
						<Value v=".0013226653334573292"/>
						<Value v=".007088683646087086"/>
						<Value v=".004395425917473682"/>
						<Value v=".00016747395113290024"/>
						<Value v=".0011112611545647387"/>
						<Value v=".005142112097493784"/>
						<Value v=".0035140629766611245"/>
						<Value v=".004714372867738029"/>
						<Value v=".006515247132768278"/>
						<Value v=".0018932401192912347"/>
						<Value v=".0010290709841388598"/>
						<Value v=".0015216570040858558"/>
						<Value v=".005802006665027793"/>
						<Value v=".0012002992318245684"/>
						<Value v=".001280487202401942"/>
						<Value v=".010991274335347046"/>
						<Value v=".005480988044745595"/>
						<Value v=".004395425917473682"/>
						<Value v=".005197369233190934"/>
						<Value v=".0005425996055584574"/>
						<Value v=".0032745881972882224"/>
						<Value v=".001967440943159719"/>
						<Value v="4.3824474705685485e-05"/>
						<Value v=".0004558748527589769"/>
						<Value v=".0024421826908082285"/>
						<Value v=".0016713405075359795"/>
						<Value v=".0022464148127044653"/>
						<Value v=".003098748235852507"/>
						<Value v=".0007294153240204817"/>
						<Value v=".00041988477822479643"/>
						<Value v=".0006242323506385947"/>
						<Value v=".002780046576463526"/>
						<Value v=".0004924011186092988"/>
						<Value v=".0005278544147269792"/>
						<Value v=".005480988044745595"/>
						<Value v=".002489540392018346"/>
						<Value v=".001967440943159719"/>
						<Value v=".0024719459468272647"/>
						<Value v=".00042188419398894874"/>
						<Value v=".0025947612925945824"/>
						<Value v=".0015512308023705595"/>
						<Value v="3.158629615103326e-05"/>
						<Value v=".0003544536207653605"/>
						<Value v=".0019436307810904675"/>
						<Value v=".001330447151746396"/>
						<Value v=".0017887504900181653"/>
						<Value v=".002466715038485589"/>
						<Value v=".0005688390136292776"/>
						<Value v=".00032618598170759596"/>
						<Value v=".0004853556092064239"/>
						<Value v=".0022155890449395833"/>
						<Value v=".00038285366763201624"/>
						<Value v=".0004107411604251364"/>
						<Value v=".004395425917473682"/>
						<Value v=".001967440943159719"/>
						<Value v=".0015512308023705595"/>
						<Value v=".00196775787423233"/>
						<Value v=".0005667466359050861"/>
						<Value v=".003224408567331949"/>
						<Value v=".00196775787423233"/>
						<Value v="5.75365832076591e-05"/>
						<Value v=".0004761624161686595"/>
						<Value v=".0023720508402231776"/>
						<Value v=".0016222046003192667"/>
						<Value v=".0021783664556953384"/>
						<Value v=".0030076478256618423"/>
						<Value v=".0007548426657941863"/>
						<Value v=".00043975474492677255"/>
						<Value v=".0006520122409293436"/>
						<Value v=".0026884761216516262"/>
						<Value v=".0005143141915860754"/>
						<Value v=".0005500100974486723"/>
						<Value v=".005197369233190934"/>
						<Value v=".0024719459468272647"/>
						<Value v=".00196775787423233"/>
						<Value v=".002399272960000002"/>
					</Values>
				</Function>
			</Functions>
			<InteractionGroups/>
		</Force>
		<Force forceGroup="0" frequency="1" name="CMMotionRemover" type="CMMotionRemover" version="1"/>
		<Force forceGroup="0" name="HarmonicAngleForce" type="HarmonicAngleForce" usesPeriodic="0" version="2">
			<Angles>
				<Angle a="1.8762289458939043" k="430.952" p1="0" p2="4" p3="5"/>
				<Angle a="1.9198621771937625" k="566.5136" p1="0" p2="4" p3="6"/>
				<Angle a="1.9198621771937625" k="365.68160000000006" p1="0" p2="4" p3="15"/>
				<Angle a="1.911135530933791" k="368.192" p1="1" p2="0" p3="2"/>
				<Angle a="1.911135530933791" k="368.192" p1="1" p2="0" p3="3"/>
				<Angle a="1.911135530933791" k="251.04000000000002" p1="1" p2="0" p3="4"/>
				<Angle a="1.911135530933791" k="368.192" p1="2" p2="0" p3="3"/>
				<Angle a="1.911135530933791" k="251.04000000000002" p1="2" p2="0" p3="4"/>
				<Angle a="1.911135530933791" k="251.04000000000002" p1="3" p2="0" p3="4"/>
				<Angle a="1.9216075064457567" k="221.752" p1="4" p2="6" p3="7"/>
				<Angle a="1.9216075064457567" k="221.752" p1="4" p2="6" p3="8"/>
				<Angle a="1.980948701013564" k="488.2728" p1="4" p2="6" p3="9"/>
				<Angle a="2.111848394913139" k="669.44" p1="4" p2="15" p3="16"/>
				<Angle a="2.033308578573394" k="669.44" p1="4" p2="15" p3="17"/>
				<Angle a="1.9373154697137058" k="292.88" p1="5" p2="4" p3="6"/>
				<Angle a="1.911135530933791" k="418.40000000000003" p1="5" p2="4" p3="15"/>
				<Angle a="1.8849555921538759" k="435.136" p1="6" p2="4" p3="15"/>
				<Angle a="1.9216075064457567" k="221.752" p1="6" p2="9" p3="10"/>
				<Angle a="1.9216075064457567" k="221.752" p1="6" p2="9" p3="11"/>
				<Angle a="1.8849555921538759" k="435.136" p1="6" p2="9" p3="12"/>
				<Angle a="1.9024088846738192" k="297.064" p1="7" p2="6" p3="8"/>
				<Angle a="1.9216075064457567" k="221.752" p1="7" p2="6" p3="9"/>
				<Angle a="1.9216075064457567" k="221.752" p1="8" p2="6" p3="9"/>
				<Angle a="2.059488517353309" k="334.72" p1="9" p2="12" p3="13"/>
				<Angle a="2.059488517353309" k="334.72" p1="9" p2="12" p3="14"/>
				<Angle a="1.9024088846738192" k="297.064" p1="10" p2="9" p3="11"/>
				<Angle a="1.911135530933791" k="276.144" p1="10" p2="9" p3="12"/>
				<Angle a="1.911135530933791" k="276.144" p1="11" p2="9" p3="12"/>
				<Angle a="2.1642082724729685" k="836.8000000000001" p1="13" p2="12" p3="14"/>
				<Angle a="2.1467549799530254" k="284.512" p1="15" p2="17" p3="18"/>
				<Angle a="2.0943951023931953" k="418.40000000000003" p1="15" p2="17" p3="19"/>
				<Angle a="2.138028333693054" k="669.44" p1="16" p2="15" p3="17"/>
				<Angle a="1.8849555921538759" k="401.664" p1="17" p2="19" p3="20"/>
				<Angle a="1.980948701013564" k="585.76" p1="17" p2="19" p3="21"/>
				<Angle a="1.8675022996339325" k="418.40000000000003" p1="17" p2="19" p3="37"/>
				<Angle a="2.0420352248333655" k="292.88" p1="18" p2="17" p3="19"/>
				<Angle a="1.9216075064457567" k="221.752" p1="19" p2="21" p3="22"/>
				<Angle a="1.9216075064457567" k="221.752" p1="19" p2="21" p3="23"/>
				<Angle a="1.980948701013564" k="488.2728" p1="19" p2="21" p3="24"/>
				<Angle a="2.111848394913139" k="669.44" p1="19" p2="37" p3="38"/>
				<Angle a="2.033308578573394" k="669.44" p1="19" p2="37" p3="39"/>
				<Angle a="1.9373154697137058" k="292.88" p1="20" p2="19" p3="21"/>
				<Angle a="1.911135530933791" k="418.40000000000003" p1="20" p2="19" p3="37"/>
				<Angle a="1.8849555921538759" k="435.136" p1="21" p2="19" p3="37"/>
				<Angle a="1.9216075064457567" k="221.752" p1="21" p2="24" p3="25"/>
				<Angle a="1.9216075064457567" k="221.752" p1="21" p2="24" p3="26"/>
				<Angle a="1.9826940302655582" k="488.2728" p1="21" p2="24" p3="27"/>
				<Angle a="1.9024088846738192" k="297.064" p1="22" p2="21" p3="23"/>
				<Angle a="1.9216075064457567" k="221.752" p1="22" p2="21" p3="24"/>
				<Angle a="1.9216075064457567" k="221.752" p1="23" p2="21" p3="24"/>
				<Angle a="1.9216075064457567" k="221.752" p1="24" p2="27" p3="28"/>
				<Angle a="1.9216075064457567" k="221.752" p1="24" p2="27" p3="29"/>
				<Angle a="1.9826940302655582" k="488.2728" p1="24" p2="27" p3="30"/>
				<Angle a="1.9024088846738192" k="297.064" p1="25" p2="24" p3="26"/>
				<Angle a="1.9216075064457567" k="221.752" p1="25" p2="24" p3="27"/>
				<Angle a="1.9216075064457567" k="221.752" p1="26" p2="24" p3="27"/>
				<Angle a="1.9216075064457567" k="221.752" p1="27" p2="30" p3="31"/>
				<Angle a="1.9216075064457567" k="221.752" p1="27" p2="30" p3="32"/>
				<Angle a="1.9198621771937625" k="566.5136" p1="27" p2="30" p3="33"/>
				<Angle a="1.9024088846738192" k="297.064" p1="28" p2="27" p3="29"/>
				<Angle a="1.9216075064457567" k="221.752" p1="28" p2="27" p3="30"/>
				<Angle a="1.9216075064457567" k="221.752" p1="29" p2="27" p3="30"/>
				<Angle a="1.911135530933791" k="251.04000000000002" p1="30" p2="33" p3="34"/>
				<Angle a="1.911135530933791" k="251.04000000000002" p1="30" p2="33" p3="35"/>
				<Angle a="1.911135530933791" k="251.04000000000002" p1="30" p2="33" p3="36"/>
				<Angle a="1.9024088846738192" k="297.064" p1="31" p2="30" p3="32"/>
				<Angle a="1.8762289458939043" k="376.56" p1="31" p2="30" p3="33"/>
				<Angle a="1.8762289458939043" k="376.56" p1="32" p2="30" p3="33"/>
				<Angle a="1.911135530933791" k="368.192" p1="34" p2="33" p3="35"/>
				<Angle a="1.911135530933791" k="368.192" p1="34" p2="33" p3="36"/>
				<Angle a="1.911135530933791" k="368.192" p1="35" p2="33" p3="36"/>
				<Angle a="2.1467549799530254" k="284.512" p1="37" p2="39" p3="40"/>
				<Angle a="2.0943951023931953" k="418.40000000000003" p1="37" p2="39" p3="41"/>
				<Angle a="2.138028333693054" k="669.44" p1="38" p2="37" p3="39"/>
				<Angle a="1.8849555921538759" k="401.664" p1="39" p2="41" p3="42"/>
				<Angle a="1.8849555921538759" k="401.664" p1="39" p2="41" p3="43"/>
				<Angle a="1.8675022996339325" k="418.40000000000003" p1="39" p2="41" p3="44"/>
				<Angle a="2.0420352248333655" k="292.88" p1="40" p2="39" p3="41"/>
				<Angle a="2.111848394913139" k="669.44" p1="41" p2="44" p3="45"/>
				<Angle a="2.033308578573394" k="669.44" p1="41" p2="44" p3="46"/>
				<Angle a="2.007128639793479" k="301.248" p1="42" p2="41" p3="43"/>
				<Angle a="1.911135530933791" k="418.40000000000003" p1="42" p2="41" p3="44"/>
				<Angle a="1.911135530933791" k="418.40000000000003" p1="43" p2="41" p3="44"/>
				<Angle a="2.1467549799530254" k="284.512" p1="44" p2="46" p3="47"/>
				<Angle a="2.0943951023931953" k="418.40000000000003" p1="44" p2="46" p3="48"/>
				<Angle a="2.138028333693054" k="669.44" p1="45" p2="44" p3="46"/>
				<Angle a="1.8849555921538759" k="401.664" p1="46" p2="48" p3="49"/>
				<Angle a="1.980948701013564" k="585.76" p1="46" p2="48" p3="50"/>
				<Angle a="1.8675022996339325" k="418.40000000000003" p1="46" p2="48" p3="63"/>
				<Angle a="2.0420352248333655" k="292.88" p1="47" p2="46" p3="48"/>
				<Angle a="1.9216075064457567" k="221.752" p1="48" p2="50" p3="51"/>
				<Angle a="1.9216075064457567" k="221.752" p1="48" p2="50" p3="52"/>
				<Angle a="1.980948701013564" k="488.2728" p1="48" p2="50" p3="53"/>
				<Angle a="2.111848394913139" k="669.44" p1="48" p2="63" p3="64"/>
				<Angle a="2.033308578573394" k="669.44" p1="48" p2="63" p3="65"/>
				<Angle a="1.9373154697137058" k="292.88" p1="49" p2="48" p3="50"/>
				<Angle a="1.911135530933791" k="418.40000000000003" p1="49" p2="48" p3="63"/>
				<Angle a="1.8849555921538759" k="435.136" p1="50" p2="48" p3="63"/>
				<Angle a="1.9216075064457567" k="288.696" p1="50" p2="53" p3="54"/>
				<Angle a="1.9896753472735358" k="446.43280000000004" p1="50" p2="53" p3="55"/>
				<Angle a="1.9896753472735358" k="446.43280000000004" p1="50" p2="53" p3="59"/>
				<Angle a="1.9024088846738192" k="297.064" p1="51" p2="50" p3="52"/>
				<Angle a="1.9216075064457567" k="221.752" p1="51" p2="50" p3="53"/>
				<Angle a="1.9216075064457567" k="221.752" p1="52" p2="50" p3="53"/>
				<Angle a="1.9216075064457567" k="279.74224" p1="53" p2="55" p3="56"/>
				<Angle a="1.9216075064457567" k="279.74224" p1="53" p2="55" p3="57"/>
				<Angle a="1.9216075064457567" k="279.74224" p1="53" p2="55" p3="58"/>
				<Angle a="1.9216075064457567" k="279.74224" p1="53" p2="59" p3="60"/>
				<Angle a="1.9216075064457567" k="279.74224" p1="53" p2="59" p3="61"/>
				<Angle a="1.9216075064457567" k="279.74224" p1="53" p2="59" p3="62"/>
				<Angle a="1.9216075064457567" k="288.696" p1="54" p2="53" p3="55"/>
				<Angle a="1.9216075064457567" k="288.696" p1="54" p2="53" p3="59"/>
				<Angle a="1.9896753472735358" k="446.43280000000004" p1="55" p2="53" p3="59"/>
				<Angle a="1.8919369091618534" k="297.064" p1="56" p2="55" p3="57"/>
				<Angle a="1.8919369091618534" k="297.064" p1="56" p2="55" p3="58"/>
				<Angle a="1.8919369091618534" k="297.064" p1="57" p2="55" p3="58"/>
				<Angle a="1.8919369091618534" k="297.064" p1="60" p2="59" p3="61"/>
				<Angle a="1.8919369091618534" k="297.064" p1="60" p2="59" p3="62"/>
				<Angle a="1.8919369091618534" k="297.064" p1="61" p2="59" p3="62"/>
				<Angle a="2.1467549799530254" k="284.512" p1="63" p2="65" p3="66"/>
				<Angle a="2.0943951023931953" k="418.40000000000003" p1="63" p2="65" p3="67"/>
				<Angle a="2.138028333693054" k="669.44" p1="64" p2="63" p3="65"/>
				<Angle a="1.8849555921538759" k="401.664" p1="65" p2="67" p3="68"/>
				<Angle a="1.980948701013564" k="585.76" p1="65" p2="67" p3="69"/>
				<Angle a="1.8675022996339325" k="418.40000000000003" p1="65" p2="67" p3="83"/>
				<Angle a="2.0420352248333655" k="292.88" p1="66" p2="65" p3="67"/>
				<Angle a="1.9216075064457567" k="221.752" p1="67" p2="69" p3="70"/>
				<Angle a="1.9216075064457567" k="221.752" p1="67" p2="69" p3="71"/>
				<Angle a="1.8762289458939043" k="433.4624" p1="67" p2="69" p3="72"/>
				<Angle a="2.059488517353309" k="334.72" p1="67" p2="83" p3="84"/>
				<Angle a="2.059488517353309" k="334.72" p1="67" p2="83" p3="85"/>
				<Angle a="1.9373154697137058" k="292.88" p1="68" p2="67" p3="69"/>
				<Angle a="1.911135530933791" k="418.40000000000003" p1="68" p2="67" p3="83"/>
				<Angle a="1.8849555921538759" k="435.136" p1="69" p2="67" p3="83"/>
				<Angle a="2.134537675189065" k="383.2544" p1="69" p2="72" p3="73"/>
				<Angle a="2.134537675189065" k="383.2544" p1="69" p2="72" p3="81"/>
				<Angle a="1.9024088846738192" k="297.064" p1="70" p2="69" p3="71"/>
				<Angle a="1.8762289458939043" k="412.5424" p1="70" p2="69" p3="72"/>
				<Angle a="1.8762289458939043" k="412.5424" p1="71" p2="69" p3="72"/>
				<Angle a="2.0943951023931953" k="251.04000000000002" p1="72" p2="73" p3="74"/>
				<Angle a="2.0943951023931953" k="334.72" p1="72" p2="73" p3="75"/>
				<Angle a="2.0943951023931953" k="334.72" p1="72" p2="81" p3="79"/>
				<Angle a="2.0943951023931953" k="251.04000000000002" p1="72" p2="81" p3="82"/>
				<Angle a="2.0943951023931953" k="334.72" p1="73" p2="72" p3="81"/>
				<Angle a="2.0943951023931953" k="251.04000000000002" p1="73" p2="75" p3="76"/>
				<Angle a="2.0943951023931953" k="334.72" p1="73" p2="75" p3="77"/>
				<Angle a="2.0943951023931953" k="251.04000000000002" p1="74" p2="73" p3="75"/>
				<Angle a="2.0943951023931953" k="251.04000000000002" p1="75" p2="77" p3="78"/>
				<Angle a="2.0943951023931953" k="334.72" p1="75" p2="77" p3="79"/>
				<Angle a="2.0943951023931953" k="251.04000000000002" p1="76" p2="75" p3="77"/>
				<Angle a="2.0943951023931953" k="251.04000000000002" p1="77" p2="79" p3="80"/>
				<Angle a="2.0943951023931953" k="334.72" p1="77" p2="79" p3="81"/>
				<Angle a="2.0943951023931953" k="251.04000000000002" p1="78" p2="77" p3="79"/>
				<Angle a="2.0943951023931953" k="251.04000000000002" p1="79" p2="81" p3="82"/>
				<Angle a="2.0943951023931953" k="251.04000000000002" p1="80" p2="79" p3="81"/>
				<Angle a="2.1642082724729685" k="836.8000000000001" p1="84" p2="83" p3="85"/>
			</Angles>
		</Force>
		<Force energy="4*epsilon*((sigma/r)^12-(sigma/r)^6)" forceGroup="0" name="LennardJones14" type="CustomBondForce" usesPeriodic="0" version="3">
			<PerBondParameters>
				<Parameter name="sigma"/>
				<Parameter name="epsilon"/>
			</PerBondParameters>
			<GlobalParameters/>
			<EnergyParameterDerivatives/>
			<Bonds>
				<Bond p1="1" p2="5" param1=".13759930701677542" param2=".1331011880938709"/>
				<Bond p1="2" p2="5" param1=".13759930701677542" param2=".1331011880938709"/>
				<Bond p1="3" p2="5" param1=".13759930701677542" param2=".1331011880938709"/>
				<Bond p1="1" p2="6" param1=".18927143266891508" param2=".08973680270658188"/>
				<Bond p1="2" p2="6" param1=".18927143266891508" param2=".08973680270658188"/>
				<Bond p1="3" p2="6" param1=".18927143266891508" param2=".08973680270658188"/>
				<Bond p1="0" p2="7" param1=".28419669108676826" param2=".3450214787516859"/>
				<Bond p1="5" p2="7" param1=".23697905902533029" param2=".11443067896329202"/>
				<Bond p1="0" p2="8" param1=".28419669108676826" param2=".3450214787516859"/>
				<Bond p1="5" p2="8" param1=".23697905902533029" param2=".11443067896329202"/>
				<Bond p1="0" p2="9" param1=".33408701930262724" param2=".18711416835718242"/>
				<Bond p1="5" p2="9" param1=".28686938724118927" param2=".06205874894001651"/>
				<Bond p1="4" p2="10" param1=".2886511846774699" param2=".07714914801862689"/>
				<Bond p1="7" p2="10" param1=".23876085646161097" param2=".14225600000000002"/>
				<Bond p1="8" p2="10" param1=".23876085646161097" param2=".14225600000000002"/>
				<Bond p1="4" p2="11" param1=".2886511846774699" param2=".07714914801862689"/>
				<Bond p1="7" p2="11" param1=".23876085646161097" param2=".14225600000000002"/>
				<Bond p1="8" p2="11" param1=".23876085646161097" param2=".14225600000000002"/>
				<Bond p1="4" p2="12" param1=".3474505000747323" param2=".11069823485494248"/>
				<Bond p1="7" p2="12" param1=".29756017185887335" param2=".20411745951779825"/>
				<Bond p1="8" p2="12" param1=".29756017185887335" param2=".20411745951779825"/>
				<Bond p1="6" p2="13" param1=".32072353853052216" param2=".14493801157736366"/>
				<Bond p1="10" p2="13" param1=".2708332103146632" param2=".2672524882578271"/>
				<Bond p1="11" p2="13" param1=".2708332103146632" param2=".2672524882578271"/>
				<Bond p1="6" p2="14" param1=".32072353853052216" param2=".14493801157736366"/>
				<Bond p1="10" p2="14" param1=".2708332103146632" param2=".2672524882578271"/>
				<Bond p1="11" p2="14" param1=".2708332103146632" param2=".2672524882578271"/>
				<Bond p1="1" p2="15" param1=".1981804198503185" param2=".297623304463881"/>
				<Bond p1="2" p2="15" param1=".1981804198503185" param2=".297623304463881"/>
				<Bond p1="3" p2="15" param1=".1981804198503185" param2=".297623304463881"/>
				<Bond p1="7" p2="15" param1=".29756017185887335" param2=".2558747768733761"/>
				<Bond p1="8" p2="15" param1=".29756017185887335" param2=".2558747768733761"/>
				<Bond p1="9" p2="15" param1=".3474505000747323" param2=".13876758122846994"/>
				<Bond p1="0" p2="16" param1=".2895420833956103" param2=".6481824928212733"/>
				<Bond p1="5" p2="16" param1=".2423244513341723" param2=".2149778124365396"/>
				<Bond p1="6" p2="16" param1=".29399657698631193" param2=".14493801157736366"/>
				<Bond p1="0" p2="17" param1=".3029055641677154" param2=".8368000000000001"/>
				<Bond p1="5" p2="17" param1=".2556879321062774" param2=".2775351624569399"/>
				<Bond p1="6" p2="17" param1=".307360057758417" param2=".18711416835718242"/>
				<Bond p1="4" p2="18" param1=".18927143266891508" param2=".08973680270658188"/>
				<Bond p1="16" p2="18" param1=".1447264967618981" param2=".3108574031931683"/>
				<Bond p1="4" p2="19" param1=".3385415128933289" param2=".04184"/>
				<Bond p1="16" p2="19" param1=".29399657698631193" param2=".14493801157736366"/>
				<Bond p1="15" p2="20" param1=".2957783744225927" param2=".20582558519290067"/>
				<Bond p1="18" p2="20" param1=".13759930701677542" param2=".1331011880938709"/>
				<Bond p1="15" p2="21" param1=".3474505000747323" param2=".13876758122846994"/>
				<Bond p1="18" p2="21" param1=".18927143266891508" param2=".08973680270658188"/>
				<Bond p1="17" p2="22" param1=".2574697295425581" param2=".3450214787516859"/>
				<Bond p1="20" p2="22" param1=".23697905902533029" param2=".11443067896329202"/>
				<Bond p1="17" p2="23" param1=".2574697295425581" param2=".3450214787516859"/>
				<Bond p1="20" p2="23" param1=".23697905902533029" param2=".11443067896329202"/>
				<Bond p1="17" p2="24" param1=".307360057758417" param2=".18711416835718242"/>
				<Bond p1="20" p2="24" param1=".28686938724118927" param2=".06205874894001651"/>
				<Bond p1="19" p2="25" param1=".2886511846774699" param2=".07714914801862689"/>
				<Bond p1="22" p2="25" param1=".23876085646161097" param2=".14225600000000002"/>
				<Bond p1="23" p2="25" param1=".23876085646161097" param2=".14225600000000002"/>
				<Bond p1="19" p2="26" param1=".2886511846774699" param2=".07714914801862689"/>
				<Bond p1="22" p2="26" param1=".23876085646161097" param2=".14225600000000002"/>
				<Bond p1="23" p2="26" param1=".23876085646161097" param2=".14225600000000002"/>
				<Bond p1="19" p2="27" param1=".3385415128933289" param2=".04184"/>
				<Bond p1="22" p2="27" param1=".2886511846774699" param2=".07714914801862689"/>
				<Bond p1="23" p2="27" param1=".2886511846774699" param2=".07714914801862689"/>
				<Bond p1="21" p2="28" param1=".2886511846774699" param2=".07714914801862689"/>
				<Bond p1="25" p2="28" param1=".23876085646161097" param2=".14225600000000002"/>
				<Bond p1="26" p2="28" param1=".23876085646161097" param2=".14225600000000002"/>
				<Bond p1="21" p2="29" param1=".2886511846774699" param2=".07714914801862689"/>
				<Bond p1="25" p2="29" param1=".23876085646161097" param2=".14225600000000002"/>
				<Bond p1="26" p2="29" param1=".23876085646161097" param2=".14225600000000002"/>
				<Bond p1="21" p2="30" param1=".3385415128933289" param2=".04184"/>
				<Bond p1="25" p2="30" param1=".2886511846774699" param2=".07714914801862689"/>
				<Bond p1="26" p2="30" param1=".2886511846774699" param2=".07714914801862689"/>
				<Bond p1="24" p2="31" param1=".2886511846774699" param2=".07714914801862689"/>
				<Bond p1="28" p2="31" param1=".23876085646161097" param2=".14225600000000002"/>
				<Bond p1="29" p2="31" param1=".23876085646161097" param2=".14225600000000002"/>
				<Bond p1="24" p2="32" param1=".2886511846774699" param2=".07714914801862689"/>
				<Bond p1="28" p2="32" param1=".23876085646161097" param2=".14225600000000002"/>
				<Bond p1="29" p2="32" param1=".23876085646161097" param2=".14225600000000002"/>
				<Bond p1="24" p2="33" param1=".33408701930262724" param2=".18711416835718242"/>
				<Bond p1="28" p2="33" param1=".28419669108676826" param2=".3450214787516859"/>
				<Bond p1="29" p2="33" param1=".28419669108676826" param2=".3450214787516859"/>
				<Bond p1="27" p2="34" param1=".18927143266891508" param2=".08973680270658188"/>
				<Bond p1="31" p2="34" param1=".1393811044530561" param2=".16546648840173048"/>
				<Bond p1="32" p2="34" param1=".1393811044530561" param2=".16546648840173048"/>
				<Bond p1="27" p2="35" param1=".18927143266891508" param2=".08973680270658188"/>
				<Bond p1="31" p2="35" param1=".1393811044530561" param2=".16546648840173048"/>
				<Bond p1="32" p2="35" param1=".1393811044530561" param2=".16546648840173048"/>
				<Bond p1="27" p2="36" param1=".18927143266891508" param2=".08973680270658188"/>
				<Bond p1="31" p2="36" param1=".1393811044530561" param2=".16546648840173048"/>
				<Bond p1="32" p2="36" param1=".1393811044530561" param2=".16546648840173048"/>
				<Bond p1="15" p2="37" param1=".35635948725613575" param2=".46024000000000004"/>
				<Bond p1="18" p2="37" param1=".1981804198503185" param2=".297623304463881"/>
				<Bond p1="22" p2="37" param1=".29756017185887335" param2=".2558747768733761"/>
				<Bond p1="23" p2="37" param1=".29756017185887335" param2=".2558747768733761"/>
				<Bond p1="24" p2="37" param1=".3474505000747323" param2=".13876758122846994"/>
				<Bond p1="17" p2="38" param1=".2628151218514001" param2=".6481824928212733"/>
				<Bond p1="20" p2="38" param1=".2423244513341723" param2=".2149778124365396"/>
				<Bond p1="21" p2="38" param1=".29399657698631193" param2=".14493801157736366"/>
				<Bond p1="17" p2="39" param1=".2761786026235052" param2=".8368000000000001"/>
				<Bond p1="20" p2="39" param1=".2556879321062774" param2=".2775351624569399"/>
				<Bond p1="21" p2="39" param1=".307360057758417" param2=".18711416835718242"/>
				<Bond p1="19" p2="40" param1=".18927143266891508" param2=".08973680270658188"/>
				<Bond p1="38" p2="40" param1=".1447264967618981" param2=".3108574031931683"/>
				<Bond p1="19" p2="41" param1=".3385415128933289" param2=".04184"/>
				<Bond p1="38" p2="41" param1=".29399657698631193" param2=".14493801157736366"/>
				<Bond p1="37" p2="42" param1=".29756017185887335" param2=".2322025763853623"/>
				<Bond p1="40" p2="42" param1=".1393811044530561" param2=".1501583914671438"/>
				<Bond p1="37" p2="43" param1=".29756017185887335" param2=".2322025763853623"/>
				<Bond p1="40" p2="43" param1=".1393811044530561" param2=".1501583914671438"/>
				<Bond p1="37" p2="44" param1=".35635948725613575" param2=".46024000000000004"/>
				<Bond p1="40" p2="44" param1=".1981804198503185" param2=".297623304463881"/>
				<Bond p1="39" p2="45" param1=".2628151218514001" param2=".6481824928212733"/>
				<Bond p1="42" p2="45" param1=".24410624877045298" param2=".24252768122422644"/>
				<Bond p1="43" p2="45" param1=".24410624877045298" param2=".24252768122422644"/>
				<Bond p1="39" p2="46" param1=".2761786026235052" param2=".8368000000000001"/>
				<Bond p1="42" p2="46" param1=".2574697295425581" param2=".3131018901252434"/>
				<Bond p1="43" p2="46" param1=".2574697295425581" param2=".3131018901252434"/>
				<Bond p1="41" p2="47" param1=".18927143266891508" param2=".08973680270658188"/>
				<Bond p1="45" p2="47" param1=".1447264967618981" param2=".3108574031931683"/>
				<Bond p1="41" p2="48" param1=".3385415128933289" param2=".04184"/>
				<Bond p1="45" p2="48" param1=".29399657698631193" param2=".14493801157736366"/>
				<Bond p1="44" p2="49" param1=".2957783744225927" param2=".20582558519290067"/>
				<Bond p1="47" p2="49" param1=".13759930701677542" param2=".1331011880938709"/>
				<Bond p1="44" p2="50" param1=".3474505000747323" param2=".13876758122846994"/>
				<Bond p1="47" p2="50" param1=".18927143266891508" param2=".08973680270658188"/>
				<Bond p1="46" p2="51" param1=".2574697295425581" param2=".3450214787516859"/>
				<Bond p1="49" p2="51" param1=".23697905902533029" param2=".11443067896329202"/>
				<Bond p1="46" p2="52" param1=".2574697295425581" param2=".3450214787516859"/>
				<Bond p1="49" p2="52" param1=".23697905902533029" param2=".11443067896329202"/>
				<Bond p1="46" p2="53" param1=".307360057758417" param2=".18711416835718242"/>
				<Bond p1="49" p2="53" param1=".28686938724118927" param2=".06205874894001651"/>
				<Bond p1="48" p2="54" param1=".2886511846774699" param2=".08875604317453545"/>
				<Bond p1="51" p2="54" param1=".23876085646161097" param2=".16365805718020732"/>
				<Bond p1="52" p2="54" param1=".23876085646161097" param2=".16365805718020732"/>
				<Bond p1="48" p2="55" param1=".3385415128933289" param2=".04184"/>
				<Bond p1="51" p2="55" param1=".2886511846774699" param2=".07714914801862689"/>
				<Bond p1="52" p2="55" param1=".2886511846774699" param2=".07714914801862689"/>
				<Bond p1="50" p2="56" param1=".2886511846774699" param2=".06481824928212733"/>
				<Bond p1="54" p2="56" param1=".23876085646161097" param2=".1375002708360969"/>
				<Bond p1="50" p2="57" param1=".2886511846774699" param2=".06481824928212733"/>
				<Bond p1="54" p2="57" param1=".23876085646161097" param2=".1375002708360969"/>
				<Bond p1="50" p2="58" param1=".2886511846774699" param2=".06481824928212733"/>
				<Bond p1="54" p2="58" param1=".23876085646161097" param2=".1375002708360969"/>
				<Bond p1="48" p2="59" param1=".3385415128933289" param2=".04184"/>
				<Bond p1="51" p2="59" param1=".2886511846774699" param2=".07714914801862689"/>
				<Bond p1="52" p2="59" param1=".2886511846774699" param2=".07714914801862689"/>
				<Bond p1="56" p2="59" param1=".2886511846774699" param2=".06481824928212733"/>
				<Bond p1="57" p2="59" param1=".2886511846774699" param2=".06481824928212733"/>
				<Bond p1="58" p2="59" param1=".2886511846774699" param2=".06481824928212733"/>
				<Bond p1="50" p2="60" param1=".2886511846774699" param2=".06481824928212733"/>
				<Bond p1="54" p2="60" param1=".23876085646161097" param2=".1375002708360969"/>
				<Bond p1="55" p2="60" param1=".2886511846774699" param2=".06481824928212733"/>
				<Bond p1="50" p2="61" param1=".2886511846774699" param2=".06481824928212733"/>
				<Bond p1="54" p2="61" param1=".23876085646161097" param2=".1375002708360969"/>
				<Bond p1="55" p2="61" param1=".2886511846774699" param2=".06481824928212733"/>
				<Bond p1="50" p2="62" param1=".2886511846774699" param2=".06481824928212733"/>
				<Bond p1="54" p2="62" param1=".23876085646161097" param2=".1375002708360969"/>
				<Bond p1="55" p2="62" param1=".2886511846774699" param2=".06481824928212733"/>
				<Bond p1="44" p2="63" param1=".35635948725613575" param2=".46024000000000004"/>
				<Bond p1="47" p2="63" param1=".1981804198503185" param2=".297623304463881"/>
				<Bond p1="51" p2="63" param1=".29756017185887335" param2=".2558747768733761"/>
				<Bond p1="52" p2="63" param1=".29756017185887335" param2=".2558747768733761"/>
				<Bond p1="53" p2="63" param1=".3474505000747323" param2=".13876758122846994"/>
				<Bond p1="46" p2="64" param1=".2628151218514001" param2=".6481824928212733"/>
				<Bond p1="49" p2="64" param1=".2423244513341723" param2=".2149778124365396"/>
				<Bond p1="50" p2="64" param1=".29399657698631193" param2=".14493801157736366"/>
				<Bond p1="46" p2="65" param1=".2761786026235052" param2=".8368000000000001"/>
				<Bond p1="49" p2="65" param1=".2556879321062774" param2=".2775351624569399"/>
				<Bond p1="50" p2="65" param1=".307360057758417" param2=".18711416835718242"/>
				<Bond p1="48" p2="66" param1=".18927143266891508" param2=".08973680270658188"/>
				<Bond p1="64" p2="66" param1=".1447264967618981" param2=".3108574031931683"/>
				<Bond p1="48" p2="67" param1=".3385415128933289" param2=".04184"/>
				<Bond p1="64" p2="67" param1=".29399657698631193" param2=".14493801157736366"/>
				<Bond p1="63" p2="68" param1=".2957783744225927" param2=".20582558519290067"/>
				<Bond p1="66" p2="68" param1=".13759930701677542" param2=".1331011880938709"/>
				<Bond p1="63" p2="69" param1=".3474505000747323" param2=".13876758122846994"/>
				<Bond p1="66" p2="69" param1=".18927143266891508" param2=".08973680270658188"/>
				<Bond p1="65" p2="70" param1=".2574697295425581" param2=".3450214787516859"/>
				<Bond p1="68" p2="70" param1=".23697905902533029" param2=".11443067896329202"/>
				<Bond p1="65" p2="71" param1=".2574697295425581" param2=".3450214787516859"/>
				<Bond p1="68" p2="71" param1=".23697905902533029" param2=".11443067896329202"/>
				<Bond p1="65" p2="72" param1=".3155919619140338" param2=".49505755624977593"/>
				<Bond p1="68" p2="72" param1=".295101291396806" param2=".16419201637107697"/>
				<Bond p1="67" p2="73" param1=".34677341704894565" param2=".11069823485494248"/>
				<Bond p1="70" p2="73" param1=".2968830888330867" param2=".20411745951779825"/>
				<Bond p1="71" p2="73" param1=".2968830888330867" param2=".20411745951779825"/>
				<Bond p1="69" p2="74" param1=".2902726203444853" param2=".07246900578868183"/>
				<Bond p1="69" p2="75" param1=".34677341704894565" param2=".11069823485494248"/>
				<Bond p1="72" p2="76" param1=".2985045245001021" param2=".19173496707695234"/>
				<Bond p1="74" p2="76" param1=".24200372779564178" param2=".12552"/>
				<Bond p1="72" p2="77" param1=".3550053212045624" param2=".29288000000000003"/>
				<Bond p1="74" p2="77" param1=".2985045245001021" param2=".19173496707695234"/>
				<Bond p1="73" p2="78" param1=".2985045245001021" param2=".19173496707695234"/>
				<Bond p1="76" p2="78" param1=".24200372779564178" param2=".12552"/>
				<Bond p1="69" p2="79" param1=".34677341704894565" param2=".11069823485494248"/>
				<Bond p1="73" p2="79" param1=".3550053212045624" param2=".29288000000000003"/>
				<Bond p1="76" p2="79" param1=".2985045245001021" param2=".19173496707695234"/>
				<Bond p1="72" p2="80" param1=".2985045245001021" param2=".19173496707695234"/>
				<Bond p1="75" p2="80" param1=".2985045245001021" param2=".19173496707695234"/>
				<Bond p1="78" p2="80" param1=".24200372779564178" param2=".12552"/>
				<Bond p1="67" p2="81" param1=".34677341704894565" param2=".11069823485494248"/>
				<Bond p1="70" p2="81" param1=".2968830888330867" param2=".20411745951779825"/>
				<Bond p1="71" p2="81" param1=".2968830888330867" param2=".20411745951779825"/>
				<Bond p1="74" p2="81" param1=".2985045245001021" param2=".19173496707695234"/>
				<Bond p1="75" p2="81" param1=".3550053212045624" param2=".29288000000000003"/>
				<Bond p1="78" p2="81" param1=".2985045245001021" param2=".19173496707695234"/>
				<Bond p1="69" p2="82" param1=".2902726203444853" param2=".07246900578868183"/>
				<Bond p1="73" p2="82" param1=".2985045245001021" param2=".19173496707695234"/>
				<Bond p1="77" p2="82" param1=".2985045245001021" param2=".19173496707695234"/>
				<Bond p1="80" p2="82" param1=".24200372779564178" param2=".12552"/>
				<Bond p1="63" p2="83" param1=".35635948725613575" param2=".3671445099684864"/>
				<Bond p1="66" p2="83" param1=".1981804198503185" param2=".23742126341168351"/>
				<Bond p1="70" p2="83" param1=".29756017185887335" param2=".20411745951779825"/>
				<Bond p1="71" p2="83" param1=".29756017185887335" param2=".20411745951779825"/>
				<Bond p1="72" p2="83" param1=".3556824042303491" param2=".29288000000000003"/>
				<Bond p1="65" p2="84" param1=".2895420833956103" param2=".6481824928212733"/>
				<Bond p1="68" p2="84" param1=".26905141287838247" param2=".2149778124365396"/>
				<Bond p1="69" p2="84" param1=".32072353853052216" param2=".14493801157736366"/>
				<Bond p1="65" p2="85" param1=".2895420833956103" param2=".6481824928212733"/>
				<Bond p1="68" p2="85" param1=".26905141287838247" param2=".2149778124365396"/>
				<Bond p1="69" p2="85" param1=".32072353853052216" param2=".14493801157736366"/>
			</Bonds>
		</Force>
	</Forces>
</System>
