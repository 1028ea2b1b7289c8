<template lang="pug">
p#pug {{ LOW as Level }}
</template>

<script setup lang="ts">
import { HIGH, LOW, Level } from './values.ts'
</script>
