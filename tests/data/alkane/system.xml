<?xml version="1.0" ?>
<System openmmVersion="8.6.1" type="System" version="1">
	<PeriodicBoxVectors>
		<A x="2.549999952316284" y="0" z="0"/>
		<B x="0" y="2" z="0"/>
		<C x="0" y="0" z="1.9199999570846558"/>
	</PeriodicBoxVectors>
	<Particles>
		<Particle mass="15.035"/>
		<Particle mass="14.027"/>
		<Particle mass="14.027"/>
		<Particle mass="14.027"/>
		<Particle mass="15.035"/>
		<Particle mass="15.035"/>
		<Particle mass="14.027"/>
		<Particle mass="14.027"/>
		<Particle mass="14.027"/>
		<Particle mass="15.035"/>
		<Particle mass="15.035"/>
		<Particle mass="14.027"/>
		<Particle mass="14.027"/>
		<Particle mass="14.027"/>
		<Particle mass="15.035"/>
		<Particle mass="15.035"/>
		<Particle mass="14.027"/>
		<Particle mass="14.027"/>
		<Particle mass="14.027"/>
		<Particle mass="15.035"/>
		<Particle mass="15.035"/>
		<Particle mass="14.027"/>
		<Particle mass="14.027"/>
		<Particle mass="14.027"/>
		<Particle mass="15.035"/>
		<Particle mass="15.035"/>
		<Particle mass="14.027"/>
		<Particle mass="14.027"/>
		<Particle mass="14.027"/>
		<Particle mass="15.035"/>
		<Particle mass="15.035"/>
		<Particle mass="14.027"/>
		<Particle mass="14.027"/>
		<Particle mass="14.027"/>
		<Particle mass="15.035"/>
		<Particle mass="15.035"/>
		<Particle mass="14.027"/>
		<Particle mass="14.027"/>
		<Particle mass="14.027"/>
		<Particle mass="15.035"/>
		<Particle mass="15.035"/>
		<Particle mass="14.027"/>
		<Particle mass="14.027"/>
		<Particle mass="14.027"/>
		<Particle mass="15.035"/>
		<Particle mass="15.035"/>
		<Particle mass="14.027"/>
		<Particle mass="14.027"/>
		<Particle mass="14.027"/>
		<Particle mass="15.035"/>
		<Particle mass="15.035"/>
		<Particle mass="14.027"/>
		<Particle mass="14.027"/>
		<Particle mass="14.027"/>
		<Particle mass="15.035"/>
		<Particle mass="15.035"/>
		<Particle mass="14.027"/>
		<Particle mass="14.027"/>
		<Particle mass="14.027"/>
		<Particle mass="15.035"/>
		<Particle mass="15.035"/>
		<Particle mass="14.027"/>
		<Particle mass="14.027"/>
		<Particle mass="14.027"/>
		<Particle mass="15.035"/>
		<Particle mass="15.035"/>
		<Particle mass="14.027"/>
		<Particle mass="14.027"/>
		<Particle mass="14.027"/>
		<Particle mass="15.035"/>
		<Particle mass="15.035"/>
		<Particle mass="14.027"/>
		<Particle mass="14.027"/>
		<Particle mass="14.027"/>
		<Particle mass="15.035"/>
		<Particle mass="15.035"/>
		<Particle mass="14.027"/>
		<Particle mass="14.027"/>
		<Particle mass="14.027"/>
		<Particle mass="15.035"/>
		<Particle mass="15.035"/>
		<Particle mass="14.027"/>
		<Particle mass="14.027"/>
		<Particle mass="14.027"/>
		<Particle mass="15.035"/>
		<Particle mass="15.035"/>
		<Particle mass="14.027"/>
		<Particle mass="14.027"/>
		<Particle mass="14.027"/>
		<Particle mass="15.035"/>
		<Particle mass="15.035"/>
		<Particle mass="14.027"/>
		<Particle mass="14.027"/>
		<Particle mass="14.027"/>
		<Particle mass="15.035"/>
		<Particle mass="15.035"/>
		<Particle mass="14.027"/>
		<Particle mass="14.027"/>
		<Particle mass="14.027"/>
		<Particle mass="15.035"/>
		<Particle mass="15.035"/>
		<Particle mass="14.027"/>
		<Particle mass="14.027"/>
		<Particle mass="14.027"/>
		<Particle mass="15.035"/>
		<Particle mass="15.035"/>
		<Particle mass="14.027"/>
		<Particle mass="14.027"/>
		<Particle mass="14.027"/>
		<Particle mass="15.035"/>
		<Particle mass="15.035"/>
		<Particle mass="14.027"/>
		<Particle mass="14.027"/>
		<Particle mass="14.027"/>
		<Particle mass="15.035"/>
		<Particle mass="15.035"/>
		<Particle mass="14.027"/>
		<Particle mass="14.027"/>
		<Particle mass="14.027"/>
		<Particle mass="15.035"/>
		<Particle mass="15.035"/>
		<Particle mass="14.027"/>
		<Particle mass="14.027"/>
		<Particle mass="14.027"/>
		<Particle mass="15.035"/>
		<Particle mass="15.035"/>
		<Particle mass="14.027"/>
		<Particle mass="14.027"/>
		<Particle mass="14.027"/>
		<Particle mass="15.035"/>
		<Particle mass="15.035"/>
		<Particle mass="14.027"/>
		<Particle mass="14.027"/>
		<Particle mass="14.027"/>
		<Particle mass="15.035"/>
		<Particle mass="15.035"/>
		<Particle mass="14.027"/>
		<Particle mass="14.027"/>
		<Particle mass="14.027"/>
		<Particle mass="15.035"/>
		<Particle mass="15.035"/>
		<Particle mass="14.027"/>
		<Particle mass="14.027"/>
		<Particle mass="14.027"/>
		<Particle mass="15.035"/>
		<Particle mass="15.035"/>
		<Particle mass="14.027"/>
		<Particle mass="14.027"/>
		<Particle mass="14.027"/>
		<Particle mass="15.035"/>
		<Particle mass="15.035"/>
		<Particle mass="14.027"/>
		<Particle mass="14.027"/>
		<Particle mass="14.027"/>
		<Particle mass="15.035"/>
		<Particle mass="15.035"/>
		<Particle mass="14.027"/>
		<Particle mass="14.027"/>
		<Particle mass="14.027"/>
		<Particle mass="15.035"/>
		<Particle mass="15.035"/>
		<Particle mass="14.027"/>
		<Particle mass="14.027"/>
		<Particle mass="14.027"/>
		<Particle mass="15.035"/>
		<Particle mass="15.035"/>
		<Particle mass="14.027"/>
		<Particle mass="14.027"/>
		<Particle mass="14.027"/>
		<Particle mass="15.035"/>
		<Particle mass="15.035"/>
		<Particle mass="14.027"/>
		<Particle mass="14.027"/>
		<Particle mass="14.027"/>
		<Particle mass="15.035"/>
		<Particle mass="15.035"/>
		<Particle mass="14.027"/>
		<Particle mass="14.027"/>
		<Particle mass="14.027"/>
		<Particle mass="15.035"/>
		<Particle mass="15.035"/>
		<Particle mass="14.027"/>
		<Particle mass="14.027"/>
		<Particle mass="14.027"/>
		<Particle mass="15.035"/>
		<Particle mass="15.035"/>
		<Particle mass="14.027"/>
		<Particle mass="14.027"/>
		<Particle mass="14.027"/>
		<Particle mass="15.035"/>
		<Particle mass="15.035"/>
		<Particle mass="14.027"/>
		<Particle mass="14.027"/>
		<Particle mass="14.027"/>
		<Particle mass="15.035"/>
		<Particle mass="15.035"/>
		<Particle mass="14.027"/>
		<Particle mass="14.027"/>
		<Particle mass="14.027"/>
		<Particle mass="15.035"/>
		<Particle mass="15.035"/>
		<Particle mass="14.027"/>
		<Particle mass="14.027"/>
		<Particle mass="14.027"/>
		<Particle mass="15.035"/>
		<Particle mass="15.035"/>
		<Particle mass="14.027"/>
		<Particle mass="14.027"/>
		<Particle mass="14.027"/>
		<Particle mass="15.035"/>
		<Particle mass="15.035"/>
		<Particle mass="14.027"/>
		<Particle mass="14.027"/>
		<Particle mass="14.027"/>
		<Particle mass="15.035"/>
		<Particle mass="15.035"/>
		<Particle mass="14.027"/>
		<Particle mass="14.027"/>
		<Particle mass="14.027"/>
		<Particle mass="15.035"/>
		<Particle mass="15.035"/>
		<Particle mass="14.027"/>
		<Particle mass="14.027"/>
		<Particle mass="14.027"/>
		<Particle mass="15.035"/>
		<Particle mass="15.035"/>
		<Particle mass="14.027"/>
		<Particle mass="14.027"/>
		<Particle mass="14.027"/>
		<Particle mass="15.035"/>
		<Particle mass="15.035"/>
		<Particle mass="14.027"/>
		<Particle mass="14.027"/>
		<Particle mass="14.027"/>
		<Particle mass="15.035"/>
		<Particle mass="15.035"/>
		<Particle mass="14.027"/>
		<Particle mass="14.027"/>
		<Particle mass="14.027"/>
		<Particle mass="15.035"/>
	</Particles>
	<Constraints/>
	<Forces>
		<Force alpha="0" cutoff=".95" dispersionCorrection="1" ewaldTolerance=".0005" exceptionsUsePeriodic="0" forceGroup="0" includeDirectSpace="1" ljAlpha="0" ljnx="0" ljny="0" ljnz="0" method="2" name="NonbondedForce" nx="0" ny="0" nz="0" recipForceGroup="-1" rfDielectric="78.3" switchingDistance=".75" type="NonbondedForce" useSwitchingFunction="1" version="4">
			<GlobalParameters/>
			<ParticleOffsets/>
			<ExceptionOffsets/>
			<Particles>
				<Particle eps=".815" q="0" sig=".375"/>
				<Particle eps=".382" q="0" sig=".395"/>
				<Particle eps=".382" q="0" sig=".395"/>
				<Particle eps=".382" q="0" sig=".395"/>
				<Particle eps=".815" q="0" sig=".375"/>
				<Particle eps=".815" q="0" sig=".375"/>
				<Particle eps=".382" q="0" sig=".395"/>
				<Particle eps=".382" q="0" sig=".395"/>
				<Particle eps=".382" q="0" sig=".395"/>
				<Particle eps=".815" q="0" sig=".375"/>
				<Particle eps=".815" q="0" sig=".375"/>
				<Particle eps=".382" q="0" sig=".395"/>
				<Particle eps=".382" q="0" sig=".395"/>
				<Particle eps=".382" q="0" sig=".395"/>
				<Particle eps=".815" q="0" sig=".375"/>
				<Particle eps=".815" q="0" sig=".375"/>
				<Particle eps=".382" q="0" sig=".395"/>
				<Particle eps=".382" q="0" sig=".395"/>
				<Particle eps=".382" q="0" sig=".395"/>
				<Particle eps=".815" q="0" sig=".375"/>
				<Particle eps=".815" q="0" sig=".375"/>
				<Particle eps=".382" q="0" sig=".395"/>
				<Particle eps=".382" q="0" sig=".395"/>
				<Particle eps=".382" q="0" sig=".395"/>
				<Particle eps=".815" q="0" sig=".375"/>
				<Particle eps=".815" q="0" sig=".375"/>
				<Particle eps=".382" q="0" sig=".395"/>
				<Particle eps=".382" q="0" sig=".395"/>
				<Particle eps=".382" q="0" sig=".395"/>
				<Particle eps=".815" q="0" sig=".375"/>
				<Particle eps=".815" q="0" sig=".375"/>
				<Particle eps=".382" q="0" sig=".395"/>
				<Particle eps=".382" q="0" sig=".395"/>
				<Particle eps=".382" q="0" sig=".395"/>
				<Particle eps=".815" q="0" sig=".375"/>
				<Particle eps=".815" q="0" sig=".375"/>
				<Particle eps=".382" q="0" sig=".395"/>
				<Particle eps=".382" q="0" sig=".395"/>
				<Particle eps=".382" q="0" sig=".395"/>
				<Particle eps=".815" q="0" sig=".375"/>
				<Particle eps=".815" q="0" sig=".375"/>
				<Particle eps=".382" q="0" sig=".395"/>
				<Particle eps=".382" q="0" sig=".395"/>
				<Particle eps=".382" q="0" sig=".395"/>
				<Particle eps=".815" q="0" sig=".375"/>
				<Particle eps=".815" q="0" sig=".375"/>
				<Particle eps=".382" q="0" sig=".395"/>
				<Particle eps=".382" q="0" sig=".395"/>
				<Particle eps=".382" q="0" sig=".395"/>
				<Particle eps=".815" q="0" sig=".375"/>
				<Particle eps=".815" q="0" sig=".375"/>
				<Particle eps=".382" q="0" sig=".395"/>
				<Particle eps=".382" q="0" sig=".395"/>
				<Particle eps=".382" q="0" sig=".395"/>
				<Particle eps=".815" q="0" sig=".375"/>
				<Particle eps=".815" q="0" sig=".375"/>
				<Particle eps=".382" q="0" sig=".395"/>
				<Particle eps=".382" q="0" sig=".395"/>
				<Particle eps=".382" q="0" sig=".395"/>
				<Particle eps=".815" q="0" sig=".375"/>
				<Particle eps=".815" q="0" sig=".375"/>
				<Particle eps=".382" q="0" sig=".395"/>
				<Particle eps=".382" q="0" sig=".395"/>
				<Particle eps=".382" q="0" sig=".395"/>
				<Particle eps=".815" q="0" sig=".375"/>
				<Particle eps=".815" q="0" sig=".375"/>
				<Particle eps=".382" q="0" sig=".395"/>
				<Particle eps=".382" q="0" sig=".395"/>
				<Particle eps=".382" q="0" sig=".395"/>
				<Particle eps=".815" q="0" sig=".375"/>
				<Particle eps=".815" q="0" sig=".375"/>
				<Particle eps=".382" q="0" sig=".395"/>
				<Particle eps=".382" q="0" sig=".395"/>
				<Particle eps=".382" q="0" sig=".395"/>
				<Particle eps=".815" q="0" sig=".375"/>
				<Particle eps=".815" q="0" sig=".375"/>
				<Particle eps=".382" q="0" sig=".395"/>
				<Particle eps=".382" q="0" sig=".395"/>
				<Particle eps=".382" q="0" sig=".395"/>
				<Particle eps=".815" q="0" sig=".375"/>
				<Particle eps=".815" q="0" sig=".375"/>
				<Particle eps=".382" q="0" sig=".395"/>
				<Particle eps=".382" q="0" sig=".395"/>
				<Particle eps=".382" q="0" sig=".395"/>
				<Particle eps=".815" q="0" sig=".375"/>
				<Particle eps=".815" q="0" sig=".375"/>
				<Particle eps=".382" q="0" sig=".395"/>
				<Particle eps=".382" q="0" sig=".395"/>
				<Particle eps=".382" q="0" sig=".395"/>
				<Particle eps=".815" q="0" sig=".375"/>
				<Particle eps=".815" q="0" sig=".375"/>
				<Particle eps=".382" q="0" sig=".395"/>
				<Particle eps=".382" q="0" sig=".395"/>
				<Particle eps=".382" q="0" sig=".395"/>
				<Particle eps=".815" q="0" sig=".375"/>
				<Particle eps=".815" q="0" sig=".375"/>
				<Particle eps=".382" q="0" sig=".395"/>
				<Particle eps=".382" q="0" sig=".395"/>
				<Particle eps=".382" q="0" sig=".395"/>
				<Particle eps=".815" q="0" sig=".375"/>
				<Particle eps=".815" q="0" sig=".375"/>
				<Particle eps=".382" q="0" sig=".395"/>
				<Particle eps=".382" q="0" sig=".395"/>
				<Particle eps=".382" q="0" sig=".395"/>
				<Particle eps=".815" q="0" sig=".375"/>
				<Particle eps=".815" q="0" sig=".375"/>
				<Particle eps=".382" q="0" sig=".395"/>
				<Particle eps=".382" q="0" sig=".395"/>
				<Particle eps=".382" q="0" sig=".395"/>
				<Particle eps=".815" q="0" sig=".375"/>
				<Particle eps=".815" q="0" sig=".375"/>
				<Particle eps=".382" q="0" sig=".395"/>
				<Particle eps=".382" q="0" sig=".395"/>
				<Particle eps=".382" q="0" sig=".395"/>
				<Particle eps=".815" q="0" sig=".375"/>
				<Particle eps=".815" q="0" sig=".375"/>
				<Particle eps=".382" q="0" sig=".395"/>
				<Particle eps=".382" q="0" sig=".395"/>
				<Particle eps=".382" q="0" sig=".395"/>
				<Particle eps=".815" q="0" sig=".375"/>
				<Particle eps=".815" q="0" sig=".375"/>
				<Particle eps=".382" q="0" sig=".395"/>
				<Particle eps=".382" q="0" sig=".395"/>
				<Particle eps=".382" q="0" sig=".395"/>
				<Particle eps=".815" q="0" sig=".375"/>
				<Particle eps=".815" q="0" sig=".375"/>
				<Particle eps=".382" q="0" sig=".395"/>
				<Particle eps=".382" q="0" sig=".395"/>
				<Particle eps=".382" q="0" sig=".395"/>
				<Particle eps=".815" q="0" sig=".375"/>
				<Particle eps=".815" q="0" sig=".375"/>
				<Particle eps=".382" q="0" sig=".395"/>
				<Particle eps=".382" q="0" sig=".395"/>
				<Particle eps=".382" q="0" sig=".395"/>
				<Particle eps=".815" q="0" sig=".375"/>
				<Particle eps=".815" q="0" sig=".375"/>
				<Particle eps=".382" q="0" sig=".395"/>
				<Particle eps=".382" q="0" sig=".395"/>
				<Particle eps=".382" q="0" sig=".395"/>
				<Particle eps=".815" q="0" sig=".375"/>
				<Particle eps=".815" q="0" sig=".375"/>
				<Particle eps=".382" q="0" sig=".395"/>
				<Particle eps=".382" q="0" sig=".395"/>
				<Particle eps=".382" q="0" sig=".395"/>
				<Particle eps=".815" q="0" sig=".375"/>
				<Particle eps=".815" q="0" sig=".375"/>
				<Particle eps=".382" q="0" sig=".395"/>
				<Particle eps=".382" q="0" sig=".395"/>
				<Particle eps=".382" q="0" sig=".395"/>
				<Particle eps=".815" q="0" sig=".375"/>
				<Particle eps=".815" q="0" sig=".375"/>
				<Particle eps=".382" q="0" sig=".395"/>
				<Particle eps=".382" q="0" sig=".395"/>
				<Particle eps=".382" q="0" sig=".395"/>
				<Particle eps=".815" q="0" sig=".375"/>
				<Particle eps=".815" q="0" sig=".375"/>
				<Particle eps=".382" q="0" sig=".395"/>
				<Particle eps=".382" q="0" sig=".395"/>
				<Particle eps=".382" q="0" sig=".395"/>
				<Particle eps=".815" q="0" sig=".375"/>
				<Particle eps=".815" q="0" sig=".375"/>
				<Particle eps=".382" q="0" sig=".395"/>
				<Particle eps=".382" q="0" sig=".395"/>
				<Particle eps=".382" q="0" sig=".395"/>
				<Particle eps=".815" q="0" sig=".375"/>
				<Particle eps=".815" q="0" sig=".375"/>
				<Particle eps=".382" q="0" sig=".395"/>
				<Particle eps=".382" q="0" sig=".395"/>
				<Particle eps=".382" q="0" sig=".395"/>
				<Particle eps=".815" q="0" sig=".375"/>
				<Particle eps=".815" q="0" sig=".375"/>
				<Particle eps=".382" q="0" sig=".395"/>
				<Particle eps=".382" q="0" sig=".395"/>
				<Particle eps=".382" q="0" sig=".395"/>
				<Particle eps=".815" q="0" sig=".375"/>
				<Particle eps=".815" q="0" sig=".375"/>
				<Particle eps=".382" q="0" sig=".395"/>
				<Particle eps=".382" q="0" sig=".395"/>
				<Particle eps=".382" q="0" sig=".395"/>
				<Particle eps=".815" q="0" sig=".375"/>
				<Particle eps=".815" q="0" sig=".375"/>
				<Particle eps=".382" q="0" sig=".395"/>
				<Particle eps=".382" q="0" sig=".395"/>
				<Particle eps=".382" q="0" sig=".395"/>
				<Particle eps=".815" q="0" sig=".375"/>
				<Particle eps=".815" q="0" sig=".375"/>
				<Particle eps=".382" q="0" sig=".395"/>
				<Particle eps=".382" q="0" sig=".395"/>
				<Particle eps=".382" q="0" sig=".395"/>
				<Particle eps=".815" q="0" sig=".375"/>
				<Particle eps=".815" q="0" sig=".375"/>
				<Particle eps=".382" q="0" sig=".395"/>
				<Particle eps=".382" q="0" sig=".395"/>
				<Particle eps=".382" q="0" sig=".395"/>
				<Particle eps=".815" q="0" sig=".375"/>
				<Particle eps=".815" q="0" sig=".375"/>
				<Particle eps=".382" q="0" sig=".395"/>
				<Particle eps=".382" q="0" sig=".395"/>
				<Particle eps=".382" q="0" sig=".395"/>
				<Particle eps=".815" q="0" sig=".375"/>
				<Particle eps=".815" q="0" sig=".375"/>
				<Particle eps=".382" q="0" sig=".395"/>
				<Particle eps=".382" q="0" sig=".395"/>
				<Particle eps=".382" q="0" sig=".395"/>
				<Particle eps=".815" q="0" sig=".375"/>
				<Particle eps=".815" q="0" sig=".375"/>
				<Particle eps=".382" q="0" sig=".395"/>
				<Particle eps=".382" q="0" sig=".395"/>
				<Particle eps=".382" q="0" sig=".395"/>
				<Particle eps=".815" q="0" sig=".375"/>
				<Particle eps=".815" q="0" sig=".375"/>
				<Particle eps=".382" q="0" sig=".395"/>
				<Particle eps=".382" q="0" sig=".395"/>
				<Particle eps=".382" q="0" sig=".395"/>
				<Particle eps=".815" q="0" sig=".375"/>
				<Particle eps=".815" q="0" sig=".375"/>
				<Particle eps=".382" q="0" sig=".395"/>
				<Particle eps=".382" q="0" sig=".395"/>
				<Particle eps=".382" q="0" sig=".395"/>
				<Particle eps=".815" q="0" sig=".375"/>
				<Particle eps=".815" q="0" sig=".375"/>
				<Particle eps=".382" q="0" sig=".395"/>
				<Particle eps=".382" q="0" sig=".395"/>
				<Particle eps=".382" q="0" sig=".395"/>
				<Particle eps=".815" q="0" sig=".375"/>
				<Particle eps=".815" q="0" sig=".375"/>
				<Particle eps=".382" q="0" sig=".395"/>
				<Particle eps=".382" q="0" sig=".395"/>
				<Particle eps=".382" q="0" sig=".395"/>
				<Particle eps=".815" q="0" sig=".375"/>
				<Particle eps=".815" q="0" sig=".375"/>
				<Particle eps=".382" q="0" sig=".395"/>
				<Particle eps=".382" q="0" sig=".395"/>
				<Particle eps=".382" q="0" sig=".395"/>
				<Particle eps=".815" q="0" sig=".375"/>
				<Particle eps=".815" q="0" sig=".375"/>
				<Particle eps=".382" q="0" sig=".395"/>
				<Particle eps=".382" q="0" sig=".395"/>
				<Particle eps=".382" q="0" sig=".395"/>
				<Particle eps=".815" q="0" sig=".375"/>
			</Particles>
			<Exceptions>
				<Exception eps="0" p1="0" p2="1" q="0" sig="1"/>
				<Exception eps="0" p1="0" p2="2" q="0" sig="1"/>
				<Exception eps="0" p1="1" p2="2" q="0" sig="1"/>
				<Exception eps="0" p1="0" p2="3" q="0" sig=".385"/>
				<Exception eps="0" p1="1" p2="3" q="0" sig="1"/>
				<Exception eps="0" p1="2" p2="3" q="0" sig="1"/>
				<Exception eps="0" p1="1" p2="4" q="0" sig=".385"/>
				<Exception eps="0" p1="2" p2="4" q="0" sig="1"/>
				<Exception eps="0" p1="3" p2="4" q="0" sig="1"/>
				<Exception eps="0" p1="5" p2="6" q="0" sig="1"/>
				<Exception eps="0" p1="5" p2="7" q="0" sig="1"/>
				<Exception eps="0" p1="6" p2="7" q="0" sig="1"/>
				<Exception eps="0" p1="5" p2="8" q="0" sig=".385"/>
				<Exception eps="0" p1="6" p2="8" q="0" sig="1"/>
				<Exception eps="0" p1="7" p2="8" q="0" sig="1"/>
				<Exception eps="0" p1="6" p2="9" q="0" sig=".385"/>
				<Exception eps="0" p1="7" p2="9" q="0" sig="1"/>
				<Exception eps="0" p1="8" p2="9" q="0" sig="1"/>
				<Exception eps="0" p1="10" p2="11" q="0" sig="1"/>
				<Exception eps="0" p1="10" p2="12" q="0" sig="1"/>
				<Exception eps="0" p1="11" p2="12" q="0" sig="1"/>
				<Exception eps="0" p1="10" p2="13" q="0" sig=".385"/>
				<Exception eps="0" p1="11" p2="13" q="0" sig="1"/>
				<Exception eps="0" p1="12" p2="13" q="0" sig="1"/>
				<Exception eps="0" p1="11" p2="14" q="0" sig=".385"/>
				<Exception eps="0" p1="12" p2="14" q="0" sig="1"/>
				<Exception eps="0" p1="13" p2="14" q="0" sig="1"/>
				<Exception eps="0" p1="15" p2="16" q="0" sig="1"/>
				<Exception eps="0" p1="15" p2="17" q="0" sig="1"/>
				<Exception eps="0" p1="16" p2="17" q="0" sig="1"/>
				<Exception eps="0" p1="15" p2="18" q="0" sig=".385"/>
				<Exception eps="0" p1="16" p2="18" q="0" sig="1"/>
				<Exception eps="0" p1="17" p2="18" q="0" sig="1"/>
				<Exception eps="0" p1="16" p2="19" q="0" sig=".385"/>
				<Exception eps="0" p1="17" p2="19" q="0" sig="1"/>
				<Exception eps="0" p1="18" p2="19" q="0" sig="1"/>
				<Exception eps="0" p1="20" p2="21" q="0" sig="1"/>
				<Exception eps="0" p1="20" p2="22" q="0" sig="1"/>
				<Exception eps="0" p1="21" p2="22" q="0" sig="1"/>
				<Exception eps="0" p1="20" p2="23" q="0" sig=".385"/>
				<Exception eps="0" p1="21" p2="23" q="0" sig="1"/>
				<Exception eps="0" p1="22" p2="23" q="0" sig="1"/>
				<Exception eps="0" p1="21" p2="24" q="0" sig=".385"/>
				<Exception eps="0" p1="22" p2="24" q="0" sig="1"/>
				<Exception eps="0" p1="23" p2="24" q="0" sig="1"/>
				<Exception eps="0" p1="25" p2="26" q="0" sig="1"/>
				<Exception eps="0" p1="25" p2="27" q="0" sig="1"/>
				<Exception eps="0" p1="26" p2="27" q="0" sig="1"/>
				<Exception eps="0" p1="25" p2="28" q="0" sig=".385"/>
				<Exception eps="0" p1="26" p2="28" q="0" sig="1"/>
				<Exception eps="0" p1="27" p2="28" q="0" sig="1"/>
				<Exception eps="0" p1="26" p2="29" q="0" sig=".385"/>
				<Exception eps="0" p1="27" p2="29" q="0" sig="1"/>
				<Exception eps="0" p1="28" p2="29" q="0" sig="1"/>
				<Exception eps="0" p1="30" p2="31" q="0" sig="1"/>
				<Exception eps="0" p1="30" p2="32" q="0" sig="1"/>
				<Exception eps="0" p1="31" p2="32" q="0" sig="1"/>
				<Exception eps="0" p1="30" p2="33" q="0" sig=".385"/>
				<Exception eps="0" p1="31" p2="33" q="0" sig="1"/>
				<Exception eps="0" p1="32" p2="33" q="0" sig="1"/>
				<Exception eps="0" p1="31" p2="34" q="0" sig=".385"/>
				<Exception eps="0" p1="32" p2="34" q="0" sig="1"/>
				<Exception eps="0" p1="33" p2="34" q="0" sig="1"/>
				<Exception eps="0" p1="35" p2="36" q="0" sig="1"/>
				<Exception eps="0" p1="35" p2="37" q="0" sig="1"/>
				<Exception eps="0" p1="36" p2="37" q="0" sig="1"/>
				<Exception eps="0" p1="35" p2="38" q="0" sig=".385"/>
				<Exception eps="0" p1="36" p2="38" q="0" sig="1"/>
				<Exception eps="0" p1="37" p2="38" q="0" sig="1"/>
				<Exception eps="0" p1="36" p2="39" q="0" sig=".385"/>
				<Exception eps="0" p1="37" p2="39" q="0" sig="1"/>
				<Exception eps="0" p1="38" p2="39" q="0" sig="1"/>
				<Exception eps="0" p1="40" p2="41" q="0" sig="1"/>
				<Exception eps="0" p1="40" p2="42" q="0" sig="1"/>
				<Exception eps="0" p1="41" p2="42" q="0" sig="1"/>
				<Exception eps="0" p1="40" p2="43" q="0" sig=".385"/>
				<Exception eps="0" p1="41" p2="43" q="0" sig="1"/>
				<Exception eps="0" p1="42" p2="43" q="0" sig="1"/>
				<Exception eps="0" p1="41" p2="44" q="0" sig=".385"/>
				<Exception eps="0" p1="42" p2="44" q="0" sig="1"/>
				<Exception eps="0" p1="43" p2="44" q="0" sig="1"/>
				<Exception eps="0" p1="45" p2="46" q="0" sig="1"/>
				<Exception eps="0" p1="45" p2="47" q="0" sig="1"/>
				<Exception eps="0" p1="46" p2="47" q="0" sig="1"/>
				<Exception eps="0" p1="45" p2="48" q="0" sig=".385"/>
				<Exception eps="0" p1="46" p2="48" q="0" sig="1"/>
				<Exception eps="0" p1="47" p2="48" q="0" sig="1"/>
				<Exception eps="0" p1="46" p2="49" q="0" sig=".385"/>
				<Exception eps="0" p1="47" p2="49" q="0" sig="1"/>
				<Exception eps="0" p1="48" p2="49" q="0" sig="1"/>
				<Exception eps="0" p1="50" p2="51" q="0" sig="1"/>
				<Exception eps="0" p1="50" p2="52" q="0" sig="1"/>
				<Exception eps="0" p1="51" p2="52" q="0" sig="1"/>
				<Exception eps="0" p1="50" p2="53" q="0" sig=".385"/>
				<Exception eps="0" p1="51" p2="53" q="0" sig="1"/>
				<Exception eps="0" p1="52" p2="53" q="0" sig="1"/>
				<Exception eps="0" p1="51" p2="54" q="0" sig=".385"/>
				<Exception eps="0" p1="52" p2="54" q="0" sig="1"/>
				<Exception eps="0" p1="53" p2="54" q="0" sig="1"/>
				<Exception eps="0" p1="55" p2="56" q="0" sig="1"/>
				<Exception eps="0" p1="55" p2="57" q="0" sig="1"/>
				<Exception eps="0" p1="56" p2="57" q="0" sig="1"/>
				<Exception eps="0" p1="55" p2="58" q="0" sig=".385"/>
				<Exception eps="0" p1="56" p2="58" q="0" sig="1"/>
				<Exception eps="0" p1="57" p2="58" q="0" sig="1"/>
				<Exception eps="0" p1="56" p2="59" q="0" sig=".385"/>
				<Exception eps="0" p1="57" p2="59" q="0" sig="1"/>
				<Exception eps="0" p1="58" p2="59" q="0" sig="1"/>
				<Exception eps="0" p1="60" p2="61" q="0" sig="1"/>
				<Exception eps="0" p1="60" p2="62" q="0" sig="1"/>
				<Exception eps="0" p1="61" p2="62" q="0" sig="1"/>
				<Exception eps="0" p1="60" p2="63" q="0" sig=".385"/>
				<Exception eps="0" p1="61" p2="63" q="0" sig="1"/>
				<Exception eps="0" p1="62" p2="63" q="0" sig="1"/>
				<Exception eps="0" p1="61" p2="64" q="0" sig=".385"/>
				<Exception eps="0" p1="62" p2="64" q="0" sig="1"/>
				<Exception eps="0" p1="63" p2="64" q="0" sig="1"/>
				<Exception eps="0" p1="65" p2="66" q="0" sig="1"/>
				<Exception eps="0" p1="65" p2="67" q="0" sig="1"/>
				<Exception eps="0" p1="66" p2="67" q="0" sig="1"/>
				<Exception eps="0" p1="65" p2="68" q="0" sig=".385"/>
				<Exception eps="0" p1="66" p2="68" q="0" sig="1"/>
				<Exception eps="0" p1="67" p2="68" q="0" sig="1"/>
				<Exception eps="0" p1="66" p2="69" q="0" sig=".385"/>
				<Exception eps="0" p1="67" p2="69" q="0" sig="1"/>
				<Exception eps="0" p1="68" p2="69" q="0" sig="1"/>
				<Exception eps="0" p1="70" p2="71" q="0" sig="1"/>
				<Exception eps="0" p1="70" p2="72" q="0" sig="1"/>
				<Exception eps="0" p1="71" p2="72" q="0" sig="1"/>
				<Exception eps="0" p1="70" p2="73" q="0" sig=".385"/>
				<Exception eps="0" p1="71" p2="73" q="0" sig="1"/>
				<Exception eps="0" p1="72" p2="73" q="0" sig="1"/>
				<Exception eps="0" p1="71" p2="74" q="0" sig=".385"/>
				<Exception eps="0" p1="72" p2="74" q="0" sig="1"/>
				<Exception eps="0" p1="73" p2="74" q="0" sig="1"/>
				<Exception eps="0" p1="75" p2="76" q="0" sig="1"/>
				<Exception eps="0" p1="75" p2="77" q="0" sig="1"/>
				<Exception eps="0" p1="76" p2="77" q="0" sig="1"/>
				<Exception eps="0" p1="75" p2="78" q="0" sig=".385"/>
				<Exception eps="0" p1="76" p2="78" q="0" sig="1"/>
				<Exception eps="0" p1="77" p2="78" q="0" sig="1"/>
				<Exception eps="0" p1="76" p2="79" q="0" sig=".385"/>
				<Exception eps="0" p1="77" p2="79" q="0" sig="1"/>
				<Exception eps="0" p1="78" p2="79" q="0" sig="1"/>
				<Exception eps="0" p1="80" p2="81" q="0" sig="1"/>
				<Exception eps="0" p1="80" p2="82" q="0" sig="1"/>
				<Exception eps="0" p1="81" p2="82" q="0" sig="1"/>
				<Exception eps="0" p1="80" p2="83" q="0" sig=".385"/>
				<Exception eps="0" p1="81" p2="83" q="0" sig="1"/>
				<Exception eps="0" p1="82" p2="83" q="0" sig="1"/>
				<Exception eps="0" p1="81" p2="84" q="0" sig=".385"/>
				<Exception eps="0" p1="82" p2="84" q="0" sig="1"/>
				<Exception eps="0" p1="83" p2="84" q="0" sig="1"/>
				<Exception eps="0" p1="85" p2="86" q="0" sig="1"/>
				<Exception eps="0" p1="85" p2="87" q="0" sig="1"/>
				<Exception eps="0" p1="86" p2="87" q="0" sig="1"/>
				<Exception eps="0" p1="85" p2="88" q="0" sig=".385"/>
				<Exception eps="0" p1="86" p2="88" q="0" sig="1"/>
				<Exception eps="0" p1="87" p2="88" q="0" sig="1"/>
				<Exception eps="0" p1="86" p2="89" q="0" sig=".385"/>
				<Exception eps="0" p1="87" p2="89" q="0" sig="1"/>
				<Exception eps="0" p1="88" p2="89" q="0" sig="1"/>
				<Exception eps="0" p1="90" p2="91" q="0" sig="1"/>
				<Exception eps="0" p1="90" p2="92" q="0" sig="1"/>
				<Exception eps="0" p1="91" p2="92" q="0" sig="1"/>
				<Exception eps="0" p1="90" p2="93" q="0" sig=".385"/>
				<Exception eps="0" p1="91" p2="93" q="0" sig="1"/>
				<Exception eps="0" p1="92" p2="93" q="0" sig="1"/>
				<Exception eps="0" p1="91" p2="94" q="0" sig=".385"/>
				<Exception eps="0" p1="92" p2="94" q="0" sig="1"/>
				<Exception eps="0" p1="93" p2="94" q="0" sig="1"/>
				<Exception eps="0" p1="95" p2="96" q="0" sig="1"/>
				<Exception eps="0" p1="95" p2="97" q="0" sig="1"/>
				<Exception eps="0" p1="96" p2="97" q="0" sig="1"/>
				<Exception eps="0" p1="95" p2="98" q="0" sig=".385"/>
				<Exception eps="0" p1="96" p2="98" q="0" sig="1"/>
				<Exception eps="0" p1="97" p2="98" q="0" sig="1"/>
				<Exception eps="0" p1="96" p2="99" q="0" sig=".385"/>
				<Exception eps="0" p1="97" p2="99" q="0" sig="1"/>
				<Exception eps="0" p1="98" p2="99" q="0" sig="1"/>
				<Exception eps="0" p1="100" p2="101" q="0" sig="1"/>
				<Exception eps="0" p1="100" p2="102" q="0" sig="1"/>
				<Exception eps="0" p1="101" p2="102" q="0" sig="1"/>
				<Exception eps="0" p1="100" p2="103" q="0" sig=".385"/>
				<Exception eps="0" p1="101" p2="103" q="0" sig="1"/>
				<Exception eps="0" p1="102" p2="103" q="0" sig="1"/>
				<Exception eps="0" p1="101" p2="104" q="0" sig=".385"/>
				<Exception eps="0" p1="102" p2="104" q="0" sig="1"/>
				<Exception eps="0" p1="103" p2="104" q="0" sig="1"/>
				<Exception eps="0" p1="105" p2="106" q="0" sig="1"/>
				<Exception eps="0" p1="105" p2="107" q="0" sig="1"/>
				<Exception eps="0" p1="106" p2="107" q="0" sig="1"/>
				<Exception eps="0" p1="105" p2="108" q="0" sig=".385"/>
				<Exception eps="0" p1="106" p2="108" q="0" sig="1"/>
				<Exception eps="0" p1="107" p2="108" q="0" sig="1"/>
				<Exception eps="0" p1="106" p2="109" q="0" sig=".385"/>
				<Exception eps="0" p1="107" p2="109" q="0" sig="1"/>
				<Exception eps="0" p1="108" p2="109" q="0" sig="1"/>
				<Exception eps="0" p1="110" p2="111" q="0" sig="1"/>
				<Exception eps="0" p1="110" p2="112" q="0" sig="1"/>
				<Exception eps="0" p1="111" p2="112" q="0" sig="1"/>
				<Exception eps="0" p1="110" p2="113" q="0" sig=".385"/>
				<Exception eps="0" p1="111" p2="113" q="0" sig="1"/>
				<Exception eps="0" p1="112" p2="113" q="0" sig="1"/>
				<Exception eps="0" p1="111" p2="114" q="0" sig=".385"/>
				<Exception eps="0" p1="112" p2="114" q="0" sig="1"/>
				<Exception eps="0" p1="113" p2="114" q="0" sig="1"/>
				<Exception eps="0" p1="115" p2="116" q="0" sig="1"/>
				<Exception eps="0" p1="115" p2="117" q="0" sig="1"/>
				<Exception eps="0" p1="116" p2="117" q="0" sig="1"/>
				<Exception eps="0" p1="115" p2="118" q="0" sig=".385"/>
				<Exception eps="0" p1="116" p2="118" q="0" sig="1"/>
				<Exception eps="0" p1="117" p2="118" q="0" sig="1"/>
				<Exception eps="0" p1="116" p2="119" q="0" sig=".385"/>
				<Exception eps="0" p1="117" p2="119" q="0" sig="1"/>
				<Exception eps="0" p1="118" p2="119" q="0" sig="1"/>
				<Exception eps="0" p1="120" p2="121" q="0" sig="1"/>
				<Exception eps="0" p1="120" p2="122" q="0" sig="1"/>
				<Exception eps="0" p1="121" p2="122" q="0" sig="1"/>
				<Exception eps="0" p1="120" p2="123" q="0" sig=".385"/>
				<Exception eps="0" p1="121" p2="123" q="0" sig="1"/>
				<Exception eps="0" p1="122" p2="123" q="0" sig="1"/>
				<Exception eps="0" p1="121" p2="124" q="0" sig=".385"/>
				<Exception eps="0" p1="122" p2="124" q="0" sig="1"/>
				<Exception eps="0" p1="123" p2="124" q="0" sig="1"/>
				<Exception eps="0" p1="125" p2="126" q="0" sig="1"/>
				<Exception eps="0" p1="125" p2="127" q="0" sig="1"/>
				<Exception eps="0" p1="126" p2="127" q="0" sig="1"/>
				<Exception eps="0" p1="125" p2="128" q="0" sig=".385"/>
				<Exception eps="0" p1="126" p2="128" q="0" sig="1"/>
				<Exception eps="0" p1="127" p2="128" q="0" sig="1"/>
				<Exception eps="0" p1="126" p2="129" q="0" sig=".385"/>
				<Exception eps="0" p1="127" p2="129" q="0" sig="1"/>
				<Exception eps="0" p1="128" p2="129" q="0" sig="1"/>
				<Exception eps="0" p1="130" p2="131" q="0" sig="1"/>
				<Exception eps="0" p1="130" p2="132" q="0" sig="1"/>
				<Exception eps="0" p1="131" p2="132" q="0" sig="1"/>
				<Exception eps="0" p1="130" p2="133" q="0" sig=".385"/>
				<Exception eps="0" p1="131" p2="133" q="0" sig="1"/>
				<Exception eps="0" p1="132" p2="133" q="0" sig="1"/>
				<Exception eps="0" p1="131" p2="134" q="0" sig=".385"/>
				<Exception eps="0" p1="132" p2="134" q="0" sig="1"/>
				<Exception eps="0" p1="133" p2="134" q="0" sig="1"/>
				<Exception eps="0" p1="135" p2="136" q="0" sig="1"/>
				<Exception eps="0" p1="135" p2="137" q="0" sig="1"/>
				<Exception eps="0" p1="136" p2="137" q="0" sig="1"/>
				<Exception eps="0" p1="135" p2="138" q="0" sig=".385"/>
				<Exception eps="0" p1="136" p2="138" q="0" sig="1"/>
				<Exception eps="0" p1="137" p2="138" q="0" sig="1"/>
				<Exception eps="0" p1="136" p2="139" q="0" sig=".385"/>
				<Exception eps="0" p1="137" p2="139" q="0" sig="1"/>
				<Exception eps="0" p1="138" p2="139" q="0" sig="1"/>
				<Exception eps="0" p1="140" p2="141" q="0" sig="1"/>
				<Exception eps="0" p1="140" p2="142" q="0" sig="1"/>
				<Exception eps="0" p1="141" p2="142" q="0" sig="1"/>
				<Exception eps="0" p1="140" p2="143" q="0" sig=".385"/>
				<Exception eps="0" p1="141" p2="143" q="0" sig="1"/>
				<Exception eps="0" p1="142" p2="143" q="0" sig="1"/>
				<Exception eps="0" p1="141" p2="144" q="0" sig=".385"/>
				<Exception eps="0" p1="142" p2="144" q="0" sig="1"/>
				<Exception eps="0" p1="143" p2="144" q="0" sig="1"/>
				<Exception eps="0" p1="145" p2="146" q="0" sig="1"/>
				<Exception eps="0" p1="145" p2="147" q="0" sig="1"/>
				<Exception eps="0" p1="146" p2="147" q="0" sig="1"/>
				<Exception eps="0" p1="145" p2="148" q="0" sig=".385"/>
				<Exception eps="0" p1="146" p2="148" q="0" sig="1"/>
				<Exception eps="0" p1="147" p2="148" q="0" sig="1"/>
				<Exception eps="0" p1="146" p2="149" q="0" sig=".385"/>
				<Exception eps="0" p1="147" p2="149" q="0" sig="1"/>
				<Exception eps="0" p1="148" p2="149" q="0" sig="1"/>
				<Exception eps="0" p1="150" p2="151" q="0" sig="1"/>
				<Exception eps="0" p1="150" p2="152" q="0" sig="1"/>
				<Exception eps="0" p1="151" p2="152" q="0" sig="1"/>
				<Exception eps="0" p1="150" p2="153" q="0" sig=".385"/>
				<Exception eps="0" p1="151" p2="153" q="0" sig="1"/>
				<Exception eps="0" p1="152" p2="153" q="0" sig="1"/>
				<Exception eps="0" p1="151" p2="154" q="0" sig=".385"/>
				<Exception eps="0" p1="152" p2="154" q="0" sig="1"/>
				<Exception eps="0" p1="153" p2="154" q="0" sig="1"/>
				<Exception eps="0" p1="155" p2="156" q="0" sig="1"/>
				<Exception eps="0" p1="155" p2="157" q="0" sig="1"/>
				<Exception eps="0" p1="156" p2="157" q="0" sig="1"/>
				<Exception eps="0" p1="155" p2="158" q="0" sig=".385"/>
				<Exception eps="0" p1="156" p2="158" q="0" sig="1"/>
				<Exception eps="0" p1="157" p2="158" q="0" sig="1"/>
				<Exception eps="0" p1="156" p2="159" q="0" sig=".385"/>
				<Exception eps="0" p1="157" p2="159" q="0" sig="1"/>
				<Exception eps="0" p1="158" p2="159" q="0" sig="1"/>
				<Exception eps="0" p1="160" p2="161" q="0" sig="1"/>
				<Exception eps="0" p1="160" p2="162" q="0" sig="1"/>
				<Exception eps="0" p1="161" p2="162" q="0" sig="1"/>
				<Exception eps="0" p1="160" p2="163" q="0" sig=".385"/>
				<Exception eps="0" p1="161" p2="163" q="0" sig="1"/>
				<Exception eps="0" p1="162" p2="163" q="0" sig="1"/>
				<Exception eps="0" p1="161" p2="164" q="0" sig=".385"/>
				<Exception eps="0" p1="162" p2="164" q="0" sig="1"/>
				<Exception eps="0" p1="163" p2="164" q="0" sig="1"/>
				<Exception eps="0" p1="165" p2="166" q="0" sig="1"/>
				<Exception eps="0" p1="165" p2="167" q="0" sig="1"/>
				<Exception eps="0" p1="166" p2="167" q="0" sig="1"/>
				<Exception eps="0" p1="165" p2="168" q="0" sig=".385"/>
				<Exception eps="0" p1="166" p2="168" q="0" sig="1"/>
				<Exception eps="0" p1="167" p2="168" q="0" sig="1"/>
				<Exception eps="0" p1="166" p2="169" q="0" sig=".385"/>
				<Exception eps="0" p1="167" p2="169" q="0" sig="1"/>
				<Exception eps="0" p1="168" p2="169" q="0" sig="1"/>
				<Exception eps="0" p1="170" p2="171" q="0" sig="1"/>
				<Exception eps="0" p1="170" p2="172" q="0" sig="1"/>
				<Exception eps="0" p1="171" p2="172" q="0" sig="1"/>
				<Exception eps="0" p1="170" p2="173" q="0" sig=".385"/>
				<Exception eps="0" p1="171" p2="173" q="0" sig="1"/>
				<Exception eps="0" p1="172" p2="173" q="0" sig="1"/>
				<Exception eps="0" p1="171" p2="174" q="0" sig=".385"/>
				<Exception eps="0" p1="172" p2="174" q="0" sig="1"/>
				<Exception eps="0" p1="173" p2="174" q="0" sig="1"/>
				<Exception eps="0" p1="175" p2="176" q="0" sig="1"/>
				<Exception eps="0" p1="175" p2="177" q="0" sig="1"/>
				<Exception eps="0" p1="176" p2="177" q="0" sig="1"/>
				<Exception eps="0" p1="175" p2="178" q="0" sig=".385"/>
				<Exception eps="0" p1="176" p2="178" q="0" sig="1"/>
				<Exception eps="0" p1="177" p2="178" q="0" sig="1"/>
				<Exception eps="0" p1="176" p2="179" q="0" sig=".385"/>
				<Exception eps="0" p1="177" p2="179" q="0" sig="1"/>
				<Exception eps="0" p1="178" p2="179" q="0" sig="1"/>
				<Exception eps="0" p1="180" p2="181" q="0" sig="1"/>
				<Exception eps="0" p1="180" p2="182" q="0" sig="1"/>
				<Exception eps="0" p1="181" p2="182" q="0" sig="1"/>
				<Exception eps="0" p1="180" p2="183" q="0" sig=".385"/>
				<Exception eps="0" p1="181" p2="183" q="0" sig="1"/>
				<Exception eps="0" p1="182" p2="183" q="0" sig="1"/>
				<Exception eps="0" p1="181" p2="184" q="0" sig=".385"/>
				<Exception eps="0" p1="182" p2="184" q="0" sig="1"/>
				<Exception eps="0" p1="183" p2="184" q="0" sig="1"/>
				<Exception eps="0" p1="185" p2="186" q="0" sig="1"/>
				<Exception eps="0" p1="185" p2="187" q="0" sig="1"/>
				<Exception eps="0" p1="186" p2="187" q="0" sig="1"/>
				<Exception eps="0" p1="185" p2="188" q="0" sig=".385"/>
				<Exception eps="0" p1="186" p2="188" q="0" sig="1"/>
				<Exception eps="0" p1="187" p2="188" q="0" sig="1"/>
				<Exception eps="0" p1="186" p2="189" q="0" sig=".385"/>
				<Exception eps="0" p1="187" p2="189" q="0" sig="1"/>
				<Exception eps="0" p1="188" p2="189" q="0" sig="1"/>
				<Exception eps="0" p1="190" p2="191" q="0" sig="1"/>
				<Exception eps="0" p1="190" p2="192" q="0" sig="1"/>
				<Exception eps="0" p1="191" p2="192" q="0" sig="1"/>
				<Exception eps="0" p1="190" p2="193" q="0" sig=".385"/>
				<Exception eps="0" p1="191" p2="193" q="0" sig="1"/>
				<Exception eps="0" p1="192" p2="193" q="0" sig="1"/>
				<Exception eps="0" p1="191" p2="194" q="0" sig=".385"/>
				<Exception eps="0" p1="192" p2="194" q="0" sig="1"/>
				<Exception eps="0" p1="193" p2="194" q="0" sig="1"/>
				<Exception eps="0" p1="195" p2="196" q="0" sig="1"/>
				<Exception eps="0" p1="195" p2="197" q="0" sig="1"/>
				<Exception eps="0" p1="196" p2="197" q="0" sig="1"/>
				<Exception eps="0" p1="195" p2="198" q="0" sig=".385"/>
				<Exception eps="0" p1="196" p2="198" q="0" sig="1"/>
				<Exception eps="0" p1="197" p2="198" q="0" sig="1"/>
				<Exception eps="0" p1="196" p2="199" q="0" sig=".385"/>
				<Exception eps="0" p1="197" p2="199" q="0" sig="1"/>
				<Exception eps="0" p1="198" p2="199" q="0" sig="1"/>
				<Exception eps="0" p1="200" p2="201" q="0" sig="1"/>
				<Exception eps="0" p1="200" p2="202" q="0" sig="1"/>
				<Exception eps="0" p1="201" p2="202" q="0" sig="1"/>
				<Exception eps="0" p1="200" p2="203" q="0" sig=".385"/>
				<Exception eps="0" p1="201" p2="203" q="0" sig="1"/>
				<Exception eps="0" p1="202" p2="203" q="0" sig="1"/>
				<Exception eps="0" p1="201" p2="204" q="0" sig=".385"/>
				<Exception eps="0" p1="202" p2="204" q="0" sig="1"/>
				<Exception eps="0" p1="203" p2="204" q="0" sig="1"/>
				<Exception eps="0" p1="205" p2="206" q="0" sig="1"/>
				<Exception eps="0" p1="205" p2="207" q="0" sig="1"/>
				<Exception eps="0" p1="206" p2="207" q="0" sig="1"/>
				<Exception eps="0" p1="205" p2="208" q="0" sig=".385"/>
				<Exception eps="0" p1="206" p2="208" q="0" sig="1"/>
				<Exception eps="0" p1="207" p2="208" q="0" sig="1"/>
				<Exception eps="0" p1="206" p2="209" q="0" sig=".385"/>
				<Exception eps="0" p1="207" p2="209" q="0" sig="1"/>
				<Exception eps="0" p1="208" p2="209" q="0" sig="1"/>
				<Exception eps="0" p1="210" p2="211" q="0" sig="1"/>
				<Exception eps="0" p1="210" p2="212" q="0" sig="1"/>
				<Exception eps="0" p1="211" p2="212" q="0" sig="1"/>
				<Exception eps="0" p1="210" p2="213" q="0" sig=".385"/>
				<Exception eps="0" p1="211" p2="213" q="0" sig="1"/>
				<Exception eps="0" p1="212" p2="213" q="0" sig="1"/>
				<Exception eps="0" p1="211" p2="214" q="0" sig=".385"/>
				<Exception eps="0" p1="212" p2="214" q="0" sig="1"/>
				<Exception eps="0" p1="213" p2="214" q="0" sig="1"/>
				<Exception eps="0" p1="215" p2="216" q="0" sig="1"/>
				<Exception eps="0" p1="215" p2="217" q="0" sig="1"/>
				<Exception eps="0" p1="216" p2="217" q="0" sig="1"/>
				<Exception eps="0" p1="215" p2="218" q="0" sig=".385"/>
				<Exception eps="0" p1="216" p2="218" q="0" sig="1"/>
				<Exception eps="0" p1="217" p2="218" q="0" sig="1"/>
				<Exception eps="0" p1="216" p2="219" q="0" sig=".385"/>
				<Exception eps="0" p1="217" p2="219" q="0" sig="1"/>
				<Exception eps="0" p1="218" p2="219" q="0" sig="1"/>
				<Exception eps="0" p1="220" p2="221" q="0" sig="1"/>
				<Exception eps="0" p1="220" p2="222" q="0" sig="1"/>
				<Exception eps="0" p1="221" p2="222" q="0" sig="1"/>
				<Exception eps="0" p1="220" p2="223" q="0" sig=".385"/>
				<Exception eps="0" p1="221" p2="223" q="0" sig="1"/>
				<Exception eps="0" p1="222" p2="223" q="0" sig="1"/>
				<Exception eps="0" p1="221" p2="224" q="0" sig=".385"/>
				<Exception eps="0" p1="222" p2="224" q="0" sig="1"/>
				<Exception eps="0" p1="223" p2="224" q="0" sig="1"/>
				<Exception eps="0" p1="225" p2="226" q="0" sig="1"/>
				<Exception eps="0" p1="225" p2="227" q="0" sig="1"/>
				<Exception eps="0" p1="226" p2="227" q="0" sig="1"/>
				<Exception eps="0" p1="225" p2="228" q="0" sig=".385"/>
				<Exception eps="0" p1="226" p2="228" q="0" sig="1"/>
				<Exception eps="0" p1="227" p2="228" q="0" sig="1"/>
				<Exception eps="0" p1="226" p2="229" q="0" sig=".385"/>
				<Exception eps="0" p1="227" p2="229" q="0" sig="1"/>
				<Exception eps="0" p1="228" p2="229" q="0" sig="1"/>
				<Exception eps="0" p1="230" p2="231" q="0" sig="1"/>
				<Exception eps="0" p1="230" p2="232" q="0" sig="1"/>
				<Exception eps="0" p1="231" p2="232" q="0" sig="1"/>
				<Exception eps="0" p1="230" p2="233" q="0" sig=".385"/>
				<Exception eps="0" p1="231" p2="233" q="0" sig="1"/>
				<Exception eps="0" p1="232" p2="233" q="0" sig="1"/>
				<Exception eps="0" p1="231" p2="234" q="0" sig=".385"/>
				<Exception eps="0" p1="232" p2="234" q="0" sig="1"/>
				<Exception eps="0" p1="233" p2="234" q="0" sig="1"/>
				<Exception eps="0" p1="235" p2="236" q="0" sig="1"/>
				<Exception eps="0" p1="235" p2="237" q="0" sig="1"/>
				<Exception eps="0" p1="236" p2="237" q="0" sig="1"/>
				<Exception eps="0" p1="235" p2="238" q="0" sig=".385"/>
				<Exception eps="0" p1="236" p2="238" q="0" sig="1"/>
				<Exception eps="0" p1="237" p2="238" q="0" sig="1"/>
				<Exception eps="0" p1="236" p2="239" q="0" sig=".385"/>
				<Exception eps="0" p1="237" p2="239" q="0" sig="1"/>
				<Exception eps="0" p1="238" p2="239" q="0" sig="1"/>
			</Exceptions>
		</Force>
		<Force forceGroup="0" name="HarmonicBondForce" type="HarmonicBondForce" usesPeriodic="0" version="2">
			<Bonds>
				<Bond d=".153" k="100000" p1="0" p2="1"/>
				<Bond d=".153" k="100000" p1="1" p2="2"/>
				<Bond d=".153" k="100000" p1="2" p2="3"/>
				<Bond d=".153" k="100000" p1="3" p2="4"/>
				<Bond d=".153" k="100000" p1="5" p2="6"/>
				<Bond d=".153" k="100000" p1="6" p2="7"/>
				<Bond d=".153" k="100000" p1="7" p2="8"/>
				<Bond d=".153" k="100000" p1="8" p2="9"/>
				<Bond d=".153" k="100000" p1="10" p2="11"/>
				<Bond d=".153" k="100000" p1="11" p2="12"/>
				<Bond d=".153" k="100000" p1="12" p2="13"/>
				<Bond d=".153" k="100000" p1="13" p2="14"/>
				<Bond d=".153" k="100000" p1="15" p2="16"/>
				<Bond d=".153" k="100000" p1="16" p2="17"/>
				<Bond d=".153" k="100000" p1="17" p2="18"/>
				<Bond d=".153" k="100000" p1="18" p2="19"/>
				<Bond d=".153" k="100000" p1="20" p2="21"/>
				<Bond d=".153" k="100000" p1="21" p2="22"/>
				<Bond d=".153" k="100000" p1="22" p2="23"/>
				<Bond d=".153" k="100000" p1="23" p2="24"/>
				<Bond d=".153" k="100000" p1="25" p2="26"/>
				<Bond d=".153" k="100000" p1="26" p2="27"/>
				<Bond d=".153" k="100000" p1="27" p2="28"/>
				<Bond d=".153" k="100000" p1="28" p2="29"/>
				<Bond d=".153" k="100000" p1="30" p2="31"/>
				<Bond d=".153" k="100000" p1="31" p2="32"/>
				<Bond d=".153" k="100000" p1="32" p2="33"/>
				<Bond d=".153" k="100000" p1="33" p2="34"/>
				<Bond d=".153" k="100000" p1="35" p2="36"/>
				<Bond d=".153" k="100000" p1="36" p2="37"/>
				<Bond d=".153" k="100000" p1="37" p2="38"/>
				<Bond d=".153" k="100000" p1="38" p2="39"/>
				<Bond d=".153" k="100000" p1="40" p2="41"/>
				<Bond d=".153" k="100000" p1="41" p2="42"/>
				<Bond d=".153" k="100000" p1="42" p2="43"/>
				<Bond d=".153" k="100000" p1="43" p2="44"/>
				<Bond d=".153" k="100000" p1="45" p2="46"/>
				<Bond d=".153" k="100000" p1="46" p2="47"/>
				<Bond d=".153" k="100000" p1="47" p2="48"/>
				<Bond d=".153" k="100000" p1="48" p2="49"/>
				<Bond d=".153" k="100000" p1="50" p2="51"/>
				<Bond d=".153" k="100000" p1="51" p2="52"/>
				<Bond d=".153" k="100000" p1="52" p2="53"/>
				<Bond d=".153" k="100000" p1="53" p2="54"/>
				<Bond d=".153" k="100000" p1="55" p2="56"/>
				<Bond d=".153" k="100000" p1="56" p2="57"/>
				<Bond d=".153" k="100000" p1="57" p2="58"/>
				<Bond d=".153" k="100000" p1="58" p2="59"/>
				<Bond d=".153" k="100000" p1="60" p2="61"/>
				<Bond d=".153" k="100000" p1="61" p2="62"/>
				<Bond d=".153" k="100000" p1="62" p2="63"/>
				<Bond d=".153" k="100000" p1="63" p2="64"/>
				<Bond d=".153" k="100000" p1="65" p2="66"/>
				<Bond d=".153" k="100000" p1="66" p2="67"/>
				<Bond d=".153" k="100000" p1="67" p2="68"/>
				<Bond d=".153" k="100000" p1="68" p2="69"/>
				<Bond d=".153" k="100000" p1="70" p2="71"/>
				<Bond d=".153" k="100000" p1="71" p2="72"/>
				<Bond d=".153" k="100000" p1="72" p2="73"/>
				<Bond d=".153" k="100000" p1="73" p2="74"/>
				<Bond d=".153" k="100000" p1="75" p2="76"/>
				<Bond d=".153" k="100000" p1="76" p2="77"/>
				<Bond d=".153" k="100000" p1="77" p2="78"/>
				<Bond d=".153" k="100000" p1="78" p2="79"/>
				<Bond d=".153" k="100000" p1="80" p2="81"/>
				<Bond d=".153" k="100000" p1="81" p2="82"/>
				<Bond d=".153" k="100000" p1="82" p2="83"/>
				<Bond d=".153" k="100000" p1="83" p2="84"/>
				<Bond d=".153" k="100000" p1="85" p2="86"/>
				<Bond d=".153" k="100000" p1="86" p2="87"/>
				<Bond d=".153" k="100000" p1="87" p2="88"/>
				<Bond d=".153" k="100000" p1="88" p2="89"/>
				<Bond d=".153" k="100000" p1="90" p2="91"/>
				<Bond d=".153" k="100000" p1="91" p2="92"/>
				<Bond d=".153" k="100000" p1="92" p2="93"/>
				<Bond d=".153" k="100000" p1="93" p2="94"/>
				<Bond d=".153" k="100000" p1="95" p2="96"/>
				<Bond d=".153" k="100000" p1="96" p2="97"/>
				<Bond d=".153" k="100000" p1="97" p2="98"/>
				<Bond d=".153" k="100000" p1="98" p2="99"/>
				<Bond d=".153" k="100000" p1="100" p2="101"/>
				<Bond d=".153" k="100000" p1="101" p2="102"/>
				<Bond d=".153" k="100000" p1="102" p2="103"/>
				<Bond d=".153" k="100000" p1="103" p2="104"/>
				<Bond d=".153" k="100000" p1="105" p2="106"/>
				<Bond d=".153" k="100000" p1="106" p2="107"/>
				<Bond d=".153" k="100000" p1="107" p2="108"/>
				<Bond d=".153" k="100000" p1="108" p2="109"/>
				<Bond d=".153" k="100000" p1="110" p2="111"/>
				<Bond d=".153" k="100000" p1="111" p2="112"/>
				<Bond d=".153" k="100000" p1="112" p2="113"/>
				<Bond d=".153" k="100000" p1="113" p2="114"/>
				<Bond d=".153" k="100000" p1="115" p2="116"/>
				<Bond d=".153" k="100000" p1="116" p2="117"/>
				<Bond d=".153" k="100000" p1="117" p2="118"/>
				<Bond d=".153" k="100000" p1="118" p2="119"/>
				<Bond d=".153" k="100000" p1="120" p2="121"/>
				<Bond d=".153" k="100000" p1="121" p2="122"/>
				<Bond d=".153" k="100000" p1="122" p2="123"/>
				<Bond d=".153" k="100000" p1="123" p2="124"/>
				<Bond d=".153" k="100000" p1="125" p2="126"/>
				<Bond d=".153" k="100000" p1="126" p2="127"/>
				<Bond d=".153" k="100000" p1="127" p2="128"/>
				<Bond d=".153" k="100000" p1="128" p2="129"/>
				<Bond d=".153" k="100000" p1="130" p2="131"/>
				<Bond d=".153" k="100000" p1="131" p2="132"/>
				<Bond d=".153" k="100000" p1="132" p2="133"/>
				<Bond d=".153" k="100000" p1="133" p2="134"/>
				<Bond d=".153" k="100000" p1="135" p2="136"/>
				<Bond d=".153" k="100000" p1="136" p2="137"/>
				<Bond d=".153" k="100000" p1="137" p2="138"/>
				<Bond d=".153" k="100000" p1="138" p2="139"/>
				<Bond d=".153" k="100000" p1="140" p2="141"/>
				<Bond d=".153" k="100000" p1="141" p2="142"/>
				<Bond d=".153" k="100000" p1="142" p2="143"/>
				<Bond d=".153" k="100000" p1="143" p2="144"/>
				<Bond d=".153" k="100000" p1="145" p2="146"/>
				<Bond d=".153" k="100000" p1="146" p2="147"/>
				<Bond d=".153" k="100000" p1="147" p2="148"/>
				<Bond d=".153" k="100000" p1="148" p2="149"/>
				<Bond d=".153" k="100000" p1="150" p2="151"/>
				<Bond d=".153" k="100000" p1="151" p2="152"/>
				<Bond d=".153" k="100000" p1="152" p2="153"/>
				<Bond d=".153" k="100000" p1="153" p2="154"/>
				<Bond d=".153" k="100000" p1="155" p2="156"/>
				<Bond d=".153" k="100000" p1="156" p2="157"/>
				<Bond d=".153" k="100000" p1="157" p2="158"/>
				<Bond d=".153" k="100000" p1="158" p2="159"/>
				<Bond d=".153" k="100000" p1="160" p2="161"/>
				<Bond d=".153" k="100000" p1="161" p2="162"/>
				<Bond d=".153" k="100000" p1="162" p2="163"/>
				<Bond d=".153" k="100000" p1="163" p2="164"/>
				<Bond d=".153" k="100000" p1="165" p2="166"/>
				<Bond d=".153" k="100000" p1="166" p2="167"/>
				<Bond d=".153" k="100000" p1="167" p2="168"/>
				<Bond d=".153" k="100000" p1="168" p2="169"/>
				<Bond d=".153" k="100000" p1="170" p2="171"/>
				<Bond d=".153" k="100000" p1="171" p2="172"/>
				<Bond d=".153" k="100000" p1="172" p2="173"/>
				<Bond d=".153" k="100000" p1="173" p2="174"/>
				<Bond d=".153" k="100000" p1="175" p2="176"/>
				<Bond d=".153" k="100000" p1="176" p2="177"/>
				<Bond d=".153" k="100000" p1="177" p2="178"/>
				<Bond d=".153" k="100000" p1="178" p2="179"/>
				<Bond d=".153" k="100000" p1="180" p2="181"/>
				<Bond d=".153" k="100000" p1="181" p2="182"/>
				<Bond d=".153" k="100000" p1="182" p2="183"/>
				<Bond d=".153" k="100000" p1="183" p2="184"/>
				<Bond d=".153" k="100000" p1="185" p2="186"/>
				<Bond d=".153" k="100000" p1="186" p2="187"/>
				<Bond d=".153" k="100000" p1="187" p2="188"/>
				<Bond d=".153" k="100000" p1="188" p2="189"/>
				<Bond d=".153" k="100000" p1="190" p2="191"/>
				<Bond d=".153" k="100000" p1="191" p2="192"/>
				<Bond d=".153" k="100000" p1="192" p2="193"/>
				<Bond d=".153" k="100000" p1="193" p2="194"/>
				<Bond d=".153" k="100000" p1="195" p2="196"/>
				<Bond d=".153" k="100000" p1="196" p2="197"/>
				<Bond d=".153" k="100000" p1="197" p2="198"/>
				<Bond d=".153" k="100000" p1="198" p2="199"/>
				<Bond d=".153" k="100000" p1="200" p2="201"/>
				<Bond d=".153" k="100000" p1="201" p2="202"/>
				<Bond d=".153" k="100000" p1="202" p2="203"/>
				<Bond d=".153" k="100000" p1="203" p2="204"/>
				<Bond d=".153" k="100000" p1="205" p2="206"/>
				<Bond d=".153" k="100000" p1="206" p2="207"/>
				<Bond d=".153" k="100000" p1="207" p2="208"/>
				<Bond d=".153" k="100000" p1="208" p2="209"/>
				<Bond d=".153" k="100000" p1="210" p2="211"/>
				<Bond d=".153" k="100000" p1="211" p2="212"/>
				<Bond d=".153" k="100000" p1="212" p2="213"/>
				<Bond d=".153" k="100000" p1="213" p2="214"/>
				<Bond d=".153" k="100000" p1="215" p2="216"/>
				<Bond d=".153" k="100000" p1="216" p2="217"/>
				<Bond d=".153" k="100000" p1="217" p2="218"/>
				<Bond d=".153" k="100000" p1="218" p2="219"/>
				<Bond d=".153" k="100000" p1="220" p2="221"/>
				<Bond d=".153" k="100000" p1="221" p2="222"/>
				<Bond d=".153" k="100000" p1="222" p2="223"/>
				<Bond d=".153" k="100000" p1="223" p2="224"/>
				<Bond d=".153" k="100000" p1="225" p2="226"/>
				<Bond d=".153" k="100000" p1="226" p2="227"/>
				<Bond d=".153" k="100000" p1="227" p2="228"/>
				<Bond d=".153" k="100000" p1="228" p2="229"/>
				<Bond d=".153" k="100000" p1="230" p2="231"/>
				<Bond d=".153" k="100000" p1="231" p2="232"/>
				<Bond d=".153" k="100000" p1="232" p2="233"/>
				<Bond d=".153" k="100000" p1="233" p2="234"/>
				<Bond d=".153" k="100000" p1="235" p2="236"/>
				<Bond d=".153" k="100000" p1="236" p2="237"/>
				<Bond d=".153" k="100000" p1="237" p2="238"/>
				<Bond d=".153" k="100000" p1="238" p2="239"/>
			</Bonds>
		</Force>
		<Force forceGroup="0" name="HarmonicAngleForce" type="HarmonicAngleForce" usesPeriodic="0" version="2">
			<Angles>
				<Angle a="1.9547687622336491" k="520" p1="0" p2="1" p3="2"/>
				<Angle a="1.9547687622336491" k="520" p1="1" p2="2" p3="3"/>
				<Angle a="1.9547687622336491" k="520" p1="2" p2="3" p3="4"/>
				<Angle a="1.9547687622336491" k="520" p1="5" p2="6" p3="7"/>
				<Angle a="1.9547687622336491" k="520" p1="6" p2="7" p3="8"/>
				<Angle a="1.9547687622336491" k="520" p1="7" p2="8" p3="9"/>
				<Angle a="1.9547687622336491" k="520" p1="10" p2="11" p3="12"/>
				<Angle a="1.9547687622336491" k="520" p1="11" p2="12" p3="13"/>
				<Angle a="1.9547687622336491" k="520" p1="12" p2="13" p3="14"/>
				<Angle a="1.9547687622336491" k="520" p1="15" p2="16" p3="17"/>
				<Angle a="1.9547687622336491" k="520" p1="16" p2="17" p3="18"/>
				<Angle a="1.9547687622336491" k="520" p1="17" p2="18" p3="19"/>
				<Angle a="1.9547687622336491" k="520" p1="20" p2="21" p3="22"/>
				<Angle a="1.9547687622336491" k="520" p1="21" p2="22" p3="23"/>
				<Angle a="1.9547687622336491" k="520" p1="22" p2="23" p3="24"/>
				<Angle a="1.9547687622336491" k="520" p1="25" p2="26" p3="27"/>
				<Angle a="1.9547687622336491" k="520" p1="26" p2="27" p3="28"/>
				<Angle a="1.9547687622336491" k="520" p1="27" p2="28" p3="29"/>
				<Angle a="1.9547687622336491" k="520" p1="30" p2="31" p3="32"/>
				<Angle a="1.9547687622336491" k="520" p1="31" p2="32" p3="33"/>
				<Angle a="1.9547687622336491" k="520" p1="32" p2="33" p3="34"/>
				<Angle a="1.9547687622336491" k="520" p1="35" p2="36" p3="37"/>
				<Angle a="1.9547687622336491" k="520" p1="36" p2="37" p3="38"/>
				<Angle a="1.9547687622336491" k="520" p1="37" p2="38" p3="39"/>
				<Angle a="1.9547687622336491" k="520" p1="40" p2="41" p3="42"/>
				<Angle a="1.9547687622336491" k="520" p1="41" p2="42" p3="43"/>
				<Angle a="1.9547687622336491" k="520" p1="42" p2="43" p3="44"/>
				<Angle a="1.9547687622336491" k="520" p1="45" p2="46" p3="47"/>
				<Angle a="1.9547687622336491" k="520" p1="46" p2="47" p3="48"/>
				<Angle a="1.9547687622336491" k="520" p1="47" p2="48" p3="49"/>
				<Angle a="1.9547687622336491" k="520" p1="50" p2="51" p3="52"/>
				<Angle a="1.9547687622336491" k="520" p1="51" p2="52" p3="53"/>
				<Angle a="1.9547687622336491" k="520" p1="52" p2="53" p3="54"/>
				<Angle a="1.9547687622336491" k="520" p1="55" p2="56" p3="57"/>
				<Angle a="1.9547687622336491" k="520" p1="56" p2="57" p3="58"/>
				<Angle a="1.9547687622336491" k="520" p1="57" p2="58" p3="59"/>
				<Angle a="1.9547687622336491" k="520" p1="60" p2="61" p3="62"/>
				<Angle a="1.9547687622336491" k="520" p1="61" p2="62" p3="63"/>
				<Angle a="1.9547687622336491" k="520" p1="62" p2="63" p3="64"/>
				<Angle a="1.9547687622336491" k="520" p1="65" p2="66" p3="67"/>
				<Angle a="1.9547687622336491" k="520" p1="66" p2="67" p3="68"/>
				<Angle a="1.9547687622336491" k="520" p1="67" p2="68" p3="69"/>
				<Angle a="1.9547687622336491" k="520" p1="70" p2="71" p3="72"/>
				<Angle a="1.9547687622336491" k="520" p1="71" p2="72" p3="73"/>
				<Angle a="1.9547687622336491" k="520" p1="72" p2="73" p3="74"/>
				<Angle a="1.9547687622336491" k="520" p1="75" p2="76" p3="77"/>
				<Angle a="1.9547687622336491" k="520" p1="76" p2="77" p3="78"/>
				<Angle a="1.9547687622336491" k="520" p1="77" p2="78" p3="79"/>
				<Angle a="1.9547687622336491" k="520" p1="80" p2="81" p3="82"/>
				<Angle a="1.9547687622336491" k="520" p1="81" p2="82" p3="83"/>
				<Angle a="1.9547687622336491" k="520" p1="82" p2="83" p3="84"/>
				<Angle a="1.9547687622336491" k="520" p1="85" p2="86" p3="87"/>
				<Angle a="1.9547687622336491" k="520" p1="86" p2="87" p3="88"/>
				<Angle a="1.9547687622336491" k="520" p1="87" p2="88" p3="89"/>
				<Angle a="1.9547687622336491" k="520" p1="90" p2="91" p3="92"/>
				<Angle a="1.9547687622336491" k="520" p1="91" p2="92" p3="93"/>
				<Angle a="1.9547687622336491" k="520" p1="92" p2="93" p3="94"/>
				<Angle a="1.9547687622336491" k="520" p1="95" p2="96" p3="97"/>
				<Angle a="1.9547687622336491" k="520" p1="96" p2="97" p3="98"/>
				<Angle a="1.9547687622336491" k="520" p1="97" p2="98" p3="99"/>
				<Angle a="1.9547687622336491" k="520" p1="100" p2="101" p3="102"/>
				<Angle a="1.9547687622336491" k="520" p1="101" p2="102" p3="103"/>
				<Angle a="1.9547687622336491" k="520" p1="102" p2="103" p3="104"/>
				<Angle a="1.9547687622336491" k="520" p1="105" p2="106" p3="107"/>
				<Angle a="1.9547687622336491" k="520" p1="106" p2="107" p3="108"/>
				<Angle a="1.9547687622336491" k="520" p1="107" p2="108" p3="109"/>
				<Angle a="1.9547687622336491" k="520" p1="110" p2="111" p3="112"/>
				<Angle a="1.9547687622336491" k="520" p1="111" p2="112" p3="113"/>
				<Angle a="1.9547687622336491" k="520" p1="112" p2="113" p3="114"/>
				<Angle a="1.9547687622336491" k="520" p1="115" p2="116" p3="117"/>
				<Angle a="1.9547687622336491" k="520" p1="116" p2="117" p3="118"/>
				<Angle a="1.9547687622336491" k="520" p1="117" p2="118" p3="119"/>
				<Angle a="1.9547687622336491" k="520" p1="120" p2="121" p3="122"/>
				<Angle a="1.9547687622336491" k="520" p1="121" p2="122" p3="123"/>
				<Angle a="1.9547687622336491" k="520" p1="122" p2="123" p3="124"/>
				<Angle a="1.9547687622336491" k="520" p1="125" p2="126" p3="127"/>
				<Angle a="1.9547687622336491" k="520" p1="126" p2="127" p3="128"/>
				<Angle a="1.9547687622336491" k="520" p1="127" p2="128" p3="129"/>
				<Angle a="1.9547687622336491" k="520" p1="130" p2="131" p3="132"/>
				<Angle a="1.9547687622336491" k="520" p1="131" p2="132" p3="133"/>
				<Angle a="1.9547687622336491" k="520" p1="132" p2="133" p3="134"/>
				<Angle a="1.9547687622336491" k="520" p1="135" p2="136" p3="137"/>
				<Angle a="1.9547687622336491" k="520" p1="136" p2="137" p3="138"/>
				<Angle a="1.9547687622336491" k="520" p1="137" p2="138" p3="139"/>
				<Angle a="1.9547687622336491" k="520" p1="140" p2="141" p3="142"/>
				<Angle a="1.9547687622336491" k="520" p1="141" p2="142" p3="143"/>
				<Angle a="1.9547687622336491" k="520" p1="142" p2="143" p3="144"/>
				<Angle a="1.9547687622336491" k="520" p1="145" p2="146" p3="147"/>
				<Angle a="1.9547687622336491" k="520" p1="146" p2="147" p3="148"/>
				<Angle a="1.9547687622336491" k="520" p1="147" p2="148" p3="149"/>
				<Angle a="1.9547687622336491" k="520" p1="150" p2="151" p3="152"/>
				<Angle a="1.9547687622336491" k="520" p1="151" p2="152" p3="153"/>
				<Angle a="1.9547687622336491" k="520" p1="152" p2="153" p3="154"/>
				<Angle a="1.9547687622336491" k="520" p1="155" p2="156" p3="157"/>
				<Angle a="1.9547687622336491" k="520" p1="156" p2="157" p3="158"/>
				<Angle a="1.9547687622336491" k="520" p1="157" p2="158" p3="159"/>
				<Angle a="1.9547687622336491" k="520" p1="160" p2="161" p3="162"/>
				<Angle a="1.9547687622336491" k="520" p1="161" p2="162" p3="163"/>
				<Angle a="1.9547687622336491" k="520" p1="162" p2="163" p3="164"/>
				<Angle a="1.9547687622336491" k="520" p1="165" p2="166" p3="167"/>
				<Angle a="1.9547687622336491" k="520" p1="166" p2="167" p3="168"/>
				<Angle a="1.9547687622336491" k="520" p1="167" p2="168" p3="169"/>
				<Angle a="1.9547687622336491" k="520" p1="170" p2="171" p3="172"/>
				<Angle a="1.9547687622336491" k="520" p1="171" p2="172" p3="173"/>
				<Angle a="1.9547687622336491" k="520" p1="172" p2="173" p3="174"/>
				<Angle a="1.9547687622336491" k="520" p1="175" p2="176" p3="177"/>
				<Angle a="1.9547687622336491" k="520" p1="176" p2="177" p3="178"/>
				<Angle a="1.9547687622336491" k="520" p1="177" p2="178" p3="179"/>
				<Angle a="1.9547687622336491" k="520" p1="180" p2="181" p3="182"/>
				<Angle a="1.9547687622336491" k="520" p1="181" p2="182" p3="183"/>
				<Angle a="1.9547687622336491" k="520" p1="182" p2="183" p3="184"/>
				<Angle a="1.9547687622336491" k="520" p1="185" p2="186" p3="187"/>
				<Angle a="1.9547687622336491" k="520" p1="186" p2="187" p3="188"/>
				<Angle a="1.9547687622336491" k="520" p1="187" p2="188" p3="189"/>
				<Angle a="1.9547687622336491" k="520" p1="190" p2="191" p3="192"/>
				<Angle a="1.9547687622336491" k="520" p1="191" p2="192" p3="193"/>
				<Angle a="1.9547687622336491" k="520" p1="192" p2="193" p3="194"/>
				<Angle a="1.9547687622336491" k="520" p1="195" p2="196" p3="197"/>
				<Angle a="1.9547687622336491" k="520" p1="196" p2="197" p3="198"/>
				<Angle a="1.9547687622336491" k="520" p1="197" p2="198" p3="199"/>
				<Angle a="1.9547687622336491" k="520" p1="200" p2="201" p3="202"/>
				<Angle a="1.9547687622336491" k="520" p1="201" p2="202" p3="203"/>
				<Angle a="1.9547687622336491" k="520" p1="202" p2="203" p3="204"/>
				<Angle a="1.9547687622336491" k="520" p1="205" p2="206" p3="207"/>
				<Angle a="1.9547687622336491" k="520" p1="206" p2="207" p3="208"/>
				<Angle a="1.9547687622336491" k="520" p1="207" p2="208" p3="209"/>
				<Angle a="1.9547687622336491" k="520" p1="210" p2="211" p3="212"/>
				<Angle a="1.9547687622336491" k="520" p1="211" p2="212" p3="213"/>
				<Angle a="1.9547687622336491" k="520" p1="212" p2="213" p3="214"/>
				<Angle a="1.9547687622336491" k="520" p1="215" p2="216" p3="217"/>
				<Angle a="1.9547687622336491" k="520" p1="216" p2="217" p3="218"/>
				<Angle a="1.9547687622336491" k="520" p1="217" p2="218" p3="219"/>
				<Angle a="1.9547687622336491" k="520" p1="220" p2="221" p3="222"/>
				<Angle a="1.9547687622336491" k="520" p1="221" p2="222" p3="223"/>
				<Angle a="1.9547687622336491" k="520" p1="222" p2="223" p3="224"/>
				<Angle a="1.9547687622336491" k="520" p1="225" p2="226" p3="227"/>
				<Angle a="1.9547687622336491" k="520" p1="226" p2="227" p3="228"/>
				<Angle a="1.9547687622336491" k="520" p1="227" p2="228" p3="229"/>
				<Angle a="1.9547687622336491" k="520" p1="230" p2="231" p3="232"/>
				<Angle a="1.9547687622336491" k="520" p1="231" p2="232" p3="233"/>
				<Angle a="1.9547687622336491" k="520" p1="232" p2="233" p3="234"/>
				<Angle a="1.9547687622336491" k="520" p1="235" p2="236" p3="237"/>
				<Angle a="1.9547687622336491" k="520" p1="236" p2="237" p3="238"/>
				<Angle a="1.9547687622336491" k="520" p1="237" p2="238" p3="239"/>
			</Angles>
		</Force>
		<Force forceGroup="0" name="RBTorsionForce" type="RBTorsionForce" usesPeriodic="0" version="2">
			<Torsions>
				<Torsion c0="9.28" c1="12.16" c2="-13.12" c3="-3.06" c4="26.24" c5="-31.5" p1="0" p2="1" p3="2" p4="3"/>
				<Torsion c0="9.28" c1="12.16" c2="-13.12" c3="-3.06" c4="26.24" c5="-31.5" p1="1" p2="2" p3="3" p4="4"/>
				<Torsion c0="9.28" c1="12.16" c2="-13.12" c3="-3.06" c4="26.24" c5="-31.5" p1="5" p2="6" p3="7" p4="8"/>
				<Torsion c0="9.28" c1="12.16" c2="-13.12" c3="-3.06" c4="26.24" c5="-31.5" p1="6" p2="7" p3="8" p4="9"/>
				<Torsion c0="9.28" c1="12.16" c2="-13.12" c3="-3.06" c4="26.24" c5="-31.5" p1="10" p2="11" p3="12" p4="13"/>
				<Torsion c0="9.28" c1="12.16" c2="-13.12" c3="-3.06" c4="26.24" c5="-31.5" p1="11" p2="12" p3="13" p4="14"/>
				<Torsion c0="9.28" c1="12.16" c2="-13.12" c3="-3.06" c4="26.24" c5="-31.5" p1="15" p2="16" p3="17" p4="18"/>
				<Torsion c0="9.28" c1="12.16" c2="-13.12" c3="-3.06" c4="26.24" c5="-31.5" p1="16" p2="17" p3="18" p4="19"/>
				<Torsion c0="9.28" c1="12.16" c2="-13.12" c3="-3.06" c4="26.24" c5="-31.5" p1="20" p2="21" p3="22" p4="23"/>
				<Torsion c0="9.28" c1="12.16" c2="-13.12" c3="-3.06" c4="26.24" c5="-31.5" p1="21" p2="22" p3="23" p4="24"/>
				<Torsion c0="9.28" c1="12.16" c2="-13.12" c3="-3.06" c4="26.24" c5="-31.5" p1="25" p2="26" p3="27" p4="28"/>
				<Torsion c0="9.28" c1="12.16" c2="-13.12" c3="-3.06" c4="26.24" c5="-31.5" p1="26" p2="27" p3="28" p4="29"/>
				<Torsion c0="9.28" c1="12.16" c2="-13.12" c3="-3.06" c4="26.24" c5="-31.5" p1="30" p2="31" p3="32" p4="33"/>
				<Torsion c0="9.28" c1="12.16" c2="-13.12" c3="-3.06" c4="26.24" c5="-31.5" p1="31" p2="32" p3="33" p4="34"/>
				<Torsion c0="9.28" c1="12.16" c2="-13.12" c3="-3.06" c4="26.24" c5="-31.5" p1="35" p2="36" p3="37" p4="38"/>
				<Torsion c0="9.28" c1="12.16" c2="-13.12" c3="-3.06" c4="26.24" c5="-31.5" p1="36" p2="37" p3="38" p4="39"/>
				<Torsion c0="9.28" c1="12.16" c2="-13.12" c3="-3.06" c4="26.24" c5="-31.5" p1="40" p2="41" p3="42" p4="43"/>
				<Torsion c0="9.28" c1="12.16" c2="-13.12" c3="-3.06" c4="26.24" c5="-31.5" p1="41" p2="42" p3="43" p4="44"/>
				<Torsion c0="9.28" c1="12.16" c2="-13.12" c3="-3.06" c4="26.24" c5="-31.5" p1="45" p2="46" p3="47" p4="48"/>
				<Torsion c0="9.28" c1="12.16" c2="-13.12" c3="-3.06" c4="26.24" c5="-31.5" p1="46" p2="47" p3="48" p4="49"/>
				<Torsion c0="9.28" c1="12.16" c2="-13.12" c3="-3.06" c4="26.24" c5="-31.5" p1="50" p2="51" p3="52" p4="53"/>
				<Torsion c0="9.28" c1="12.16" c2="-13.12" c3="-3.06" c4="26.24" c5="-31.5" p1="51" p2="52" p3="53" p4="54"/>
				<Torsion c0="9.28" c1="12.16" c2="-13.12" c3="-3.06" c4="26.24" c5="-31.5" p1="55" p2="56" p3="57" p4="58"/>
				<Torsion c0="9.28" c1="12.16" c2="-13.12" c3="-3.06" c4="26.24" c5="-31.5" p1="56" p2="57" p3="58" p4="59"/>
				<Torsion c0="9.28" c1="12.16" c2="-13.12" c3="-3.06" c4="26.24" c5="-31.5" p1="60" p2="61" p3="62" p4="63"/>
				<Torsion c0="9.28" c1="12.16" c2="-13.12" c3="-3.06" c4="26.24" c5="-31.5" p1="61" p2="62" p3="63" p4="64"/>
				<Torsion c0="9.28" c1="12.16" c2="-13.12" c3="-3.06" c4="26.24" c5="-31.5" p1="65" p2="66" p3="67" p4="68"/>
				<Torsion c0="9.28" c1="12.16" c2="-13.12" c3="-3.06" c4="26.24" c5="-31.5" p1="66" p2="67" p3="68" p4="69"/>
				<Torsion c0="9.28" c1="12.16" c2="-13.12" c3="-3.06" c4="26.24" c5="-31.5" p1="70" p2="71" p3="72" p4="73"/>
				<Torsion c0="9.28" c1="12.16" c2="-13.12" c3="-3.06" c4="26.24" c5="-31.5" p1="71" p2="72" p3="73" p4="74"/>
				<Torsion c0="9.28" c1="12.16" c2="-13.12" c3="-3.06" c4="26.24" c5="-31.5" p1="75" p2="76" p3="77" p4="78"/>
				<Torsion c0="9.28" c1="12.16" c2="-13.12" c3="-3.06" c4="26.24" c5="-31.5" p1="76" p2="77" p3="78" p4="79"/>
				<Torsion c0="9.28" c1="12.16" c2="-13.12" c3="-3.06" c4="26.24" c5="-31.5" p1="80" p2="81" p3="82" p4="83"/>
				<Torsion c0="9.28" c1="12.16" c2="-13.12" c3="-3.06" c4="26.24" c5="-31.5" p1="81" p2="82" p3="83" p4="84"/>
				<Torsion c0="9.28" c1="12.16" c2="-13.12" c3="-3.06" c4="26.24" c5="-31.5" p1="85" p2="86" p3="87" p4="88"/>
				<Torsion c0="9.28" c1="12.16" c2="-13.12" c3="-3.06" c4="26.24" c5="-31.5" p1="86" p2="87" p3="88" p4="89"/>
				<Torsion c0="9.28" c1="12.16" c2="-13.12" c3="-3.06" c4="26.24" c5="-31.5" p1="90" p2="91" p3="92" p4="93"/>
				<Torsion c0="9.28" c1="12.16" c2="-13.12" c3="-3.06" c4="26.24" c5="-31.5" p1="91" p2="92" p3="93" p4="94"/>
				<Torsion c0="9.28" c1="12.16" c2="-13.12" c3="-3.06" c4="26.24" c5="-31.5" p1="95" p2="96" p3="97" p4="98"/>
				<Torsion c0="9.28" c1="12.16" c2="-13.12" c3="-3.06" c4="26.24" c5="-31.5" p1="96" p2="97" p3="98" p4="99"/>
				<Torsion c0="9.28" c1="12.16" c2="-13.12" c3="-3.06" c4="26.24" c5="-31.5" p1="100" p2="101" p3="102" p4="103"/>
				<Torsion c0="9.28" c1="12.16" c2="-13.12" c3="-3.06" c4="26.24" c5="-31.5" p1="101" p2="102" p3="103" p4="104"/>
				<Torsion c0="9.28" c1="12.16" c2="-13.12" c3="-3.06" c4="26.24" c5="-31.5" p1="105" p2="106" p3="107" p4="108"/>
				<Torsion c0="9.28" c1="12.16" c2="-13.12" c3="-3.06" c4="26.24" c5="-31.5" p1="106" p2="107" p3="108" p4="109"/>
				<Torsion c0="9.28" c1="12.16" c2="-13.12" c3="-3.06" c4="26.24" c5="-31.5" p1="110" p2="111" p3="112" p4="113"/>
				<Torsion c0="9.28" c1="12.16" c2="-13.12" c3="-3.06" c4="26.24" c5="-31.5" p1="111" p2="112" p3="113" p4="114"/>
				<Torsion c0="9.28" c1="12.16" c2="-13.12" c3="-3.06" c4="26.24" c5="-31.5" p1="115" p2="116" p3="117" p4="118"/>
				<Torsion c0="9.28" c1="12.16" c2="-13.12" c3="-3.06" c4="26.24" c5="-31.5" p1="116" p2="117" p3="118" p4="119"/>
				<Torsion c0="9.28" c1="12.16" c2="-13.12" c3="-3.06" c4="26.24" c5="-31.5" p1="120" p2="121" p3="122" p4="123"/>
				<Torsion c0="9.28" c1="12.16" c2="-13.12" c3="-3.06" c4="26.24" c5="-31.5" p1="121" p2="122" p3="123" p4="124"/>
				<Torsion c0="9.28" c1="12.16" c2="-13.12" c3="-3.06" c4="26.24" c5="-31.5" p1="125" p2="126" p3="127" p4="128"/>
				<Torsion c0="9.28" c1="12.16" c2="-13.12" c3="-3.06" c4="26.24" c5="-31.5" p1="126" p2="127" p3="128" p4="129"/>
				<Torsion c0="9.28" c1="12.16" c2="-13.12" c3="-3.06" c4="26.24" c5="-31.5" p1="130" p2="131" p3="132" p4="133"/>
				<Torsion c0="9.28" c1="12.16" c2="-13.12" c3="-3.06" c4="26.24" c5="-31.5" p1="131" p2="132" p3="133" p4="134"/>
				<Torsion c0="9.28" c1="12.16" c2="-13.12" c3="-3.06" c4="26.24" c5="-31.5" p1="135" p2="136" p3="137" p4="138"/>
				<Torsion c0="9.28" c1="12.16" c2="-13.12" c3="-3.06" c4="26.24" c5="-31.5" p1="136" p2="137" p3="138" p4="139"/>
				<Torsion c0="9.28" c1="12.16" c2="-13.12" c3="-3.06" c4="26.24" c5="-31.5" p1="140" p2="141" p3="142" p4="143"/>
				<Torsion c0="9.28" c1="12.16" c2="-13.12" c3="-3.06" c4="26.24" c5="-31.5" p1="141" p2="142" p3="143" p4="144"/>
				<Torsion c0="9.28" c1="12.16" c2="-13.12" c3="-3.06" c4="26.24" c5="-31.5" p1="145" p2="146" p3="147" p4="148"/>
				<Torsion c0="9.28" c1="12.16" c2="-13.12" c3="-3.06" c4="26.24" c5="-31.5" p1="146" p2="147" p3="148" p4="149"/>
				<Torsion c0="9.28" c1="12.16" c2="-13.12" c3="-3.06" c4="26.24" c5="-31.5" p1="150" p2="151" p3="152" p4="153"/>
				<Torsion c0="9.28" c1="12.16" c2="-13.12" c3="-3.06" c4="26.24" c5="-31.5" p1="151" p2="152" p3="153" p4="154"/>
				<Torsion c0="9.28" c1="12.16" c2="-13.12" c3="-3.06" c4="26.24" c5="-31.5" p1="155" p2="156" p3="157" p4="158"/>
				<Torsion c0="9.28" c1="12.16" c2="-13.12" c3="-3.06" c4="26.24" c5="-31.5" p1="156" p2="157" p3="158" p4="159"/>
				<Torsion c0="9.28" c1="12.16" c2="-13.12" c3="-3.06" c4="26.24" c5="-31.5" p1="160" p2="161" p3="162" p4="163"/>
				<Torsion c0="9.28" c1="12.16" c2="-13.12" c3="-3.06" c4="26.24" c5="-31.5" p1="161" p2="162" p3="163" p4="164"/>
				<Torsion c0="9.28" c1="12.16" c2="-13.12" c3="-3.06" c4="26.24" c5="-31.5" p1="165" p2="166" p3="167" p4="168"/>
				<Torsion c0="9.28" c1="12.16" c2="-13.12" c3="-3.06" c4="26.24" c5="-31.5" p1="166" p2="167" p3="168" p4="169"/>
				<Torsion c0="9.28" c1="12.16" c2="-13.12" c3="-3.06" c4="26.24" c5="-31.5" p1="170" p2="171" p3="172" p4="173"/>
				<Torsion c0="9.28" c1="12.16" c2="-13.12" c3="-3.06" c4="26.24" c5="-31.5" p1="171" p2="172" p3="173" p4="174"/>
				<Torsion c0="9.28" c1="12.16" c2="-13.12" c3="-3.06" c4="26.24" c5="-31.5" p1="175" p2="176" p3="177" p4="178"/>
				<Torsion c0="9.28" c1="12.16" c2="-13.12" c3="-3.06" c4="26.24" c5="-31.5" p1="176" p2="177" p3="178" p4="179"/>
				<Torsion c0="9.28" c1="12.16" c2="-13.12" c3="-3.06" c4="26.24" c5="-31.5" p1="180" p2="181" p3="182" p4="183"/>
				<Torsion c0="9.28" c1="12.16" c2="-13.12" c3="-3.06" c4="26.24" c5="-31.5" p1="181" p2="182" p3="183" p4="184"/>
				<Torsion c0="9.28" c1="12.16" c2="-13.12" c3="-3.06" c4="26.24" c5="-31.5" p1="185" p2="186" p3="187" p4="188"/>
				<Torsion c0="9.28" c1="12.16" c2="-13.12" c3="-3.06" c4="26.24" c5="-31.5" p1="186" p2="187" p3="188" p4="189"/>
				<Torsion c0="9.28" c1="12.16" c2="-13.12" c3="-3.06" c4="26.24" c5="-31.5" p1="190" p2="191" p3="192" p4="193"/>
				<Torsion c0="9.28" c1="12.16" c2="-13.12" c3="-3.06" c4="26.24" c5="-31.5" p1="191" p2="192" p3="193" p4="194"/>
				<Torsion c0="9.28" c1="12.16" c2="-13.12" c3="-3.06" c4="26.24" c5="-31.5" p1="195" p2="196" p3="197" p4="198"/>
				<Torsion c0="9.28" c1="12.16" c2="-13.12" c3="-3.06" c4="26.24" c5="-31.5" p1="196" p2="197" p3="198" p4="199"/>
				<Torsion c0="9.28" c1="12.16" c2="-13.12" c3="-3.06" c4="26.24" c5="-31.5" p1="200" p2="201" p3="202" p4="203"/>
				<Torsion c0="9.28" c1="12.16" c2="-13.12" c3="-3.06" c4="26.24" c5="-31.5" p1="201" p2="202" p3="203" p4="204"/>
				<Torsion c0="9.28" c1="12.16" c2="-13.12" c3="-3.06" c4="26.24" c5="-31.5" p1="205" p2="206" p3="207" p4="208"/>
				<Torsion c0="9.28" c1="12.16" c2="-13.12" c3="-3.06" c4="26.24" c5="-31.5" p1="206" p2="207" p3="208" p4="209"/>
				<Torsion c0="9.28" c1="12.16" c2="-13.12" c3="-3.06" c4="26.24" c5="-31.5" p1="210" p2="211" p3="212" p4="213"/>
				<Torsion c0="9.28" c1="12.16" c2="-13.12" c3="-3.06" c4="26.24" c5="-31.5" p1="211" p2="212" p3="213" p4="214"/>
				<Torsion c0="9.28" c1="12.16" c2="-13.12" c3="-3.06" c4="26.24" c5="-31.5" p1="215" p2="216" p3="217" p4="218"/>
				<Torsion c0="9.28" c1="12.16" c2="-13.12" c3="-3.06" c4="26.24" c5="-31.5" p1="216" p2="217" p3="218" p4="219"/>
				<Torsion c0="9.28" c1="12.16" c2="-13.12" c3="-3.06" c4="26.24" c5="-31.5" p1="220" p2="221" p3="222" p4="223"/>
				<Torsion c0="9.28" c1="12.16" c2="-13.12" c3="-3.06" c4="26.24" c5="-31.5" p1="221" p2="222" p3="223" p4="224"/>
				<Torsion c0="9.28" c1="12.16" c2="-13.12" c3="-3.06" c4="26.24" c5="-31.5" p1="225" p2="226" p3="227" p4="228"/>
				<Torsion c0="9.28" c1="12.16" c2="-13.12" c3="-3.06" c4="26.24" c5="-31.5" p1="226" p2="227" p3="228" p4="229"/>
				<Torsion c0="9.28" c1="12.16" c2="-13.12" c3="-3.06" c4="26.24" c5="-31.5" p1="230" p2="231" p3="232" p4="233"/>
				<Torsion c0="9.28" c1="12.16" c2="-13.12" c3="-3.06" c4="26.24" c5="-31.5" p1="231" p2="232" p3="233" p4="234"/>
				<Torsion c0="9.28" c1="12.16" c2="-13.12" c3="-3.06" c4="26.24" c5="-31.5" p1="235" p2="236" p3="237" p4="238"/>
				<Torsion c0="9.28" c1="12.16" c2="-13.12" c3="-3.06" c4="26.24" c5="-31.5" p1="236" p2="237" p3="238" p4="239"/>
			</Torsions>
		</Force>
	</Forces>
</System>
