<template>
  <ul>
    <li v-for="(item, index) in items" :key="item"><slot :item="item" :index="index" /></li>
  </ul>
</template>

<script>
export default { props: { items: Array } }
</script>
